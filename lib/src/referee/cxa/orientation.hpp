// A search meets its lines in the order of the board's points, and which it meets first can tip a
// fine judgement. So each move is examined as Red's and from one side, however it was played.
#pragma once

#include "referee/cxa/chase.hpp"

namespace xiangqi::cxa {

/// Maps a board so that a given move is always Red's, and always on the same wing. A search meets
/// its lines in the order of the board's points, and which line it meets first can tip a fine
/// judgement. With this mapping, a move gets the same label when the colours are swapped or the
/// board is mirrored. Applying it twice to a point, move or threat gives back the original.
class CanonicalView {
 public:
  CanonicalView(const Board& before, Move move);

  [[nodiscard]] Point operator()(Point point) const {
    return {mirrors_ ? kFiles - 1 - point.file() : point.file(), own_rank(mover_, point.rank())};
  }
  [[nodiscard]] Move operator()(Move move) const { return {(*this)(move.from), (*this)(move.to)}; }
  [[nodiscard]] Board operator()(const Board& board) const;
  [[nodiscard]] Threat operator()(Threat threat) const;

 private:
  Side mover_;
  bool mirrors_ = false;
};

}  // namespace xiangqi::cxa
