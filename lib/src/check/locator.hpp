// Lines, columns and excerpts for places in a text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

struct LineAndColumn {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// Counts only when asked, and from where it was last asked, so that sound games pay nothing.
class Locator {
 public:
  Locator() = default;
  Locator(std::string_view text, LineAndColumn first) : text_(text), first_(first), place_(first) {}

  [[nodiscard]] LineAndColumn place_of(std::size_t offset);
  void locate(Span span, Diagnostic& diagnostic);

 private:
  std::string_view text_;
  LineAndColumn first_;
  LineAndColumn place_;
  std::size_t offset_ = 0;
};

}  // namespace xiangqi
