#include "formats/loose_text/layout.hpp"

#include <algorithm>

#include "formats/common/tokens.hpp"
#include "formats/common/unread.hpp"
#include "formats/loose_text/heading.hpp"
#include "formats/loose_text/numbering.hpp"
#include "formats/loose_text/prose.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "notation/trial.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

constexpr std::size_t kMovesThatMakeALine = 10;

bool legal_from_opening(const std::vector<MovePattern>& patterns) {
  return !patterns.empty() && best_reach(Position(), patterns) == patterns.size();
}

/// The moves of a line, if it opens with ten unnumbered ones that are legal from the opening
/// position.
std::vector<MovePattern> game_on_line(std::string_view text, std::size_t offset, std::size_t most) {
  const std::size_t moves = split_game_line(text, offset).moves;
  const std::vector<MovePattern> first = moves_in_a_row(text, moves, kMovesThatMakeALine, false);
  if (first.size() < kMovesThatMakeALine || !legal_from_opening(first)) return {};
  return moves_in_a_row(text, moves, most, false);
}

/// The moves of a line such as "name: h2e2 h9g7", if the first few are legal from the opening.
std::vector<MovePattern> named_game_on_line(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestNamed = 400;
  const GameLine line = split_game_line(text, offset);
  if (line.id.empty() || contains(line.id, "。") || find_board(line.id, 0, line.id.size()) ||
      scan_lead_in(text, line.moves).number.value_or(1) != 1 ||
      !legal_from_opening(moves_in_a_row(text, line.moves, 3, true)))
    return {};
  return moves_in_a_row(text, line.moves, kLongestNamed, true);
}

bool starts_named_lines(std::string_view text, std::size_t offset) {
  std::vector<MovePattern> moves = named_game_on_line(text, offset);
  if (moves.empty()) return false;
  const std::size_t second = skip_blank(text, line_end(text, offset));
  const std::vector<MovePattern> next = named_game_on_line(text, second);
  if (next.empty()) return false;
  // One game may be written as "第1回合：..." and "第2回合：...", a turn a line.
  if (moves.size() > 2) return true;
  moves.insert(moves.end(), next.begin(), next.end());
  return !legal_from_opening(moves);
}

bool starts_game_lines(std::string_view text, std::size_t offset) {
  if (starts_named_lines(text, offset)) return true;
  if (game_on_line(text, offset, 1).empty()) return false;
  const std::size_t second = skip_blank(text, line_end(text, offset));
  if (second == text.size()) return !split_game_line(text, offset).id.empty();
  const std::vector<MovePattern> next = game_on_line(text, second, kMovesThatMakeALine);
  if (next.empty()) return false;
  std::vector<MovePattern> both = game_on_line(text, offset, kMostMoves);
  both.insert(both.end(), next.begin(), next.end());
  return !legal_from_opening(both);
}

/// Whether the game's real moves begin, with the number 1, on a later line.
bool first_move_follows(std::string_view text, std::size_t line_end) {
  const std::optional<NextNumber> next = next_number(text, line_end);
  return next && next->number.value == 1 && !next->number.ellipsis && next->moves_before == 0;
}

/// Whether the moves from the offset on are only quoted by an introduction.
bool is_introduction(std::string_view text, std::size_t offset, std::size_t end) {
  MovePattern pattern;
  LeadIn lead_in = scan_lead_in(text, offset);
  while (lead_in.ends_at_move)
    lead_in = scan_lead_in(text, lead_in.end + scan_move(text.substr(lead_in.end), pattern));
  if (lead_in.end >= end || result_at(text, lead_in.end)) return false;
  const std::string_view words = trim(text.substr(lead_in.end, end - lead_in.end));
  return !words.empty() && !contains("{(;", words.substr(0, 1)) && !words.starts_with("（") &&
         is_prose(words, true) && first_move_follows(text, end);
}

/// The size of a sign that parts the columns of a list, or 0.
std::size_t column_sign_at(std::string_view text, std::size_t offset) {
  const Character c = folded_at(text, offset);
  return std::u32string_view(U";,\t|:；").find(c.code) != kNotFound ? c.size : 0;
}

/// The name before a FEN, without the sign between them.
std::string_view without_column_sign(std::string_view name) {
  name = trim(name);
  for (const std::string_view sign : {";", ",", "|", ":", "：", "｜", "，"}) {
    if (name.ends_with(sign)) return trim(name.substr(0, name.size() - sign.size()));
  }
  return name;
}

/// Whether a line has a position that moves follow, there or on the next line.
bool sets_up_game(std::string_view text, std::size_t offset) {
  const std::optional<FenLine> fen = find_fen(text, offset);
  if (!fen) return false;
  const std::size_t rest = skip_spaces(text, fen->rest);
  return fen->is_command || scan_lead_in(text, rest + column_sign_at(text, rest)).ends_at_move ||
         scan_lead_in(text, skip_blank(text, line_end(text, rest))).ends_at_move;
}

/// "1." and a move inside a line.
std::optional<std::size_t> inner_movetext(std::string_view text, std::size_t offset,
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

/// The first tag, or record of another format, in a part of a line.
std::optional<std::size_t> inner_start(std::string_view text, std::size_t offset, std::size_t end) {
  for (std::size_t at = offset; at < end; ++at) {
    if (((at == offset || text[at] == '[') && opens_tag(text, at)) || record_begins(text, at) ||
        wxf_file_begins(text, at))
      return at;
  }
  return std::nullopt;
}

/// Keeps the last paragraph of a footer, with any labelled ones before it, as the next game's
/// heading.
class TitleFinder {
 public:
  void add(std::string_view line, std::size_t begin, bool after_blank) {
    if (is_first_number(line, 0) || (is_rule_or_credit(line) && !is_ascii(line))) {
      *this = {};
    } else if (title_ == kNotFound && !after_blank && is_sentence(line)) {
      // Commentary right under a result belongs to that game.
    } else if (!is_rule_or_credit(line)) {
      title_ = start_for(begin, after_blank);
      labelled_ = labelled_ || has_known_label(line);
    }
  }
  [[nodiscard]] std::size_t start_for(std::size_t begin, bool after_blank) const {
    return after_blank && !labelled_ ? begin : std::min(title_, begin);
  }

 private:
  std::size_t title_ = kNotFound;
  bool labelled_ = false;
};

class HeaderScanner {
 public:
  HeaderScanner(std::string_view text, std::size_t offset)
      : text_(text), at_(skip_blank(text, offset)), first_(at_) {}

  Header scan() {
    while (at_ < text_.size() && !other_format_begins() && (take_comment() || take_line()))
      at_ = skip_blank(text_, at_);
    header_.end = at_;
    return std::move(header_);
  }

 private:
  bool stop(Header::Next next, std::size_t at) {
    header_.next = next;
    at_ = at;
    return false;
  }

  [[nodiscard]] bool other_format_begins() const {
    return record_begins(text_, at_) ||
           (at_ > std::max(first_, fen_line_end_) && document_begins(text_, at_));
  }

  void keep(std::size_t begin, std::size_t end) {
    const std::string_view line = trim(text_.substr(begin, end - begin));
    if (line.empty() || is_rule_or_credit(line)) return;
    // Past any real heading, the rest is kept as one piece.
    constexpr std::size_t kMostLines = 10'000;
    if (header_.lines.size() == kMostLines) {
      begin = header_.lines.back().offset;
      header_.lines.pop_back();
    }
    header_.lines.push_back(Span::between(begin, end));
  }

  bool take_comment() {
    std::size_t end = 0;
    if (text_[at_] == ';' || text_[at_] == '%') {
      end = line_end(text_, at_);
      header_.comments.push_back(Span::between(skip_spaces(text_, at_ + 1), end));
    } else if (text_[at_] == '{') {
      end = text_.find_first_of("{}[", at_ + 1);
      while (end != kNotFound && text_[end] == '[' && !is_tag_line(text_, end))
        end = text_.find_first_of("{}[", end + 1);
      if (end == kNotFound || text_[end] != '}') return false;
      header_.comments.push_back(Span::between(at_ + 1, end++));
    }
    if (end != 0) at_ = end;
    return end != 0;
  }

  /// A second position starts the next game. That also gets the title above it, if this game had
  /// its own above, or a blank line parts the title from this game.
  bool stop_before_next_position() {
    const std::size_t title = header_.lines.empty() ? 0 : header_.lines.back().offset;
    if (title < fen_line_end_) return stop(Header::Next::kNothing, at_);
    const bool parted = count_line_breaks(text_.substr(fen_line_end_, title - fen_line_end_)) >
                        header_.lines.size() - lines_before_fen_;
    if (lines_before_fen_ == 0 && !parted) return stop(Header::Next::kNothing, at_);
    header_.lines.pop_back();
    std::erase_if(header_.comments, [&](Span comment) { return comment.offset > title; });
    return stop(Header::Next::kNothing, title);
  }

  bool take_position(const FenLine& fen, std::size_t end) {
    if (header_.fen) return stop_before_next_position();
    header_.fen = fen;
    const std::string_view name = text_.substr(at_, fen.begin - at_);
    if (!is_fen_label(name)) keep(at_, at_ + without_column_sign(name).size());
    lines_before_fen_ = header_.lines.size();
    fen_line_end_ = end;
    if (fen.is_command) return stop(Header::Next::kMovesToLineEnd, fen.rest);
    if (operations_begin(text_, fen.rest)) {
      header_.operations = Span::between(fen.rest, end);
      return stop(Header::Next::kMovesToLineEnd, end);
    }
    at_ = fen.rest;
    while (at_ < end && (text_[at_] == '"' || text_[at_] == ']' || text_[at_] == ' ')) ++at_;
    const std::size_t sign = column_sign_at(text_, at_);
    const bool has_moves = scan_lead_in(text_, at_ + sign).ends_at_move ||
                           is_garbled_move(trim(line_at(text_, at_ + sign)));
    const bool is_listed =
        sign != 0 && (text_[at_] == '|' || (text_[at_] == '\t' && !name.empty()));
    if (sign != 0 && (has_moves || text_[at_] != ';')) at_ += sign;
    return !(is_listed && has_moves) || stop(Header::Next::kMovesToLineEnd, at_);
  }

  /// Under a puzzle's position, "红先胜" is the task if its solution follows.
  [[nodiscard]] bool is_introduced_result(std::size_t end) const {
    return !is_digit(text_[at_]) && text_[at_] != '*' &&
           scan_lead_in(text_, skip_blank(text_, end)).ends_at_move;
  }

  [[nodiscard]] bool is_movetext_without_move(std::size_t end) const {
    return (result_at(text_, at_) && !is_introduced_result(end)) ||
           (is_garbled_move(text_.substr(at_, end - at_)) && !find_fen(text_, at_));
  }

  /// Where moves begin after a title or a label on the same line.
  [[nodiscard]] std::optional<std::size_t> moves_after_words(std::size_t end) const {
    const std::string_view text = text_.substr(0, end);
    if (const std::optional<std::size_t> moves = inner_movetext(text, at_, end))
      return is_introduction(text_, *moves, end) ? std::nullopt : moves;
    const std::size_t moves = split_game_line(text, at_).moves;
    const bool is_named = moves > at_ && (header_.fen ? scan_lead_in(text, moves).ends_at_move
                                                      : named_game_on_line(text, at_).size() > 1);
    return is_named && !is_sentence(text.substr(at_)) && !first_move_follows(text_, end)
               ? std::optional(moves)
               : std::nullopt;
  }

  bool take_line() {
    if (opens_tags(text_, at_))
      return stop(
          header_.fen && header_.lines.empty() ? Header::Next::kNothing : Header::Next::kTags, at_);
    std::size_t end = line_end(text_, at_);
    if (is_wxf_format_line(text_.substr(at_, end - at_)))
      return stop(header_.fen ? Header::Next::kNothing : Header::Next::kWxfFile, at_);
    if (wxf_moves_start(text_, at_)) return stop(Header::Next::kWxfFile, at_);
    if (!header_.fen && starts_game_lines(text_, at_)) return stop(Header::Next::kGameLines, at_);
    const LeadIn lead_in = scan_lead_in(text_, at_);
    const bool names_position = lead_in.ends_at_move && is_certain_start(text_, at_);
    if (lead_in.ends_at_move && !names_position &&
        (lead_in.number || !is_introduction(text_, at_, end)))
      return stop(Header::Next::kMoves, at_);
    end = find_record(text_, at_, end).value_or(end);
    if (header_.fen && is_movetext_without_move(end)) return stop(Header::Next::kMoves, at_);
    if (const std::optional<FenLine> fen = find_fen(text_.substr(0, end), at_))
      return take_position(*fen, end);
    if (is_first_number(text_, at_)) return stop(Header::Next::kMoves, at_);
    if (const std::optional<std::size_t> moves = moves_after_words(end)) {
      const std::string_view words = text_.substr(at_, *moves - at_);
      keep(at_, at_ + (has_known_label(words) || is_first_number(text_, *moves)
                           ? words
                           : without_column_sign(words))
                          .size());
      return stop(Header::Next::kMoves, *moves);
    }
    // A list copied from a web page may have its first number on a line of its own.
    const bool lone_number = trim(text_.substr(at_, end - at_)) == "1";
    if (lone_number && scan_lead_in(text_, skip_blank(text_, end)).ends_at_move)
      return stop(Header::Next::kMoves, at_);
    keep(at_, end);
    at_ = end;
    return true;
  }

  std::string_view text_;
  std::size_t at_;
  std::size_t first_;
  Header header_;
  std::size_t lines_before_fen_ = 0;
  std::size_t fen_line_end_ = 0;
};

}  // namespace

bool is_wxf_format_line(std::string_view line) {
  if (take_word(line) != "FORMAT") return false;
  const std::string_view notation = take_word(line);
  return notation == "WXF" || notation == "AXF" || notation == "ICCS" || notation == "LALG" ||
         notation == "SALG";
}

bool wxf_file_begins(std::string_view text, std::size_t offset) {
  return text.substr(offset).starts_with("FORMAT") && is_wxf_format_line(line_at(text, offset));
}

std::optional<std::size_t> wxf_moves_start(std::string_view text, std::size_t offset) {
  constexpr std::string_view kKeyword = "START";
  if (!text.substr(offset).starts_with(kKeyword)) return std::nullopt;
  offset = skip_spaces(text, offset + kKeyword.size());
  return text.substr(offset).starts_with('{') ? std::optional(offset + 1) : std::nullopt;
}

GameLine split_game_line(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestId = 1024;
  // The id ends at the first sign that a move follows, or else at the first of all.
  std::size_t separator = kNotFound;
  for (std::size_t at = offset;
       at < std::min(text.size(), offset + kLongestId) && !is_line_break(text[at]);
       at += character_at(text, at).size) {
    const std::size_t sign = column_sign_at(text, at);
    const bool before_move = sign != 0 && scan_lead_in(text, at + sign).ends_at_move;
    if (before_move || (sign != 0 && separator == kNotFound)) separator = at;
    if (before_move) break;
  }
  if (separator == kNotFound) return {{}, offset};
  const std::size_t after = separator + column_sign_at(text, separator);
  const std::string_view id = trim(text.substr(offset, separator - offset));
  const std::vector<MovePattern> moves = moves_in_a_row(id, 0, 2, true);
  const std::vector<MovePattern> next = moves_in_a_row(text, after, 1, true);
  // An id such as "g1" or "C11" has the shape of a move, but is set apart from those that follow.
  const char32_t sign = folded_at(text, separator).code;
  const bool unlike_the_rest = moves.size() == 1 && !next.empty() &&
                               !find_plain_move(id, 0, id.size()) &&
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
  if (opens_tags(text, offset) || wxf_file_begins(text, offset)) return false;
  if (is_first_number(text, offset)) return !split_game_line(text, offset).id.empty();
  return scan_lead_in(text, split_game_line(text, offset).moves).ends_at_move ||
         find_plain_move(text, offset, end) ||
         (find_fen(text, offset) && !is_first_number(text, skip_blank(text, end)));
}

Header scan_header(std::string_view text, std::size_t offset) {
  return HeaderScanner(text, offset).scan();
}

bool opens_new_game(std::string_view text, const Header& header) {
  if (header.fen || header.next == Header::Next::kGameLines ||
      header.next == Header::Next::kWxfFile)
    return true;
  if (header.next != Header::Next::kMoves) return false;
  LeadIn lead_in = scan_lead_in(text, header.end);
  if (lead_in.number.value_or(1) != 1) return false;
  const bool numbered = lead_in.number.has_value();
  if (!lead_in.ends_at_move) lead_in = scan_lead_in(text, skip_blank(text, lead_in.end));
  const std::vector<MovePattern> moves = moves_in_a_row(text, lead_in.end, numbered ? 1 : 2, true);
  return legal_from_opening(moves);
}

bool is_certain_start(std::string_view text, std::size_t offset) {
  if (is_wxf_format_line(line_at(text, offset))) return true;
  const std::optional<FenLine> fen = find_fen(text, offset);
  if (!fen) return false;
  const std::string_view name = text.substr(offset, fen->begin - offset);
  const std::string_view bare = trim(name);
  return is_fen_label(name) || name.ends_with('\t') || bare.ends_with('|') ||
         bare.ends_with("｜") ||
         ((bare.ends_with(',') || bare.ends_with(';')) && !contains(bare, "\""));
}

std::size_t end_of_footer(std::string_view text, std::size_t offset, bool mid_line) {
  std::size_t end = offset;
  if (mid_line) {
    // On the line of the last game's result, only a tag or a record can start another.
    offset = skip_spaces(text, offset);
    if (opens_tag(text, offset) || record_begins(text, offset) ||
        text.substr(offset).starts_with("<?xml"))
      return offset;
    end = line_end(text, offset);
    if (const std::optional<std::size_t> start = inner_start(text, offset, end)) return *start;
  }
  for (TitleFinder title;;) {
    const std::size_t begin = skip_blank(text, end);
    if (begin == text.size() || opens_tags(text, begin) || document_begins(text, begin))
      return begin;
    const bool after_blank = count_line_breaks(text.substr(end, begin - end)) > 1;
    end = line_end(text, begin);
    if (const std::optional<std::size_t> start = inner_start(text, begin, end)) return *start;
    const std::string_view line = text.substr(begin, end - begin);
    if (starts_game_lines(text, begin)) return begin;
    if (is_certain_start(text, begin) || sets_up_game(text, begin))
      return title.start_for(begin, after_blank);
    if (scan_lead_in(text, begin).ends_at_move || wxf_moves_start(text, begin))
      return title.start_for(begin, false);
    title.add(line, begin, after_blank);
  }
}

}  // namespace xiangqi::pgn
