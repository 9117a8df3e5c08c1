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

/// The text encodings that the library can read. All text inside the library is UTF-8.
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
/// The encoding with this name, ignoring case, hyphens and underscores. Common aliases such as
/// "cp950" are accepted.
[[nodiscard]] std::optional<Encoding> encoding_named(std::string_view text);
constexpr bool is_utf16(Encoding encoding) {
  return encoding == Encoding::kUtf16Le || encoding == Encoding::kUtf16Be;
}
/// Whether this is one of the legacy Chinese encodings: GB18030, GBK or Big5.
constexpr bool is_double_byte(Encoding encoding) {
  return encoding == Encoding::kGb18030 || encoding == Encoding::kBig5 ||
         encoding == Encoding::kGbk;
}

/// The size in bytes of the character at `offset`, which must be inside `bytes`. For an invalid
/// character it is the number of bytes to skip.
[[nodiscard]] std::size_t character_size(std::string_view bytes, std::size_t offset,
                                         Encoding encoding);

/// Decodes `bytes` and appends the UTF-8 to `text`. Each character of the source gives exactly one
/// character, and an invalid one gives U+FFFD. If `bad` is given, it receives the offset in `text`
/// of the first invalid character on each line.
void append_decoded(std::string& text, std::string_view bytes, Encoding encoding,
                    std::vector<std::size_t>* bad = nullptr);
/// Converts bytes in the encoding to UTF-8. An invalid character becomes U+FFFD.
[[nodiscard]] std::string decode(std::string_view bytes, Encoding encoding);

/// The fast path of `decode` for GB18030 and Big5. Calling iconv for each game would take as long
/// as all the rest of `validate`, so this function caches iconv's answer for each pair of bytes.
///
/// It writes UTF-8 to `out`, which needs room for `bytes.size() * 3 / 2 + 8` bytes, and returns the
/// end of the output. It returns null if the slow path is needed: when a character is invalid or
/// has four bytes, or when two bytes spell a move's direction in another encoding.
[[nodiscard]] char* decode_plain(std::string_view bytes, Encoding encoding, char* out);

/// Encodes UTF-8 text and appends the bytes to `out`. A character that the encoding lacks, or that
/// would not decode to itself again, is written as "?", and the result is then false.
bool encode(std::string_view text, Encoding encoding, std::string& out);

}  // namespace xiangqi
