#include "formats/assemble/layout.hpp"

#include <algorithm>

#include "formats/assemble/game_lines.hpp"
#include "formats/assemble/heading.hpp"
#include "formats/assemble/numbering.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::loose_text {
namespace {

/// Whether the game's real moves begin, with the number 1, on a later line.
bool first_move_follows(std::string_view text, std::size_t line_end) {
  const std::optional<NextNumber> next = Numbering().next_number(text, line_end);
  return next && next->number.value == 1 && !next->number.ellipsis && next->moves_before == 0;
}

/// Whether the moves at the offset are only quoted in an introduction: prose follows them, and the
/// real move 1 comes on a later line.
bool is_introduction(std::string_view text, std::size_t offset, std::size_t end) {
  LeadIn lead_in = scan_lead_in(text, offset);
  while (lead_in.ends_at_move) lead_in = scan_lead_in(text, lead_in.move_end);
  if (lead_in.end >= end || result_at(text, lead_in.end)) return false;
  const std::string_view words = trim(text.substr(lead_in.end, end - lead_in.end));
  return !words.empty() && !contains("{(;", words.substr(0, 1)) && !words.starts_with("（") &&
         is_prose(words, true) && first_move_follows(text, end);
}

/// The name before a FEN or moves, without the separator that follows it.
std::string_view without_column_separator(std::string_view name) {
  name = trim(name);
  for (const std::string_view sign : {";", ",", "|", ":", "：", "｜", "，"}) {
    if (name.ends_with(sign)) return trim(name.substr(0, name.size() - sign.size()));
  }
  return name;
}

/// Whether a line has a position that moves follow, there or on the next line.
bool has_position_and_moves(std::string_view text, std::size_t offset) {
  const std::optional<FenLine> fen = find_fen(text, offset);
  if (!fen) return false;
  const std::size_t rest = skip_spaces(text, fen->rest);
  return fen->is_command ||
         scan_lead_in(text, rest + column_separator_at(text, rest)).ends_at_move ||
         scan_lead_in(text, skip_blank(text, line_end(text, rest))).ends_at_move;
}

/// The offset of the first "1." in the range that a move follows.
std::optional<std::size_t> find_first_move_in_line(std::string_view text, std::size_t offset,
                                                   std::size_t end) {
  for (char32_t previous = ' '; offset < end;) {
    if (!is_digit(previous) && is_first_number(text, offset) &&
        scan_lead_in(text, offset).ends_at_move)
      return offset;
    const Character here = folded_at(text, offset);
    previous = here.code;
    offset += here.size;
  }
  return std::nullopt;
}

/// The offset of the first PGN tag, or record of another format, in a range within a line.
std::optional<std::size_t> find_record_in_line(const TextScan& scan, std::size_t offset,
                                               std::size_t end) {
  const std::string_view text = scan.text;
  for (std::size_t at = offset; at < end; ++at) {
    if (((at == offset || text[at] == '[') && pgn::opens_tag(text, at)) ||
        record_begins(scan, at) || wxf_file::begins(text, at))
      return at;
  }
  return std::nullopt;
}

/// Finds where the next game's heading begins in the text between two games. The heading is the
/// last paragraph, with any earlier paragraphs that have labelled fields.
class TitleFinder {
 public:
  /// Takes the next line of words between the games. `begin` is the line's offset in the text.
  void add(std::string_view line, std::size_t begin, bool after_blank) {
    if (is_first_number(line, 0) || (is_divider_or_credit(line) && !is_ascii(line))) {
      *this = {};
    } else if (title_ == kNotFound && !after_blank && is_sentence(line)) {
      // A sentence right under a result is commentary on the finished game, and no title.
    } else if (!is_divider_or_credit(line)) {
      title_ = start_for(begin, after_blank);
      labelled_ = labelled_ || has_known_label(line);
    }
  }
  /// Where the heading starts, for a game whose position or moves start at `begin`.
  [[nodiscard]] std::size_t start_for(std::size_t begin, bool after_blank) const {
    return after_blank && !labelled_ ? begin : std::min(title_, begin);
  }

 private:
  /// The offset where the next game's heading seems to begin, or `kNotFound`.
  std::size_t title_ = kNotFound;
  /// True if the heading from `title_` on has a field such as "红方: ...".
  bool labelled_ = false;
};

/// Scans a heading line by line. Each `take` function but `take_comment` returns false once it has
/// found where the heading ends.
class HeadingScanner {
 public:
  HeadingScanner(const TextScan& scan, std::size_t offset)
      : scan_(scan), text_(scan.text), at_(skip_blank(text_, offset)), first_(at_) {}

  GameHeading scan() {
    while (at_ < text_.size() && !other_format_begins() && (take_comment() || take_line()))
      at_ = skip_blank(text_, at_);
    heading_.end = at_;
    return std::move(heading_);
  }

 private:
  [[nodiscard]] bool has_position() const { return heading_.fen || heading_.diagram; }

  /// The start position that the heading gives, or else the opening position. The board is empty if
  /// the heading's FEN or diagram cannot be read.
  [[nodiscard]] Setup start() const {
    if (!heading_.fen)
      return heading_.diagram ? heading_.diagram->setup.value_or(Setup()) : Setup::opening();
    const auto setup = read_fen(text_.substr(heading_.fen->fen.offset, heading_.fen->fen.size));
    return std::holds_alternative<Setup>(setup) ? std::get<Setup>(setup) : Setup();
  }

  /// Takes the diagram as the start position, or ends the heading if the diagram is a second
  /// position.
  bool take_diagram(const Diagram& diagram) {
    // A program may print one position both as a FEN and as a diagram. That is not a second game.
    const bool repeats_fen = heading_.fen && !heading_.diagram &&
                             (!diagram.setup || diagram.setup->pieces == start().pieces);
    if (has_position() && !repeats_fen) return stop_before_next_position();
    heading_.diagram = diagram;
    lines_before_fen_ = heading_.lines.size();
    at_ = fen_line_end_ = end_of(diagram.span);
    return true;
  }

  /// Ends the heading at `at`. Returns false, for a `take` function to pass on.
  bool stop(GameHeading::Next next, std::size_t at) {
    heading_.next = next;
    at_ = at;
    return false;
  }

  /// Whether a record or a document of another format, such as JSON or a web page, begins at `at_`.
  [[nodiscard]] bool other_format_begins() const {
    return record_begins(scan_, at_) ||
           (at_ > std::max(first_, fen_line_end_) && document_begins(scan_, at_));
  }

  /// Adds a range to the heading's lines, unless it is blank, a divider or a credit.
  void add_heading_line(std::size_t begin, std::size_t end) {
    const std::string_view line = trim(text_.substr(begin, end - begin));
    if (line.empty() || is_divider_or_credit(line)) return;
    // No real heading has this many lines. Further lines are merged into the last span, to bound
    // memory.
    constexpr std::size_t kMaxLines = 10'000;
    if (heading_.lines.size() == kMaxLines) {
      begin = heading_.lines.back().offset;
      heading_.lines.pop_back();
    }
    heading_.lines.push_back(Span::between(begin, end));
  }

  /// Takes a PGN comment at `at_`, in braces or after ; or %. Returns false if no comment stands
  /// there.
  bool take_comment() {
    std::size_t end = 0;
    if (text_[at_] == ';' || text_[at_] == '%') {
      end = line_end(text_, at_);
      heading_.comments.push_back(Span::between(skip_spaces(text_, at_ + 1), end));
    } else if (text_[at_] == '{') {
      end = text_.find_first_of("{}[", at_ + 1);
      while (end != kNotFound && text_[end] == '[' && !pgn::is_tag_line(text_, end))
        end = text_.find_first_of("{}[", end + 1);
      if (end == kNotFound || text_[end] != '}') return false;
      heading_.comments.push_back(Span::between(at_ + 1, end++));
    }
    if (end != 0) at_ = end;
    return end != 0;
  }

  /// Ends the heading because a second position starts the next game. The line of text above that
  /// position goes to the next game as its title, if this game also had its title above its
  /// position, or if a blank line comes before that line.
  bool stop_before_next_position() {
    const std::size_t title = heading_.lines.empty() ? 0 : heading_.lines.back().offset;
    if (title < fen_line_end_) return stop(GameHeading::Next::kNothing, at_);
    const bool parted = count_line_breaks(text_.substr(fen_line_end_, title - fen_line_end_)) >
                        heading_.lines.size() - lines_before_fen_;
    if (lines_before_fen_ == 0 && !parted) return stop(GameHeading::Next::kNothing, at_);
    heading_.lines.pop_back();
    std::erase_if(heading_.comments, [&](Span comment) { return comment.offset > title; });
    return stop(GameHeading::Next::kNothing, title);
  }

  /// Takes a FEN as the start position, with any name or remark on its line, which ends at `end`. A
  /// second position ends the heading.
  bool take_position(const FenLine& fen, std::size_t end) {
    if (heading_.fen) return stop_before_next_position();
    const Setup drawn = start();
    heading_.fen = fen;
    if (heading_.diagram && heading_.diagram->setup && start().pieces != drawn.pieces) {
      heading_.fen.reset();
      return stop_before_next_position();
    }
    const std::string_view name = text_.substr(at_, fen.begin - at_);
    if (!is_fen_label(name)) add_heading_line(at_, at_ + without_column_separator(name).size());
    lines_before_fen_ = heading_.lines.size();
    fen_line_end_ = end;
    if (fen.is_command) return stop(GameHeading::Next::kMovesToLineEnd, fen.rest);
    if (epd_operations_begin(text_, fen.rest)) {
      heading_.operations = Span::between(fen.rest, end);
      return stop(GameHeading::Next::kMovesToLineEnd, end);
    }
    at_ = fen.rest;
    while (at_ < end && (text_[at_] == '"' || text_[at_] == ']' || text_[at_] == ' ')) ++at_;
    const std::size_t sign = column_separator_at(text_, at_);
    const bool has_moves = scan_lead_in(text_, at_ + sign).ends_at_move ||
                           is_garbled_move(trim(line_at(text_, at_ + sign)));
    const bool is_listed =
        sign != 0 && (text_[at_] == '|' || (text_[at_] == '\t' && !name.empty()));
    if (sign != 0 && (has_moves || text_[at_] != ';')) at_ += sign;
    if (const std::string_view words = trim(text_.substr(at_, end - std::min(at_, end)));
        !has_moves && is_sentence(words) && !find_unmistakable_move(words, 0, words.size()) &&
        !find_board(words, 0, words.size()) && words[0] != ';' && words[0] != '{')
      heading_.comments.push_back(Span::between(skip_spaces(text_, std::exchange(at_, end)), end));
    return !(is_listed && has_moves) || stop(GameHeading::Next::kMovesToLineEnd, at_);
  }

  /// Whether the result in words at the current offset only states a puzzle's task, as "红先胜"
  /// does when the solution follows.
  [[nodiscard]] bool is_introduced_result(std::size_t end) const {
    return !is_digit(text_[at_]) && text_[at_] != '*' &&
           scan_lead_in(text_, skip_blank(text_, end)).ends_at_move;
  }

  /// Whether the line belongs to the moves although no move can be read there: it is a result or a
  /// garbled move.
  [[nodiscard]] bool is_movetext_without_move(std::size_t end) const {
    return (result_at(text_, at_) && !is_introduced_result(end)) ||
           (is_garbled_move(text_.substr(at_, end - at_)) && !find_fen(text_, at_));
  }

  /// Where moves begin after a title or a label on the same line.
  [[nodiscard]] std::optional<std::size_t> moves_after_words(std::size_t end) const {
    const std::string_view text = text_.substr(0, end);
    if (const std::optional<std::size_t> moves = find_first_move_in_line(text, at_, end))
      return is_introduction(text_, *moves, end) ? std::nullopt : moves;
    const std::size_t moves = split_game_line(text, at_).moves;
    const bool is_named =
        moves > at_ && (has_position() ? scan_lead_in(text, moves).ends_at_move
                                       : named_game_on_line(text, at_).size() > 1);
    return is_named && !is_sentence(text.substr(at_)) && !first_move_follows(text_, end)
               ? std::optional(moves)
               : std::nullopt;
  }

  /// Takes the line at `at_` as a position or as words, or ends the heading if tags or moves begin
  /// there.
  bool take_line() {
    if (pgn::opens_tags(text_, at_))
      return stop(has_position() && heading_.lines.empty() ? GameHeading::Next::kNothing
                                                           : GameHeading::Next::kTags,
                  at_);
    std::size_t end = line_end(text_, at_);
    if (wxf_file::is_format_line(text_.substr(at_, end - at_)))
      return stop(has_position() ? GameHeading::Next::kNothing : GameHeading::Next::kWxfFile, at_);
    if (wxf_file::moves_start(text_, at_)) return stop(GameHeading::Next::kWxfFile, at_);
    if (const std::optional<Diagram> diagram = diagram_at(text_, at_))
      return take_diagram(*diagram);
    if (is_digit(text_[at_]) && is_game_in_digits(text_, at_, start()))
      return stop(GameHeading::Next::kMoves, at_);
    if (!has_position() && starts_game_lines(text_, at_))
      return stop(GameHeading::Next::kGameLines, at_);
    const LeadIn lead_in = scan_lead_in(text_, at_);
    const bool names_position = lead_in.ends_at_move && is_certain_start(text_, at_);
    if (lead_in.ends_at_move && !names_position &&
        (lead_in.number || !is_introduction(text_, at_, end)))
      return stop(GameHeading::Next::kMoves, at_);
    for (std::size_t at = at_; at < end; ++at) end = record_begins(scan_, at) ? at : end;
    if (has_position() && is_movetext_without_move(end))
      return stop(GameHeading::Next::kMoves, at_);
    if (const std::optional<FenLine> fen = find_fen(text_.substr(0, end), at_))
      return take_position(*fen, end);
    return take_words(end);
  }

  /// Takes a line that has no position. The moves may begin later in the line.
  bool take_words(std::size_t end) {
    if (is_first_number(text_, at_)) return stop(GameHeading::Next::kMoves, at_);
    if (const std::optional<std::size_t> moves = moves_after_words(end)) {
      const std::string_view words = text_.substr(at_, *moves - at_);
      add_heading_line(at_, at_ + (has_known_label(words) || is_first_number(text_, *moves)
                                       ? words
                                       : without_column_separator(words))
                                      .size());
      return stop(GameHeading::Next::kMoves, *moves);
    }
    // A list copied from a web page may have its first number on a line of its own.
    const bool lone_number = trim(text_.substr(at_, end - at_)) == "1";
    if (lone_number && scan_lead_in(text_, skip_blank(text_, end)).ends_at_move)
      return stop(GameHeading::Next::kMoves, at_);
    add_heading_line(at_, end);
    at_ = end;
    return true;
  }

  const TextScan& scan_;
  std::string_view text_;
  std::size_t at_;
  /// The offset where the heading begins.
  std::size_t first_;
  GameHeading heading_;
  /// How many of the heading's lines come before its FEN or diagram.
  std::size_t lines_before_fen_ = 0;
  /// The end of the FEN's line or of the diagram, or 0 if the heading has no position yet.
  std::size_t fen_line_end_ = 0;
};

}  // namespace

GameHeading scan_heading(const TextScan& scan, std::size_t offset) {
  return HeadingScanner(scan, offset).scan();
}

bool opens_new_game(std::string_view text, const GameHeading& heading) {
  if (heading.fen || heading.diagram || heading.next == GameHeading::Next::kGameLines ||
      heading.next == GameHeading::Next::kWxfFile)
    return true;
  if (heading.next != GameHeading::Next::kMoves) return false;
  if (is_game_in_digits(text, heading.end, Setup::opening())) return true;
  LeadIn lead_in = scan_lead_in(text, heading.end);
  if (has_number_other_than_one(lead_in)) return false;
  const bool numbered = lead_in.number.has_value();
  if (!lead_in.ends_at_move) lead_in = scan_lead_in(text, skip_blank(text, lead_in.end));
  const std::vector<MovePattern> moves = moves_in_a_row(text, lead_in.end, numbered ? 1 : 2, true);
  return legal_from_opening(moves);
}

bool is_certain_start(std::string_view text, std::size_t offset) {
  if (wxf_file::is_format_line(line_at(text, offset)) || diagram_at(text, offset)) return true;
  const std::optional<FenLine> fen = find_fen(text, offset);
  if (!fen) return false;
  const std::string_view name = text.substr(offset, fen->begin - offset);
  const std::string_view bare = trim(name);
  return is_fen_label(name) || name.ends_with('\t') || bare.ends_with('|') ||
         bare.ends_with("｜") ||
         ((bare.ends_with(',') || bare.ends_with(';')) && !contains(bare, "\""));
}

bool is_game_in_digits(std::string_view text, std::size_t offset, const Setup& start) {
  // A shorter run of digits may be a date or an id, and counts only if its first moves fit the
  // position.
  constexpr std::size_t kFewestMovesInDigitGame = 6;
  const std::vector<Move> moves = moves_in_digits(text, offset);
  if (moves.empty() || moves.size() >= kFewestMovesInDigitGame) return !moves.empty();
  if (start.pieces != Setup::opening().pieces)
    return start[moves[0].from] && moves[0].from != moves[0].to;
  return moves.size() > 1 &&
         legal_from_opening({stored_pattern(moves[0]), stored_pattern(moves[1])});
}

std::size_t end_of_footer(const TextScan& scan, std::size_t offset, std::size_t limit,
                          bool mid_line) {
  const std::string_view text = scan.text.substr(0, limit);
  std::size_t end = offset;
  if (mid_line) {
    // On the line of the last game's result, only a PGN tag or another format's record can start a
    // new game.
    offset = skip_spaces(text, offset);
    if (pgn::opens_tag(text, offset) || record_begins(scan, offset) ||
        text.substr(offset).starts_with("<?xml"))
      return offset;
    end = line_end(text, offset);
    if (const std::optional<std::size_t> start = find_record_in_line(scan, offset, end))
      return *start;
  }
  for (TitleFinder title;;) {
    const std::size_t begin = skip_blank(text, end);
    if (begin == text.size() || pgn::opens_tags(text, begin) || document_begins(scan, begin))
      return begin;
    const bool after_blank = count_line_breaks(text.substr(end, begin - end)) > 1;
    end = line_end(text, begin);
    if (const std::optional<std::size_t> start = find_record_in_line(scan, begin, end))
      return *start;
    const std::string_view line = text.substr(begin, end - begin);
    if (starts_game_lines(text, begin)) return begin;
    if (is_certain_start(text, begin) || has_position_and_moves(text, begin))
      return title.start_for(begin, after_blank);
    if (scan_lead_in(text, begin).ends_at_move ||
        is_game_in_digits(text, begin, Setup::opening()) || wxf_file::moves_start(text, begin))
      return title.start_for(begin, false);
    title.add(line, begin, after_blank);
  }
}

}  // namespace xiangqi::loose_text
