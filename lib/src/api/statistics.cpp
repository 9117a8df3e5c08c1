#include "xiangqi/statistics.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "api/internals.hpp"
#include "collection/keys.hpp"
#include "game/replay_stamp.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "render/statistics.hpp"
#include "search/standings.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

/// What `GameCounter::measure` finds out about one game, for `GameCounter::add` to count.
struct detail::GameFigures {
  bool is_game = false;
  std::set<Code> errors;
  std::set<Code> warnings;
  Outcome outcome;
  std::optional<Reason> ending;
  std::string player_name;  ///< The matched player's name as it is written, without a team.
  /// The game's value for the key that games are grouped by.
  std::string group;
  std::array<PlayerName, 2> players;  ///< By `Side`, if the games are grouped by players.
  std::optional<Ecco> opening;
  /// The moves that the game contributes to the opening tree.
  std::vector<TreeMove> steps;
  std::uint64_t plies_with_variations = 0;
};

namespace {

/// The groups that have enough games, the commonest first.
std::vector<Group> commonest_first(const std::map<std::string, Tally>& groups,
                                   std::uint64_t min_games) {
  std::vector<Group> sorted;
  for (const auto& [value, tally] : groups) {
    if (tally.games >= min_games) sorted.push_back({value, tally});
  }
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Group& a, const Group& b) { return a.tally.games > b.tally.games; });
  return sorted;
}

Grouping grouping_for(const StatisticsOptions& options) {
  const std::string key = lower_case(options.by.value_or("player"));
  if (options.crosstable && key != "player")
    throw std::invalid_argument("a crosstable is by player");
  if (options.crosstable) return Grouping::kCrosstable;
  if (key == "opponent" && !options.player) throw WrongArgument(msg::kOpponentNeedsPlayer());
  if (key == "opponent") return Grouping::kByOpponent;
  return options.by && key == "player" ? Grouping::kByPlayer : Grouping::kByKey;
}

/// An opening tree without games, with the query's start positions. Nothing if the options ask for
/// no tree.
std::optional<MoveTree> empty_tree_for(const StatisticsOptions& options, const Query& query) {
  if (!options.next && !options.depth && !options.as_games) return std::nullopt;
  if (options.depth.value_or(1) < 1) throw std::invalid_argument("the depth is less than 1");
  const std::vector<Position>& starts = query.positions.empty() ? query.openings : query.positions;
  return MoveTree({.starts = starts.empty() ? std::vector<Position>(1) : starts,
                   .starts_are_mirrored = query.match_mirror && !starts.empty(),
                   .joins_reflections = query.match_mirror,
                   .depth = options.depth.value_or(1),
                   .coverage = options.variations ? Coverage::kWholeTree : Coverage::kMainLine});
}

}  // namespace

struct GameCounter::State {
  /// The moves that were played from the start positions in some games, and those games' results.
  struct Repertoire {
    MoveTree tree;
    Tally total{};
  };

  /// The totals with the groups and openings, but without the tree of moves.
  [[nodiscard]] Statistics tables() const {
    Statistics all = totals;
    constexpr std::size_t kMaxCrosstableRows = 500;
    all.groups = totals.grouping == Grouping::kByKey ? commonest_first(groups, options.min_games)
                                                     : standings.ranked(options.min_games);
    if (totals.grouping == Grouping::kCrosstable && all.groups.size() > kMaxCrosstableRows)
      throw WrongArgument(msg::kCrosstableTooLarge(kMaxCrosstableRows, all.groups.size()));
    if (!options.openings) return all;
    for (Group& group : all.openings.emplace(commonest_first(openings, options.min_games))) {
      const std::optional<Ecco> code = parse_ecco(group.value);
      if (!code) continue;
      group.opening = table_of(query).opening_name(*code, options.opening_language);
      group.variation = table_of(query).variation_name(*code, options.opening_language);
    }
    return all;
  }

  [[nodiscard]] Statistics tables_and_tree() const {
    Statistics all = tables();
    if (!empty_tree) return all;
    const MoveTree& tree = repertoires.empty() ? *empty_tree : repertoires.begin()->second.tree;
    all.next = tree.continuations(options.min_games, options.notation);
    all.start_tallies = tree.start_tallies();
    all.next_is_tree = options.depth.has_value();
    return all;
  }

  void add_to_groups(const detail::GameFigures& figures) {
    const Outcome& outcome = figures.outcome;
    if (totals.grouping == Grouping::kByKey) {
      if (options.by) add_game(groups[figures.group], outcome);
    } else if (totals.grouping != Grouping::kByOpponent) {
      standings.add_both(figures.players, outcome, totals.grouping == Grouping::kCrosstable);
    } else if (outcome.player) {
      standings.add(figures.players[ix(opponent(*outcome.player))], outcome);
    }
  }

  StatisticsOptions options;
  Query query;
  /// The tree that each repertoire starts as a copy of. Nothing if no tree is counted.
  std::optional<MoveTree> empty_tree = empty_tree_for(options, query);
  Statistics totals{};
  std::map<std::string, Tally> groups{};
  Standings standings{};
  std::map<std::string, Tally> openings{};
  /// With `as_games`, each side that the player has played gets its own repertoire, because in a
  /// single tree a move could be the player's or an opponent's. Otherwise there is only one
  /// repertoire, whose key is empty.
  std::map<std::optional<Side>, Repertoire> repertoires{};
  /// The names that matched the player, keyed by `search_form`.
  std::map<std::string, MatchedName> names{};
  /// The number of games in which the wanted player could be either side, and so gets no score.
  std::uint64_t both_matching = 0;
};

GameCounter::GameCounter(const StatisticsOptions& options, const GameFilter& filter)
    : state_(new State{options, detail::FilterTests::of(filter)}) {
  check_notation(options.notation);
  check_language(options.opening_language);
  state_->totals.grouping = grouping_for(options);
  state_->totals.grouped_by = options.crosstable ? "player" : options.by;
  state_->totals.player = options.player;
  if (options.variations) state_->totals.plies_with_variations = 0;
}

GameCounter::~GameCounter() = default;

void GameCounter::measure(const Game& game, MeasuredGame& measured) const {
  const ReplayedGame replayed(game);
  const Game& played = *replayed;
  const StatisticsOptions& options = state_->options;
  const Query& query = state_->query;
  if (!measured.figures) measured.figures = std::make_shared<detail::GameFigures>();
  detail::GameFigures& figures = *measured.figures = {};
  figures.is_game = played.number != 0 || !played.abandoned;
  for (const Diagnostic& fault : played.diagnostics)
    (fault.severity == Severity::kError ? figures.errors : figures.warnings).insert(fault.code);
  if (!figures.is_game) return;
  figures.outcome = {played.plies, played.result};
  if (played.ending) figures.ending = played.ending->reason;
  if (const bool is_red = options.player && is_the_player(query, played, Side::kRed);
      options.player && is_red != is_the_player(query, played, Side::kBlack)) {
    const Side side = is_red ? Side::kRed : Side::kBlack;
    figures.outcome.player = side;
    figures.player_name = split_team(name_of_player(played, side)).name;
  }
  if (state_->totals.grouping != Grouping::kByKey) {
    for (const Side side : kSides)
      figures.players[ix(side)] = PlayerName(name_of_player(played, side));
  } else if (options.by) {
    figures.group = value_of_key(played, *options.by);
  }
  if (options.openings) figures.opening = table_of(query).classify(played);
  if (state_->empty_tree) state_->empty_tree->find_moves(played, figures.steps);
  if (options.variations)
    for_each_legal_move(played, [&](const LineStep&) { ++figures.plies_with_variations; });
  measured.bytes = sizeof(figures) + figures.group.capacity() + figures.player_name.capacity() +
                   figures.steps.capacity() * sizeof(TreeMove);
}

void GameCounter::add(const MeasuredGame& measured) {
  if (!measured.figures) throw std::invalid_argument("the game has not been measured");
  const detail::GameFigures& figures = *measured.figures;
  State& state = *state_;
  Statistics& totals = state.totals;
  for (const Code code : figures.errors) ++totals.errors[code];
  for (const Code code : figures.warnings) ++totals.warnings[code];
  if (!figures.is_game) return;
  const Outcome& outcome = figures.outcome;
  add_game(totals.total, outcome);
  totals.sound += figures.errors.empty() ? 1U : 0U;
  if (totals.plies_with_variations) *totals.plies_with_variations += figures.plies_with_variations;
  if (outcome.player) {
    const std::string& written = figures.player_name;
    ++state.names.try_emplace(search_form(written), MatchedName{written}).first->second.games;
  } else if (state.options.player) {
    ++state.both_matching;
  }
  if (figures.ending) add_game(totals.endings[*figures.ending], outcome);
  state.add_to_groups(figures);
  if (state.options.openings)
    add_game(state.openings[std::string(figures.opening ? name(*figures.opening) : "")], outcome);
  if (!state.empty_tree) return;
  const std::optional<Side> side = state.options.as_games ? outcome.player : std::nullopt;
  auto entry = state.repertoires.find(side);
  if (entry == state.repertoires.end())
    entry = state.repertoires.emplace(side, State::Repertoire{*state.empty_tree}).first;
  entry->second.tree.add(figures.steps, outcome);
  add_game(entry->second.total, outcome);
}

std::uint64_t GameCounter::games() const { return state_->totals.total.games; }

bool GameCounter::no_game_has_key() const {
  return state_->groups.size() == 1 && state_->groups.contains("");
}

std::vector<MatchedName> GameCounter::matched_names() const {
  std::vector<MatchedName> names;
  names.reserve(state_->names.size());
  for (const auto& entry : state_->names) names.push_back(entry.second);
  std::stable_sort(names.begin(), names.end(),
                   [](const MatchedName& a, const MatchedName& b) { return a.games > b.games; });
  return names;
}

std::uint64_t GameCounter::games_with_both_matching() const { return state_->both_matching; }

std::string GameCounter::text(bool bars, Language language) const {
  return statistics_text(state_->tables_and_tree(), bars, language);
}

std::string GameCounter::json() const { return statistics_json(state_->tables_and_tree()); }

std::string GameCounter::csv(bool for_excel) const {
  return statistics_csv(state_->tables_and_tree(), for_excel);
}

std::vector<Game> GameCounter::as_games(Language language) const {
  const State& state = *state_;
  if (!state.empty_tree) throw std::invalid_argument("no tree of moves was counted");
  Statistics tables = state.tables();
  std::vector<Game> games;
  if (state.options.openings) games.push_back(openings_as_game(tables, language));
  const auto add_tree = [&](const State::Repertoire& repertoire) {
    tables.total = repertoire.total;
    tables.start_tallies = repertoire.tree.start_tallies();
    tables.next = repertoire.tree.continuations(state.options.min_games, state.options.notation);
    for (Game& game : tree_as_games(tables, repertoire.tree.request().starts, language))
      games.push_back(std::move(game));
  };
  if (state.repertoires.empty()) add_tree({*state.empty_tree});
  for (const auto& entry : state.repertoires) add_tree(entry.second);
  for (Game& game : games) ensure_replayed(game);
  return games;
}

}  // namespace xiangqi
