// Each side's conduct in a repeated stretch, and who loses by it (articles 25 and 26.8).
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "referee/cxa/labeller.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi::cxa {

/// In rising order of offence.
enum class Offence : std::uint8_t {
  kNone,         ///< Some move is idle.
  kJointAttack,  ///< Every move attacks, and some chase is joint.
  kAttack,       ///< Every move is a check, a threat of mate or a chase.
  kCheck,
};

struct SideConduct {
  Offence offence = Offence::kNone;
  std::array<bool, 3> attacks{};  ///< By label.
  int idle_plies_ago = 0;         ///< Without an offence: which move is idle.
  bool search_ran_out = false;    ///< The offence may be worse than was found.
};

/// By side. Against perpetual check nothing else matters, so the other side is not looked into;
/// and a joint attack is told from another only if both sides attack.
using Conducts = std::array<SideConduct, 2>;

[[nodiscard]] Conducts grade_sides(const Stretch& stretch, Labeller& labeller,
                                   Interpretation interpretation = Interpretation::kUsual);
[[nodiscard]] std::optional<Side> loser_of(const Conducts& conducts);
/// Since 2020 Red must vary a repetition that would draw within so many moves of a game's start.
inline constexpr int kEarlyMoves = 25;
[[nodiscard]] Result result_of(const Conducts& conducts, Edition edition, bool is_early);
[[nodiscard]] Reason reason_for(const SideConduct& loser);

}  // namespace xiangqi::cxa
