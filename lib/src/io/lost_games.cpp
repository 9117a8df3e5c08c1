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

/// What is kept of a record to compare it with others.
struct MainLine : JobOutput {
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + name.capacity(); }

  Hash key;
  std::string name;
  int plies = 0;
  bool is_broken = false;
  bool is_game = false;     ///< Or else a part of the file that cannot be read, and may hold one.
  bool is_picture = false;  ///< A board in text without moves, as `render-ascii` draws it.
  bool opens_report = false;
};

/// A game that has no start position is known only by its bytes.
Hash key_of_main_line(const JobInput& checked) {
  return checked.game.abandoned ? hash_of(trim_ascii(checked.original_bytes()))
                                : game_key(checked.game, Sameness::kMainLine, false);
}

std::string name_of_game(const Game& game) {
  const auto known = [&](std::string_view name) { return !is_unknown(tag(game, name)); };
  if (known("Red") && known("Black"))
    return fmt::format("{} - {}", tag(game, "Red"), tag(game, "Black"));
  for (const std::string_view name : {"Title", "Event", "Red", "Black"}) {
    if (known(name)) return std::string(tag(game, name));
  }
  return {};
}

/// Other programs' JSON and XML, our own pages and the table of openings are no records.
bool may_hide_games(const Diagnostic& fault) {
  const std::string_view id = fault.data.id();
  return fault.severity == Severity::kError && fault.code != Code::kNoGame &&
         id != msg::kOwnPage.id() && id != msg::kEccoAsInput.id() && !id.starts_with("foreign-");
}

bool is_or_may_hide_game(const LentRecord& checked) {
  const Record& record = checked.record;
  if (!checked.is_game())
    return std::any_of(record.diagnostics.begin(), record.diagnostics.end(), may_hide_games);
  // In prose, a word such as "a1" reads as a move.
  return is_convincing(record) || (has_record_extension(checked.file.relative_path) &&
                                   (record.nodes.size() > 1 || record.start_span.size != 0));
}

std::string without_digits(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, is_digit<char>);
  return rest;
}

/// Whether the text opens as those of `validate` and `replay` do: "FILE:7:4: error: ... [code]", or
/// "FILE, game 1". The moves that they quote would read as broken games.
bool opens_as_report(std::string_view text) {
  const std::string_view line = line_at(text, 0);
  if (line.ends_with(']') && !line.starts_with('['))
    return contains(line, ": error: ") || contains(line, ": warning: ");
  const auto is_heading_in = [&](Language language) {
    return without_digits(line).ends_with(
        without_digits(msg::kFileAndGame("", "1").text(language)));
  };
  // A record may have such a title, but hardly also a FEN after indented moves.
  const std::size_t fen = text.find("\nFEN: ");
  return std::any_of(kLanguages.begin(), kLanguages.end(), is_heading_in) && fen != kNotFound &&
         contains(text.substr(0, fen), "\n   ");
}

class MainLineReader : public GameJob {
 public:
  /// False ends the reading.
  using Taker = std::function<bool(std::uint64_t number, const MainLine&)>;
  explicit MainLineReader(Taker taker) : taker_(std::move(taker)) {}

  /// `format` is null to find it from the content.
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
    return std::make_unique<MainLine>();
  }

  void prepare(const JobInput& input, JobOutput& output) const override {
    const auto& checked = static_cast<const LentRecord&>(input);
    auto& line = static_cast<MainLine&>(output);
    line.is_game = is_or_may_hide_game(checked);
    line.is_picture = checked.record.start_is_drawn && checked.record.nodes.size() == 1;
    line.opens_report = !has_record_extension(checked.file.relative_path) &&
                        checked.record.span.offset == 0 && opens_as_report(checked.record.text);
    line.key = checked.is_game() ? key_of_main_line(checked) : Hash();
    line.name = name_of_game(checked.record);
    line.plies = checked.record.plies;
    line.is_broken = !is_sound(checked.record);
  }

  bool take(const InputFile& /*file*/, std::uint64_t number, JobOutput& output) override {
    const auto& line = static_cast<const MainLine&>(output);
    if (std::exchange(is_first_, false) && line.opens_report) return false;
    return !line.is_game || taker_(number, line);
  }

  void take_unreadable(const InputFile& /*file*/, const Message& /*error*/) override {
    MainLine unknown;
    unknown.is_broken = true;
    taker_(0, unknown);
  }

  Taker taker_;
  bool is_first_ = true;
};

struct Comparison {
  std::optional<LostGame> lost;
  std::uint64_t old_games = 0;
};

Comparison compare_files(const std::string& old_path, const std::string& new_path,
                         const Format* format, int threads) {
  KeySet kept;
  bool draws_pictures = false;
  MainLineReader([&](std::uint64_t /*number*/, const MainLine& line) {
    draws_pictures = draws_pictures || line.is_picture;
    kept.insert(line.key);
    return true;
  }).read(new_path, format, threads);
  Comparison found;
  MainLineReader([&](std::uint64_t number, const MainLine& line) {
    if (line.is_picture && draws_pictures) return true;
    ++found.old_games;
    if (number == 0 || kept.insert(line.key)) found.lost = {number, line.name};
    return !found.lost;
  }).read(old_path, format, threads);
  return found;
}

}  // namespace

std::optional<LostGame> first_game_in(const std::string& path, int least_plies) {
  std::optional<LostGame> found;
  MainLineReader([&](std::uint64_t number, const MainLine& line) {
    if (line.is_broken || line.plies >= least_plies) found = {number, line.name};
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
  // Unless the format is named, a line of moves may be read as going on from the line before.
  const Comparison by_line = compare_files(old_path, new_path, written_as, threads);
  return by_line.old_games > 0 ? by_line.lost : found.lost;
}

}  // namespace xiangqi
