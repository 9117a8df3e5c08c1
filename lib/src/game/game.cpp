#include "xiangqi/game.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "game/record.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// The part of a game that this diagnostic makes unusable. A warning affects no part.
FaultScope scope_of(const Diagnostic& diagnostic) {
  if (diagnostic.severity != Severity::kError) return FaultScope::kNone;
  switch (diagnostic.code) {
    case Code::kResultMismatch:
    case Code::kResultMissing:
    case Code::kRulingMismatch:
    case Code::kPlayedOn: return FaultScope::kVerdictOnly;
    default: return diagnostic.variation ? FaultScope::kVariations : FaultScope::kMainLine;
  }
}

}  // namespace

std::string_view name(Severity severity) {
  return severity == Severity::kError ? "error" : "warning";
}

std::string_view name(Code code) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"illegal-move", "ambiguous-move", "bad-syntax", "bad-encoding", "bad-fen", "damaged-file",
       "no-game", "limit-exceeded", "impossible-position", "unreachable-position",
       "result-mismatch", "result-missing", "ruling-mismatch", "ignored-moves", "uncertain-reading",
       "unsupported-format", "played-on", "ignored-text"});
  static_assert(kNames.size() == kCodeCount);
  return kNames.at(ix(code));
}

bool is_sound(const Game& game) {
  return std::none_of(
      game.diagnostics.begin(), game.diagnostics.end(),
      [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::kError; });
}

FaultScope fault_scope(const Game& game) {
  if (game.abandoned) return FaultScope::kStart;
  FaultScope worst = FaultScope::kNone;
  for (const Diagnostic& fault : game.diagnostics) worst = std::max(worst, scope_of(fault));
  if (game.bad_moves.empty()) return worst;
  // A bad move that a caller put in by hand has no diagnostic.
  const bool in_main_line = game.nodes.at(last_legal_node(game)).next != kRoot;
  return std::max(worst, in_main_line ? FaultScope::kMainLine : FaultScope::kVariations);
}

std::string title_of(const Game& game) {
  if (!is_unknown(tag(game, "Red")) && !is_unknown(tag(game, "Black")))
    return std::string(tag(game, "Red")).append(" – ").append(tag(game, "Black"));
  return std::string(tag(game, is_unknown(tag(game, "Title")) ? "Event" : "Title"));
}

std::string_view tag(const Game& game, std::string_view name) {
  for (const Tag& entry : game.tags) {
    if (entry.name == name) return entry.value;
  }
  return {};
}

std::vector<Move> main_line(const Game& game) {
  std::vector<Move> moves;
  for (NodeId id = game.nodes.at(kRoot).next; id != kRoot && game.nodes.at(id).legal;
       id = game.nodes[id].next) {
    // A line with more moves than the tree has nodes must be a cycle, for which `check_tree`
    // throws.
    if (moves.size() == game.nodes.size()) check_tree(game);
    moves.push_back(game.nodes[id].move);
  }
  return moves;
}

std::vector<NodeId> replies(const Game& game, NodeId node) {
  std::vector<NodeId> ids;
  for (NodeId id = game.nodes.at(node).next; id != kRoot; id = game.nodes.at(id).alternative) {
    if (ids.size() == game.nodes.size()) check_tree(game);
    ids.push_back(id);
  }
  return ids;
}

std::vector<NodeId> path_to(const Game& game, NodeId node) {
  return path_to(parents_of(game), node);
}

Position position_at(const Game& game, NodeId node) {
  const std::vector<NodeId> path = path_to(game, node);
  const std::variant<Position, SetupFault> start =
      Position::from(game.start, Position::Unreachable::kAllow);
  if (game.abandoned || !std::holds_alternative<Position>(start))
    throw std::invalid_argument("the game has no position to start from");
  return play_path(game, std::get<Position>(start), path);
}

}  // namespace xiangqi
