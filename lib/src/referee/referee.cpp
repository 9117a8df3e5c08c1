#include "xiangqi/referee.hpp"

#include <cassert>
#include <utility>

#include "referee/history.hpp"

namespace xiangqi {

struct Referee::State {
  /// The game so far. A copy of a referee needs only this, as the `History` can be rebuilt from it.
  struct GameSoFar {
    RefereeSettings settings;
    Position position;
    std::vector<Move> moves{};
    std::vector<Played> played{};
    // One for the start position, and one after each move.
    std::vector<std::optional<Verdict>> verdicts{};
  };

  explicit State(GameSoFar so_far) : game(std::move(so_far)) { rebuild_history(); }

  /// No ruling looks back past a capture, so only the moves since the last are played again.
  void rebuild_history() {
    Position position = game.position;
    std::size_t first = game.played.size();
    for (; first > 0 && !game.played[first - 1].captured; --first)
      position.undo(game.played[first - 1]);
    history.start(position, game.settings);
    for (; first < game.moves.size(); ++first) {
      const Played played = position.play(game.moves[first]);
      history.note(position, played);
    }
    assert(position == game.position);
    history_is_stale = false;
  }

  /// Appends the verdict on the current position to `game.verdicts`; an empty one if the game goes
  /// on.
  void add_verdict() {
    const std::optional<Verdict> forced = forced_ending(game.position);
    game.verdicts.push_back(forced ? forced : history.verdict(game.position));
  }

  GameSoFar game;
  History history;
  // Moves were undone, so `history` must be rebuilt before its next use.
  bool history_is_stale = false;
};

Referee::Referee(const Position& start, const RefereeSettings& settings)
    : state_(std::make_unique<State>(State::GameSoFar{settings, start})) {
  state_->add_verdict();
}

Referee::Referee(const Referee& other) : state_(std::make_unique<State>(other.state_->game)) {}
Referee::Referee(Referee&& other) noexcept = default;
Referee& Referee::operator=(const Referee& other) {
  if (this != &other) *this = Referee(other);
  return *this;
}
Referee& Referee::operator=(Referee&& other) noexcept = default;
Referee::~Referee() = default;

std::optional<Refusal> Referee::play(Move move) {
  if (state_->history_is_stale) state_->rebuild_history();
  State::GameSoFar& game = state_->game;
  const std::optional<Played> played = game.position.try_play(move);
  if (!played) return game.position.refusal(move);
  game.moves.push_back(move);
  game.played.push_back(*played);
  state_->history.note(game.position, *played);
  state_->add_verdict();
  return std::nullopt;
}

std::optional<Move> Referee::undo() {
  State::GameSoFar& game = state_->game;
  if (game.moves.empty()) return std::nullopt;
  const Played last = game.played.back();
  game.position.undo(last);
  game.moves.pop_back();
  game.played.pop_back();
  game.verdicts.pop_back();
  state_->history_is_stale = true;
  return last.move;
}

const Position& Referee::position() const { return state_->game.position; }

const std::vector<Move>& Referee::moves() const { return state_->game.moves; }

std::optional<Ruling> Referee::ruling() const {
  const std::optional<Verdict>& verdict = state_->game.verdicts.back();
  if (!verdict) return std::nullopt;
  return make_ruling(*verdict, position(), moves(), state_->history.rules());
}

std::vector<Message> Referee::repetition_messages() const {
  return repetition_messages(Notation::kUci);
}

std::vector<Message> Referee::repetition_messages(Notation notation) const {
  const std::optional<Verdict>& verdict = state_->game.verdicts.back();
  if (!verdict || verdict->stretch == 0) return {};
  return state_->history.rules()->explain_moves(
      position(), std::span(moves()).last(ix(verdict->stretch)), notation);
}

std::vector<std::string> Referee::explain_repetition() const {
  std::vector<std::string> lines;
  for (const Message& message : repetition_messages()) lines.push_back(message.text());
  return lines;
}

}  // namespace xiangqi
