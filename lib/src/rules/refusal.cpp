// Finding the rule that an illegal move breaks.
#include <cassert>
#include <optional>
#include <string>
#include <vector>

#include "messages/catalogue/moves.hpp"
#include "rules/board.hpp"
#include "rules/position_access.hpp"

namespace xiangqi {
namespace {

/// The pieces strictly between the ends of a straight move, nearest the mover first.
std::vector<Point> pieces_on_path(const Position& position, Move move) {
  const auto step = [](int from, int to) {
    return static_cast<int>(to > from) - static_cast<int>(to < from);
  };
  const int files = step(move.from.file(), move.to.file());
  const int ranks = step(move.from.rank(), move.to.rank());
  std::vector<Point> found;
  for (Point point(move.from.file() + files, move.from.rank() + ranks);
       on_board(point) && point != move.to;
       point = Point(point.file() + files, point.rank() + ranks)) {
    if (position[point]) found.push_back(point);
  }
  return found;
}

/// Finds the rule that is broken by a move that is not even pseudo-legal (see `can_reach`).
Refusal movement_refusal(const Position& position, Move move) {
  const auto refuse = [&](Rule rule, std::optional<Point> obstacle = std::nullopt) {
    return Refusal{rule, move.from, move.to, obstacle};
  };
  const Piece piece = position[move.from];
  const Piece target = position[move.to];
  const Kind kind = piece.kind();
  const int ranks = move.to.rank() - move.from.rank();
  if (!is_move_shape(piece, move.to.file() - move.from.file(), ranks))
    return refuse(Rule::kWrongShape);
  if (!may_arrive(piece, move.to, ranks == 0)) {
    return refuse(kind == Kind::kGeneral || kind == Kind::kAdvisor ? Rule::kPalace : Rule::kRiver);
  }
  if (target && target.side() == piece.side()) return refuse(Rule::kOwnPiece, move.to);
  if (kind == Kind::kHorse) return refuse(Rule::kHorseLeg, leg_or_eye(move));
  if (kind == Kind::kElephant) return refuse(Rule::kElephantEye, leg_or_eye(move));
  const std::vector<Point> path = pieces_on_path(position, move);
  assert(!path.empty() || kind == Kind::kCannon);
  if (kind != Kind::kCannon || !target) return refuse(Rule::kPathBlocked, path.front());
  return path.empty() ? refuse(Rule::kCannonScreen) : refuse(Rule::kCannonScreen, path[1]);
}

/// The sentence that states how this kind of piece moves.
Message how_it_moves(Kind kind) {
  switch (kind) {
    case Kind::kGeneral: return msg::kHowAGeneralMoves();
    case Kind::kAdvisor: return msg::kHowAnAdvisorMoves();
    case Kind::kElephant: return msg::kHowAnElephantMoves();
    case Kind::kHorse: return msg::kHowAHorseMoves();
    case Kind::kChariot: return msg::kHowAChariotMoves();
    case Kind::kCannon: return msg::kHowACannonMoves();
    case Kind::kSoldier: break;
  }
  return msg::kHowASoldierMoves();
}

/// Describes a piece for a refusal. The mover's own pieces are named without a colour ("the horse
/// on h0"), and the opponent's with one ("Black's horse on h9").
PlacedPiece describe_for_mover(const Position& position, std::optional<Point> point) {
  if (!point) return {};
  const Piece piece = position.at(*point);
  return placed_piece(position.board(), *point, piece.side() == position.side_to_move());
}

/// Explains that the mover has no piece on `from`: the point is unknown, is empty, or holds an
/// enemy piece.
Message explain_missing_piece(const Position& position, std::optional<Point> from) {
  if (!from) return msg::kNoSuchPiece(position.side_to_move());
  if (!position[*from]) return msg::kEmptyPoint(*from);
  return msg::kOpponentsPiece(position.side_to_move(), *from, position[*from]);
}

/// Explains a cannon's capture that jumps no piece, or more than one.
Message explain_screens(const Position& position, Move move) {
  const PlacedPiece cannon = describe_for_mover(position, move.from);
  const PlacedPiece target = describe_for_mover(position, move.to);
  List<PlacedPiece> screens;
  for (const Point point : pieces_on_path(position, move))
    screens.push_back(describe_for_mover(position, point));
  return screens.empty() ? msg::kNoScreen(cannon, target)
                         : msg::kSeveralScreens(cannon, target, screens.size(), screens);
}

}  // namespace

std::optional<Refusal> Position::refusal(Move move) const {
  if (is_legal(move)) return std::nullopt;
  if (!has_legal_move()) return Refusal{Rule::kGameOver, {}, {}, {}};
  if (!on_board(move.from)) return Refusal{Rule::kNoSuchPiece, {}, {}, {}};
  const bool own = holds_own_piece(*this, move.from);
  if (!on_board(move.to))
    return Refusal{own ? Rule::kOffBoard : Rule::kNoSuchPiece, move.from, {}, {}};
  if (!own) return Refusal{Rule::kNoSuchPiece, move.from, move.to, {}};
  if (!can_reach(board_, move)) return movement_refusal(*this, move);
  Board after = board_;
  move_piece(after, move);
  const Side enemy = opponent(side_to_move_);
  const std::vector<Point> checkers =
      xiangqi::attackers(after, enemy, general_of(after, side_to_move_));
  if (!checkers.empty())
    return Refusal{Rule::kGeneralInCheck, move.from, move.to, checkers.front()};
  return Refusal{Rule::kGeneralsFace, move.from, move.to, general_of(after, enemy)};
}

Message explain_refusal(const Position& position, const Refusal& refusal) {
  const Side side = position.side_to_move();
  const PlacedPiece mover = describe_for_mover(position, refusal.from);
  const PlacedPiece obstacle = describe_for_mover(position, refusal.obstacle);
  const Point to = refusal.to.value_or(Point());
  const Kind target = position.at(to).kind();
  const Kind kind = mover.piece.kind();
  switch (refusal.rule) {
    case Rule::kGameOver:
      return position.in_check() ? msg::kMoveAfterCheckmate(side) : msg::kMoveAfterStalemate(side);
    case Rule::kNoSuchPiece: return explain_missing_piece(position, refusal.from);
    case Rule::kOffBoard: return msg::kOffBoard(mover);
    case Rule::kWrongShape:
      return refusal.to ? msg::kWrongShape(mover, to, how_it_moves(kind))
                        : msg::kWrongDirection(mover, how_it_moves(kind));
    case Rule::kPalace: return msg::kLeavesPalace(mover, to);
    case Rule::kRiver:
      return kind == Kind::kSoldier ? msg::kSidewaysBeforeRiver(mover)
                                    : msg::kCrossesRiver(mover, to);
    case Rule::kOwnPiece: return msg::kOwnPiece(mover, to, side, target);
    case Rule::kHorseLeg: return msg::kHorseLeg(mover, obstacle);
    case Rule::kElephantEye: return msg::kElephantEye(mover, obstacle);
    case Rule::kCannonScreen: return explain_screens(position, {mover.point, to});
    case Rule::kPathBlocked: return msg::kPathBlocked(mover, obstacle);
    case Rule::kGeneralInCheck:
      return position.in_check() ? msg::kStaysInCheck(mover, to, side, obstacle)
                                 : msg::kMovesIntoCheck(mover, to, side, obstacle);
    case Rule::kGeneralsFace: break;
  }
  return msg::kGeneralsFace(mover, to);
}

std::string describe(const Position& position, const Refusal& refusal) {
  return explain_refusal(position, refusal).text();
}

}  // namespace xiangqi
