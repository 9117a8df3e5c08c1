// A caller's game, made fit for code that trusts what a reader hands it.
#pragma once

#include <optional>
#include <vector>

#include "notation/style.hpp"
#include "repair/cut.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

// Whether a value that a caller may have cast from any number is one of the enumerators.
constexpr bool is_named(Result result) { return result <= Result::kDraw; }
constexpr bool is_named(RuleSet rules) { return rules <= RuleSet::kCxa2020; }
constexpr bool is_named(Reason reason) { return reason <= Reason::kPerpetualAttack; }
constexpr bool is_named(Notation notation) {
  return static_cast<std::size_t>(notation) < kNotations.size();
}
/// Throws `std::invalid_argument` unless it is named.
void check_notation(std::optional<Notation> notation);

/// The first bad move of a line.
struct FirstBadMove {
  NodeId node = kRoot;
  int ply = 0;
  bool variation = false;
};

struct ReplayedTree {
  std::vector<FirstBadMove> bad_moves;  ///< In PGN's order.
  int plies = 0;                        ///< The legal part of the main line.
  Position final_position;
};
/// Plays every line of a game that `check_tree` has passed. A move is bad if its flag says so, or
/// if the rules do.
[[nodiscard]] ReplayedTree replay_tree(const Game& game, const Position& start);

/// A caller may have built or changed a game, so its flags, its count of plies and its last
/// position are not trusted. This replays it, and makes a corrected copy only if they are wrong.
class VettedGame {
 public:
  /// The game must outlive this. Throws `std::invalid_argument` if it is malformed: its nodes are
  /// no tree, its text is not UTF-8, or an enumerator has no name.
  explicit VettedGame(const Game& game);

  [[nodiscard]] const Game& get() const { return copy_ ? *copy_ : original_; }
  [[nodiscard]] FaultScope fault_scope() const { return scope_; }

  /// Does what `cut_bad_lines` does for a record. The scope must not be `kStart`.
  bool cut(Language language);

 private:
  void correct(const ReplayedTree& replayed);
  Game& own_copy();

  const Game& original_;
  std::optional<Game> copy_;
  FaultScope scope_ = FaultScope::kNone;
};

}  // namespace xiangqi
