// Windows' own forms of text, paths, handles and errors.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "platform/files.hpp"

namespace xiangqi::native {

/// We never keep another program from a file, nor ourselves from deleting an unfinished one.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// Absolute and behind `\\?\`, which lifts the limit of 260 characters; a device is behind `\\.\`.
[[nodiscard]] std::wstring full_path(const Path& path);
/// Whether a full path is a device, such as NUL, or a named pipe.
[[nodiscard]] bool is_device(std::wstring_view full);
/// Where an open file is, with all links followed; empty if the file system does not say.
[[nodiscard]] std::wstring final_path(HANDLE file);

/// The text of a function that takes a buffer and its size, and returns the size that it needs if
/// that is too small.
template <class Function>
std::wstring text_from(Function function) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const DWORD size = function(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = size < text.size();
    text.resize(fits ? size : size + 1);
    if (fits) return text;
  }
}

// Only 32 bits of a handle count, so it fits where POSIX has a descriptor. An invalid one is -1.
[[nodiscard]] int descriptor_of(HANDLE handle);
[[nodiscard]] HANDLE handle_of(int descriptor);
[[nodiscard]] HANDLE handle_of(Stream stream);
[[nodiscard]] bool is_console(HANDLE handle);

using OwnedHandle = std::unique_ptr<void, BOOL (*)(HANDLE)>;
/// Opens a file or folder only to ask about it; null if that fails.
[[nodiscard]] OwnedHandle look_at(const std::wstring& full);

/// Writes UTF-8 to a console whatever its code page, and bytes as they are to anything else.
/// False if that fails.
[[nodiscard]] bool write_all(HANDLE handle, std::string_view bytes);

/// `GetLastError`, as the `std::errc` that POSIX would give if there is one.
[[nodiscard]] std::error_code last_error();

}  // namespace xiangqi::native
