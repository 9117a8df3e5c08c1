// The reader and the writer of each notation. A reader returns the size of what it read, or 0.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "notation/pattern.hpp"
#include "rules/geometry.hpp"
#include "text/compiler.hpp"

namespace xiangqi {

/// The start of some text, folded to ASCII and padded with NULs, for the notations in Latin
/// letters.
class Letters {
 public:
  static constexpr std::size_t kSize = 16;

  explicit Letters(std::string_view text);
  [[nodiscard]] char operator[](std::size_t index) const { return letters_[index]; }
  /// The size in the text of the first letters.
  [[nodiscard]] std::size_t bytes(std::size_t count) const;
  /// Whether a move may end before this letter.
  [[nodiscard]] bool ends_at(std::size_t index) const;
  /// The value of a digit 1-9, or 0.
  [[nodiscard]] std::uint8_t digit(std::size_t index) const {
    return letters_[index] >= '1' && letters_[index] <= '9' ? small(letters_[index] - '0') : 0;
  }

 private:
  std::string_view text_;
  std::array<char, kSize> letters_{};
  bool folded_ = false;
};

std::size_t scan_vietnamese_words(std::string_view text, MovePattern& pattern);
// These count in letters.
std::size_t scan_wxf(const Letters& text, MovePattern& pattern);
std::size_t scan_vietnamese(const Letters& text, MovePattern& pattern);
std::size_t scan_coordinates(const Letters& text, MovePattern& pattern);
std::size_t scan_san(const Letters& text, MovePattern& pattern);

/// What a pattern with the trait kWxfOrVietnamese means in Vietnamese.
[[nodiscard]] MovePattern as_vietnamese(MovePattern wxf);

/// A legal move in the terms that the relative notations share.
struct RelativeMove {
  Piece piece;
  int file = 0;  ///< 1-9 from the mover's right.
  Direction direction = Direction::kSideways;
  int number = 0;
  int on_file = 1;       ///< Like pieces on its file, itself included; 1 if it needs no mark.
  int ordinal = 1;       ///< Its place among them, from the front.
  int list_ordinal = 1;  ///< Its place among all like pieces that share a file.
  bool one_file = true;  ///< No other file holds two of them.
};

// Each `put` writes a move, and returns its end. It needs the room of `kLongestMove`.
char* put_chinese(char* out, const RelativeMove& move, bool traditional);
char* put_coordinates(char* out, Move move, Notation notation);
void append_vietnamese(std::string& out, const RelativeMove& move);
void append_san(std::string& out, const Position& position, Move move, bool xboard);

/// Each side's own character for the piece.
[[nodiscard]] std::string_view chinese_name(Piece piece, bool traditional);
/// Chinese numerals for Red, full-width digits for Black.
[[nodiscard]] std::string_view chinese_number(Side side, int number);
/// K A E H R C P.
constexpr char wxf_letter(Kind kind) {
  return std::string_view(" KAEHRCP")[static_cast<std::size_t>(kind)];
}
constexpr char digit_for(int number) { return static_cast<char>('0' + number); }

/// `sideways` is '=' or '.'.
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
