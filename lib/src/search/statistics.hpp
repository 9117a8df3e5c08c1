// Statistics over many games: tallies of results, the opening tree, and the totals that `stats`
// prints.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/tree.hpp"
#include "rules/geometry.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// The facts of one game that a `Tally` counts.
struct Outcome {
  int plies = 0;
  Result result = Result::kUnknown;
  std::optional<Side> player{};  ///< The side of the player whose results are being counted.
};

using ResultCounts = std::array<std::uint64_t, 4>;  ///< Numbers of games, indexed by `Result`.

/// The totals of a set of games.
struct Tally {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  ResultCounts results{};
  /// The chosen player's games, indexed by that player's `Side`.
  std::array<ResultCounts, 2> with_player_as{};
};

inline void add_game(Tally& tally, const Outcome& outcome) {
  ++tally.games;
  tally.plies += static_cast<std::uint64_t>(outcome.plies);
  ++tally.results[ix(outcome.result)];
  if (outcome.player) ++tally.with_player_as[ix(*outcome.player)][ix(outcome.result)];
}

/// Results from the view of one player or side.
struct Performance {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t unfinished = 0;
};

[[nodiscard]] inline std::uint64_t games_in(const Performance& performance) {
  return performance.wins + performance.draws + performance.losses + performance.unfinished;
}

/// The points at 2 for a win, 1 for a draw and 0 for a loss.
[[nodiscard]] inline std::uint64_t points(const Performance& performance) {
  return 2 * performance.wins + performance.draws;
}

/// The share of the points won, from 0 to 1, with a draw as half a point. Unfinished games are left
/// out, and the result is nothing if no game was finished.
[[nodiscard]] inline std::optional<double> score(const Performance& performance) {
  const std::uint64_t finished = games_in(performance) - performance.unfinished;
  if (finished == 0) return std::nullopt;
  return static_cast<double>(points(performance)) / static_cast<double>(2 * finished);
}

[[nodiscard]] inline Performance performance_of(Side side, const ResultCounts& results) {
  const bool red = side == Side::kRed;
  return {results[ix(red ? Result::kRedWins : Result::kBlackWins)], results[ix(Result::kDraw)],
          results[ix(red ? Result::kBlackWins : Result::kRedWins)], results[ix(Result::kUnknown)]};
}

/// The chosen player's results in the games where that player had `side`.
[[nodiscard]] inline Performance player_as(Side side, const Tally& tally) {
  return performance_of(side, tally.with_player_as[ix(side)]);
}

/// The chosen player's results as Red and as Black together.
[[nodiscard]] inline Performance player_overall(const Tally& tally) {
  const Performance red = player_as(Side::kRed, tally);
  const Performance black = player_as(Side::kBlack, tally);
  return {red.wins + black.wins, red.draws + black.draws, red.losses + black.losses,
          red.unfinished + black.unfinished};
}

/// Which lines a `MoveTree` counts.
struct TreeRequest {
  std::vector<Position> starts;
  /// True if `starts` holds pairs of a position and its mirror image. Both count as the first of
  /// the pair.
  bool starts_are_mirrored = false;
  /// True if a line and its mirror image count as one line when the start is symmetrical.
  bool joins_reflections = false;
  int depth = 1;  ///< How many plies after a start are counted.
  Coverage coverage = Coverage::kMainLine;
};

/// A move that one game contributes to the tree. A game's moves are listed in preorder, so each
/// move comes before its replies.
struct TreeMove {
  std::uint32_t start = 0;  ///< An index into `TreeRequest::starts`.
  /// The number of plies from the start, counting this move. An entry with 0 has no move, and says
  /// that the game reaches the start.
  std::uint32_t depth = 0;
  Move move;
  bool in_main_line = true;
};

/// A move of the finished tree, with the results of the games that played it.
struct Continuation {
  std::size_t start = 0;
  std::size_t depth = 0;  ///< The number of plies from the start, counting this move.
  Move move;
  std::string text;
  Side side = Side::kRed;
  int move_number = 1;
  Tally tally;
};

/// An opening tree, which counts how many games played each line from some start positions. Lines
/// that transpose into the same position are counted separately.
class MoveTree {
 public:
  explicit MoveTree(TreeRequest request);
  [[nodiscard]] const TreeRequest& request() const { return request_; }

  /// Appends the moves that a game contributes. Each line of the game counts from where it first
  /// reaches a start position. This function may be called on any thread.
  void find_moves(const Game& game, std::vector<TreeMove>& moves) const;
  /// Adds one game's moves. The game counts once for each move, but its result counts only for the
  /// moves of its main line.
  void add(const std::vector<TreeMove>& moves, const Outcome& outcome);
  /// For each start position, the games that reach it.
  [[nodiscard]] std::vector<Tally> start_tallies() const;
  /// Lists the moves that have at least `min_games` games, in preorder, with the commonest reply
  /// first.
  [[nodiscard]] std::vector<Continuation> continuations(std::uint64_t min_games,
                                                        Notation notation) const;

 private:
  using BranchId = std::uint32_t;
  /// Marks a missing link. Branch 0 is a start position, so no link can point to it.
  static constexpr BranchId kNoBranch = 0;
  /// A node of the tree: a move, its links, and the tally of the games that played the move.
  struct Branch {
    Move move;
    std::uint32_t start = 0;
    BranchId first_reply = kNoBranch;
    BranchId alternative = kNoBranch;
    /// The value of `games_` when this move was last counted, so that no game counts twice.
    std::uint64_t last_game = 0;
    Tally tally{};
  };

  /// Finds the child of `parent` that plays the step's move, and adds that child if there is none.
  BranchId reply_to(BranchId parent, const TreeMove& step);
  /// Pushes the replies that have at least `min_games` games, so that the commonest is on top.
  void push_replies(BranchId parent, std::uint64_t min_games, std::vector<BranchId>& stack) const;

  TreeRequest request_;
  std::vector<bool> is_symmetric_;  // One entry for each start position.
  // The first branches are the roots, one for each start position.
  std::vector<Branch> branches_;
  std::uint64_t games_ = 0;
};

/// The games that share one value of a key, such as one year or one opening.
struct Group {
  std::string value;  ///< Empty for the games that have no value for the key.
  Tally tally;
  // The names of the opening and its variation, if `value` is an ECCO code.
  std::string opening{};
  std::string variation{};
  /// In standings: the player's rank from 1, or 0 for the unknown players.
  std::size_t rank = 0;
  /// In a crosstable: the player's results against the player of each other row, by its index.
  std::map<std::size_t, Performance> against{};
};

/// What the rows of `Statistics::groups` are.
enum class Grouping : std::uint8_t {
  kByKey,
  kByPlayer,    ///< Each row has the results of its own player.
  kByOpponent,  ///< Each row has the chosen player's results against one opponent.
  kCrosstable,  ///< Like `kByPlayer`, with `Group::against`.
};

/// Everything that `stats` reports.
struct Statistics {
  Tally total;
  /// The number of games without an error.
  std::uint64_t sound = 0;
  std::optional<std::uint64_t> plies_with_variations;
  std::map<Reason, Tally> endings;
  /// For each code, the number of games or files with that error.
  std::map<Code, std::uint64_t> errors;
  std::map<Code, std::uint64_t> warnings;

  /// The player from whose side results are counted, if any.
  std::optional<std::string> player;
  std::optional<std::string> grouped_by;
  Grouping grouping = Grouping::kByKey;
  // The three lists below are already sorted for display.
  std::vector<Group> groups;
  std::optional<std::vector<Group>> openings;
  /// The moves that were played from the start positions, in preorder, if they were asked for.
  std::optional<std::vector<Continuation>> next;
  std::vector<Tally> start_tallies;  ///< For each start position, the games that reach it.
  /// True if a depth was asked for, so that `next` is shown as a tree and not as a flat list.
  bool next_is_tree = false;
};

}  // namespace xiangqi
