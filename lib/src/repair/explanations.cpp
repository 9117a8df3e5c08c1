#include "repair/explanations.hpp"

#include <algorithm>
#include <utility>

#include "notation/resolve.hpp"
#include "notation/respell.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// The chances of one slip at one place. Only their ratios matter. A wrong character is taken to be
// the commonest slip, but its chance is shared among all the ways to miswrite a move.
constexpr double kChanceOfCharacter = 0.5 / 35;
constexpr double kChanceOfDirection = 0.5 / 12;  // There are only two wrong ones.
constexpr double kChanceOfDoubling = 0.1;
constexpr double kChanceOfMissingMove = 0.2;
constexpr double kChanceOfMissingPair = 0.1;
constexpr double kChanceOfExchange = 0.15;
constexpr double kChanceOfFarExchange = 0.01;
constexpr double kChanceOfWrongSide = 20;  // It has one place, where the others have a whole game.
constexpr double kChanceOfBlackOpening = 0.001;

// In plies.
constexpr std::size_t kFurthestSlip = 400;
constexpr std::size_t kFurthestExchange = 12;
constexpr std::size_t kFurthestPair = 30;

bool differs_in_direction(const MovePattern& a, const MovePattern& b) {
  return (a.traits & trait::kRelative) != 0 && a.direction != b.direction;
}

class SlipSearch {
 public:
  SlipSearch(const WrittenLine& line, const std::vector<Move>& played, std::int64_t& budget)
      : line_(line),
        patterns_(line.patterns),
        played_(played),
        failure_(played.size()),
        needed_(std::min(patterns_.size(), failure_ + kLeastProgress)),
        budget_(budget) {}

  std::vector<Explanation> run() {
    try_other_side();
    at_each_index(kFurthestSlip, [&](const Position& position, std::size_t index) {
      try_characters(position, index);
      try_doublings(position, index);
      try_missing_moves(position, index);
      try_exchanges(position, index);
    });
    const bool numbers_jump = count_jumps(line_.clues) > 0;
    if (found_.empty() && !numbers_jump) return {};
    // Two slips can pass for one missing pair, wherever that is. Move numbers can show a far one.
    const bool far = needed_ < patterns_.size() || numbers_jump;
    at_each_index(
        far ? 4 * kFurthestPair : kFurthestPair,
        [&](const Position& position, std::size_t index) { try_missing_pairs(position, index); });
    if (budget_ <= 0) found_.clear();
    return std::move(found_);
  }

 private:
  /// Up to the failure, with the position before the move.
  template <class Visit>
  void at_each_index(std::size_t furthest, Visit visit) {
    Position position = line_.start;
    for (std::size_t index = 0; index <= failure_ && budget_ > 0; ++index) {
      if (index + furthest >= failure_) visit(position, index);
      if (index < failure_) position.play(played_[index]);
    }
    budget_ -= static_cast<std::int64_t>(failure_);
  }

  /// The index at which the written moves from `index` on fail, or else `end`.
  std::size_t reach_from(const Position& position, std::size_t index, std::size_t end) {
    const std::size_t count =
        reach(position, Patterns(patterns_).subspan(index, end - index), line_.reading);
    budget_ -= static_cast<std::int64_t>(count) + 4;
    return index + count;
  }

  /// Keeps the explanation if the moves from `index` on get as far as with any other.
  template <class Make>
  void try_rest(const Position& position, std::size_t index, Make make) {
    const std::size_t reached = reach_from(position, index, patterns_.size());
    if (reached < needed_) return;
    if (reached > needed_) found_.clear();
    needed_ = reached;
    found_.push_back(make());
    found_.back().reach = reached;
  }

  static Position after(Position position, Move move) {
    position.play(move);
    return position;
  }

  void try_other_side() {
    const std::optional<Position> turned =
        line_.may_turn_start ? with_other_side(line_.start.setup()) : std::nullopt;
    if (!turned) return;
    const bool opening = line_.start.key() == Position().key();
    try_rest(*turned, 0, [&] {
      return Explanation{.slip = Slip::kSideToMove,
                         .chance = opening ? kChanceOfBlackOpening : kChanceOfWrongSide};
    });
  }

  void try_characters(const Position& position, std::size_t index) {
    if (is_illegible(line_.texts[index])) return try_every_move(position, index);
    try_respellings(position, index, line_.texts[index], 0);
    const PlaceClues& clue = line_.clues[index];
    if (clue.word.empty() || index + clue.scraps >= patterns_.size()) return;
    // The first character, by which the case of a respelling goes, may be the wrong one.
    const bool iccs = line_.notation == Notation::kIccs;
    try_respellings(position, index, iccs ? lower_case(clue.word) : std::string(clue.word),
                    clue.scraps);
  }

  /// For a move of which no character could be read.
  void try_every_move(const Position& position, std::size_t index) {
    for (const Move move : position.legal_moves()) {
      try_rest(after(position, move), index + 1, [&] {
        return Explanation{Slip::kCharacter, index, 0, {move}, kChanceOfMissingMove};
      });
    }
  }

  void try_respellings(const Position& position, std::size_t index, std::string_view text,
                       std::size_t scraps) {
    const MovePattern& written = patterns_[index];
    const bool resize = line_.notation == Notation::kSan ||
                        (index == failure_ && (written.traits & line_.reading.refused) != 0);
    std::vector<Move> tried;
    if (index < failure_ && scraps == 0) tried.push_back(played_[index]);
    const auto try_pattern = [&](std::string_view /*text*/, const MovePattern& pattern) {
      budget_ -= 3;
      for (const Move move : legal_readings(position, pattern, line_.reading)) {
        if (std::find(tried.begin(), tried.end(), move) != tried.end()) continue;
        tried.push_back(move);
        try_rest(after(position, move), index + 1 + scraps, [&] {
          const double chance =
              differs_in_direction(written, pattern) ? kChanceOfDirection : kChanceOfCharacter;
          return Explanation{Slip::kCharacter, index, scraps, {move}, chance};
        });
      }
    };
    for_each_respelling(text, position.side_to_move(), line_.notation, resize, try_pattern);
  }

  /// `index` is that of the second copy.
  void try_doublings(const Position& position, std::size_t index) {
    const auto is_copy = [&](std::size_t at, std::size_t plies) {
      return !line_.texts[at].empty() && line_.texts[at] == line_.texts[at - plies];
    };
    for (const std::size_t plies : {1U, 2U}) {
      if (index < plies || index + plies > patterns_.size() || !is_copy(index, plies) ||
          !is_copy(index + plies - 1, plies))
        continue;
      try_rest(position, index + plies, [&] {
        return Explanation{Slip::kDoubling, index, plies, {}, kChanceOfDoubling};
      });
    }
  }

  void try_missing_moves(const Position& position, std::size_t index) {
    for (const Move move : position.legal_moves()) {
      try_rest(after(position, move), index, [&] {
        return Explanation{Slip::kMissingMove, index, 0, {move}, kChanceOfMissingMove};
      });
    }
  }

  void try_exchanges(const Position& position, std::size_t index) {
    for (std::size_t plies = 2; plies <= kFurthestExchange && index + plies < needed_ + 2 &&
                                index + plies < patterns_.size();
         plies += 2) {
      if (line_.texts[index].empty() || line_.texts[index + plies].empty()) continue;
      std::swap(patterns_[index], patterns_[index + plies]);
      try_rest(position, index, [&] {
        const double chance = plies == 2 ? kChanceOfExchange : kChanceOfFarExchange;
        return Explanation{Slip::kExchange, index, plies, {}, chance};
      });
      std::swap(patterns_[index], patterns_[index + plies]);
    }
  }

  /// Whether the failing move can be played if the side to move passes and the line goes on.
  bool helps_after_pass(Position position, std::size_t index) {
    detail::Mover::pass(position);
    return reach_from(position, index, failure_ + 1) > failure_;
  }

  /// There are too many pairs to try them all. Nearly always one of the two moves alone gets the
  /// line past its failure, or the second answers the first by force or by a capture.
  void try_missing_pairs(const Position& position, std::size_t index) {
    const bool checked = position.in_check();
    std::vector<Move> helpful_replies;
    if (!checked) {
      Position passed = position;
      detail::Mover::pass(passed);
      for (const Move reply : passed.legal_moves()) {
        if (reach_from(after(passed, reply), index, failure_ + 1) > failure_)
          helpful_replies.push_back(reply);
      }
    }
    for (const Move move : position.legal_moves()) {
      const Position between = after(position, move);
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
        try_rest(after(between, reply), index, [&] {
          return Explanation{Slip::kMissingPair, index, 0, {move, reply}, kChanceOfMissingPair};
        });
      }
    }
  }

  const WrittenLine& line_;
  std::vector<MovePattern> patterns_;
  const std::vector<Move>& played_;
  std::size_t failure_;
  std::size_t needed_;  // The reach of those found, or the least that will do.
  std::int64_t& budget_;
  std::vector<Explanation> found_;
};

/// For one of a line's lists. `make` gives the item for a move that the explanation brings.
template <class Item, class Make>
void rearrange(const Explanation& explanation, std::vector<Item>& items, Make make) {
  auto at = items.begin() + static_cast<std::ptrdiff_t>(explanation.index);
  const auto plies = static_cast<std::ptrdiff_t>(explanation.plies);
  if (explanation.slip == Slip::kExchange) std::iter_swap(at, at + plies);
  if (explanation.slip == Slip::kDoubling) at = items.erase(at, at + plies);
  if (explanation.slip == Slip::kCharacter) at = items.erase(at, at + 1 + plies);
  for (const Move move : explanation.moves) at = items.insert(at, make(move)) + 1;
}

}  // namespace

std::vector<Explanation> find_explanations(const WrittenLine& line, const std::vector<Move>& played,
                                           std::int64_t& budget) {
  return SlipSearch(line, played, budget).run();
}

bool fits_with_another_piece(const Setup& setup, const WrittenLine& line) {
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
    detail::Mover::pass(line.start);
    line.may_turn_start = false;
  }
  rearrange(explanation, line.patterns, stored_pattern);
  // Numbers belong to places, and stay when moves change or change places.
  if (explanation.slip == Slip::kExchange) return;
  const std::optional<int> ply =
      explanation.slip == Slip::kCharacter ? line.clues[explanation.index].ply : std::nullopt;
  rearrange(explanation, line.clues, [&](Move) { return PlaceClues{ply, {}}; });
  // A number often stays when Red's move after it is lost, and then stands before Black's.
  const std::size_t at = explanation.index;
  if (explanation.slip != Slip::kMissingMove || at + 1 >= line.clues.size() ||
      !line.clues[at + 1].ply)
    return;
  const int jumps = count_jumps(line.clues);
  std::swap(line.clues[at].ply, line.clues[at + 1].ply);
  if (count_jumps(line.clues) >= jumps) std::swap(line.clues[at].ply, line.clues[at + 1].ply);
}

void undo_in_texts(const Explanation& explanation, std::vector<std::string>& texts) {
  rearrange(explanation, texts, [](Move) { return std::string(); });
}

}  // namespace xiangqi
