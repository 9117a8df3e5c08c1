// Parsing the command line, and printing help.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace xiangqi::cli {

/// Parses the arguments, without the program's name, and runs the command that they name.
[[nodiscard]] ExitStatus dispatch(const About& program, const Commands& commands,
                                  const std::vector<std::string>& arguments);

}  // namespace xiangqi::cli
