#include "names/search_form.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <unordered_map>

#include "names/variant_tables.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Characters without width, and those that only pick a glyph for the one before them.
constexpr bool is_invisible(char32_t code) {
  return (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF ||
         (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF);
}

/// Groups the characters that stand for one another in some script or region, as a union-find
/// structure. Converting everything to one script would not be enough: 鍾 is simplified to both 钟
/// and 锺, and 么 is both a simplified and a traditional character.
class VariantGroups {
 public:
  VariantGroups() {
    for (const std::string_view table : kVariantTables) add_table(table);
  }

  /// The member of the character's group that has the lowest code point.
  [[nodiscard]] char32_t representative_of(char32_t code) const {
    for (auto link = parent_.find(code); link != parent_.end(); link = parent_.find(code))
      code = link->second;
    return code;
  }

  [[nodiscard]] bool empty() const { return parent_.empty(); }

  /// One string that has each character which is not its group's representative, followed by that
  /// representative.
  [[nodiscard]] std::string pairs() const {
    std::string text;
    for (const auto& link : std::map(parent_.begin(), parent_.end())) {
      append_utf8(text, link.first);
      append_utf8(text, representative_of(link.first));
    }
    return text;
  }

 private:
  /// Puts the character of each row of an OpenCC table in one group with all the forms that the row
  /// gives.
  void add_table(std::string_view table) {
    for_each_table_row(table, [&](std::string_view key, std::string_view line) {
      for (std::string_view word = take_word(line); !word.empty(); word = take_word(line))
        join(key, word);
    });
  }

  /// Merges the groups of two characters. It does nothing unless each text is exactly one
  /// character.
  void join(std::string_view one, std::string_view other) {
    if (count_characters(one) != 1 || count_characters(other) != 1) return;
    const char32_t a = representative_of(character_at(one, 0).code);
    const char32_t b = representative_of(character_at(other, 0).code);
    if (a != b) parent_[std::max(a, b)] = std::min(a, b);
  }

  // Links a character to a member of its group with a lower code point.
  std::unordered_map<char32_t, char32_t> parent_;
};

/// The groups of variant characters from all of OpenCC's tables.
const VariantGroups& known_variants() {
  // Built on first use, so that only a run that matches Chinese text pays for it.
  static const VariantGroups variants;
  return variants;
}

}  // namespace

bool has_ideograph(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character next = character_at(text, offset);
    if (is_ideograph(next.code)) return true;
    offset += next.size;
  }
  return false;
}

bool has_character_variants() { return !known_variants().empty(); }

char32_t canonical_variant(char32_t ideograph) {
  if (!has_character_variants()) {
    throw std::runtime_error(
        "matching Chinese text needs OpenCC's tables, and the xiangqi library was built without "
        "them; install OpenCC and build it again");
  }
  return known_variants().representative_of(ideograph);
}

std::string with_uniform_accents(std::string_view form) {
  // In each pair of words, the first spelling is replaced by the second. The first pair is there
  // because the Icelandic Ð is often typed for the Vietnamese Đ.
  std::string_view pairs =
      "ð đ òa oà óa oá ỏa oả õa oã ọa oạ òe oè óe oé ỏe oẻ õe oẽ ọe oẹ ùy uỳ úy uý ủy uỷ ũy uỹ ụy "
      "uỵ";
  std::string text(form);
  for (std::string_view from = take_word(pairs); !from.empty(); from = take_word(pairs)) {
    const std::string_view to = take_word(pairs);
    if (contains(text, from)) text = replaced(text, from, to);
  }
  return text;
}

bool form_matches(std::string_view form, std::string_view wanted, bool whole) {
  const auto matches = [&](std::string_view a, std::string_view b) {
    return whole ? a == b : contains(a, b);
  };
  if (matches(form, wanted)) return true;
  if (!has_accents(form) && !has_accents(wanted)) return false;
  if (has_accents(form) && has_accents(wanted))
    return matches(with_uniform_accents(form), with_uniform_accents(wanted));
  return matches(without_accents(form), without_accents(wanted));
}

std::string character_variants() { return known_variants().pairs(); }

std::string search_form(std::string_view text) {
  const std::string plain = is_ascii(text) ? lower_case(text) : case_folded(text);
  std::string form;
  bool after_space = false;
  bool after_word = false;
  for (std::size_t offset = 0; offset < plain.size();) {
    const Character next = character_at(plain, offset);
    offset += next.size;
    after_space = after_space || is_space(next.code);
    if (is_space(next.code) || is_invisible(next.code)) continue;
    // Chinese has no spaces between words, so a space beside an ideograph is only padding.
    const bool chinese = is_ideograph(next.code);
    if (after_space && after_word && !chinese) form += ' ';
    append_utf8(form, chinese ? canonical_variant(next.code) : next.code);
    after_space = false;
    after_word = !chinese;
  }
  return form;
}

}  // namespace xiangqi
