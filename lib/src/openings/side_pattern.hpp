// Matching one side's first moves against a pattern from the table of openings, such as "C2=5 [H2+3
// H8+7 ~ P3+1]". The head of ecco.txt gives the syntax.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "notation/pattern.hpp"

namespace xiangqi {

/// A move as WXF writes it (kind, file, direction and final number), packed into one integer.
enum class MoveToken : std::uint16_t {};

/// The token of a move that this piece makes on the board.
[[nodiscard]] MoveToken move_token(Piece piece, Move move);
/// The token of a written move. Returns nothing unless the move is given by its piece and file, and
/// such a piece can make that move.
[[nodiscard]] std::optional<MoveToken> move_token(const MovePattern& written);

/// A set of tokens as a 64-bit Bloom filter. It may seem to hold a token that was not added, but
/// never loses one that was. It rules out most of a table's rows with one instruction each.
using TokenFilter = std::uint64_t;
/// The one bit that stands for the token in a `TokenFilter`.
constexpr TokenFilter filter_bit_of(MoveToken token) {
  return TokenFilter{1} << (static_cast<std::uint32_t>(token) * 0x9E3779B1U >> 26U);
}

/// The first moves of one side in a game.
struct SideMoves {
  /// The most moves of one side that an opening can depend on.
  static constexpr std::size_t kMax = 20;

  std::array<MoveToken, kMax> tokens{};
  std::size_t count = 0;
  /// The Bloom filter of all the tokens.
  TokenFilter filter = 0;
};

/// Alternative moves, any one of which fits. The table writes them as X/Y.
using MoveChoice = std::vector<MoveToken>;

/// One bracket of a pattern, [X Y ~ Z]. A move outside brackets is a group with one needed move and
/// no allowed ones.
struct MoveGroup {
  /// The moves that must all be made, in any order. There are at most `SideMoves::kMax`, and any
  /// two choices are either equal or have no move in common.
  std::vector<MoveChoice> needed;
  /// Other moves that may be made before the last of the needed moves.
  MoveChoice allowed;
};

/// What an opening requires of one side's moves: a sequence of groups, which must be made in order.
class SidePattern {
 public:
  /// Appends a group, whose moves must come after those of the earlier groups.
  void add(MoveGroup group);

  /// The fewest further moves that the side needs to complete the pattern. It is 0 if the moves fit
  /// already, and nothing if they have departed from the pattern.
  [[nodiscard]] std::optional<std::size_t> moves_missing(const SideMoves& moves) const;
  /// The tokens that every fitting side has. Moves whose filter lacks any of these bits cannot fit.
  [[nodiscard]] TokenFilter filter() const { return filter_; }

 private:
  std::vector<MoveGroup> groups_;
  /// The number of needed moves in all the groups together.
  std::size_t needed_ = 0;
  TokenFilter filter_ = 0;
};

}  // namespace xiangqi
