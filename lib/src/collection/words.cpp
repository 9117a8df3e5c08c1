#include "collection/words.hpp"

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The marker byte that `marked_words` and `marked_clauses` insert.
constexpr char kWordMark = '\1';

constexpr bool is_in_latin_word(char32_t code) {
  return is_letter(code) || is_digit(code) || (code >= 0xC0 && code <= 0x36F) ||
         (code >= 0x1E00 && code <= 0x1EFF);
}

/// Removes white space. With `marks_words`, it puts `kWordMark` at both ends of each Latin word or
/// number.
std::string without_spaces(std::string_view text, bool marks_words) {
  std::string form;
  form.reserve(text.size());
  bool in_word = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character next = checked_character_at(text, offset);
    if (marks_words && is_in_latin_word(next.code) != in_word) {
      form += kWordMark;
      in_word = !in_word;
    }
    if (!is_space(fold(next.code))) form += text.substr(offset, next.size);
    offset += next.size;
  }
  if (in_word) form += kWordMark;
  return form;
}

}  // namespace

std::string without_spaces(std::string_view text) { return without_spaces(text, false); }
std::string marked_words(std::string_view text) { return without_spaces(text, true); }

std::string marked_clauses(std::string_view text) {
  constexpr std::u32string_view kPunctuation = U".,;!?。";
  std::string form(1, kWordMark);
  const auto mark = [&] {
    if (form.back() != kWordMark) form += kWordMark;
  };
  for (std::size_t offset = 0; offset < text.size();) {
    const Character next = checked_character_at(text, offset);
    const bool parts =
        is_line_break(text[offset]) || kPunctuation.find(fold(next.code)) != kNotFound;
    if (parts) mark();
    if (!is_space(fold(next.code))) form += text.substr(offset, next.size);
    if (parts) mark();
    offset += next.size;
  }
  mark();
  return form;
}

}  // namespace xiangqi
