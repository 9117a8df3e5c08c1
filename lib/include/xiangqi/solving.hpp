// Proving mating problems without an engine, as `xiangqi solve` does. A mate in N is N moves of the
// side to move, and stalemate counts as mate. The rules on repetition and the move limit are not
// applied. Every function gives the same answer on every machine, and may run on many threads.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The longest mate that is looked for, in moves.
inline constexpr int kLongestMate = 500;
inline constexpr std::uint64_t kDefaultSolverNodes = 20'000'000;

/// How far to search. By default unbroken checks are searched to any length, and then all moves as
/// far as a share of the budget allows: a twentieth, or a quarter if the record has a mate and the
/// checks have none.
struct SolveOptions {
  bool checks_only = false;  ///< Every move of the attacker must give check.
  /// Look for no longer mate, from 1 to `kLongestMate`. Unless `checks_only`, all moves must then
  /// be searched to this length, for which they get a whole budget.
  std::optional<int> max_moves{};
  std::uint64_t nodes =
      kDefaultSolverNodes;  ///< The budget: how many positions a search may visit.
  /// Called about a hundred times a second during a long search, with the nodes so far. If it
  /// returns false, the search ends as if its budget had run out.
  std::function<bool(std::uint64_t nodes)> on_progress{};

  // These concern the functions that write into a game.
  Language language = Language::kEnglish;  ///< The language of the comments.
  RefereeSettings referee{};               ///< The rules by which a changed game is checked again.
};

/// What was proved about a problem. If several verdicts apply, the last of them here is given.
enum class ProblemVerdict : std::uint8_t {
  kUnique,       ///< One first move mates so soon, and the record, if it has moves, agrees.
  kSeveralKeys,  ///< More than one first move mates so soon.
  kWrongKey,     ///< The record's first move does not mate so soon.
  kShorter,      ///< The shortest mate is shorter than the record's.
  kLonger,       ///< The shortest mate is longer than the record's.
  kNoMate,       ///< There is no mate within `checks_to` and `quiet_moves_to`.
  kUnknown,      ///< The search did not get far enough to judge the problem.
};
/// The name that scripts see, such as "several-keys".
[[nodiscard]] std::string_view name(ProblemVerdict verdict);

struct Solution {
  ProblemVerdict verdict = ProblemVerdict::kUnknown;
  /// The length of the shortest mate; nothing for `kNoMate` and `kUnknown`. If it is more than
  /// `quiet_moves_to`, then it, `keys` and `line` are about mates by checks alone.
  std::optional<int> mate_in;
  std::vector<Move> keys;  ///< Every first move that mates so soon, in the order of their UCI text.
  /// A shortest mate against the longest defence. It follows the record as far as that is right.
  std::vector<Move> line;

  int checks_to = 0;       ///< The length up to which all mates by unbroken checks were searched.
  int quiet_moves_to = 0;  ///< The length up to which all moves were searched.
  /// The length of a mate that was proved, even if the verdict is `kUnknown`.
  std::optional<int> mate_at_most;

  std::vector<Move> recorded;  ///< The record's own main line, without the moves that we added.
  /// The length of the record's mate. If the record stops early, the rest of the mate counts too.
  std::optional<int> recorded_mate_in;
  /// What is wrong with the record apart from its first move and its length: a later move, its
  /// result or its tag MateIn. Empty if nothing is.
  Message objection;
  /// True if the problem is not unique, or its record is wrong. A verdict of `kNoMate` or
  /// `kUnknown` is a flaw only if the record has a mate, and a better defence was proved to avoid
  /// it.
  bool is_flawed = false;
  std::uint64_t nodes = 0;  ///< How many positions the searches visited.
};

// These functions throw `std::invalid_argument` for options out of range and for a malformed game.

/// Solves a position for the side to move.
[[nodiscard]] Solution solve(const Position& position, const SolveOptions& options = {});

/// Whether the game can be played from a position of its own, and not from the opening position.
[[nodiscard]] bool is_problem(const Game& game);

/// Solves the game's start position, judges the main line, and writes what it found into the game:
/// the tags MateIn and Verdict, the moves that are missing, and a variation for each flaw. What an
/// earlier call wrote is replaced. Returns nothing, and changes nothing, unless `is_problem`.
std::optional<Solution> solve_problem(Game& game, const SolveOptions& options = {});

/// A position of a played game that has one forced mate, of two or more moves.
struct ExtractedProblem {
  Game problem;  ///< The position with its solution, and the game's players, event and date.
  Solution solution;
  int ply = 0;              ///< How many plies of the game lead to the position.
  bool was_played = false;  ///< True if the player made the first move of the mate.
};

/// Finds the problems in a game's main line. A position that only continues the mate of the last
/// problem is left out. Unless the options say how far to search, a mate with a quiet move is found
/// only if it takes at most three moves.
[[nodiscard]] std::vector<ExtractedProblem> extract_problems(const Game& game,
                                                             const SolveOptions& options = {});

/// The finding in words, such as "the record mates in 5, but 车二进三 mates in 3".
[[nodiscard]] Message describe(const Position& start, const Solution& solution, Notation notation);

/// The line of `solve --report` for a problem, or for one that was extracted from `game`.
[[nodiscard]] std::string solution_json(const Game& game, const Solution& solution);
[[nodiscard]] std::string solution_json(const Game& game, const ExtractedProblem& extracted);

}  // namespace xiangqi
