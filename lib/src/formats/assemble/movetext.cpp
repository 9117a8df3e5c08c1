#include "formats/assemble/movetext.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/assemble/branches.hpp"
#include "formats/assemble/commentary.hpp"
#include "formats/assemble/comments.hpp"
#include "formats/assemble/layout.hpp"
#include "formats/assemble/next_game.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/pgn/reader.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/unwrap/pasted.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/scripts.hpp"

namespace xiangqi::loose_text {
namespace {

/// Reads one game token by token. Each `read` function takes the token at the cursor, and returns
/// false where the game ends.
class MovetextReader {
 public:
  MovetextReader(TextScan& scan, Record& record, Span span, GameBounds bounds)
      : record_(record), cursor_(scan, record, span, bounds), tags_(record, cursor_) {}

  MovetextSummary read() {
    if (read_plain_pgn()) return cursor_.summary;
    while (cursor_.at < cursor_.text.size()) {
      const Token token = token_at(cursor_.text, cursor_.at);
      if (!unwrap_if_needed(token) && !read_token(token)) break;
    }
    finish();
    return cursor_.summary;
  }

 private:
  using TokenKind = Token::Kind;

  /// The fast path for PGN as programs write it: tags, moves numbered from 1, and a result. Returns
  /// true if that was the whole game. Otherwise the cursor is left where reading by tokens must go
  /// on.
  bool read_plain_pgn() {
    const std::string_view text = cursor_.text;
    pgn::TagText tag;
    if (record_.nodes.size() > 1 || cursor_.bounds != GameBounds::kResultOrNextGame ||
        !pgn::scan_plain_tag(text, cursor_.at, tag) || !tags_.read_tags(text, tag))
      return false;
    cursor_.summary.has_tags = true;
    const std::size_t first = skip_white(text, cursor_.at);
    if (text[first - 1] != '\n' || record_.start.side_to_move != Side::kRed) return false;
    pgn::TextCursor place{first - 1, first};
    const pgn::PlainMoves moves = pgn::read_plain_moves(record_, text, place, 2);
    if (moves.plies == 0) return false;

    const std::size_t score = skip_white(text, place.at);
    const Result result = pgn::plain_score_at(text, score);
    const std::size_t end = score + name(result).size();
    if (result != Result::kUnknown && score > place.at &&
        pgn::plain_name_size(text, skip_white(text, end)) != 0) {
      record_.closing_result = result;
      record_.result_span = Span::between(score, end);
      cursor_.summary = {.end = end, .finished = true, .has_tags = true};
      return true;
    }
    cursor_.at = cursor_.last_move_end = place.at;
    cursor_.line = place.line;
    cursor_.play_line.last = static_cast<NodeId>(moves.plies);
    cursor_.play_line.numbering.record_number({1, Span::between(first, first + 2), true}, false);
    cursor_.play_line.numbering.add_plies(moves.plies, moves.last_number);
    return false;
  }

  /// Unwraps pasted text from the cursor on, if the token is one that plain PGN would not have.
  /// Returns true if the text changed, so that the token must be scanned again.
  bool unwrap_if_needed(const Token& token) {
    const bool is_plain = token.kind != TokenKind::kWord && token.kind != TokenKind::kSide &&
                          token.sign != '|' && (cursor_.summary.has_tags || token.sign == '[');
    if (is_plain || !unwrap_pasted(cursor_.scan, record_, cursor_.at, cursor_.text.size()))
      return false;
    cursor_.text = cursor_.scan.text.substr(0, cursor_.text.size());
    return true;
  }

  /// Moves the cursor past the token. Returns true, for a `read` function to pass on.
  bool skip_token(const Token& token) {
    cursor_.at = token.end;
    return true;
  }

  [[nodiscard]] bool is_at_line_start() const {
    return skip_spaces(cursor_.text, cursor_.line) == cursor_.at;
  }
  [[nodiscard]] bool is_in_variation() const { return !cursor_.variations.empty(); }
  /// Whether the current line of play has a last move, to which a glyph or a variation could be
  /// attached.
  [[nodiscard]] bool follows_move() const {
    return cursor_.play_line.last != kRoot && !cursor_.awaiting_first_move;
  }
  [[nodiscard]] Span span_of(const Token& token) const {
    return Span::between(cursor_.at, token.end);
  }

  bool read_token(const Token& token) {
    const bool may_be_heading = token.kind >= TokenKind::kFootnote || token.number.bracketed;
    if (may_be_heading && token.sign != '{' && is_at_line_start() && read_heading(token))
      return true;
    switch (token.kind) {
      case TokenKind::kSeparator: return skip_token(token);
      case TokenKind::kLineBreak:
        cursor_.after_blank_line = is_at_line_start();
        cursor_.follows_break = cursor_.follows_break || cursor_.after_blank_line;
        cursor_.line = token.end;
        return skip_token(token);
      case TokenKind::kMove: return read_move(token);
      case TokenKind::kNumber: return read_number(token);
      case TokenKind::kEllipsis:
        if (cursor_.number) cursor_.number->ellipsis = true;
        opens_with_ellipsis_ = opens_with_ellipsis_ || record_.nodes.size() == 1;
        return skip_token(token);
      case TokenKind::kSide: stated_side_ = token.side; return skip_token(token);
      case TokenKind::kResult: return read_result(token);
      case TokenKind::kAnnotationMarks: return read_marks(token);
      case TokenKind::kGlyph:
      case TokenKind::kFootnote: return read_glyph(token);
      case TokenKind::kFrontOrRear:
        if (!follows_move() ||
            (record_.written[cursor_.play_line.last].pattern.traits & trait::kRelative) == 0)
          return read_comment();
        record_.written[cursor_.play_line.last].pattern.tandem = token.pattern.tandem;
        return skip_token(token);
      case TokenKind::kDigits: return read_digits(token);
      case TokenKind::kPadding: return read_padding(token);
      case TokenKind::kSign: return read_sign(token);
      case TokenKind::kWord: break;
    }
    return comments_.read_wxf_aside() || read_word(token);
  }

  /// Adds a move node for the text from the cursor to `end`. An empty pattern makes an unreadable
  /// node.
  bool add(const MovePattern& pattern, std::size_t end) {
    if (is_in_variation() || !branches_.follow(pattern)) {
      const bool is_alternative = record_.nodes[cursor_.play_line.last].next != kRoot;
      const NodeId parent = std::exchange(
          cursor_.play_line.last,
          add_move(record_, cursor_.play_line.last, pattern, Span::between(cursor_.at, end)));
      if (std::exchange(cursor_.awaiting_first_move, false))
        (is_alternative ? add_comment_before : add_comment)(
            record_, is_alternative ? cursor_.play_line.last : parent,
            std::exchange(cursor_.comment_before, {}));
    }
    if (!is_in_variation()) cursor_.play_line.numbering.add_plies(1);
    if (is_in_variation() && cursor_.variations.back().count != 0)
      ++cursor_.variations.back().count;
    cursor_.at = cursor_.last_move_end = end;
    cursor_.follows_break = false;
    cursor_.number.reset();
    return true;
  }

  /// Adds the text from the cursor to `end` as a move that cannot be read. Always returns true.
  bool add_unreadable(std::size_t end) {
    if (cursor_.number && !is_in_variation())
      cursor_.play_line.numbering.record_number(*cursor_.number, cursor_.is_blacks_turn());
    return add({}, end);
  }

  /// Adds the move to the line of play where it belongs, unless commentary only quotes it. Returns
  /// false if the move begins the next game.
  bool read_move(const Token& token) {
    const std::optional<Side> side = std::exchange(stated_side_, std::nullopt);
    if (is_in_variation()) {
      check_number_in_variation();
    } else {
      if (record_.nodes.size() == 1 && (side || opens_with_ellipsis_))
        state_side(record_, side.value_or(Side::kBlack), span_of(token),
                   side ? msg::kOtherSideStated(*side) : msg::kDotsBeforeFirstMove());
      if (cursor_.has_moves() && cursor_.is_first_on_line() && !branches_.is_under_heading() &&
          commentary_.read_quotation())
        return true;
      BranchPlacer::Placement placement = branches_.place_move();
      if (placement.new_game) {
        cursor_.at = *placement.new_game;
        return false;
      }
      if (commentary_.is_open()) commentary_.close(!placement.line);
      branches_.go_to(std::move(placement));
      if (side && record_.nodes.size() > 1 && (side == Side::kBlack) != cursor_.is_blacks_turn() &&
          record_.number_doubts.empty())
        doubt_numbers(record_, msg::kOtherSideStated(*side), span_of(token));
    }
    const std::size_t nodes = record_.nodes.size();
    add(token.pattern, token.end);
    if (record_.nodes.size() > nodes) read_plain_moves();
    return true;
  }

  /// Hands over to the fast path, which reads moves until it meets anything unusual.
  void read_plain_moves() {
    const int count =
        is_in_variation() ? cursor_.variations.back().count : cursor_.numbering().count();
    const pgn::PlainMoves moves = pgn::read_plain_moves(record_, cursor_.text, cursor_, count);
    cursor_.play_line.last = static_cast<NodeId>(record_.nodes.size() - 1);
    cursor_.last_move_end = cursor_.at;
    if (!is_in_variation()) cursor_.play_line.numbering.add_plies(moves.plies, moves.last_number);
    if (is_in_variation() && count != 0) cursor_.variations.back().count += moves.plies;
  }

  /// Records a doubt if the number before a move in a variation skips ahead.
  void check_number_in_variation() {
    if (!cursor_.number) return;
    const int count = 2 * cursor_.number->value + (cursor_.number->ellipsis ? 1 : 0);
    const int due = std::exchange(cursor_.variations.back().count, count);
    // Allow one ply of slack, because a variation that starts with Black's move may lack its
    // ellipsis.
    if (due != 0 && count > due + 1 && cursor_.numbering().count() != 0 &&
        record_.number_doubts.empty())
      doubt_numbers(record_, msg::kNumberGap(cursor_.number->value, (due + 1) / 2),
                    cursor_.number->span);
  }

  /// Remembers a move number for the next move, or keeps a footnote mark such as （1） as a
  /// comment.
  bool read_number(const Token& token) {
    // "（1）" is a footnote mark, unless the game writes all its move numbers that way.
    const bool is_footnote =
        token.number.bracketed && cursor_.has_moves() && !cursor_.numbering().is_bracketed();
    if (is_footnote && !is_digit(folded_at(cursor_.text, cursor_.at).code)) return read_comment();
    cursor_.number = token.number;
    opens_with_ellipsis_ =
        opens_with_ellipsis_ || (token.number.ellipsis && record_.nodes.size() == 1);
    return skip_token(token);
  }

  /// Reads a branch's heading such as "(一)". Unlike the other `read` functions, returns whether it
  /// took any text.
  bool read_heading(const Token& token) {
    if (!cursor_.has_moves() || is_in_variation() ||
        (token.number.bracketed && cursor_.numbering().is_bracketed()))
      return false;
    const std::optional<BranchHeading> heading = branch_heading_at(cursor_.text, cursor_.at);
    if (!heading || branches_.read_heading(*heading, commentary_.in_quotation()))
      return heading.has_value();
    const std::size_t end = line_end(cursor_.text, cursor_.at);
    // No branch begins here. A line with moves only lists the choices to come, and is commentary. A
    // line without moves may be the next game's title.
    if (!find_unmistakable_move(cursor_.text, cursor_.at, end)) return false;
    commentary_.keep(cursor_.at, end);
    return true;
  }

  /// Whether more words follow a result in Latin letters, as in "Red wins a pawn". The whole
  /// sentence then decides whether it is a result.
  [[nodiscard]] bool sentence_continues(const Token& token) const {
    const std::size_t after = skip_spaces(cursor_.text, token.end);
    const char32_t next = folded_at(cursor_.text, after).code;
    return is_latin_letter(folded_at(cursor_.text, cursor_.at).code) &&
           (is_latin_letter(next) || is_digit(next)) &&
           !says_how_game_ended(text_of(record_, span_of(token))) &&
           !result_at(cursor_.text, after);
  }

  /// Passes a result to `take_result`, unless its words only belong to commentary.
  bool read_result(const Token& token) {
    const char32_t first = folded_at(cursor_.text, cursor_.at).code;
    const bool is_score = is_digit(first) || first == '*' || first == U'½';
    if (!is_score && !is_in_variation()) {
      if (commentary_.in_quotation() && commentary_.read()) return true;
      // A word such as 和棋 ("draw") only opens a sentence if the move numbers go on after it.
      if (cursor_.numbering().fits(cursor_.next_number(cursor_.at))) return read_word(token);
      if (sentence_continues(token) && commentary_.read()) return true;
    }
    return take_result(token, is_score);
  }

  /// Records the result, and returns false if it ends the game. `is_score` is true for a result in
  /// figures or signs, such as 1-0 or *.
  bool take_result(const Token& token, bool is_score) {
    const Span span = span_of(token);
    const std::string_view words = text_of(record_, span);
    cursor_.at = token.end;
    // After a position without moves, "黑先胜" ("Black to play and win") also gives the side to
    // move.
    if (const auto side =
            record_.side_is_unstated && !cursor_.has_moves() ? side_in_words(words) : std::nullopt)
      state_side(record_, *side, span, msg::kOtherSideStated(*side));
    const char32_t next =
        is_in_variation() ? folded_at(cursor_.text, skip_blank(cursor_.text, token.end)).code : 0;
    // Some programs end each variation with a result.
    const bool ends_variation = next == ')' || next == '{';
    const bool game_continues =
        ends_variation || (!is_in_variation() && cursor_.bounds != GameBounds::kWxfFile &&
                           branches_.game_continues_after(token.end));
    const bool is_game_result =
        !ends_variation &&
        (cursor_.play_line.is_main || (is_score && cursor_.summary.has_tags && !game_continues));
    // Keep the words as a comment if they say more than the result, as 黑方超时 ("Black lost on
    // time") does, or if they end only a variation and are not the unknown result "*".
    if (is_game_result ? !is_score && says_how_game_ended(words) : token.result != Result::kUnknown)
      cursor_.keep_comment(words);
    if (is_game_result) {
      has_result_ = true;
      record_.closing_result = token.result;
      if (token.result != Result::kUnknown || record_.result_span.size == 0)
        record_.result_span = span;
    }
    cursor_.follows_break = true;
    if (game_continues || cursor_.bounds == GameBounds::kWxfFile) return true;
    const std::size_t after = skip_spaces(cursor_.text, cursor_.at);
    if (cursor_.text.substr(after).starts_with('{') && !is_in_variation() &&
        !record_begins(cursor_.scan, after)) {
      const std::size_t end = cursor_.text.find_first_of("{}\r\n", after + 1);
      if (end != kNotFound && cursor_.text[end] == '}') {
        cursor_.at = after;
        read_comment();
      }
    }
    cursor_.summary.finished = true;
    return false;
  }

  /// Whether question marks stand in place of a move that the writer could not read, rather than
  /// annotate the previous move.
  [[nodiscard]] bool marks_replace_move(std::size_t marks, std::size_t end) const {
    if (cursor_.has_moves() && cursor_.last_move_end == cursor_.at) return false;
    const bool is_numbered = cursor_.number && cursor_.number->marked;
    // A puzzle may ask for its first move as "1. ?". That is a missing move only if another move
    // follows.
    if (!cursor_.has_moves()) return is_numbered && scan_lead_in(cursor_.text, end).ends_at_move;
    if (is_numbered || marks > 2) return true;
    const std::optional<NextNumber> next =
        is_in_variation() ? std::nullopt : cursor_.next_number(end);
    return cursor_.numbering().fits(next, 1) && !cursor_.numbering().fits(next);
  }

  /// Reads a run of ! and ? as a glyph on the last move, or as an unreadable move if it stands in
  /// place of a move.
  bool read_marks(const Token& token) {
    constexpr std::array<std::string_view, 6> kAnnotationMarks{"!", "?", "!!", "??", "!?", "?!"};
    const std::string marks = folded(text_of(record_, span_of(token)));
    if (!contains(marks, "!") && marks_replace_move(marks.size(), token.end))
      return add_unreadable(token.end);
    const auto* const known =
        std::find(kAnnotationMarks.begin(), kAnnotationMarks.end(), marks.substr(0, 2));
    if (follows_move())
      add_nag(record_, cursor_.play_line.last,
              static_cast<int>(known - kAnnotationMarks.begin()) + 1);
    return skip_token(token);
  }

  /// Attaches a glyph such as $16 or ± to the last move. A footnote mark such as ① becomes a
  /// comment.
  bool read_glyph(const Token& token) {
    const bool is_nag = folded_at(cursor_.text, cursor_.at).code == '$';
    const bool is_footnote = token.kind == TokenKind::kFootnote;
    // Where a move is due, a sign such as □ is the remains of a garbled move, and no annotation.
    if (!is_nag && !cursor_.awaiting_first_move &&
        (!follows_move() || cursor_.number || (is_footnote && cursor_.is_first_on_line())))
      return read_word(token);
    if (follows_move() && !is_footnote) {
      add_nag(record_, cursor_.play_line.last, token.nag);
    } else {
      cursor_.keep_comment(text_of(record_, span_of(token)));
    }
    return skip_token(token);
  }

  /// Reads a run of digits. Alone on a line it may be a whole game in DhtmlXQ's notation; otherwise
  /// it is unreadable.
  bool read_digits(const Token& token) {
    if (record_.nodes.size() > 1) {
      const bool is_next_game = cursor_.bounds == GameBounds::kResultOrNextGame &&
                                is_at_line_start() &&
                                is_game_in_digits(cursor_.text, cursor_.at, Setup::opening());
      return !is_next_game && add_unreadable(token.end);
    }
    if (cursor_.number || !is_game_in_digits(cursor_.text, cursor_.at, record_.start))
      return add_unreadable(token.end);
    for (const Move move : moves_in_digits(cursor_.text, cursor_.at)) {
      cursor_.play_line.last = add_move(record_, cursor_.play_line.last, move,
                                        Span::between(cursor_.at, cursor_.at + 4));
      cursor_.at += 4;
    }
    if (record_.side_is_unstated) take_side_from_first_move(record_);
    cursor_.last_move_end = cursor_.at;
    cursor_.summary.finished = !result_at(cursor_.text, skip_blank(cursor_.text, cursor_.at));
    return !cursor_.summary.finished;
  }

  /// Skips NULs at the end of a file or line. In the middle of a line they may have overwritten
  /// moves, and so are unreadable.
  bool read_padding(const Token& token) {
    const bool ends_file =
        token.end == cursor_.text.size() || is_line_break(cursor_.text[token.end]) ||
        pgn::opens_tag(cursor_.text, token.end) || record_begins(cursor_.scan, token.end);
    return ends_file ? skip_token(token) : add_unreadable(token.end);
  }

  /// Whether a record of another format, such as JSON or DhtmlXQ, begins at the cursor and so ends
  /// this game.
  [[nodiscard]] bool other_format_begins() const {
    if (cursor_.bounds == GameBounds::kEndOfSpan) return false;
    if (record_begins(cursor_.scan, cursor_.at)) return !comments_.is_plain_comment();
    return cursor_.text[cursor_.at] == '{' && cursor_.is_first_on_line() && cursor_.has_moves() &&
           !comments_.is_plain_comment() && document_begins(cursor_.scan, cursor_.at) &&
           find_record_evidence(cursor_.text, cursor_.at, line_end(cursor_.text, cursor_.at));
  }

  /// Reads whatever a `Token::Kind::kSign` opens or closes: a tag, a comment or a variation.
  bool read_sign(const Token& token) {
    switch (token.sign) {
      case '[': return read_tag();
      case '{': return !other_format_begins() && read_comment();
      case U'（': return read_comment();
      case '}': return read_close_brace(token);
      case '(': return comments_.opens_variation() ? open_variation() : read_comment();
      case ')':
        if (!is_in_variation()) return add_unreadable(token.end);
        cursor_.play_line.last = cursor_.variations.back().resume;
        cursor_.variations.pop_back();
        cursor_.awaiting_first_move = false;
        cursor_.number.reset();
        return skip_token(token);
      case ';':
        if (commentary_.semicolon_separates_moves(token.end)) return skip_token(token);
        break;
      case '|': {
        // In a list, a bar separates moves from each other, or from a last column such as a name,
        // which becomes a comment.
        const std::size_t next = skip_spaces(cursor_.text, token.end);
        const std::string_view rest = line_at(cursor_.text, next);
        if (cursor_.summary.has_tags || !cursor_.has_moves()) return read_word(token);
        if (scan_lead_in(rest, 0).ends_at_move || result_at(rest, 0)) return skip_token(token);
        if (opens_like_move(rest) || find_unmistakable_move(rest, 0, rest.size()))
          return read_word(token);
        break;
      }
      default:
        if (!is_at_line_start()) return read_word(token);
    }
    comments_.read_to_line_end(token.end);
    return true;
  }

  /// Reads a comment in braces or parentheses. A comment that is never closed becomes an unreadable
  /// node.
  bool read_comment() {
    const Character open = folded_at(cursor_.text, cursor_.at);
    const std::size_t begin = cursor_.at + open.size;
    const CommentReader::CommentEnd end = comments_.read();
    if (end.closed && open.code != '{') commentary_.note_result(Span::between(begin, end.close));
    return end.closed || add_unreadable(end.after);
  }

  bool open_variation() {
    if (!follows_move()) {
      const CommentReader::CommentEnd end = comments_.find_end(cursor_.at);
      return add_unreadable(end.closed ? end.after : cursor_.at + 1);
    }
    if (cursor_.variations.size() >= kDeepestVariation) {
      abandon_as_too_deep(record_, Span::between(cursor_.at, cursor_.at + 1));
    } else {
      cursor_.variations.push_back({cursor_.play_line.last, cursor_.at});
    }
    cursor_.play_line.last = record_.written[cursor_.play_line.last].parent;
    cursor_.awaiting_first_move = true;
    cursor_.number.reset();
    ++cursor_.at;
    return true;
  }

  /// Reads the "}END" that ends a WXF file. In any other text a stray } is unreadable.
  bool read_close_brace(const Token& token) {
    if (cursor_.bounds != GameBounds::kWxfFile) return add_unreadable(token.end);
    cursor_.at = token.end;
    const std::string_view rest = cursor_.text.substr(skip_spaces(cursor_.text, cursor_.at));
    if (rest.starts_with("END")) cursor_.at = skip_spaces(cursor_.text, cursor_.at) + 3;
    // A file that is cut off inside "}END" is reported like a file that is cut off before it.
    cursor_.summary.finished = rest.size() >= 3 || !std::string_view("END").starts_with(rest);
    if (!cursor_.summary.finished) cursor_.at = cursor_.text.size();
    return false;
  }

  /// Reads the text at a [: this game's tags, or else commentary or unreadable text. Returns false
  /// if the next game begins there.
  bool read_tag() {
    const std::string_view text = cursor_.text;
    const bool in_tag_section = !cursor_.has_moves() && cursor_.bounds != GameBounds::kWxfFile &&
                                (cursor_.summary.has_tags || record_.nodes.size() == 1);
    if (in_tag_section) {
      const std::optional<pgn::TagText> tag = pgn::scan_tag(text, cursor_.at);
      const bool is_new =
          tag ? tags_.read_tags(text, *tag)
              : !record_begins(cursor_.scan, cursor_.at) && tags_.read_malformed_tag(text);
      cursor_.summary.has_tags = cursor_.summary.has_tags || tags_.has_tags();
      if (tag || is_new) return is_new;
    }
    if (cursor_.bounds != GameBounds::kEndOfSpan &&
        ((!in_tag_section && pgn::opens_tags(text, cursor_.at)) ||
         record_begins(cursor_.scan, cursor_.at)))
      return false;
    if (!pgn::opens_tag(text, cursor_.at) && commentary_.read()) return true;
    cursor_.summary.has_tags = cursor_.summary.has_tags || in_tag_section;
    return add_unreadable(line_end(text, cursor_.at));
  }

  /// Reads a word that is no move. It is the start of the next game, or commentary, or else an
  /// unreadable move.
  bool read_word(const Token& token) {
    if (other_format_begins()) return false;
    // A dash may separate a move from its reply, as in "h2e2 - h9g7".
    if (folded(text_of(record_, span_of(token))) == "-" && follows_move() && !cursor_.number &&
        !cursor_.is_first_on_line() && !moves_in_a_row(cursor_.text, token.end, 1, false).empty())
      return skip_token(token);
    if (cursor_.is_first_on_line()) {
      const std::size_t begin = skip_spaces(cursor_.text, cursor_.line);
      const std::size_t end = line_end(cursor_.text, begin);
      if (is_divider_or_credit(cursor_.text.substr(begin, end - begin)) &&
          !find_unmistakable_move(cursor_.text, begin, end)) {
        // Treat a divider as a blank line, which may separate two games.
        cursor_.at = cursor_.line = end;
        return true;
      }
      const NextGameFinder::Outcome outcome = cursor_.bounds == GameBounds::kEndOfSpan
                                                  ? NextGameFinder::Outcome::kSameGame
                                                  : next_game_.classify_line();
      if (outcome != NextGameFinder::Outcome::kSameGame)
        return outcome == NextGameFinder::Outcome::kPositionTaken;
    }
    return commentary_.read() || add_unreadable(token.end);
  }

  /// Reports a first move number that is too high. Earlier moves may be missing even though the
  /// rest happen to be legal.
  void check_first_number() {
    const std::vector<Numbering::NumberRun>& runs = cursor_.numbering().runs();
    if (runs.empty() || runs[0].ply != 0 || !runs[0].first.marked ||
        cursor_.bounds == GameBounds::kEndOfSpan)
      return;
    const MoveNumber& first = runs[0].first;
    const bool is_mistyped = runs.size() > 1 && runs[1].first.value <= 2;
    if (first.value <= record_.start.move_number || is_mistyped) return;
    if (record_.start_span.size == 0 && runs[0].first.value < cursor_.numbering().last_number()) {
      cursor_.warn(Code::kUncertainReading, first.span, msg::kMovesBeginLate(first.value));
    } else if (has_opening_pieces(record_) || first.value == record_.start.move_number + 1) {
      // A FEN from the middle of a game often has the move number 1 regardless. So with such a FEN,
      // only a number that is one too high suggests a missing move.
      doubt_numbers(record_, msg::kNumberGap(first.value, record_.start.move_number), first.span);
    }
  }

  /// Ends the game: closes open commentary, and marks an unclosed variation, missing moves or a
  /// possible truncation.
  void finish() {
    cursor_.summary.end = cursor_.at;
    if (commentary_.is_open() && !is_in_variation()) commentary_.close(false);
    check_first_number();
    if (is_in_variation()) {
      // An unreadable node marks the parenthesis that was never closed.
      cursor_.play_line.last = cursor_.variations.front().resume;
      cursor_.at = cursor_.variations.front().open;
      cursor_.awaiting_first_move = false;
      add({}, cursor_.at + 1);
    } else if (cursor_.bounds == GameBounds::kWxfFile && !cursor_.summary.finished) {
      cursor_.at = end_of(record_.written.back().span);
      add({}, cursor_.at);
    }
    branches_.finish();
    const bool states_result = commentary_.finish();
    record_.may_be_truncated = !has_result_ && !states_result && cursor_.summary.has_tags &&
                               cursor_.bounds == GameBounds::kResultOrNextGame &&
                               !cursor_.summary.finished && !is_open_result(tag(record_, "Result"));
  }

  Record& record_;
  Cursor cursor_;
  pgn::TagReader tags_;
  CommentReader comments_{cursor_};
  CommentaryReader commentary_{cursor_};
  BranchPlacer branches_{cursor_};
  NextGameFinder next_game_{cursor_, branches_};

  std::optional<Side> stated_side_;  // The side that a label such as 红方 gives for the next move.
  /// True if dots stand before the game's first move, as in "1. ...", which means that Black moves
  /// first.
  bool opens_with_ellipsis_ = false;
  bool has_result_ = false;
};

}  // namespace

MovetextSummary read_movetext(TextScan& scan, Record& record, Span span, GameBounds bounds) {
  return MovetextReader(scan, record, span, bounds).read();
}

}  // namespace xiangqi::loose_text
