#include "formats/common/unclaimed_text.hpp"

#include <algorithm>
#include <array>

#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

bool has_url(std::string_view line) {
  return contains(line, "http://") || contains(line, "https://") || contains(line, "www.");
}

/// Whether the line is a UCI or UCCI command or reply, as found between the positions in an
/// engine's log.
bool is_engine_command(std::string_view line) {
  constexpr std::array<std::string_view, 16> kCommands{
      "go",  "info", "bestmove", "nobestmove", "isready", "readyok",    "stop",      "quit",
      "uci", "ucci", "uciok",    "ucciok",     "d",       "ucinewgame", "setoption", "banmoves"};
  return std::find(kCommands.begin(), kCommands.end(), take_word(line)) != kCommands.end();
}

/// Whether the line is blank, a divider, a credit, a lone web address, an engine's command or
/// Excel's "sep=;".
bool is_boilerplate_line(std::string_view line) {
  line = trim(line);
  std::string_view rest = line;
  const bool lone_address = has_url(take_word(rest)) && rest.empty() && is_ascii(line);
  return skip_blank(line, 0) == line.size() || is_divider_or_credit(line) || lone_address ||
         is_engine_command(line) || (line.starts_with("sep=") && line.size() == 5);
}

/// Whether the footer is a credit such as XQWizard appends: a divider, a few words and a web
/// address.
bool is_credit(std::string_view footer) {
  constexpr std::size_t kLongestCredit = 400;
  return footer.size() <= kLongestCredit && is_divider_or_credit(line_at(footer, 0)) &&
         has_url(footer.substr(line_start(footer, footer.size())));
}

/// The span without blank text at either end, and without leading punctuation, such as the full
/// stop after a result.
Span trimmed(std::string_view text, Span span) {
  text = text.substr(0, end_of(span));
  std::size_t begin = skip_blank(text, span.offset);
  for (Character c = folded_at(text, begin); is_separator(c.code) || c.code == '.' || c.code == '!';
       c = folded_at(text, begin))
    begin = skip_blank(text, begin + c.size);
  std::string_view rest = text.substr(begin);
  rest = trim(rest.substr(0, rest.find_last_not_of(std::string_view("\0\x1A \t\r\n", 6)) + 1));
  return Span::between(begin, begin + rest.size());
}

/// Whether the footer runs to the end of the text and looks like the cut-off first line of another
/// record, such as `[Event "Wor`.
bool is_truncated_record(std::string_view text, Span footer) {
  if (skip_spaces(text, end_of(footer)) != text.size()) return false;
  const std::string_view line =
      text.substr(std::max<std::size_t>(footer.offset, line_start(text, text.size())));
  const std::size_t open = std::string_view("[{<").find(line.substr(0, 1));
  if (open != kNotFound) return line.find(std::string_view("]}>")[open]) == kNotFound;
  return line.starts_with("FORMAT") || std::string_view("FORMAT").starts_with(line);
}

/// Adds the text to a node's comment, without boilerplate lines and without PGN's comment marks
/// (braces, ; and %).
void add_lines(Record& record, NodeId node, std::string_view text) {
  if (text.starts_with('{') && text.find('}') == text.size() - 1)
    return add_comment(record, node, pgn::unescape_comment(text.substr(1, text.size() - 2)));
  for (std::size_t at = 0; at < text.size(); at = next_line(text, at)) {
    std::string_view line = trim(line_at(text, at));
    if (line.starts_with(';') || line.starts_with('%')) line = trim(line.substr(1));
    if (!is_boilerplate_line(line)) add_comment(record, node, line);
  }
}

/// The first two moves in a row within the span, or else the first board of a FEN.
std::optional<Span> find_moves_or_position(std::string_view text, Span span) {
  const std::optional<Span> moves = find_two_moves(text, span.offset, end_of(span));
  return moves ? moves : find_board(text, span.offset, end_of(span));
}

}  // namespace

std::optional<Span> find_record_evidence(std::string_view text, std::size_t begin,
                                         std::size_t end) {
  const std::optional<MoveInText> first = find_unmistakable_move(text, begin, end);
  if (first && find_unmistakable_move(text, end_of(first->span), end)) return first->span;
  return find_board(text, begin, end);
}

bool is_boilerplate_footer(std::string_view footer) {
  const Span span = trimmed(footer, Span::between(0, footer.size()));
  footer = footer.substr(span.offset, span.size);
  if (is_credit(footer)) return true;
  for (std::size_t at = 0; at < footer.size(); at = next_line(footer, at)) {
    if (!is_boilerplate_line(line_at(footer, at))) return false;
  }
  return true;
}

void report_skipped_text(Record& record, Span span) {
  span = trimmed(record.text, span);
  std::optional<Span> evidence = find_two_moves(record.text, span.offset, end_of(span));
  const std::string_view text = text_of(record, span);
  const bool is_boilerplate = is_boilerplate_footer(text);
  if (!evidence && !is_boilerplate)
    evidence = find_record_evidence(record.text, span.offset, end_of(span));
  if (evidence) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesOutsideGames(), *evidence);
  } else if (!is_boilerplate) {
    report(record, Severity::kWarning, Code::kIgnoredText,
           holds_binary_bytes(text) ? msg::kNoiseOutsideGames() : msg::kTextOutsideGames(), span);
  }
}

void keep_footer(Record& record, Span footer) {
  if (skip_blank(record.text, footer.offset) >= end_of(footer)) return;
  footer = trimmed(record.text, footer);
  const std::string_view text = text_of(record, footer);
  if (is_boilerplate_footer(text) || holds_binary_bytes(text))
    return report_skipped_text(record, footer);
  if (const std::optional<Span> evidence = find_moves_or_position(record.text, footer)) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesInFooter(), *evidence);
  } else if (is_truncated_record(record.text, footer)) {
    report(record, Severity::kWarning, Code::kIgnoredText, msg::kEndsInRecord(), footer);
    return;
  }
  NodeId last = kRoot;
  while (record.nodes[last].next != kRoot) last = record.nodes[last].next;
  add_lines(record, last, text);
}

void keep_heading(Record& record, Span heading) {
  const std::string_view text = text_of(record, heading);
  if (holds_binary_bytes(text)) return report_skipped_text(record, heading);
  if (const std::optional<Span> evidence = find_moves_or_position(record.text, heading)) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesInHeading(), *evidence);
  }
  add_lines(record, kRoot, trim(text));
}

void check_surrounding_post(Record& record, Span post) {
  post = trimmed(record.text, post);
  if (post.size != 0 &&
      (holds_binary_bytes(text_of(record, post)) || find_moves_or_position(record.text, post) ||
       is_truncated_record(record.text, post)))
    report_skipped_text(record, post);
}

}  // namespace xiangqi
