#include "notation/resolve.hpp"

#include <algorithm>

#include "messages/catalogue/moves.hpp"
#include "notation/spellings.hpp"
#include "rules/board.hpp"

namespace xiangqi {
namespace {

using Points = SmallList<Point, kPoints.size()>;

bool has_any_trait(const MovePattern& pattern, Traits traits) {
  return (pattern.traits & traits) != 0;
}

/// Applies the notation choice to a pattern, so that it has one meaning and ranks that count from
/// 0.
MovePattern apply_choice(MovePattern pattern, NotationChoice choice) {
  if (choice.vietnamese && has_any_trait(pattern, trait::kWxfOrVietnamese))
    return as_vietnamese(pattern);
  if (choice.ranks_from_one && has_any_trait(pattern, trait::kCoordinates | trait::kSan)) {
    const auto lowered = [](std::uint8_t rank) {
      return rank == 0 ? to_uint8(kRanks) : to_uint8(rank - 1);
    };
    if (pattern.rank != kNotGiven) pattern.rank = lowered(pattern.rank);
    pattern.to_rank = lowered(pattern.to_rank);
  }
  return pattern;
}

/// The point to which a relative pattern sends the piece on `from`; nothing if that is off the
/// board.
std::optional<Point> relative_target(Side side, Point from, const MovePattern& pattern) {
  const RelativeTarget aim = relative_target_of(pattern.kind, file_number(side, from.file()),
                                                pattern.direction, pattern.number);
  const int rank = from.rank() + aim.ranks * forward(side);
  if (rank < 0 || rank >= kRanks) return std::nullopt;
  return Point(file_from_number(side, aim.file), rank);
}

/// The point to which the pattern sends the piece on `from`; nothing if that is off the board.
std::optional<Point> pattern_target(Side side, Point from, const MovePattern& pattern) {
  if (has_any_trait(pattern, trait::kRelative)) return relative_target(side, from, pattern);
  if (pattern.to_rank >= kRanks) return std::nullopt;
  return Point(pattern.to_file, pattern.to_rank);
}

/// The point of the piece that is number `ordinal` from the front among `ranks`, counting from 1.
/// The mask must hold at least that many pieces.
Point nth_from_front(Side side, int file, LineMask ranks, int ordinal) {
  const int from_lowest = side == Side::kRed ? count_of(ranks) - ordinal : ordinal - 1;
  for (int i = 0; i < from_lowest; ++i) ranks &= ranks - 1;
  return {file, lowest_bit_index(ranks)};
}

/// Turns the pattern's tandem mark into a number from the front, on a file with `count` (two or
/// more) pieces of the kind. `listed` is the number of pieces in tandem on the files before this
/// one. The result is outside 1 to `count` if the file has no such piece.
int ordinal_for(const MovePattern& pattern, int count, int listed) {
  switch (pattern.tandem) {
    case Tandem::kFront: return 1;
    case Tandem::kRear: return count;
    case Tandem::kMiddle: return count % 2 == 1 ? count / 2 + 1 : 0;
    case Tandem::kInnerFront: return count >= 4 ? 2 : 1;
    case Tandem::kInnerRear: return count >= 4 ? count - 1 : count;
    case Tandem::kInList: return pattern.ordinal - listed;
    default: return pattern.ordinal;
  }
}

/// The points of the mover's pieces that fit the kind, file and tandem mark of a Chinese, WXF or
/// Vietnamese move.
Points pieces_named_by_relative(const Position& position, const MovePattern& pattern) {
  const Side side = position.side_to_move();
  Points points;
  int listed = 0;
  const int first = pattern.file == kNotGiven ? 1 : pattern.file;
  const int last = pattern.file == kNotGiven ? kFiles : pattern.file;
  for (int number = first; number <= last; ++number) {
    const int file = file_from_number(side, number);
    const LineMask ranks = on_file(position.board(), Piece(side, pattern.kind), file);
    const int count = count_of(ranks);
    if (pattern.tandem == Tandem::kAny || pattern.tandem == Tandem::kSole) {
      for (int i = 1; i <= count; ++i) points.push_back(nth_from_front(side, file, ranks, i));
    } else if (count >= 2) {
      const int ordinal = ordinal_for(pattern, count, listed);
      if (ordinal >= 1 && ordinal <= count)
        points.push_back(nth_from_front(side, file, ranks, ordinal));
      listed += count;
    }
  }
  return points;
}

/// The pieces that a pattern names. The notation choice must have been applied to the pattern.
Points pieces_named_by(const Position& position, const MovePattern& pattern) {
  if (has_any_trait(pattern, trait::kRelative)) return pieces_named_by_relative(position, pattern);
  Points points;
  if (!has_any_trait(pattern, trait::kSan)) {
    if (pattern.rank < kRanks) points.push_back({pattern.file, pattern.rank});
    return points;
  }
  for_each_point(position.board(), Piece(position.side_to_move(), pattern.kind), [&](Point point) {
    if ((pattern.file == kNotGiven || pattern.file == point.file()) &&
        (pattern.rank == kNotGiven || pattern.rank == point.rank())) {
      points.push_back(point);
    }
  });
  return points;
}

/// The fast path for moves such as 前车进一 ("front chariot"), which are one move in thirty. Sets
/// `move` and returns true if the side has exactly two such pieces, on one file, and the move is
/// pseudo-legal.
bool move_from_tandem_mark(const Position& position, MovePattern pattern, Move& move) {
  if ((pattern.tandem != Tandem::kFront && pattern.tandem != Tandem::kRear) ||
      pattern.file != kNotGiven)
    return false;
  const Side side = position.side_to_move();
  const Piece piece(side, pattern.kind);
  if (position.count(piece) != 2) return false;
  const int file = position.board().last_put[piece.index()].file();
  const LineMask ranks = on_file(position.board(), piece, file);
  if (count_of(ranks) != 2) return false;
  pattern.file = to_uint8(file_number(side, file));
  Route route = route_of(side, pattern);
  const bool is_higher = (pattern.tandem == Tandem::kFront) == (side == Side::kRed);
  route.origins &= static_cast<std::uint16_t>(is_higher ? highest_bit(ranks) : lowest_bit(ranks));
  return resolve_by_route(position.board(), side, pattern.kind, route, move.from, move.to);
}

/// The piece that a notation's convention prefers when several of `points` fit the pattern.
/// XBoard's SAN prefers the soldier on the target's file, and WXF the middle soldier of three or
/// five.
std::optional<Point> preferred_piece(const Points& points, const MovePattern& pattern, Move move) {
  if (has_any_trait(pattern, trait::kNoLetter) && pattern.file == kNotGiven &&
      move.from.file() == move.to.file())
    return move.from;
  const bool plain_wxf_soldier = has_any_trait(pattern, trait::kWxf | trait::kWxfOrVietnamese) &&
                                 pattern.kind == Kind::kSoldier && pattern.tandem == Tandem::kAny;
  if (plain_wxf_soldier && points.size() % 2 == 1) return points[points.size() / 2];
  return std::nullopt;
}

/// The one move that the pattern can mean, if there is exactly one. The move is pseudo-legal, and
/// the caller must still test that it leaves the general safe.
std::optional<Move> only_possible_move(const Position& position, const MovePattern& pattern,
                                       NotationChoice choice) {
  const MovePattern plain = apply_choice(pattern, choice);
  Candidates moves;
  for (const Point from : pieces_named_by(position, plain)) {
    const std::optional<Point> to = pattern_target(position.side_to_move(), from, plain);
    if (to && holds_own_piece(position, from) && can_reach(position.board(), {from, *to}))
      moves.push_back({from, *to});
  }
  if (moves.size() > 1) moves = legal_readings(position, pattern, choice);
  return moves.size() == 1 ? std::optional(moves[0]) : std::nullopt;
}

/// Explains a pattern that names no piece on the board.
Message explain_no_such_piece(const Position& position, const MovePattern& pattern) {
  const Side side = position.side_to_move();
  const Kind kind = pattern.kind;
  if (has_any_trait(pattern, trait::kCoordinates)) return msg::kStartsOffBoard();
  const List<Point> points = position.pieces({side, kind});
  if (points.empty()) return msg::kNoneOfKindLeft(side, kind);
  if (!has_any_trait(pattern, trait::kRelative)) return msg::kNoPieceThere(side, kind, points);
  List<Message> places;
  for (const Point point : points)
    places.push_back(msg::kPointWithFile(point, file_number(side, point.file())));
  if (pattern.tandem == Tandem::kAny) return msg::kNoPieceOnFile(side, kind, pattern.file, places);
  return pattern.file == kNotGiven ? msg::kNoTandemPiece(side, kind, places)
                                   : msg::kNoTandemPieceOnFile(side, kind, pattern.file, places);
}

/// Why the pattern's move is illegal. If the pattern names several pieces, the refusal is that of
/// the piece which came nearest to a legal move, going by the order of `Rule`.
Refusal best_refusal(const Position& position, const MovePattern& pattern) {
  if (!position.has_legal_move()) return {Rule::kGameOver, {}, {}, {}};
  const Side side = position.side_to_move();
  Refusal best;
  for (const Point from : pieces_named_by(position, pattern)) {
    const std::optional<Point> to = pattern_target(side, from, pattern);
    const bool own = holds_own_piece(position, from);
    Refusal refusal{own ? Rule::kOffBoard : Rule::kNoSuchPiece, from, {}, {}};
    if (to) refusal = position.refusal({from, *to}).value_or(refusal);
    // A horse's move of the wrong shape, such as "horse sideways", has no target to mention.
    if (refusal.rule == Rule::kWrongShape && has_any_trait(pattern, trait::kRelative) &&
        pattern.kind == Kind::kHorse)
      refusal.to.reset();
    if (!best.from || refusal.rule > best.rule) best = refusal;
  }
  return best;
}

}  // namespace

Points named_pieces(const Position& position, MovePattern pattern, NotationChoice choice) {
  return has_any_trait(pattern, choice.refused)
             ? Points()
             : pieces_named_by(position, apply_choice(pattern, choice));
}

Candidates legal_readings(const Position& position, MovePattern pattern, NotationChoice choice) {
  Candidates moves;
  if (has_any_trait(pattern, choice.refused)) return moves;
  pattern = apply_choice(pattern, choice);
  const Points points = pieces_named_by(position, pattern);
  for (const Point from : points) {
    const std::optional<Point> to = pattern_target(position.side_to_move(), from, pattern);
    if (!to || !position.is_legal({from, *to})) continue;
    const bool preferred = preferred_piece(points, pattern, {from, *to}) == from;
    if (preferred) moves = {};
    moves.push_back({from, *to});
    if (preferred) break;
  }
  return moves;
}

std::optional<Played> try_play(Position& position, const MovePattern& pattern,
                               NotationChoice choice) {
  if (has_any_trait(pattern, choice.refused)) return std::nullopt;
  const Side side = position.side_to_move();
  Move move;
  // The text nearly always names just one piece, and then only that one's move is tested.
  bool plain = false;
  if (has_any_trait(pattern, trait::kCoordinates | trait::kStored)) {
    plain = resolve_by_points(position, side, pattern, choice, move);
  } else if (has_any_trait(pattern, trait::kRelative) && !choice.vietnamese) {
    plain = pattern.tandem == Tandem::kAny
                ? resolve_by_route(position.board(), side, pattern.kind, route_of(side, pattern),
                                   move.from, move.to)
                : move_from_tandem_mark(position, pattern, move);
  }
  if (!plain) {
    const std::optional<Move> sole = only_possible_move(position, pattern, choice);
    if (!sole) return std::nullopt;
    move = *sole;
  }
  Played played;
  return detail::PositionAccess::play_if_safe(position, side, move, position[move.from], played)
             ? std::optional(played)
             : std::nullopt;
}

BadMove fault_of(const Position& position, MovePattern pattern, NotationChoice choice) {
  using Cause = MoveFault::Cause;
  if (has_any_trait(pattern, trait::kUnreadable)) return {Cause::kUnreadable, msg::kNotAMove()};
  if (has_any_trait(pattern, choice.refused)) return {Cause::kUnreadable, msg::kOtherNotation()};
  const Candidates moves = legal_readings(position, pattern, choice);
  if (!moves.empty()) {
    List<Message> candidates;
    for (const Move move : moves)
      candidates.push_back(msg::kCandidate(placed_piece(position.board(), move.from, true), move));
    return {Cause::kAmbiguous, msg::kAmbiguousMove(candidates), {}, {moves.begin(), moves.end()}};
  }
  pattern = apply_choice(pattern, choice);
  const Refusal refusal = best_refusal(position, pattern);
  const bool unnamed = refusal.rule == Rule::kNoSuchPiece && !refusal.from;
  return {Cause::kIllegal,
          unnamed ? explain_no_such_piece(position, pattern) : explain_refusal(position, refusal),
          refusal};
}

}  // namespace xiangqi
