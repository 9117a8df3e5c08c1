// Finding and wording the rule that an illegal move breaks.
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "messages/words.hpp"
#include "rules/mover.hpp"
#include "xiangqi/position.hpp"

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
  for (Point point(move.from.file() + files, move.from.rank() + ranks); point != move.to;
       point = Point(point.file() + files, point.rank() + ranks)) {
    if (position[point]) found.push_back(point);
  }
  return found;
}

/// For a move that fails `can_reach`.
Refusal movement_refusal(const Position& position, Move move) {
  const auto refuse = [&](Rule rule, std::optional<Point> obstacle = std::nullopt) {
    return Refusal{rule, move.from, move.to, obstacle};
  };
  const Piece piece = position[move.from];
  const Piece target = position[move.to];
  const Kind kind = piece.kind();
  const int ranks = move.to.rank() - move.from.rank();
  if (!has_shape(piece, move.to.file() - move.from.file(), ranks)) return refuse(Rule::kWrongShape);
  if (!may_arrive(piece, move.to, ranks == 0)) {
    return refuse(kind == Kind::kGeneral || kind == Kind::kAdvisor ? Rule::kPalace : Rule::kRiver);
  }
  if (target && target.side() == piece.side()) return refuse(Rule::kOwnPiece, move.to);
  if (kind == Kind::kHorse) return refuse(Rule::kHorseLeg, halfway(move));
  if (kind == Kind::kElephant) return refuse(Rule::kElephantEye, halfway(move));
  const std::vector<Point> path = pieces_on_path(position, move);
  if (kind != Kind::kCannon || !target) return refuse(Rule::kPathBlocked, path.front());
  return path.empty() ? refuse(Rule::kCannonScreen) : refuse(Rule::kCannonScreen, path[1]);
}

std::string_view how_it_moves(Kind kind) {
  switch (kind) {
    case Kind::kGeneral: return "a general moves one point along a file or rank";
    case Kind::kAdvisor: return "an advisor moves one point diagonally";
    case Kind::kElephant: return "an elephant moves exactly two points diagonally";
    case Kind::kHorse: return "a horse moves one point straight, then one diagonally outwards";
    case Kind::kChariot: return "a chariot moves along a file or rank, to another point";
    case Kind::kCannon: return "a cannon moves along a file or rank, to another point";
    case Kind::kSoldier: break;
  }
  return "a soldier moves one point forward, or sideways once across the river";
}

/// The mover's pieces go without a colour: "the horse on h0", but "Black's horse on h9".
std::string piece_words(const Position& position, std::optional<Point> point) {
  if (!point || !position[*point]) return "the piece";
  const Piece piece = position[*point];
  if (piece.side() != position.side_to_move()) return name(piece, *point);
  return fmt::format("the {} on {}", name(piece.kind()), name(*point));
}

std::string missing_piece_words(const Position& position, std::optional<Point> from) {
  const std::string_view side = name(position.side_to_move());
  if (!from) return fmt::format("{} has no such piece", side);
  if (!position[*from]) return fmt::format("there is no piece on {}", name(*from));
  return fmt::format("it is {}'s move, but {} holds {}", side, name(*from), name(position[*from]));
}

std::string screen_words(const Position& position, Move move) {
  std::vector<std::string> screens;
  for (const Point point : pieces_on_path(position, move))
    screens.push_back(piece_words(position, point));
  return fmt::format(
      "{} needs exactly one screen to capture {}, and has {}", piece_words(position, move.from),
      piece_words(position, move.to),
      screens.empty() ? "none" : fmt::format("{}: {}", screens.size(), list_of(screens, "and")));
}

}  // namespace

std::optional<Refusal> Position::refusal(Move move) const {
  if (is_legal(move)) return std::nullopt;
  if (!has_legal_move()) return Refusal{Rule::kGameOver, {}, {}, {}};
  if (!on_board(move.from)) return Refusal{Rule::kNoSuchPiece, {}, {}, {}};
  const std::optional<Point> to = on_board(move.to) ? std::optional(move.to) : std::nullopt;
  if (!is_own(*this, move.from)) return Refusal{Rule::kNoSuchPiece, move.from, to, {}};
  if (!to) return Refusal{Rule::kOffBoard, move.from, {}, {}};
  if (!can_reach(board_, move)) return movement_refusal(*this, move);
  Board after = board_;
  shift(after, move);
  const Side enemy = opponent(side_to_move_);
  const std::vector<Point> checkers =
      xiangqi::attackers(after, enemy, general_of(after, side_to_move_));
  if (!checkers.empty())
    return Refusal{Rule::kGeneralInCheck, move.from, move.to, checkers.front()};
  return Refusal{Rule::kGeneralsFace, move.from, move.to, general_of(after, enemy)};
}

std::string describe(const Position& position, const Refusal& refusal) {
  const std::string_view side = name(position.side_to_move());
  const std::string mover = piece_words(position, refusal.from);
  const std::string obstacle = piece_words(position, refusal.obstacle);
  const Move move{refusal.from.value_or(Point()), refusal.to.value_or(Point())};
  const Kind kind = position[move.from].kind();
  const std::string to = name(move.to);
  switch (refusal.rule) {
    case Rule::kGameOver:
      return fmt::format("the game is over: {} is {} and has no legal move", side,
                         position.in_check() ? "checkmated" : "stalemated");
    case Rule::kNoSuchPiece: return missing_piece_words(position, refusal.from);
    case Rule::kOffBoard: return fmt::format("{} would leave the board", mover);
    case Rule::kWrongShape:
      return fmt::format("{} cannot {}: {}", mover, refusal.to ? "go to " + to : "move that way",
                         how_it_moves(kind));
    case Rule::kPalace: return fmt::format("{} may not leave the palace for {}", mover, to);
    case Rule::kRiver:
      return kind == Kind::kSoldier
                 ? fmt::format("{} may not step sideways before it has crossed the river", mover)
                 : fmt::format("{} may not cross the river to {}", mover, to);
    case Rule::kOwnPiece:
      return fmt::format("{} cannot go to {}, where {}'s own {} stands", mover, to, side,
                         name(position[move.to].kind()));
    case Rule::kHorseLeg: return fmt::format("{} has its leg blocked by {}", mover, obstacle);
    case Rule::kElephantEye: return fmt::format("{} has its eye blocked by {}", mover, obstacle);
    case Rule::kCannonScreen: return screen_words(position, move);
    case Rule::kPathBlocked: return fmt::format("{} is blocked by {}", mover, obstacle);
    case Rule::kGeneralInCheck:
      return fmt::format("moving {} to {} {} {}'s general in check from {}", mover, to,
                         position.in_check() ? "leaves" : "puts", side, obstacle);
    case Rule::kGeneralsFace: break;
  }
  return fmt::format("moving {} to {} leaves the generals facing each other on an open file", mover,
                     to);
}

}  // namespace xiangqi
