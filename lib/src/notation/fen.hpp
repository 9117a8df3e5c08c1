// FEN, beyond what is public.
#pragma once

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

/// Whether a FEN that `parse_fen` accepts is more than a board.
[[nodiscard]] bool states_side(std::string_view fen);

}  // namespace xiangqi
