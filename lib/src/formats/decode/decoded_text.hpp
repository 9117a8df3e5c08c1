// The first stage of reading text: turning the bytes of a chunk into UTF-8. Each game has one
// encoding, but in files joined by `cat` the encoding may change from game to game. So
// `DecodedText` guesses where games begin, asks text/detect.hpp for the encoding of each, and
// converts it. colour_codes.hpp then removes terminal colours. Both steps can map an offset back to
// the original bytes, which diagnostics need.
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
  /// The encoding that the user named, or UTF-16 if the file's first bytes show that.
  std::optional<Encoding> forced;
  std::optional<Encoding> previous;  ///< The last double-byte encoding seen before the bytes.
};

/// Whether `[Name "` stands at the offset. Safe on GBK and Big5 bytes.
[[nodiscard]] bool tag_starts_at(std::string_view text, std::size_t offset);
/// Whether the last word of the line is a PGN result such as 1-0 or *. Safe on GBK and Big5 bytes.
[[nodiscard]] bool ends_with_result(std::string_view line);

/// Decodes each game in the encoding that fits it, and maps offsets in the text back to the bytes.
class DecodedText {
 public:
  /// Replaces the text with the decoded bytes, without byte order marks and colour codes. The bytes
  /// must stay alive while this object is used.
  void decode(std::string_view bytes, const EncodingHints& hints);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// The encoding that a range of the text was decoded from. A range that is all ASCII counts as
  /// UTF-8, whatever its neighbours are.
  [[nodiscard]] Detection encoding_of(std::size_t begin, std::size_t end) const;
  /// The offset of the first character in the range that replaces undecodable bytes, if any.
  [[nodiscard]] std::optional<std::size_t> first_bad(std::size_t begin, std::size_t end) const;
  /// Converts an offset in the text to an offset in the bytes. Calls in rising order are fastest.
  [[nodiscard]] std::size_t byte_offset(std::size_t text_offset) const;
  /// The hints with which a later chunk that begins at this offset should be decoded.
  [[nodiscard]] EncodingHints hints_at(std::size_t text_offset) const;

 private:
  /// The same place, as an offset in the decoded text and in the original bytes.
  struct Offsets {
    std::size_t text = 0;
    std::size_t bytes = 0;
  };
  /// A stretch of the input that is in one encoding. It ends where the next run begins.
  struct EncodingRun {
    Offsets begin;
    Detection detection;
  };

  void add_games(std::size_t begin, std::size_t end);
  bool add_plain_chinese(std::size_t begin, std::size_t end);
  /// Decodes a range of the bytes and appends it as a new run. `is_checked` says that the bytes are
  /// already known to be valid UTF-8.
  void add(std::size_t begin, std::size_t end, Detection detection, bool is_checked = false);
  /// Records that a new `EncodingRun` begins at the byte offset `begin`, and at the end of the text
  /// so far.
  void begin_run(std::size_t begin, Detection detection);
  void mark_appended_non_utf16();
  /// Makes room for `size` more bytes in the buffer, and returns where to write them.
  char* reserve_tail(std::size_t size);
  /// The run that contains this offset of `buffer_`.
  [[nodiscard]] std::vector<EncodingRun>::const_iterator run_at(std::size_t text_offset) const;

  std::string_view bytes_;
  std::string_view text_;
  // Only the first size_ bytes are in use, so the buffer never needs clearing.
  std::string buffer_;
  std::size_t size_ = 0;
  bool has_byte_order_mark_ = false;
  EncodingHints hints_;
  // The latest double-byte encoding that was detected beyond doubt.
  std::optional<Encoding> last_double_byte_;
  /// Offsets in the text of the characters that replace undecodable bytes.
  std::vector<std::size_t> undecodable_;
  ColourCodes colour_codes_;
  // The text offsets in runs_ and cursor_ refer to buffer_, which still has the colour codes.
  std::vector<EncodingRun> runs_;
  // Where the last call of byte_offset stopped, so that the next call can go on from there.
  mutable Offsets cursor_;
};

}  // namespace xiangqi
