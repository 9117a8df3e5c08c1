#include "xiangqi/analysis.hpp"

#include <array>

#include "engine/annotation.hpp"
#include "engine/game_analysis.hpp"
#include "game/replay_stamp.hpp"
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

Engine::Engine(const EngineOptions& options) : state_(std::make_unique<State>(options, nullptr)) {}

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
  state().reset_search_state();
  return state().evaluate(position, Thoroughness::kQuick);
}

std::vector<JudgedMove> Engine::analyse(Game& game, Language language,
                                        const RefereeSettings& referee) {
  static_cast<void>(xiangqi::name(language));
  Game annotated = game;
  ensure_replayed(annotated);
  if (fault_scope(annotated) >= FaultScope::kVariations)
    throw std::invalid_argument("the game has a bad start or a bad move");
  GameAnalysis analysis(start_position(annotated), main_line(annotated), referee);
  for (; analysis.tasks() > 0; analysis.finish_pass()) {
    for (std::size_t task = 0; task < analysis.tasks(); ++task) analysis.run(task, state());
  }
  std::vector<JudgedMove> judged = analysis.judged();
  annotate(annotated, judged, annotated.notation.value_or(Notation::kChinese), language);
  game = std::move(annotated);
  return judged;
}

}  // namespace xiangqi
