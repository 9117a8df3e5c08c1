#include "render/picture/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/pictures.hpp"
#include "messages/failure.hpp"
#include "notation/resolve.hpp"
#include "notation/spellings.hpp"
#include "notation/style.hpp"
#include "render/board.hpp"
#include "rules/geometry.hpp"
#include "rules/letters.hpp"
#include "rules/setup.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr double kPieceRadius = 27;
constexpr double kGridLineWidth = 1.3;

constexpr double column_x(double column) { return kSideMargin + column * kPointSpacing; }
constexpr double row_y(double row) { return kTopMargin + row * kPointSpacing; }

Coordinates centre_of(Point point, bool flip) {
  return flip ? Coordinates{column_x(8 - point.file()), row_y(point.rank())}
              : Coordinates{column_x(point.file()), row_y(9 - point.rank())};
}

/// A horizontal or vertical line with square ends.
Rectangle upright_line(Coordinates from, Coordinates to, double width) {
  return {{std::min(from.x, to.x) - width / 2, std::min(from.y, to.y) - width / 2},
          std::abs(to.x - from.x) + width,
          std::abs(to.y - from.y) + width};
}

/// Turns and moves a polygon, so that its x axis starts at `origin` and runs along the unit vector
/// `along`.
std::vector<Coordinates> laid_along(std::vector<Coordinates> polygon, Coordinates origin,
                                    Coordinates along) {
  for (Coordinates& at : polygon)
    at = {origin.x + at.x * along.x - at.y * along.y, origin.y + at.x * along.y + at.y * along.x};
  return polygon;
}

/// The distance between two places, and the unit vector from the first to the second. Unlike
/// `hypot` and `sin`, `sqrt` gives the same result on every system, and so the same pixels.
std::pair<double, Coordinates> distance_and_direction(Coordinates from, Coordinates to) {
  const Coordinates step{to.x - from.x, to.y - from.y};
  const double distance = std::sqrt(step.x * step.x + step.y * step.y);
  return {distance, {step.x / distance, step.y / distance}};
}

/// Adds the two corner marks on one side (`across` is -1 or 1) of a point. Their arms point
/// outwards if `arm` is positive, and inwards if it is negative.
void add_corner_marks(Rectangles& lines, Coordinates centre, int across, double gap, double arm,
                      double width) {
  for (const int down : {-1, 1}) {
    const Coordinates corner{centre.x + across * gap, centre.y + down * gap};
    lines.push_back(upright_line(corner, {corner.x + across * arm, corner.y}, width));
    lines.push_back(upright_line(corner, {corner.x, corner.y + down * arm}, width));
  }
}

/// The ranks and files, the frame, and the marks where cannons and soldiers start.
Rectangles grid_lines() {
  Rectangles lines;
  const auto add = [&](int column, int row, int last_column, int last_row) {
    lines.push_back(upright_line({column_x(column), row_y(row)},
                                 {column_x(last_column), row_y(last_row)}, kGridLineWidth));
  };
  for (int row = 0; row < kRanks; ++row) add(0, row, 8, row);
  for (const int column : {0, 8}) add(column, 0, column, 9);
  for (int column = 1; column < 8; ++column) {
    add(column, 0, column, 4);
    add(column, 5, column, 9);
  }
  const Coordinates first{column_x(0) - 6, row_y(0) - 6};
  const Coordinates last{column_x(8) + 6, row_y(9) + 6};
  for (const Coordinates corner : {Coordinates{first.x, last.y}, Coordinates{last.x, first.y}}) {
    for (const Coordinates end : {first, last}) lines.push_back(upright_line(corner, end, 2.8));
  }
  for (const Point point : kPoints) {
    const Kind kind = Setup::opening()[point].kind();
    if (kind != Kind::kCannon && kind != Kind::kSoldier) continue;
    for (const int across : {-1, 1}) {
      if (Point::on_board(point.file() + across, point.rank()))
        add_corner_marks(lines, centre_of(point, false), across, 5, 8, kGridLineWidth);
    }
  }
  return lines;
}

Polygons palace_diagonals(int top_row) {
  Polygons diagonals;
  for (const int column : {3, 5}) {
    const Coordinates from{column_x(column), row_y(top_row)};
    const auto [length, along] =
        distance_and_direction(from, {column_x(8 - column), row_y(top_row + 2)});
    constexpr double kHalf = 0.55;
    diagonals.push_back(
        laid_along({{0, -kHalf}, {length, -kHalf}, {length, kHalf}, {0, kHalf}}, from, along));
  }
  return diagonals;
}

DrawingPart board_part(PieceStyle style) {
  DrawingPart part{"board",
                   {{Rectangles{{{0, 0}, kDrawingWidth, kDrawingHeight}}, Paint::kBoard},
                    {palace_diagonals(0), Paint::kGrid},
                    {palace_diagonals(7), Paint::kGrid},
                    {grid_lines(), Paint::kGrid}}};
  if (style == PieceStyle::kWestern) return part;
  const std::u32string_view river = style == PieceStyle::kChinese ? U"楚河漢界" : U"楚河汉界";
  constexpr std::array kColumns{1.4, 2.6, 5.4, 6.6};
  for (std::size_t i = 0; i < river.size(); ++i) {
    part.shapes.push_back(
        {Lettering{river[i], 28, {column_x(kColumns.at(i)), row_y(4.5)}}, Paint::kRiver});
  }
  return part;
}

bool names_points(Notation notation) {
  return notation == Notation::kIccs || notation == Notation::kUci || notation == Notation::kUci1 ||
         notation == Notation::kSan;
}

/// The label of a file on one side's edge of the board.
char32_t file_label(Notation notation, Side side, int file) {
  if (names_points(notation)) return U'a' + static_cast<char32_t>(file);
  const int number = file_number(side, file);
  const bool is_chinese =
      notation == Notation::kChinese || notation == Notation::kChineseTraditional;
  return is_chinese && side == Side::kRed ? character_at(chinese_number(side, number), 0).code
                                          : U'0' + static_cast<char32_t>(number);
}

/// The labels on the board's edges, by which moves in this notation can be followed.
DrawingPart labels_part(Notation notation, bool flip) {
  DrawingPart part{flip ? "flipped-labels" : "labels", {}};
  constexpr double kFromEdge = 13;
  for (const Side side : kSides) {
    const double y = (side == Side::kRed) != flip ? kDrawingHeight - kFromEdge : kFromEdge;
    for (int file = 0; file < kFiles; ++file) {
      part.shapes.push_back(
          {Lettering{file_label(notation, side, file), 18, {centre_of({file, 0}, flip).x, y}},
           side == Side::kRed && !names_points(notation) ? Paint::kRed : Paint::kGrid});
    }
  }
  const int lowest_rank = NotationChoice::of(notation).ranks_from_one ? 1 : 0;
  for (int rank = 0; rank < kRanks && names_points(notation); ++rank) {
    const std::string digits = std::to_string(rank + lowest_rank);
    Coordinates at{digits.size() == 1 ? 8.0 : 4.5, centre_of({0, rank}, flip).y};
    for (const char digit : digits) {
      part.shapes.push_back({Lettering{static_cast<char32_t>(digit), 13, at}, Paint::kGrid});
      at.x += 6.5;
    }
  }
  return part;
}

DrawingPart piece_part(Piece piece, PieceStyle style) {
  const bool is_western = style == PieceStyle::kWestern;
  const bool is_red = piece.side() == Side::kRed;
  // Letters are the same for both sides, so Black's discs are then dark in every theme: colour must
  // not be the only difference.
  const Paint black_disc = is_western ? Paint::kDark : Paint::kBlackDisc;
  const Paint black_character = is_western ? Paint::kLight : Paint::kBlackCharacter;
  const Paint face = is_red ? Paint::kRed : black_character;
  BoardStyle script;
  script.simplified = style == PieceStyle::kChineseSimplified;
  const char32_t character = is_western
                                 ? static_cast<char32_t>(wxf_letter(piece.kind()))
                                 : character_at(piece_character(piece, script, true), 0).code;
  return {std::string(1, fen_letter(piece)),
          {{Circle{kPieceRadius}, is_red ? Paint::kRed : Paint::kDark},
           {Circle{kPieceRadius - 1.6}, is_red ? Paint::kLight : black_disc},
           {Circle{kPieceRadius - 4, 0.9}, face},
           {Lettering{character, 31}, face}}};
}

/// Corner marks that point inwards, for an end of the last move.
Shape last_move_corners(double gap, double arm) {
  Rectangles lines;
  for (const int across : {-1, 1}) add_corner_marks(lines, {}, across, gap, -arm, 3);
  return {std::move(lines), Paint::kLastMove};
}

DrawingPart from_part() {
  return {"from",
          {last_move_corners(19, 8), {Circle{9}, Paint::kLastMove}, {Circle{6}, Paint::kBoard}}};
}

DrawingPart to_part() { return {"to", {last_move_corners(29, 11)}}; }

/// A dashed ring for a general in check. The dashes tell it from a marked point without colour.
DrawingPart check_part() {
  constexpr int kDashes = 12;
  constexpr Coordinates kTurnBetweenDashes{0.8660254037844386, 0.5};  // 30 degrees.
  Polygons dashes{{{28.6, -5}, {32.4, -5.6}, {32.9, 0}, {32.4, 5.6}, {28.6, 5}, {29, 0}}};
  while (dashes.size() < kDashes)
    dashes.push_back(laid_along(dashes.back(), {}, kTurnBetweenDashes));
  return {"check", {{std::move(dashes), Paint::kRed}}};
}

/// A ring for a marked point. The light ring inside parts it from a black piece.
DrawingPart mark_part() {
  return {"mark", {{Circle{29, 3}, Paint::kLight}, {Circle{32.6, 4.4}, Paint::kMark}}};
}

/// An arrow with a light edge, which keeps it visible on a dark piece. It leaves the characters of
/// the pieces at its ends clear.
DrawingPart arrow_part(const Setup& setup, Move arrow, bool flip) {
  const Coordinates from = centre_of(arrow.from, flip);
  const auto [length, along] = distance_and_direction(from, centre_of(arrow.to, flip));
  const double tail = setup[arrow.from] ? 20 : 0;
  const double tip = length - (setup[arrow.to] ? 15 : 0);
  DrawingPart part{"arrow", {}};
  for (const auto& [edge, paint] : {std::pair(1.5, Paint::kLight), std::pair(0.0, Paint::kMark)}) {
    const double neck = tip - 20 - edge;
    const double shaft = 3.5 + edge;
    const double head = 11 + 2 * edge;
    const std::vector<Coordinates> outline{{tail - edge, -shaft}, {neck, -shaft}, {neck, -head},
                                           {tip + 2 * edge, 0},   {neck, head},   {neck, shaft},
                                           {tail - edge, shaft}};
    part.shapes.push_back({Polygons{laid_along(outline, from, along)}, paint});
  }
  return part;
}

PieceStyle piece_style_of(const DrawOptions& options) {
  return options.style.value_or(PieceStyle::kChinese);
}

Notation label_notation_of(const DrawOptions& options) {
  return options.notation.value_or(options.style == PieceStyle::kWestern ? Notation::kWxf
                                                                         : Notation::kChinese);
}

}  // namespace

const ThemeColours& colours_of(Theme theme) {
  // The columns are those of `Paint`, and the rows those of `Theme`.
  static constexpr std::array<ThemeColours, kThemes.size()> kColours{{
      {0xFFFFFF, 0x1D1A17, 0x777777, 0xFFFFFF, 0xB81C1C, 0x1D1A17, 0x1D1A17, 0xFFFFFF, 0x1563A8,
       0x14843C},
      {0xEED29B, 0x6D4A21, 0x6D4A21, 0xFDF6E1, 0xB81C1C, 0x1D1A17, 0xFDF6E1, 0x1D1A17, 0x1563A8,
       0x14843C},
      {0xFFFFFF, 0x000000, 0x000000, 0xFFFFFF, 0x000000, 0x000000, 0x000000, 0xFFFFFF, 0x000000,
       0x000000},
  }};
  return kColours.at(static_cast<std::size_t>(theme));
}

std::string_view name(Theme theme) {
  constexpr std::array<std::string_view, 3> kNames{"white", "wood", "mono"};
  return kNames.at(static_cast<std::size_t>(theme));
}

std::optional<Theme> theme_named(std::string_view text) {
  for (const Theme theme : kThemes) {
    if (name(theme) == text) return theme;
  }
  return std::nullopt;
}

void check_draw_options(const DrawOptions& options) {
  check_notation(options.notation);
  check_language(options.language);
  if (options.style > PieceStyle::kChineseSimplified)
    throw std::invalid_argument("there is no such style");
  if (options.theme > Theme::kMono) throw std::invalid_argument("there is no such theme");
  if (options.width && (options.width < kMinPictureWidth || options.width > kMaxPictureWidth))
    throw WrongArgument(msg::kBadPictureWidth(kMinPictureWidth, kMaxPictureWidth));
  for (const Move arrow : options.arrows) {
    if (!on_board(arrow) || arrow.from == arrow.to)
      throw std::invalid_argument("an arrow must join two points of the board");
  }
  for (const Point mark : options.marks) {
    if (!Point::on_board(mark.file(), mark.rank()))
      throw std::invalid_argument("a marked point is off the board");
  }
}

Drawing drawing_of(const Scene& scene, const DrawOptions& options) {
  check_draw_options(options);
  check_enumerators(scene.setup);
  if (scene.last_move && !on_board(*scene.last_move))
    throw std::invalid_argument("the last move has a point off the board");
  const PieceStyle style = piece_style_of(options);
  Drawing drawing{board_part(style), labels_part(label_notation_of(options), options.flip)};
  const auto place = [&](DrawingPart part, Point point) {
    part.origin = centre_of(point, options.flip);
    drawing.push_back(std::move(part));
  };
  if (scene.last_move) {
    place(from_part(), scene.last_move->from);
    place(to_part(), scene.last_move->to);
  }
  // An arrow lies over the pieces at its ends, but passes under a piece such as a cannon's screen.
  const auto place_pieces = [&](bool at_ends_of_arrows) {
    for (const Point point : kPoints) {
      const auto ends_here = [&](Move arrow) { return arrow.from == point || arrow.to == point; };
      if (scene.setup[point] &&
          std::any_of(options.arrows.begin(), options.arrows.end(), ends_here) == at_ends_of_arrows)
        place(piece_part(scene.setup[point], style), point);
    }
  };
  place_pieces(true);
  for (const Move arrow : options.arrows)
    drawing.push_back(arrow_part(scene.setup, arrow, options.flip));
  place_pieces(false);
  if (scene.position && scene.position->in_check())
    place(check_part(), general_of(scene.position->board(), scene.position->side_to_move()));
  for (const Point point : options.marks) place(mark_part(), point);
  return drawing;
}

std::vector<DrawingPart> reusable_parts(const DrawOptions& options) {
  const PieceStyle style = piece_style_of(options);
  std::vector<DrawingPart> parts{board_part(style), from_part(), to_part(), check_part()};
  for (const bool flip : {false, true})
    parts.push_back(labels_part(label_notation_of(options), flip));
  for (const Side side : kSides) {
    for (const char letter : std::string_view("KABNRCP"))
      parts.push_back(piece_part({side, piece_for_letter(letter).kind()}, style));
  }
  return parts;
}

}  // namespace xiangqi
