#include "xiangqi/referee.hpp"

#include "referee/history.hpp"
#include "referee/wording.hpp"

namespace xiangqi {

struct Referee::State {
  Position position;
  History history;
  std::optional<Verdict> verdict;
};

namespace {

std::optional<Verdict> judge(const Position& position, History& history) {
  const std::optional<Verdict> forced = forced_ending(position);
  return forced ? forced : history.verdict(position);
}

}  // namespace

Referee::Referee(const Position& start, const RefereeSettings& settings)
    : state_(std::make_unique<State>()) {
  state_->position = start;
  state_->history.start(start, settings);
  state_->verdict = judge(start, state_->history);
}

Referee::Referee(Referee&& other) noexcept = default;
Referee& Referee::operator=(Referee&& other) noexcept = default;
Referee::~Referee() = default;

std::optional<Refusal> Referee::play(Move move) {
  const std::optional<Played> played = state_->position.try_play(move);
  if (!played) return state_->position.refusal(move);
  state_->history.note(state_->position, *played);
  state_->verdict = judge(state_->position, state_->history);
  return std::nullopt;
}

const Position& Referee::position() const { return state_->position; }

std::optional<Ruling> Referee::ruling() const {
  if (!state_->verdict) return std::nullopt;
  return word_ruling(*state_->verdict, state_->position, state_->history);
}

std::vector<std::string> Referee::explain_repetition() const {
  if (!state_->verdict) return {};
  return word_stretch(*state_->verdict, state_->position, state_->history);
}

}  // namespace xiangqi
