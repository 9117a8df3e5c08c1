#include "formats/tokens/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

bool is_lead_in_filler(char32_t folded) {
  return is_separator(folded) || folded == '.' || folded == U'…' || folded == '!' || folded == '?';
}

bool is_plain(const MovePattern& pattern, std::string_view word) {
  if ((pattern.traits & (trait::kChinese | trait::kCoordinates)) != 0) return true;
  if ((pattern.traits & trait::kSan) != 0) return (pattern.traits & trait::kNoLetter) == 0;
  return word.size() >= 4 && is_letter(folded_at(word, 0).code);
}

}  // namespace

std::size_t skip_blank(std::string_view text, std::size_t offset) {
  for (;;) {
    const Character next = folded_at(text, offset);
    if (next.size == 0 || !(is_space(next.code) || next.code == 0 || next.code == 0x1A))
      return offset;
    offset += next.size;
  }
}

std::optional<ScannedResult> result_at(std::string_view text, std::size_t offset) {
  const std::optional<ScannedResult> result = scan_result(text.substr(offset));
  if (!result) return std::nullopt;
  const char32_t next = folded_at(text, offset + result->size).code;
  const bool ends = next <= ' ' || is_separator(next) || is_one_of(U"[{()}（）;.!<|", next);
  return ends ? result : std::nullopt;
}

std::optional<EvaluationSign> evaluation_at(std::string_view text, std::size_t offset) {
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, int>>(
      {{"=/∞", 44}, {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20},
       {"--+", 21}, {"+=", 14},  {"=+", 15},  {"+-", 18},  {"-+", 19},  {"=", 10},
       {"∞", 13},   {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17},   {"□", 7},
       {"⨀", 22},   {"⊙", 22},   {"↑", 36},   {"→", 40},   {"⇆", 132},  {"⇄", 132},
       {"△", 140},  {"∆", 140},  {"⁉", 5},    {"⁈", 6},    {"‼", 3},    {"⁇", 4}});
  for (const auto& [sign, nag] : kSigns) {
    std::size_t end = offset;
    std::size_t at = 0;
    for (; at < sign.size() && folded_at(text, end).code == character_at(sign, at).code;
         at += character_at(sign, at).size)
      end += character_at(text, end).size;
    // Within a word, a sign may stand for a character that was lost.
    const char32_t next = folded_at(text, end).code;
    const bool stands_alone = next <= ' ' || is_separator(next) || is_one_of(U"(){}（;", next);
    if (at == sign.size() && stands_alone) return EvaluationSign{nag, end - offset};
  }
  return std::nullopt;
}

LeadIn scan_lead_in(std::string_view text, std::size_t offset) {
  LeadIn lead_in;
  for (MovePattern pattern; offset < text.size();) {
    lead_in.ends_at_move = scan_move(text.substr(offset), pattern) != 0;
    Character next = folded_at(text, offset);
    if (lead_in.ends_at_move) break;
    if (is_digit(next.code) && !lead_in.number) {
      lead_in.number = 0;
      for (; is_digit(next.code); next = folded_at(text, offset)) {
        lead_in.number = std::min(*lead_in.number, 9999) * 10 + static_cast<int>(next.code - '0');
        offset += next.size;
      }
      for (; next.code == '.'; next = folded_at(text, offset)) offset += next.size;
    } else if (is_lead_in_filler(next.code)) {
      offset += next.size;
    } else {
      break;
    }
  }
  lead_in.end = offset;
  return lead_in;
}

bool is_first_number(std::string_view text, std::size_t offset) {
  const Character digit = folded_at(text, offset);
  if (digit.code != '1') return false;
  const char32_t next = folded_at(text, offset + digit.size).code;
  return next == '.' || next == U'、';
}

std::vector<MovePattern> moves_in_a_row(std::string_view text, std::size_t offset, std::size_t most,
                                        bool allow_numbers) {
  std::vector<MovePattern> patterns;
  while (patterns.size() < most) {
    const LeadIn lead_in = scan_lead_in(text, offset);
    if (!lead_in.ends_at_move || (lead_in.number && !allow_numbers)) break;
    offset = lead_in.end + scan_move(text.substr(lead_in.end), patterns.emplace_back());
  }
  return patterns;
}

std::optional<Span> find_two_moves(std::string_view text, std::size_t begin, std::size_t end) {
  text = text.substr(0, end);
  MovePattern pattern;
  char32_t previous = ' ';
  for (std::size_t offset = begin; offset < end;) {
    const Character here = folded_at(text, offset);
    const bool inside_word = (is_letter(previous) || is_digit(previous)) && here.code < 0x80;
    if (const std::size_t size =
            inside_word || here.code <= ' ' ? 0 : scan_move(text.substr(offset), pattern)) {
      LeadIn next = scan_lead_in(text, offset + size);
      // A list may have one move or number a line.
      for (int lines = 0; lines < 2 && !next.ends_at_move && skip_blank(text, next.end) > next.end;
           ++lines) {
        next = scan_lead_in(text, skip_blank(text, next.end));
      }
      if (next.ends_at_move)
        return Span::between(offset, next.end + scan_move(text.substr(next.end), pattern));
    }
    previous = here.code;
    offset += here.size;
  }
  return std::nullopt;
}

std::optional<MoveInText> find_plain_move(std::string_view text, std::size_t begin,
                                          std::size_t end) {
  text = text.substr(0, end);
  MoveInText found;
  for (char32_t previous = ' '; begin < end;) {
    const Character here = folded_at(text, begin);
    const bool inside_word = (is_letter(previous) || previous == '#') && here.code < 0x80;
    const std::size_t size =
        inside_word || here.code <= ' ' ? 0 : scan_move(text.substr(begin), found.pattern);
    if (size != 0 && is_plain(found.pattern, text.substr(begin, size))) {
      found.span = Span::between(begin, begin + size);
      return found;
    }
    // Digits go on a word, but do not begin one: a move may touch its number.
    if (!is_digit(here.code)) previous = here.code;
    begin += here.size;
  }
  return std::nullopt;
}

bool holds_noise(std::string_view text) {
  return contains(text, "\uFFFD") || std::any_of(text.begin(), text.end(), [](char c) {
           return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1B';
         });
}

bool is_rule_or_credit(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```") || line.starts_with("棋谱由") || line.starts_with("棋譜由"))
    return true;
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < line.size(); ++count) {
    const Character next = folded_at(line, offset);
    if (!is_one_of(U"-=─━", next.code)) return false;
    offset += next.size;
  }
  return count >= 3;
}

}  // namespace xiangqi
