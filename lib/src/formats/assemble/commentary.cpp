#include "formats/assemble/commentary.hpp"

#include <algorithm>
#include <utility>

#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {
namespace {

// The most moves that are scanned in a row. No quotation or printed line of a book has more.
constexpr int kLongestRun = 24;

/// Moves that follow each other within a line of text.
struct MoveRun {
  int moves = 0;
  std::size_t last_move_end = 0;
  std::size_t end = 0;  // The offset after the moves and any number and separators that follow.
  bool has_number = false;
  bool ends_line = false;  // No words follow the moves: at most a result, a comment or a variation.
};

/// Scans at most `most` moves from the offset. Unless `past_numbers` is set, it stops at the next
/// move number.
MoveRun scan_move_run(std::string_view text, std::size_t offset, int most, bool past_numbers) {
  MoveRun run{0, offset, offset};
  for (;;) {
    const bool parted = run.moves > 0 && text.substr(run.last_move_end).starts_with(';');
    const std::size_t from = run.last_move_end + (parted ? 1 : 0);
    const LeadIn lead_in = scan_lead_in(text, from);
    run.has_number = run.has_number || (lead_in.number && lead_in.ends_at_move);
    run.end = lead_in.end;
    if (!lead_in.ends_at_move) {
      const char32_t next = folded_at(text, run.end).code;
      run.ends_line = next < ' ' || next == '{' || next == '(' || next == U'（' || next == '$' ||
                      result_at(text, skip_spaces(text, from)) || result_at(text, run.end);
      return run;
    }
    if (run.moves == most || (lead_in.number && run.moves > 0 && !past_numbers)) {
      run.ends_line = true;
      return run;
    }
    ++run.moves;
    run.last_move_end = lead_in.move_end;
  }
}

/// Whether a result in figures, such as 1-0, stands at the offset and is the last thing on its
/// line.
bool score_ends_line(std::string_view text, std::size_t offset) {
  const char32_t first = folded_at(text, offset).code;
  const std::optional<ScannedResult> result =
      is_han(first) || is_latin_letter(first) ? std::nullopt : result_at(text, offset);
  return result && skip_spaces(text, offset + result->size) ==
                       line_end(text.substr(0, offset + result->size + 8), offset);
}

/// The first numbered move that directly follows the end of a sentence in the rest of this line.
std::optional<NextNumber> number_after_sentence(std::string_view text, std::size_t offset) {
  constexpr std::size_t kFarthest = 2048;
  for (const std::size_t end = offset + kFarthest; offset < end;) {
    const Character here = folded_at(text, offset);
    if (here.code < ' ' && here.code != '\t') break;
    offset += here.size;
    if (!ends_sentence(here.code)) continue;
    if (const LeadIn lead_in = scan_lead_in(text, offset); lead_in.number && lead_in.ends_at_move)
      return NextNumber{*lead_in.number};
  }
  return std::nullopt;
}

/// Finds a move in commentary that is set off by a space or punctuation, as a played move would be,
/// and is not part of a sentence.
std::optional<Span> find_isolated_move(std::string_view text, Span span) {
  const std::size_t end = end_of(span);
  bool is_first = true;
  for (auto move = find_unmistakable_move(text, span.offset, end); move;) {
    const std::size_t after = end_of(move->span);
    const std::string_view before = text.substr(span.offset, move->span.offset - span.offset);
    const bool apart = before.empty() || is_space(before.back()) || before.ends_with("，") ||
                       before.ends_with("：") || before.ends_with(':') || before.ends_with("　") ||
                       is_sentence(before);
    if (before.empty() || (apart && scan_lead_in(text.substr(0, end), after).end == end))
      return move->span;
    if (std::exchange(is_first, false) && apart && !may_lead_to_quotation(before))
      return move->span;
    move = find_unmistakable_move(text, after, end);
  }
  return std::nullopt;
}

}  // namespace

void CommentaryReader::note_result(Span remark) {
  if (!cursor_.variations.empty() || !cursor_.has_moves() || !cursor_.play_line.is_main) return;
  if (const std::optional<Result> result = result_in_prose(text_of(record_, remark))) {
    stated_result_ = *result;
    stated_result_span_ = remark;
    stated_after_ = record_.written[cursor_.play_line.last].span.offset;
  }
}

bool CommentaryReader::finish() {
  if (stated_result_ == Result::kUnknown) return false;
  NodeId last = kRoot;
  while (record_.nodes[last].next != kRoot) last = record_.nodes[last].next;
  if (record_.written[last].span.offset != stated_after_) return false;
  if (record_.closing_result == Result::kUnknown && is_open_result(tag(record_, "Result"))) {
    record_.closing_result = stated_result_;
    record_.result_span = stated_result_span_;
  }
  return true;
}

/// Whether the moves at `offset` are played, although they stand in a line of commentary that
/// started at `begin`.
bool CommentaryReader::moves_resume(std::size_t begin, std::size_t offset, bool own_line) {
  const std::string_view words = trim(text_.substr(begin, offset - begin));
  constexpr std::size_t kLongestRemark = 120;
  if (!is_sentence(words) && (words.size() > kLongestRemark || may_lead_to_quotation(words)))
    return false;
  // The dots after a quoted move's number, as in "如 1...", are not the end of a sentence.
  const std::string_view bare = words.substr(0, words.find_last_not_of(". ") + 1);
  if (!bare.empty() && is_digit(bare.back()) && !ends_mid_sentence(bare)) return false;
  const Numbering& so_far = cursor_.numbering();
  const MoveRun run = scan_move_run(text_, offset, kLongestRun, true);
  const std::optional<NextNumber> below = cursor_.next_number(run.end);
  if (so_far.fits(below)) return false;
  if (run.has_number) return so_far.fits(cursor_.next_number(offset));
  if (below && so_far.is_known()) return so_far.fits(below, run.moves);
  return !own_line &&
         (run.ends_line || so_far.fits(number_after_sentence(text_, run.end), run.moves));
}

/// The end of a note in square brackets that opens at `begin`. Nothing if there is no such note, or
/// if the brackets only label the words after them, as in "【注】...".
std::optional<std::size_t> CommentaryReader::end_of_note(std::size_t begin, bool own_line) const {
  constexpr std::size_t kLongestNote = 2048;
  const char32_t open = folded_at(text_, begin).code;
  if (open != '[' && open != U'【') return std::nullopt;
  for (std::size_t at = begin + character_at(text_, begin).size;
       at < std::min(text_.size(), begin + kLongestNote);) {
    const Character here = folded_at(text_, at);
    at += here.size;
    if (here.code == open) break;
    if (here.code != (open == '[' ? ']' : U'】')) continue;
    const MoveRun run = scan_move_run(text_, at, kLongestRun, true);
    return run.has_number || (run.ends_line && (run.moves == 0 || !own_line)) ? std::optional(at)
                                                                              : std::nullopt;
  }
  return std::nullopt;
}

/// Whether the character ends commentary wherever it stands. `depth` is the number of parentheses
/// that the commentary has opened and not closed.
bool CommentaryReader::always_ends_commentary(char32_t folded, int depth) const {
  return is_line_break(folded) || folded == '{' || folded == 0 || folded == 0x1A ||
         (depth < 0 && !cursor_.variations.empty()) ||
         (folded == '}' && cursor_.bounds == GameBounds::kWxfFile);
}

/// Where the commentary that starts at `begin` ends: at the end of its line, or earlier at a brace,
/// a tag, a result or played moves.
std::size_t CommentaryReader::end_of_commentary(std::size_t begin, bool own_line) {
  if (const std::optional<std::size_t> end = end_of_note(begin, own_line)) return *end;
  constexpr int kMaxTrials = 16;
  int trials = 0;
  int depth = 0;
  bool after_break = false;
  for (std::size_t at = begin; at < text_.size();) {
    const Character here = folded_at(text_, at);
    depth += static_cast<int>(here.code == '(') - static_cast<int>(here.code == ')');
    if (always_ends_commentary(here.code, depth)) return at;
    if (at > begin && (pgn::opens_tag(text_, at) || record_begins(cursor_.scan, at))) return at;
    if (after_break && here.code > ' ' && cursor_.variations.empty()) {
      if (score_ends_line(text_, at) &&
          (cursor_.summary.has_tags || !is_hypothetical(text_.substr(begin, at - begin))))
        return at;
      if (trials < kMaxTrials && scan_lead_in(text_, at).ends_at_move) {
        ++trials;
        if (moves_resume(begin, at, own_line)) return at;
      }
    }
    after_break = here.code <= ' ' || ends_sentence(here.code);
    at += here.size;
  }
  return text_.size();
}

void CommentaryReader::keep(std::size_t begin, std::size_t end) {
  const std::string_view words = trim(text_.substr(begin, end - begin));
  const Span span = Span::between(begin, begin + words.size());
  cursor_.keep_comment(words);
  cursor_.at = end;
  cursor_.number.reset();
  cursor_.follows_break = true;
  if (!cursor_.variations.empty()) return;
  const bool is_quotation = last_line_is_quoted_ = in_quotation();
  last_line_ = span;
  if (!is_quotation) note_result(span);
  quotation_open_ = is_quotation ? ends_mid_sentence(words) ||
                                       scan_move_run(text_, begin, kLongestRun, true).ends_line
                                 : ends_mid_sentence(words) && is_hypothetical(words);
  if (!open_) open_ = span;
  if (doubtful_moves_ || is_quotation) return;
  doubtful_moves_ = find_doubtful_moves(span);
  if (doubtful_moves_) open_ = span;
}

/// Finds text in commentary that may really be the game's own moves or its next move number.
std::optional<Span> CommentaryReader::find_doubtful_moves(Span span) const {
  const std::size_t end = end_of(span);
  std::optional<Span> moves = find_next_number(span);
  if (!moves) moves = find_two_moves(text_, span.offset, end);
  if (!moves) moves = find_isolated_move(text_, span);
  return moves && is_hypothetical(text_.substr(span.offset, moves->offset - span.offset))
             ? std::nullopt
             : moves;
}

/// Finds, within the span, the number that is due for the game's next move.
std::optional<Span> CommentaryReader::find_next_number(Span span) const {
  const Numbering& so_far = cursor_.numbering();
  const std::string_view text = text_.substr(0, end_of(span));
  char32_t previous = ' ';
  for (std::size_t at = span.offset;
       at < text.size() && so_far.is_known() && so_far.number_is_due();) {
    const Character here = folded_at(text, at);
    if (const char32_t before = std::exchange(previous, here.code);
        is_digit(here.code) && !is_digit(before) && before != '$') {
      const Token token = token_at(text, at);
      const bool is_dotted = token.kind == Token::Kind::kNumber && token.number.marked &&
                             token.end < text.size() && !is_digit(folded_at(text, token.end).code);
      if (is_dotted && !token.number.bracketed && so_far.fits(token.number))
        return token.number.span;
    }
    at += here.size;
  }
  return std::nullopt;
}

/// Finds a move in the span that would be legal as the game's next move, and is not hypothetical.
std::optional<Span> CommentaryReader::find_next_move(Span span) {
  constexpr int kMaxMovesTried = 8;
  const Written& last = record_.written[cursor_.play_line.last];
  const MovePattern& before = record_.written[last.parent].pattern;
  auto move = find_unmistakable_move(text_, span.offset, end_of(span));
  for (int tried = 0; move && tried < kMaxMovesTried;
       ++tried, move = find_unmistakable_move(text_, end_of(move->span), end_of(span))) {
    const auto numerals = [](const MovePattern& pattern) {
      return pattern.side_marks & side_mark::kNumerals;
    };
    // Commentary may mention a move that was just played, and the same words may be legal for the
    // other side. Such a move does not count.
    const bool is_recalled =
        is_same_move(move->pattern, last.pattern) ||
        (is_same_move(move->pattern, before) && before.direction != Direction::kForward) ||
        (numerals(move->pattern) == numerals(last.pattern) &&
         numerals(last.pattern) != numerals(before));
    if (!is_recalled &&
        !is_hypothetical(text_.substr(span.offset, move->span.offset - span.offset)) &&
        cursor_.count_legal_after(cursor_.play_line.last, {move->pattern}) == 1)
      return move->span;
  }
  return std::nullopt;
}

/// Whether a few words that `is_prose` rejects are a remark after all, because the move numbers or
/// an ellipsis show that no move is missing there.
bool CommentaryReader::is_short_remark(std::string_view words, std::size_t end) {
  const Numbering& so_far = cursor_.numbering();
  const char32_t first = folded_at(words, 0).code;
  if (!cursor_.variations.empty() || (!is_han(first) && !is_latin_letter(first)) ||
      count_characters(words) < 2 || opens_like_move(words) ||
      find_unmistakable_move(words, 0, words.size()))
    return false;
  const LeadIn after = scan_lead_in(text_, end);
  if (after.ends_at_move && after.ellipsis && !so_far.number_is_due())
    return count_characters(words) > 2;
  const std::optional<NextNumber> next = cursor_.next_number(end);
  // In a table with a column of remarks, the last row has no number after it to confirm its remark,
  // so earlier rows vouch for it.
  const bool ends_row = so_far.is_known() && so_far.number_is_due() &&
                        !cursor_.is_first_on_line() && cursor_.at > cursor_.last_move_end + 1 &&
                        !cursor_.summary.has_tags;
  has_column_of_notes_ = has_column_of_notes_ || (ends_row && so_far.fits(next));
  return (so_far.fits(next) && is_sentence(words)) || (ends_row && has_column_of_notes_);
}

bool CommentaryReader::read() {
  if (cursor_.at < no_commentary_before_ || cursor_.awaiting_first_move) return false;
  if (!cursor_.has_moves() && cursor_.bounds == GameBounds::kEndOfSpan) return false;
  std::size_t begin = cursor_.at;
  // A move number must be followed by a move. But bare digits may be the year that opens a
  // sentence, and then belong to the commentary.
  if (const std::optional<MoveNumber> number = cursor_.number;
      number && number->span.offset >= cursor_.line) {
    const bool touches = end_of(number->span) == cursor_.at;
    if (number->marked || number->ellipsis ||
        (!touches && cursor_.variations.empty() && cursor_.numbering().fits(*number)))
      return false;
    begin = number->span.offset;
  }
  const bool own_line = cursor_.is_first_on_line() || begin == skip_spaces(text_, cursor_.line);
  const std::size_t end = end_of_commentary(begin, own_line);
  const std::string_view words = trim(text_.substr(begin, end - begin));
  const char32_t first = folded_at(words, 0).code;
  const bool runs_on = begin == cursor_.last_move_end && (is_han(first) || is_latin_letter(first));
  if (end <= cursor_.at || (runs_on && !opens_with_remark(words) && !result_in_prose(words)) ||
      (!cursor_.variations.empty() && find_unmistakable_move(text_, begin, end)) ||
      !(is_prose(words, own_line || first == ':') || is_short_remark(words, end) ||
        (result_in_prose(words) && !find_unmistakable_move(text_, begin, end)))) {
    no_commentary_before_ = end;
    return false;
  }
  keep(begin, end);
  return true;
}

/// After a line such as "如改走：" ("if instead:"), keeps the moves at `begin` as commentary and
/// returns true, unless their numbers show that they were played.
bool CommentaryReader::read_continued_quotation(std::size_t begin) {
  const Numbering& so_far = cursor_.numbering();
  const MoveRun run = scan_move_run(text_, begin, kLongestRun, true);
  const std::size_t end = run.ends_line ? run.end : end_of_commentary(begin, true);
  const std::optional<NextNumber> below = cursor_.next_number(end);
  const std::optional<MoveNumber> own = cursor_.number;
  const bool is_next = own && so_far.fits(*own, 0) && (so_far.number_is_due() || own->ellipsis);
  if (end <= cursor_.at || (!so_far.fits(below) && (is_next || so_far.fits(below, run.moves))))
    return false;
  keep(begin, end);
  if (!own && !doubtful_moves_ && run.ends_line) doubtful_moves_ = Span::between(begin, end);
  return true;
}

bool CommentaryReader::read_quotation() {
  const std::size_t begin = skip_spaces(text_, cursor_.line);
  const LeadIn lead_in = scan_lead_in(text_, begin);
  const Numbering& so_far = cursor_.numbering();
  if (open_ && !cursor_.number && lead_in.end == cursor_.at &&
      ends_mid_sentence(text_of(record_, last_line_))) {
    // The previous sentence wraps onto this line if the next number below fits without this line's
    // moves.
    const std::optional<NextNumber> below =
        so_far.next_number(text_, line_end(text_, begin), kLongestRun);
    if (below && so_far.fits(below->number)) {
      keep(begin, line_end(text_, begin));
      return true;
    }
  }
  if (in_quotation() && read_continued_quotation(lead_in.end == cursor_.at ? begin : cursor_.at))
    return true;
  return lead_in.end == cursor_.at && read_sentence_of_moves(begin, lead_in);
}

/// Keeps a line that opens with moves and goes on in words as commentary, and returns true, if
/// those moves were not played.
bool CommentaryReader::read_sentence_of_moves(std::size_t begin, const LeadIn& lead_in) {
  const Numbering& so_far = cursor_.numbering();
  const bool goes_back =
      lead_in.number && so_far.is_known() && lead_in.number->value <= so_far.last_number();
  const MoveRun run = scan_move_run(text_, begin, kLongestRun, open_ || goes_back);
  if (run.ends_line) return false;
  const std::size_t end = end_of_commentary(begin, true);
  if (end <= run.end || !is_prose(trim(text_.substr(run.end, end - run.end)), true)) return false;

  const std::optional<NextNumber> below = cursor_.next_number(end);
  const std::optional<NextNumber> own = lead_in.number ? cursor_.next_number(begin) : std::nullopt;
  // The moves were played if they start a new game or a branch, whose numbers go on below.
  if (own && below && !so_far.fits(below) &&
      (below->number.value == own->number.value + 1 || own->number.value == 1))
    return false;
  const char32_t next = folded_at(text_, run.end).code;
  // In "炮二平五是常见的开局" the move is the subject of a sentence.
  const bool is_subject =
      run.end == run.last_move_end
          ? is_han(next)
          : next == U'则' || next == U'則' ||
                ((!own || so_far.fits(below)) && is_latin_letter(next) && !is_upper(next));
  const bool runs_on = is_subject && !opens_with_remark(text_.substr(run.end));
  if (lead_in.number && !open_ && !(runs_on && so_far.fits(below))) return false;
  const bool out_of_place =
      so_far.is_known() && (own ? !so_far.fits(own) : so_far.number_is_due() && !run.has_number);
  // The surest sign of a quotation is that the next number below fits without these moves.
  const bool is_quoted = so_far.fits(below) || (own && out_of_place) ||
                         (!so_far.fits(below, run.moves) && (runs_on || out_of_place));
  if (is_quoted) keep(begin, end);
  return is_quoted;
}

void CommentaryReader::close(bool line_goes_on) {
  const Span span = std::exchange(open_, std::nullopt).value_or(Span());
  const Numbering& so_far = cursor_.numbering();
  std::optional<NextNumber> next;
  if (line_goes_on)
    next = cursor_.number ? NextNumber{*cursor_.number} : cursor_.next_number(cursor_.at);
  // If the next number is higher than expected, the commentary has swallowed a move. A lower number
  // only means a branch, a column or the next game.
  const bool hides_move =
      next && so_far.is_known() && !so_far.fits(next) && next->number.value > so_far.last_number();
  std::optional<Span> doubtful = std::exchange(doubtful_moves_, std::nullopt);
  if (!doubtful && !line_goes_on && cursor_.has_moves() && !last_line_is_quoted_)
    doubtful = find_next_move(last_line_);
  if (hides_move || (!line_goes_on && !cursor_.has_moves() && record_.start_span.size == 0)) {
    cursor_.play_line.last = add_move(record_, cursor_.play_line.last, MovePattern(), span);
    cursor_.play_line.numbering.add_plies(1);
  } else if (doubtful && !so_far.fits(next)) {
    cursor_.warn(Code::kIgnoredMoves, *doubtful, msg::kMovesInCommentary());
  }
}

bool CommentaryReader::semicolon_separates_moves(std::size_t offset) {
  const LeadIn lead_in = scan_lead_in(text_, offset);
  if (!cursor_.has_moves() || cursor_.is_first_on_line() || !cursor_.variations.empty())
    return false;
  if (!lead_in.ends_at_move) {
    if (cursor_.summary.has_tags) return false;
    const std::size_t next = skip_spaces(text_, offset);
    const std::size_t end = line_end(text_, next);
    const std::optional<ScannedResult> result = result_at(text_, next);
    if ((result && trim(text_.substr(next, end - next)).size() <= result->size + 3) ||
        is_garbled_move(text_.substr(next, end - next)))
      return true;
    const std::optional<Span> number = find_next_number(Span::between(next, end));
    if (number && !cursor_.numbering().fits(cursor_.next_number(end)))
      cursor_.warn(Code::kIgnoredMoves, *number, msg::kMovesAfterSemicolon());
    return false;
  }
  const MoveRun run = scan_move_run(text_, offset, kLongestRun, true);
  const bool touches = cursor_.at > 0 && !is_space(text_[cursor_.at - 1]);
  const Numbering& so_far = cursor_.numbering();
  const bool continues_play =
      lead_in.number && so_far.is_known()
          ? so_far.fits(cursor_.next_number(offset)) && (run.ends_line || touches)
          : run.ends_line && (touches || run.moves > 1);
  // In a game with tags, a semicolon always begins a comment, as PGN says. Warn if that comment
  // looks like more of the game.
  const bool has_more = run.ends_line && run.moves > 1;
  if (cursor_.summary.has_tags ? continues_play : !continues_play && has_more) {
    cursor_.warn(Code::kIgnoredMoves, Span::between(lead_in.end, run.last_move_end),
                 msg::kMovesAfterSemicolon());
  }
  return continues_play && !cursor_.summary.has_tags;
}

}  // namespace xiangqi::loose_text
