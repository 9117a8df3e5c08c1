#include "formats/decode/colour_codes.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The size of the escape sequence at the offset, or 0. Three kinds count: a colour (ESC[...m), the
/// "erase line" that grep adds to each colour (ESC[K), and the ESC(B that `tput sgr0` writes.
std::size_t colour_code_size(std::string_view text, std::size_t offset) {
  if (text[offset] != kEscape) return 0;
  const std::string_view rest = text.substr(offset + 1);
  if (rest.starts_with("(B")) return 3;
  const std::size_t last =
      rest.starts_with('[') ? rest.find_first_not_of("0123456789;:", 1) : kNotFound;
  return last != kNotFound && (rest[last] == 'm' || rest[last] == 'K') ? last + 2 : 0;
}

/// Tracks, byte by byte, whether the text is inside a comment in braces or a value in quotes. A
/// comment may span lines, but a line break ends a quoted value.
class BraceAndQuoteTracker {
 public:
  [[nodiscard]] bool is_open() const { return closer_ != '\0'; }

  /// Updates the state for the next byte of the text.
  void pass(char c) {
    if (closer_ == '\0') {
      if (c == '{' || c == '"') closer_ = c == '{' ? '}' : '"';
    } else if ((c == closer_ && !escaped_) || (closer_ == '"' && is_line_break(c))) {
      closer_ = '\0';
    }
    escaped_ = closer_ == '"' && c == '\\' && !escaped_;
  }

 private:
  char closer_ = '\0';
  bool escaped_ = false;
};

}  // namespace

std::string_view trim_colour_codes_at_end(std::string_view text) {
  constexpr std::size_t kLongestCode = 48;
  while (text.ends_with('m') || text.ends_with('K') || text.ends_with('B')) {
    const std::string_view tail = text.substr(text.size() - std::min(text.size(), kLongestCode));
    const std::size_t last = tail.rfind(kEscape);
    if (last == kNotFound || last + colour_code_size(tail, last) != tail.size()) break;
    text.remove_suffix(tail.size() - last);
  }
  return text;
}

std::string_view trim_colour_codes(std::string_view text) {
  while (!text.empty() && colour_code_size(text, 0) > 0)
    text.remove_prefix(colour_code_size(text, 0));
  return trim_colour_codes_at_end(text);
}

std::string_view ColourCodes::drop(std::string_view text, const std::vector<std::size_t>& starts) {
  plain_.clear();
  removals_.clear();
  BraceAndQuoteTracker enclosure;
  auto next_start = starts.begin();
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    bool coloured = false;
    for (bool game_ends = false; at < text.size() && !game_ends;) {
      const std::size_t code = colour_code_size(text, at);
      coloured = coloured || (code > 0 && !enclosure.is_open());
      if (code == 0) enclosure.pass(text[at]);
      at += std::max<std::size_t>(code, 1);
      for (; next_start != starts.end() && *next_start <= at; ++next_start)
        game_ends = *next_start > begin && !enclosure.is_open();
    }
    copy_between(text, begin, at, coloured);
  }
  return plain_;
}

void ColourCodes::copy_between(std::string_view text, std::size_t begin, std::size_t end,
                               bool drops_codes) {
  while (begin < end) {
    std::size_t code = drops_codes ? colour_code_size(text, begin) : 0;
    if (text.substr(begin).starts_with(kByteOrderMark)) code = kByteOrderMark.size();
    if (code > 0) {
      begin += code;
      if (!removals_.empty() && removals_.back().plain == plain_.size()) removals_.pop_back();
      removals_.push_back({plain_.size(), begin});
    } else {
      plain_ += text[begin++];
    }
  }
}

std::size_t ColourCodes::coloured_offset(std::size_t plain) const {
  const auto next =
      std::partition_point(removals_.begin(), removals_.end(),
                           [&](const Removal& removal) { return removal.plain < plain; });
  return next == removals_.begin() ? plain : plain - (next - 1)->plain + (next - 1)->coloured_end;
}

std::size_t ColourCodes::plain_offset(std::size_t coloured) const {
  const auto next = std::partition_point(
      removals_.begin(), removals_.end(),
      [&](const Removal& removal) { return removal.coloured_end <= coloured; });
  const std::size_t plain = next == removals_.begin()
                                ? coloured
                                : coloured - (next - 1)->coloured_end + (next - 1)->plain;
  return next == removals_.end() ? plain : std::min(plain, next->plain);
}

}  // namespace xiangqi
