#include "rules/setup.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "messages/catalogue/positions.hpp"
#include "rules/board.hpp"
#include "rules/position_access.hpp"

namespace xiangqi {
namespace {

/// What is wrong with a setup, or nothing if the test found no fault.
using Fault = std::optional<Message>;

/// The fault if the side does not have exactly one general, standing in his palace.
Fault general_fault(const Position& position, Side side) {
  const Piece general(side, Kind::kGeneral);
  const int count = position.count(general);
  if (count == 0) return msg::kNoGeneral(side);
  if (count > 1) return msg::kSeveralGenerals(side, count, position.pieces(general));
  const Point point = general_of(position.board(), side);
  if (in_palace(side, point)) return std::nullopt;
  return msg::kGeneralOutsidePalace({general, point});
}

/// Whether each general stands in the other side's palace, as when a diagram is entered upside
/// down.
bool is_upside_down(const Position& position) {
  return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
    return position.count({side, Kind::kGeneral}) == 1 &&
           in_palace(opponent(side), general_of(position.board(), side));
  });
}

/// The reason why no game can be played from the position, if there is one.
Fault why_impossible(const Position& position) {
  if (is_upside_down(position)) return msg::kBoardUpsideDown();
  for (const Side side : kSides) {
    if (Fault fault = general_fault(position, side)) return fault;
  }
  const Board& board = position.board();
  if (generals_face(board))
    return msg::kGeneralsFacing(general_of(board, Side::kRed), general_of(board, Side::kBlack));
  const Side mover = position.side_to_move();
  if (!general_is_attacked(board, opponent(mover))) return std::nullopt;
  const Point general = general_of(board, opponent(mover));
  const Point checker = attackers(board, mover, general).front();
  return msg::kWaitingSideInCheck({position[general], general}, placed_piece(board, checker),
                                  mover);
}

/// Throws `std::invalid_argument` if a setup from a user of the library has a value out of range.
void check_values(const Setup& setup) {
  check_enumerators(setup);
  // The limit leaves room for further moves to be played without overflowing an int.
  constexpr int kLargestCounter = 2'000'000'000;
  if (setup.quiet_plies > kLargestCounter || setup.move_number > kLargestCounter)
    throw std::invalid_argument("a counter of the setup is too large");
}

/// Whether a piece of this kind and side can ever stand on the point in a real game.
bool can_ever_stand_on(Piece piece, Point point) {
  const int file = point.file();
  const int rank = own_rank(piece.side(), point.rank());
  switch (piece.kind()) {
    case Kind::kAdvisor: return in_palace(piece.side(), point) && (file + rank) % 2 == 1;
    case Kind::kElephant: return rank <= 4 && rank % 2 == 0 && (file + rank) % 4 == 2;
    case Kind::kSoldier: return rank >= 5 || (rank >= 3 && file % 2 == 0);
    default: return true;
  }
}

/// The reason why no game leads to this arrangement of the side's pieces, if there is one.
Fault why_unreachable(const Position& position, Side side) {
  for (const Kind kind : kKinds) {
    const int count = position.count({side, kind});
    if (count <= full_count(kind)) continue;
    return msg::kTooManyPieces(side, count, kind, position.pieces({side, kind}), full_count(kind));
  }
  Fault fault;
  for_each_point(position.board(), side, [&](Point point) {
    if (fault) return;
    const Piece piece = position[point];
    if (!can_ever_stand_on(piece, point)) {
      fault = msg::kUnreachablePoint(placed_piece(position.board(), point));
    } else if (piece.kind() == Kind::kSoldier && own_rank(side, point.rank()) == 3) {
      const Point ahead(point.file(), point.rank() + forward(side));
      if (position[ahead] != piece) return;
      fault = msg::kDoubledSoldiers(side, point, ahead);
    }
  });
  return fault;
}

}  // namespace

void check_enumerators(const Setup& setup) {
  bool known = setup.side_to_move <= Side::kBlack;
  for (const Point point : kPoints) {
    const Piece piece = setup[point];
    known = known && (!piece || (piece.side() <= Side::kBlack && piece.kind() >= Kind::kGeneral));
  }
  if (!known) throw std::invalid_argument("the setup has a side or a kind that does not exist");
}

const Setup& Setup::opening() {
  static constexpr Setup kOpening = [] {
    Setup setup;
    for (const Side side : kSides) {
      for (int file = 0; file < kFiles; ++file) {
        const Kind kind = kKinds[ix(distance(file, 4))];
        setup[{file, own_rank(side, 0)}] = {side, kind};
        if (kind == Kind::kHorse) setup[{file, own_rank(side, 2)}] = {side, Kind::kCannon};
        if (file % 2 == 0) setup[{file, own_rank(side, 3)}] = {side, Kind::kSoldier};
      }
    }
    return setup;
  }();
  return kOpening;
}

std::variant<Position, BadSetup> check_setup(const Setup& setup,
                                             Position::Unreachable unreachable) {
  if (setup == Setup::opening()) return Position();
  const Position position = detail::PositionAccess::unchecked_position(setup);
  if (Fault fault = why_impossible(position)) return BadSetup{false, std::move(*fault)};
  if (unreachable == Position::Unreachable::kAllow) return position;
  for (const Side side : kSides) {
    if (Fault fault = why_unreachable(position, side)) return BadSetup{true, std::move(*fault)};
  }
  return position;
}

Message explain_setup(const Setup& setup) {
  check_values(setup);
  const std::variant<Position, BadSetup> checked =
      check_setup(setup, Position::Unreachable::kRefuse);
  return std::holds_alternative<Position>(checked) ? Message() : std::get<BadSetup>(checked).why;
}

std::variant<Position, SetupFault> Position::from(const Setup& setup, Unreachable unreachable) {
  if (setup == Setup::opening()) return Position();
  check_values(setup);
  const std::variant<Position, BadSetup> checked = check_setup(setup, unreachable);
  if (const BadSetup* const bad = std::get_if<BadSetup>(&checked))
    return SetupFault{bad->only_unreachable, bad->why.text()};
  return std::get<Position>(checked);
}

}  // namespace xiangqi
