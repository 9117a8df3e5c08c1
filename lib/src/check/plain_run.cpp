#include "check/plain_run.hpp"

#include "notation/resolve.hpp"

namespace xiangqi {
namespace {

/// `take(side, pattern, move)` finds the move and tests the piece's own rule.
template <class Take>
XIANGQI_ALWAYS_INLINE inline PlainRun run(Record& record, NodeId first, Position& position,
                                          History& history, Take take) {
  const Written* const written = record.written.data();
  Node* const nodes = record.nodes.data();
  PlainRun state{first};
  const auto step = [&](Side side) XIANGQI_ALWAYS_INLINE_LAMBDA {
    Move move;
    Played played;
    if (!take(side, written[state.next].pattern, move) ||
        !detail::Mover::play_if_safe(position, side, move, position[move.from], played))
        [[unlikely]]
      return false;
    Node& node = nodes[state.next];
    node.move = move;
    node.legal = true;
    state.next = node.next;
    if (history.note(position, played)) [[unlikely]] {
      state.wants_verdict = true;
      return false;
    }
    return state.next != kRoot;
  };
  // Two plies a turn, so that each side gets code of its own in which its pieces are constants.
  if (position.side_to_move() == Side::kBlack && !step(Side::kBlack)) return state;
  while (step(Side::kRed) && step(Side::kBlack)) {
  }
  return state;
}

XIANGQI_NEVER_INLINE PlainRun run_by_routes(Record& record, NodeId first, Traits spellings,
                                            Position& position, History& history) {
  return run(record, first, position, history,
             [&](Side side, const MovePattern& pattern, Move& move) XIANGQI_ALWAYS_INLINE_LAMBDA {
               return (pattern.traits & spellings) != 0 && pattern.tandem == Tandem::kAny &&
                      take_route(position.board(), side, pattern.kind, route_of(side, pattern),
                                 move);
             });
}

XIANGQI_NEVER_INLINE PlainRun run_by_points(Record& record, NodeId first, Reading reading,
                                            Position& position, History& history) {
  const auto spellings =
      static_cast<Traits>((trait::kCoordinates | trait::kStored) & ~reading.refused);
  return run(record, first, position, history,
             [&](Side side, const MovePattern& pattern, Move& move) XIANGQI_ALWAYS_INLINE_LAMBDA {
               return (pattern.traits & spellings) != 0 &&
                      take_points(position, side, pattern, reading, move);
             });
}

}  // namespace

PlainRun play_plain_run(Record& record, NodeId first, Reading reading, Position& position,
                        History& history) {
  assert(first != kRoot);
  if ((record.written[first].pattern.traits & trait::kRelative) == 0)
    return run_by_points(record, first, reading, position, history);
  // A route is for the WXF meaning of a letter.
  const auto spellings =
      static_cast<Traits>(reading.vietnamese ? 0 : trait::kRelative & ~reading.refused);
  return run_by_routes(record, first, spellings, position, history);
}

}  // namespace xiangqi
