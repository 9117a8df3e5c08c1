// Saving the sound part of a broken game.
#pragma once

#include "game/record.hpp"

namespace xiangqi {

/// The worst that the errors of a game do to it.
enum class FaultScope : std::uint8_t {
  kNone,
  kVerdictOnly,  ///< They concern its result or a ruling; the record itself is whole.
  kVariations,   ///< The main line is whole.
  kMainLine,     ///< Some first part of the game is sound.
  kStart,        ///< There is nothing to play.
};
[[nodiscard]] FaultScope worst_fault_scope(const Record& record);

/// Cuts every line before its first bad move, and keeps the cut text in a comment. A game whose
/// main line is cut, or may be incomplete, loses its result. Returns whether the game is now short
/// of anything: a warning that was made an error, for one, leaves nothing to cut.
bool cut_bad_lines(Record& record);

}  // namespace xiangqi
