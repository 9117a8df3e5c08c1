#include "formats/wxf/wxf_file.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/fen.hpp"
#include "rules/letters.hpp"
#include "text/strings.hpp"

namespace xiangqi::wxf_file {
namespace {

/// Once the record has more tags than this, further header lines become comments.
constexpr std::size_t kMaxFields = 64;

void warn_of_moves_in_heading(Record& record, Span line) {
  const std::optional<Span> moves = find_two_moves(record.text, line.offset, end_of(line));
  if (moves && record.findings.empty()) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesInHeading(), *moves);
  }
}

/// Adds the name and the rating from a player's line, whose value is "name ; rating ;;".
void add_player(Record& record, std::string_view side, std::string_view value) {
  const std::size_t end = std::min(value.find(';'), value.size());
  add_field(record, side, trim(value.substr(0, end)));
  const std::string_view rest = value.substr(std::min(end + 1, value.size()));
  add_field(record, std::string(side) + "Elo", trim(rest.substr(0, rest.find(';'))));
}

/// Stores one header line, such as "DATE ...", in the record.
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
  // A player counts as given even if the earlier line had only a rating.
  const auto is_taken = [&](std::string_view name) {
    return !tag(record, name).empty() || !tag(record, std::string(name) + "Elo").empty();
  };
  if (known == kTags.end() || is_taken(known->second) || record.tags.size() > kMaxFields) {
    add_comment(record, kRoot, text_of(record, span));
    warn_of_moves_in_heading(record, span);
  } else if (keyword == "RED" || keyword == "BLACK") {
    add_player(record, known->second, value);
    warn_of_moves_in_heading(record, span);
  } else {
    add_field(record, known->second, value);
    if (keyword == "RESULT") record.result_span = span;
  }
}

/// Reads the start position from the contents of SETUP{...}, such as "Ke0 ra9 MOVE 12 BLACK".
void read_setup(Record& record, Span span) {
  record.start = {};
  record.start_span = span;
  const std::string items = replaced(replaced(text_of(record, span), ",", " "), ";", " ");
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
      return abandon(record, Code::kBadFen, msg::kWxfBadSetup(), span);
    }
  }
}

/// A tag's value without the characters that a header line cannot hold. Their loss is reported.
std::string field(const Game& game, std::string_view name, Output& out) {
  std::string value(tag(game, name));
  // In a player's line, a semicolon separates the name from the rating.
  const bool player = name.starts_with("Red") || name.starts_with("Black");
  const auto is_reserved = [&](char c) {
    return (c == ';' && player) || c == '{' || c == '}' || c == '\0' || is_line_break(c);
  };
  if (std::any_of(value.begin(), value.end(), is_reserved)) lose(out, msg::kLostWxfMarks());
  std::replace_if(value.begin(), value.end(), is_reserved, ' ');
  // An escape character could be read back as the start of a colour code, and be dropped.
  if (std::erase(value, '\x1B') > 0) lose(out, msg::kLostControlCharacters());
  return value;
}

void write_header(const Game& game, Output& out) {
  constexpr std::array<std::string_view, 10> kKept{"Title",       "Red",   "RedElo", "Black",
                                                   "BlackElo",    "Date",  "Event",  "Site",
                                                   "TimeControl", "Author"};
  lose_other_tags(game, kKept, out);
  std::string& text = out.body.text();
  const auto line = [&](std::string_view keyword, std::string_view value) {
    if (!value.empty()) fmt::format_to(std::back_inserter(text), "{:<8}\t{}\n", keyword, value);
  };
  line("FORMAT", "WXF");
  text += tag(game, "Title").empty() ? "GAME\n" : "";
  line("GAME", field(game, "Title", out));
  line("RED", field(game, "Red", out) + ";" + field(game, "RedElo", out) + ";;");
  line("BLACK", field(game, "Black", out) + ";" + field(game, "BlackElo", out) + ";;");
  line("RESULT", game.result == Result::kUnknown ? "" : name(game.result));
  line("DATE", field(game, "Date", out));
  line("EVENT", field(game, "Event", out));
  line("PLACE", field(game, "Site", out));
  line("TIME", field(game, "TimeControl", out));
  line("AUTHOR", field(game, "Author", out));
  if (!starts_from_opening(game)) {
    const std::string fen = format_fen_with_h_and_e(game.start);
    line("FEN",
         fen.substr(0, fen.find(' ')) + (game.start.side_to_move == Side::kRed ? " r" : " b"));
  }
  lose_counters(game, out);
  const std::string& comment = notes_of(game, kRoot).comment;
  if (contains(comment, "*/") || contains(comment, "{") || contains(comment, "}") ||
      contains(comment, "[")) {
    lose(out, msg::kLostComments());
  } else if (!comment.empty()) {
    text.append("/* ").append(comment).append(" */\n");
  }
}

}  // namespace

bool is_format_line(std::string_view line) {
  if (take_word(line) != "FORMAT") return false;
  const std::string_view notation = take_word(line);
  return notation == "WXF" || notation == "AXF" || notation == "ICCS" || notation == "LALG" ||
         notation == "SALG";
}

bool begins(std::string_view text, std::size_t offset) {
  return text.substr(offset).starts_with("FORMAT") && is_format_line(line_at(text, offset));
}

std::optional<std::size_t> moves_start(std::string_view text, std::size_t offset) {
  constexpr std::string_view kKeyword = "START";
  if (!text.substr(offset).starts_with(kKeyword)) return std::nullopt;
  offset = skip_spaces(text, offset + kKeyword.size());
  return text.substr(offset).starts_with('{') ? std::optional(offset + 1) : std::nullopt;
}

HeaderEnd read_header(const TextScan& scan, std::size_t offset, Record& record) {
  const std::string_view text = scan.text;
  record.format = "wxf";
  const std::size_t first = offset;
  bool comment_can_close = true;
  for (; offset < text.size(); offset = skip_blank(text, offset)) {
    if (const std::optional<std::size_t> moves = moves_start(text, offset)) return {*moves, true};
    const std::string_view line = line_at(text, offset);
    if (offset > first &&
        (pgn::opens_tag(text, offset) || is_format_line(line) || record_begins(scan, offset)))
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

void write(const Game& game, const WriterSettings& /*options*/, Output& out) {
  write_header(game, out);
  std::string& text = out.body.text();
  text += "\nSTART{";
  int number = 0;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    const bool red = position.side_to_move() == Side::kRed;
    if (red || number == 0)
      fmt::format_to(std::back_inserter(text), "\n{:>2}.{}", ++number, red ? "" : " ....");
    text += ' ';
    append_move(text, position, game.nodes[id].move, {Notation::kWxf, Dialect::kWxfFile});
    const Notes& notes = notes_of(game, id);
    if (game.nodes[id].alternative != kRoot) lose(out, msg::kLostVariations());
    if (!notes.comment.empty() || !notes.comment_before.empty()) lose(out, msg::kLostComments());
    if (!notes.nags.empty()) lose(out, msg::kLostGlyphs());
  });
  text += "\n}END\n";
}

}  // namespace xiangqi::wxf_file
