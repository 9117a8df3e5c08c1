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

/// The same, for bytes that are not valid UTF-8 and hold no moves.
[[nodiscard]] Detection detect_by_characters(std::string_view bytes,
                                             std::optional<Encoding> previous);

/// Whether, in GBK, the bytes are only characters that are frequent in names and tags.
[[nodiscard]] bool is_familiar_gbk(std::string_view bytes);

/// Whether the first bytes of a file are free of the control characters that text does without.
[[nodiscard]] bool may_be_text(std::string_view head);

/// Whether the bytes hold a Chinese move in UTF-8, GB18030 or Big5.
[[nodiscard]] bool spells_a_move(std::string_view bytes);

/// The line starts at which text joined from several files changes its encoding.
[[nodiscard]] std::vector<std::size_t> find_encoding_changes(std::string_view bytes);

/// A file name as UTF-8: those made on Chinese Windows are in GBK or Big5.
[[nodiscard]] std::string decode_name(std::string_view bytes);

/// `detect` for bytes that are known to be no valid UTF-8.
[[nodiscard]] Detection detect_other_than_utf8(std::string_view bytes,
                                               std::optional<Encoding> previous);

}  // namespace xiangqi
