#include "repair/explanations.hpp"

#include <algorithm>
#include <utility>

#include "notation/resolve.hpp"
#include "notation/respell.hpp"
#include "rules/geometry.hpp"
#include "rules/position_access.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// The prior probability of each kind of slip at one place in a game. Only the ratios matter. A
// wrong character is assumed to be the commonest slip, but its probability is shared among the 35
// or so ways to miswrite a move.
constexpr double kPriorOfCharacter = 0.5 / 35;
// The prior probability of one particular wrong direction. A move has only two wrong directions, so
// each is likelier than any other wrong character.
constexpr double kPriorOfDirection = 0.5 / 12;
constexpr double kPriorOfDoubling = 0.1;
constexpr double kPriorOfMissingMove = 0.2;
constexpr double kPriorOfMissingPair = 0.1;
constexpr double kPriorOfExchange = 0.15;  // For two consecutive moves of one side.
/// The prior probability that two moves of one side, four or more plies apart, were exchanged.
constexpr double kPriorOfFarExchange = 0.01;
// The prior weight of a wrong side to move. It is high because that slip can be at only one place,
// while other slips are spread over a whole game.
constexpr double kPriorOfWrongSide = 20;
// The prior weight of a wrong side to move if that would mean that Black began from the opening
// position, which is unlikely.
constexpr double kPriorOfBlackOpening = 0.001;

// How many plies before the illegal move the search looks for a slip, and for a missing pair.
constexpr std::size_t kMaxPliesBack = 400;
constexpr std::size_t kMaxPliesBackForPair = 30;
// A quick search first tries missing moves and most exchanges only this many plies back.
constexpr std::size_t kNearbyPlies = 6;
// Two exchanged moves are at most this many plies apart.
constexpr std::size_t kMaxPliesOfExchange = 12;
// An explanation that leaves a later illegal move must make at least this many more plies legal.
constexpr std::size_t kLeastProgress = 8;

/// Whether `a` is in a relative notation and `b` has another direction, such as 退 for 进.
bool differs_in_direction(const MovePattern& a, const MovePattern& b) {
  return (a.traits & trait::kRelative) != 0 && a.direction != b.direction;
}

/// Whether the side that is not to move has a piece that the written move could refer to. This is
/// a cheap test that rules out most places for a missing move, after which that side would have to
/// play the written move.
bool opponent_has_named_piece(Position position, const MovePattern& pattern,
                              NotationChoice reading) {
  // The missing move may be a capture, which can change what "front" or "middle" refers to.
  if (pattern.tandem != Tandem::kAny) return true;
  detail::PositionAccess::pass(position);
  const auto points = named_pieces(position, pattern, reading);
  return std::any_of(points.begin(), points.end(),
                     [&](Point point) { return holds_own_piece(position, point); });
}

/// Tries each kind of slip at each place up to the line's first illegal move, called the failure.
class ExplanationSearch {
 public:
  ExplanationSearch(const WrittenLine& line, const std::vector<Move>& played, SearchBudget& budget,
                    RespellingCache& respellings)
      : line_(line),
        patterns_(line.patterns),
        played_(played),
        failure_(played.size()),
        required_reach_(std::min(patterns_.size(), failure_ + kLeastProgress)),
        budget_(budget),
        respellings_(respellings) {}

  /// Looks for the costlier slips only near the failure, unless that leaves the line unexplained.
  std::vector<Explanation> run_quickly() {
    try_single_slips(kNearbyPlies);
    const bool is_explained = !found_.empty() && required_reach_ == patterns_.size();
    if (!is_explained && failure_ > kNearbyPlies) {
      found_.clear();
      try_single_slips(kMaxPliesBack);
    }
    // Use the order of a thorough search, so that a tie between explanations is broken alike.
    std::stable_sort(found_.begin(), found_.end(),
                     [](const Explanation& a, const Explanation& b) { return a.index < b.index; });
    return std::move(found_);
  }

  /// Tries every kind of slip, including missing pairs. Finds nothing if the budget runs out.
  std::vector<Explanation> run_thoroughly() {
    try_single_slips(kMaxPliesBack);
    const bool numbers_jump = count_number_jumps(line_.clues) > 0;
    if (found_.empty() && !numbers_jump) return {};
    // Look further back for a missing pair if the move numbers hint at one, or if the line seems to
    // have two slips, since both can be the effects of one missing pair.
    const bool far = required_reach_ < patterns_.size() || numbers_jump;
    for_each_index(
        far ? 4 * kMaxPliesBackForPair : kMaxPliesBackForPair,
        [&](const Position& position, std::size_t index) { try_missing_pairs(position, index); });
    if (budget_.moves_left <= 0) found_.clear();
    return std::move(found_);
  }

 private:
  /// Tries every kind of slip but a missing pair. More than `nearby` plies before the failure, it
  /// skips the slips that seldom stay hidden for so long: most missing moves, and exchanges of
  /// moves by different kinds of piece.
  void try_single_slips(std::size_t nearby) {
    try_other_side();
    for_each_index(kMaxPliesBack, [&](const Position& position, std::size_t index) {
      const bool is_nearby = index + nearby >= failure_;
      try_wrong_characters(position, index);
      try_doublings(position, index);
      if (is_nearby || sides_may_be_swapped(position, index)) try_missing_moves(position, index);
      try_exchanges(position, index, is_nearby);
    });
  }

  /// Calls `visit(position, index)` for the failure and for up to `plies_back` moves before it,
  /// while the budget lasts. A quick search goes backwards from the failure, so that it has tried
  /// the likeliest places if its budget runs out.
  template <class Visit>
  void for_each_index(std::size_t plies_back, Visit visit) {
    const std::size_t first = failure_ - std::min(failure_, plies_back);
    Position position = position_after(line_.start, played_, first);
    std::vector<Played> history;
    for (std::size_t index = first; index <= failure_ && budget_.moves_left > 0; ++index) {
      if (budget_.is_thorough) visit(position, index);
      if (index < failure_) history.push_back(position.play(played_[index]));
    }
    for (; !budget_.is_thorough && budget_.moves_left > 0; history.pop_back()) {
      visit(position, first + history.size());
      if (history.empty()) break;
      position.undo(history.back());
    }
    budget_.moves_left -= static_cast<std::int64_t>(failure_);
  }

  static Position position_after_move(const Position& position, Move move) {
    Position next = position;
    next.play(move);
    return next;
  }

  /// Charges the budget for a trial that played `count` moves, and returns `count`.
  std::size_t charge(std::size_t count) {
    budget_.moves_left -= static_cast<std::int64_t>(count) + 4;
    return count;
  }

  /// Plays the written moves from `index` on. Returns the index of the first of them that is
  /// illegal, or the number of written moves if all are legal.
  std::size_t reach_from(const Position& position, std::size_t index) {
    return index + charge(reach(position, Patterns(patterns_).subspan(index), line_.reading));
  }

  /// Plays `move`, and then does what `reach_from` does. This saves a copy of the position.
  std::size_t reach_after(const Position& position, Move move, std::size_t index) {
    const Patterns rest = Patterns(patterns_).subspan(index);
    return index + charge(reach(position_after_move(position, move), rest, line_.reading));
  }

  /// Whether the written moves from `index` up to and including the failure are all legal.
  bool passes_failure(const Position& position, std::size_t index) {
    const Patterns moves = Patterns(patterns_).subspan(index, failure_ + 1 - index);
    return charge(reach(position, moves, line_.reading)) == moves.size();
  }

  /// Keeps the explanation that `make()` returns, if its trial `reached` at least as far as every
  /// earlier trial. The explanations that got less far are dropped.
  template <class Make>
  void keep_if_furthest(std::size_t reached, Make make) {
    if (reached < required_reach_) return;
    if (reached > required_reach_) found_.clear();
    required_reach_ = reached;
    found_.push_back(make());
    found_.back().next_failure = reached;
  }

  /// Tries the explanation that the start position gives the first move to the wrong side.
  void try_other_side() {
    const std::optional<Position> turned =
        line_.side_may_be_wrong ? with_other_side(line_.start.setup()) : std::nullopt;
    if (!turned) return;
    const bool opening = line_.start.key() == Position().key();
    keep_if_furthest(reach_from(*turned, 0), [&] {
      return Explanation{.slip = Slip::kSideToMove,
                         .prior = opening ? kPriorOfBlackOpening : kPriorOfWrongSide};
    });
  }

  /// Tries the explanations in which the written move at `index` has one wrong character, or is
  /// illegible.
  void try_wrong_characters(const Position& position, std::size_t index) {
    if (is_illegible(line_.texts[index])) return try_every_move(position, index);
    try_respellings(position, index, line_.texts[index], 0);
    const MoveClues& clue = line_.clues[index];
    if (clue.split_word.empty() || index + clue.fragments >= patterns_.size()) return;
    // `for_each_respelling` takes the case of its letters from the first character, which may be
    // the wrong one. So an ICCS word is respelled in lower case.
    const bool iccs = line_.notation == Notation::kIccs;
    try_respellings(position, index,
                    iccs ? lower_case(clue.split_word) : std::string(clue.split_word),
                    clue.fragments);
  }

  /// Tries every legal move in place of a written move that is only question marks.
  void try_every_move(const Position& position, std::size_t index) {
    for (const Move move : position.legal_moves()) {
      keep_if_furthest(reach_after(position, move, index + 1), [&] {
        return Explanation{Slip::kCharacter, index, 0, {move}, kPriorOfMissingMove};
      });
    }
  }

  /// Tries each move that differs from `text` in one character, in place of the written move at
  /// `index` and the `fragments` nodes after it.
  void try_respellings(const Position& position, std::size_t index, std::string_view text,
                       std::size_t fragments) {
    const MovePattern& written = patterns_[index];
    const bool may_resize = line_.notation == Notation::kSan ||
                            (index == failure_ && (written.traits & line_.reading.refused) != 0);
    std::vector<Move> tried;
    if (index < failure_ && fragments == 0) tried.push_back(played_[index]);
    for (const MovePattern& pattern :
         respellings_.respellings_of(text, position.side_to_move(), line_.notation, may_resize)) {
      budget_.moves_left -= 3;
      for (const Move move : legal_readings(position, pattern, line_.reading)) {
        if (std::find(tried.begin(), tried.end(), move) != tried.end()) continue;
        tried.push_back(move);
        keep_if_furthest(reach_after(position, move, index + 1 + fragments), [&] {
          const double prior =
              differs_in_direction(written, pattern) ? kPriorOfDirection : kPriorOfCharacter;
          return Explanation{Slip::kCharacter, index, fragments, {move}, prior};
        });
      }
    }
  }

  /// Tries skipping the move, or the two moves, at `index`, if they repeat the text just before.
  void try_doublings(const Position& position, std::size_t index) {
    const auto is_copy = [&](std::size_t at, std::size_t plies) {
      return !line_.texts[at].empty() && line_.texts[at] == line_.texts[at - plies];
    };
    for (const std::size_t plies : {1U, 2U}) {
      if (index < plies || index + plies > patterns_.size() || !is_copy(index, plies) ||
          !is_copy(index + plies - 1, plies))
        continue;
      keep_if_furthest(reach_from(position, index + plies), [&] {
        return Explanation{Slip::kDoubling, index, plies, {}, kPriorOfDoubling};
      });
    }
  }

  /// Whether a missing move at `index` could have gone unnoticed for long. After a missing move the
  /// two sides play each other's moves. That shows in the numerals of Chinese moves, and it stays
  /// legal only while the position is nearly symmetrical.
  bool sides_may_be_swapped(Position position, std::size_t index) {
    if (line_.clues[index].side == opponent(position.side_to_move())) return true;
    if (position.in_check()) return false;
    detail::PositionAccess::pass(position);
    const Patterns next = Patterns(patterns_).subspan(index, kNearbyPlies);
    return charge(reach(position, next, line_.reading)) == next.size();
  }

  /// Tries each legal move as one that was left out before the written move at `index`.
  void try_missing_moves(const Position& position, std::size_t index) {
    if (!opponent_has_named_piece(position, patterns_[index], line_.reading)) return;
    for (const Move move : position.legal_moves()) {
      keep_if_furthest(reach_after(position, move, index), [&] {
        return Explanation{Slip::kMissingMove, index, 0, {move}, kPriorOfMissingMove};
      });
    }
  }

  /// Tries swapping the written move at `index` with each of the same side's next few moves.
  void try_exchanges(const Position& position, std::size_t index, bool is_nearby) {
    for (std::size_t plies = 2;
         plies <= kMaxPliesOfExchange && index + plies < required_reach_ + 2 &&
         index + plies < patterns_.size();
         plies += 2) {
      if (line_.texts[index].empty() || line_.texts[index + plies].empty()) continue;
      const bool spans_failure = index + plies >= failure_;
      if (!is_nearby && !spans_failure && patterns_[index].kind != patterns_[index + plies].kind)
        continue;
      std::swap(patterns_[index], patterns_[index + plies]);
      keep_if_furthest(reach_from(position, index), [&] {
        const double prior = plies == 2 ? kPriorOfExchange : kPriorOfFarExchange;
        return Explanation{Slip::kExchange, index, plies, {}, prior};
      });
      std::swap(patterns_[index], patterns_[index + plies]);
    }
  }

  /// Whether the line gets past its failure if the side to move passes, and the written moves from
  /// `index` on follow.
  bool helps_after_pass(Position position, std::size_t index) {
    detail::PositionAccess::pass(position);
    return passes_failure(position, index);
  }

  /// Tries a missing move and its reply before `index`. There are too many pairs to try them all,
  /// so this tries the pairs in which one move alone gets the line past its failure, or in which
  /// the reply answers a check or captures the piece that just moved. The true pair is nearly
  /// always among these.
  void try_missing_pairs(const Position& position, std::size_t index) {
    const bool checked = position.in_check();
    std::vector<Move> helpful_replies;
    if (!checked) {
      Position passed = position;
      detail::PositionAccess::pass(passed);
      for (const Move reply : passed.legal_moves()) {
        if (passes_failure(position_after_move(passed, reply), index))
          helpful_replies.push_back(reply);
      }
    }
    for (const Move move : position.legal_moves()) {
      const Position between = position_after_move(position, move);
      std::vector<Move> replies;
      if (checked || between.in_check() || helps_after_pass(between, index)) {
        replies = between.legal_moves();
      } else {
        for_each_point(between.board(), between.side_to_move(), [&](Point from) {
          if (between.is_legal({from, move.to})) replies.push_back({from, move.to});
        });
        for (const Move reply : helpful_replies) {
          if (reply.to != move.to && between.is_legal(reply)) replies.push_back(reply);
        }
      }
      for (const Move reply : replies) {
        keep_if_furthest(reach_after(between, reply, index), [&] {
          return Explanation{Slip::kMissingPair, index, 0, {move, reply}, kPriorOfMissingPair};
        });
      }
    }
  }

  const WrittenLine& line_;
  std::vector<MovePattern> patterns_;  // A copy, in which moves are exchanged for a trial.
  /// The legal moves before the failure.
  const std::vector<Move>& played_;
  std::size_t failure_;         // The index of the first illegal move.
  std::size_t required_reach_;  // The least `next_failure` for which an explanation is kept.
  SearchBudget& budget_;
  RespellingCache& respellings_;
  /// The explanations that have made the most moves legal so far.
  std::vector<Explanation> found_;
};

/// Undoes a slip in one of the lists of a `WrittenLine`. `make(move)` gives the list's entry for a
/// move that the explanation supplies.
template <class Item, class Make>
void undo_in_list(const Explanation& explanation, std::vector<Item>& items, Make make) {
  auto at = items.begin() + static_cast<std::ptrdiff_t>(explanation.index);
  const auto plies = static_cast<std::ptrdiff_t>(explanation.plies);
  if (explanation.slip == Slip::kExchange) std::iter_swap(at, at + plies);
  if (explanation.slip == Slip::kDoubling) at = items.erase(at, at + plies);
  if (explanation.slip == Slip::kCharacter) at = items.erase(at, at + 1 + plies);
  for (const Move move : explanation.moves) at = items.insert(at, make(move)) + 1;
}

}  // namespace

const std::vector<MovePattern>& RespellingCache::respellings_of(std::string_view text, Side side,
                                                                Notation notation,
                                                                bool may_resize) {
  constexpr std::size_t kMaxBytes = std::size_t{4} << 20U;
  if (bytes_ > kMaxBytes) *this = {};
  std::string key{static_cast<char>(side), static_cast<char>(notation),
                  static_cast<char>(may_resize)};
  const auto [entry, is_new] = by_text_.try_emplace(key.append(text));
  std::vector<MovePattern>& patterns = entry->second;
  if (is_new) {
    for_each_respelling(text, side, notation, may_resize,
                        [&](std::string_view /*text*/, const MovePattern& pattern) {
                          patterns.push_back(pattern);
                        });
    bytes_ += sizeof(*entry) + key.size() + patterns.capacity() * sizeof(MovePattern);
  }
  return patterns;
}

std::vector<Explanation> find_explanations(const WrittenLine& line, const std::vector<Move>& played,
                                           SearchBudget& budget, RespellingCache& respellings) {
  ExplanationSearch search(line, played, budget, respellings);
  return budget.is_thorough ? search.run_thoroughly() : search.run_quickly();
}

bool is_legal_with_extra_piece(const Setup& setup, const WrittenLine& line) {
  const auto fits_with = [&](Piece piece, Point point) {
    Setup fuller = setup;
    fuller[point] = piece;
    const std::variant<Position, SetupFault> start = Position::from(fuller);
    const Position* const position = std::get_if<Position>(&start);
    return position != nullptr &&
           reach(*position, line.patterns, line.reading) == line.patterns.size();
  };
  for (const Point point : kPoints) {
    if (setup[point] != Piece()) continue;
    for (const Side side : kSides) {
      for (const Kind kind : kKinds) {
        if (fits_with({side, kind}, point)) return true;
      }
    }
  }
  return false;
}

std::optional<Position> with_other_side(Setup setup) {
  setup.side_to_move = opponent(setup.side_to_move);
  const std::variant<Position, SetupFault> turned =
      Position::from(setup, Position::Unreachable::kAllow);
  const Position* const position = std::get_if<Position>(&turned);
  return position != nullptr ? std::optional(*position) : std::nullopt;
}

void undo_slip(const Explanation& explanation, WrittenLine& line) {
  if (explanation.slip == Slip::kSideToMove) {
    detail::PositionAccess::pass(line.start);
    line.side_may_be_wrong = false;
  }
  undo_in_list(explanation, line.patterns, stored_pattern);
  if (!line.texts.empty())
    undo_in_list(explanation, line.texts, [](Move) { return std::string(); });
  // A move number stays at its place in the line when a move is corrected or exchanged.
  if (explanation.slip == Slip::kExchange) return;
  const std::optional<int> ply =
      explanation.slip == Slip::kCharacter ? line.clues[explanation.index].ply : std::nullopt;
  undo_in_list(explanation, line.clues, [&](Move) { return MoveClues{ply, {}}; });
  // When Red's move is lost, its move number often remains and then stands before Black's move.
  // Give that number back to the supplied move if the numbers then jump less often.
  const std::size_t at = explanation.index;
  if (explanation.slip != Slip::kMissingMove || at + 1 >= line.clues.size() ||
      !line.clues[at + 1].ply)
    return;
  const int jumps = count_number_jumps(line.clues);
  std::swap(line.clues[at].ply, line.clues[at + 1].ply);
  if (count_number_jumps(line.clues) >= jumps)
    std::swap(line.clues[at].ply, line.clues[at + 1].ply);
}

}  // namespace xiangqi
