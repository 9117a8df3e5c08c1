#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include "cli/dispatch.hpp"
#include "commands/all.hpp"
#include "io/output_file.hpp"
#include "text/display.hpp"

namespace {

extern "C" void on_interrupt(int signal) {
  xiangqi::remove_unfinished_files();  // NOLINT(bugprone-signal-handler): it only calls unlink.
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup, or in the background of a script, a signal is meant to stay ignored.
    if (std::signal(signal, on_interrupt) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));
  }
  // These become failed writes, after which unfinished files are cleaned up.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

int fail(std::string_view message) {
  xiangqi::cli::say("xiangqi: error: " + xiangqi::printable(message) + "\n");
  return xiangqi::cli::kFailed;
}

}  // namespace

int main(int argc, char** argv) {
  handle_signals();
  try {
    return xiangqi::cli::dispatch(xiangqi::cli::about_program(), xiangqi::cli::all_commands(),
                                  {argv + 1, argv + argc});
  } catch (const std::system_error& error) {
    return error.code() == std::errc::broken_pipe ? xiangqi::cli::kSound : fail(error.what());
  } catch (const std::bad_alloc&) {
    return fail("out of memory");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
