#include "formats/unwrap/pasted.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "formats/unwrap/rewriter.hpp"
#include "notation/fen.hpp"
#include "text/display.hpp"
#include "text/move_characters.hpp"

namespace xiangqi {
namespace {

/// The ordinary text that a look-alike character stands for, such as "1." for ⒈. It is empty for an
/// invisible character. Returns nothing for a character that should stay.
std::optional<std::string> normalized_form(char32_t code) {
  if (is_format_character(code)) return "";
  // Unicode gives these radicals no compatibility form.
  if (code == U'⻢' || code == U'⻋') return code == U'⻢' ? "马" : "车";
  // Only these ranges are normalised: spaces, numbers with a full stop, radicals, compatibility
  // ideographs and mathematical letters. Other compatibility characters, such as ½ and ①, have a
  // meaning of their own.
  const auto in = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  const bool is_ideograph = in(0xF900, 0xFAFF);
  if (!is_ideograph && !in(0x2000, 0x200A) && code != 0x202F && !in(0x2488, 0x249B) &&
      !in(0x2E80, 0x2FDF) && !in(0x1D400, 0x1D7FF))
    return std::nullopt;
  std::string usual = compatibility_form(code);
  const char32_t first = character_at(usual, 0).code;
  // A compatibility ideograph may be the proper spelling of a person's name, so it is changed only
  // if moves use it.
  const bool may_be_in_name = is_ideograph &&
                              !move_characters::has(move_characters::kPieces, first) &&
                              !move_characters::has(move_characters::kNumerals, first);
  return may_be_in_name ? std::nullopt : std::optional(usual);
}

/// Undoes a link's %XX escapes, and turns + and _, which sites write for spaces, into spaces.
std::string unescaped_link(std::string_view link) {
  std::string plain;
  for (std::size_t at = 0; at < link.size(); ++at) {
    unsigned byte = byte_at(link, at);
    const char* const digits = link.data() + at + 1;
    if (byte == '%' && at + 2 < link.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
      at += 2;
    plain += byte == '+' || byte == '_' || byte < ' ' ? ' ' : static_cast<char>(byte);
  }
  return to_valid_utf8(plain);
}

/// The game in a link as "FEN moves ...", or as a FEN or moves alone. Empty if the link has no
/// game.
std::string game_in_link(std::string_view link) {
  std::string plain = unescaped_link(link);
  std::string moves;
  for (const std::string_view name : {"?moves=", "&moves=", "#moves=", "&move=", "&movelist="}) {
    const std::size_t at = plain.find(name);
    if (at == kNotFound) continue;
    const std::size_t size = std::min(plain.find_first_of("&#", at + 1), plain.size()) - at;
    moves = plain.substr(at + name.size(), size - name.size());
    plain.erase(at + 1, size - 1);
  }
  for (std::size_t at = 0; (at = plain.find_first_of("/=?#: ", at)) != kNotFound;) {
    const std::string_view rest = std::string_view(plain).substr(++at);
    const std::string_view fen = rest.substr(0, rest.find_first_of("&#?"));
    // Only the first rank must be valid. That tells a board from a URL's path, and lets a board
    // with a later mistake be reported as a bad FEN.
    const std::string_view first_rank = fen.substr(0, fen.find('/'));
    if (std::count(fen.begin(), fen.end(), '/') < kRanks - 1 ||
        !std::holds_alternative<Setup>(read_fen(std::string(first_rank) + "/9/9/9/9/9/9/9/9/9")))
      continue;
    if (!moves.empty()) return std::string(fen) + " moves " + moves;
    // Keep the link's other parameters, so that any moves in them get a diagnostic.
    return contains(fen, "moves") ? std::string(fen) : std::string(rest);
  }
  MovePattern first;
  return scan_move(moves, first) != 0 ? moves : "";
}

/// The size of the Markdown prefix of a line: any # of a heading, > of a quotation, or bullet.
std::size_t markdown_prefix_size(std::string_view line) {
  std::size_t size = 0;
  for (std::string_view rest = line;;) {
    const std::string_view word = take_word(rest);
    const std::size_t next = rest.find_first_not_of("*- \t");
    // A star with no words after it is no bullet: it may be the result *, or part of a divider.
    const bool is_bullet = (word == "-" || word == "*" || word == "+" || word == "•") &&
                           next != kNotFound && rest[next] != '[';
    if (word.empty() || (!is_bullet && word.find_first_not_of("#>") != kNotFound)) return size;
    size = line.size() - rest.size();
  }
}

/// Replaces the link at the start of the text with the game that it holds, if any. `before` is the
/// character before the link.
void unwrap_link(std::string_view text, char32_t before, InPlaceRewriter& out) {
  constexpr std::size_t kLongestLink = 16'384;
  std::size_t size = 0;
  while (size < text.size() && text[size] > ' ' && byte_at(text, size) < 0x80 &&
         !contains("\"<>)]|`", text.substr(size, 1)))
    ++size;
  const std::string game = size > kLongestLink ? "" : game_in_link(text.substr(0, size));
  if (game.empty() || game.size() + 2 > size) return out.keep(size);
  const bool is_enclosed = (before == '(' && text.substr(size).starts_with(')')) ||
                           (before == '<' && text.substr(size).starts_with('>'));
  out.replace(size + (is_enclosed ? 1 : 0), ' ' + game + ' ');
}

/// Handles a Markdown emphasis mark such as ** at the start of the text, and returns false if there
/// is none. `open` is the mark that will close the current emphasis, or empty.
bool unwrap_emphasis(std::string_view text, std::string_view& open, InPlaceRewriter& out) {
  if (!open.empty() && text.starts_with(open)) {
    out.replace(std::exchange(open, {}).size(), "");
    return true;
  }
  for (const std::string_view mark : {"`", "__", "**", "*"}) {
    if (!text.starts_with(mark)) continue;
    // A mark counts as emphasis only if it has a partner, which spares the stars in a name such as
    // 王**.
    const std::size_t close = text.substr(0, 1024).find(mark, mark.size());
    const bool opens = open.empty() && close != kNotFound && !is_space(text[mark.size()]) &&
                       text[mark.size()] != mark[0] && !is_space(text[close - 1]);
    if (opens) open = mark;
    opens ? out.replace(mark.size(), "") : out.keep(mark.size());
    return true;
  }
  return false;
}

/// Rewrites a line, or the part of one that lies between comments.
void unwrap_line(std::string& line, bool is_at_start) {
  const std::string_view text = line;
  const std::size_t marks = is_at_start ? markdown_prefix_size(text) : 0;
  const std::string_view body = trim(text.substr(marks));
  if (body.starts_with("```")) return;
  // Engines draw a rank as | r | n | b |..., which looks like a row of a Markdown table but must
  // keep its bars.
  const bool is_rank = std::count(body.begin(), body.end(), '|') == kFiles + 1 &&
                       count_characters(replaced(body, " ", "")) <= 2 * kFiles + 3;
  const bool is_row = is_at_start && body.starts_with('|') && !is_rank;
  const bool is_table_divider = is_row && body.find_first_not_of("|-: ") == kNotFound;
  InPlaceRewriter out(line.data(), 0);
  out.blank(is_table_divider ? text.size() : marks);
  std::string_view emphasis;
  for (char32_t previous = ' '; out.at() < text.size();) {
    const std::string_view rest = text.substr(out.at());
    const Character next = character_at(rest, 0);
    const char32_t before = std::exchange(previous, next.code);
    if (unwrap_emphasis(rest, emphasis, out)) continue;
    if (rest.starts_with("http://") || rest.starts_with("https://") || rest.starts_with("www.")) {
      unwrap_link(rest, before, out);
    } else if (is_row && next.code == '|') {
      out.blank(1);
    } else if (rest.starts_with("\\.") && is_digit(before)) {
      out.replace(1, "");
    } else if (const auto usual = next.code > 0xA0 ? normalized_form(next.code) : std::nullopt;
               usual && usual->size() <= next.size) {
      out.replace(next.size, *usual);
    } else {
      out.keep(next.size);
    }
  }
}

/// A quick test that rules out most lines, so that they need not go through `unwrap_line`.
bool may_need_unwrapping(std::string_view line) {
  const auto marks = [](SimdBlock block) {
    // The last four bytes are the UTF-8 lead bytes of the characters that `normalized_form`
    // changes.
    return block.equal('*') | block.equal('`') | block.equal('_') | block.equal('|') |
           block.equal('\\') | block.equal('/') | block.equal('\xC2') | block.equal('\xE2') |
           block.equal('\xEF') | block.equal('\xF0');
  };
  std::size_t at = find_marked(line, 0, marks);
  // Full-width digits and punctuation (EF BC xx) are common, and need no unwrapping.
  while (at + 1 < line.size() && line[at] == '\xEF' && line[at + 1] == '\xBC')
    at = find_marked(line, at + 1, marks);
  const std::string_view first = trim_ascii(line).substr(0, 1);
  return at < line.size() || (!first.empty() && contains("-+#>", first));
}

bool begins_other_record(const TextScan& scan, std::string_view text, std::size_t offset) {
  return tag_starts_at(text, offset) || record_begins(scan, offset);
}

/// The end of the text that can be unwrapped in one go: the next line break, opening brace, PGN tag
/// or record of another format.
std::size_t end_of_segment(const TextScan& scan, std::string_view text, std::size_t offset) {
  for (;; ++offset) {
    offset = find_marked(text, offset, [](SimdBlock block) {
      return block.equal('\n') | block.equal('\r') | block.equal('[', ' ') | block.equal('<');
    });
    if (offset == text.size() || (text[offset] != '[' && text[offset] != '<') ||
        begins_other_record(scan, text, offset))
      return offset;
  }
}

/// The start of the segment after the one that ends at `end`, past any comment in braces and line
/// breaks.
std::size_t next_segment(std::string_view text, std::size_t end) {
  const std::size_t brace = text[end] == '{' ? text.find_first_of("{}", end + 1) : kNotFound;
  const std::size_t after = brace != kNotFound && text[brace] == '}' ? brace + 1 : end + 1;
  return std::min(text.find_first_not_of("\r\n", after), text.size());
}

}  // namespace

bool unwrap_pasted(TextScan& scan, Record& record, std::size_t offset, std::size_t limit) {
  limit = std::min(limit, scan.text.size());
  bool has_changed = false;
  std::size_t at = offset;
  for (bool keeps_unwrapping = offset >= scan.unwrapped_end; keeps_unwrapping && at < limit;) {
    const std::string_view text = scan.text.substr(0, limit);
    const bool is_at_start =
        at == 0 || is_line_break(text[at - 1]) || (at == offset && is_space(text[at - 1]));
    if (is_at_start &&
        (text.substr(at).starts_with("FORMAT") ||
         (at > offset &&
          document_begins(scan, std::min(text.find_first_not_of(" \t", at), limit)))))
      break;
    const std::size_t end = end_of_segment(scan, text, at);
    keeps_unwrapping = !begins_other_record(scan, text, end);
    if (const std::string_view line = text.substr(at, end - at); may_need_unwrapping(line)) {
      std::string unwrapped(line);
      unwrap_line(unwrapped, is_at_start);
      has_changed = has_changed || unwrapped != line;
      if (unwrapped != line) unwrapped.copy(edit_text(scan, record) + at, unwrapped.size());
    }
    at = keeps_unwrapping && end < limit ? next_segment(text, end) : end;
  }
  scan.unwrapped_end = std::max(scan.unwrapped_end, at);
  return has_changed;
}

}  // namespace xiangqi
