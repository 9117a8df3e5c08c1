// The list of the program's commands, and what the help says about the program.
//
// Every other source in this folder defines one command, as a class that derives from a base in
// tools/cli, and a function such as `make_validate` that all.cpp lists. A command only declares its
// options, calls the library and words the summary. validate.cpp is the simplest command that
// reports on games, convert.cpp the simplest that writes them, and render_ascii.cpp the simplest
// that takes a position.
#pragma once

#include "cli/command.hpp"

namespace xiangqi::cli {

[[nodiscard]] Commands all_commands();
[[nodiscard]] About describe_program();

}  // namespace xiangqi::cli
