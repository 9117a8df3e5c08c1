// A piece on the board, as the argument of a message.
#pragma once

#include <cstdint>

#include "messages/sentence.hpp"
#include "rules/board.hpp"

namespace xiangqi {

/// Describes the piece on the point for use in a message. If `side_is_understood`, the message says
/// "the horse on h0" rather than "Red's horse on h0".
inline PlacedPiece placed_piece(const Board& board, Point point, bool side_is_understood = false) {
  const Piece piece = piece_on(board, point);
  const LineMask ranks = on_file(board, piece, point.file());
  const auto below = static_cast<std::uint8_t>(count_of(ranks & (bit(point.rank()) - 1)));
  const auto above = static_cast<std::uint8_t>(count_of(ranks >> ix(point.rank() + 1)));
  const bool red = piece.side() == Side::kRed;
  return {piece, point, side_is_understood, red ? above : below, red ? below : above};
}

}  // namespace xiangqi
