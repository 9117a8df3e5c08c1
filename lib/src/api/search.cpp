#include "xiangqi/search.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "api/internals.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "names/search_form.hpp"
#include "notation/fen.hpp"
#include "rules/setup.hpp"
#include "search/duplicates.hpp"
#include "text/packed_values.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {
namespace {

/// Throws `WrongArgument` for a filter's condition that cannot be understood, with examples of
/// valid values.
[[noreturn]] void throw_bad_test(const Message& why, const List<Text>& examples) {
  throw WrongArgument(msg::kWrongTest(why, examples));
}

/// Parses a search's limit such as "1990-01". Throws `WrongArgument` if the text is no clear date.
DateRange date_from(std::string_view text) {
  const std::optional<DateRange> date = parse_date_limit(to_valid_utf8(text));
  if (!date) throw_bad_test(msg::kTestNotDate(text), {"1990-01-02", "1990-01", "1990"});
  return *date;
}

/// The positions that a FEN stands for. A FEN without a side to move gives a position for
/// each side that could be to move.
std::vector<Position> positions_from(std::string_view text) {
  const std::string example = fmt::format("'{}'", kOpeningFen);
  const std::variant<Setup, Message> parsed = read_fen(text);
  if (const auto* const fault = std::get_if<Message>(&parsed)) throw_bad_test(*fault, {example});
  Setup setup = std::get<Setup>(parsed);
  std::vector<Position> positions;
  Message why;
  for (int sides = states_side(text) ? 1 : 2; sides > 0;
       --sides, setup.side_to_move = opponent(setup.side_to_move)) {
    const std::variant<Position, BadSetup> position =
        check_setup(setup, Position::Unreachable::kAllow);
    if (const auto* const fault = std::get_if<BadSetup>(&position)) {
      why = fault->why;
    } else {
      positions.push_back(std::get<Position>(position));
    }
  }
  if (positions.empty()) throw_bad_test(why, {example});
  return positions;
}

/// The position that the moves reach, in any notation. Throws `WrongArgument` unless they are one
/// legal game.
Position opening_from(std::string_view moves) {
  const List<Text> examples{"'炮二平五 马８进７'", "'C2=5 H8+7'", "'h2e2 h9g7'"};
  // Put a tag in front, so that the reader cannot take a mistyped move for the game's title.
  const std::vector<Game> games = read_games("[Event \"\"]\n" + std::string(moves));
  for (const Diagnostic& diagnostic : games.front().diagnostics) {
    if (diagnostic.severity == Severity::kError)
      throw_bad_test(msg::kTestHasBadMove(diagnostic.move, diagnostic.data), examples);
  }
  if (games.size() > 1 || games.front().plies == 0)
    throw_bad_test(msg::kTestNotOneGame(), examples);
  return games.front().final_position.value_or(Position());
}

TagTest tag_test(std::string_view name, std::string_view text, bool whole) {
  if (name.empty()) throw_bad_test(msg::kTestLacksTagName(), {"Event"});
  return {std::string(trim(to_valid_utf8(name))), search_form(trim(to_valid_utf8(text))), whole};
}

int checked_plies(int plies) {
  if (plies < 0) throw_bad_test(msg::kTestNotPlies(plies), {"40"});
  return plies;
}

// Two tests of one kind mean "or", so these two functions keep the looser limit.
void lower_to(std::optional<int>& limit, int value) {
  limit = std::min(limit.value_or(value), value);
}
/// Sets the limit to `value` if the limit is unset or lower.
void raise_to(std::optional<int>& limit, int value) {
  limit = std::max(limit.value_or(value), value);
}

/// Adds a position or a pattern to search for, followed by its mirror image if `match_mirror` is
/// set.
template <class Target>
void add_target(std::vector<Target>& targets, const Target& target, bool match_mirror) {
  targets.push_back(target);
  if (match_mirror) targets.push_back(mirrored(target));
}

/// Appends each target from `first` on with its colours swapped.
template <class Target>
void add_swapped_targets(std::vector<Target>& targets, std::size_t first = 0) {
  for (const std::size_t end = targets.size(); first < end; ++first)
    targets.push_back(with_colours_swapped(targets[first]));
}

/// Adds the target in each form that the query asks for.
template <class Target>
void add_all_forms(std::vector<Target>& targets, const Target& target, const Query& query) {
  const std::size_t first = targets.size();
  add_target(targets, target, query.match_mirror);
  if (query.either_side) add_swapped_targets(targets, first);
}

/// Whether a fault may have damaged the tags, in which case the fault may be the reason why the
/// game fails a test.
bool may_spoil_tags(const Diagnostic& fault) {
  return fault.code == Code::kBadEncoding || fault.code == Code::kDamagedFile ||
         fault.code == Code::kLimitExceeded || (fault.code == Code::kBadSyntax && fault.ply == 0);
}

/// The filter's query. Throws `WrongArgument` if the query `lacks_player`.
const Query& checked_query(const GameFilter& filter) {
  const Query& query = detail::FilterTests::of(filter);
  if (lacks_player(query))
    throw WrongArgument(query.sides.empty() ? msg::kResultNeedsPlayer() : msg::kSideNeedsPlayer());
  return query;
}

}  // namespace

GameFilter::GameFilter() : tests_(std::make_unique<detail::FilterTests>()) {}
GameFilter::GameFilter(const GameFilter& other)
    : tests_(std::make_unique<detail::FilterTests>(*other.tests_)) {}
GameFilter::~GameFilter() = default;

GameFilter& GameFilter::operator=(const GameFilter& other) {
  if (this != &other) *tests_ = *other.tests_;
  return *this;
}

GameFilter& GameFilter::player(std::string_view text) {
  tests_->query.players.push_back(search_form(trim(to_valid_utf8(text))));
  return *this;
}

GameFilter& GameFilter::opponent(std::string_view text) {
  tests_->query.opponents.push_back(search_form(trim(to_valid_utf8(text))));
  return *this;
}

GameFilter& GameFilter::side(Side side) {
  if (side > Side::kBlack) throw std::invalid_argument("there is no such side");
  tests_->query.sides.push_back(side);
  return *this;
}

GameFilter& GameFilter::tag_contains(std::string_view name, std::string_view text) {
  tests_->query.tags.push_back(tag_test(name, text, false));
  return *this;
}

GameFilter& GameFilter::tag_equals(std::string_view name, std::string_view text) {
  tests_->query.tags.push_back(tag_test(name, text, true));
  return *this;
}

GameFilter& GameFilter::result(Result result) {
  if (!is_enumerator(result)) throw std::invalid_argument("there is no such result");
  tests_->query.results.push_back(result);
  return *this;
}

GameFilter& GameFilter::player_wins() {
  tests_->query.player_wins = true;
  return *this;
}

GameFilter& GameFilter::player_loses() {
  tests_->query.player_loses = true;
  return *this;
}

GameFilter& GameFilter::since(std::string_view date) {
  lower_to(tests_->query.since, date_from(date).earliest);
  return *this;
}

GameFilter& GameFilter::until(std::string_view date) {
  raise_to(tests_->query.until, date_from(date).latest);
  return *this;
}

GameFilter& GameFilter::sound() {
  tests_->query.sound = true;
  return *this;
}

GameFilter& GameFilter::ending(Reason reason) {
  if (!is_enumerator(reason)) throw std::invalid_argument("there is no such ending");
  tests_->query.endings.push_back(reason);
  return *this;
}

GameFilter& GameFilter::min_plies(int plies) {
  lower_to(tests_->query.min_plies, checked_plies(plies));
  return *this;
}

GameFilter& GameFilter::max_plies(int plies) {
  raise_to(tests_->query.max_plies, checked_plies(plies));
  return *this;
}

GameFilter& GameFilter::position(const Position& position) {
  add_all_forms(tests_->query.positions, position, tests_->query);
  return *this;
}

GameFilter& GameFilter::position(std::string_view fen) {
  for (const Position& target : positions_from(to_valid_utf8(fen))) position(target);
  return *this;
}

GameFilter& GameFilter::opening(std::string_view moves) {
  add_target(tests_->query.openings, opening_from(moves), tests_->query.match_mirror);
  return *this;
}

GameFilter& GameFilter::ecco(std::string_view codes) {
  const std::optional<EccoRange> range = parse_ecco_range(to_valid_utf8(codes));
  if (!range) throw_bad_test(msg::kTestNotEcco(codes), {"C70", "C7", "C", "B20-B49"});
  tests_->query.codes.push_back(*range);
  return *this;
}

GameFilter& GameFilter::opening_table(const OpeningTable& table) {
  tests_->query.table = detail::OpeningTableParts::of(table);
  return *this;
}

GameFilter& GameFilter::material(std::string_view pieces) {
  const std::optional<MaterialPattern> parsed = MaterialPattern::parse(pieces);
  if (!parsed) throw_bad_test(msg::kTestNotMaterial(pieces), {"KRvKAABB", "'KRPA*B*vKAABB'"});
  Query& query = tests_->query;
  query.materials.push_back(*parsed);
  if (query.either_side) query.materials.push_back(with_colours_swapped(*parsed));
  return *this;
}

GameFilter& GameFilter::pieces(std::string_view pattern) {
  add_all_forms(tests_->query.pieces, PiecePattern(pattern), tests_->query);
  return *this;
}

GameFilter& GameFilter::min_elo(int rating) {
  lower_to(tests_->query.min_elo, rating);
  return *this;
}

GameFilter& GameFilter::comment(std::string_view text) {
  std::string form = search_form(trim(to_valid_utf8(text)));
  if (form.empty()) throw_bad_test(msg::kTestLacksText(), {"弃车"});
  tests_->query.comments.push_back(std::move(form));
  return *this;
}

GameFilter& GameFilter::match_mirror() {
  Query& query = tests_->query;
  if (std::exchange(query.match_mirror, true)) return *this;
  const auto add_reflections = [](auto& targets) {
    for (const auto& target : std::exchange(targets, {})) add_target(targets, target, true);
  };
  add_reflections(query.positions);
  add_reflections(query.openings);
  add_reflections(query.pieces);
  return *this;
}

GameFilter& GameFilter::either_side() {
  Query& query = tests_->query;
  if (std::exchange(query.either_side, true)) return *this;
  add_swapped_targets(query.positions);
  add_swapped_targets(query.materials);
  add_swapped_targets(query.pieces);
  return *this;
}

GameFilter& GameFilter::variations() {
  tests_->query.coverage = Coverage::kWholeTree;
  return *this;
}

bool GameFilter::matches(const Game& game) const {
  return match(checked_query(*this), *ReplayedGame(game)) == Match::kYes;
}

void GameFilter::mark(Game& game) const {
  const Query& query = tests_->query;
  if (!tests_places(query)) throw WrongArgument(msg::kNothingToMark());
  ensure_replayed(game);
  if (const std::optional<NodeId> place = matching_place(query, game))
    move_match_mark(game, *place);
}

std::optional<std::uint64_t> RandomSample::offer() {
  std::string number;
  pack_number(number, offered_);
  kept_.emplace(hash_of(number, seed_).low, offered_++);
  if (kept_.size() <= size_) return std::nullopt;
  const std::uint64_t left_out = kept_.top().second;
  kept_.pop();
  return left_out;
}

struct GameSelector::State {
  Query query;
  std::optional<Sameness> unique;
  bool invert = false;
  KeySet seen{};
  SelectionCounts counts{};
};

GameSelector::GameSelector(const GameFilter& filter, std::optional<Sameness> unique, bool invert)
    : state_(new State{checked_query(filter), unique, invert}) {
  if (unique > Sameness::kMainLine) throw std::invalid_argument("there is no such sameness");
}

GameSelector::~GameSelector() = default;

const SelectionCounts& GameSelector::counts() const { return state_->counts; }

TestResult GameSelector::test(const Game& game) const {
  const bool invert = state_->invert;
  TestResult result;
  result.match = match(state_->query, *ReplayedGame(game));
  result.dropped_for_errors = result.match == Match::kUnsound && !invert;
  // When inverted, a game that passes is still selected if it turns out to be a duplicate.
  result.may_be_selected = result.match == Match::kYes ? !invert || state_->unique : invert;
  const std::vector<Diagnostic>& faults = game.diagnostics;
  result.ruled_out_by_tags = !faults.empty() && !invert && result.match != Match::kYes &&
                             std::none_of(faults.begin(), faults.end(), may_spoil_tags) &&
                             match_tags(state_->query, game) != Match::kYes;
  return result;
}

void GameSelector::add_key(const Game& game, TestResult& result) const {
  if (!state_->unique || result.match != Match::kYes || game.abandoned) return;
  const Hash key = game_key(*ReplayedGame(game), *state_->unique, state_->query.match_mirror);
  result.key = {key.low, key.high};
  if (!state_->invert) result.players = std::bit_cast<std::uint64_t>(PlayerFingerprint(game));
  result.is_annotated = state_->unique == Sameness::kMainLine && is_annotated(game);
}

bool GameSelector::decide(const TestResult& result) {
  const auto players = std::bit_cast<PlayerFingerprint>(result.players);
  const std::optional<PlayerFingerprint> earlier =
      result.key ? state_->seen.insert_with({result.key->front(), result.key->back()}, players)
                 : std::nullopt;
  if (state_->invert) return earlier || result.match != Match::kYes;
  SelectionCounts& counts = state_->counts;
  counts.duplicates += earlier ? 1U : 0U;
  counts.annotated_duplicates += earlier && result.is_annotated ? 1U : 0U;
  counts.other_players += earlier && earlier->conflict_with(players) ? 1U : 0U;
  counts.undated += result.match == Match::kUndated ? 1U : 0U;
  counts.unsound += result.match == Match::kUnsound ? 1U : 0U;
  return !earlier && result.match == Match::kYes;
}

bool GameSelector::selects(const Game& game) {
  const ReplayedGame replayed(game);
  TestResult result = test(*replayed);
  const FaultScope scope = fault_scope(*replayed);
  if (scope < FaultScope::kVariations) {
    add_key(*replayed, result);
  } else if (scope == FaultScope::kVariations) {
    // As in `filter`, a bad variation counts by its text, which the cut keeps in a comment.
    Game cut = *replayed;
    cut_bad_lines(cut, Language::kEnglish);
    add_key(cut, result);
  }
  return decide(result);
}

}  // namespace xiangqi
