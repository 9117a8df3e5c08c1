// Being started from Windows' Explorer, in a window that closes as soon as the program ends.
#pragma once

#include <string>
#include <vector>

namespace xiangqi::cli {

/// True for a double click, which gives no arguments, and for dropped files, which are all that it
/// gives.
[[nodiscard]] bool started_from_explorer(const std::vector<std::string>& arguments);
/// For someone who has not used a command line.
void show_guide();
/// Until a key is pressed.
void keep_window_open();

}  // namespace xiangqi::cli
