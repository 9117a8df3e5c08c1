#include "render/board.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>

#include <fmt/color.h>
#include <fmt/format.h>

#include "game/record.hpp"
#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/reports.hpp"
#include "notation/resolve.hpp"
#include "referee/ruling.hpp"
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

/// The text of the grid lines under a row of points, with the palace's diagonals or the river.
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

std::string Palette::paint(Tone tone, std::string_view text) const {
  if (!enabled_) return std::string(text);
  fmt::text_style style = fmt::emphasis::bold;
  if (tone == Tone::kError || tone == Tone::kRedPiece) style |= fmt::fg(fmt::terminal_color::red);
  if (tone == Tone::kWarning) style |= fmt::fg(fmt::terminal_color::magenta);
  if (tone == Tone::kGood) style |= fmt::fg(fmt::terminal_color::green);
  return fmt::format(style, "{}", text);
}

std::string_view name(PieceStyle style) {
  constexpr std::array<std::string_view, 3> kNames{"western", "chinese", "chinese-simplified"};
  return kNames.at(static_cast<std::size_t>(style));
}

PieceStyle usual_piece_style(Language language) {
  return language == Language::kChinese ? PieceStyle::kChineseSimplified : PieceStyle::kChinese;
}

BoardStyle board_style_for(const DrawOptions& options, PieceStyle usual) {
  const PieceStyle style = options.style.value_or(usual);
  return {.chinese = style != PieceStyle::kWestern,
          .flip = options.flip,
          .palette = Palette(options.colour),
          .simplified = style == PieceStyle::kChineseSimplified,
          .language = options.language};
}

std::string_view piece_character(Piece piece, const BoardStyle& style, bool coloured) {
  std::string_view characters = "　帥仕相傌俥炮兵　將士象馬車砲卒";
  if (style.simplified)
    characters = coloured ? "　帅仕相马车炮兵　将士象马车炮卒" : "　帅仕相傌俥炮兵　将士象马车砲卒";
  return characters.substr(piece.index() * 3, 3);
}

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

bool has_start_to_show(const Game& game) {
  return game.final_position || is_title_card(game) ||
         std::any_of(game.diagnostics.begin(), game.diagnostics.end(),
                     [](const Diagnostic& fault) { return fault.ply == 0 && fault.position; });
}

Scene scene_of_setup(const Setup& setup, std::optional<Move> last_move) {
  check_enumerators(setup);
  Scene scene{setup, {}, last_move, {}, 0};
  const auto checked = Position::from(setup, Position::Unreachable::kAllow);
  if (const Position* const position = std::get_if<Position>(&checked)) {
    scene.position = *position;
    scene.ruling = Referee(*position).ruling();
  }
  return scene;
}

Scene scene_at(const Game& game, std::optional<int> ply, const RefereeSettings& settings) {
  if (ply.value_or(0) < 0) throw std::invalid_argument("the ply is negative");
  const ReplayedGame replayed(game);
  const Game& played = *replayed;
  if (!played.final_position) return {played.start, {}, {}, {}, 0};
  std::vector<Move> moves = main_line(played);
  moves.resize(static_cast<std::size_t>(std::min(ply.value_or(played.plies), played.plies)));
  Scene scene{{}, played.final_position, {}, played.ending, static_cast<int>(moves.size())};
  if (scene.ply < played.plies) {
    Referee referee(start_position(played), settings);
    for (const Move move : moves) static_cast<void>(referee.play(move));
    scene.position = referee.position();
    scene.ruling = referee.ruling();
  }
  scene.setup = scene.position->setup();
  if (!moves.empty()) scene.last_move = moves.back();
  return scene;
}

Message caption_of(const Scene& scene) {
  return caption_of(scene, scene.ply == 0 && scene.setup.pieces != Setup::opening().pieces);
}

Message caption_of(const Scene& scene, bool is_problem) {
  if (!scene.position)
    return scene.setup.pieces == Setup().pieces ? msg::kEmptyBoard() : msg::kUnplayableBoard();
  const Side side = scene.setup.side_to_move;
  Message turn = msg::kSideToMove(side);
  if (is_problem) turn = side == Side::kRed ? msg::kProblemForRed() : msg::kProblemForBlack();
  if (scene.position->in_check()) turn = msg::kTurnInCheck(turn);
  if (!scene.ruling) return turn;
  const Ruling& ruling = *scene.ruling;
  if (ruling.reason == Reason::kCheckmate || ruling.reason == Reason::kStalemate)
    return msg::kEndingCaption(ruling.reason, ruling.result, ruling.data);
  return msg::kRulingCaption(
      turn, msg::kEndingCaption(ruling.reason, ruling.result, explanation_with_citation(ruling)));
}

Message ruling_line(const Ruling& ruling) {
  return msg::kRulingLine(ruling.reason, ruling.result, explanation_with_citation(ruling));
}

Message ending_line(const Ruling& ruling) {
  return msg::kEndingLine(ruling.reason, ruling.result, explanation_with_citation(ruling));
}

}  // namespace xiangqi
