// Turning bytes of a known encoding into UTF-8, and back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/utf8.hpp"

namespace xiangqi {

enum class Encoding : std::uint8_t {
  kUtf8,
  kUtf16Le,
  kUtf16Be,
  kGb18030,
  kBig5,  ///< As Windows extends it (CP950); in reading, with Hong Kong's characters too.
  kGbk,   ///< For writing: the part of GB18030 that old programs read.
  kWindows1252,
  kWindows1258,  ///< Vietnamese. It is read on request, and never detected.
};

[[nodiscard]] std::string_view name(Encoding encoding);
/// Accepts the usual other names too, such as "UTF8" and "cp950".
[[nodiscard]] std::optional<Encoding> encoding_named(std::string_view text);
constexpr bool is_utf16(Encoding encoding) {
  return encoding == Encoding::kUtf16Le || encoding == Encoding::kUtf16Be;
}
constexpr bool is_double_byte(Encoding encoding) {
  return encoding == Encoding::kGb18030 || encoding == Encoding::kBig5 ||
         encoding == Encoding::kGbk;
}

/// The bytes of the character at an offset below the size, be it a good one or not.
[[nodiscard]] std::size_t character_size(std::string_view bytes, std::size_t offset,
                                         Encoding encoding);

/// Appends UTF-8 with one character for each of the source, which is U+FFFD for a bad one. `bad`
/// gets the offset in `text` of the first bad one on each line.
void append_decoded(std::string& text, std::string_view bytes, Encoding encoding,
                    std::vector<std::size_t>* bad = nullptr);
[[nodiscard]] std::string decode(std::string_view bytes, Encoding encoding);

/// The fast path of `decode` for GB18030 or Big5: calling iconv for a game would take as long as
/// all the rest of `validate`, so this remembers what iconv made of each pair of bytes. It writes
/// UTF-8 to `out`, which needs room for half as many bytes again plus eight, and returns its end.
/// Returns null if the bytes are not plainly of this encoding: some are bad or rare, or look like a
/// move's direction in another encoding.
[[nodiscard]] char* decode_plain(std::string_view bytes, Encoding encoding, char* out);

/// Appends the text, with "?" for each character that the encoding lacks; false if there was one.
/// It has only those that `decode` gives back.
bool encode(std::string_view text, Encoding encoding, std::string& out);

}  // namespace xiangqi
