// Parsing the command line.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace xiangqi::cli {

/// Parses the arguments, without the program's name, and runs the command that they name.
/// Whatever fails is reported in the language that was chosen.
[[nodiscard]] ExitStatus dispatch(Describer program, const Commands& commands,
                                  std::vector<std::string> arguments);

}  // namespace xiangqi::cli
