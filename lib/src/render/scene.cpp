#include "render/scene.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/replay_stamp.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/reports.hpp"
#include "referee/ruling.hpp"

namespace xiangqi {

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
  if (!scene.position)
    return scene.setup.pieces == Setup().pieces ? msg::kEmptyBoard() : msg::kUnplayableBoard();
  const Side side = scene.setup.side_to_move;
  Message turn = scene.position->in_check() ? msg::kSideInCheck(side) : msg::kSideToMove(side);
  if (!scene.ruling) return turn;
  const Ruling& ruling = *scene.ruling;
  if (ruling.reason == Reason::kCheckmate || ruling.reason == Reason::kStalemate)
    return msg::kEndingCaption(ruling.reason, ruling.result, ruling.data);
  return msg::kRulingCaption(
      turn, msg::kEndingCaption(ruling.reason, ruling.result, grounds_and_basis(ruling)));
}

Message ruling_line(const Ruling& ruling) {
  return msg::kRulingLine(ruling.reason, ruling.result, grounds_and_basis(ruling));
}

Message ending_line(const Ruling& ruling) {
  return msg::kEndingLine(ruling.reason, ruling.result, grounds_and_basis(ruling));
}

}  // namespace xiangqi
