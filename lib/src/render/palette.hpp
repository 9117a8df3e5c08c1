#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace xiangqi {

/// Colours text for a terminal, or leaves it alone.
class Palette {
 public:
  enum class Tone : std::uint8_t { kStrong, kError, kWarning, kGood, kRedPiece };

  Palette() = default;
  explicit Palette(bool enabled) : enabled_(enabled) {}

  [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;

 private:
  bool enabled_ = false;
};

}  // namespace xiangqi
