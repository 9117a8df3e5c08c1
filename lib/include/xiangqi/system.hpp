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
/// Writes to standard error. A failure is ignored, because there is nowhere left to report it.
void write_to_standard_error(std::string_view text);
/// Whether the terminal was opened for this process alone, and will close with it, as when
/// Windows' Explorer starts it.
[[nodiscard]] bool has_own_window();
void wait_for_key();

/// Takes the arguments of `main`, and returns the arguments after the program's name, in UTF-8.
[[nodiscard]] std::vector<std::string> program_arguments(int argc, char** argv);
/// The variable's value; empty if the variable is not set.
[[nodiscard]] std::string environment_variable(const char* name);
/// Windows' display language, as a name such as "zh-TW". It is empty on POSIX, where environment
/// variables give the language.
[[nodiscard]] std::string display_language();
/// The quotation mark that the system's usual shell needs around an argument: ' or, on Windows, ".
[[nodiscard]] char shell_quote();
/// The number of cores that this process may use.
[[nodiscard]] int available_cores();
/// Installs signal handlers for the whole process. From then on, an interrupt deletes unfinished
/// files and kills our child processes before it ends the process. A closed pipe or a limit on file
/// size makes a write fail, instead of ending the process. On Windows, the console is also made to
/// obey colour codes.
void handle_signals();

}  // namespace xiangqi
