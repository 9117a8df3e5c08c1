// Writing the parts of the board's drawing as JSON, so that the viewer's board is the same as a
// picture. tools/web/viewer/drawing.ts declares the same format.
#include <iterator>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/page/viewer_json.hpp"
#include "render/picture/svg.hpp"
#include "xiangqi/page.hpp"

namespace xiangqi {
namespace {

/// Numbers the paths and shapes, so that the JSON holds each of them once.
class ShapeTable {
 public:
  /// The part as a JSON list of the numbers of its shapes.
  std::string list_of(const DrawingPart& part) {
    std::vector<std::size_t> numbers;
    for (const Shape& shape : part.shapes) {
      const SvgPath path = svg_path_of(shape);
      numbers.push_back(shapes_.number_of(
          fmt::format(R"([{},{},"{}",{}])", paths_.number_of(path.data),
                      static_cast<int>(shape.paint), path.transform, path.line_width)));
    }
    return fmt::format("[{}]", fmt::join(numbers, ","));
  }

  [[nodiscard]] std::string members() const {
    return fmt::format(R"("paths":["{}"],"shapes":[{}])", fmt::join(paths_.texts(), R"(",")"),
                       fmt::join(shapes_.texts(), ","));
  }

 private:
  TextNumbering paths_;
  TextNumbering shapes_;
};

/// A JSON member whose value holds either the labels or all the other parts, by their names.
std::string parts_member(std::string_view key, const DrawOptions& options, bool are_labels,
                         ShapeTable& table) {
  std::vector<std::string> members;
  for (const DrawingPart& part : reusable_parts(options)) {
    if (part.name.ends_with("labels") == are_labels)
      members.push_back(fmt::format(R"("{}":{})", part.name, table.list_of(part)));
  }
  return fmt::format(R"("{}":{{{}}})", key, fmt::join(members, ","));
}

std::string board_json() {
  ShapeTable table;
  std::vector<std::string> themes;
  for (const Theme theme : kThemes) {
    std::vector<std::string> colours;
    for (const std::uint32_t colour : colours_of(theme)) colours.push_back(css_colour(colour));
    themes.push_back(fmt::format(R"("{}":["{}"])", name(theme), fmt::join(colours, R"(",")")));
  }
  std::vector<std::string> styles;
  styles.reserve(kPieceStyles.size());
  for (const PieceStyle style : kPieceStyles)
    styles.push_back(parts_member(name(style), {.style = style}, false, table));
  std::vector<std::string> labels;
  labels.reserve(kNotations.size());
  for (const Notation notation : kNotations)
    labels.push_back(parts_member(name(notation), {.notation = notation}, true, table));
  return fmt::format(
      R"({{"sideMargin":{},"topMargin":{},"spacing":{},"themes":{{{}}},"styles":{{{}}},"labels":{{{}}},{}}})",
      kSideMargin, kTopMargin, kPointSpacing, fmt::join(themes, ","), fmt::join(styles, ","),
      fmt::join(labels, ","), table.members());
}

}  // namespace

const std::string& viewer_board_json() {
  static const std::string json = board_json();
  return json;
}

}  // namespace xiangqi
