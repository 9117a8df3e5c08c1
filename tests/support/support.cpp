#include "support/support.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <sys/wait.h>
#include <unistd.h>

#include "text/encoding.hpp"

namespace xiangqi::testing {

namespace fs = std::filesystem;

Position position_of(std::string_view fen) {
  return std::get<Position>(
      Position::from(std::get<Setup>(parse_fen(fen)), Position::Unreachable::kAllow));
}

Move move_of(std::string_view uci) {
  return {{uci[0] - 'a', uci[1] - '0'}, {uci[2] - 'a', uci[3] - '0'}};
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  while (!text.empty()) {
    parts.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Game read_one(std::string_view bytes, const ReadOptions& options) {
  std::vector<Game> games = read_games(bytes, options);
  EXPECT_EQ(games.size(), 1) << bytes.substr(0, 400);
  return games.empty() ? Game() : std::move(games.front());
}

std::string moves_of(const Game& game) {
  std::string text;
  for (const Move move : main_line(game)) text += (text.empty() ? "" : " ") + name(move);
  return text;
}

std::string codes_of(const Game& game) {
  std::string text;
  for (const Diagnostic& diagnostic : game.diagnostics)
    text.append(text.empty() ? "" : " ").append(name(diagnostic.code));
  return text;
}

Strings read_all(std::string_view text, const ReadOptions& options) {
  Strings games;
  for (const Game& game : read_games(text, options)) {
    games.push_back(tree_text(game) +
                    (game.diagnostics.empty() ? "" : " [" + codes_of(game) + "]"));
  }
  return games;
}

std::string encoded(std::string_view text, std::string_view encoding) {
  std::string bytes;
  EXPECT_TRUE(encode(text, encoding_named(encoding).value(), bytes)) << text;
  return bytes;
}

const std::vector<Position>& sample_positions() {
  static const std::vector<Position> positions = [] {
    std::vector<Position> all;
    std::mt19937 random(20240309);
    for (const char* const fen : {"startpos", "3k5/9/2P1P4/2P1P4/2P6/2p3p2/2p3p2/6p2/9/4K4 w",
                                  "2bak4/4a4/R3b2c1/N6c1/N6n1/R6n1/C6r1/C3B2r1/4A4/2BAK4 b"}) {
      for (int game = 0; game < 8; ++game) {
        Position position = position_of(fen);
        for (int ply = 0; ply < 90; ++ply) {
          all.push_back(position);
          const std::vector<Move> moves = position.legal_moves();
          if (moves.empty()) break;
          position.play(moves[random() % moves.size()]);
        }
      }
    }
    return all;
  }();
  return positions;
}

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "xiangqi-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Shell::Shell() {
  fs::create_directories(work());
  fs::copy(source_dir() / "samples", work() / "samples", fs::copy_options::recursive);
}

Ran Shell::run(const std::string& script) const {
  const fs::path& folder = folder_.path();
  // XIANGQI_PROGRAM_DIR can name another build of the program, such as one with the thread
  // sanitizer. The locale is unset because the tests expect English.
  write_file(folder / "script",
             "set -o pipefail\nunset LANGUAGE LC_ALL LC_MESSAGES LANG\n"
             "PATH=${XIANGQI_PROGRAM_DIR:-'" +
                 program_dir().string() + "'}:$PATH\ncd \"$(dirname \"$0\")/work\"\n" + script);
  const std::string base = "'" + folder.string();
  const int status = std::system(
      ("bash " + base + "/script' </dev/null >" + base + "/out' 2>" + base + "/err'").c_str());
  return {WEXITSTATUS(status), read_file(folder / "out"), read_file(folder / "err")};
}

std::string Shell::output_of(const std::string& script) const {
  const Ran ran = run("set -e\n" + script);
  EXPECT_EQ(ran.status, 0) << script << '\n' << ran.err;
  return ran.out;
}

void WithReferenceData::SetUp() {
  if (fs::exists(data("corpus/expected.tsv"))) return;
  const char* const required = std::getenv("XIANGQI_REQUIRE_DATA");
  if (required != nullptr && required == std::string_view("1"))
    FAIL() << "XIANGQI_REQUIRE_DATA is 1, but there is no reference data in " << data("");
  GTEST_SKIP() << "no reference data in " << data("");
}

fs::path WithReferenceData::data(const std::string& name) {
  const char* const chosen = std::getenv("XIANGQI_REFERENCE_DATA");
  return (chosen != nullptr ? fs::path(chosen) : source_dir().parent_path() / "shared") / name;
}

std::vector<Row> WithReferenceData::rows(const std::string& name) {
  const Strings lines = split(read_file(data(name)), '\n');
  const Strings columns = split(lines.at(0), '\t');
  std::vector<Row> all(lines.size() - 1);
  for (std::size_t line = 1; line < lines.size(); ++line) {
    Strings cells = split(lines[line], '\t');
    cells.resize(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) all[line - 1][columns[i]] = cells[i];
  }
  return all;
}

fs::path WithReferenceData::corpus() {
  static const ScratchFolder folder;
  static const int status = std::system(
      ("tar -xf '" + data("corpus/ccpd.tar.xz").string() + "' -C '" + folder.path().string() + "'")
          .c_str());
  EXPECT_EQ(status, 0);
  return folder.path() / "ccpd";
}

const std::vector<Game>& WithReferenceData::corpus_games() {
  static const std::vector<Game> games = [] {
    std::vector<Game> all;
    read_path(corpus().string(), [&](const Game& game) { all.push_back(game); });
    // The moves of `repair` were weighted on every other game in this order.
    std::sort(all.begin(), all.end(),
              [](const Game& a, const Game& b) { return fs::path(a.file) < fs::path(b.file); });
    return all;
  }();
  return games;
}

std::vector<Row> WithReferenceData::corpus_rows() {
  std::vector<Row> all = rows("corpus/expected.tsv");
  std::sort(all.begin(), all.end(), [](const Row& a, const Row& b) {
    return fs::path(a.at("path")) < fs::path(b.at("path"));
  });
  return all;
}

}  // namespace xiangqi::testing
