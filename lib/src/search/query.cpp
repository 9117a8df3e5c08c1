#include "search/query.hpp"

#include <algorithm>

#include "game/tags.hpp"
#include "messages/names.hpp"
#include "names/search_form.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Whether any item passes the test, or the list is empty.
template <class Items, class Test>
bool any_or_none_given(const Items& items, Test&& test) {
  return items.empty() || std::any_of(items.begin(), items.end(), test);
}

/// Whether the name of the side's player matches one of `wanted`. Also true if `wanted` is empty.
bool has_name_among(const std::vector<std::string>& wanted, const Game& game, Side side) {
  if (wanted.empty()) return true;
  const std::string name = search_form(name_of_player(game, side));
  return std::any_of(wanted.begin(), wanted.end(),
                     [&](const std::string& text) { return form_matches(name, text); });
}

bool passes_players_and_result(const Query& query, const Game& game) {
  const bool red = is_the_player(query, game, Side::kRed);
  const bool black = is_the_player(query, game, Side::kBlack);
  if (!red && !black) return false;
  if (query.results.empty() && !query.player_wins && !query.player_loses) return true;
  const bool red_wins = game.result == Result::kRedWins;
  const bool black_wins = game.result == Result::kBlackWins;
  return std::find(query.results.begin(), query.results.end(), game.result) !=
             query.results.end() ||
         (query.player_wins && ((red && red_wins) || (black && black_wins))) ||
         (query.player_loses && ((red && black_wins) || (black && red_wins)));
}

/// Whether the tag passes the test, or one of its rival values from a merge does, such as Event_2.
bool passes_tag(const TagTest& test, const Game& game) {
  const auto passes = [&](std::string_view value) {
    return form_matches(search_form(value), test.text, test.whole);
  };
  const auto is_passing_rival = [&](const Tag& entry) {
    const std::string_view name = without_rival_number(entry.name);
    return name != entry.name && name != "Result" && same_but_for_case(name, test.name) &&
           passes(entry.value);
  };
  return passes(tag_to_search(game, test.name)) ||
         std::any_of(game.tags.begin(), game.tags.end(), is_passing_rival);
}

/// The whole number that a rating begins with, as in "2,650" or "2650.5".
std::optional<int> rating_in(std::string_view value) {
  const std::string text = replaced(folded(trim(value)), ",", "");
  return parse_number(text.substr(0, text.find_first_not_of("0123456789")));
}

bool passes_ratings(const Query& query, const Game& game) {
  return !query.min_elo || (rating_in(tag(game, "RedElo")) >= query.min_elo &&
                            rating_in(tag(game, "BlackElo")) >= query.min_elo);
}

bool passes_all_tags_but_date(const Query& query, const Game& game) {
  return passes_players_and_result(query, game) && passes_ratings(query, game) &&
         any_or_none_given(query.tags, [&](const TagTest& test) { return passes_tag(test, game); });
}

/// `kYes` if the query has no limits on the date, or if every day that the game's date can mean is
/// within the limits. `kUndated` if the date is needed and gives no year.
Match match_date(const Query& query, const Game& game) {
  if (!query.since && !query.until) return Match::kYes;
  const std::optional<DateRange> date = parse_date(tag(game, "Date")).range;
  if (!date) return Match::kUndated;
  return date->earliest >= query.since.value_or(0) &&
                 date->latest <= query.until.value_or(date->latest)
             ? Match::kYes
             : Match::kNo;
}

/// A move of a game, or its start.
struct Place {
  NodeId node = kRoot;
  std::size_t ply = 0;
};

/// Walks the game's lines as `walk_lines` does, and returns the place at which `visit` finishes.
template <class Visit>
std::optional<Place> find_place(const Game& game, Coverage coverage, Visit&& visit) {
  Place last;
  const bool is_found = walk_lines(game, coverage, [&](const LineStep& step) {
    last = {step.node, step.path.size()};
    return visit(step);
  });
  return is_found ? std::optional(last) : std::nullopt;
}

std::optional<Place> find_material(const Game& game, const std::vector<MaterialPattern>& materials,
                                   Coverage coverage) {
  return find_place(game, coverage, [&](const LineStep& step) {
    if (!step.path.empty() && !step.path.back().captured) return WalkAction::kGoOn;
    const auto is_here = [&](const MaterialPattern& material) {
      return material.matches(step.position);
    };
    return std::any_of(materials.begin(), materials.end(), is_here) ? WalkAction::kFinish
                                                                    : WalkAction::kGoOn;
  });
}

std::optional<Place> find_pieces(const Game& game, const std::vector<PiecePattern>& patterns,
                                 Coverage coverage) {
  const auto has_pattern = [&](const Board& board) {
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const PiecePattern& each) { return each.matches(board); });
  };
  if (coverage == Coverage::kWholeTree || !game.final_position) {
    return find_place(game, coverage, [&](const LineStep& step) {
      return has_pattern(step.position.board()) ? WalkAction::kFinish : WalkAction::kGoOn;
    });
  }
  // A fast path: the main line needs only a board, and nothing to go back with.
  Board board = start_position(game).board();
  Place place;
  while (!has_pattern(board)) {
    if (ends_line(game, place.node)) return std::nullopt;
    place = {game.nodes[place.node].next, place.ply + 1};
    move_piece(board, game.nodes[place.node].move);
  }
  return place;
}

/// Comments are searched in all lines, whatever the coverage, and also after a bad move.
std::optional<Place> find_comment(const Game& game, const std::vector<std::string>& texts,
                                  Coverage /*coverage*/) {
  const auto has_text = [&](const std::string& comment) {
    const std::string form = comment.empty() ? "" : search_form(comment);
    return std::any_of(texts.begin(), texts.end(),
                       [&](const std::string& text) { return form_matches(form, text); });
  };
  if (game.notes.size() == 1) return std::nullopt;
  for (std::vector<Place> waiting{Place()}; !waiting.empty();) {
    const Place place = waiting.back();
    waiting.pop_back();
    const Node& node = game.nodes[place.node];
    const Notes& notes = game.notes[node.notes];
    if (node.notes != 0 && (has_text(notes.comment) || has_text(notes.comment_before)))
      return place;
    if (node.alternative != kRoot) waiting.push_back({node.alternative, place.ply});
    if (node.next != kRoot) waiting.push_back({node.next, place.ply + 1});
  }
  return std::nullopt;
}

/// Whether `earlier` has at least as many pieces of every kind as `later`. Pieces are never added,
/// so otherwise no game can lead from `earlier` to `later`.
bool could_lead_to(const Position& earlier, const Position& later) {
  return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
    return std::all_of(kKinds.begin(), kKinds.end(), [&](Kind kind) {
      return later.count({side, kind}) <= earlier.count({side, kind});
    });
  });
}

std::optional<Place> find_position(const Game& game, const std::vector<Position>& targets,
                                   Coverage coverage) {
  if (!game.final_position) return std::nullopt;
  return find_place(game, coverage, [&](const LineStep& step) {
    const auto is_here = [&](const Position& target) {
      return target.key() == step.position.key();
    };
    if (std::any_of(targets.begin(), targets.end(), is_here)) return WalkAction::kFinish;
    if (!step.path.empty() && !step.path.back().captured) return WalkAction::kGoOn;
    // Counting pieces rules out most games without playing them, and more after each capture.
    const auto is_possible = [&](const Position& target) {
      return could_lead_to(step.position, target) &&
             (coverage == Coverage::kWholeTree || could_lead_to(target, *game.final_position));
    };
    return std::any_of(targets.begin(), targets.end(), is_possible) ? WalkAction::kGoOn
                                                                    : WalkAction::kLeaveLine;
  });
}

/// Whether the game's opening has one of the ECCO codes that the query asks for.
bool plays_opening(const Query& query, const Game& game) {
  const EccoTable& table = table_of(query);
  const auto is_wanted = [&](std::optional<Ecco> code) {
    return code && std::any_of(query.codes.begin(), query.codes.end(),
                               [&](const EccoRange& range) { return range.contains(*code); });
  };
  if (is_wanted(table.classify(game))) return true;
  if (query.coverage == Coverage::kMainLine || !starts_as_usual(game)) return false;
  std::vector<Move> line;
  return walk_lines(game, query.coverage, [&](const LineStep& step) {
    if (step.has_reply && step.path.size() < table.plies()) return WalkAction::kGoOn;
    line.clear();
    for (const Played& played : step.path) line.push_back(played.move);
    return step.variation != 0 && is_wanted(table.classify(line)) ? WalkAction::kFinish
                                                                  : WalkAction::kLeaveLine;
  });
}

}  // namespace

std::string_view tag_to_search(const Game& game, std::string_view name) {
  if (same_but_for_case(name, "Result")) return xiangqi::name(game.result);
  for (const Tag& entry : game.tags) {
    if (same_but_for_case(entry.name, name)) return entry.value;
  }
  return same_but_for_case(name, "White") ? tag(game, "Red") : "";
}

std::string_view name_of_player(const Game& game, Side side) {
  return tag(game, side == Side::kRed ? "Red" : "Black");
}

bool is_the_player(const Query& query, const Game& game, Side side) {
  return any_or_none_given(query.sides, [&](Side wanted) { return wanted == side; }) &&
         has_name_among(query.players, game, side) &&
         has_name_among(query.opponents, game, opponent(side));
}

bool tests_places(const Query& query) {
  return !query.positions.empty() || !query.openings.empty() || !query.materials.empty() ||
         !query.pieces.empty() || !query.comments.empty();
}

std::optional<NodeId> matching_place(const Query& query, const Game& game) {
  Place latest;
  const auto passes = [&](const auto& wanted, auto find) {
    if (wanted.empty()) return true;
    const std::optional<Place> found = find(game, wanted, query.coverage);
    if (found && found->ply >= latest.ply) latest = *found;
    return found.has_value();
  };
  const bool passes_all = passes(query.positions, find_position) &&
                          passes(query.openings, find_position) &&
                          passes(query.materials, find_material) &&
                          passes(query.pieces, find_pieces) && passes(query.comments, find_comment);
  return passes_all ? std::optional(latest.node) : std::nullopt;
}

Match match_tags(const Query& query, const Game& game) {
  return passes_all_tags_but_date(query, game) ? match_date(query, game) : Match::kNo;
}

Match match(const Query& query, const Game& game) {
  if (query.sound && !(is_sound(game) && game.bad_moves.empty())) return Match::kUnsound;
  // The cheap tests come first.
  const bool passes =
      game.plies >= query.min_plies.value_or(0) &&
      game.plies <= query.max_plies.value_or(game.plies) &&
      any_or_none_given(
          query.endings,
          [&](Reason reason) { return game.ending && game.ending->reason == reason; }) &&
      passes_all_tags_but_date(query, game) &&
      (query.codes.empty() || plays_opening(query, game)) && matching_place(query, game);
  return passes ? match_date(query, game) : Match::kNo;
}

}  // namespace xiangqi
