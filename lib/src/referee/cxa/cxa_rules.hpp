// Repetitions under the rules of the Chinese Xiangqi Association (CXA). Article numbers are those
// of its rule book of 2011, and docs/rulings.md has examples.
//
// When a position repeats, each move of the repeated stretch gets a label. It is a check; or a mate
// threat; or a chase, which is a new threat to win material; or else it is "idle". A side may not
// attack on every move, whatever the mixture of checks, mate threats and chases. The side with the
// worse offence loses, and equal offences draw.
//
// Labels depend on what a side could force if it moved again, so they need a search. The rule book
// also leaves some questions open. So a stretch is graded again under each other `Interpretation`,
// and the ruling is marked as uncertain if that changes the result.
//
// The files, from the bottom up:
//   search_board   the board on which lines are tried, and the limit on a search
//   threat_search  whether a side can force mate, or win material
//   chase          whether a move makes a new threat to win material
//   labels         the label of each move of a stretch
//   cxa_rules      each side's offence, and the result
//   explanation    the sentences that explain a ruling and each of its moves
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "referee/cxa/labels.hpp"
#include "referee/cxa/search_board.hpp"
#include "referee/ruling.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi::cxa {

/// How badly a side offends in a repeated stretch, from least to worst (articles 25 and 26.8).
enum class Offence : std::uint8_t {
  kNone,  ///< Some move is idle.
  /// Every move attacks, and some chase needs several pieces, or the search to decide that ran out.
  kJointAttack,
  kAttack,  ///< Every move is a check, a threat of mate or a chase.
  kCheck,   ///< Every move gives check.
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

/// Works out each side's `Offence` in the repeated stretch.
[[nodiscard]] BothSidesConduct grade_sides(const StretchMoves& stretch, Labeller& labeller,
                                           Interpretation interpretation = Interpretation::kUsual);
/// The side with the worse offence, or nothing if the offences are equal.
[[nodiscard]] std::optional<Side> loser_of(const BothSidesConduct& conducts);
/// Under the 2020 edition, Red loses a repetition that would be a draw if it comes within this many
/// moves of the game's start.
inline constexpr int kEarlyMoves = 25;
/// The game's result. `is_early` says that the repetition comes within `kEarlyMoves`.
[[nodiscard]] Result result_of(const BothSidesConduct& conducts, Edition edition, bool is_early);
/// The reason to report for a loss, which depends on the kinds of attack that the loser made.
[[nodiscard]] Reason reason_for(const SideConduct& loser);

/// Explains why a repetition is ruled as it is, and why an arbiter might rule otherwise. `grader`
/// is the labeller that gave the verdict, whose results are reused.
[[nodiscard]] VerdictExplanation explain_verdict(const Verdict& verdict,
                                                 const StretchMoves& stretch,
                                                 const Labeller& grader);

/// Explains what each move of the stretch does, oldest first, with the line that proves its label.
[[nodiscard]] std::vector<Message> explain_moves(const StretchMoves& stretch, Notation notation,
                                                 const Labeller& grader);

}  // namespace xiangqi::cxa

namespace xiangqi {

/// Makes the judge of repetitions for this edition of the Chinese rules.
[[nodiscard]] std::unique_ptr<RepetitionRules> cxa_rules(cxa::Edition edition);

}  // namespace xiangqi
