#include "render/picture/svg.hpp"

#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "messages/catalogue/reports.hpp"
#include "render/board.hpp"
#include "render/picture/glyphs.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Rounds a length to hundredths, so that it prints briefly.
double rounded_length(double length) { return std::round(length * 100) / 100 + 0.0; }

std::string path_data(const Circle& circle) {
  return fmt::format("M-{0} 0a{0} {0} 0 0 1 {1} 0a{0} {0} 0 0 1-{1} 0z",
                     rounded_length(circle.radius), rounded_length(2 * circle.radius));
}

std::string path_data(const Rectangles& rectangles) {
  std::string data;
  for (const auto& [corner, width, height] : rectangles) {
    fmt::format_to(std::back_inserter(data), "M{0} {1}h{2}v{3}h-{2}z", rounded_length(corner.x),
                   rounded_length(corner.y), rounded_length(width), rounded_length(height));
  }
  return data;
}

std::string path_data(const Polygons& polygons) {
  std::string data;
  for (const std::vector<Coordinates>& polygon : polygons) {
    for (const Coordinates& at : polygon) {
      fmt::format_to(std::back_inserter(data), "{}{} {}", &at == polygon.data() ? 'M' : ' ',
                     rounded_length(at.x), rounded_length(at.y));
    }
    data += 'z';
  }
  return data;
}

/// A character's outline in `kGlyphUnits`, with relative steps because they are shorter.
std::string path_data(const Lettering& lettering) {
  std::string data;
  const auto out = std::back_inserter(data);
  GlyphSegment last{};
  for (const GlyphSegment& next : glyph_outline(lettering.character)) {
    const int across = next.x - last.x;
    const int down = next.y - last.y;
    if (next.command == 'M') {
      fmt::format_to(out, "M{} {}", next.x, next.y);
    } else if (next.command == 'Q') {
      fmt::format_to(out, "q{} {} {} {}", next.control_x - last.x, next.control_y - last.y, across,
                     down);
    } else if (across == 0 || down == 0) {
      fmt::format_to(out, "{}{}", down == 0 ? 'h' : 'v', across + down);
    } else {
      fmt::format_to(out, "l{} {}", across, down);
    }
    last = next;
  }
  return data;
}

std::string colour_of(const Shape& shape, Theme theme) {
  return css_colour(colours_of(theme).at(static_cast<std::size_t>(shape.paint)));
}

void append_svg_shape(std::string& svg, const Shape& shape, Theme theme) {
  const SvgPath path = svg_path_of(shape);
  const auto out = std::back_inserter(svg);
  svg += "<path";
  if (const auto* const lettering = std::get_if<Lettering>(&shape.figure)) {
    append_utf8(svg.append(R"( aria-label=")"), lettering->character);
    fmt::format_to(out, R"(" transform="{}")", path.transform);
  }
  if (path.line_width > 0)
    fmt::format_to(out, R"( fill="none" stroke-width="{}")", path.line_width);
  fmt::format_to(out, R"( {}="{}" d="{}"/>)", path.line_width > 0 ? "stroke" : "fill",
                 colour_of(shape, theme), path.data);
}

}  // namespace

SvgPath svg_path_of(const Shape& shape) {
  SvgPath path;
  path.data = std::visit([](const auto& figure) { return path_data(figure); }, shape.figure);
  if (const auto* const circle = std::get_if<Circle>(&shape.figure))
    path.line_width = circle->line_width;
  if (const auto* const lettering = std::get_if<Lettering>(&shape.figure)) {
    path.transform =
        fmt::format("translate({} {}) scale({})", rounded_length(lettering->centre.x),
                    rounded_length(lettering->centre.y), lettering->size / kGlyphUnits);
  }
  return path;
}

std::string css_colour(std::uint32_t colour) { return fmt::format("#{:06x}", colour); }

std::string svg_definitions(const DrawOptions& options) {
  std::string svg = R"(<svg id="parts" aria-hidden="true"><defs>)";
  for (const DrawingPart& part : reusable_parts(options)) {
    svg.append("\n<g id=\"").append(part.name).append("\">");
    for (const Shape& shape : part.shapes) append_svg_shape(svg, shape, options.theme);
    svg += "</g>";
  }
  return svg + "</defs></svg>\n";
}

std::string svg_using_definitions(const Scene& scene, const DrawOptions& options) {
  std::string svg = fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">)",
                                kDrawingWidth, kDrawingHeight, format_fen(scene.setup));
  for (const DrawingPart& part : drawing_of(scene, options)) {
    fmt::format_to(std::back_inserter(svg), R"(<use href="#{}" x="{}" y="{}"/>)", part.name,
                   part.origin.x, part.origin.y);
  }
  return svg + "</svg>";
}

std::string draw_scene_svg(const Scene& scene, const DrawOptions& options) {
  const Drawing drawing = drawing_of(scene, options);
  const Message caption = caption_of(scene);
  const int width = options.width.value_or(kDrawingWidth);
  // Each shape is written out where it stands, as some word processors do not follow references.
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" role="img">
<title>{}</title>
<desc>{}</desc>
)",
      width, picture_height(width), kDrawingWidth, kDrawingHeight,
      xml_escaped(options.title.empty() ? caption.text(options.language)
                                        : to_valid_utf8(options.title)),
      xml_escaped(msg::kCaptionAndFen(caption, format_fen(scene.setup)).text(options.language)));
  for (const DrawingPart& part : drawing) {
    fmt::format_to(std::back_inserter(svg), R"svg(<g class="{}" transform="translate({} {})">)svg",
                   part.name, part.origin.x, part.origin.y);
    for (const Shape& shape : part.shapes) append_svg_shape(svg, shape, options.theme);
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

std::string draw_svg(const Setup& setup, const DrawOptions& options) {
  return draw_scene_svg(scene_of_setup(setup, options.last_move), options);
}

}  // namespace xiangqi
