// Drawing a position as SVG. See render/board.hpp and xiangqi/drawing.hpp.
#include <iterator>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "messages/catalogue/reports.hpp"
#include "notation/resolve.hpp"
#include "notation/spellings.hpp"
#include "render/board.hpp"
#include "rules/geometry.hpp"
#include "rules/letters.hpp"
#include "rules/setup.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

constexpr int kGridSpacing = 60;
/// The x coordinate of the leftmost file, which is also the margin on the right.
constexpr int kLeft = 44;
/// The y coordinate of the top rank, which is also the margin at the bottom.
constexpr int kTop = 70;
constexpr int kWidth = 2 * kLeft + 8 * kGridSpacing;
constexpr int kHeight = 2 * kTop + 9 * kGridSpacing;
constexpr std::string_view kInkColour = "#1d1a17";
constexpr std::string_view kRed = "#b81c1c";
constexpr std::string_view kHighlightColour = "#1563a8";
constexpr std::string_view kPaperColour = "#fff";

constexpr int x_at(int column) { return kLeft + column * kGridSpacing; }
constexpr int y_at(int row) { return kTop + row * kGridSpacing; }

class SvgDrawing {
 public:
  explicit SvgDrawing(const BoardStyle& style) : style_(style) {}

  std::string draw(const Scene& scene, std::string_view title) {
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" {2}>)",
        kWidth, kHeight, lettering());
    add("<title>{}</title>",
        xml_escaped(title.empty() ? caption_of(scene).text(style_.language) : title));
    add("<desc>{}</desc>",
        xml_escaped(
            msg::kCaptionAndFen(caption_of(scene), format_fen(scene.setup)).text(style_.language)));
    draw_empty_board();
    if (scene.last_move) draw_last_move(*scene.last_move);
    for (const Point point : kPoints) {
      if (scene.setup[point]) draw_piece(centre(point), scene.setup[point]);
    }
    draw_check(scene);
    add("</svg>");
    return std::move(svg_);
  }

  std::string draw_definitions() {
    add(R"(<svg id="parts" aria-hidden="true"><defs><g id="board" {}>)", lettering());
    draw_empty_board();
    for (const Side side : kSides) {
      for (const char letter : std::string_view("KABNRCP")) {
        const Piece piece(side, piece_for_letter(letter).kind());
        add(R"(</g><g id="{}" {}>)", fen_letter(piece), lettering());
        draw_piece({0, 0}, piece);
      }
    }
    add("</g></defs></svg>");
    return std::move(svg_);
  }

  std::string draw_using_definitions(const Scene& scene) {
    add(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}"><use href="#board"/>)", kWidth,
        kHeight, format_fen(scene.setup));
    if (scene.last_move) draw_last_move(*scene.last_move);
    for (const Point point : kPoints) {
      const auto [x, y] = centre(point);
      if (scene.setup[point])
        add(R"(<use href=#{} x={} y={} />)", fen_letter(scene.setup[point]), x, y);
    }
    draw_check(scene);
    add("</svg>");
    return std::move(svg_);
  }

 private:
  /// Appends one formatted line to the SVG.
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(svg_), format, std::forward<Values>(values)...);
    svg_ += '\n';
  }

  [[nodiscard]] std::pair<int, int> centre(Point point) const {
    return style_.flip ? std::pair(x_at(8 - point.file()), y_at(point.rank()))
                       : std::pair(x_at(point.file()), y_at(9 - point.rank()));
  }

  /// The SVG attributes that set the style of all text in the drawing.
  [[nodiscard]] std::string lettering() const {
    return fmt::format(
        R"(text-anchor="middle" font-family="'Noto Serif CJK {0}', 'Source Han Serif {0}', 'Songti {0}', {1}, serif")",
        style_.simplified ? "SC" : "TC",
        style_.simplified ? "SimSun, PMingLiU" : "PMingLiU, SimSun");
  }

  void draw_empty_board() {
    add(R"(<rect width="{}" height="{}" fill="{}"/>)", kWidth, kHeight, kPaperColour);
    draw_lines();
    draw_point_marks();
    draw_lettering();
  }

  /// Draws a dashed ring around the general of the side to move, if that general is in check.
  void draw_check(const Scene& scene) {
    if (!scene.position || !scene.position->in_check()) return;
    const auto [x, y] = centre(general_of(scene.position->board(), scene.setup.side_to_move));
    add(R"(<circle class="check" cx="{}" cy="{}" r="30.5" fill="none" stroke="{}" stroke-width="3.5" stroke-dasharray="7 5"/>)",
        x, y, kRed);
  }

  void draw_lines() {
    std::string path;
    for (int row = 0; row < kRanks; ++row)
      path += fmt::format("M{} {}H{}", x_at(0), y_at(row), x_at(8));
    for (int column = 0; column < kFiles; ++column) {
      const bool crosses_river = column == 0 || column == 8;
      path += fmt::format("M{0} {1}V{2}{3}{0} {4}V{5}", x_at(column), y_at(0), y_at(4),
                          crosses_river ? 'L' : 'M', y_at(5), y_at(9));
    }
    for (const int row : {0, 7})
      path += fmt::format("M{0} {2}L{1} {3}M{1} {2}L{0} {3}", x_at(3), x_at(5), y_at(row),
                          y_at(row + 2));
    add(R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.3" stroke-linecap="square"/>)",
        path, kInkColour);
    add(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="none" stroke="{}" stroke-width="3"/>)",
        x_at(0) - 6, y_at(0) - 6, 8 * kGridSpacing + 12, 9 * kGridSpacing + 12, kInkColour);
  }

  /// The SVG path of four corner marks around a point, each `gap` from the centre. The arms of the
  /// marks point outwards if `arm` is positive, and inwards if it is negative.
  static std::string corners(int x, int y, int gap, int arm) {
    std::string path;
    for (const int across : {-1, 1}) {
      const int corner = x + across * gap;
      if (arm > 0 && (corner < x_at(0) || corner > x_at(8))) continue;
      for (const int along : {-1, 1})
        path += fmt::format("M{} {}H{}v{}", corner + across * arm, y + along * gap, corner,
                            along * arm);
    }
    return path;
  }

  /// Draws the traditional marks on the points where cannons and soldiers start.
  void draw_point_marks() {
    std::string path;
    for (const Point point : kPoints) {
      const Kind kind = Setup::opening()[point].kind();
      const auto [x, y] = centre(point);
      if (kind == Kind::kCannon || kind == Kind::kSoldier) path += corners(x, y, 5, 9);
    }
    add(R"(<path d="{}" fill="none" stroke="{}" stroke-width="1.1"/>)", path, kInkColour);
  }

  // Draws text centred on a point. The baseline is shifted here, because not every SVG renderer
  // honours dominant-baseline.
  void text(int x, int y, int size, std::string_view colour, std::string_view words,
            std::string_view more = "") {
    add(R"(<text x="{}" y="{:.1f}" font-size="{}" fill="{}"{}>{}</text>)", x, y + size * 0.37, size,
        colour, more, words);
  }

  /// Draws the words in the river, and each side's numbers of the files.
  void draw_lettering() {
    const int river = y_at(4) + kGridSpacing / 2;
    if (style_.chinese) {
      for (const auto& [x, character] : {std::pair(x_at(1) + 22, "楚"),
                                         {x_at(3) - 22, "河"},
                                         {x_at(5) + 22, style_.simplified ? "汉" : "漢"},
                                         {x_at(7) - 22, "界"}}) {
        text(x, river, 30, "#555", character);
      }
    } else if (style_.language == Language::kEnglish) {
      text(x_at(4), river, 17, "#555", "R I V E R");
    }
    for (const Side side : kSides) {
      const bool below = (side == Side::kRed) != style_.flip;
      for (int file = 0; file < kFiles; ++file) {
        const int number = file_number(side, file);
        const bool numeral = style_.chinese && side == Side::kRed;
        text(centre({file, 0}).first, below ? y_at(9) + 48 : y_at(0) - 48, 19,
             side == Side::kRed ? kRed : kInkColour,
             numeral ? std::string(chinese_number(side, number)) : std::to_string(number));
      }
    }
  }

  void draw_last_move(Move move) {
    const auto [from_x, from_y] = centre(move.from);
    const auto [to_x, to_y] = centre(move.to);
    add(R"(<g class="last-move" fill="none" stroke="{0}" stroke-width="3"><circle cx="{1}" cy="{2}" r="8" fill="{3}"/><path d="{4}{5}"/></g>)",
        kHighlightColour, from_x, from_y, kPaperColour, corners(from_x, from_y, 20, -9),
        corners(to_x, to_y, 29, -11));
  }

  void draw_piece(std::pair<int, int> place, Piece piece) {
    const auto [x, y] = place;
    const bool red = piece.side() == Side::kRed;
    const std::string_view face = red ? kRed : kPaperColour;
    add(R"(<circle cx="{}" cy="{}" r="26" fill="{}" stroke="{}" stroke-width="2"/>)", x, y,
        red ? kPaperColour : kInkColour, red ? kRed : kInkColour);
    add(R"(<circle cx="{}" cy="{}" r="22.3" fill="none" stroke="{}" stroke-width="0.8"/>)", x, y,
        face);
    text(x, y, 30, face,
         style_.chinese ? std::string(piece_character(piece, style_, true))
                        : std::string(1, wxf_letter(piece.kind())),
         R"( font-weight="bold")");
  }

  const BoardStyle& style_;
  std::string svg_;
};

}  // namespace

std::string svg_board(const Scene& scene, const BoardStyle& style, std::string_view title) {
  return SvgDrawing(style).draw(scene, title);
}

std::string svg_definitions(const BoardStyle& style) {
  return SvgDrawing(style).draw_definitions();
}

std::string svg_using_definitions(const Scene& scene, const BoardStyle& style) {
  return SvgDrawing(style).draw_using_definitions(scene);
}

std::string draw_scene_svg(const Scene& scene, const DrawOptions& options) {
  if (scene.last_move && !on_board(*scene.last_move))
    throw std::invalid_argument("the last move has a point off the board");
  check_enumerators(scene.setup);
  return svg_board(scene, board_style_for(options, PieceStyle::kChinese),
                   to_valid_utf8(options.title));
}

std::string draw_svg(const Setup& setup, const DrawOptions& options) {
  check_enumerators(setup);
  Scene scene{setup, {}, options.last_move, {}, 0};
  const auto checked = Position::from(setup, Position::Unreachable::kAllow);
  if (const Position* const position = std::get_if<Position>(&checked)) {
    scene.position = *position;
    scene.ruling = Referee(*position).ruling();
  }
  return draw_scene_svg(scene, options);
}

}  // namespace xiangqi
