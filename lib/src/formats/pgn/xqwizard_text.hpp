// Writing tags and comments that XQWizard can read. Its reader works on bytes and has three limits.
// It treats ( and { alike, and ) and } alike, even where the byte is the second half of a Chinese
// character. It has no escapes in tags. It reads at most 255 bytes of a line at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/writer.hpp"
#include "text/encoding.hpp"

namespace xiangqi::pgn {

// Both functions append UTF-8 that will be safe once it is converted to `encoding`, and report each
// change as a loss.

/// Appends a whole tag line, without its line break. Returns false if not even the name fits.
bool append_xqwizard_tag(Output& out, std::string_view name, std::string_view value,
                         Encoding encoding);

/// Appends the text between a comment's braces, with CRLF for line breaks. `line` is the offset in
/// the output where the current line begins. Returns the offset where the last line begins.
std::size_t append_xqwizard_comment(Output& out, std::string_view comment, std::size_t line,
                                    Encoding encoding);

}  // namespace xiangqi::pgn
