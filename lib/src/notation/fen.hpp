// FEN, beyond what is public.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {

inline constexpr std::string_view kOpeningFen =
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// What `parse_fen` does.
[[nodiscard]] std::variant<Setup, Message> read_fen(std::string_view text);
void append_fen(std::string& out, const Setup& setup);
/// With H and E for the horse and the elephant, which XBoard and XieXie need.
[[nodiscard]] std::string format_fen_with_h_and_e(const Setup& setup);

/// The side that a word in a FEN names, as "b" and 黑方 do.
[[nodiscard]] std::optional<Side> side_for(std::string_view word);
/// Whether the other characters of a board show whose piece this is. Both sides may have 车, 马 and
/// 炮, in either script, where colour alone tells them apart.
[[nodiscard]] bool shows_colour(char32_t code, std::u32string_view board);
/// The piece for a Chinese character; none for any other. `board` has the characters of all the
/// pieces, which show how its writer tells the two sides' chariots and horses apart.
[[nodiscard]] Piece piece_for_character(char32_t code, std::u32string_view board);

/// Whether a FEN that `parse_fen` accepts is more than a board.
[[nodiscard]] bool states_side(std::string_view fen);

}  // namespace xiangqi
