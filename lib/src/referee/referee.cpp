#include "xiangqi/referee.hpp"

#include <cassert>
#include <utility>

#include "referee/history.hpp"

namespace xiangqi {

struct Referee::State {
  /// The game so far. A copy of a referee needs only this, as the `History` can be rebuilt from it.
  struct Course {
    RefereeSettings settings;
    Position position;
    std::vector<Move> moves{};
    std::vector<Played> played{};
    // One for the start position, and one after each move.
    std::vector<std::optional<Verdict>> verdicts{};
  };

  explicit State(Course so_far) : course(std::move(so_far)) { rebuild_history(); }

  /// No ruling looks back past a capture, so only the moves since the last are played again.
  void rebuild_history() {
    Position position = course.position;
    std::size_t first = course.played.size();
    for (; first > 0 && !course.played[first - 1].captured; --first)
      position.undo(course.played[first - 1]);
    history.start(position, course.settings);
    for (; first < course.moves.size(); ++first) {
      const Played played = position.play(course.moves[first]);
      history.note(position, played);
    }
    assert(position == course.position);
    history_is_ahead = false;
  }

  void judge() {
    const std::optional<Verdict> forced = forced_ending(course.position);
    course.verdicts.push_back(forced ? forced : history.verdict(course.position));
  }

  Course course;
  History history;
  // Moves were undone, so `history` must be rebuilt before its next use.
  bool history_is_ahead = false;
};

Referee::Referee(const Position& start, const RefereeSettings& settings)
    : state_(std::make_unique<State>(State::Course{settings, start})) {
  state_->judge();
}

Referee::Referee(const Referee& other) : state_(std::make_unique<State>(other.state_->course)) {}
Referee::Referee(Referee&& other) noexcept = default;
Referee& Referee::operator=(const Referee& other) {
  if (this != &other) *this = Referee(other);
  return *this;
}
Referee& Referee::operator=(Referee&& other) noexcept = default;
Referee::~Referee() = default;

std::optional<Refusal> Referee::play(Move move) {
  if (state_->history_is_ahead) state_->rebuild_history();
  State::Course& course = state_->course;
  const std::optional<Played> played = course.position.try_play(move);
  if (!played) return course.position.refusal(move);
  course.moves.push_back(move);
  course.played.push_back(*played);
  state_->history.note(course.position, *played);
  state_->judge();
  return std::nullopt;
}

std::optional<Move> Referee::undo() {
  State::Course& course = state_->course;
  if (course.moves.empty()) return std::nullopt;
  const Played last = course.played.back();
  course.position.undo(last);
  course.moves.pop_back();
  course.played.pop_back();
  course.verdicts.pop_back();
  state_->history_is_ahead = true;
  return last.move;
}

const Position& Referee::position() const { return state_->course.position; }

const std::vector<Move>& Referee::moves() const { return state_->course.moves; }

std::optional<Ruling> Referee::ruling() const {
  const std::optional<Verdict>& verdict = state_->course.verdicts.back();
  if (!verdict) return std::nullopt;
  return make_ruling(*verdict, position(), moves(), state_->history.rules());
}

std::vector<Message> Referee::repetition_messages() const {
  return repetition_messages(Notation::kUci);
}

std::vector<Message> Referee::repetition_messages(Notation notation) const {
  const std::optional<Verdict>& verdict = state_->course.verdicts.back();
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
