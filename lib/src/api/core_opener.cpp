// The definition of `linked_source_opener` for `xiangqi::core`. See api/source_opener.hpp.
#include "api/source_opener.hpp"

namespace xiangqi {

GameSourceOpener linked_source_opener() { return open_core_source; }

}  // namespace xiangqi
