#include "check/locator.hpp"

#include <algorithm>

#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// An excerpt shows at most this many bytes on each side of the fault.
constexpr std::size_t kExcerptMargin = 54;

/// The text from `offset` to the end of its line, but at most `size` bytes of whole characters.
std::string_view rest_of_line_within(std::string_view text, std::size_t offset, std::size_t size) {
  return line_at(text.substr(0, character_start(text, offset + size)), offset);
}

}  // namespace

LineAndColumn Locator::place_of(std::size_t offset) {
  // A reader may have removed spaces from inside a word, so an offset can fall in the middle of a
  // character of the original text.
  offset = character_start(text_, offset);
  if (offset < offset_) *this = Locator(text_, first_);
  const std::string_view passed = text_.substr(offset_, offset - offset_);
  const std::size_t last_line = line_start(passed, passed.size());
  place_.line += count_line_breaks(passed);
  place_.column = (last_line == 0 ? place_.column : 1) + count_characters(passed.substr(last_line));
  offset_ = offset;
  return place_;
}

void Locator::locate(Span span, Diagnostic& diagnostic) {
  span = Span::between(character_start(text_, span.offset),
                       character_start_from(text_, std::min(end_of(span), text_.size())));
  const LineAndColumn place = place_of(span.offset);
  diagnostic.line = place.line;
  diagnostic.column = place.column;
  if (span.size == 0) return;

  const std::size_t window =
      character_start(text_, span.offset - std::min<std::size_t>(span.offset, kExcerptMargin));
  std::string_view before = text_.substr(window, span.offset - window);
  before.remove_prefix(line_start(before, before.size()));
  const std::string_view fault =
      rest_of_line_within(text_, span.offset, std::min<std::size_t>(span.size, 2 * kExcerptMargin));
  const std::string_view after =
      rest_of_line_within(text_, span.offset + fault.size(), kExcerptMargin);
  const std::size_t end = span.offset + fault.size() + after.size();
  const bool cut_before = count_characters(before) + 1 < place.column;
  const bool cut_after = end < text_.size() && !is_line_break(text_[end]);
  diagnostic.excerpt = {std::string(cut_before ? "..." : "").append(before), std::string(fault),
                        std::string(after).append(cut_after ? "..." : "")};
}

}  // namespace xiangqi
