#include "render/text_board.hpp"

#include <iterator>

#include <fmt/format.h>

#include "messages/catalogue/reports.hpp"
#include "notation/resolve.hpp"
#include "rules/letters.hpp"
#include "rules/setup.hpp"

namespace xiangqi {
namespace {

/// Appends one rank. A point and the line to the next point take four columns, of which a Chinese
/// character takes two.
void append_rank(std::string& text, const Setup& setup, int rank, const BoardStyle& style) {
  fmt::format_to(std::back_inserter(text), "{:<3}", style.ranks_from_one ? rank + 1 : rank);
  for (int column = 0; column < kFiles; ++column) {
    const Piece piece = setup[{style.flip ? 8 - column : column, rank}];
    const std::string sign =
        style.chinese ? std::string(piece_character(piece, style, style.palette.enabled()))
                      : std::string(1, fen_letter(piece));
    text += piece ? style.palette.paint(piece.side() == Side::kRed ? Palette::Tone::kRedPiece
                                                                   : Palette::Tone::kStrong,
                                        sign)
                  : "+";
    if (column + 1 < kFiles) text += piece && style.chinese ? "--" : "---";
  }
  text += '\n';
}

std::string_view lines_below(int row) {
  switch (row) {
    case 0:
    case 7: return R"(   |   |   |   | \ | / |   |   |   |)";
    case 1:
    case 8: return R"(   |   |   |   | / | \ |   |   |   |)";
    case 4: return "   | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ |";
    default: return "   |   |   |   |   |   |   |   |   |";
  }
}

}  // namespace

std::string text_board(const Setup& setup, const BoardStyle& style) {
  const auto file_at = [&](int column) { return style.flip ? 8 - column : column; };
  std::string text;
  for (int column = 0; column < kFiles; ++column)
    text.append("   ").push_back(static_cast<char>('a' + file_at(column)));
  text += '\n';
  for (int row = 0; row < kRanks; ++row) {
    append_rank(text, setup, style.flip ? row : 9 - row, style);
    if (row + 1 < kRanks) text.append(lines_below(row)).append("\n");
  }
  const Side near = style.flip ? Side::kBlack : Side::kRed;
  for (const Side side : {near, opponent(near)}) {
    for (int column = 0; column < kFiles; ++column)
      fmt::format_to(std::back_inserter(text), "   {}", file_number(side, file_at(column)));
    fmt::format_to(std::back_inserter(text), "   {}\n",
                   msg::kFilesOfSide(side).text(style.language));
  }
  return text;
}

std::string draw_text(const Setup& setup, const DrawOptions& options) {
  check_enumerators(setup);
  return text_board(setup, board_style_for(options, PieceStyle::kWestern));
}

}  // namespace xiangqi
