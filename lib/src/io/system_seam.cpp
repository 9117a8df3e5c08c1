// This goes only into `xiangqi::xiangqi`.
#include "api/seam.hpp"

namespace xiangqi {

SupplyOpener linked_supply_opener() { return open_system_supply; }

}  // namespace xiangqi
