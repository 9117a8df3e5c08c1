// The program as a whole: its commands, and what its help says of it.
#pragma once

#include "cli/command.hpp"

namespace xiangqi::cli {

[[nodiscard]] Commands all_commands();
[[nodiscard]] About describe_program();

}  // namespace xiangqi::cli
