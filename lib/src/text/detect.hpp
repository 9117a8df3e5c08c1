// Finding the encoding of bytes. General detectors guess wrong on short records, so this one goes
// by xiangqi's own vocabulary.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/encoding.hpp"

namespace xiangqi {

struct Detection {
  Encoding encoding = Encoding::kUtf8;
  std::optional<Encoding> rival;  ///< Another that fits about as well.
};

/// UTF-16, by its byte order mark or by NUL bytes, at the start of a file.
[[nodiscard]] std::optional<Encoding> detect_utf16(std::string_view head);

/// For bytes that are not UTF-16. `previous` is the double-byte encoding of an earlier game.
[[nodiscard]] Detection detect(std::string_view bytes, std::optional<Encoding> previous = {});

/// The same, for bytes that are known to be valid UTF-8.
[[nodiscard]] Detection detect_in_utf8(std::string_view text);

/// Whether the bytes hold a Chinese move in UTF-8, GB18030 or Big5.
[[nodiscard]] bool spells_a_move(std::string_view bytes);

/// The line starts at which text joined from several files changes its encoding.
[[nodiscard]] std::vector<std::size_t> find_encoding_changes(std::string_view bytes);

/// A file name as UTF-8: archives made on Chinese Windows hold names in GBK or Big5.
[[nodiscard]] std::string decode_name(std::string_view bytes);

}  // namespace xiangqi
