#include "xiangqi/position.hpp"

#include <cassert>
#include <cstring>
#include <stdexcept>

#include <fmt/format.h>

#include "rules/position_access.hpp"

namespace xiangqi {
namespace {

// Mixes the bits of a number to make a Zobrist key. This is the output function of SplitMix64.
constexpr std::uint64_t mix_bits(std::uint64_t value) {
  value *= 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

}  // namespace

constexpr std::array<std::array<std::uint64_t, Point::kIndexLimit>, Piece::kIndexLimit> kPieceKeys =
    [] {
      std::array<std::array<std::uint64_t, Point::kIndexLimit>, Piece::kIndexLimit> keys{};
      for (std::size_t piece = 1; piece < keys.size(); ++piece) {
        for (const Point point : kPoints)
          keys[piece][point.index()] = mix_bits(piece * 256 + point.index());
      }
      return keys;
    }();

Point Point::at(int file, int rank) {
  if (on_board(file, rank)) return {file, rank};
  throw std::out_of_range(
      fmt::format("file {} and rank {} is off the board; files are 0-8 and ranks 0-9", file, rank));
}

bool operator==(const Setup& a, const Setup& b) {
  return std::memcmp(a.pieces.data(), b.pieces.data(), sizeof a.pieces) == 0 &&
         a.side_to_move == b.side_to_move && a.quiet_plies == b.quiet_plies &&
         a.move_number == b.move_number;
}

Position::Position()
    : Position([]() -> const Position& {
        static const Position opening(Setup::opening());
        return opening;
      }()) {}

Position::Position(const Setup& setup)
    : key_(setup.side_to_move == Side::kBlack ? kBlackToMoveKey : 0),
      quiet_plies_(setup.quiet_plies),
      move_number_(setup.move_number),
      side_to_move_(setup.side_to_move) {
  for (const Point point : kPoints) {
    const Piece piece = setup[point];
    if (!piece) continue;
    put(board_, point, piece);
    ++counts_[piece.index()];
    key_ ^= kPieceKeys[piece.index()][point.index()];
  }
}

Setup Position::setup() const { return {board_.pieces, side_to_move_, quiet_plies_, move_number_}; }

Piece Position::at(Point point) const { return (*this)[Point::at(point.file(), point.rank())]; }

std::vector<Point> Position::pieces(Side side) const {
  std::vector<Point> points;
  for (const Point point : kPoints) {
    if ((*this)[point] && (*this)[point].side() == side) points.push_back(point);
  }
  return points;
}

std::vector<Point> Position::pieces(Piece piece) const {
  std::vector<Point> points = pieces(piece.side());
  std::erase_if(points, [&](Point point) { return (*this)[point] != piece; });
  return points;
}

std::vector<Point> Position::attackers(Side side, Point point) const {
  if (side > Side::kBlack) throw std::invalid_argument("there is no such side");
  // A cannon captures differently from how it moves, so the test needs an enemy piece on the point.
  Board board = board_;
  if (at(point)) remove_piece(board, point);
  put(board, point, {opponent(side), Kind::kSoldier});
  std::vector<Point> points = pieces(side);
  std::erase_if(points, [&](Point from) {
    return from == point || !can_reach(board, {from, point});
  });
  return points;
}

std::vector<Point> Position::checkers() const {
  return xiangqi::attackers(board_, opponent(side_to_move_), general_of(board_, side_to_move_));
}

bool Position::in_check() const { return general_is_attacked(board_, side_to_move_); }

bool Position::is_legal(Move move) const {
  if (!on_board(move) || !holds_own_piece(*this, move.from) || !can_reach(board_, move))
    return false;
  Board trial = board_;
  move_piece(trial, move);
  return !general_is_attacked(trial, side_to_move_);
}

Played Position::play(Move move) {
  assert(on_board(move) && holds_own_piece(*this, move.from));
  const Piece piece = piece_on(board_, move.from);
  const auto play_as = [&](Side side) XIANGQI_ALWAYS_INLINE_LAMBDA {
    return detail::PositionAccess::finish(*this, side, move, piece,
                                          move_piece(board_, move, piece, side));
  };
  // The sides take turns, so the processor predicts this branch well. In return each arm is
  // compiled with the side as a constant.
  return side_to_move_ == Side::kRed ? play_as(Side::kRed) : play_as(Side::kBlack);
}

std::optional<Played> Position::try_play(Move move) {
  Played played;
  if (!on_board(move) || !holds_own_piece(*this, move.from) ||
      !detail::PositionAccess::try_play(*this, side_to_move_, move, played))
    return std::nullopt;
  return played;
}

void Position::undo(const Played& played) {
  assert(!(*this)[played.move.from] && (*this)[played.move.to]);
  side_to_move_ = opponent(side_to_move_);
  move_number_ -= static_cast<int>(side_to_move_ == Side::kBlack);
  quiet_plies_ = played.quiet_plies_before;
  if (played.captured) ++counts_[played.captured.index()];
  key_ ^= key_change(piece_on(board_, played.move.to), played.move) ^
          kPieceKeys[played.captured.index()][played.move.to.index()];
  unmove_piece(board_, played.move, played.captured);
}

Setup mirrored(const Setup& setup) {
  Setup result = setup;
  for (const Point point : kPoints) result[mirrored(point)] = setup[point];
  return result;
}

Position mirrored(const Position& position) {
  return detail::PositionAccess::unchecked_position(mirrored(position.setup()));
}

Position with_colours_swapped(const Position& position) {
  Setup setup = position.setup();
  setup.side_to_move = opponent(setup.side_to_move);
  for (const Point point : kPoints) {
    const Piece piece = position[{point.file(), kRanks - 1 - point.rank()}];
    setup[point] = piece ? Piece(opponent(piece.side()), piece.kind()) : Piece();
  }
  return detail::PositionAccess::unchecked_position(setup);
}

}  // namespace xiangqi
