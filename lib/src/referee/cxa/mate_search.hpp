// Mates by unbroken checks (article 24.2).
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "referee/cxa/trial_board.hpp"

namespace xiangqi::cxa {

/// Searches for a mate by an unbroken series of checks (article 24.2). The given side moves first,
/// whoever is really to move. Each `checks` parameter is the most checks allowed, the mating move
/// included.
class MateSearch {
 public:
  /// The mate may not use any of the `barred` captures.
  MateSearch(SearchBoard& board, Side side, std::vector<Move> barred = {})
      : board_(board), side_(side), barred_(std::move(barred)) {}

  [[nodiscard]] bool mates(int checks);
  /// Whether the side can force a mate that begins with the move `first`.
  [[nodiscard]] bool mates_by(Move first, int checks);
  /// The moves of a mate that begins with `first`, against the longest defence. `mates_by` must be
  /// true.
  [[nodiscard]] std::vector<Move> line(Move first, int checks);

 private:
  [[nodiscard]] int checks_needed(int most);

  SearchBoard& board_;
  Side side_;
  std::vector<Move> barred_;
  // An entry of the transposition table. Series of checks reach the same positions again and again.
  struct MateTableEntry {
    // The upper half of the position's key. The lower half chooses the slot.
    std::uint32_t key = 0;
    /// A number of checks that is known to be too few to mate.
    std::uint8_t too_few = 0;
    // A number of checks that is known to mate, or 0 if no mate was found.
    std::uint8_t enough = 0;
  };
  std::array<MateTableEntry, 512> table_{};
};

}  // namespace xiangqi::cxa
