// Each side's conduct in a repeated stretch, and who loses by it (articles 25 and 26.8).
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "referee/cxa/labeller.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi::cxa {

/// How badly a side offends in a repeated stretch, from least to worst (articles 25 and 26.8).
enum class Offence : std::uint8_t {
  kNone,         ///< Some move is idle.
  kJointAttack,  ///< Every move attacks, and some chase is joint.
  kAttack,       ///< Every move is a check, a threat of mate or a chase.
  kCheck,        ///< Every move gives check.
};

/// What one side does on its moves of a repeated stretch.
struct SideConduct {
  Offence offence = Offence::kNone;
  /// Whether some move is a check, a mate threat or a chase, indexed by `MoveLabel`.
  std::array<bool, 3> attacks{};
  /// If there is no offence: the `plies_ago` of a move that is idle.
  int idle_plies_ago = 0;
  /// A search reached its limit, so the offence may be worse than was found.
  bool search_ran_out = false;
};

/// The conduct of each side, indexed by `Side`. Only what can affect the result is worked out. If
/// one side always checks, the other side's moves are not labelled. Joint chases are looked for
/// only if both sides attack on every move.
using BothSidesConduct = std::array<SideConduct, 2>;

[[nodiscard]] BothSidesConduct grade_sides(const StretchMoves& stretch, Labeller& labeller,
                                           Interpretation interpretation = Interpretation::kUsual);
/// The side with the worse offence, or nothing if the offences are equal.
[[nodiscard]] std::optional<Side> loser_of(const BothSidesConduct& conducts);
/// Under the 2020 edition, Red loses a repetition that would be a draw if it comes within this many
/// moves of the game's start.
inline constexpr int kEarlyMoves = 25;
[[nodiscard]] Result result_of(const BothSidesConduct& conducts, Edition edition, bool is_early);
[[nodiscard]] Reason reason_for(const SideConduct& loser);

}  // namespace xiangqi::cxa
