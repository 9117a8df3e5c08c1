#include "check/plain_run.hpp"

#include "notation/resolve.hpp"

namespace xiangqi {
namespace {

/// A move and its piece. The points are separate members, because the compiler would pack and
/// unpack a `Move` at every use.
struct PieceMove {
  Piece piece;
  Point from;
  Point to;
};

/// The loop itself. `find_move(side, pattern, found)` finds the move that a pattern means, and
/// tests that the piece can move that way. Two things save registers and stores. The position's key
/// and counters are written only once, at the end. And the loop runs only while the nodes have
/// consecutive ids, so that the ply determines the node.
template <class FindMove>
XIANGQI_ALWAYS_INLINE inline PlainRun play_plain_moves(Record& record, NodeId first,
                                                       Position& position, History& history,
                                                       FindMove find_move) {
  using detail::PositionAccess;
  std::size_t ply = ix(history.ply());
  // This difference may wrap around below zero after a move has been inserted, which is harmless.
  const std::size_t node_minus_ply = first - ply;
  const Written* written = &record.written[first];
  Node* next = &record.nodes[first];
  Board& board = PositionAccess::board(position);
  std::uint64_t key = position.key();
  bool wants_verdict = false;
  history.make_room();
  const auto play = [&](Side side) XIANGQI_ALWAYS_INLINE_LAMBDA {
    PieceMove found;
    if (!find_move(side, written++->pattern, found)) [[unlikely]]
      return false;
    const auto [piece, from, to] = found;
    const Piece captured = move_piece(board, {from, to}, piece, side);
    if (general_is_attacked(board, side)) [[unlikely]] {
      PositionAccess::take_back(board, from, to, captured);
      return false;
    }
    ++ply;
    Node& node = *next++;
    node.move.from = from;
    node.move.to = to;
    node.legal = true;
    key ^= key_change(piece, {from, to});
    if (captured) {
      key ^= kPieceKeys[captured.index()][to.index()];
      PositionAccess::count_capture(position, captured);
      history.note_capture(static_cast<int>(ply), captured.kind());
    }
    if (history.note_move(ply, from, to, key)) [[unlikely]] {
      wants_verdict = true;
      return false;
    }
    return node.next == ply + node_minus_ply;
  };
  // Each iteration plays two plies, so that the compiler makes a copy of the code for each side, in
  // which the side is a constant.
  if (position.side_to_move() == Side::kRed || play(Side::kBlack)) {
    while (play(Side::kRed) && play(Side::kBlack)) {
    }
  }
  const int last = static_cast<int>(ply);
  const int plies = last - history.ply();
  if (plies == 0) return {first};
  const bool has_captured = history.last_capture() > history.ply();
  PositionAccess::finish_run(
      position, plies,
      has_captured ? last - history.last_capture() : position.quiet_plies() + plies, key);
  history.set_ply(last);
  return {next[-1].next, wants_verdict};
}

/// The loop for relative notations, such as 炮二平五 or C2=5. It stops at a move that has none of
/// the traits in `spellings`.
XIANGQI_NEVER_INLINE PlainRun run_by_routes(Record& record, NodeId first, Traits spellings,
                                            Position& position, History& history) {
  return play_plain_moves(
      record, first, position, history,
      [&](Side side, const MovePattern& pattern, PieceMove& found) XIANGQI_ALWAYS_INLINE_LAMBDA {
        if ((pattern.traits & spellings) == 0 || pattern.tandem != Tandem::kAny) [[unlikely]]
          return false;
        found.piece = Piece(side, pattern.kind);
        return resolve_by_route(position.board(), side, pattern.kind, route_of(side, pattern),
                                found.from, found.to);
      });
}

/// The loop for moves that give both of their points, such as h2e2.
XIANGQI_NEVER_INLINE PlainRun run_by_points(Record& record, NodeId first, NotationChoice reading,
                                            Position& position, History& history) {
  const auto spellings =
      static_cast<Traits>((trait::kCoordinates | trait::kStored) & ~reading.refused);
  return play_plain_moves(
      record, first, position, history,
      [&](Side side, const MovePattern& pattern, PieceMove& found) XIANGQI_ALWAYS_INLINE_LAMBDA {
        Move move;
        if ((pattern.traits & spellings) == 0 ||
            !resolve_by_points(position, side, pattern, reading, move)) [[unlikely]]
          return false;
        found = {position[move.from], move.from, move.to};
        return true;
      });
}

}  // namespace

PlainRun play_plain_run(Record& record, NodeId first, NotationChoice reading, Position& position,
                        History& history) {
  assert(first != kRoot);
  if ((record.written[first].pattern.traits & trait::kRelative) == 0)
    return run_by_points(record, first, reading, position, history);
  // The precomputed routes assume the WXF meaning of each letter, so a Vietnamese game cannot use
  // them.
  const auto spellings =
      static_cast<Traits>(reading.vietnamese ? 0 : trait::kRelative & ~reading.refused);
  return run_by_routes(record, first, spellings, position, history);
}

}  // namespace xiangqi
