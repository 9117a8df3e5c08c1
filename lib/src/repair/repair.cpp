#include "repair/repair.hpp"

#include <cassert>
#include <utility>
#include <vector>

namespace xiangqi {

RepairTrial try_repair(const Repair& repair, Position position, Patterns line, Reading reading) {
  assert(repair.index < line.size());
  Patterns rest = line.subspan(repair.index);
  std::vector<MovePattern> exchanged;
  if (const auto* const replace = std::get_if<Repair::Replace>(&repair.edit)) {
    position.play(replace->move);
    rest = rest.subspan(1);
  } else if (const auto* const insert = std::get_if<Repair::Insert>(&repair.edit)) {
    position.play(insert->move);
  } else if (const auto* const deletion = std::get_if<Repair::Delete>(&repair.edit)) {
    assert(deletion->plies <= rest.size());
    rest = rest.subspan(deletion->plies);
  } else {
    exchanged.assign(rest.begin(), rest.end());
    std::swap(exchanged.front(), exchanged.at(std::get<Repair::Exchange>(repair.edit).plies_later));
    rest = exchanged;
  }
  const std::size_t played = reach(position, rest, reading);
  return {played, played == rest.size()};
}

}  // namespace xiangqi
