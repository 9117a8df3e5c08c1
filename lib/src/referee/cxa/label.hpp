// Labelling each move of a repeated stretch as a check, a mate threat, a chase or idle. A move gets
// the first of these labels that fits (article 26.4).
#pragma once

#include <cstdint>

#include "referee/cxa/chase.hpp"

namespace xiangqi::cxa {

/// What a move does. `kMate` is a threat of mate, and `kIdle` is any move that does not attack.
enum class MoveLabel : std::uint8_t { kCheck, kMate, kChase, kIdle };

/// Why a move that seems to attack is idle.
enum class IdleReason : std::uint8_t {
  kNone,
  kGeneralAnswersCheck,  ///< The general moves out of check (article 26.1.2).
  kOldMate,              ///< The mate was already threatened before the move.
  kOldChase,             ///< The material could already be won before the move.
  kDrawingPost,          ///< The attacker is a lone piece that holds a draw (article 26.2).
  kSearchRanOut          ///< The search reached its limit before it proved a threat.
};

/// A move's label, with the evidence for it.
struct LabelResult {
  MoveLabel label = MoveLabel::kIdle;
  IdleReason idle_reason = IdleReason::kNone;
  /// The threatened mate or chase. For an idle move, the threat that does not count.
  Threat threat{};
};

/// Whether the move takes the general out of check. Such a move is idle unless it gives check
/// itself (article 26.1.2).
[[nodiscard]] bool general_answers_check(const Board& before, Move move);

[[nodiscard]] LabelResult label_move(const Board& before, Move move, SearchContext& context);

}  // namespace xiangqi::cxa
