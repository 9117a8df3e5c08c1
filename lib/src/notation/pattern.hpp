// What the text of a move says, before any position is looked at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

/// Facts about how a move is spelled. A game's traits are the union of its moves'.
using Traits = std::uint16_t;
namespace trait {
// Each move has exactly one of these.
inline constexpr Traits kUnreadable = 1U << 0U;
inline constexpr Traits kChinese = 1U << 1U;
inline constexpr Traits kWxf = 1U << 2U;
inline constexpr Traits kVietnamese = 1U << 3U;
inline constexpr Traits kWxfOrVietnamese = 1U << 4U;  ///< The pattern holds the WXF reading.
inline constexpr Traits kCoordinates = 1U << 5U;
inline constexpr Traits kSan = 1U << 6U;
inline constexpr Traits kStored = 1U << 7U;  ///< Two points, from a format without move text.
inline constexpr Traits kRelative = kChinese | kWxf | kVietnamese | kWxfOrVietnamese;
inline constexpr Traits kAnySpelling = kRelative | kCoordinates | kSan;

inline constexpr Traits kTraditional = 1U << 8U;
inline constexpr Traits kSimplified = 1U << 9U;
inline constexpr Traits kStoneCannon = 1U << 10U;  ///< 砲: traditional, but used in both scripts.
inline constexpr Traits kRankZero = 1U << 11U;
inline constexpr Traits kRankTen = 1U << 12U;
inline constexpr Traits kNoLetter = 1U << 13U;  ///< A san soldier move as XBoard writes it.
inline constexpr Traits kIccsStyle = 1U << 14U;
}  // namespace trait

/// What the characters of a Chinese move suggest of its side. They never decide whose move it is.
using SideMarks = std::uint8_t;
namespace side_mark {
inline constexpr SideMarks kRedNumeral = 1;    ///< It ends in 一 to 九.
inline constexpr SideMarks kBlackNumeral = 2;  ///< It ends in a digit.
inline constexpr SideMarks kRedName = 4;
inline constexpr SideMarks kBlackName = 8;
inline constexpr SideMarks kNumerals = kRedNumeral | kBlackNumeral;
inline constexpr SideMarks kNames = kRedName | kBlackName;
constexpr SideMarks of(Side side) {
  return side == Side::kRed ? kRedNumeral | kRedName : kBlackNumeral | kBlackName;
}
}  // namespace side_mark

/// Which of several like pieces on one file is meant.
enum class Tandem : std::uint8_t {
  kAny,
  kFront,
  kRear,
  kMiddle,
  kInnerFront,  ///< WXF's P+: the front soldier, but the second of four or five.
  kInnerRear,
  kOnFile,  ///< By its ordinal on the given file.
  kInList,  ///< By its ordinal among all soldiers that share a file.
  kSole,    ///< The general, which needs no file.
};

enum class Direction : std::int8_t { kBack = -1, kSideways = 0, kForward = 1 };

/// Not given.
inline constexpr std::uint8_t kNotGiven = 0xFF;

struct MovePattern {
  Traits traits = trait::kUnreadable;
  Kind kind = Kind::kSoldier;  ///< Unused for coordinates.
  /// Relative notations count files 1-9 from the mover's right; the others 0-8 from a.
  std::uint8_t file = kNotGiven;

  // Relative notations.
  Tandem tandem = Tandem::kAny;
  std::uint8_t ordinal = 0;  ///< From 1.
  Direction direction = Direction::kSideways;
  std::uint8_t number = 0;  ///< Steps, or the target's file.

  // The others. Ranks are as written, so from 0 or from 1.
  std::uint8_t rank = kNotGiven;
  std::uint8_t to_file = kNotGiven;
  std::uint8_t to_rank = kNotGiven;

  SideMarks side_marks = 0;
};

/// Whether two texts name the same move, though in other characters.
constexpr bool is_same_move(const MovePattern& a, const MovePattern& b) {
  return ((a.traits | b.traits) & trait::kUnreadable) == 0 && a.kind == b.kind &&
         a.file == b.file && a.tandem == b.tandem && a.ordinal == b.ordinal &&
         a.direction == b.direction && a.number == b.number && a.rank == b.rank &&
         a.to_file == b.to_file && a.to_rank == b.to_rank;
}

constexpr std::uint8_t small(int number) { return static_cast<std::uint8_t>(number); }

constexpr MovePattern stored_pattern(Move move) {
  MovePattern pattern;
  pattern.traits = trait::kStored;
  pattern.file = small(move.from.file());
  pattern.rank = small(move.from.rank());
  pattern.to_file = small(move.to.file());
  pattern.to_rank = small(move.to.rank());
  return pattern;
}

/// The choices that text leaves open, which are fixed for a whole game.
struct Reading {
  bool ranks_from_one = false;
  bool vietnamese = false;
  Traits refused = trait::kUnreadable | trait::kVietnamese;  ///< Spellings that are no moves here.

  /// For text that is known to be in this notation.
  [[nodiscard]] static Reading of(Notation notation);
};

std::size_t scan_chinese(std::string_view text, MovePattern& pattern);
std::size_t scan_letters(std::string_view text, MovePattern& pattern);

/// Reads the move that the text begins with, in any notation. Returns its size in bytes, or 0 with
/// the pattern unspecified.
[[nodiscard]] inline std::size_t scan_move(std::string_view text, MovePattern& pattern) {
  if (text.size() < 2) return 0;
  // Only an ordinal, as in "4卒平3", begins a Chinese move in ASCII.
  if (((static_cast<unsigned>(text[0]) | static_cast<unsigned>(text[1])) & 0x80U) != 0) {
    if (const std::size_t size = scan_chinese(text, pattern)) return size;
  }
  return scan_letters(text, pattern);
}

}  // namespace xiangqi
