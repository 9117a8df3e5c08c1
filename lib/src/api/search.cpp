#include "api/search.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "api/vetted_game.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "names/search_form.hpp"
#include "notation/fen.hpp"
#include "rules/setup.hpp"
#include "search/duplicates.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {
namespace {

[[noreturn]] void refuse_test(const Message& why, const List<Text>& examples) {
  throw WrongArgument(msg::kWrongTest(why, examples));
}

DateRange date_from(std::string_view text) {
  const std::optional<DateRange> date = parse_date_limit(repaired(text));
  if (!date) refuse_test(msg::kTestNotDate(text), {"1990-01-02", "1990-01", "1990"});
  return *date;
}

/// A board without a side to move stands for both.
std::vector<Position> positions_from(std::string_view text) {
  const std::string example = fmt::format("'{}'", kOpeningFen);
  const std::variant<Setup, Message> parsed = read_fen(text);
  if (const auto* const fault = std::get_if<Message>(&parsed)) refuse_test(*fault, {example});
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
  if (positions.empty()) refuse_test(why, {example});
  return positions;
}

Position opening_from(std::string_view moves) {
  const List<Text> examples{"'炮二平五 马８进７'", "'C2=5 H8+7'", "'h2e2 h9g7'"};
  // Under a tag, no word can pass as a title.
  const std::vector<Game> games = read_games("[Event \"\"]\n" + std::string(moves));
  for (const Diagnostic& diagnostic : games.front().diagnostics) {
    if (diagnostic.severity == Severity::kError)
      refuse_test(msg::kTestHasBadMove(diagnostic.move, diagnostic.data), examples);
  }
  if (games.size() > 1 || games.front().plies == 0) refuse_test(msg::kTestNotOneGame(), examples);
  return games.front().final_position.value_or(Position());
}

TagTest tag_test(std::string_view name, std::string_view text, bool whole) {
  if (name.empty()) refuse_test(msg::kTestLacksTagName(), {"Event"});
  return {std::string(trim(repaired(name))), search_form(trim(repaired(text))), whole};
}

int checked_plies(int plies) {
  if (plies < 0) refuse_test(msg::kTestNotPlies(plies), {"40"});
  return plies;
}

// For a limit given twice, "or" means the looser.
void lower_to(std::optional<int>& limit, int value) {
  limit = std::min(limit.value_or(value), value);
}
void raise_to(std::optional<int>& limit, int value) {
  limit = std::max(limit.value_or(value), value);
}

void add_target(std::vector<Position>& targets, const Position& position, bool match_mirror) {
  targets.push_back(position);
  if (match_mirror) targets.push_back(mirrored(position));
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
  tests_->query.players.push_back(search_form(trim(repaired(text))));
  return *this;
}

GameFilter& GameFilter::opponent(std::string_view text) {
  tests_->query.opponents.push_back(search_form(trim(repaired(text))));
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
  if (!is_named(result)) throw std::invalid_argument("there is no such result");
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
  if (!is_named(reason)) throw std::invalid_argument("there is no such ending");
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
  add_target(tests_->query.positions, position, tests_->query.match_mirror);
  return *this;
}

GameFilter& GameFilter::position(std::string_view fen) {
  for (const Position& target : positions_from(repaired(fen))) position(target);
  return *this;
}

GameFilter& GameFilter::opening(std::string_view moves) {
  add_target(tests_->query.openings, opening_from(moves), tests_->query.match_mirror);
  return *this;
}

GameFilter& GameFilter::ecco(std::string_view codes) {
  const std::optional<EccoRange> range = parse_ecco_range(repaired(codes));
  if (!range) refuse_test(msg::kTestNotEcco(codes), {"C70", "C7", "C", "B20-B49"});
  tests_->query.codes.push_back(*range);
  return *this;
}

GameFilter& GameFilter::material(std::string_view pieces) {
  const std::optional<Material> parsed = parse_material(pieces);
  if (!parsed) {
    refuse_test(msg::kTestNotMaterial(pieces), {"KRvKAABB"});
  }
  tests_->query.materials.push_back(*parsed);
  return *this;
}

GameFilter& GameFilter::match_mirror() {
  Query& query = tests_->query;
  if (std::exchange(query.match_mirror, true)) return *this;
  for (std::vector<Position>* const targets : {&query.positions, &query.openings}) {
    for (const Position& target : std::exchange(*targets, {})) add_target(*targets, target, true);
  }
  return *this;
}

GameFilter& GameFilter::variations() {
  tests_->query.coverage = Coverage::kWholeTree;
  return *this;
}

bool GameFilter::matches(const Game& game) const {
  const Query& query = tests_->query;
  if (lacks_player(query))
    throw std::invalid_argument("a test for a win, a loss or a side needs a player");
  const VettedGame vetted(game);
  // A bad move that was put in by hand has no diagnostic.
  if (query.sound && vetted.fault_scope() != FaultScope::kNone) return false;
  return match(query, vetted.get()) == Match::kYes;
}

struct SeenGames::Keys {
  Sameness sameness = Sameness::kWholeGame;
  bool match_mirror = false;
  KeySet seen;
};

SeenGames::SeenGames(Sameness sameness, bool match_mirror) : keys_(std::make_unique<Keys>()) {
  if (sameness > Sameness::kMainLine) throw std::invalid_argument("there is no such sameness");
  keys_->sameness = sameness;
  keys_->match_mirror = match_mirror;
}

SeenGames::~SeenGames() = default;

bool SeenGames::insert(const Game& game) {
  VettedGame vetted(game);
  if (vetted.fault_scope() > FaultScope::kVariations) return true;
  // A bad variation then counts by its text, which the cut keeps in a comment.
  vetted.cut(Language::kEnglish);
  return keys_->seen.insert(game_key(vetted.get(), keys_->sameness, keys_->match_mirror));
}

}  // namespace xiangqi
