// The folder solver/ proves mates, and knows nothing about games. This file has the one search,
// which `solve`, the Chinese rules and the checking of an engine's claims all use. mate_table.hpp
// holds what it has proved, and node_budget.hpp limits its work. position_solver.hpp runs it on a
// problem: first with checks alone, and then with all moves. solution_tree.hpp lists every way to
// solve a problem.
//
// Nearly all the work of finding a shortest mate is in proving that there is no shorter one, for
// which the defender needs one good answer to each move. So the search deepens each position one
// move at a time, and picks the defence whose proof has cost the least so far.
//
// A mate's length is in moves of the attacker, and stalemate counts as mate. Repetition is ignored:
// a shortest mate has none, and so every bound holds however its position was reached.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board.hpp"
#include "solver/mate_table.hpp"
#include "solver/node_budget.hpp"

namespace xiangqi {

/// The moves that the attacker may use.
enum class AttackMoves : std::uint8_t { kChecks, kAllMoves };

/// Changes to the rules of play, for a search about a position that is only supposed. The answers
/// must depend on the board alone, and not on the moves that led to it.
class SupposedRules {
 public:
  SupposedRules() = default;
  SupposedRules(const SupposedRules&) = delete;
  SupposedRules& operator=(const SupposedRules&) = delete;
  virtual ~SupposedRules() = default;

  /// Whether a pseudo-legal move may be tried.
  [[nodiscard]] virtual bool allows(const Board& board, Move move) const = 0;
  [[nodiscard]] virtual bool in_check(const Board& board, Side side) const = 0;
};

/// Searches for one side's forced mates. It remembers what it has proved, so later questions about
/// related positions are cheap. Once the budget is used up no mate is found, so a caller must test
/// the budget before it trusts a negative answer.
class MateSearch {
 public:
  /// The budget and the rules must outlive the search. `rules` go only with `AttackMoves::kChecks`.
  MateSearch(Side attacker, AttackMoves attack, NodeBudget& budget,
             const SupposedRules* rules = nullptr, MateTable table = MateTable());

  // In these functions the attacker is to move.

  /// The length of the shortest mate, if that is at most `most`.
  [[nodiscard]] std::optional<int> shortest_mate(const Board& board, int most);
  /// The least length that has not been ruled out, which is `kNever` if all have.
  [[nodiscard]] int least_length(const Board& board) const;
  /// Whether the pseudo-legal move is one that the attacker may use, and mates within `length`.
  [[nodiscard]] bool mates_by(const Board& board, Move first, int length);
  /// The pseudo-legal moves among which are all that the attacker may use.
  [[nodiscard]] std::vector<Move> first_moves(const Board& board);

  /// With the defender to move: a move after which the attacker cannot mate within `length`.
  [[nodiscard]] std::optional<Move> escape(const Board& board, int length);

  /// The moves of a shortest mate against the longest defence, whichever side is to move. `length`
  /// must be exactly the number of moves that the attacker needs.
  [[nodiscard]] std::vector<Move> line(Board board, Side to_move, int length);

 private:
  /// One of the defender's moves, with what is known of the position after it.
  struct Defence {
    Move move;
    int at_least;        ///< As in `MateEntry`.
    int promise;         ///< Higher for a move that is likelier to hold out.
    std::uint64_t work;  ///< As in `MateEntry`.
  };

  // These functions are about `board_`, and leave it as they found it.
  [[nodiscard]] bool in_check(Side side) const;
  /// The hash key of the position after a move that has not been made.
  [[nodiscard]] std::uint64_t key_after(std::uint64_t key, Move move) const;
  [[nodiscard]] bool is_pseudo_legal_defence(Move move) const;
  [[nodiscard]] bool is_legal_defence(Move move);
  // Each of these adds pseudo-legal moves to `moves_`.
  void add_allowed_moves(Side side);
  void add_attacks(bool with_quiet_moves);
  void add_defences(bool is_check);

  // The recursive functions return a length. If it is within the `length` asked for, there is a
  // mate that short. Otherwise there is no mate shorter than the result.

  /// The attacker is to move.
  int attack(std::uint64_t key, int length);
  /// Tries the attacker's moves for a mate of the entry's least length, and updates its bounds.
  void try_attacks(MateEntry& entry);
  int attack_by(std::uint64_t key, Move move, int length, bool must_check);

  /// The defender is to move. This function and those below leave a move that holds out in
  /// `escape_`.
  int defend(std::uint64_t key, int length, bool is_check);
  int defend_by(std::uint64_t key, Move move, int length);
  [[nodiscard]] bool can_move(bool is_check);
  /// Adds to `defences_` the moves that the table does not settle, and returns the longest length
  /// among the others.
  int look_up_defences(std::uint64_t key, int length, bool is_check);
  /// Drops the illegal moves from `defences_[first]` on, and puts the most promising first. Returns
  /// false if it meets a defence after which the attacker has no move at all.
  [[nodiscard]] bool order_defences(std::size_t first, bool is_check);
  /// Sets the promise of a defence that has not been searched. Returns false if it is illegal.
  [[nodiscard]] bool rate(Defence& defence, bool counts_checks);
  /// Deepens the defences from `defences_[first]` on in turn, until one holds out or all fail.
  int search_defences(std::uint64_t key, int length, std::size_t first);

  Side attacker_;
  Side defender_;
  AttackMoves attack_;
  NodeBudget& budget_;
  const SupposedRules* rules_;
  MateTable table_;

  Board board_;
  /// The moves and the defences of all positions in the current line, as two stacks.
  std::vector<Move> moves_;
  std::vector<Defence> defences_;
  Move escape_;
  /// The last defence that held against a quiet move with no move left, and with one. Most quiet
  /// moves threaten nothing, so that the same defence holds again.
  std::array<Move, 2> usual_escapes_{};
};

}  // namespace xiangqi
