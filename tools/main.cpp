// The entry point of the program. It runs the command that the arguments name. It also handles a
// start from Windows' Explorer, whose window would close as soon as the program ended.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "cli/language.hpp"
#include "commands/all.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi::cli {
namespace {

ExitStatus run_command(std::vector<std::string> arguments) {
  return dispatch(describe_program, all_commands(), std::move(arguments));
}

/// True if the program was started by a double click, which gives no arguments, or by dropping
/// files on its icon, which gives only their paths.
bool started_from_explorer(const std::vector<std::string>& arguments) {
  // Explorer gives full paths. Any other argument, such as the name of a command, comes from a
  // shortcut or a script, and such a run must not wait for a key.
  const auto is_dropped = [](const std::string& path) {
    return !Path(path).parent().text().empty();
  };
  return has_own_window() && std::all_of(arguments.begin(), arguments.end(), is_dropped);
}

/// Prints a short guide for someone who has never used a command line.
void show_guide() {
  write_to_standard_error(
      tr("xiangqi checks, converts and draws records of Chinese-chess games.") + "\n\n" +
      tr("To check games, drag their files or a folder onto xiangqi.exe.") + "\n\n" +
      tr("For more, type cmd in the address bar of this folder, press Enter, and try these:") +
      "\n"
      "  xiangqi validate samples\n"
      "  xiangqi convert samples\\games\\*.xqf -o games.pgn\n"
      "  xiangqi --help\n\n" +
      tr("Open guide-en.html in this folder for a guide.") + "\n");
}

/// Waits for a key, so that the user can read the output before the window closes.
void keep_window_open() {
  write_to_standard_error("\n" + tr("Press any key to close this window.") + "\n");
  wait_for_key();
}

/// Validates the dropped files, or shows the guide if there are none.
ExitStatus run_for_explorer(std::vector<std::string> dropped) {
  ExitStatus status = kSound;
  if (dropped.empty()) {
    choose_language({});
    show_guide();
  } else {
    dropped.insert(dropped.begin(), {"validate", "--"});
    status = run_command(std::move(dropped));
  }
  keep_window_open();
  return status;
}

}  // namespace
}  // namespace xiangqi::cli

int main(int argc, char** argv) {
  xiangqi::handle_signals();
  std::vector<std::string> arguments = xiangqi::program_arguments(argc, argv);
  return xiangqi::cli::started_from_explorer(arguments)
             ? xiangqi::cli::run_for_explorer(std::move(arguments))
             : xiangqi::cli::run_command(std::move(arguments));
}
