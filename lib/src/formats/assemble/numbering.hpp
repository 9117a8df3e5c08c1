// Move numbers. They are often wrong and never decide whose move it is, but next to commentary
// they are the only way to tell a quoted move from a played one. They are read only then.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi::loose_text {

struct MoveNumber {
  int value = 0;
  std::size_t begin = 0;
  bool dotted = false;
  bool ellipsis = false;  ///< Red's place is left empty.
};
/// The number that stands right before the offset, not looking back past `floor`.
[[nodiscard]] std::optional<MoveNumber> number_before(std::string_view text, std::size_t floor,
                                                      std::size_t offset);

struct NextNumber {
  MoveNumber number;
  int moves_before = 0;
};
/// The next number that has a move, on this line or at the start of one not far below.
[[nodiscard]] std::optional<NextNumber> next_number(std::string_view text, std::size_t offset);

/// How the main line has been numbered so far.
class Numbering {
 public:
  Numbering(const Record& record, NodeId last, int plies, bool black_first);

  /// Whether one of the last few moves has a number.
  [[nodiscard]] bool is_known() const { return last_number_.has_value(); }
  [[nodiscard]] bool is_reds_turn() const { return half_moves_ % 2 == 0; }
  /// Whether the number is the right one after some further plies.
  [[nodiscard]] bool fits(MoveNumber number, int further_plies) const;
  [[nodiscard]] bool fits(const std::optional<NextNumber>& next, int further_plies = 0) const {
    return next && fits(next->number, next->moves_before + further_plies);
  }

 private:
  int half_moves_;  // Counted from a first move of Red's.
  std::optional<MoveNumber> last_number_;
  int plies_since_ = 0;  // The numbered move included.
  bool counts_plies_ = false;
  bool pairs_start_with_black_ = false;
};

}  // namespace xiangqi::loose_text
