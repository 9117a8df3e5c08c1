// Finding the games that would be lost if a file were replaced.

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "game/tags.hpp"
#include "io/pipeline.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/catalogue/openings.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/translations.hpp"
#include "search/duplicates.hpp"
#include "text/strings.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {
namespace {

/// The few facts about a record that are needed to compare two files.
struct GameSummary : JobOutput {
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + name.capacity(); }

  /// A hash of the start position and the main line.
  Hash key;
  std::string name;
  int plies = 0;
  bool is_broken = false;
  /// True for a game, and also for an unreadable part of the file that may hold a game.
  bool is_game = false;
  /// The record is a text diagram without moves, as `render-ascii` draws it.
  bool is_text_diagram = false;
  /// The record is really the start of a report by `validate` or `replay`.
  bool opens_report = false;
};

/// A hash of the game's start position and main line. A game without a usable start position is
/// hashed by its original bytes instead.
Hash key_of_main_line(const JobInput& checked) {
  return checked.game.abandoned ? hash_of(trim_ascii(checked.original_bytes()))
                                : game_key(checked.game, Sameness::kMainLine, false);
}

/// A name to show for the game: "Red - Black", or else its title, its event or its one player, or
/// else "".
std::string name_of_game(const Game& game) {
  const auto known = [&](std::string_view name) { return !is_unknown(tag(game, name)); };
  if (known("Red") && known("Black"))
    return fmt::format("{} - {}", tag(game, "Red"), tag(game, "Black"));
  for (const std::string_view name : {"Title", "Event", "Red", "Black"}) {
    if (known(name)) return std::string(tag(game, name));
  }
  return {};
}

/// Whether a fault of a whole file means that the file may hold games that we could not read. That
/// is not so for other programs' JSON and XML, a picture, our own web pages or a table of openings.
bool may_hide_games(const Diagnostic& fault) {
  const std::string_view id = fault.data.id();
  return fault.severity == Severity::kError && fault.code != Code::kNoGame &&
         id != msg::kOwnPage.id() && id != msg::kPictureFile.id() && id != msg::kEccoAsInput.id() &&
         !id.starts_with("foreign-");
}

/// Whether replacing the record could lose a game: it is clearly a game, or it is a fault that
/// `may_hide_games`. In a file with a record's extension, any move or position is enough.
bool is_or_may_hide_game(const RecordJobInput& checked) {
  const Record& record = checked.record;
  if (!checked.is_game())
    return std::any_of(record.diagnostics.begin(), record.diagnostics.end(), may_hide_games);
  // In prose, a word such as "a1" reads as a move, so ask for more evidence than one move.
  return is_clearly_a_game(record) || (has_record_extension(checked.file.relative_path) &&
                                       (record.nodes.size() > 1 || record.start_span.size != 0));
}

std::string without_digits(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, is_digit<char>);
  return rest;
}

/// Whether the text begins like a report by `validate` ("FILE:7:4: error: ... [code]") or by
/// `replay` ("FILE, game 1"). Such a report may be overwritten, although the moves that it quotes
/// would read as broken games.
bool opens_as_report(std::string_view text) {
  const std::string_view line = line_at(text, 0);
  if (line.ends_with(']') && !line.starts_with('['))
    return contains(line, ": error: ") || contains(line, ": warning: ");
  const auto is_heading_in = [&](Language language) {
    return without_digits(line).ends_with(
        without_digits(msg::kFileAndGame("", "1").text(language)));
  };
  // A real record may have a title like "FILE, game 1" too, so also require the FEN line that
  // `replay` prints after its indented moves.
  const std::size_t fen = text.find("\nFEN: ");
  return std::any_of(kLanguages.begin(), kLanguages.end(), is_heading_in) && fen != kNotFound &&
         contains(text.substr(0, fen), "\n   ");
}

/// A job that reads a file and passes the summary of each game to a callback.
class SummaryReader : public GameJob {
 public:
  /// Gets each game's number and summary, and returns false to stop reading. The number is 0 for a
  /// part of the file that cannot be read.
  using Callback = std::function<bool(std::uint64_t number, const GameSummary&)>;
  explicit SummaryReader(Callback callback) : callback_(std::move(callback)) {}

  /// Reads the file. Pass null as `format` to detect the format from the content.
  void read(const std::string& path, const Format* format, int threads) {
    InputOptions input;
    input.paths = {path == "-" ? "./-" : path};
    input.format = format;
    CheckOptions check;
    check.suggest = false;
    check.referee.rules = RuleSet::kNone;
    check.policy.allow(Code::kUnreachablePosition);
    run_pipeline(input, check, threads, *this);
  }

 private:
  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const override {
    return std::make_unique<GameSummary>();
  }

  void prepare(const JobInput& input, JobOutput& output) const override {
    const auto& checked = static_cast<const RecordJobInput&>(input);
    auto& summary = static_cast<GameSummary&>(output);
    summary.is_game = is_or_may_hide_game(checked);
    summary.is_text_diagram =
        checked.record.start_is_from_diagram && checked.record.nodes.size() == 1;
    summary.opens_report = !has_record_extension(checked.file.relative_path) &&
                           checked.record.span.offset == 0 && opens_as_report(checked.record.text);
    summary.key = checked.is_game() ? key_of_main_line(checked) : Hash();
    summary.name = name_of_game(checked.record);
    summary.plies = checked.record.plies;
    summary.is_broken = !is_sound(checked.record);
  }

  bool take(const InputFile& /*file*/, std::uint64_t number, JobOutput& output) override {
    const auto& summary = static_cast<const GameSummary&>(output);
    if (std::exchange(is_first_, false) && summary.opens_report) return false;
    return !summary.is_game || callback_(number, summary);
  }

  void take_unreadable(const InputFile& /*file*/, const Message& /*error*/) override {
    GameSummary unknown;
    unknown.is_broken = true;
    callback_(0, unknown);
  }

  Callback callback_;
  bool is_first_ = true;
};

/// The result of `compare_files`: a game that the new file lacks, and how many of the old file's
/// games were read up to that game.
struct Comparison {
  std::optional<LostGame> lost;
  std::uint64_t old_games = 0;
};

/// Finds the first game of the old file that the new file lacks, or the old file's first unreadable
/// part. Games are compared by `key_of_main_line`.
Comparison compare_files(const std::string& old_path, const std::string& new_path,
                         const Format* format, int threads) {
  KeySet kept;
  bool new_file_has_diagrams = false;
  SummaryReader([&](std::uint64_t /*number*/, const GameSummary& summary) {
    new_file_has_diagrams = new_file_has_diagrams || summary.is_text_diagram;
    kept.insert(summary.key);
    return true;
  }).read(new_path, format, threads);
  Comparison found;
  SummaryReader([&](std::uint64_t number, const GameSummary& summary) {
    if (summary.is_text_diagram && new_file_has_diagrams) return true;
    ++found.old_games;
    if (number == 0 || kept.insert(summary.key)) found.lost = {number, summary.name};
    return !found.lost;
  }).read(old_path, format, threads);
  return found;
}

}  // namespace

std::optional<LostGame> first_game_in(const std::string& path, int least_plies) {
  std::optional<LostGame> found;
  SummaryReader([&](std::uint64_t number, const GameSummary& summary) {
    if (summary.is_broken || summary.plies >= least_plies) found = {number, summary.name};
    return !found;
  }).read(path, nullptr, 1);
  return found;
}

std::optional<LostGame> first_lost_game(const std::string& old_path, const std::string& new_path,
                                        std::string_view new_format, int threads) {
  const Format* const written_as = format_named(new_format);
  if (have_same_bytes(old_path, new_path)) return std::nullopt;
  const Comparison found = compare_files(old_path, new_path, nullptr, threads);
  if (!found.lost || found.lost->number == 0 || written_as == nullptr ||
      !written_as->one_game_a_line)
    return found.lost;
  // The new file has one game on each line. When the format is only detected, a line of moves may
  // be read as continuing the line before it. So compare again with the format named.
  const Comparison by_line = compare_files(old_path, new_path, written_as, threads);
  return by_line.old_games > 0 ? by_line.lost : found.lost;
}

}  // namespace xiangqi
