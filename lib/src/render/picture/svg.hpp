// Writing a drawing as SVG.
#pragma once

#include <string>

#include "render/picture/drawing.hpp"

namespace xiangqi {

/// A shape as the attributes of an SVG `path` element.
struct SvgPath {
  std::string data;
  std::string transform;  ///< Empty if the shape needs none.
  double line_width = 0;  ///< 0 if the path is filled and not stroked.
};
[[nodiscard]] SvgPath svg_path_of(const Shape& shape);
/// A colour as CSS writes it, such as "#b81c1c".
[[nodiscard]] std::string css_colour(std::uint32_t colour);

// An HTML page with many diagrams holds the board and the pieces only once, as `svg_definitions`.
// Each diagram from `svg_using_definitions` then refers to them. The options of the two may differ
// only in `flip`, and must have no arrows or marks.
[[nodiscard]] std::string svg_definitions(const DrawOptions& options);
[[nodiscard]] std::string svg_using_definitions(const Scene& scene, const DrawOptions& options);

}  // namespace xiangqi
