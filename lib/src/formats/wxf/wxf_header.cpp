// The header of a WXF file, as XieXie and PlayOK write it.
#include <algorithm>
#include <array>
#include <utility>

#include "formats/common/tokens.hpp"
#include "formats/loose_text/heading.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "rules/letters.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {
namespace {

constexpr std::size_t kMostFields = 64;

void warn_of_moves_in_heading(Record& record, Span line) {
  const std::optional<Span> moves =
      find_two_moves(record.text, line.offset, line.offset + line.size);
  if (moves && record.findings.empty()) {
    report(record, Severity::kWarning, Code::kIgnoredMoves,
           "this was read as a heading, but looks like moves", *moves);
  }
}

/// "name ; rating ;;"
void add_player(Record& record, std::string_view side, std::string_view value) {
  const std::size_t end = std::min(value.find(';'), value.size());
  add_field(record, side, trim(value.substr(0, end)));
  const std::string_view rest = value.substr(std::min(end + 1, value.size()));
  add_field(record, std::string(side) + "Elo", trim(rest.substr(0, rest.find(';'))));
}

void add_keyword(Record& record, std::string_view keyword, std::string_view value, Span span) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kTags{
      {{"GAME", "Title"},
       {"RESULT", "Result"},
       {"DATE", "Date"},
       {"EVENT", "Event"},
       {"PLACE", "Site"},
       {"TIME", "TimeControl"},
       {"AUTHOR", "Author"},
       {"RED", "Red"},
       {"BLACK", "Black"}}};
  if (keyword == "FORMAT") return warn_of_moves_in_heading(record, span);
  if (value.empty() && std::all_of(keyword.begin(), keyword.end(), is_upper<char>)) return;
  if (keyword == "FEN") return set_fen(record, value, span);
  const auto* const known = std::find_if(kTags.begin(), kTags.end(),
                                         [&](const auto& entry) { return entry.first == keyword; });
  if (known == kTags.end() || !tag(record, known->second).empty() ||
      record.tags.size() > kMostFields) {
    add_comment(record, kRoot, record.text.substr(span.offset, span.size));
    warn_of_moves_in_heading(record, span);
  } else if (keyword == "RED" || keyword == "BLACK") {
    add_player(record, known->second, value);
    warn_of_moves_in_heading(record, span);
  } else {
    add_field(record, known->second, value);
    if (keyword == "RESULT") record.result_span = span;
  }
}

/// "Ke0 ra9 MOVE 12 BLACK"
void read_setup(Record& record, Span span) {
  record.start = {};
  record.start_span = span;
  const std::string items =
      replaced(replaced(record.text.substr(span.offset, span.size), ",", " "), ";", " ");
  std::string_view rest = items;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const Piece piece =
        word.size() == 3 && is_letter(word[0]) ? piece_for_letter(word[0]) : Piece();
    if (word == "RED" || word == "BLACK") {
      record.start.side_to_move = word == "RED" ? Side::kRed : Side::kBlack;
    } else if (word == "MOVE") {
      record.start.move_number = std::max(1, parse_number(take_word(rest)).value_or(1));
    } else if (piece && Point::on_board(word[1] - 'a', word[2] - '0') &&
               !record.start[{word[1] - 'a', word[2] - '0'}]) {
      record.start[{word[1] - 'a', word[2] - '0'}] = piece;
    } else {
      return abandon(record, Code::kBadFen,
                     "SETUP holds something other than pieces on points of their own, such as Ke0",
                     span);
    }
  }
}

}  // namespace

WxfMoves read_wxf_header(std::string_view text, std::size_t offset, Record& record) {
  record.format = "wxf";
  const std::size_t first = offset;
  bool comment_can_close = true;
  for (; offset < text.size(); offset = skip_blank(text, offset)) {
    if (const std::optional<std::size_t> moves = wxf_moves_start(text, offset))
      return {*moves, true};
    const std::string_view line = line_at(text, offset);
    if (offset > first &&
        (opens_tag(text, offset) || is_wxf_format_line(line) || record_begins(text, offset)))
      break;
    if (scan_lead_in(text, offset).ends_at_move) break;
    const bool setup = line.starts_with("SETUP") && contains(line, "{");
    const bool comment = line.starts_with("/*") && comment_can_close;
    const std::size_t close =
        setup || comment ? text.find(setup ? "}" : "*/", offset + 2) : kNotFound;
    if (setup) {
      const std::size_t open = text.find('{', offset) + 1;
      const std::size_t end = std::max(open, std::min(close, text.size()));
      read_setup(record, Span::between(open, end));
      offset = std::min(end + 1, text.size());
    } else if (comment && close != kNotFound &&
               !contains(text.substr(offset, close - offset), "START{")) {
      add_comment(record, kRoot, trim(text.substr(offset + 2, close - offset - 2)));
      offset = close + 2;
    } else {
      comment_can_close = comment_can_close && !comment;
      std::string_view value = line;
      const std::string_view keyword = take_word(value);
      add_keyword(record, keyword, trim(value), Span::between(offset, offset + line.size()));
      offset += line.size();
    }
  }
  return {offset, false};
}

}  // namespace xiangqi::pgn
