// The process and its terminal, for a front end that must behave alike on POSIX and Windows. This
// header is in xiangqi::xiangqi, and not in xiangqi::core. xiangqi.hpp does not include it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/files.hpp"

namespace xiangqi {

[[nodiscard]] bool is_terminal(Stream stream);
/// The columns of the terminal on standard error.
[[nodiscard]] int terminal_width();
/// For the program. A failure is ignored, as there is nowhere left to report it.
void write_to_standard_error(std::string_view text);
/// Whether the terminal was opened for this process alone, and will close with it, as when
/// Windows' Explorer starts it.
[[nodiscard]] bool has_own_window();
void wait_for_key();

/// Those after the program's name, in UTF-8, given what `main` was given.
[[nodiscard]] std::vector<std::string> program_arguments(int argc, char** argv);
/// Empty if it is not set.
[[nodiscard]] std::string environment_variable(const char* name);
/// Windows' display language, as a name such as "zh-TW". Empty on POSIX, where the environment
/// says.
[[nodiscard]] std::string display_language();
/// The cores that this process may use.
[[nodiscard]] int available_cores();
/// For the program: from now on an interrupt deletes unfinished files and kills our children
/// before it ends the process, and a closed pipe or a limit on file size makes a write fail instead
/// of ending it. On Windows it also makes the console obey the codes for colour.
void handle_signals();

}  // namespace xiangqi
