// The first stage of reading text: a part of a file as UTF-8. Each game has one encoding, but files
// joined by `cat` may change it from game to game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decode/colour_codes.hpp"
#include "text/detect.hpp"

namespace xiangqi {

/// What is known of an encoding before looking at the bytes.
struct EncodingHints {
  std::optional<Encoding> forced;    ///< By the user, or for UTF-16 by the start of the file.
  std::optional<Encoding> previous;  ///< The last double-byte encoding seen before the bytes.
};

/// Whether `[Name "` stands at the offset. Safe on GBK and Big5 bytes.
[[nodiscard]] bool tag_starts_at(std::string_view text, std::size_t offset);
/// Whether a line of such bytes ends a game's moves.
[[nodiscard]] bool ends_with_result(std::string_view line);

/// Decodes each game in the encoding that fits it, and remembers the way back to the bytes.
class DecodedText {
 public:
  /// The bytes must outlive the result. Byte order marks and a terminal's colour codes are dropped.
  void decode(std::string_view bytes, const EncodingHints& hints);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// The encoding of a part of the text; for ASCII between other games, UTF-8.
  [[nodiscard]] Detection encoding_of(std::size_t begin, std::size_t end) const;
  /// Where, in a part of the text, the first character stands that was made of bad bytes.
  [[nodiscard]] std::optional<std::size_t> first_bad(std::size_t begin, std::size_t end) const;
  /// The offset in the bytes. Quick when asked in rising order.
  [[nodiscard]] std::size_t byte_offset(std::size_t text_offset) const;
  /// The hints for decoding the bytes from this place on.
  [[nodiscard]] EncodingHints hints_at(std::size_t text_offset) const;

 private:
  struct Offsets {
    std::size_t text = 0;
    std::size_t bytes = 0;
  };
  /// A part that is in one encoding.
  struct Run {
    Offsets begin;
    Detection detection;
  };

  void add_games(std::size_t begin, std::size_t end);
  bool add_plain_chinese(std::size_t begin, std::size_t end);
  /// `is_checked` says that the bytes are known to be valid UTF-8.
  void add(std::size_t begin, std::size_t end, Detection detection, bool is_checked = false);
  void begin_run(std::size_t begin, Detection detection);
  void note_bytes_that_are_no_utf16();
  char* room(std::size_t size);
  [[nodiscard]] std::vector<Run>::const_iterator run_at(std::size_t text_offset) const;

  std::string_view bytes_;
  std::string_view text_;
  std::string buffer_;  // Only its first size_ bytes are in use, so that it is never cleared.
  std::size_t size_ = 0;
  bool has_mark_ = false;  // The buffer has a byte order mark.
  EncodingHints hints_;
  std::optional<Encoding> latest_;  // The double-byte encoding of the last clear choice.
  std::vector<std::size_t> bad_;
  ColourCodes colour_codes_;
  // These count places in the buffer, which still has the colour codes.
  std::vector<Run> runs_;
  mutable Offsets cursor_;
};

}  // namespace xiangqi
