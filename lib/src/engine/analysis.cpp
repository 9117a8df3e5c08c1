#include "xiangqi/analysis.hpp"

#include <algorithm>
#include <array>

#include "api/vetted_game.hpp"
#include "engine/annotation.hpp"
#include "engine/evaluator.hpp"
#include "game/tree.hpp"

namespace xiangqi {

std::string_view name(Judgement judgement) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"none", "inaccuracy", "mistake", "blunder"});
  return kNames.at(static_cast<std::size_t>(judgement));
}

struct Engine::State : Evaluator {
  using Evaluator::Evaluator;
};

Engine::Engine(const EngineOptions& options)
    : state_(std::make_unique<State>(plan_launch(options))) {
  state_->start();
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Engine::State& Engine::state() const {
  if (!state_) throw std::logic_error("the engine was moved from");
  return *state_;
}

std::string Engine::name() const { return state().name(); }

std::vector<std::string> Engine::unknown_settings() const { return state().unknown_settings(); }

Evaluation Engine::evaluate(const Position& start, const std::vector<Move>& moves) {
  Position position = start;
  for (const Move move : moves) {
    if (!position.try_play(move)) throw std::invalid_argument("one of the moves is illegal");
  }
  Evaluation found;
  state().evaluate(start, moves, moves.size(), {&found, 1});
  return found;
}

std::vector<JudgedMove> Engine::analyse(Game& game, Language language) {
  static_cast<void>(xiangqi::name(language));
  const VettedGame vetted(game);
  if (vetted.fault_scope() >= FaultScope::kVariations)
    throw std::invalid_argument("the game has a bad start or a bad move");
  Game annotated = vetted.get();
  const Position start = start_position(annotated);
  const std::vector<Move> moves = main_line(annotated);
  std::vector<Evaluation> found(moves.empty() ? 0 : moves.size() + 1);
  for (std::size_t first = 0; first < found.size(); first += kStretch) {
    state().evaluate(start, moves, first,
                     std::span(found).subspan(first, std::min(kStretch, found.size() - first)));
  }
  std::vector<JudgedMove> judged =
      annotate(annotated, found, annotated.notation.value_or(Notation::kChinese), language);
  game = std::move(annotated);
  return judged;
}

}  // namespace xiangqi
