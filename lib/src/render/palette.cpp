#include "render/palette.hpp"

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

}  // namespace xiangqi
