#include "render/scene.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/tree.hpp"
#include "messages/words.hpp"

namespace xiangqi {

Scene scene_at(const Game& game, std::optional<int> ply, const RefereeSettings& settings) {
  if (!game.final_position) return {game.start, {}, {}, {}, 0};
  std::vector<Move> moves = main_line(game);
  moves.resize(static_cast<std::size_t>(std::min(ply.value_or(game.plies), game.plies)));
  Scene scene{{}, game.final_position, {}, game.ending, static_cast<int>(moves.size())};
  if (scene.ply < game.plies) {
    Referee referee(start_position(game), settings);
    for (const Move move : moves) static_cast<void>(referee.play(move));
    scene.position = referee.position();
    scene.ruling = referee.ruling();
  }
  scene.setup = scene.position->setup();
  if (!moves.empty()) scene.last_move = moves.back();
  return scene;
}

std::string caption(const Scene& scene) {
  if (!scene.position)
    return scene.setup.pieces == Setup().pieces ? "An empty board"
                                                : "No game can be played from here";
  std::string turn = fmt::format("{} to move{}", name(scene.setup.side_to_move),
                                 scene.position->in_check() ? ", in check" : "");
  if (!scene.ruling) return turn;
  const bool over =
      scene.ruling->reason == Reason::kCheckmate || scene.ruling->reason == Reason::kStalemate;
  return fmt::format("{}{}, {}: {}", over ? "" : turn + "; ", name(scene.ruling->reason),
                     name(scene.ruling->result), scene.ruling->why);
}

}  // namespace xiangqi
