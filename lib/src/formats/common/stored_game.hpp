// What the formats that store moves as pairs of points have in common. An `offset` is where to
// report `Damage`.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "game/record.hpp"

namespace xiangqi {

/// The point at these coordinates, or damage at the offset.
[[nodiscard]] Point checked_point(unsigned file, unsigned rank, std::size_t offset);
/// The same for formats that count rows from Black's side.
[[nodiscard]] Point point_from_top(unsigned file, unsigned row, std::size_t offset);
void place_piece(Setup& setup, Point point, Piece piece, std::size_t offset);

/// For exactly four letters such as "h2e2".
[[nodiscard]] inline std::optional<Move> parse_coordinates(std::string_view text) {
  if (text.size() != 4 || !Point::on_board(text[0] - 'a', text[1] - '0') ||
      !Point::on_board(text[2] - 'a', text[3] - '0')) {
    return std::nullopt;
  }
  return Move{{text[0] - 'a', text[1] - '0'}, {text[2] - 'a', text[3] - '0'}};
}

inline constexpr std::size_t kSlots = 32;
/// The piece of each slot: RNBAKABNRCCPPPPP, Red's and then Black's.
[[nodiscard]] Piece piece_in_slot(std::size_t slot);
/// Throws `Unwritable` if a side has more of a kind than there are slots.
[[nodiscard]] std::array<std::optional<Point>, kSlots> fill_slots(const Setup& setup);

/// 1, 2 and 3 are Red's win, Black's and a draw; anything else is unknown.
[[nodiscard]] Result result_from_code(unsigned code);
[[nodiscard]] unsigned result_code(Result result);

/// Builds a tree from nodes in the order: a node, its replies, its alternatives.
class PreorderBuilder {
 public:
  PreorderBuilder(Record& record, bool root_has_reply)
      : record_(record), wants_more_(root_has_reply) {}

  [[nodiscard]] bool wants_more() const { return wants_more_ && !record_.abandoned; }
  NodeId add(Move move, bool has_reply, bool has_alternative, Span span = {});

 private:
  Record& record_;
  bool wants_more_;
  NodeId parent_ = kRoot;
  // The parents of the alternatives that are still to come, the next one last.
  std::vector<NodeId> waiting_;
};

}  // namespace xiangqi
