// This folder implements the headers of platform/ for Windows, with one source for each header.
// This private header has what those sources share: conversions between our UTF-8 text, paths,
// descriptors and error codes and the forms that the Windows API uses.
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

/// The sharing mode for every file that we open. It locks out no other program, and lets us delete
/// an unfinished file that is still open.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// Returns the absolute path with the prefix `\\?\`, which lifts the limit of 260 characters. A
/// device gets the prefix `\\.\` instead.
[[nodiscard]] std::wstring full_path(const Path& path);
/// True if a result of `full_path` names a device, such as NUL, or a named pipe.
[[nodiscard]] bool is_device(std::wstring_view full);
/// Returns the path of an open file with all links resolved, or "" if the file system cannot tell.
[[nodiscard]] std::wstring final_path(HANDLE file);

/// Returns the string that a Windows function writes, growing the buffer until it fits. `function`
/// takes a buffer and its size, and returns the size that it needs if the buffer is too small.
template <class Function>
std::wstring string_from_api(Function function) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const DWORD size = function(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = size < text.size();
    text.resize(fits ? size : size + 1);
    if (fits) return text;
  }
}

// Only the low 32 bits of a handle are significant, so a handle fits in the `int` that holds a file
// descriptor on POSIX. An invalid handle becomes -1.
[[nodiscard]] int descriptor_of(HANDLE handle);
[[nodiscard]] HANDLE handle_of(int descriptor);
[[nodiscard]] HANDLE handle_of(Stream stream);
[[nodiscard]] bool is_console(HANDLE handle);

using OwnedHandle = std::unique_ptr<void, BOOL (*)(HANDLE)>;
/// Opens a file or folder only to read its attributes. Returns null if that fails.
[[nodiscard]] OwnedHandle open_for_attributes(const std::wstring& full);

/// Writes all the bytes, and returns false on failure. A console shows them as UTF-8 whatever its
/// code page is. Any other handle gets them unchanged.
[[nodiscard]] bool write_all(HANDLE handle, std::string_view bytes);

/// Returns `GetLastError` as the `std::errc` that POSIX would give, or unchanged if there is none.
[[nodiscard]] std::error_code last_error();

}  // namespace xiangqi::native
