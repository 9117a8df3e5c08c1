// One side's first moves, and the patterns that an opening's definition asks of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi {

/// What WXF says of a move, as one number: the kind, its file, the direction, and the last figure.
enum class MoveToken : std::uint16_t {};

[[nodiscard]] MoveToken move_token(Piece piece, Move move);
/// Nothing unless the move is given by its piece and file, and that piece can ever make it.
[[nodiscard]] std::optional<MoveToken> move_token(const MovePattern& written);

/// A set of tokens that may take one for another, but never misses one. It rules out most of a
/// table's rows with one instruction each.
using TokenSketch = std::uint64_t;
constexpr TokenSketch sketch_of(MoveToken token) {
  return TokenSketch{1} << (static_cast<std::uint32_t>(token) * 0x9E3779B1U >> 26U);
}

struct SideMoves {
  static constexpr std::size_t kMost = 20;

  std::array<MoveToken, kMost> tokens{};
  std::size_t count = 0;
  TokenSketch sketch = 0;
};

/// Any one of these moves.
using MoveChoice = std::vector<MoveToken>;

/// A run of moves. A single move is a run that needs one and allows no others.
struct PatternStep {
  /// In any order. At most `SideMoves::kMost`, and any two are equal or share no move.
  std::vector<MoveChoice> needed;
  /// These may come before the last of those.
  MoveChoice allowed;
};

class SidePattern {
 public:
  void add(PatternStep step);

  /// The fewest further moves with which the side would fit: 0 if it does, and nothing if it has
  /// gone another way.
  [[nodiscard]] std::optional<std::size_t> moves_missing(const SideMoves& moves) const;
  /// A side whose sketch lacks any of this does not fit.
  [[nodiscard]] TokenSketch sketch() const { return sketch_; }

 private:
  std::vector<PatternStep> steps_;
  std::size_t needed_ = 0;
  TokenSketch sketch_ = 0;
};

}  // namespace xiangqi
