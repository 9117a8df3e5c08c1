// Tags that are spelled just so, and need no unescaping: nearly all. A game has a dozen, so these
// are inline, and their loop sets up its constants once.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/tokens/tag_text.hpp"
#include "text/block.hpp"
#include "text/compiler.hpp"

namespace xiangqi::pgn {

/// The first byte that may be a quote, a control character, or part of an escape or an accent.
XIANGQI_ALWAYS_INLINE inline std::size_t find_special(std::string_view text, std::size_t offset) {
  return find_marked(text, offset, [](Block block) {
    // Ignoring bits lets one test find several bytes: " and &, the first sixteen, and the two that
    // begin a combining accent.
    return block.equal('"', 4) | block.equal('\0', 15) | block.equal('\\') | block.equal('\xCC', 1);
  });
}

/// Nearly every tag opens with `[Name "`, and needs no folding. Gives the name's size, or else 0.
XIANGQI_ALWAYS_INLINE inline std::size_t plain_name_size(std::string_view text,
                                                         std::size_t offset) {
  if (offset + Block::kSize + 3 > text.size() || text[offset] != '[') return 0;
  const char* const name = &text[offset + 1];
  const std::size_t size = first_marked(~Block(name).letters());
  return name[size] == ' ' && name[size + 1] == '"' ? size : 0;
}

/// What `scan_tag` would find; false unless the tag is plain.
XIANGQI_ALWAYS_INLINE inline bool scan_plain_tag(std::string_view text, std::size_t offset,
                                                 TagText& tag) {
  const std::size_t size = plain_name_size(text, offset);
  if (size == 0) return false;
  const std::size_t value = offset + size + 3;
  // The value runs to the first quote, with nothing on the way that needs a second look.
  const std::size_t stop = find_special(text, value);
  if (stop + 1 >= text.size() || text[stop] != '"' || text[stop + 1] != ']') return false;
  tag = {{&text[offset + 1], size}, {&text[value], stop - value}, stop + 2, true};
  return true;
}

}  // namespace xiangqi::pgn
