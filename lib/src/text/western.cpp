#include "text/western.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using namespace std::string_view_literals;

/// A space beyond either end.
char32_t western_at(std::string_view bytes, std::size_t offset) {
  return offset < bytes.size() ? character_at(bytes, offset, Encoding::kWindows1252).code : U' ';
}

bool is_capital(char32_t c) {
  return is_upper(c) || (c >= U'À' && c <= U'Þ' && c != U'×') || is_one_of(U"ŠŒŽ", c);
}
bool is_small(char32_t c) {
  return is_lower(c) || (c >= U'ß' && c <= U'þ' && c != U'÷') || is_one_of(U"šœž", c);
}
bool is_western_letter(char32_t c) { return is_capital(c) || is_small(c); }

bool sign_fits(char32_t before, char32_t sign, char32_t after) {
  const bool follows_letter = is_western_letter(before);
  const bool precedes_letter = is_western_letter(after);
  if (is_one_of(U"’´–—…\u00A0\u00AD", sign)) return true;
  if (is_one_of(U"‘“”»€", sign)) return !follows_letter || !precedes_letter;
  if (is_one_of(U"„‚«¿¡•", sign)) return !follows_letter;
  if (is_one_of(U"®™†°²³", sign)) return !precedes_letter || (sign == U'°' && is_digit(before));
  if (is_one_of(U"ªº", sign))
    return !precedes_letter && (is_digit(before) || is_one_of(U".nNM", before));
  return is_one_of(U"½¼¾©§£¥±×÷·", sign) && !follows_letter && !precedes_letter;
}

/// Whether an accented letter is of the right case for its place in a word.
bool case_fits(char32_t before, char32_t letter, char32_t after) {
  if (is_small(letter)) return letter == U'ß' || !is_capital(after);
  return !is_small(before) && !(is_capital(before) && is_small(after));
}

bool has_vietnamese_shape(std::string_view word) {
  constexpr std::array kOnsets{""sv,   "b"sv, "c"sv, "ch"sv, "d"sv,  "g"sv,   "gh"sv, "h"sv, "k"sv,
                               "kh"sv, "l"sv, "m"sv, "n"sv,  "ng"sv, "ngh"sv, "nh"sv, "p"sv, "ph"sv,
                               "q"sv,  "r"sv, "s"sv, "t"sv,  "th"sv, "tr"sv,  "v"sv,  "x"sv};
  constexpr std::array kCodas{""sv, "c"sv, "ch"sv, "m"sv, "n"sv, "ng"sv, "nh"sv, "p"sv, "t"sv};
  std::string shape = lower_case(word);
  std::replace_if(
      shape.begin(), shape.end(),
      [](char c) {
        return !is_letter(c) || contains("aeiouy", {&c, 1});
      },
      '*');
  const std::size_t first = shape.find('*');
  const std::size_t end = std::min(shape.find_first_not_of('*', first), shape.size());
  return std::find(kOnsets.begin(), kOnsets.end(), shape.substr(0, first)) != kOnsets.end() &&
         std::find(kCodas.begin(), kCodas.end(), shape.substr(end)) != kCodas.end();
}

class WesternJudge {
 public:
  explicit WesternJudge(std::string_view bytes) : bytes_(bytes) {}

  Western judge() {
    for (std::size_t offset = 0; offset < bytes_.size();) {
      std::size_t end = offset;
      while (is_western_letter(at(end))) ++end;
      const bool fits = end > offset ? take_word(offset, end) : take_sign(end++);
      if (!fits) return {};
      offset = end;
    }
    // Short words such as "São" have that shape too, but are few is_one_of the others.
    return {evidence_, syllables_ > 0 && syllables_ > 3 * other_words_};
  }

 private:
  [[nodiscard]] char32_t at(std::size_t offset) const { return western_at(bytes_, offset); }
  [[nodiscard]] bool is_high(std::size_t offset) const { return at(offset) >= 0x80; }
  /// A letter that cannot be the second byte of a Chinese character.
  [[nodiscard]] bool is_free_letter(std::size_t offset) const {
    return is_letter(at(offset)) && !is_high(offset - 1);
  }
  /// A high byte that can be neither the first nor the second of a Chinese character.
  [[nodiscard]] bool stands_alone(std::size_t offset) const {
    return !is_high(offset - 1) && at(offset + 1) < '@';
  }
  void note(Western::Evidence evidence) { evidence_ = std::max(evidence_, evidence); }

  bool take_sign(std::size_t offset) {
    if (!is_high(offset)) return true;
    const bool crowded = is_high(offset + 1) && is_high(offset + 2) && is_high(offset + 3);
    if (crowded || !sign_fits(at(offset - 1), at(offset), at(offset + 1))) return false;
    if (stands_alone(offset) || is_free_letter(offset - 1) ||
        (is_letter(at(offset + 1)) && is_free_letter(offset + 2)))
      note(Western::kSome);
    return true;
  }

  bool take_word(std::size_t begin, std::size_t end) {
    const std::string_view word = bytes_.substr(begin, end - begin);
    if (is_ascii(word)) return true;
    if (word.size() == 1) {
      const bool fits =
          is_one_of(U"àÀáéÉèÈåíóö", at(begin)) && at(end) == ' ' && !is_high(begin - 1);
      if (fits) note(Western::kSome);
      return fits;
    }
    int free_letters = 0;
    bool has_pair = false;
    for (std::size_t i = begin; i < end; ++i) {
      free_letters += is_free_letter(i) ? 1 : 0;
      if (!is_high(i)) continue;
      has_pair = has_pair || (i + 1 < end && is_high(i + 1));
      if (!letter_fits(i, end)) return false;
    }
    if (std::none_of(word.begin(), word.end(), is_letter<char>)) return false;
    if (free_letters > (has_pair ? 1 : 0)) note(has_pair ? Western::kSome : Western::kStrong);
    if (stands_alone(end - 1) && is_high(end - 1)) note(Western::kSome);
    ++(has_vietnamese_shape(word) ? syllables_ : other_words_);
    return true;
  }

  [[nodiscard]] bool letter_fits(std::size_t offset, std::size_t word_end) const {
    // UTF-8 with a bad byte somewhere: é is "Ã©", and a Chinese character is three such bytes.
    const Character utf8 = checked_character_at(bytes_, offset);
    if (utf8.valid && (utf8.size > 2 ? at(offset + 1) != 0xA0 : byte_at(bytes_, offset) <= 0xC6))
      return false;
    const bool three = offset + 2 < word_end && is_high(offset + 1) && is_high(offset + 2);
    return !three && case_fits(at(offset - 1), at(offset), at(offset + 1));
  }

  std::string_view bytes_;
  Western::Evidence evidence_ = Western::kNone;
  std::size_t syllables_ = 0;
  std::size_t other_words_ = 0;
};

}  // namespace

Western judge_western(std::string_view bytes) { return WesternJudge(bytes).judge(); }

}  // namespace xiangqi
