// Helpers that many tests share: short ways to read and describe games, the `Shell` fixture that
// runs the program, and the `WithReferenceData` fixture. The other headers in this folder build
// sample files, or serve the tests of one area.
#pragma once

#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "support/paths.hpp"
#include "support/tree_text.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::testing {

using Strings = std::vector<std::string>;

/// The position of a FEN, which may be one that no game reaches. Throws for a bad FEN.
Position position_of(std::string_view fen);
/// Parses a move such as "h2e2".
Move move_of(std::string_view uci);
/// Splits the text at each separator. A separator at the very end adds no empty part.
Strings split(std::string_view text, char separator);
std::string repeated(std::string_view text, std::size_t times);
bool has(std::string_view text, std::string_view part);

/// Reads the one game in the bytes. The test fails if there are more or fewer.
Game read_one(std::string_view bytes, const ReadOptions& options = {});
/// The legal part of the main line, as "h2e2 h9g7".
std::string moves_of(const Game& game);
/// The codes of all diagnostics, as "illegal-move ignored-moves".
std::string codes_of(const Game& game);
/// Each game's tree and the codes of its diagnostics, as "h2e2 ? [bad-syntax]".
Strings read_all(std::string_view text, const ReadOptions& options = {});
/// Converts UTF-8 text to the named encoding. The test fails if the encoding lacks a character.
std::string encoded(std::string_view text, std::string_view encoding);

/// Positions from seeded random play, starting from the opening and from boards that have many like
/// pieces on one file.
const std::vector<Position>& sample_positions();

std::string read_file(const std::filesystem::path& path);
/// Writes the bytes to a file, and creates its folders if need be.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A temporary folder, which is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// The exit status, standard output and standard error of a script.
struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs bash commands in an empty folder that has the samples, with the program on the PATH.
class Shell : public ::testing::Test {
 protected:
  Shell();
  /// Runs a bash script in the working folder. The script may fail.
  [[nodiscard]] Ran run(const std::string& script) const;
  /// Standard output of a script that must succeed.
  [[nodiscard]] std::string output_of(const std::string& script) const;
  /// Writes a file in the working folder.
  void put(const std::string& name, std::string_view bytes) const {
    write_file(work() / name, bytes);
  }
  /// The contents of a file in the working folder.
  [[nodiscard]] std::string get(const std::string& name) const { return read_file(work() / name); }
  /// The working folder, in which scripts run.
  [[nodiscard]] std::filesystem::path work() const { return folder_.path() / "work"; }

 private:
  ScratchFolder folder_;
};

/// A row of a table in the reference data, by the names of its columns.
using Row = std::map<std::string, std::string>;

/// The fixture for tests that use the reference data, which is kept outside the repository. If the
/// data is missing the tests are skipped, except in CI, where they fail.
class WithReferenceData : public Shell {
 protected:
  void SetUp() override;
  /// The path of a file or folder in the reference data.
  static std::filesystem::path data(const std::string& name);
  /// The rows of a TSV file in the reference data, without its header.
  static std::vector<Row> rows(const std::string& name);
  /// The folder of the corpus, which is unpacked once.
  static std::filesystem::path corpus();
  /// The corpus's games in the byte order of their paths, which are read once.
  static const std::vector<Game>& corpus_games();
  /// The corpus's table of expected verdicts, in the order of `corpus_games`.
  static std::vector<Row> corpus_rows();
};

}  // namespace xiangqi::testing
