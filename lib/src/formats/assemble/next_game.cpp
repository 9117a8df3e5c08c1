#include "formats/assemble/next_game.hpp"

#include "formats/assemble/heading.hpp"
#include "formats/tokens/prose.hpp"
#include "game/tree.hpp"
#include "notation/fen.hpp"
#include "repair/written_line.hpp"

namespace xiangqi::loose_text {

NextGameFinder::Outcome NextGameFinder::classify_line() {
  const std::size_t begin = skip_spaces(cursor_.text, cursor_.line);
  const bool follows_game = begin > 0 && (cursor_.has_moves() || cursor_.summary.has_tags);
  if (begin < next_title_ && !(follows_game && document_begins(cursor_.scan, begin))) {
    if (is_certain_start(cursor_.text, begin)) return classify_position_line(begin);
    if (!cursor_.has_moves() || !cursor_.variations.empty() || begin < no_game_before_ ||
        !heading_starts_here(begin))
      return Outcome::kSameGame;
  }
  cursor_.at = begin;
  return Outcome::kGameEnds;
}

/// Whether the diagram shows the position that the game has reached, as an illustration in an
/// article does.
bool NextGameFinder::shows_current_position(const Diagram& diagram) {
  if (!diagram.setup || !cursor_.has_moves() || cursor_.replay_budget <= 0) return false;
  const Record& record = cursor_.record;
  std::vector<MovePattern> path;
  for (NodeId id = cursor_.play_line.last; id != kRoot;
       id = record.written[id].parent, --cursor_.replay_budget)
    path.push_back(record.written[id].pattern);
  std::reverse(path.begin(), path.end());
  for (const NotationChoice reading :
       {NotationChoice(), NotationChoice::of(Notation::kVietnamese)}) {
    Position position = start_position(record);
    const std::vector<Move> moves = play_line(position, path, reading).moves;
    for (const Move move : moves) position.play(move);
    if (moves.size() == path.size() && position.setup().pieces == diagram.setup->pieces)
      return true;
  }
  return false;
}

/// Decides whether a diagram or FEN at `begin` belongs to this game or starts the next game.
NextGameFinder::Outcome NextGameFinder::classify_position_line(std::size_t begin) {
  Record& record = cursor_.record;
  const bool lacks_position =
      record.start_span.size == 0 && cursor_.bounds == GameBounds::kResultOrNextGame;
  const bool is_start = lacks_position && !cursor_.has_moves();
  cursor_.at = begin;
  if (const std::optional<Diagram> diagram = diagram_at(cursor_.text, begin)) {
    if (!is_start && !shows_current_position(*diagram)) return Outcome::kGameEnds;
    if (is_start) set_diagram(record, *diagram);
    cursor_.at = cursor_.line = end_of(diagram->span);
    return Outcome::kPositionTaken;
  }
  const std::optional<FenLine> fen = lacks_position ? find_fen(cursor_.text, begin) : std::nullopt;
  if (!fen || (!is_start && (fen->is_command || cursor_.after_blank_line)))
    return Outcome::kGameEnds;
  if (!is_start) {
    // Some programs write the start position right under the moves. The FEN belongs to this game if
    // its moves are at least as legal from there as from the opening.
    const std::variant<Setup, Message> setup = read_fen(text_of(record, fen->fen));
    if (!std::holds_alternative<Setup>(setup) ||
        skip_spaces(cursor_.text, fen->rest) != line_end(cursor_.text, fen->rest))
      return Outcome::kGameEnds;
    const std::vector<MovePattern> moves = line_patterns(record, record.nodes[kRoot].next);
    const std::size_t from_opening = cursor_.count_legal_after(kRoot, moves);
    const Setup opening = std::exchange(record.start, std::get<Setup>(setup));
    const std::size_t from_here = cursor_.count_legal_after(kRoot, moves);
    const bool has_own_moves =
        scan_lead_in(cursor_.text, skip_blank(cursor_.text, fen->rest)).ends_at_move;
    record.start = opening;
    if (from_here == 0 || from_here < from_opening + (has_own_moves ? 1 : 0))
      return Outcome::kGameEnds;
  }
  set_fen(record, text_of(record, fen->fen), fen->fen);
  cursor_.at = cursor_.line = fen->rest;
  return is_start ? Outcome::kPositionTaken : Outcome::kGameEnds;
}

/// Whether the moves under a heading without a position start a new game. `next` is their first
/// number.
bool NextGameFinder::moves_open_game(const GameHeading& heading,
                                     const std::optional<NextNumber>& next, bool follows_break) {
  const std::string_view text = cursor_.text;
  // Moves that begin in the middle of a line may be a first move that a sentence only quotes.
  const std::size_t end = line_end(text, heading.end);
  if (heading.end != skip_spaces(text, line_start(text, heading.end)) &&
      (cursor_.numbering().fits(cursor_.next_number(end)) ||
       is_sentence(text.substr(heading.end, end - heading.end))))
    return false;
  const bool numbers_anew = next && next->moves_before == 0;
  if (numbers_anew && next->number.ellipsis) return false;
  // Labelled fields such as players show a new game, because a puzzle's second solution has none of
  // its own.
  const bool is_labelled =
      numbers_anew && std::any_of(heading.lines.begin(), heading.lines.end(), [&](Span line) {
        return has_known_label(text_of(cursor_.record, line));
      });
  if (next && !is_labelled && !branches_.begins_new_game(heading.end)) return false;
  return numbers_anew ||
         (follows_break && !is_sentence(text_of(cursor_.record, heading.lines.back())));
}

/// Whether the next game's heading starts at `begin`. The lines of words there may also be
/// commentary on this game, or commentary and then a heading, whose start is saved in
/// `next_title_`.
bool NextGameFinder::heading_starts_here(std::size_t begin) {
  const std::string_view text = cursor_.text;
  const GameHeading heading = scan_heading(cursor_.scan, begin);
  no_game_before_ = heading.end;
  const bool has_position = heading.fen || heading.diagram;
  if ((heading.lines.empty() && !has_position) || !opens_new_game(text, heading)) return false;
  if (heading.diagram && shows_current_position(*heading.diagram)) return false;
  const std::optional<NextNumber> next = cursor_.next_number(heading.end);
  if (!has_position && !next &&
      std::any_of(heading.lines.begin(), heading.lines.end(),
                  [&](Span line) { return branches_.is_next_branch(line.offset); }))
    return false;
  const Numbering& so_far = cursor_.numbering();
  if (so_far.fits(next)) return false;
  const bool follows_break =
      cursor_.after_blank_line || has_known_label(line_at(text, begin)) ||
      opens_with_game_number(line_at(text, begin)) ||
      (!has_position && !next && branches_.fits_only_as_new_game(heading.end));
  if (heading.next == GameHeading::Next::kMoves && !has_position &&
      !moves_open_game(heading, next, follows_break))
    return false;
  // A line that looks like a garbled move is the end of this game, and not the title of the next.
  if (!follows_break && (opens_like_move(line_at(text, begin)) || is_digit(text[begin])) &&
      !find_fen(text, begin))
    return false;
  const auto title = std::find_if_not(heading.lines.begin(), heading.lines.end(), [&](Span line) {
    return is_sentence(text_of(cursor_.record, line));
  });
  if (title == heading.lines.begin()) return true;
  if (title != heading.lines.end()) next_title_ = title->offset;
  return title == heading.lines.end() && heading.fen && heading.fen->begin < line_end(text, begin);
}

}  // namespace xiangqi::loose_text
