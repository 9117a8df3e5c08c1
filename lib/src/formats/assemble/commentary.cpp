#include "formats/assemble/commentary.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "formats/assemble/numbering.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {
namespace {

// No quotation or line of a book has more.
constexpr int kLongestRun = 24;

/// Moves in a row, within a line.
struct Run {
  int moves = 0;
  std::size_t last_move_end = 0;
  std::size_t end = 0;  // Past any number and separators after them.
  bool has_number = false;
  bool ends_line = false;  // Only a result, a comment or a variation follows, if anything.
};

/// At most `most` moves; unless `past_numbers`, only up to the next move number.
Run run_from(std::string_view text, std::size_t offset, int most, bool past_numbers) {
  Run run{0, offset, offset};
  for (MovePattern pattern;;) {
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
    run.last_move_end = lead_in.end + scan_move(text.substr(lead_in.end), pattern);
  }
}

bool score_ends_line(std::string_view text, std::size_t offset) {
  const char32_t first = folded_at(text, offset).code;
  const std::optional<ScannedResult> result =
      is_han(first) || is_latin_letter(first) ? std::nullopt : result_at(text, offset);
  return result && skip_spaces(text, offset + result->size) ==
                       line_end(text.substr(0, offset + result->size + 8), offset);
}

/// The number of a move that follows the next few sentences of this line.
std::optional<NextNumber> number_after_sentence(std::string_view text, std::size_t offset) {
  constexpr std::size_t kFarthest = 2048;
  for (const std::size_t end = offset + kFarthest; offset < end;) {
    const Character here = folded_at(text, offset);
    if (here.code < ' ' && here.code != '\t') break;
    offset += here.size;
    if (!ends_sentence(here.code)) continue;
    if (const LeadIn lead_in = scan_lead_in(text, offset); lead_in.number && lead_in.ends_at_move)
      return next_number(text, offset);
  }
  return std::nullopt;
}

/// A move that stands apart from the words of commentary, as a played one would.
std::optional<Span> find_move_apart(std::string_view text, Span span) {
  const std::size_t end = end_of(span);
  bool is_first = true;
  for (auto move = find_plain_move(text, span.offset, end); move;) {
    const std::size_t after = end_of(move->span);
    const std::string_view before = text.substr(span.offset, move->span.offset - span.offset);
    const bool apart = before.empty() || is_space(before.back()) || before.ends_with("，") ||
                       before.ends_with("：") || before.ends_with(':') || before.ends_with("　") ||
                       is_sentence(before);
    if (before.empty() || (apart && scan_lead_in(text.substr(0, end), after).end == end))
      return move->span;
    if (std::exchange(is_first, false) && apart && !may_lead_to_quotation(before))
      return move->span;
    move = find_plain_move(text, after, end);
  }
  return std::nullopt;
}

}  // namespace

void CommentaryReader::note_result(std::string_view words, Span span) {
  if (!cursor_.variations.empty() || !cursor_.has_moves()) return;
  if (const std::optional<Result> result = result_in_prose(words)) {
    stated_result_ = *result;
    stated_result_span_ = span;
  }
}

void CommentaryReader::finish() {
  if (open_ && cursor_.variations.empty()) close(false);
  if (stated_result_ != Result::kUnknown && record_.closing_result == Result::kUnknown &&
      is_open_result(tag(record_, "Result"))) {
    record_.closing_result = stated_result_;
    record_.result_span = stated_result_span_;
  }
}

/// Whether the game goes on with the moves here, in the middle of a line that began as commentary.
bool CommentaryReader::moves_resume(std::size_t begin, std::size_t offset, bool own_line) {
  const std::string_view words = trim(text_.substr(begin, offset - begin));
  constexpr std::size_t kLongestRemark = 120;
  if (!is_sentence(words) && (words.size() > kLongestRemark || may_lead_to_quotation(words)))
    return false;
  const Numbering so_far = cursor_.numbering();
  const Run run = run_from(text_, offset, kLongestRun, true);
  const std::optional<NextNumber> below = next_number(text_, run.end);
  if (so_far.fits(below)) return false;
  if (run.has_number) return so_far.fits(next_number(text_, offset));
  if (below && so_far.is_known()) return so_far.fits(below, run.moves);
  return !own_line &&
         (run.ends_line || so_far.fits(number_after_sentence(text_, run.end), run.moves));
}

/// Commentary runs to the end of its line, unless other marks or the game's moves follow there.
std::size_t CommentaryReader::end_of_commentary(std::size_t begin, bool own_line) {
  constexpr int kMostTrials = 16;
  int trials = 0;
  int depth = 0;
  bool after_break = false;
  for (std::size_t at = begin; at < text_.size();) {
    const Character here = folded_at(text_, at);
    depth += static_cast<int>(here.code == '(') - static_cast<int>(here.code == ')');
    if (is_line_break(here.code) || here.code == '{' || here.code == 0 || here.code == 0x1A ||
        (depth < 0 && !cursor_.variations.empty()) ||
        (here.code == '}' && cursor_.bounds == pgn::Bounds::kWxfFile))
      return at;
    if (at > begin && (pgn::opens_tag(text_, at) || record_begins(cursor_.scan, at))) return at;
    if (after_break && here.code > ' ' && cursor_.variations.empty()) {
      if (score_ends_line(text_, at)) return at;
      if (trials < kMostTrials && scan_lead_in(text_, at).ends_at_move) {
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
  cursor_.at = commentary_end_ = end;
  if (!cursor_.variations.empty()) return;
  const bool is_quotation = in_quotation();
  if (!is_quotation) note_result(words, span);
  quotation_open_ = is_quotation
                        ? stops_short(words) || run_from(text_, begin, kLongestRun, true).ends_line
                        : stops_short(words) && supposes(words);
  if (!open_) open_ = span;
  if (doubtful_moves_ || is_quotation) return;
  doubtful_moves_ = find_doubtful_moves(span);
  if (doubtful_moves_) open_ = span;
}

/// What may be moves of the game, in text that is read as a comment.
std::optional<Span> CommentaryReader::find_doubtful_moves(Span span) {
  const std::size_t end = end_of(span);
  std::optional<Span> moves = find_next_number(span);
  if (!moves) moves = find_two_moves(text_, span.offset, end);
  if (!moves) moves = find_move_apart(text_, span);
  return moves && supposes(text_.substr(span.offset, moves->offset - span.offset)) ? std::nullopt
                                                                                   : moves;
}

/// The number that the game's next move would have.
std::optional<Span> CommentaryReader::find_next_number(Span span) {
  const std::size_t end = end_of(span);
  const Numbering so_far = cursor_.numbering();
  bool is_in_number = false;
  for (std::size_t at = span.offset; at < end && so_far.is_known();) {
    const Character here = folded_at(text_, at);
    const bool after_digit = std::exchange(is_in_number, is_digit(here.code));
    at += here.size;
    if (here.code != '.' || at >= end || is_digit(folded_at(text_, at).code) || !after_digit)
      continue;
    const std::optional<MoveNumber> number = number_before(text_, span.offset, at);
    if (number && so_far.is_reds_turn() && so_far.fits(*number, 0))
      return Span::between(number->begin, at);
  }
  return std::nullopt;
}

bool CommentaryReader::read() {
  if (cursor_.at < no_commentary_before_ || cursor_.awaiting_first_move) return false;
  if (!cursor_.has_moves() && cursor_.bounds == pgn::Bounds::kClosed) return false;
  const Span previous = record_.written.back().span;
  const std::size_t move_end = end_of(previous);
  std::size_t begin = cursor_.at;
  // After a move number only a move may stand, but a sentence can begin with a year.
  if (const auto number =
          number_before(text_, std::max({move_end, cursor_.line, commentary_end_}), cursor_.at)) {
    const bool touches = is_digit(text_[cursor_.at - 1]) || byte_at(text_, cursor_.at - 1) >= 0x90;
    if (number->dotted ||
        (!touches && cursor_.variations.empty() && cursor_.numbering().fits(*number, 0)))
      return false;
    begin = number->begin;
  }
  const bool own_line = cursor_.is_first_on_line() || begin == skip_spaces(text_, cursor_.line);
  const std::size_t end = end_of_commentary(begin, own_line);
  const std::string_view words = trim(text_.substr(begin, end - begin));
  const char32_t first = folded_at(words, 0).code;
  const bool runs_on = begin == move_end && (is_han(first) || is_latin_letter(first));
  if (end <= cursor_.at || (runs_on && !opens_with_remark(words) && !result_in_prose(words)) ||
      (!cursor_.variations.empty() && find_plain_move(text_, begin, end)) ||
      !(is_prose(words, own_line) ||
        (result_in_prose(words) && !find_plain_move(text_, begin, end)))) {
    no_commentary_before_ = end;
    return false;
  }
  keep(begin, end);
  return true;
}

/// After a line such as "如改走：", the moves here are quoted unless the numbers say otherwise.
bool CommentaryReader::goes_on_with_quotation(std::size_t begin) {
  const Numbering so_far = cursor_.numbering();
  const Run run = run_from(text_, begin, kLongestRun, true);
  const std::size_t end = run.ends_line ? run.end : end_of_commentary(begin, true);
  const std::optional<NextNumber> below = next_number(text_, end);
  const std::optional<MoveNumber> own = number_before(text_, begin, cursor_.at);
  const bool is_next = own && so_far.fits(*own, 0) && (so_far.is_reds_turn() || own->ellipsis);
  if (end <= cursor_.at || (!so_far.fits(below) && (is_next || so_far.fits(below, run.moves))))
    return false;
  keep(begin, end);
  if (!own && !doubtful_moves_ && run.ends_line) doubtful_moves_ = Span::between(begin, end);
  return true;
}

bool CommentaryReader::read_quotation() {
  const std::size_t begin = skip_spaces(text_, cursor_.line);
  const LeadIn lead_in = scan_lead_in(text_, begin);
  if (in_quotation() && goes_on_with_quotation(lead_in.end == cursor_.at ? begin : cursor_.at))
    return true;
  if (lead_in.end != cursor_.at || (lead_in.number && !open_)) return false;
  const Run run = run_from(text_, begin, kLongestRun, open_.has_value());
  if (run.ends_line) return false;
  const std::size_t end = end_of_commentary(begin, true);
  if (end <= run.end || !is_prose(trim(text_.substr(run.end, end - run.end)), true)) return false;

  const Numbering so_far = cursor_.numbering();
  const std::optional<NextNumber> below = next_number(text_, end);
  const std::optional<NextNumber> own = lead_in.number ? next_number(text_, begin) : std::nullopt;
  const char32_t next = folded_at(text_, run.end).code;
  // In "炮二平五是常见的开局" the move is the subject of a sentence.
  const bool is_subject = run.end == run.last_move_end
                              ? is_han(next)
                              : next == U'则' || next == U'則' ||
                                    (!own && is_latin_letter(next) && (next < 'A' || next > 'Z'));
  const bool runs_on = is_subject && !opens_with_remark(text_.substr(run.end));
  const bool out_of_place =
      so_far.is_known() && (own ? !so_far.fits(own) : so_far.is_reds_turn() && !run.has_number);
  // The surest sign is a number below that fits without these moves.
  const bool is_quoted = so_far.fits(below) || (own && out_of_place) ||
                         (!so_far.fits(below, run.moves) && (runs_on || out_of_place));
  if (is_quoted) keep(begin, end);
  return is_quoted;
}

void CommentaryReader::close(bool at_move) {
  assert(is_open());
  const Span span = *std::exchange(open_, std::nullopt);
  const Numbering so_far = cursor_.numbering();
  std::optional<NextNumber> next;
  if (at_move) {
    const std::optional<MoveNumber> own =
        number_before(text_, std::max(commentary_end_, cursor_.line), cursor_.at);
    next = own ? NextNumber{*own, 0} : next_number(text_, cursor_.at);
    if (!own && next && next->number.value == 1) next.reset();  // That of the next game.
  }
  const std::optional<Span> doubtful = std::exchange(doubtful_moves_, std::nullopt);
  const bool only_words = !at_move && !cursor_.has_moves() && record_.start_span.size == 0;
  if (only_words || (next && so_far.is_known() && !so_far.fits(next))) {
    cursor_.last = add_move(record_, cursor_.last, MovePattern(), span);
  } else if (doubtful && !so_far.fits(next)) {
    cursor_.warn_of_moves(*doubtful, msg::kMovesInCommentary());
  }
}

bool CommentaryReader::semicolon_parts_moves(std::size_t size) {
  const LeadIn lead_in = scan_lead_in(text_, cursor_.at + size);
  if (!cursor_.has_moves() || cursor_.is_first_on_line() || !cursor_.variations.empty())
    return false;
  if (!lead_in.ends_at_move) {
    if (cursor_.summary.has_tags) return false;
    const std::size_t next = skip_spaces(text_, cursor_.at + size);
    const std::size_t end = line_end(text_, next);
    const std::optional<ScannedResult> result = result_at(text_, next);
    if ((result && trim(text_.substr(next, end - next)).size() <= result->size + 3) ||
        is_garbled_move(text_.substr(next, end - next)))
      return true;
    const std::optional<Span> number = find_next_number(Span::between(next, end));
    if (number && !cursor_.numbering().fits(next_number(text_, end)))
      cursor_.warn_of_moves(*number, msg::kMovesAfterSemicolon());
    return false;
  }
  const Run run = run_from(text_, cursor_.at + size, kLongestRun, true);
  const bool touches = cursor_.at > 0 && !is_space(text_[cursor_.at - 1]);
  const Numbering so_far = cursor_.numbering();
  const bool goes_on =
      lead_in.number && so_far.is_known()
          ? so_far.fits(next_number(text_, cursor_.at + size)) && (run.ends_line || touches)
          : run.ends_line && (touches || run.moves > 1);
  // In PGN it is a comment whatever follows.
  const bool has_more = run.ends_line && run.moves > 1;
  if (cursor_.summary.has_tags ? goes_on : !goes_on && has_more) {
    cursor_.warn_of_moves(Span::between(lead_in.end, run.last_move_end),
                          msg::kMovesAfterSemicolon());
  }
  return goes_on && !cursor_.summary.has_tags;
}

}  // namespace xiangqi::loose_text
