#include "formats/common/stored_game.hpp"

#include <cassert>

#include "formats/common/binary.hpp"
#include "formats/writer.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/losses.hpp"
#include "rules/geometry.hpp"
#include "rules/letters.hpp"

namespace xiangqi {

Point checked_point(unsigned file, unsigned rank, std::size_t offset) {
  if (file >= kFiles || rank >= kRanks) throw Damage{offset, msg::kStoredPointOffBoard()};
  return {static_cast<int>(file), static_cast<int>(rank)};
}

Point point_from_top(unsigned file, unsigned row, std::size_t offset) {
  return checked_point(file, 9 - row, offset);
}

void place_piece(Setup& setup, Point point, Piece piece, std::size_t offset) {
  if (setup[point]) throw Damage{offset, msg::kTwoPiecesOnPoint(point)};
  setup[point] = piece;
}

Piece piece_in_slot(std::size_t slot) {
  assert(slot < kPieceSlots);
  return piece_for_letter(std::string_view("RNBAKABNRCCPPPPPrnbakabnrccppppp")[slot]);
}

std::array<std::optional<Point>, kPieceSlots> fill_slots(const Setup& setup) {
  std::array<std::optional<Point>, kPieceSlots> slots;
  for (const Point point : kPoints) {
    const Piece piece = setup[point];
    if (!piece) continue;
    std::size_t slot = 0;
    while (slot < kPieceSlots && (slots[slot] || piece_in_slot(slot) != piece)) ++slot;
    if (slot == kPieceSlots) {
      throw Unwritable{msg::kNoRoomForPieces(piece.side(), piece.kind())};
    }
    slots[slot] = point;
  }
  return slots;
}

Result result_from_code(unsigned code) {
  return code <= 3 ? static_cast<Result>(code) : Result::kUnknown;
}
unsigned result_code(Result result) { return static_cast<unsigned>(result); }

NodeId PreorderBuilder::add(Move move, bool has_reply, bool has_alternative, Span span) {
  assert(wants_more_);
  const NodeId id = add_move(record_, parent_, move, span);
  if (has_alternative) waiting_.push_back(parent_);
  wants_more_ = has_reply || !waiting_.empty();
  if (has_reply) {
    parent_ = id;
  } else if (wants_more_) {
    parent_ = waiting_.back();
    waiting_.pop_back();
  }
  return id;
}

}  // namespace xiangqi
