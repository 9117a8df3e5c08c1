#include "referee/wxf/conduct.hpp"

#include <utility>

#include "referee/wxf/chase.hpp"

namespace xiangqi {

void ConductLog::extend(Run& run) const {
  if (run.last < ply_ - 2) run.first = ply_;
  run.last = ply_;
}

void ConductLog::follow(Move move) {
  const Side side = piece_on(board_, move.from).side();
  const Board before = board_;
  shift(board_, move);
  chases_[move.to.index()] = std::exchange(chases_[move.from.index()], {});
  ++ply_;
  if (exposed(board_, opponent(side))) {
    extend(checks_[ix(side)]);
    return;
  }
  for (const Point victim : chased_after(before, move)) extend(chases_[victim.index()]);
}

Conduct ConductLog::conduct(Side side, int start) const {
  const auto covers = [&](Run run) { return run.first <= start + 2 && run.last >= ply_ - 1; };
  if (covers(checks_[ix(side)])) return {Grade::kCheck, {}};
  Conduct found;
  for_each_point(board_, opponent(side), [&](Point point) {
    if (covers(chases_[point.index()])) found = {Grade::kChase, point};
  });
  return found;
}

}  // namespace xiangqi
