// This goes only into `xiangqi::xiangqi`.
#include "api/source_opener.hpp"

namespace xiangqi {

GameSourceOpener linked_source_opener() { return open_system_source; }

}  // namespace xiangqi
