// The FEN of each position of a line. A move changes two ranks at most, so only those are spelled
// anew.
#pragma once

#include <array>
#include <cstddef>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// Writes the FEN of each position of a game in turn. A move changes at most two ranks, so only the
/// text of those ranks is made again.
class RunningFen {
 public:
  /// The number of bytes that `put` may write.
  static constexpr std::size_t kRoom = 160;

  void start(const Setup& setup);
  /// Advances to the position after the move, which must be legal.
  void play(Move move);
  /// Writes the current FEN to `out`, and returns the end of the text.
  char* put(char* out) const;

 private:
  void update_rank_text(int rank);

  /// One rank's text, including the slash or space after it. `put` copies all sixteen bytes of the
  /// struct, which is quicker than copying `size` bytes.
  struct RankText {
    std::array<char, 15> letters{};
    unsigned char size = 0;
  };
  std::array<RankText, kRanks> ranks_{};
  // For each rank, the mask of the files that hold a piece.
  std::array<unsigned, kRanks> occupied_{};
  Setup setup_;
};

}  // namespace xiangqi
