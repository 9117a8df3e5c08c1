#include "check/recheck.hpp"

#include <algorithm>
#include <utility>

#include "check/checker.hpp"
#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/games.hpp"
#include "messages/catalogue/moves.hpp"

namespace xiangqi {
namespace {

/// Replaces a new diagnostic about a bad move with the earlier diagnostic about the same move, if
/// there is one. The earlier diagnostic was made from the source text, so it has the line, the
/// column and the suggestions.
void restore_diagnostic(Diagnostic& found, const std::vector<Diagnostic>& earlier) {
  const auto same_move = std::find_if(earlier.begin(), earlier.end(), [&](const Diagnostic& other) {
    return other.severity == Severity::kError && other.ply == found.ply &&
           other.position == found.position && other.move == found.move;
  });
  if (same_move != earlier.end()) {
    const bool variation = found.variation;
    found = *same_move;
    found.variation = variation;
  } else if (found.code == Code::kBadSyntax) {
    found.data = msg::kNotAMove();
  }
}

/// The pattern that the checker is to resolve for a node. The text of a bad move is parsed again
/// only if `reads_text` is set. Otherwise the move stays bad.
MovePattern pattern_of(const Game& game, NodeId id, bool reads_text) {
  const Node& node = game.nodes[id];
  if (node.legal || is_stored_as_points(game, id)) return stored_pattern(node.move);
  return reads_text ? pattern_of_text(game.bad_moves.at(id)) : MovePattern();
}

}  // namespace

bool comes_from_replaying(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::kResultMismatch:
    case Code::kImpossiblePosition:
    case Code::kResultMissing:
    case Code::kRulingMismatch: return true;
    default:
      return diagnostic.ply != 0 || diagnostic.variation ||
             diagnostic.data.id() == msg::kResultNotUnderstood.id();
  }
}

void recheck(Game& game, const std::vector<NodeId>& parents, const RefereeSettings& settings,
             bool reads_text) {
  CheckOptions options;
  options.referee = settings;
  options.suggest = false;
  // The legal moves are only points by now. Without their text, the checker could take the text of
  // the bad moves for another notation than the game's, and misread them as legal moves.
  const std::optional<Notation> notation = game.plies > 0 ? game.notation : std::nullopt;
  options.notation = notation;
  options.policy.allow(Code::kUnreachablePosition);
  // `name` throws for an unknown rule set. Let that happen before the game is moved from.
  static_cast<void>(name(settings.rules));

  Record record;
  record.written.resize(game.nodes.size());
  for_each_in_preorder(game, [&](NodeId id) {
    if (id == kRoot) return;
    record.written[id] = {pattern_of(game, id, reads_text), {}, parents[id]};
    record.written[parents[id]].last_reply = id;
    record.traits |= record.written[id].pattern.traits;
    record.has_variations = record.has_variations || game.nodes[id].alternative != kRoot;
  });
  const std::vector<Diagnostic> earlier = std::exchange(game.diagnostics, {});
  static_cast<Game&>(record) = std::move(game);
  for (Node& node : record.nodes) node.legal = false;
  record.closing_result = record.second_result.value_or(Result::kUnknown);
  record.ending.reset();
  record.rulings.clear();
  Locator no_text;
  Checker(options).check(record, no_text);
  for (Diagnostic& fault : record.diagnostics) {
    if (fault.severity == Severity::kError && fault.ply != 0) restore_diagnostic(fault, earlier);
  }
  for (const Diagnostic& fault : earlier) {
    if (!comes_from_replaying(fault)) record.diagnostics.push_back(fault);
  }
  if (notation) record.notation = notation;
  complete_game(record, Language::kEnglish);
  game = std::move(static_cast<Game&>(record));
  stamp_as_replayed(game);
}

}  // namespace xiangqi
