#include "render/board_style.hpp"

#include <fmt/color.h>

namespace xiangqi {

std::string Palette::paint(Tone tone, std::string_view text) const {
  if (!enabled_) return std::string(text);
  fmt::text_style style = fmt::emphasis::bold;
  if (tone == Tone::kError || tone == Tone::kRedPiece) style |= fmt::fg(fmt::terminal_color::red);
  if (tone == Tone::kWarning) style |= fmt::fg(fmt::terminal_color::magenta);
  if (tone == Tone::kGood) style |= fmt::fg(fmt::terminal_color::green);
  return fmt::format(style, "{}", text);
}

std::string_view piece_character(Piece piece) {
  return std::string_view("　帥仕相傌俥炮兵　將士象馬車砲卒").substr(piece.index() * 3, 3);
}

}  // namespace xiangqi
