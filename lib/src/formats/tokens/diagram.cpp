#include "formats/tokens/diagram.hpp"

#include <algorithm>
#include <string>

#include "formats/tokens/tokens.hpp"
#include "notation/fen.hpp"
#include "rules/letters.hpp"
#include "text/move_characters.hpp"

namespace xiangqi {
namespace {

/// The characters that a diagram may draw for a point without a piece.
constexpr std::u32string_view kEmptyPoints = U"+.*·・十╋┌┬┐├┼┤└┴┘┏┳┓┣┫┗┻┛┯┷┠┨╔╦╗╠╬╣╚╩╝╤╧╟╢";
/// The characters that a diagram may have between points: spaces, grid lines and closing brackets.
constexpr std::u32string_view kDrawnLines = U" \t-─━═|│┃║)）]】}>";

struct DrawnPoint {
  char32_t name = 0;     ///< The letter or Chinese character of the piece; 0 for an empty point.
  char32_t bracket = 0;  ///< The opening bracket before the piece, which may show its side; or 0.
};

/// The points that a line of a diagram shows. Empty if the line has a character that no diagram
/// uses.
std::vector<DrawnPoint> points_of(std::string_view line) {
  std::vector<DrawnPoint> points;
  // Engines draw cells between ten bars, and leave the empty cells blank.
  const bool has_cells = std::count(line.begin(), line.end(), '|') == kFiles + 1;
  char32_t previous = 0;
  for (std::size_t at = 0; at < line.size() && points.size() <= kFiles + 1;) {
    const Character c = folded_at(line, at);
    at += c.size;
    if (is_one_of(kEmptyPoints, c.code) || (has_cells && c.code == '|' && previous == '|')) {
      points.emplace_back();
    } else if (is_letter(c.code) ? kind_for_letter(static_cast<char>(c.code)).has_value()
                                 : move_characters::has(move_characters::kPieces, c.code)) {
      points.push_back({c.code, previous == U'（'                ? '('
                                : is_one_of(U"([【{<", previous) ? previous
                                                                 : 0});
    } else if (is_digit(c.code)
                   ? !points.empty() && points.size() < kFiles
                   : !is_one_of(kDrawnLines, c.code) && !is_one_of(U"(（[【{<", c.code)) {
      return {};
    }
    if (c.code != ' ') previous = c.code;
  }
  return points;
}

/// Whether the line labels the nine files, as "1 2 3 ... 9" or "a b c ... i" does.
bool is_file_legend(std::string_view line) {
  for (const std::u32string_view files :
       {U"123456789", U"987654321", U"012345678", U"abcdefghi", U"ABCDEFGHI", U"九八七六五四三二一",
        U"一二三四五六七八九"}) {
    std::size_t at = skip_spaces(line, 0);
    std::size_t found = 0;
    for (; found < files.size() && folded_at(line, at).code == files[found]; ++found)
      at = skip_spaces(line, at + character_at(line, at).size);
    if (found == files.size()) return !is_digit(folded_at(line, at).code);
  }
  return false;
}

/// Turns 90 drawn points into a position. If pieces have different brackets, those with the same
/// bracket as 帅 (by default a round one) are Red's. Otherwise the case of a letter or the choice
/// of character must show the side.
std::optional<Setup> setup_of(const std::vector<DrawnPoint>& points) {
  std::u32string names;
  std::u32string brackets;
  std::optional<char32_t> reds_bracket;
  for (const auto& [name, bracket] : points) {
    if (name == 0) continue;
    names += name;
    if (!is_one_of(brackets, bracket)) brackets += bracket;
    if (name == U'帅' || name == U'帥') reds_bracket = bracket;
  }
  if (!reds_bracket) reds_bracket = '(';
  Setup setup;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto [name, bracket] = points[i];
    if (name == 0) continue;
    Piece piece =
        name < 0x80 ? piece_for_letter(static_cast<char>(name)) : piece_for_character(name, names);
    if (brackets.size() > 1)
      piece = {bracket == reds_bracket ? Side::kRed : Side::kBlack, piece.kind()};
    // Colours are lost when a diagram is pasted, and then both sides' chariots look alike.
    if (brackets.size() == 1 && !shows_colour(name, names)) return std::nullopt;
    setup[{static_cast<int>(i) % kFiles, kRanks - 1 - static_cast<int>(i) / kFiles}] = piece;
  }
  return setup;
}

}  // namespace

std::optional<Diagram> diagram_at(std::string_view text, std::size_t offset) {
  constexpr int kMaxLinesBetweenRanks = 3;
  constexpr std::size_t kAllPoints = std::size_t{kFiles} * kRanks;
  std::vector<DrawnPoint> points;
  std::size_t end = offset;
  int others = 0;
  for (std::size_t at = offset; at < text.size() && others <= kMaxLinesBetweenRanks;
       at = skip_blank(text, line_end(text, at))) {
    const std::string_view line = line_at(text.substr(0, character_start(text, at + 400)), at);
    const std::vector<DrawnPoint> rank = points_of(line);
    // A first line that opens with "..." and has more than nine dots' worth of text is an ellipsis,
    // not an empty rank.
    const bool is_rank = rank.size() == kFiles && points.size() < kAllPoints &&
                         (!points.empty() || !line.starts_with("...") || line.size() == kFiles);
    // An engine's border line, +---+---+..., has ten corners where a rank has nine points.
    const bool is_frame = rank.size() == kFiles + 1 || is_file_legend(line);
    if (!is_rank && !is_frame && (points.empty() || points.size() == kAllPoints)) break;
    if (is_rank) points.insert(points.end(), rank.begin(), rank.end());
    others = is_rank ? 0 : others + 1;
    if (is_rank || points.size() == kAllPoints) end = at + line.size();
  }
  const bool has_pieces =
      std::any_of(points.begin(), points.end(), [](DrawnPoint point) { return point.name != 0; });
  if (points.size() < kAllPoints / 3 || !has_pieces) return std::nullopt;
  return Diagram{Span::between(offset, end),
                 points.size() == kAllPoints ? setup_of(points) : std::nullopt};
}

}  // namespace xiangqi
