#include "platform/windows/native.hpp"

#include <algorithm>
#include <mutex>

#include "text/utf8.hpp"

namespace xiangqi::native {
namespace {

/// Returns the size of UTF-8 text, not counting an incomplete character at its end.
std::size_t size_of_whole_characters(std::string_view text) {
  if (text.empty()) return 0;
  const std::size_t last = character_start(text, text.size() - 1);
  const unsigned lead = byte_at(text, last);
  const std::size_t size =
      1U + (lead >= 0xC0 ? 1U : 0U) + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  return last + size > text.size() ? last : text.size();
}

bool write_to_console(HANDLE console, std::string_view bytes) {
  // A write may end in the middle of a character. Its first bytes are held in `waiting` until the
  // next write.
  static std::mutex mutex;
  static std::string waiting;
  const std::lock_guard lock(mutex);
  waiting += bytes;
  const std::size_t whole = size_of_whole_characters(waiting);
  const std::wstring text = to_utf16(std::string_view(waiting).substr(0, whole));
  waiting.erase(0, whole);
  for (std::wstring_view rest = text; !rest.empty();) {
    auto count = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 8192));
    if (count < rest.size() && IS_HIGH_SURROGATE(rest[count - 1])) --count;
    if (WriteConsoleW(console, rest.data(), count, &count, nullptr) == 0) return false;
    rest.remove_prefix(count);
  }
  return true;
}

/// Maps a Windows error code to the matching POSIX error.
std::errc as_posix(DWORD error) {
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    // Windows also gives this error for a name with a wildcard that matched nothing.
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return std::errc::no_such_file_or_directory;
    case ERROR_ACCESS_DENIED: return std::errc::permission_denied;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return std::errc::device_or_resource_busy;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return std::errc::file_exists;
    case ERROR_DIRECTORY: return std::errc::not_a_directory;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::errc::no_space_on_device;
    case ERROR_FILE_TOO_LARGE: return std::errc::file_too_large;
    case ERROR_WRITE_PROTECT: return std::errc::read_only_file_system;
    case ERROR_FILENAME_EXCED_RANGE: return std::errc::filename_too_long;
    case ERROR_CANT_RESOLVE_FILENAME: return std::errc::too_many_symbolic_link_levels;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return std::errc::broken_pipe;
    case ERROR_CRC:
    case ERROR_IO_DEVICE:
    case ERROR_NOT_READY:
    case ERROR_READ_FAULT:
    case ERROR_WRITE_FAULT: return std::errc::io_error;
    default: return {};
  }
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  const int size = static_cast<int>(text.size());
  bytes.resize(static_cast<std::size_t>(WideCharToMultiByte(
      CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr)));
  return bytes;
}

std::wstring full_path(const Path& path) {
  std::wstring given = to_utf16(path.text());
  std::replace(given.begin(), given.end(), L'/', L'\\');
  if (given.starts_with(LR"(\\?\)")) return given;
  std::wstring full = string_from_api([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, buffer, nullptr);
  });
  if (full.empty() || full.starts_with(LR"(\\.\)") || full.starts_with(LR"(\\?\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

bool is_device(std::wstring_view full) {
  return full.starts_with(LR"(\\.\)") && full.find(LR"(:\)") == std::wstring_view::npos;
}

std::wstring final_path(HANDLE file) {
  return string_from_api([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file, buffer, size, 0);
  });
}

int descriptor_of(HANDLE handle) { return HandleToLong(handle); }

HANDLE handle_of(int descriptor) { return LongToHandle(descriptor); }

HANDLE handle_of(Stream stream) {
  if (stream == Stream::kInput) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

OwnedHandle open_for_attributes(const std::wstring& full) {
  HANDLE handle = CreateFileW(full.c_str(), FILE_READ_ATTRIBUTES, kShareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

bool write_all(HANDLE handle, std::string_view bytes) {
  if (bytes.empty()) return true;
  if (is_console(handle)) return write_to_console(handle, bytes);
  while (!bytes.empty()) {
    auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
    if (WriteFile(handle, bytes.data(), count, &count, nullptr) == 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

std::error_code last_error() {
  const DWORD error = GetLastError();
  const std::errc posix = as_posix(error);
  return posix != std::errc() ? std::make_error_code(posix)
                              : std::error_code(static_cast<int>(error), std::system_category());
}

}  // namespace xiangqi::native
