#pragma once

#include <cstddef>
#include <string_view>

#include "formats/tokens/tag_text.hpp"
#include "text/block.hpp"
#include "text/compiler.hpp"

namespace xiangqi::pgn {

/// The offset of the first byte that may be a quote, a control character, or part of an escape or
/// an accent.
XIANGQI_ALWAYS_INLINE inline std::size_t find_special(std::string_view text, std::size_t offset) {
  return find_marked(text, offset, [](Block block) {
    // The second argument of `equal` masks out bits, so one test finds several bytes: " and &, the
    // bytes 0 to 15, and CC and CD, which begin combining accents.
    return block.equal('"', 4) | block.equal('\0', 15) | block.equal('\\') | block.equal('\xCC', 1);
  });
}

/// The size of the tag's name if exactly `[Name "` stands at the offset, or else 0.
XIANGQI_ALWAYS_INLINE inline std::size_t plain_name_size(std::string_view text,
                                                         std::size_t offset) {
  if (offset + Block::kSize + 3 > text.size() || text[offset] != '[') return 0;
  const char* const name = &text[offset + 1];
  const std::size_t size = first_marked(~Block(name).letters());
  return name[size] == ' ' && name[size + 1] == '"' ? size : 0;
}

/// Fills `tag` as `scan_tag` would and returns true, if a plain tag stands at the offset.
XIANGQI_ALWAYS_INLINE inline bool scan_plain_tag(std::string_view text, std::size_t offset,
                                                 TagText& tag) {
  const std::size_t size = plain_name_size(text, offset);
  if (size == 0) return false;
  const std::size_t value = offset + size + 3;
  // The tag is plain only if the first special byte is its closing quote.
  const std::size_t stop = find_special(text, value);
  if (stop + 1 >= text.size() || text[stop] != '"' || text[stop + 1] != ']') return false;
  tag = {{&text[offset + 1], size}, {&text[value], stop - value}, stop + 2, true};
  return true;
}

}  // namespace xiangqi::pgn
