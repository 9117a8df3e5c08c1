#include "formats/csv/move_rows.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi::csv {

/// Adds the moves to the record, ordered by turn and side whatever the order of the rows.
void add_move_rows(Record& record, std::vector<MoveRow> rows) {
  std::array<int, 2> moves_of_side{};
  for (MoveRow& row : rows) {
    const int count = ++moves_of_side[row.side == Side::kBlack ? 1 : 0];
    if (!row.turn) row.turn = count;
  }
  std::stable_sort(rows.begin(), rows.end(), [](const MoveRow& a, const MoveRow& b) {
    return std::tie(a.turn, a.side) < std::tie(b.turn, b.side);
  });
  NodeId last = kRoot;
  int last_turn = 0;
  Side side = Side::kRed;
  for (const MoveRow& row : rows) {
    const int turn = row.turn.value_or(0);
    if (record.number_doubts.empty() && (turn > last_turn + 1 || row.side.value_or(side) != side))
      doubt_numbers(
          record,
          turn > last_turn + 1 ? msg::kNumberGap(turn, last_turn + 1) : msg::kUnevenMoves(turn),
          row.move);
    const std::string_view word = trim(text_of(record, row.move));
    MovePattern pattern;
    const bool is_move = !word.empty() && scan_move(word, pattern) == word.size();
    last = add_move(record, last, is_move ? pattern : MovePattern(), row.move);
    add_comment(record, last, row.comment);
    last_turn = turn;
    side = opponent(side);
  }
}

}  // namespace xiangqi::csv
