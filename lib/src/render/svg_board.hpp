// A diagram for print: Black's pieces are solid and Red's open, so that it also reads in one
// colour.
#pragma once

#include <string>
#include <string_view>

#include "render/board_style.hpp"
#include "render/scene.hpp"

namespace xiangqi {

/// Without a title, the caption is taken for one.
[[nodiscard]] std::string svg_board(const Scene& scene, const BoardStyle& style,
                                    std::string_view title);

// The same in an HTML page with many diagrams, which holds the empty board and the pieces once.
[[nodiscard]] std::string svg_parts(const BoardStyle& style);
[[nodiscard]] std::string svg_from_parts(const Scene& scene, const BoardStyle& style);

}  // namespace xiangqi
