// Choosing the encoding of bytes. General detectors guess wrong on short records, so the choice
// here is the encoding that spells xiangqi's moves and words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/encoding.hpp"

namespace xiangqi {

struct Detection {
  Encoding encoding = Encoding::kUtf8;
  std::optional<Encoding> rival;  ///< Another that fits about as well, so the choice is unclear.
};

/// UTF-16, by its byte order mark or by NUL bytes, at the start of a file.
[[nodiscard]] std::optional<Encoding> detect_utf16(std::string_view head);
/// For bytes that are valid UTF-8.
[[nodiscard]] Detection detect_in_utf8(std::string_view text);
/// For bytes that are neither UTF-16 nor valid UTF-8. `previous` is the double-byte encoding of an
/// earlier game, which settles a close choice.
[[nodiscard]] Detection detect(std::string_view bytes, std::optional<Encoding> previous = {});

/// Counts up to `enough` Chinese moves in UTF-8 text.
[[nodiscard]] int count_chinese_moves(std::string_view text, int enough);
/// Whether the first bytes of a file are free of the control characters that text does without.
[[nodiscard]] bool may_be_text(std::string_view head);

/// A file name as UTF-8: those made on Chinese Windows are in GBK or Big5.
[[nodiscard]] std::string decode_name(std::string_view bytes);

/// The names of an archive's members as UTF-8, and never empty.
class MemberNames {
 public:
  /// For a name that the archive says is UTF-8.
  [[nodiscard]] static std::string declared(std::string_view bytes);
  /// For any other. Where a name leaves doubt, the earlier names of the archive settle it.
  [[nodiscard]] std::string guess(std::string_view bytes);

 private:
  std::optional<Encoding> earlier_;
};

}  // namespace xiangqi
