// The FEN of each position of a line. A move changes two ranks at most, so only those are spelled
// anew.
#pragma once

#include <array>
#include <cstddef>

#include "xiangqi/position.hpp"

namespace xiangqi {

class RunningFen {
 public:
  /// The room that `put` needs.
  static constexpr std::size_t kRoom = 160;

  void start(const Setup& setup);
  /// The move must be legal.
  void play(Move move);
  /// Writes it, and returns its end.
  char* put(char* out) const;

 private:
  void spell(int rank);

  /// With the sign that follows it. It is copied whole, which is quicker than by its size.
  struct RankText {
    std::array<char, 15> letters{};
    unsigned char size = 0;
  };
  std::array<RankText, kRanks> ranks_{};
  std::array<unsigned, kRanks> taken_{};  // A bit for each file.
  Setup setup_;
};

}  // namespace xiangqi
