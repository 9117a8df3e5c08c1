// Trusting a game without replaying it.
//
// The members of `Game` are public, so a caller can mark an illegal move as legal or break the
// tree's links, and code that plays such a game would crash. Whenever the library hands out a game,
// it therefore stores a hash of the start and the tree in `Game::stamp`. A public function replays
// a game only if that hash no longer fits. The game inside a `GameJob` is not even hashed.
#pragma once

#include <optional>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// Records that the game's flags, plies and final position agree with its moves.
void stamp_as_replayed(Game& game);

/// Replays the game unless its stamp matches, and corrects the members that its moves contradict.
/// Throws `std::invalid_argument` for a malformed game.
void ensure_replayed(Game& game);

/// `ensure_replayed` for a game that must not be changed. It makes a copy only if it has to replay.
class ReplayedGame {
 public:
  /// The game must outlive this object.
  explicit ReplayedGame(const Game& game);

  [[nodiscard]] const Game& operator*() const { return copy_ ? *copy_ : original_; }

 private:
  const Game& original_;
  std::optional<Game> copy_;
};

/// Throws `std::invalid_argument` unless the game's text is UTF-8 and its enum members hold valid
/// values.
void check_values(const Game& game);

// Whether a value that a caller may have cast from any number is one of the enumerators.
constexpr bool is_enumerator(Result result) { return result <= Result::kDraw; }
constexpr bool is_enumerator(RuleSet rules) { return rules <= RuleSet::kCxa2020; }
constexpr bool is_enumerator(Reason reason) { return reason <= Reason::kPerpetualAttack; }
constexpr bool is_enumerator(Notation notation) { return notation <= Notation::kSan; }
// These throw `std::invalid_argument` for a value that is none of the enumerators.
void check_notation(std::optional<Notation> notation);
void check_language(Language language);

}  // namespace xiangqi
