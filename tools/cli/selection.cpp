#include "cli/selection.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "notation/fen.hpp"
#include "rules/geometry.hpp"
#include "search/names.hpp"
#include "text/strings.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

[[noreturn]] void refuse(std::string_view why, std::string_view example) {
  throw UsageError(fmt::format("{}; a right one is {}", why, example));
}

DateRange date_from(const std::string& text) {
  const std::optional<DateRange> date = parse_exact_date(repaired(text));
  if (!date) refuse(fmt::format("\"{}\" is not a date", text), "1990-01-02, 1990-01 or 1990");
  return *date;
}

/// A board without a side to move stands for both.
std::vector<Position> positions_from(const std::string& text) {
  const std::string example = fmt::format("'{}'", kOpeningFen);
  std::variant<Setup, FenFault> parsed = parse_fen(text);
  if (const auto* const fault = std::get_if<FenFault>(&parsed)) refuse(fault->message, example);
  Setup setup = std::get<Setup>(parsed);
  std::vector<Position> positions;
  std::string why;
  for (int sides = states_side(text) ? 1 : 2; sides > 0;
       --sides, setup.side_to_move = opponent(setup.side_to_move)) {
    const std::variant<Position, SetupFault> position =
        Position::from(setup, Position::Unreachable::kAllow);
    if (const auto* const fault = std::get_if<SetupFault>(&position)) {
      why = fault->message;
    } else {
      positions.push_back(std::get<Position>(position));
    }
  }
  if (positions.empty()) refuse(why, example);
  return positions;
}

Position opening_from(const std::string& moves) {
  constexpr std::string_view kExample = "'炮二平五 马８进７', 'C2=5 H8+7' or 'h2e2 h9g7'";
  // Under a tag, no word can pass as a title.
  const std::vector<Game> games = read_games("[Event \"\"]\n" + moves);
  for (const Diagnostic& diagnostic : games.front().diagnostics) {
    if (diagnostic.severity == Severity::kError)
      refuse(fmt::format("{}: {}", diagnostic.move, diagnostic.message), kExample);
  }
  if (games.size() > 1 || games.front().plies == 0)
    refuse("these are not the moves of one game", kExample);
  return games.front().final_position.value_or(Position());
}

void add_reflections(std::vector<Position>& positions) {
  std::vector<Position> both;
  for (const Position& position : positions) {
    both.push_back(position);
    both.push_back(std::get<Position>(
        Position::from(mirrored(position.setup()), Position::Unreachable::kAllow)));
  }
  positions = std::move(both);
}

/// For a limit given twice, "or" means the looser.
void loosen(std::optional<int>& limit, int value, bool lower) {
  limit = lower ? std::min(limit.value_or(value), value) : std::max(limit.value_or(value), value);
}

}  // namespace

void Selection::declare_tag_tests(Options& options) {
  options
      .add("tag", "NAME=TEXT", "The tag contains TEXT; with NAME==TEXT, equals it",
           [this](const std::string& text) {
             const std::optional<TagTest> test = parse_tag_test(repaired(text));
             if (!test)
               refuse(fmt::format("\"{}\" is not a test of a tag", text),
                      "Event=五羊杯 or ECCO==C70");
             query_.tags.push_back(*test);
           })
      .repeatable = true;
  options
      .add("player", "TEXT",
           "Either player's name contains TEXT, in simplified or traditional characters",
           [this](const std::string& text) {
             query_.players.push_back(search_form(trim(repaired(text))));
           })
      .repeatable = true;
  options
      .choice("result", "RESULT", {"*", "1-0", "0-1", "1/2-1/2", "draw", "win", "loss"},
              "The recorded result, where win and loss are those of --player",
              [this](std::size_t i) {
                if (i <= 4)
                  query_.results.push_back(static_cast<Result>(std::min<std::size_t>(i, 3)));
                query_.player_wins = query_.player_wins || i == 5;
                query_.player_loses = query_.player_loses || i == 6;
              })
      .repeatable = true;
  options
      .add(
          "since", "DATE", "Every reading of its date is on or after DATE",
          [this](const std::string& text) { loosen(query_.since, date_from(text).earliest, true); })
      .repeatable = true;
  options
      .add("until", "DATE", "Every reading of its date is on or before DATE",
           [this](const std::string& text) { loosen(query_.until, date_from(text).latest, false); })
      .repeatable = true;
}

void Selection::declare_move_tests(Options& options) {
  std::vector<std::string> reasons;
  for (std::size_t i = 0; i <= ix(Reason::kMoveLimit); ++i)
    reasons.emplace_back(name(static_cast<Reason>(i)));
  options
      .choice("ending", "REASON", reasons, "The ruling on its last position",
              [this](std::size_t i) { query_.endings.push_back(static_cast<Reason>(i)); })
      .repeatable = true;
  options.flag("sound", query_.sound,
               "It has no error; other games are counted and leave the exit status 0");
  options
      .number("min-plies", "N", 0, kLargestNumber, "Its main line has at least N plies",
              [this](int n) { loosen(query_.min_plies, n, true); })
      .repeatable = true;
  options
      .number("max-plies", "N", 0, kLargestNumber, "Its main line has at most N plies",
              [this](int n) { loosen(query_.max_plies, n, false); })
      .repeatable = true;
  options
      .add("position", "FEN", "Its main line reaches this position",
           [this](const std::string& text) {
             for (const Position& position : positions_from(repaired(text)))
               query_.positions.push_back(position);
           })
      .repeatable = true;
  options
      .add("opening", "MOVES", "Its main line reaches the position after MOVES, in any order",
           [this](const std::string& text) { query_.openings.push_back(opening_from(text)); })
      .repeatable = true;
  options
      .add("material", "PIECES",
           "Its main line reaches exactly this material, Red first, as in KRvKAABB",
           [this](const std::string& text) {
             const std::optional<Material> material = parse_material(text);
             if (!material)
               refuse(
                   fmt::format("\"{}\" is not two sides' pieces (K A B N R C P) joined by v", text),
                   "KRvKAABB");
             query_.materials.push_back(*material);
           })
      .repeatable = true;
}

void Selection::declare(Options& options) {
  options.group("Tests (a game must pass all; an option given twice means \"or\")");
  declare_tag_tests(options);
  declare_move_tests(options);
  options.add("unique", "", "No earlier game had the same start, moves, comments and result",
              [this](const std::string&) { sameness_ = sameness_.value_or(Sameness::kWholeGame); });
  options.choice("unique-by", "WHAT", {"game", "mainline"}, "No earlier game had the same",
                 [this](std::size_t i) { sameness_ = static_cast<Sameness>(i); });
  options.flag("match-mirror", match_mirror_,
               "Treat a left-right reflection as the same position or game");
  options.flag("invert", invert_, "Take the games that fail the tests instead");
}

void Selection::start() {
  if ((query_.player_wins || query_.player_loses) && query_.players.empty()) {
    throw UsageError("--result win and loss need a --player, as in --player 胡荣华 --result loss");
  }
  if (!match_mirror_) return;
  add_reflections(query_.positions);
  add_reflections(query_.openings);
}

TestResult Selection::test(const CheckedRecord& checked) const {
  TestResult tested;
  if (!checked.is_game) return tested;
  tested.match = match(query_, checked.record);
  tested.excused = tested.match == Match::kUnsound && !invert_;
  // With --invert, a game that passes is still taken if it turns out to be a duplicate.
  tested.may_be_selected = tested.match == Match::kYes ? !invert_ || sameness_ : invert_;
  return tested;
}

void Selection::add_key(const Game& game, TestResult& tested) const {
  if (!sameness_ || tested.match != Match::kYes) return;
  tested.key = game_key(game, *sameness_, match_mirror_);
  tested.annotated = sameness_ == Sameness::kMainLine && is_annotated(game);
}

bool Selection::selects(const TestResult& tested) {
  const bool duplicate = tested.key && !seen_.insert(*tested.key);
  if (invert_) return duplicate || tested.match != Match::kYes;
  duplicates_ += duplicate ? 1 : 0;
  annotated_duplicates_ += duplicate && tested.annotated ? 1 : 0;
  undated_ += tested.match == Match::kUndated ? 1 : 0;
  unsound_ += tested.match == Match::kUnsound ? 1 : 0;
  return !duplicate && tested.match == Match::kYes;
}

void Selection::summarise(std::vector<std::string>& counts, std::string& notes) const {
  if (duplicates_ > 0) counts.push_back(counted(duplicates_, "duplicate"));
  if (undated_ > 0) counts.push_back(with_commas(undated_) + " undated");
  if (unsound_ > 0) counts.push_back(with_commas(unsound_) + " dropped for errors");
  if (annotated_duplicates_ > 0) {
    notes += fmt::format("lost: {} with the main line of an earlier game; --unique keeps them\n",
                         counted(annotated_duplicates_, "annotated copy"));
  }
}

}  // namespace xiangqi::cli
