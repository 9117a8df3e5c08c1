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

BoardStyle board_style_for(const DrawOptions& options, PieceStyle usual) {
  const PieceStyle style = options.style.value_or(usual);
  return {.chinese = style != PieceStyle::kWestern,
          .flip = options.flip,
          .palette = Palette(options.colour),
          .simplified = style == PieceStyle::kChineseSimplified,
          .language = options.language};
}

std::string_view piece_character(Piece piece, const BoardStyle& style, bool coloured) {
  std::string_view characters = "　帥仕相傌俥炮兵　將士象馬車砲卒";
  if (style.simplified)
    characters = coloured ? "　帅仕相马车炮兵　将士象马车炮卒" : "　帅仕相傌俥炮兵　将士象马车砲卒";
  return characters.substr(piece.index() * 3, 3);
}

}  // namespace xiangqi
