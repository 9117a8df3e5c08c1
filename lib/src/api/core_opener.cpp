// This goes only into `xiangqi::core`.
#include "api/source_opener.hpp"

namespace xiangqi {

GameSourceOpener linked_source_opener() { return open_core_source; }

}  // namespace xiangqi
