#include "text/strings.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace xiangqi {

std::size_t line_start(std::string_view text, std::size_t offset) {
  for (; offset >= SimdBlock::kSize; offset -= SimdBlock::kSize) {
    const SimdBlock block(text.data() + offset - SimdBlock::kSize);
    if (const ByteMask breaks = block.equal('\n') | block.equal('\r'); breaks != 0)
      return offset - SimdBlock::kSize + static_cast<std::size_t>(std::bit_width(breaks));
  }
  while (offset > 0 && !is_line_break(text[offset - 1])) --offset;
  return offset;
}

std::size_t count_line_breaks(std::string_view text) {
  if (text.empty()) return 0;
  // Byte-sized sums over blocks of a fixed size are what compilers turn into vector code.
  const auto count_where = [&](auto is_break) {
    constexpr std::size_t kBlock = 128;
    std::size_t count = is_line_break(text.back()) ? 1 : 0;
    std::size_t offset = 0;
    for (; offset + kBlock < text.size(); offset += kBlock) {
      std::uint8_t sum = 0;
      for (std::size_t i = 0; i < kBlock; ++i)
        sum = static_cast<std::uint8_t>(sum + is_break(offset + i));
      count += sum;
    }
    for (; offset + 1 < text.size(); ++offset) count += is_break(offset);
    return count;
  };
  const auto is_lf = [&](std::size_t i) { return static_cast<std::uint8_t>(text[i] == '\n'); };
  if (text.find('\r') == kNotFound) return count_where(is_lf);
  return count_where([&](std::size_t i) {
    return static_cast<std::uint8_t>(
        is_lf(i) | (static_cast<std::uint8_t>(text[i] == '\r') & (is_lf(i + 1) ^ 1U)));
  });
}

std::string with_lf(std::string_view text) {
  if (!contains(text, "\r")) return std::string(text);
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string_view trim_spaces(std::string_view text) {
  constexpr std::string_view kIdeographic = "\u3000";
  constexpr std::string_view kNoBreak = "\u00A0";
  for (;;) {
    text = trim_ascii(text);
    if (text.starts_with(kIdeographic)) {
      text.remove_prefix(kIdeographic.size());
    } else if (text.starts_with(kNoBreak)) {
      text.remove_prefix(kNoBreak.size());
    } else if (text.ends_with(kIdeographic)) {
      text.remove_suffix(kIdeographic.size());
    } else if (text.ends_with(kNoBreak)) {
      text.remove_suffix(kNoBreak.size());
    } else {
      return text;
    }
  }
}

std::string_view take_word(std::string_view& text) {
  const auto skip = [&](std::size_t offset, bool spaces) {
    for (Character c = folded_at(text, offset); c.size != 0 && is_space(c.code) == spaces;
         c = folded_at(text, offset)) {
      offset += c.size;
    }
    return offset;
  };
  const std::size_t begin = skip(0, true);
  const std::size_t end = skip(begin, false);
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), to_lower);
  return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t found = text.find(from); found != kNotFound; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::optional<int> parse_number(std::string_view text) {
  if (text.empty() || text.size() > 9) return std::nullopt;
  int number = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    number = number * 10 + (c - '0');
  }
  return number;
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == kNotFound || path[dot] != '.' ? std::string() : lower_case(path.substr(dot));
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

}  // namespace xiangqi
