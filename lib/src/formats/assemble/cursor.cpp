#include "formats/assemble/cursor.hpp"

#include <algorithm>

#include "formats/tokens/tag_text.hpp"
#include "game/tree.hpp"
#include "notation/trial.hpp"

namespace xiangqi::loose_text {

bool Cursor::is_blacks_turn() const {
  return (record.start.side_to_move == Side::kBlack) == (numbering().plies() % 2 == 0);
}

void Cursor::keep_comment(std::string_view words) {
  if (!awaiting_first_move) {
    add_comment(record, play_line.last, pgn::unescape_comment(words));
  } else if (!trim_ascii(words).empty()) {
    comment_before.append(comment_before.empty() ? "" : "\n").append(pgn::unescape_comment(words));
  }
}

void Cursor::warn(Code code, Span span, Message message) {
  constexpr int kMaxWarnings = 100;
  if (++warnings <= kMaxWarnings)
    report(record, Severity::kWarning, code, std::move(message), span);
}

std::size_t Cursor::count_legal_after(NodeId node, const std::vector<MovePattern>& moves) {
  std::vector<MovePattern> path;
  for (; node != kRoot && --replay_budget > 0; node = record.written[node].parent)
    path.push_back(record.written[node].pattern);
  if (node != kRoot) return 0;
  std::reverse(path.begin(), path.end());
  const std::size_t before = path.size();
  path.insert(path.end(), moves.begin(), moves.end());
  return std::max(best_reach(start_position(record), path), before) - before;
}

}  // namespace xiangqi::loose_text
