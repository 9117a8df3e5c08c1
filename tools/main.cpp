#include <string>
#include <utility>
#include <vector>

#include "cli/dispatch.hpp"
#include "cli/explorer.hpp"
#include "cli/language.hpp"
#include "commands/all.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi::cli {
namespace {

ExitStatus run_command(std::vector<std::string> arguments) {
  return dispatch(describe_program, all_commands(), std::move(arguments));
}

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
