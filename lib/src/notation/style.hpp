// Writing moves, in a notation or in one program's dialect of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "xiangqi/notation.hpp"

namespace xiangqi {

/// A variant of a notation that another program needs.
enum class Dialect : std::uint8_t {
  kStandard,
  kXboard,  ///< SAN with ranks 0-9, and no letter for a soldier.
  /// WXF with a dot for sideways, and tandem signs on advisors and elephants too.
  kWxfFile,
  kXqwizard,  ///< WXF with a dot for sideways, and Pa to Pe for several soldiers.
};

/// How moves are to be written: a notation, and one program's dialect of it.
struct MoveStyle {
  Notation notation = Notation::kChinese;
  Dialect dialect = Dialect::kStandard;
};

/// Appends the text of a move, which must be legal in the position.
void append_move(std::string& out, const Position& position, Move move, MoveStyle style);

/// Like `append_move`, but writes to a buffer with room for `kLongestMove` bytes, and returns the
/// end of the text. A writer of many moves is much faster if it fills a buffer and appends that
/// once.
char* put_move(char* out, const Position& position, Move move, MoveStyle style);
/// The most bytes that a move takes in any notation.
inline constexpr std::size_t kLongestMove = 24;

/// Writes a move that may be illegal. The text is in coordinates if the notation cannot express the
/// move, because no piece stands on its origin or that piece never moves in that way.
[[nodiscard]] std::string format_attempt(const Position& position, Move move, Notation notation);
/// This overload takes a board that may not be a valid position, as after an illegal move.
[[nodiscard]] std::string format_attempt(const Setup& board, Move move, Notation notation);

// The two points of a move that is written as coordinates; nothing for any other text. No position
// is needed, so this serves for a move that cannot be played.
[[nodiscard]] std::optional<Move> points_in(std::string_view text, Notation written);
/// Rewrites a move from one relative notation (Chinese, WXF or Vietnamese) into another, without a
/// position. Returns nothing for other notations, and for any tandem mark but a plain "front" or
/// "rear".
[[nodiscard]] std::optional<std::string> transliterated(std::string_view text, Side side,
                                                        Notation written, Notation wanted);

}  // namespace xiangqi
