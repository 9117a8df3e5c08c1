// The third stage of reading text: recognising what stands in it. This folder knows spellings and
// nothing about games, and its functions look at text from an offset.
//
// This file has the tokens among a game's moves: moves, numbers, results and signs. tag_text.hpp
// scans PGN tags, named_fields.hpp labels such as 红方, fen_line.hpp and diagram.hpp positions,
// phrases.hpp stock phrases, and prose.hpp tells commentary from mistyped moves.
//
// A `folded` character has been through `fold`, which turns most full-width forms into ASCII.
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

/// Whether the character may separate moves within a line.
[[nodiscard]] constexpr bool is_separator(char32_t folded) {
  return folded == ' ' || folded == '\t' || folded == ',' || folded == '\v' || folded == '\f' ||
         folded == U'、' || folded == U'。' || folded == U'；';
}
/// Skips spaces of any width and tabs, but not line breaks.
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
/// Skips white space, line breaks, and the NULs and Ctrl-Z that pad the end of a file.
[[nodiscard]] std::size_t skip_blank(std::string_view text, std::size_t offset);

/// A move number, such as "12.", "12、", "12", "12)", "（12）" or "第12回合".
struct MoveNumber {
  int value = 0;
  Span span;
  /// A dot, bracket or word shows that the digits are a move number, so a move must follow.
  bool marked = false;
  /// Written as "12)" or "（12）", which could also be a branch's heading or a footnote.
  bool bracketed = false;
  bool ellipsis = false;  ///< Dots follow, as in "12...", so the next move is Black's.
};

/// One item among a game's moves. Which members are set depends on `kind`.
struct Token {
  enum class Kind : std::uint8_t {
    kSeparator,
    kLineBreak,
    kMove,
    kNumber,
    kEllipsis,
    kSide,  ///< "红方" before a move.
    kResult,
    kAnnotationMarks,  ///< A run of ! and ?.
    kGlyph,            ///< A numeric annotation glyph such as "$16", or a sign such as ±.
    kFootnote,         ///< A circled or bracketed numeral such as ①.
    kFrontOrRear,  ///< Vietnamese "(T)" or "(S)": the move before it was by the front or the rear
                   ///< piece.
    kDigits,       ///< Four or more digits that are no move number.
    kPadding,      ///< NULs and the end-of-file character.
    kSign,         ///< One of ( ) { } [ （ ; | %, which is in `sign`.
    /// Any other text: prose, or a garbled move.
    kWord,
  };
  Kind kind = Kind::kWord;
  std::size_t end = 0;
  MovePattern pattern{};  ///< The move. For `kFrontOrRear`, only its `tandem` is set.
  MoveNumber number{};
  Side side = Side::kRed;
  Result result = Result::kUnknown;
  /// For `kGlyph`, the number of PGN's numeric annotation glyph (NAG), such as 16 for ±.
  int nag = 0;
  char32_t sign = 0;
};
/// The token that begins at the offset, which must be less than the text's size.
[[nodiscard]] Token token_at(std::string_view text, std::size_t offset);

/// The result at the offset, such as 1-0 or 红胜, unless it is only the start of a longer word.
[[nodiscard]] std::optional<ScannedResult> result_at(std::string_view text, std::size_t offset);

/// The text that leads up to a move within a line, such as "12. ... 黑方", and that move if there
/// is one. It may have separators, ! and ?, one move number, dots and a side's name.
struct LeadIn {
  /// Where the move begins, or else the first text that cannot lead up to a move.
  std::size_t end = 0;
  std::optional<MoveNumber> number;
  bool ellipsis = false;
  /// True if a move stands at `end`.
  bool ends_at_move = false;
  MovePattern pattern;  ///< The move, if `ends_at_move`.
  /// The offset after the move, if `ends_at_move`.
  std::size_t move_end = 0;
};
[[nodiscard]] LeadIn scan_lead_in(std::string_view text, std::size_t offset);
[[nodiscard]] inline bool has_number_other_than_one(const LeadIn& lead_in) {
  return lead_in.number && lead_in.number->value != 1;
}
/// Whether "1." or "1、" stands here.
[[nodiscard]] bool is_first_number(std::string_view text, std::size_t offset);

/// Up to `most` moves that follow each other from the offset, within the line. A move number ends
/// the row unless `allow_numbers` is set.
[[nodiscard]] std::vector<MovePattern> moves_in_a_row(std::string_view text, std::size_t offset,
                                                      std::size_t most, bool allow_numbers);
/// The first two moves in a row in a part of the text.
[[nodiscard]] std::optional<Span> find_two_moves(std::string_view text, std::size_t begin,
                                                 std::size_t end);

/// A move that was found in text, with its place.
struct MoveInText {
  Span span;
  MovePattern pattern;
};
/// The first move in the range whose spelling could not occur in ordinary text by chance. 炮二平五
/// and h2e2 count, but "a1" and "12.5" do not.
[[nodiscard]] std::optional<MoveInText> find_unmistakable_move(std::string_view text,
                                                               std::size_t begin, std::size_t end);
/// The moves of a line that holds only DhtmlXQ digits, four to a move. Empty for any other line.
[[nodiscard]] std::vector<Move> moves_in_digits(std::string_view text, std::size_t offset);

/// Whether the text has control characters or undecodable bytes, as binary data does.
[[nodiscard]] bool holds_binary_bytes(std::string_view text);
/// Whether the line is a divider such as "-----" or a Markdown fence, or the credit 棋谱由... that
/// dpxq and XQStudio append.
[[nodiscard]] bool is_divider_or_credit(std::string_view line);

}  // namespace xiangqi
