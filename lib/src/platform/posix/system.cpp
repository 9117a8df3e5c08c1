#include "platform/system.hpp"

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "platform/child_process.hpp"
#include "platform/writable_file.hpp"

namespace xiangqi {
namespace {

extern "C" {
static void on_interrupt(int signal) {
  remove_unfinished_files();  // NOLINT(bugprone-signal-handler): it only calls unlink.
  end_child_processes();      // NOLINT(bugprone-signal-handler): only kill and waitpid.
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void write_to_standard_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

bool has_own_window() { return false; }

void wait_for_key() { static_cast<void>(std::getchar()); }

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string display_language() { return {}; }

char shell_quote() { return '\''; }

int available_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that was ignored at startup, as under nohup or in a background job, stays ignored.
    if (std::signal(signal, on_interrupt) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));
  }
  // With these signals ignored, a broken pipe or a file size limit becomes a failed write, after
  // which the unfinished files are cleaned up.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

Utf8Locale::Utf8Locale() {
  static auto* const utf8 = [] {
    auto* const found = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return found != nullptr ? found : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
  }();
  if (utf8 != nullptr) previous_ = uselocale(utf8);
}

Utf8Locale::~Utf8Locale() {
  if (previous_ != nullptr) uselocale(static_cast<locale_t>(previous_));
}

}  // namespace xiangqi
