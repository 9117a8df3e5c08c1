// Tags and comments for XQWizard, whose reader works on bytes. It counts ( { ) } alike, also as the
// second byte of a character, has no escapes in tags, and takes a line 255 bytes at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/writer.hpp"
#include "text/encoding.hpp"

namespace xiangqi::pgn {

// Both append UTF-8 that is fit to be turned into the encoding, and report what they change.

/// A whole tag line, without its line break. False if not even the name fits.
bool append_xqwizard_tag(Output& out, std::string_view name, std::string_view value,
                         Encoding encoding);

/// The text between a comment's braces, with CRLF. `line` is where the present line of the output
/// begins; returns where the last one does.
std::size_t append_xqwizard_comment(Output& out, std::string_view comment, std::size_t line,
                                    Encoding encoding);

}  // namespace xiangqi::pgn
