#include "cli/selection.hpp"

#include <algorithm>

#include "cli/common_options.hpp"
#include "cli/table_file.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

/// Adds the test of --tag: "NAME=TEXT" for a tag that contains TEXT, or "NAME==TEXT" for equality.
void add_tag_test(GameFilter& filter, std::string_view test) {
  const std::size_t sign = test.find('=');
  if (sign == 0 || sign == std::string_view::npos) {
    throw UsageError(
        tr("\"{text}\" is not a test of a tag; a right one is Event=五羊杯 or ECCO==C70", test));
  }
  if (test.substr(sign).starts_with("==")) {
    filter.tag_equals(test.substr(0, sign), test.substr(sign + 2));
  } else {
    filter.tag_contains(test.substr(0, sign), test.substr(sign + 1));
  }
}

}  // namespace

void Selection::declare_tag_tests(Options& options) {
  options
      .add("tag", "NAME=TEXT", tr("The tag contains TEXT; with NAME==TEXT, equals it"),
           [this](const std::string& text) { add_tag_test(filter_, to_valid_utf8(text)); })
      .repeatable = true;
  options
      .add("player", "TEXT",
           tr("Either player's name contains TEXT, in simplified or traditional characters"),
           [this](const std::string& text) {
             filter_.player(text);
             players_.emplace_back(trim_spaces(to_valid_utf8(text)));
           })
      .repeatable = true;
  options
      .add("opponent", "TEXT", tr("The name of the player's opponent contains TEXT"),
           [this](const std::string& text) { filter_.opponent(text); })
      .repeatable = true;
  options
      .choice("side", "SIDE", {"red", "black"}, tr("The side that the player has"),
              [this](std::size_t i) { filter_.side(static_cast<Side>(i)); })
      .repeatable = true;
  options
      .choice("result", "RESULT", {"*", "1-0", "0-1", "1/2-1/2", "draw", "win", "loss"},
              tr("The recorded result, where win and loss are those of --player"),
              [this](std::size_t i) {
                // The first four choices are in the order of `Result`, and "draw" means "1/2-1/2".
                if (i <= 4) filter_.result(static_cast<Result>(std::min<std::size_t>(i, 3)));
                if (i == 5) filter_.player_wins();
                if (i == 6) filter_.player_loses();
              })
      .repeatable = true;
  options
      .add("since", "DATE", tr("Every reading of its date is on or after DATE"),
           [this](const std::string& text) { filter_.since(text); })
      .repeatable = true;
  options
      .add("until", "DATE", tr("Every reading of its date is on or before DATE"),
           [this](const std::string& text) { filter_.until(text); })
      .repeatable = true;
  options
      .number("min-elo", "N", 0, kLargestNumber, tr("Both players are rated N or more"),
              [this](int rating) { filter_.min_elo(rating); })
      .repeatable = true;
  options
      .add("comment", "TEXT", tr("A comment contains TEXT"),
           [this](const std::string& text) { filter_.comment(text); })
      .repeatable = true;
}

void Selection::declare_move_tests(Options& options) {
  options
      .choice("ending", "REASON", names_up_to(Reason::kPerpetualAttack),
              tr("The ruling on its last position"),
              [this](std::size_t i) { filter_.ending(static_cast<Reason>(i)); })
      .repeatable = true;
  options.add("sound", "",
              tr("It has no error; other games are counted and leave the exit status 0"),
              [this](const std::string&) { filter_.sound(); });
  options
      .number("min-plies", "N", 0, kLargestNumber, tr("Its main line has at least N plies"),
              [this](int n) { filter_.min_plies(n); })
      .repeatable = true;
  options
      .number("max-plies", "N", 0, kLargestNumber, tr("Its main line has at most N plies"),
              [this](int n) { filter_.max_plies(n); })
      .repeatable = true;
  options
      .add("position", "FEN", tr("Its main line reaches this position"),
           [this](const std::string& text) { filter_.position(text); })
      .repeatable = true;
  options
      .add("opening", "MOVES", tr("Its main line reaches the position after MOVES, in any order"),
           [this](const std::string& text) { filter_.opening(text); })
      .repeatable = true;
  options
      .add("ecco", "CODES", tr("Its moves make this ECCO opening, as in C70, C7, C or B20-B49"),
           [this](const std::string& text) { filter_.ecco(text); })
      .repeatable = true;
  options
      .add("material", "PIECES",
           tr("Its main line reaches this material, Red first, as in KRvKAABB; A* is any number"),
           [this](const std::string& text) { filter_.material(text); })
      .repeatable = true;
  options
      .add("pieces", "PATTERN",
           tr("Its main line has these pieces in these areas, as in 'Ce4 ke9 _e5-8'; _ is empty"),
           [this](const std::string& text) { filter_.pieces(text); })
      .repeatable = true;
}

void Selection::declare(Options& options) {
  options.group(tr("Tests (a game must pass all; an option given twice means \"or\")"));
  declare_tag_tests(options);
  declare_move_tests(options);
  declare_opening_table(options, table_path_);
  options.add("unique", "", tr("No earlier game had the same start, moves, comments and result"),
              [this](const std::string&) { sameness_ = sameness_.value_or(Sameness::kWholeGame); });
  // TRANSLATORS: The choices follow: "game or mainline".
  options.choice("unique-by", "WHAT", {"game", "mainline"}, tr("No earlier game had the same"),
                 [this](std::size_t i) { sameness_ = static_cast<Sameness>(i); });
  options.add("match-mirror", "", tr("Treat a left-right reflection as the same position or game"),
              [this](const std::string&) { filter_.match_mirror(); });
  options.add("either-side", "",
              tr("Also match positions, material and pieces with the colours swapped"),
              [this](const std::string&) { filter_.either_side(); });
  options.flag("invert", invert_, tr("Take the games that fail the tests instead"));
  // All the tests would not fit on one screen.
  for (const char* const name : {"opponent", "side", "min-elo", "ending", "min-plies", "max-plies",
                                 "table", "unique-by", "either-side"})
    options.named(name).is_secondary = true;
}

std::optional<std::string> Selection::only_player() const {
  return players_.size() == 1 && !invert_ ? std::optional(players_.front()) : std::nullopt;
}

void Selection::start(const JobOptions& job, PathRegister& paths, bool variations) {
  if (variations) filter_.variations();
  if (table_path_) filter_.opening_table(load_opening_table(*table_path_, job, paths));
  selector_.emplace(filter_, sameness_, invert_);
}

TestResult Selection::test(const JobInput& input, PreparedGame& game) const {
  const TestResult result = input.is_game() ? selector_->test(input.game) : TestResult();
  game.ignores_errors = result.dropped_for_errors;
  game.hides_faults = result.ruled_out_by_tags;
  return result;
}

void Selection::summarise(std::vector<std::string>& counts, std::string& notes) const {
  const SelectionCounts& left_out = selector_->counts();
  if (left_out.duplicates > 0)
    counts.push_back(tr_n("{count} duplicate", "{count:commas} duplicates", left_out.duplicates));
  if (left_out.undated > 0) counts.push_back(tr("{count:commas} undated", left_out.undated));
  if (left_out.unsound > 0)
    counts.push_back(tr("{count:commas} dropped for errors", left_out.unsound));
  if (left_out.annotated_duplicates > 0) {
    notes += tr_n(
                 "lost: {count} annotated copy with the main line of an earlier game; --unique "
                 "keeps them",
                 "lost: {count:commas} annotated copies with the main line of an earlier game; "
                 "--unique keeps them",
                 left_out.annotated_duplicates) +
             '\n';
  }
  if (left_out.other_players > 0) {
    notes +=
        tr_n(
            "lost: {count} game with the moves of an earlier one but other players; merge keeps it",
            "lost: {count:commas} games with the moves of an earlier one but other players; merge "
            "keeps them",
            left_out.other_players) +
        '\n';
  }
}

}  // namespace xiangqi::cli
