// Finding an engine when the user names none.
#pragma once

#include <vector>

#include "xiangqi/files.hpp"

namespace xiangqi {

/// Finds the programs of known engines beside this program or on the PATH, strongest engine first.
[[nodiscard]] std::vector<Path> find_known_engines();

}  // namespace xiangqi
