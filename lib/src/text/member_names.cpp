#include "text/member_names.hpp"

#include <algorithm>
#include <cstdint>

#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

enum class Script : std::uint8_t {
  kOdd,
  kSign,
  kLatin,
  kGreek,
  kCyrillic,
  kArmenian,
  kHebrew,
  kArabic
};

/// For a character of two bytes in UTF-8. Those that today's languages do without are odd.
Script script_of(char32_t code) {
  const auto in = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (code < U'À' || code == U'×' || code == U'÷') return Script::kSign;
  if (code < 0x180 || in(U'Ơ', U'ơ') || in(U'Ư', U'ư') || in(U'Ǎ', U'ǜ') || in(U'Ș', U'ț') ||
      in(0x300, 0x328))
    return Script::kLatin;
  if (in(U'Ά', U'ώ') && code != U'ΰ') return Script::kGreek;
  if (in(U'Ѐ', U'џ')) return Script::kCyrillic;
  if (in(U'Ա', U'ֆ')) return Script::kArmenian;
  if (in(U'א', U'ת')) return Script::kHebrew;
  return in(U'ء', U'ي') ? Script::kArabic : Script::kOdd;
}

bool is_foreign_capital(char32_t code) {
  return (code >= U'Α' && code <= U'Ϋ') || (code >= U'Ѐ' && code <= U'Я') ||
         (code >= U'Ա' && code <= U'Ֆ');
}

/// Whether characters of two bytes each, which stand together, are no word of any language.
bool is_jumble(std::string_view run, bool touches_letter) {
  const Script first = script_of(character_at(run, 0).code);
  bool all_signs = true;
  bool all_latin = true;
  bool one_word = true;
  bool after_small = false;
  for (std::size_t at = 0; at < run.size(); at += 2) {
    const char32_t code = character_at(run, at).code;
    const Script script = script_of(code);
    if (script == Script::kOdd) return true;
    all_signs = all_signs && script == Script::kSign;
    all_latin = all_latin && (script == Script::kSign || script == Script::kLatin);
    one_word = one_word && script == first && !(after_small && is_foreign_capital(code));
    after_small = !is_foreign_capital(code);
  }
  if (all_latin) return !touches_letter && !all_signs && run.size() > 2;
  return !one_word || is_familiar_gbk(run) || (first == Script::kArmenian && run.size() <= 6);
}

/// About one Chinese character in ten, in GBK, is also a character of UTF-8.
bool is_gbk_by_chance(std::string_view name, bool expected) {
  bool jumble = false;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t begin = at;
    for (; at < name.size() && byte_at(name, at) >= 0x80; at += 2) {
      if (character_at(name, at).size != 2 || byte_at(name, at + 1) < 0xA1) return false;
    }
    if (at == begin) {
      ++at;
      continue;
    }
    const bool touches_letter =
        (begin > 0 && is_letter(name[begin - 1])) || (at < name.size() && is_letter(name[at]));
    jumble = jumble || (expected && !touches_letter) ||
             is_jumble(name.substr(begin, at - begin), touches_letter);
  }
  return jumble;
}

}  // namespace

std::string MemberNames::declared(std::string_view bytes) {
  return bytes.empty() ? "unnamed" : decode_name(bytes);
}

std::string MemberNames::guess(std::string_view bytes) {
  if (is_utf8(bytes)) {
    return is_gbk_by_chance(bytes, earlier_ == Encoding::kGb18030)
               ? decode(bytes, Encoding::kGb18030)
               : declared(bytes);
  }
  const Detection found = detect_by_characters(bytes, earlier_);
  if (!found.rival && is_double_byte(found.encoding)) earlier_ = found.encoding;
  if (is_double_byte(found.encoding) && found.rival && found.rival == earlier_) {
    std::string text = decode(bytes, *found.rival);
    if (!contains(text, "\uFFFD")) return text;
  }
  return decode(bytes, found.encoding);
}

}  // namespace xiangqi
