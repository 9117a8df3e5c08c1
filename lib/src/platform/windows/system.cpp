#include "platform/system.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <thread>

#include "platform/windows/native.hpp"
#include "platform/writable_file.hpp"

// The C runtime's function that splits the command line into arguments. No header declares it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace xiangqi {
namespace {

BOOL WINAPI on_interrupt(DWORD /*event*/) {
  remove_unfinished_files();
  // Exit with Windows' usual status for Ctrl-C. Wine's default handler would exit with status 0.
  return TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

void enable_escape_codes(Stream stream) {
  HANDLE handle = native::handle_of(stream);
  DWORD mode = 0;
  if (GetConsoleMode(handle, &mode) != 0)
    SetConsoleMode(handle, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace

bool is_terminal(Stream stream) { return native::is_console(native::handle_of(stream)); }

int terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(native::handle_of(Stream::kError), &info) == 0) return 80;
  return info.srWindow.Right - info.srWindow.Left + 1;
}

void write_to_standard_error(std::string_view text) {
  static_cast<void>(native::write_all(native::handle_of(Stream::kError), text));
}

bool has_own_window() {
  std::array<DWORD, 2> processes{};
  return is_terminal(Stream::kInput) && is_terminal(Stream::kOutput) &&
         GetConsoleProcessList(processes.data(), processes.size()) == 1;
}

void wait_for_key() {
  HANDLE console = native::handle_of(Stream::kInput);
  FlushConsoleInputBuffer(console);
  INPUT_RECORD input{};
  DWORD count = 0;
  while (ReadConsoleInputW(console, &input, 1, &count) != 0) {
    // Wait for a key that types a character, so that Ctrl or Page Up can still copy or scroll the
    // text.
    const KEY_EVENT_RECORD& key = input.Event.KeyEvent;
    if (input.EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0) return;
  }
}

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &wide, &environment, 0, &new_mode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(native::to_utf8(wide[i]));
  return arguments;
}

std::string environment_variable(const char* name) {
  const std::wstring wide = native::to_utf16(name);
  return native::to_utf8(native::string_from_api([&](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(wide.c_str(), buffer, size);
  }));
}

std::string display_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return native::to_utf8(name.data());
}

char shell_quote() { return '"'; }

int available_cores() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &ours, &all) != 0 && ours != 0)
    return std::popcount(ours);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void handle_signals() {
  SetConsoleCtrlHandler(on_interrupt, TRUE);
  for (const Stream stream : {Stream::kOutput, Stream::kError}) enable_escape_codes(stream);
}

// Windows needs no change of locale, as tools/windows builds libarchive to use UTF-8 in any locale.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

}  // namespace xiangqi
