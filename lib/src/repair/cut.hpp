// Saving the sound part of a broken game.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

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
/// The same by its diagnostics alone, which never gives `kStart`.
[[nodiscard]] FaultScope worst_diagnosed_scope(const Game& game);

/// Cuts every line before its first bad move, and keeps the cut text in a comment. A game whose
/// main line is cut, or may be incomplete, loses its result. Returns whether the game is now short
/// of anything: a warning that was made an error, for one, leaves nothing to cut.
bool cut_bad_lines(Record& record, Language language);
/// The same for a game that has no source: `text_of` says how each cut move was written.
using MoveText = std::function<std::string(NodeId)>;
bool cut_bad_lines(Game& game, const MoveText& text_of, Language language);

}  // namespace xiangqi
