// A board that is drawn in text, with box-drawing characters or ASCII.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A board drawn in text: where it stands, and the position that it shows.
struct Diagram {
  Span span;
  /// Empty if a rank is incomplete, or if the drawing does not tell Red's pieces from Black's.
  std::optional<Setup> setup;
};
/// The diagram whose first line begins at the offset.
[[nodiscard]] std::optional<Diagram> diagram_at(std::string_view text, std::size_t offset);

}  // namespace xiangqi
