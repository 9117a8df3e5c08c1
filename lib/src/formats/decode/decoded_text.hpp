// A part of a text file as UTF-8. Files joined by `cat` change encoding from game to game.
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
  std::optional<Encoding> forced;
  std::optional<Encoding> utf16;     ///< The bytes begin in this kind of UTF-16.
  std::optional<Encoding> previous;  ///< The last double-byte encoding seen before them.
};

/// Whether `[Name "` stands at the offset. Safe on GBK and Big5 bytes.
[[nodiscard]] bool tag_starts_at(std::string_view text, std::size_t offset);

/// `detect_utf16`, except that NULs in a record that plainly begins in ASCII count for nothing.
[[nodiscard]] std::optional<Encoding> utf16_of_file(std::string_view head);

/// Decodes each game in the encoding that fits it, and remembers the way back to the bytes.
class DecodedText {
 public:
  /// The bytes must outlive the result. Byte order marks and a terminal's colour codes are dropped.
  void decode(std::string_view bytes, const EncodingHints& hints);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// The encoding of a part of the text; for ASCII between other games, UTF-8.
  [[nodiscard]] Detection encoding_of(std::size_t begin, std::size_t end) const;
  /// Where, in a part of the text, the first U+FFFD stands for bad bytes.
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

  std::size_t add_utf16(std::size_t begin, Encoding encoding);
  void add_games(std::size_t begin, std::size_t end);
  void add_game(std::size_t begin, std::size_t end);
  /// The quick way; false, with nothing added, if a character needs a closer look.
  bool add_plain(std::size_t begin, std::size_t end, Detection detection);
  void add_slowly(std::size_t begin, std::size_t end, Detection detection);
  void add_character(Character character);
  void begin_run(std::size_t begin, Detection detection);
  void drop_colour_codes();
  char* room(std::size_t size);
  [[nodiscard]] std::vector<Run>::const_iterator run_at(std::size_t text_offset) const;

  std::string_view bytes_;
  std::string_view text_;
  std::string buffer_;  // Only its first size_ bytes are in use, so that it is never cleared.
  std::size_t size_ = 0;
  EncodingHints hints_;
  std::vector<std::size_t> bad_;
  ColourCodes colour_codes_;
  // These count places in the buffer, which still has the colour codes.
  std::vector<Run> runs_;
  mutable Offsets cursor_;
};

}  // namespace xiangqi
