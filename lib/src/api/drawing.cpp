#include "xiangqi/drawing.hpp"

#include <stdexcept>

#include "api/vetted_game.hpp"
#include "messages/sentence.hpp"
#include "render/diagnostics.hpp"
#include "render/move_list.hpp"
#include "render/svg_board.hpp"
#include "render/text_board.hpp"
#include "render/verdict_json.hpp"
#include "rules/geometry.hpp"
#include "rules/setup.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

BoardStyle board_style(const DrawOptions& options, PieceStyle usual) {
  const PieceStyle style = options.style.value_or(usual);
  return {style != PieceStyle::kWestern,           options.flip,    Palette(options.colour), false,
          style == PieceStyle::kChineseSimplified, options.language};
}

}  // namespace

std::string draw_text(const Setup& setup, const DrawOptions& options) {
  check_enumerators(setup);
  return text_board(setup, board_style(options, PieceStyle::kWestern));
}

std::string draw_svg(const Setup& setup, const DrawOptions& options) {
  if (options.last_move && !on_board(*options.last_move))
    throw std::invalid_argument("the last move has a point off the board");
  check_enumerators(setup);
  Scene scene{setup, {}, options.last_move, {}, 0};
  const std::variant<Position, BadSetup> checked =
      check_setup(setup, Position::Unreachable::kAllow);
  if (const Position* const position = std::get_if<Position>(&checked)) {
    scene.position = *position;
    scene.ruling = Referee(*position).ruling();
  }
  return svg_board(scene, board_style(options, PieceStyle::kChinese), repaired(options.title));
}

std::string format_diagnostic(const Game& game, const Diagnostic& diagnostic,
                              const ReportOptions& options) {
  if (diagnostic.position) check_enumerators(*diagnostic.position);
  const bool ranks_from_one =
      game.notation == Notation::kUci1 || has_ranks_from_one(diagnostic.data);
  NumberedText text;
  append_diagnostic(text, game.file, game.number != 0, diagnostic,
                    {Palette(options.colour), options.board, ranks_from_one, options.language});
  return text.fill(game.number, 0);
}

std::string format_verdict_json(const Game& game, Language language) {
  check_enumerators(game.start);
  NumberedText text;
  append_verdict_json(text, game.file, game.number != 0, game, language);
  return text.fill(game.number, 0) + '}';
}

std::string format_replay_json(const Game& game, const ReplayOptions& options) {
  check_notation(options.notation);
  const VettedGame vetted(game);
  std::string text = format_verdict_json(vetted.get(), options.language);
  text.pop_back();
  MoveListStyle style;
  style.notation = options.notation.value_or(game.notation.value_or(Notation::kChinese));
  style.referee = options.referee;
  style.variations = options.variations;
  style.explain = options.explain;
  append_move_list_json(text, vetted.get(), style, options.language);
  return text + '}';
}

}  // namespace xiangqi
