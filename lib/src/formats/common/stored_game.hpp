// Helpers for the formats that store a move as two points, such as XQF, CBR and DhtmlXQ. An
// `offset` parameter is the place in the file that a thrown `Damage` will name.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "game/record.hpp"

namespace xiangqi {

/// The point at these coordinates. Throws `Damage` if it is off the board.
[[nodiscard]] Point checked_point(unsigned file, unsigned rank, std::size_t offset);
/// Like `checked_point`, for formats in which row 0 is Black's back rank.
[[nodiscard]] Point point_from_top(unsigned file, unsigned row, std::size_t offset);
/// Puts a piece on a point. Throws `Damage` if the point is occupied.
void place_piece(Setup& setup, Point point, Piece piece, std::size_t offset);

/// Parses a move of exactly four characters, such as "h2e2".
[[nodiscard]] inline std::optional<Move> parse_coordinates(std::string_view text) {
  if (text.size() != 4 || !Point::on_board(text[0] - 'a', text[1] - '0') ||
      !Point::on_board(text[2] - 'a', text[3] - '0')) {
    return std::nullopt;
  }
  return Move{{text[0] - 'a', text[1] - '0'}, {text[2] - 'a', text[3] - '0'}};
}

/// Several formats store a position as a list of 32 points, with a fixed slot for each piece.
inline constexpr std::size_t kPieceSlots = 32;
/// The piece that a slot stands for. The order is RNBAKABNRCCPPPPP for Red, then the same for
/// Black.
[[nodiscard]] Piece piece_in_slot(std::size_t slot);
/// The point of each slot's piece, or nothing for a captured piece. Throws `Unwritable` if a side
/// has more pieces of a kind than there are slots.
[[nodiscard]] std::array<std::optional<Point>, kPieceSlots> fill_slots(const Setup& setup);

/// Decodes a stored result: 1 is Red's win, 2 Black's win and 3 a draw. Any other code is unknown.
[[nodiscard]] Result result_from_code(unsigned code);
/// The inverse of `result_from_code`. An unknown result is 0.
[[nodiscard]] unsigned result_code(Result result);

/// Builds a move tree from nodes stored in preorder: each move comes first, then the moves after
/// it, then its alternatives.
class PreorderBuilder {
 public:
  PreorderBuilder(Record& record, bool root_has_reply)
      : record_(record), wants_more_(root_has_reply) {}

  /// Whether the flags of the nodes so far promise another node.
  [[nodiscard]] bool wants_more() const { return wants_more_ && !record_.abandoned; }
  /// Adds the next stored move, and returns its node. The two flags say where the next move
  /// belongs.
  NodeId add(Move move, bool has_reply, bool has_alternative, Span span = {});

 private:
  Record& record_;
  bool wants_more_;
  /// The node that the next added move will follow.
  NodeId parent_ = kRoot;
  // The parents of the alternatives that are still to come, the next one last.
  std::vector<NodeId> waiting_;
};

}  // namespace xiangqi
