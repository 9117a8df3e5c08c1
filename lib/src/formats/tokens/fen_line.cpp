#include "formats/tokens/fen_line.hpp"

#include <algorithm>

#include "formats/tokens/tokens.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kBoardLetters = "/123456789kabenhrcpKABENHRCPw";

/// Whether the character is punctuation that ends a FEN's word, such as a quote, comma or bracket.
bool is_delimiter(char32_t folded) {
  if (is_letter(folded) || is_digit(folded) || folded == '/') return false;
  return is_one_of(U"\",;|:[]{“”；（。", folded);
}

/// The next word, which also ends at punctuation that a FEN never holds.
Span word_at(std::string_view line, std::size_t offset) {
  const std::size_t begin = skip_spaces(line, offset);
  offset = begin;
  for (Character c = folded_at(line, offset); c.code > ' ' && !is_delimiter(c.code);
       c = folded_at(line, offset))
    offset += c.size;
  return Span::between(begin, offset);
}

std::string_view text_of(std::string_view line, Span span) {
  return line.substr(span.offset, span.size);
}

/// Whether the word is meant as a FEN's board. The test is lenient, so that a board with a missing
/// rank is reported as a bad FEN and not skipped as prose.
bool looks_like_board(std::string_view word) {
  if (word.size() < 12 || !(contains(word, "/") || contains(word, "／"))) return false;
  const std::string plain = folded(word);
  const auto slashes = std::count(plain.begin(), plain.end(), '/');
  if (plain.starts_with("//") || contains(plain, ".")) return false;
  // A board of Western chess counts too, so that the error can say that it is one.
  if (slashes == 7 && plain.find_first_not_of("/12345678kqrbnpKQRBNP") == kNotFound) return true;
  return slashes == 9 || (slashes >= 5 && plain.find_first_not_of(kBoardLetters) == kNotFound);
}

/// Whether the word can be field number `index` of a FEN, where the board is field 0 and the side
/// to move is field 1.
bool is_fen_field(std::string_view word, int index) {
  if (word.empty() || word == "moves" || word.ends_with('.') || word.starts_with("…")) return false;
  if (scan_lead_in(word, 0).ends_at_move) return false;
  // Any single letter counts as the side to move, so that a mistyped side is reported. A longer
  // word that names no side is prose.
  const std::string plain = folded(word);
  if (index == 1) return plain.size() == 1 || side_for(plain);
  return is_ascii(plain) && !result_at(word, 0) &&
         (plain.size() == 1 || !std::all_of(plain.begin(), plain.end(), is_letter<char>));
}

}  // namespace

bool epd_operations_begin(std::string_view text, std::size_t offset) {
  constexpr std::string_view kCommonOperations =
      " bm am id pv sm pm dm ce acd acn acs eco hmvc fmvn ";
  const Span span = word_at(text, offset);
  const std::string_view word = text_of(text, span);
  const bool is_name = !word.empty() && word.size() < 16 && is_letter(word[0]) &&
                       std::all_of(word.begin(), word.end(),
                                   [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  if (!is_name || word == "moves") return false;
  const std::string_view rest = line_at(text, skip_spaces(text, end_of(span)));
  // EPD's comment operations c0 to c9 look like moves, and count only if a quoted string follows.
  if (scan_lead_in(word, 0).ends_at_move) return rest.starts_with('"');
  return contains(kCommonOperations, std::string(" ").append(word).append(" ")) ||
         (word.size() > 1 && trim(rest).ends_with(';'));
}

std::optional<Span> find_board(std::string_view text, std::size_t begin, std::size_t end) {
  text = text.substr(0, end);
  if (!contains(text.substr(begin), "/") && !contains(text.substr(begin), "／"))
    return std::nullopt;
  // Inside markup a board may touch any punctuation, so a word here is a run of letters, digits and
  // slashes.
  for (std::size_t at = begin; at < end;) {
    std::size_t stop = at;
    for (Character c = folded_at(text, stop);
         is_letter(c.code) || is_digit(c.code) || c.code == '/'; c = folded_at(text, stop))
      stop += c.size;
    const std::string_view word = text.substr(at, stop - at);
    if (looks_like_board(word) && folded(word).find_first_not_of(kBoardLetters) == kNotFound)
      return Span::between(at, stop);
    at = stop + character_at(text, stop).size;
  }
  return std::nullopt;
}

FenLine split_fen(std::string_view text, std::size_t offset) {
  FenLine found;
  Span word = word_at(text, offset);
  found.begin = word.offset;
  for (const std::string_view keyword : {"position", "fen"}) {
    if (!same_but_for_case(text_of(text, word), keyword)) continue;
    found.is_command = found.is_command || keyword == "position";
    word = word_at(text, end_of(word));
  }
  found.fen = word;
  const int fields = text_of(text, word) == "startpos" ? 0 : 5;
  word = word_at(text, end_of(word));
  for (int index = 1; index <= fields && is_fen_field(text_of(text, word), index); ++index) {
    // In a tab-separated list, a word after a tab belongs to the next column and not to the FEN.
    const bool next_column =
        index > 1 && text[word.offset - 1] == '\t' && is_letter(text[word.offset]);
    if (next_column || epd_operations_begin(text, word.offset)) break;
    found.fen = Span::between(found.fen.offset, end_of(word));
    word = word_at(text, end_of(word));
  }
  const bool has_moves = text_of(text, word) == "moves";
  found.is_command = found.is_command || has_moves;
  found.rest = has_moves ? end_of(word) : end_of(found.fen);
  return found;
}

std::optional<FenLine> find_fen(std::string_view text, std::size_t offset) {
  const std::string_view line = text.substr(0, line_end(text, offset));
  const Span first = word_at(line, offset);
  const std::string_view second = text_of(line, word_at(line, end_of(first)));
  const bool command = same_but_for_case(text_of(line, first), "position") &&
                       (second == "fen" || second == "startpos");
  if (command || (text_of(line, first) == "startpos" && second == "moves"))
    return split_fen(line, offset);
  if (!contains(line.substr(offset), "/") && !contains(line.substr(offset), "／"))
    return std::nullopt;
  for (Span word = first; word.offset < line.size();) {
    if (looks_like_board(text_of(line, word))) return split_fen(line, word.offset);
    word = word_at(
        line, word.size == 0 ? word.offset + character_at(line, word.offset).size : end_of(word));
  }
  return std::nullopt;
}

}  // namespace xiangqi
