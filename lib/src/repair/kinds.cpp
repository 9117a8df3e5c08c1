// The names of the kinds of repair.
#include <array>
#include <cstddef>
#include <string_view>

#include "xiangqi/game.hpp"

namespace xiangqi {

std::string_view name(RepairKind kind) {
  constexpr std::array<std::string_view, 8> kRepairNames{
      "character",       "doubled-move", "doubled-pair",   "missing-move",
      "exchanged-moves", "side-to-move", "missing-result", "wrong-result"};
  return kRepairNames.at(static_cast<std::size_t>(kind));
}

}  // namespace xiangqi
