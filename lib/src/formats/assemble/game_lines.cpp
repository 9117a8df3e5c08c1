#include "formats/assemble/game_lines.hpp"

#include <algorithm>

#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "notation/trial.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::loose_text {
namespace {

constexpr std::size_t kFewestMovesInGameLine = 10;

/// Up to `most` moves of the line, if it opens with ten unnumbered moves that are legal from the
/// opening position. Otherwise empty.
std::vector<MovePattern> game_on_line(std::string_view text, std::size_t offset, std::size_t most) {
  const std::size_t moves = split_game_line(text, offset).moves;
  const std::vector<MovePattern> first = moves_in_a_row(text, moves, kFewestMovesInGameLine, false);
  if (first.size() < kFewestMovesInGameLine || !legal_from_opening(first)) return {};
  return moves_in_a_row(text, moves, most, false);
}

/// Whether this line and the next each hold a name and a separate game.
bool starts_named_lines(std::string_view text, std::size_t offset) {
  std::vector<MovePattern> moves = named_game_on_line(text, offset);
  if (moves.empty()) return false;
  const std::size_t second = skip_blank(text, line_end(text, offset));
  const std::vector<MovePattern> next = named_game_on_line(text, second);
  if (next.empty()) return false;
  // Lines with two moves each may be the turns of one game, as in "第1回合：..." and
  // "第2回合：...". They are separate games only if they are not legal in sequence.
  if (moves.size() > 2) return true;
  moves.insert(moves.end(), next.begin(), next.end());
  return !legal_from_opening(moves);
}

}  // namespace

bool legal_from_opening(const std::vector<MovePattern>& patterns) {
  return !patterns.empty() && best_reach(Position(), patterns) == patterns.size();
}

std::size_t column_separator_at(std::string_view text, std::size_t offset) {
  const Character c = folded_at(text, offset);
  const bool is_sign = c.code == ';' || c.code == ',' || c.code == '\t' || c.code == '|' ||
                       c.code == ':' || c.code == U'；';
  return is_sign ? c.size : 0;
}

std::vector<MovePattern> named_game_on_line(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestNamed = 400;
  const GameLine line = split_game_line(text, offset);
  if (line.id.empty() || contains(line.id, "。") || find_board(line.id, 0, line.id.size()) ||
      has_number_other_than_one(scan_lead_in(text, line.moves)) ||
      !legal_from_opening(moves_in_a_row(text, line.moves, 3, true)))
    return {};
  // Rule out a row of a score sheet in columns, where the third move has the number of the next
  // column.
  LeadIn third = scan_lead_in(text, line.moves);
  for (int i = 0; i < 2 && third.ends_at_move; ++i) third = scan_lead_in(text, third.move_end);
  if (third.ends_at_move && third.number &&
      (third.number->value > 3 || (line.id == "1" && !scan_lead_in(text, line.moves).number)))
    return {};
  return moves_in_a_row(text, line.moves, kLongestNamed, true);
}

bool starts_game_lines(std::string_view text, std::size_t offset) {
  if (starts_named_lines(text, offset)) return true;
  if (game_on_line(text, offset, 1).empty()) return false;
  const std::size_t second = skip_blank(text, line_end(text, offset));
  if (second == text.size()) return !split_game_line(text, offset).id.empty();
  const std::vector<MovePattern> next = game_on_line(text, second, kFewestMovesInGameLine);
  if (next.empty()) return false;
  std::vector<MovePattern> both = game_on_line(text, offset, kMaxMoves);
  both.insert(both.end(), next.begin(), next.end());
  return !legal_from_opening(both);
}

GameLine split_game_line(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestId = 1024;
  // In "第1回合：红方：炮二平五" the colons belong to the move's number and side.
  if (!is_digit(folded_at(text, offset).code) && scan_lead_in(text, offset).ends_at_move &&
      scan_lead_in(text, offset).end > offset)
    return {{}, offset};
  // The id ends at the first separator that a move follows, or else at the first separator of all.
  std::size_t separator = kNotFound;
  for (std::size_t at = offset;
       at < std::min(text.size(), offset + kLongestId) && !is_line_break(text[at]);
       at += character_at(text, at).size) {
    const std::size_t sign = column_separator_at(text, at);
    const bool before_move = sign != 0 && scan_lead_in(text, at + sign).ends_at_move;
    if (before_move || (sign != 0 && separator == kNotFound)) separator = at;
    if (before_move) break;
  }
  if (separator == kNotFound) return {{}, offset};
  const std::size_t after = separator + column_separator_at(text, separator);
  const std::string_view id = trim(text.substr(offset, separator - offset));
  const std::vector<MovePattern> moves = moves_in_a_row(id, 0, 2, true);
  const std::vector<MovePattern> next = moves_in_a_row(text, after, 1, true);
  // An id such as "g1" or "C11" has the shape of a move. It counts as an id if its separator or its
  // notation differs from that of the moves after it.
  const char32_t sign = folded_at(text, separator).code;
  const bool unlike_the_rest = moves.size() == 1 && !next.empty() &&
                               !find_unmistakable_move(id, 0, id.size()) &&
                               (sign == ':' || sign == '|' ||
                                (moves[0].traits & next[0].traits & trait::kAnySpelling) == 0 ||
                                (sign == ';' && (moves[0].traits & trait::kNoLetter) != 0));
  // "1,h2e2" may be an id, but "1、炮二平五，马8进7" is a numbered move.
  if ((!moves.empty() && !unlike_the_rest) || find_two_moves(id, 0, id.size())) return {{}, offset};
  return {id, after};
}

bool is_game_line(std::string_view text, std::size_t offset) {
  return !game_on_line(text, offset, 1).empty();
}

bool fits_game_lines(std::string_view text, std::size_t offset) {
  const std::size_t end = line_end(text, offset);
  if (pgn::opens_tags(text, offset) || wxf_file::begins(text, offset)) return false;
  if (is_first_number(text, offset)) return !split_game_line(text, offset).id.empty();
  return scan_lead_in(text, split_game_line(text, offset).moves).ends_at_move ||
         find_unmistakable_move(text, offset, end) ||
         (find_fen(text, offset) && !is_first_number(text, skip_blank(text, end)));
}

}  // namespace xiangqi::loose_text
