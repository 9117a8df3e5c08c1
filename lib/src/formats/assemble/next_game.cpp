#include "formats/assemble/next_game.hpp"

#include <algorithm>

#include "formats/assemble/heading.hpp"
#include "formats/assemble/layout.hpp"
#include "formats/assemble/numbering.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tokens.hpp"
#include "game/tree.hpp"
#include "notation/trial.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {

bool NextGameFinder::starts_here() {
  const std::size_t begin = skip_spaces(text_, cursor_.line);
  if (begin >= next_title_ || (begin > 0 && (cursor_.has_moves() || cursor_.summary.has_tags) &&
                               document_begins(cursor_.scan, begin)))
    return true;
  if (is_certain_start(text_, begin)) {
    const bool needs_position = !cursor_.has_moves() && record_.start_span.size == 0 &&
                                cursor_.bounds == pgn::Bounds::kOpen;
    const std::optional<FenLine> fen = needs_position ? find_fen(text_, begin) : std::nullopt;
    if (!fen) return true;
    set_fen(record_, text_.substr(fen->fen.offset, fen->fen.size), fen->fen);
    cursor_.at = cursor_.line = fen->rest;
    return false;
  }
  return cursor_.has_moves() && cursor_.variations.empty() && begin >= no_game_before_ &&
         heading_starts_here(begin);
}

/// Looks past the lines of words that begin here: they may be commentary on this game, the heading
/// of the next, or first one and then the other.
bool NextGameFinder::heading_starts_here(std::size_t begin) {
  const Heading heading = scan_heading(cursor_.scan, begin);
  no_game_before_ = heading.end;
  if ((heading.lines.empty() && !heading.fen) || !opens_new_game(text_, heading)) return false;
  const std::optional<NextNumber> next = next_number(text_, heading.end);
  const Numbering so_far = cursor_.numbering();
  if (so_far.fits(next)) return false;
  // A sentence may quote a first move.
  const std::size_t end = line_end(text_, heading.end);
  const bool is_inside_line = heading.next == Heading::Next::kMoves && !heading.fen &&
                              heading.end != skip_spaces(text_, line_start(text_, heading.end));
  if (is_inside_line && (so_far.fits(next_number(text_, end)) ||
                         is_sentence(text_.substr(heading.end, end - heading.end))))
    return false;
  if (!heading.fen && heading.next == Heading::Next::kMoves && next && next->number.ellipsis &&
      next->moves_before == 0)
    return false;
  const auto text_of = [&](Span line) { return text_.substr(line.offset, line.size); };
  const bool is_set_apart = cursor_.after_blank_line || has_known_label(line_at(text_, begin));
  const bool numbers_anew = next && next->moves_before == 0;
  if (heading.next == Heading::Next::kMoves && !heading.fen && !numbers_anew &&
      (!is_set_apart || is_sentence(text_of(heading.lines.back()))))
    return false;
  // A garbled last move is no title.
  if (!is_set_apart && (opens_like_move(line_at(text_, begin)) || is_digit(text_[begin])) &&
      !find_fen(text_, begin))
    return false;
  const auto title = std::find_if_not(heading.lines.begin(), heading.lines.end(),
                                      [&](Span line) { return is_sentence(text_of(line)); });
  if (title == heading.lines.begin()) return true;
  if (title != heading.lines.end()) next_title_ = title->offset;
  return title == heading.lines.end() && heading.fen && heading.fen->begin < line_end(text_, begin);
}

bool NextGameFinder::numbering_restarts() {
  const std::size_t begin = skip_spaces(text_, cursor_.at);
  if (!is_first_number(text_, begin) || cursor_.bounds != pgn::Bounds::kOpen) return false;
  if (restart_ruled_out_ || record_.nodes.size() < 3 || !cursor_.variations.empty()) return false;
  const bool has_ended = commentary_.states_result() || commentary_.is_open();
  const std::vector<MovePattern> next = moves_in_a_row(text_, begin, 2, true);
  if (next.size() < (has_ended ? 1 : 2) || best_reach(Position(), next) < next.size()) return false;
  if (has_ended) return true;
  // Move numbers are never trusted, so moves that fit this game stay in it.
  std::vector<MovePattern> both = line_patterns(record_, record_.nodes[kRoot].next);
  both.insert(both.end(), next.begin(), next.end());
  restart_ruled_out_ = best_reach(start_position(record_), both) == both.size();
  return !restart_ruled_out_;
}

}  // namespace xiangqi::loose_text
