// Where a game that has no result gives way to the next.
#include <algorithm>

#include "formats/common/tokens.hpp"
#include "formats/loose_text/heading.hpp"
#include "formats/loose_text/prose.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "formats/pgn/movetext.hpp"
#include "game/tree.hpp"
#include "notation/trial.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {

bool MovetextReader::next_game_starts_here() {
  const std::size_t begin = skip_spaces(text_, line_);
  if (begin >= next_title_ ||
      (begin > 0 && (has_moves() || outcome_.has_tags) && document_begins(text_, begin)))
    return true;
  if (is_certain_start(text_, begin)) {
    const bool needs_position =
        !has_moves() && record_.start_span.size == 0 && bounds_ == Bounds::kOpen;
    const std::optional<FenLine> fen = needs_position ? find_fen(text_, begin) : std::nullopt;
    if (!fen) return true;
    set_fen(record_, text_.substr(fen->fen.offset, fen->fen.size), fen->fen);
    at_ = line_ = fen->rest;
    return false;
  }
  return has_moves() && variations_.empty() && begin >= no_game_before_ &&
         heading_starts_here(begin);
}

/// Looks past the lines of words that begin here: they may be commentary on this game, the heading
/// of the next, or first one and then the other.
bool MovetextReader::heading_starts_here(std::size_t begin) {
  const Header header = scan_header(text_, begin);
  no_game_before_ = header.end;
  if ((header.lines.empty() && !header.fen) || !opens_new_game(text_, header)) return false;
  const std::optional<NextNumber> next = next_number(text_, header.end);
  const Numbering so_far = numbering();
  if (so_far.fits(next)) return false;
  // A sentence may quote a first move.
  const std::size_t end = line_end(text_, header.end);
  const bool is_inside_line = header.next == Header::Next::kMoves && !header.fen &&
                              header.end != skip_spaces(text_, line_start(text_, header.end));
  if (is_inside_line && (so_far.fits(next_number(text_, end)) ||
                         is_sentence(text_.substr(header.end, end - header.end))))
    return false;
  if (!header.fen && header.next == Header::Next::kMoves && next && next->number.ellipsis &&
      next->moves_before == 0)
    return false;
  const auto text_of = [&](Span line) { return text_.substr(line.offset, line.size); };
  const bool is_set_apart = after_blank_line_ || has_known_label(line_at(text_, begin));
  const bool numbers_anew = next && next->moves_before == 0;
  if (header.next == Header::Next::kMoves && !header.fen && !numbers_anew &&
      (!is_set_apart || is_sentence(text_of(header.lines.back()))))
    return false;
  // A garbled last move is no title.
  if (!is_set_apart && (opens_like_move(line_at(text_, begin)) || is_digit(text_[begin])) &&
      !find_fen(text_, begin))
    return false;
  const auto title = std::find_if_not(header.lines.begin(), header.lines.end(),
                                      [&](Span line) { return is_sentence(text_of(line)); });
  if (title == header.lines.begin()) return true;
  if (title != header.lines.end()) next_title_ = title->offset;
  return title == header.lines.end() && header.fen && header.fen->begin < line_end(text_, begin);
}

bool MovetextReader::numbering_restarts() {
  const std::size_t begin = skip_spaces(text_, at_);
  if (!is_first_number(text_, begin) || bounds_ != Bounds::kOpen) return false;
  if (restart_ruled_out_ || record_.nodes.size() < 3 || !variations_.empty()) return false;
  const bool has_ended = stated_result_ != Result::kUnknown || commentary_;
  const std::vector<MovePattern> next = moves_in_a_row(text_, begin, 2, true);
  if (next.size() < (has_ended ? 1 : 2) || best_reach(Position(), next) < next.size()) return false;
  if (has_ended) return true;
  // Move numbers are never trusted, so moves that fit this game stay in it.
  std::vector<MovePattern> both = line_patterns(record_, record_.nodes[kRoot].next);
  both.insert(both.end(), next.begin(), next.end());
  restart_ruled_out_ = best_reach(start_position(record_), both) == both.size();
  return !restart_ruled_out_;
}

}  // namespace xiangqi::pgn
