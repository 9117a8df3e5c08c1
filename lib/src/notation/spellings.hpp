// The scanner and the writer of each notation. A scanner reads the move at the start of its text
// into a `MovePattern`, and returns the move's size, or 0 if no move of its notation is there.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "notation/pattern.hpp"
#include "rules/geometry.hpp"
#include "text/compiler.hpp"

namespace xiangqi {

/// The first few characters of a text, as the scanners of the notations in Latin letters need them.
/// Full-width characters are folded to ASCII, and NULs follow the end, so no scanner checks bounds.
class AsciiPrefix {
 public:
  static constexpr std::size_t kSize = 16;

  explicit AsciiPrefix(std::string_view text);
  [[nodiscard]] char operator[](std::size_t index) const { return letters_[index]; }
  /// The size in bytes, in the original text, of the first `count` characters.
  [[nodiscard]] std::size_t bytes(std::size_t count) const;
  /// Whether a move may end just before the character at `index`, which then does not continue a
  /// word.
  [[nodiscard]] bool ends_at(std::size_t index) const;
  /// The value of the character at `index` if it is a digit from 1 to 9; otherwise 0.
  [[nodiscard]] std::uint8_t digit(std::size_t index) const {
    return letters_[index] >= '1' && letters_[index] <= '9' ? to_uint8(letters_[index] - '0') : 0;
  }

 private:
  std::string_view text_;
  std::array<char, kSize> letters_{};
  /// True if the text was read character by character, so that a character may be more than one
  /// byte of it.
  bool folded_ = false;
};

/// Scans spelled-out Vietnamese, such as "Pháo 2 bình 5". The size that it returns is in bytes.
std::size_t scan_vietnamese_words(std::string_view text, MovePattern& pattern);
// These four scanners return a size in characters. `AsciiPrefix::bytes` converts that to bytes.
std::size_t scan_wxf(const AsciiPrefix& text, MovePattern& pattern);
std::size_t scan_vietnamese(const AsciiPrefix& text, MovePattern& pattern);
std::size_t scan_coordinates(const AsciiPrefix& text, MovePattern& pattern);
std::size_t scan_san(const AsciiPrefix& text, MovePattern& pattern);

/// What a pattern with the trait kWxfOrVietnamese means in Vietnamese.
[[nodiscard]] MovePattern as_vietnamese(MovePattern wxf);

/// A legal move in the terms that the relative notations share.
struct RelativeMove {
  Piece piece;
  int file = 0;  ///< The file of origin, counted 1-9 from the mover's right.
  Direction direction = Direction::kSideways;
  /// The number of steps for a move along a file; otherwise the target's file.
  int number = 0;
  /// How many pieces of its kind and side are on its file; 1 if the move needs no tandem mark.
  int on_file = 1;
  int ordinal = 1;       ///< The piece's number among the pieces on its file, from the front.
  int list_ordinal = 1;  ///< The piece's number as `Tandem::kInList` counts.
  bool one_file = true;  ///< No other file holds two or more pieces of this kind and side.
};

// Each `put_` function writes a move to `out`, which needs room for `kLongestMove` bytes, and
// returns the end of the text.
char* put_chinese(char* out, const RelativeMove& move, bool traditional);
char* put_coordinates(char* out, Move move, Notation notation);
void append_vietnamese(std::string& out, const RelativeMove& move);
/// Appends a legal move in SAN, such as "Che3". With `xboard`, ranks count from 0 and a soldier has
/// no letter.
void append_san(std::string& out, const Position& position, Move move, bool xboard);

/// The Chinese character for a piece, which for some kinds differs by side: 帅 for Red, 将 for
/// Black.
[[nodiscard]] std::string_view chinese_name(Piece piece, bool traditional);
/// A number from 1 to 9 as the side writes it: a Chinese numeral for Red, a full-width digit for
/// Black.
[[nodiscard]] std::string_view chinese_number(Side side, int number);
/// The letter for a kind of piece in WXF and SAN.
constexpr char wxf_letter(Kind kind) {
  return std::string_view(" KAEHRCP")[static_cast<std::size_t>(kind)];
}
/// The ASCII digit for a number from 0 to 9.
constexpr char digit_for(int number) { return static_cast<char>('0' + number); }

/// Writes a move in WXF. `sideways` is the sign for a sideways move: '=' or '.'.
XIANGQI_ALWAYS_INLINE inline char* put_wxf(char* out, const RelativeMove& move, char sideways) {
  out[0] = wxf_letter(move.piece.kind());
  out[1] = digit_for(move.file);
  out[2] = std::array{'-', sideways, '+'}[ix(static_cast<int>(move.direction) + 1)];
  out[3] = digit_for(move.number);
  if (move.on_file == 2 && move.one_file) {
    out[1] = move.ordinal == 1 ? '+' : '-';
  } else if (move.on_file > 1) {
    out[0] = digit_for(move.ordinal);
  }
  return out + 4;
}

}  // namespace xiangqi
