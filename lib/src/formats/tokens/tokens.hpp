// The third stage of reading text: the moves, numbers, results and signs that stand in it. This
// folder knows spellings and nothing about games. Each function looks at text from an offset.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/record.hpp"
#include "game/tags.hpp"
#include "text/compiler.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

[[nodiscard]] constexpr bool is_separator(char32_t folded) {
  return folded == ' ' || folded == '\t' || folded == ',' || folded == '\v' || folded == '\f' ||
         folded == U'、' || folded == U'。' || folded == U'；';
}
/// Past spaces of any width, within the line.
XIANGQI_ALWAYS_INLINE inline std::size_t skip_spaces(std::string_view text, std::size_t offset) {
  while (offset < text.size()) {
    const unsigned byte = byte_at(text, offset);
    if (byte > ' ' && byte < 0x80) break;
    const Character next = byte == ' ' ? Character{' ', 1} : folded_at(text, offset);
    if (next.code != ' ' && next.code != '\t') break;
    offset += next.size;
  }
  return offset;
}
/// Past white space, line breaks and end-of-file padding.
[[nodiscard]] std::size_t skip_blank(std::string_view text, std::size_t offset);

/// "12.", "12、", "12", "12)", "（12）" or "第12回合".
struct MoveNumber {
  int value = 0;
  Span span;
  bool marked = false;     ///< It has more than digits, so only a move may follow it.
  bool bracketed = false;  ///< The heading of a branch or a footnote may be written so too.
  bool ellipsis = false;   ///< Red's place is left empty.
};

/// What stands at one place among a game's moves.
struct Token {
  enum class Kind : std::uint8_t {
    kSeparator,
    kLineBreak,
    kMove,
    kNumber,
    kEllipsis,
    kSide,  ///< "红方" before a move.
    kResult,
    kMarks,     ///< A run of ! and ?.
    kGlyph,     ///< "$16" or a sign such as ±.
    kFootnote,  ///< ① and its like.
    kPlace,     ///< "(T)" or "(S)": the move before it was by the front or the rear piece.
    kDigits,    ///< Four or more that number no move.
    kPadding,   ///< NULs and the end-of-file character.
    kSign,      ///< One of ( ) { } [ （ ; | %, which is in `sign`.
    kWord,
  };
  Kind kind = Kind::kWord;
  std::size_t end = 0;
  MovePattern pattern{};  ///< For a move; for a place, only its `tandem`.
  MoveNumber number{};
  Side side = Side::kRed;
  Result result = Result::kUnknown;
  int nag = 0;
  char32_t sign = 0;
};
/// The offset must be below the text's size.
[[nodiscard]] Token token_at(std::string_view text, std::size_t offset);

/// A result that stands as a word of its own.
[[nodiscard]] std::optional<ScannedResult> result_at(std::string_view text, std::size_t offset);

/// What may stand before a move, within a line: separators, marks, a number, dots, a side.
struct LeadIn {
  std::size_t end = 0;
  std::optional<MoveNumber> number;
  bool ellipsis = false;
  bool ends_at_move = false;
  MovePattern pattern;  ///< That move, which ends at `move_end`.
  std::size_t move_end = 0;
};
[[nodiscard]] LeadIn scan_lead_in(std::string_view text, std::size_t offset);
[[nodiscard]] inline bool has_number_after_one(const LeadIn& lead_in) {
  return lead_in.number && lead_in.number->value != 1;
}
/// Whether "1." or "1、" stands here.
[[nodiscard]] bool is_first_number(std::string_view text, std::size_t offset);

/// The moves that stand in a row from the offset, within the line.
[[nodiscard]] std::vector<MovePattern> moves_in_a_row(std::string_view text, std::size_t offset,
                                                      std::size_t most, bool allow_numbers);
/// The first two moves in a row in a part of the text.
[[nodiscard]] std::optional<Span> find_two_moves(std::string_view text, std::size_t begin,
                                                 std::size_t end);

/// Where a move stands, and what it says.
struct MoveInText {
  Span span;
  MovePattern pattern;
};
/// The next move in a spelling that words and numbers do not have by chance, as "a1" or "12.5" do.
[[nodiscard]] std::optional<MoveInText> find_plain_move(std::string_view text, std::size_t begin,
                                                        std::size_t end);
/// The moves of a line that is only a DhtmlXQ move list, four digits a move; empty for any other.
[[nodiscard]] std::vector<Move> moves_in_digits(std::string_view text, std::size_t offset);

/// Whether it has control characters or undecodable bytes, as binary data does.
[[nodiscard]] bool holds_noise(std::string_view text);
/// Three or more of -, = or the like, or the credit that dpxq and XQStudio append.
[[nodiscard]] bool is_rule_or_credit(std::string_view line);

}  // namespace xiangqi
