#include "xiangqi/position.hpp"

#include "rules/board.hpp"

namespace xiangqi {
namespace {

// SplitMix64's finaliser.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value *= 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

// The row of the empty piece is zero, so that a move without a capture needs no test.
constexpr auto kPieceKeys = [] {
  std::array<std::array<std::uint64_t, Point::kIndexLimit>, Piece::kIndexLimit> keys{};
  for (std::size_t piece = 1; piece < keys.size(); ++piece) {
    for (const Point point : kPoints)
      keys[piece][point.index()] = scramble(piece * 256 + point.index());
  }
  return keys;
}();
constexpr std::uint64_t kBlackKey = scramble(1);

std::uint64_t key_change(Piece piece, Move move, Piece captured) {
  const auto& keys = kPieceKeys[piece.index()];
  return keys[move.from.index()] ^ keys[move.to.index()] ^
         kPieceKeys[captured.index()][move.to.index()] ^ kBlackKey;
}

bool is_own(const Position& position, Point point) {
  return (on_file(position.board(), position.side_to_move(), point.file()) & bit(point.rank())) !=
         0;
}

}  // namespace

Position::Position() {
  static const Position opening(Setup::opening());
  *this = opening;
}

Position::Position(const Setup& setup)
    : key_(setup.side_to_move == Side::kBlack ? kBlackKey : 0),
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

bool Position::in_check() const { return exposed(board_, side_to_move_); }

bool Position::is_legal(Move move) const {
  if (!is_own(*this, move.from) || !can_reach(board_, move)) return false;
  Board trial = board_;
  shift(trial, move);
  return !exposed(trial, side_to_move_);
}

inline Played Position::finish_move(Move move, Piece captured) {
  const Played played{move, captured, quiet_plies_};
  const int captures = static_cast<int>(captured.index() != 0);
  key_ ^= key_change(piece_on(board_, move.to), move, captured);
  counts_[captured.index()] = static_cast<std::uint16_t>(counts_[captured.index()] - captures);
  quiet_plies_ = (quiet_plies_ + 1) * (1 - captures);
  move_number_ += static_cast<int>(side_to_move_ == Side::kBlack);
  side_to_move_ = opponent(side_to_move_);
  return played;
}

Played Position::play(Move move) { return finish_move(move, shift(board_, move)); }

std::optional<Played> Position::try_play(Move move) {
  if (!is_own(*this, move.from) || !can_reach(board_, move)) return std::nullopt;
  const Piece captured = shift(board_, move);
  if (exposed(board_, side_to_move_)) {
    shift_back(board_, move, captured);
    return std::nullopt;
  }
  return finish_move(move, captured);
}

void Position::undo(const Played& played) {
  side_to_move_ = opponent(side_to_move_);
  move_number_ -= static_cast<int>(side_to_move_ == Side::kBlack);
  quiet_plies_ = played.quiet_plies_before;
  if (played.captured) ++counts_[played.captured.index()];
  key_ ^= key_change(piece_on(board_, played.move.to), played.move, played.captured);
  shift_back(board_, played.move, played.captured);
}

}  // namespace xiangqi
