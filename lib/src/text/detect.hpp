// Detecting the encoding of a record or a file name. General-purpose detectors guess wrong on short
// records. So this one decodes the bytes in each candidate encoding, and chooses the encoding that
// gives the most Chinese moves, or else the most familiar words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/encoding.hpp"

namespace xiangqi {

/// The encoding that was detected.
struct Detection {
  Encoding encoding = Encoding::kUtf8;
  /// Set if another encoding fits about as well, so that the choice is uncertain.
  std::optional<Encoding> rival;
};

/// Recognises UTF-16 from the first bytes of a file, by a byte order mark or by the pattern of NUL
/// bytes. Returns nothing for any other encoding.
[[nodiscard]] std::optional<Encoding> detect_utf16(std::string_view head);
/// Detection for bytes that are valid UTF-8. The encoding is always UTF-8, but GB18030 is given as
/// a rival if the bytes also spell a Chinese name in that encoding.
[[nodiscard]] Detection detect_in_utf8(std::string_view text);
/// Guesses the encoding of bytes that are neither UTF-16 nor valid UTF-8. `previous` is the
/// double-byte encoding of an earlier game in the file, which wins a close choice.
[[nodiscard]] Detection detect(std::string_view bytes, std::optional<Encoding> previous = {});

/// Counts the moves in Chinese notation in UTF-8 text, and stops counting at `enough`.
[[nodiscard]] int count_chinese_moves(std::string_view text, int enough);
/// Whether a file may be text, judging by its first bytes. Control characters other than white
/// space, Ctrl-Z and Escape show that it is binary.
[[nodiscard]] bool may_be_text(std::string_view head);

/// Converts a file name to UTF-8. Valid UTF-8 is kept as it is. For other bytes the encoding is
/// detected, as a name that was made on Chinese Windows is in GBK or Big5.
[[nodiscard]] std::string decode_name(std::string_view bytes);

/// Converts the names of one archive's members to UTF-8. An empty name becomes "unnamed".
class MemberNames {
 public:
  /// Decodes a name that the archive declares to be UTF-8. If the bytes are not valid UTF-8 after
  /// all, their encoding is detected.
  [[nodiscard]] static std::string declared(std::string_view bytes);
  /// Decodes a name whose encoding is not declared. If the name alone leaves the encoding in doubt,
  /// the encoding of the archive's earlier names is used.
  [[nodiscard]] std::string guess(std::string_view bytes);

 private:
  /// The last encoding that was detected beyond doubt.
  std::optional<Encoding> earlier_encoding_;
};

}  // namespace xiangqi
