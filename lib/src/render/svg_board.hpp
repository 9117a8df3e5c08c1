// A diagram for print: Black's pieces are solid and Red's open, so that it also reads in one
// colour.
#pragma once

#include <string>
#include <string_view>

#include "render/board_style.hpp"
#include "render/scene.hpp"

namespace xiangqi {

/// Draws an SVG diagram for print. Black's pieces are filled and Red's are outlined, so that the
/// diagram is also clear in black and white. An empty title is replaced by the scene's caption.
[[nodiscard]] std::string svg_board(const Scene& scene, const BoardStyle& style,
                                    std::string_view title);

// An HTML page with many diagrams holds the empty board and the pieces only once, as
// `svg_definitions`. Each diagram from `svg_using_definitions` then refers to them.
[[nodiscard]] std::string svg_parts(const BoardStyle& style);
[[nodiscard]] std::string svg_from_parts(const Scene& scene, const BoardStyle& style);

}  // namespace xiangqi
