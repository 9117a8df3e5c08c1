// This goes only into `xiangqi::core`.
#include "api/seam.hpp"

namespace xiangqi {

SupplyOpener linked_supply_opener() { return open_core_supply; }

}  // namespace xiangqi
