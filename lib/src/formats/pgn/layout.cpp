#include "formats/pgn/layout.hpp"

#include <algorithm>

#include "formats/pgn/header_fields.hpp"
#include "formats/pgn/tokens.hpp"
#include "record/trial.hpp"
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

bool starts_game_lines(std::string_view text, std::size_t offset) {
  if (game_on_line(text, offset, 1).empty()) return false;
  const std::size_t second = skip_blank(text, line_end(text, offset));
  if (second == text.size()) return !split_game_line(text, offset).id.empty();
  const std::vector<MovePattern> next = game_on_line(text, second, kMovesThatMakeALine);
  if (next.empty()) return false;
  std::vector<MovePattern> both = game_on_line(text, offset, kMostMoves);
  both.insert(both.end(), next.begin(), next.end());
  return !legal_from_opening(both);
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

std::optional<std::size_t> inner_tag(std::string_view text, std::size_t offset, std::size_t end) {
  if (opens_tag(text, offset)) return offset;
  const std::string_view line = text.substr(0, end);
  for (std::size_t at = line.find('[', offset); at != kNotFound; at = line.find('[', at + 1)) {
    if (opens_tag(text, at)) return at;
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
      : text_(text), at_(skip_blank(text, offset)) {}

  Header scan() {
    while (at_ < text_.size() && (take_comment() || take_line())) at_ = skip_blank(text_, at_);
    header_.end = at_;
    return std::move(header_);
  }

 private:
  bool stop(Header::Next next, std::size_t at) {
    header_.next = next;
    at_ = at;
    return false;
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
    if (!is_fen_label(text_.substr(at_, fen.begin - at_))) keep(at_, fen.begin);
    lines_before_fen_ = header_.lines.size();
    fen_line_end_ = end;
    if (fen.is_command) return stop(Header::Next::kMovesToLineEnd, fen.rest);
    at_ = fen.rest;
    while (at_ < end && std::string_view("\"],|").find(text_[at_]) != kNotFound) ++at_;
    return true;
  }

  bool take_line() {
    if (opens_tag(text_, at_))
      return stop(
          header_.fen && header_.lines.empty() ? Header::Next::kNothing : Header::Next::kTags, at_);
    const std::size_t end = line_end(text_, at_);
    if (is_wxf_format_line(text_.substr(at_, end - at_)))
      return stop(header_.fen ? Header::Next::kNothing : Header::Next::kWxfFile, at_);
    if (wxf_moves_start(text_, at_)) return stop(Header::Next::kWxfFile, at_);
    if (!header_.fen && starts_game_lines(text_, at_)) return stop(Header::Next::kGameLines, at_);
    if (scan_lead_in(text_, at_).ends_at_move) return stop(Header::Next::kMoves, at_);
    if (header_.fen && result_at(text_, at_)) return stop(Header::Next::kMoves, at_);
    if (const std::optional<FenLine> fen = find_fen(text_, at_)) return take_position(*fen, end);
    if (is_first_number(text_, at_)) return stop(Header::Next::kMoves, at_);
    if (const std::optional<std::size_t> moves = inner_movetext(text_, at_, end)) {
      keep(at_, *moves);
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

std::optional<std::size_t> wxf_moves_start(std::string_view text, std::size_t offset) {
  constexpr std::string_view kKeyword = "START";
  if (!text.substr(offset).starts_with(kKeyword)) return std::nullopt;
  offset = skip_spaces(text, offset + kKeyword.size());
  return text.substr(offset).starts_with('{') ? std::optional(offset + 1) : std::nullopt;
}

GameLine split_game_line(std::string_view text, std::size_t offset) {
  const std::string_view line = line_at(text, offset);
  const std::size_t separator = line.find_first_of(";,\t");
  if (separator == kNotFound) return {{}, offset};
  const std::string_view id = trim(line.substr(0, separator));
  const std::vector<MovePattern> moves = moves_in_a_row(id, 0, 2, true);
  const std::vector<MovePattern> next = moves_in_a_row(line, separator + 1, 1, true);
  // An id such as "g1" has the shape of a move, but is set apart from those that follow it.
  const bool unlike_the_rest = moves.size() == 1 && !next.empty() &&
                               (moves[0].traits & trait::kNoLetter) != 0 &&
                               (line[separator] == ';' || (next[0].traits & trait::kSan) == 0);
  if ((!moves.empty() && !unlike_the_rest) || find_two_moves(id, 0, id.size())) return {{}, offset};
  return {id, offset + separator + 1};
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
  return fen && is_fen_label(text.substr(offset, fen->begin - offset));
}

std::size_t end_of_footer(std::string_view text, std::size_t offset, bool mid_line) {
  std::size_t end = offset;
  if (mid_line) {
    // Only a tag can start a game on the line of the last one's result.
    offset = skip_spaces(text, offset);
    if (opens_tag(text, offset)) return offset;
    end = line_end(text, offset);
    if (const std::optional<std::size_t> tag = inner_tag(text, offset, end)) return *tag;
  }
  for (TitleFinder title;;) {
    const std::size_t begin = skip_blank(text, end);
    if (begin == text.size() || opens_tag(text, begin)) return begin;
    const bool after_blank = count_line_breaks(text.substr(end, begin - end)) > 1;
    end = line_end(text, begin);
    if (const std::optional<std::size_t> tag = inner_tag(text, begin, end)) return *tag;
    const std::string_view line = text.substr(begin, end - begin);
    if (is_wxf_format_line(line) || starts_game_lines(text, begin)) return begin;
    if (is_certain_start(text, begin)) return title.start_for(begin, after_blank);
    if (scan_lead_in(text, begin).ends_at_move || wxf_moves_start(text, begin))
      return title.start_for(begin, false);
    title.add(line, begin, after_blank);
  }
}

}  // namespace xiangqi::pgn
