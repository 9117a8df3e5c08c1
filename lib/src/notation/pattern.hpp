// The folder notation/ turns the text of a move into a `Move`, and back. Reading has two steps.
//
// 1. Scanning needs no position. `scan_move` turns text in any notation into a `MovePattern`, which
// holds only what the text says. The scanners are declared in spellings.hpp, and move_words.hpp
// caches their results.
//
// 2. Resolving (resolve.hpp) finds the legal move that a pattern means in a position, or the reason
// why there is none. routes.hpp is its fast path, and trial.hpp resolves a sequence of moves.
//
// style.hpp writes moves, and fen.hpp reads and writes positions.
//
// Chinese, WXF and Vietnamese are the "relative" notations. They give a piece, its file as the
// mover counts it, a direction and a number: 炮二平五 is C2=5. The other notations name points:
// h2e2.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

/// Bit flags that say how a move is spelled. A game's traits are the union of its moves' traits.
using Traits = std::uint16_t;
namespace trait {
// Each move has exactly one of the next eight flags, which tell its notation.
inline constexpr Traits kUnreadable = 1U << 0U;
inline constexpr Traits kChinese = 1U << 1U;
inline constexpr Traits kWxf = 1U << 2U;
inline constexpr Traits kVietnamese = 1U << 3U;
/// Text such as P2-5 or C2.5, which can be read in both notations. The pattern holds the WXF
/// meaning.
inline constexpr Traits kWxfOrVietnamese = 1U << 4U;
inline constexpr Traits kCoordinates = 1U << 5U;
inline constexpr Traits kSan = 1U << 6U;
inline constexpr Traits kStored = 1U << 7U;  ///< From a format that stores points, not text.
/// The notations that give a file, a direction and a number as the mover sees them.
inline constexpr Traits kRelative = kChinese | kWxf | kVietnamese | kWxfOrVietnamese;
/// The traits of all notations that are written as text, which excludes `kStored` and
/// `kUnreadable`.
inline constexpr Traits kAnySpelling = kRelative | kCoordinates | kSan;

// The remaining flags are clues to the script of a game, and to the variant of its notation.
inline constexpr Traits kTraditional = 1U << 8U;
inline constexpr Traits kSimplified = 1U << 9U;
/// The cannon is 砲, a traditional character that simplified text also uses.
inline constexpr Traits kStoneCannon = 1U << 10U;
/// The move has a rank 0, so ranks count from 0.
inline constexpr Traits kRankZero = 1U << 11U;
/// The move has a rank 10, so ranks count from 1.
inline constexpr Traits kRankTen = 1U << 12U;
/// A soldier's move in SAN without the P, as XBoard writes it.
inline constexpr Traits kNoLetter = 1U << 13U;
/// Coordinates in capitals or with a hyphen: H2-E2.
inline constexpr Traits kIccsStyle = 1U << 14U;
}  // namespace trait

/// Bit flags for what the characters of a Chinese move suggest about the side that makes it. They
/// are only evidence, and never decide whose move it is.
using SideMarks = std::uint8_t;
namespace side_mark {
/// The move ends in a Chinese numeral, 一 to 九.
inline constexpr SideMarks kRedNumeral = 1;
inline constexpr SideMarks kBlackNumeral = 2;  ///< The move ends in an Arabic digit.
/// The piece has a character that only Red uses, such as 兵.
inline constexpr SideMarks kRedName = 4;
/// The piece has a character that only Black uses, such as 卒.
inline constexpr SideMarks kBlackName = 8;
/// Both marks that come from a move's last number.
inline constexpr SideMarks kNumerals = kRedNumeral | kBlackNumeral;
/// Both marks that come from the character for the piece.
inline constexpr SideMarks kNames = kRedName | kBlackName;
/// The two marks that point to this side: its style of numeral, and its own names for pieces.
constexpr SideMarks of(Side side) {
  return side == Side::kRed ? kRedNumeral | kRedName : kBlackNumeral | kBlackName;
}
}  // namespace side_mark

/// Which piece a move means, when several of one kind and side stand on a file ("in tandem").
enum class Tandem : std::uint8_t {
  kAny,  ///< The move does not say.
  kFront,
  kRear,
  kMiddle,
  kInnerFront,  ///< WXF's P+: the front soldier, but the second of four or five.
  kInnerRear,   ///< WXF's P-: the rear soldier, but the last but one of four or five.
  kOnFile,      ///< The piece that is number `ordinal` from the front on the given file.
  /// The soldier that is number `ordinal` when all soldiers that share a file with another are
  /// counted, from the mover's right and then from the front.
  kInList,
  kSole,  ///< The general, which needs no file.
};

enum class Direction : std::int8_t { kBack = -1, kSideways = 0, kForward = 1 };

/// The value of a file or rank in a `MovePattern` that the text leaves out.
inline constexpr std::uint8_t kNotGiven = 0xFF;

/// What the text of a move says, before any position is looked at.
struct MovePattern {
  Traits traits = trait::kUnreadable;
  Kind kind = Kind::kSoldier;  ///< The kind that moves. Coordinates do not give it.
  /// The file of origin. Relative notations count 1-9 from the mover's right, and the others 0-8
  /// from file a.
  std::uint8_t file = kNotGiven;

  // These members are used only by the relative notations.
  Tandem tandem = Tandem::kAny;
  /// For `Tandem::kOnFile` and `Tandem::kInList`. It counts from 1.
  std::uint8_t ordinal = 0;
  Direction direction = Direction::kSideways;
  /// The number of steps for a move along a file; otherwise the target's file.
  std::uint8_t number = 0;

  // These members are used only by the notations that name points. Ranks are as they were written,
  // so they may count from 0 or from 1.
  std::uint8_t rank = kNotGiven;
  std::uint8_t to_file = kNotGiven;
  std::uint8_t to_rank = kNotGiven;

  SideMarks side_marks = 0;
};

/// Whether two patterns say the same, even if their texts use different characters or scripts.
constexpr bool is_same_move(const MovePattern& a, const MovePattern& b) {
  return ((a.traits | b.traits) & trait::kUnreadable) == 0 && a.kind == b.kind &&
         a.file == b.file && a.tandem == b.tandem && a.ordinal == b.ordinal &&
         a.direction == b.direction && a.number == b.number && a.rank == b.rank &&
         a.to_file == b.to_file && a.to_rank == b.to_rank;
}

constexpr std::uint8_t to_uint8(int number) { return static_cast<std::uint8_t>(number); }

/// The pattern for a move that a file stores as two points rather than as text.
constexpr MovePattern stored_pattern(Move move) {
  MovePattern pattern;
  pattern.traits = trait::kStored;
  pattern.file = to_uint8(move.from.file());
  pattern.rank = to_uint8(move.from.rank());
  pattern.to_file = to_uint8(move.to.file());
  pattern.to_rank = to_uint8(move.to.rank());
  return pattern;
}

/// How to read the moves whose text is ambiguous by itself. One choice holds for a whole game.
struct NotationChoice {
  bool ranks_from_one = false;  ///< Ranks are written 1-10 rather than 0-9.
  /// Text that fits both WXF and Vietnamese is read as Vietnamese.
  bool vietnamese = false;
  /// A pattern with any of these traits is not accepted as a move.
  Traits refused = trait::kUnreadable | trait::kVietnamese;

  /// The choice for text that is known to be in this notation. It refuses the other notations.
  [[nodiscard]] static NotationChoice of(Notation notation);
};

// The two halves of `scan_move`: for Chinese notation, and for the notations in Latin letters.
std::size_t scan_chinese(std::string_view text, MovePattern& pattern);
std::size_t scan_latin(std::string_view text, MovePattern& pattern);

/// Reads the move that the text begins with, in any notation. Returns its size in bytes, or 0 with
/// the pattern unspecified.
[[nodiscard]] inline std::size_t scan_move(std::string_view text, MovePattern& pattern) {
  if (text.size() < 2) return 0;
  // A Chinese move has a wide character in its first two bytes, even if it begins with a digit:
  // 4卒平3.
  if (((static_cast<unsigned>(text[0]) | static_cast<unsigned>(text[1])) & 0x80U) != 0) {
    if (const std::size_t size = scan_chinese(text, pattern)) return size;
  }
  return scan_latin(text, pattern);
}

}  // namespace xiangqi
