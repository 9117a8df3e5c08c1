// Writing moves, in a notation or in one program's dialect of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

inline constexpr std::array kNotations{Notation::kChinese, Notation::kChineseTraditional,
                                       Notation::kWxf,     Notation::kIccs,
                                       Notation::kUci,     Notation::kUci1,
                                       Notation::kSan,     Notation::kVietnamese};

enum class Dialect : std::uint8_t {
  kStandard,
  kXboard,    ///< san with ranks 0-9 and no letter for a soldier.
  kWxfFile,   ///< WXF with a dot for sideways, and signs on advisors and elephants too.
  kXqwizard,  ///< WXF with a dot, and Pa to Pe for several soldiers.
};

struct MoveStyle {
  Notation notation = Notation::kChinese;
  Dialect dialect = Dialect::kStandard;
};

/// The move must be legal.
void append_move(std::string& out, const Position& position, Move move, MoveStyle style);

/// The same for a writer of many, who saves most of the time by appending several things at once.
/// Returns the move's end.
char* put_move(char* out, const Position& position, Move move, MoveStyle style);
/// In bytes, in any notation.
inline constexpr std::size_t kLongestMove = 24;

/// For a move that may be illegal. It gets coordinates where the notation has no words for it: no
/// piece stands there, or that piece never moves so.
[[nodiscard]] std::string format_attempt(const Position& position, Move move, Notation notation);
/// The same on a board that may be no position, as after an illegal move.
[[nodiscard]] std::string format_attempt(const Setup& board, Move move, Notation notation);

// For a written move that cannot be played, where only its text tells what it is.
/// Its two points, if it is written as coordinates.
[[nodiscard]] std::optional<Move> points_in(std::string_view text, Notation written);
/// Chinese, WXF and Vietnamese say the same in other characters. Nothing for the other notations,
/// and for the rarer marks of soldiers that share a file.
[[nodiscard]] std::optional<std::string> transliterated(std::string_view text, Side side,
                                                        Notation written, Notation wanted);

}  // namespace xiangqi
