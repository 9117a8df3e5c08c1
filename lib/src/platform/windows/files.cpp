#include "platform/files.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "platform/windows/native.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Joins the high and low 32 bits in which Windows reports a 64-bit number.
std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

std::optional<FileStatus> status_of_handle(HANDLE handle) {
  const DWORD type = GetFileType(handle);
  if (type == FILE_TYPE_CHAR) return FileStatus{FileKind::kDevice, {}, 0};
  if (type == FILE_TYPE_PIPE) return FileStatus{FileKind::kOther, {}, 0};
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileInformationByHandle(handle, &info) == 0) return std::nullopt;
  std::uint64_t number = from_halves(info.nFileIndexHigh, info.nFileIndexLow);
  // Some network drives give every file the same index, so every input would be mistaken for the
  // output. There, a hash of the path identifies the file.
  if (number == 0 || number == ~std::uint64_t{0})
    number = std::hash<std::wstring>()(native::final_path(handle));
  return FileStatus{(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::kFolder
                                                                            : FileKind::kRegular,
                    {info.dwVolumeSerialNumber, number},
                    from_halves(info.nFileSizeHigh, info.nFileSizeLow)};
}

/// Calls `take` for each entry of a folder except "." and "..". Throws `std::system_error`.
void for_each_entry(const Path& folder, const std::function<void(const WIN32_FIND_DATAW&)>& take) {
  std::wstring pattern = native::full_path(folder);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  WIN32_FIND_DATAW entry{};
  HANDLE first =
      FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
  if (first == INVALID_HANDLE_VALUE) {
    // This error means an empty folder: the root of an empty drive does not even list ".".
    if (GetLastError() == ERROR_FILE_NOT_FOUND) return;
    throw std::system_error(native::last_error());
  }
  const native::OwnedHandle search(first, FindClose);
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") take(entry);
  } while (FindNextFileW(first, &entry) != 0);
  if (GetLastError() != ERROR_NO_MORE_FILES) throw std::system_error(native::last_error());
}

FileKind kind_of(const WIN32_FIND_DATAW& entry) {
  if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return FileKind::kRegular;
  // A cloud-synced folder is a reparse point too, but only a name surrogate links to another
  // folder.
  const bool link = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                    IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
  return link ? FileKind::kLinkToFolder : FileKind::kFolder;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of the path.
std::error_code make_folders(const Path& path) {
  const auto is_folder = [&] {
    return status_of(path).value_or(FileStatus()).kind == FileKind::kFolder;
  };
  if (is_folder()) return {};
  const Path parent = path.parent();
  if (!parent.text().empty() && parent.text() != path.text()) {
    if (const std::error_code error = make_folders(parent)) return error;
  }
  if (CreateDirectoryW(native::full_path(path).c_str(), nullptr) != 0) return {};
  const std::error_code error = native::last_error();
  if (is_folder()) return {};
  return error == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : error;
}

bool has_wildcard(std::string_view text) { return text.find_first_of("*?") != kNotFound; }

/// Matches a name against a pattern with * and ?. Windows' own matching is not used, because it
/// also tries the short 8.3 names, by which "*.pgn" would match "a.pgnx".
bool matches_wildcards(std::string_view pattern, std::string_view name) {
  // By Windows' convention "*.*" matches every name, even a name without a dot.
  if (pattern == "*.*") return true;
  std::size_t at = 0;
  std::size_t next = 0;
  // For backtracking: the position in the pattern after the last *, and the position in the name
  // where the text matched by that * ends.
  std::size_t after_star = kNotFound;
  std::size_t star_end = 0;
  while (at < name.size()) {
    const char wanted = next < pattern.size() ? pattern[next] : '\0';
    if (wanted == '*') {
      after_star = ++next;
      star_end = at;
    } else if (wanted == '?' || wanted == name[at]) {
      at = wanted == '?' ? character_start_from(name, at + 1) : at + 1;
      ++next;
    } else if (after_star != kNotFound) {
      at = star_end = character_start_from(name, star_end + 1);
      next = after_star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', next) == kNotFound;
}

/// Appends the paths that match the pattern. A * or ? before the offset `start` is not a wildcard.
// NOLINTNEXTLINE(misc-no-recursion): once for each folder of the pattern.
void add_matches(const std::string& pattern, std::size_t start, std::vector<std::string>& paths) {
  const std::size_t wildcard = pattern.find_first_of("*?", start);
  if (wildcard == kNotFound) {
    if (status_of(pattern)) paths.push_back(pattern);
    return;
  }
  const std::string folder = pattern.substr(0, pattern.find_last_of("/:", wildcard) + 1);
  const std::size_t end = std::min(pattern.find('/', wildcard), pattern.size());
  const std::string wanted = comparable_name(pattern.substr(folder.size(), end - folder.size()));
  std::vector<FolderEntry> entries;
  try {
    entries = list_folder(folder.empty() ? "." : folder);
  } catch (const std::system_error& error) {
    // Keep a folder that may not be listed, so that reading it later reports the error.
    if (error.code() == std::errc::permission_denied)
      paths.push_back(folder.empty() ? "." : folder);
  }
  for (const FolderEntry& entry : entries) {
    if (!matches_wildcards(wanted, comparable_name(entry.name))) continue;
    const std::string path = folder + entry.name;
    if (end == pattern.size()) {
      paths.push_back(path);
    } else if (entry.kind != FileKind::kRegular) {
      add_matches(path + pattern.substr(end), path.size(), paths);
    }
  }
}

/// Reads typed text from the console as UTF-8. A line that starts with Ctrl-Z ends the input.
std::size_t read_console(HANDLE console, char* buffer, std::size_t size, std::error_code& error) {
  std::wstring typed(std::min<std::size_t>(size / 3, 4096), L'\0');
  DWORD count = 0;
  if (ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr) == 0)
    error = native::last_error();
  typed.resize(count);
  return typed.starts_with(L'\x1A') ? 0 : native::to_utf8(typed).copy(buffer, size);
}

}  // namespace

std::optional<FileStatus> status_of(const Path& path) {
  const std::wstring full = native::full_path(path);
  // Do not open a device to ask about it, as opening a named pipe would use up its connection.
  if (native::is_device(full)) return FileStatus{FileKind::kDevice, {}, 0};
  const native::OwnedHandle file = native::open_for_attributes(full);
  return file ? status_of_handle(file.get()) : std::nullopt;
}

std::optional<FileStatus> status_of(Stream stream) {
  return status_of_handle(native::handle_of(stream));
}

Path followed(Path path) {
  const std::wstring full = native::full_path(path);
  const DWORD attributes =
      native::is_device(full) ? INVALID_FILE_ATTRIBUTES : GetFileAttributesW(full.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
    return path;
  const native::OwnedHandle file = native::open_for_attributes(full);
  const std::wstring target = file ? native::final_path(file.get()) : L"";
  return target.empty() ? path : Path(native::to_utf8(target));
}

bool have_same_bytes(const Path& one, const Path& other) {
  constexpr std::size_t kBlock = 1U << 16U;
  std::error_code error;
  const auto next_block = [&](const ReadableFile& file) {
    std::string block(kBlock, '\0');
    block.resize(file.read(block.data(), kBlock, error).value_or(0));
    return block;
  };
  try {
    const ReadableFile first(one);
    const ReadableFile second(other);
    for (;;) {
      const std::string block = next_block(first);
      if (block != next_block(second) || error) return false;
      if (block.empty()) return true;
    }
  } catch (const std::system_error&) {
    return false;
  }
}

std::vector<FolderEntry> list_folder(const Path& path) {
  // These attributes together mark Windows' own files, such as desktop.ini and the recycle bin.
  constexpr DWORD kProtected = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  std::vector<FolderEntry> entries;
  for_each_entry(path, [&](const WIN32_FIND_DATAW& entry) {
    if (entry.cFileName[0] != L'.' && (entry.dwFileAttributes & kProtected) != kProtected)
      entries.push_back({native::to_utf8(entry.cFileName), kind_of(entry)});
  });
  std::sort(entries.begin(), entries.end(),
            [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
  return entries;
}

bool is_empty_folder(const Path& path) {
  bool empty = true;
  try {
    for_each_entry(path, [&](const WIN32_FIND_DATAW&) { empty = false; });
  } catch (const std::system_error&) {
    return false;
  }
  return empty;
}

void make_folder(const Path& path) {
  if (const std::error_code error = make_folders(path))
    throw SystemFailure(error, msg::kCannotMakeFolder(path.text()));
}

std::vector<std::string> input_paths(std::vector<std::string> arguments) {
  std::vector<std::string> paths;
  for (std::string& path : arguments) {
    // In the argument "my games\" the backslash escapes the closing quote, so the path arrives
    // ending in a quote. No file name contains a quote, so the separator is put back.
    if (path.ends_with('"')) path.back() = '/';
    std::replace(path.begin(), path.end(), '\\', '/');
    const std::size_t start = path.starts_with("//?/") ? 4 : 0;
    const std::size_t before = paths.size();
    if (has_wildcard(path.substr(start))) add_matches(path, start, paths);
    if (paths.size() == before) paths.push_back(path);
  }
  return paths;
}

ReadableFile::ReadableFile(const Path& path) {
  HANDLE handle = INVALID_HANDLE_VALUE;
  if (path.text() != "-") {
    handle = CreateFileW(native::full_path(path).c_str(), GENERIC_READ, native::kShareAll, nullptr,
                         OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, nullptr);
  } else if (DuplicateHandle(GetCurrentProcess(), native::handle_of(Stream::kInput),
                             GetCurrentProcess(), &handle, 0, FALSE, DUPLICATE_SAME_ACCESS) == 0) {
    handle = INVALID_HANDLE_VALUE;
  }
  if (handle == INVALID_HANDLE_VALUE) throw std::system_error(native::last_error());
  descriptor_ = native::descriptor_of(handle);
  status_ = status_of_handle(handle).value_or(FileStatus());
  // Standard input may be a file that another program has partly read. Seeking is allowed only if
  // it is still at its start.
  can_seek_ = status_.kind == FileKind::kRegular && (path.text() != "-" || seek(0, SEEK_CUR) == 0);
}

ReadableFile::~ReadableFile() { CloseHandle(native::handle_of(descriptor_)); }

bool ReadableFile::wait(int milliseconds) const {
  if (status_.kind == FileKind::kRegular) return true;
  HANDLE handle = native::handle_of(descriptor_);
  if (native::is_console(handle))
    return WaitForSingleObject(handle, static_cast<DWORD>(milliseconds)) != WAIT_TIMEOUT;
  // Windows cannot wait on this kind of pipe, so poll it. If polling fails, return true and let the
  // next read report the error.
  const auto start = std::chrono::steady_clock::now();
  for (DWORD ready = 0;
       PeekNamedPipe(handle, nullptr, 0, nullptr, &ready, nullptr) != 0 && ready == 0;) {
    const auto waited = std::chrono::steady_clock::now() - start;
    if (waited >= std::chrono::milliseconds(milliseconds)) return false;
    // The shortest real sleep is about 15 ms, which is too long for every brief pause of a busy
    // writer. So for the first 2 ms, only yield.
    Sleep(waited < std::chrono::milliseconds(2) ? 0 : 1);
  }
  return true;
}

std::optional<std::size_t> ReadableFile::read(char* buffer, std::size_t size,
                                              std::error_code& error) const {
  HANDLE handle = native::handle_of(descriptor_);
  if (status_.kind == FileKind::kDevice && native::is_console(handle))
    return read_console(handle, buffer, size, error);
  auto count = static_cast<DWORD>(std::min<std::size_t>(size, 1U << 24U));
  if (ReadFile(handle, buffer, count, &count, nullptr) != 0) {
    // If the pipe is still open, reading no bytes means an empty write and not the end of the
    // input.
    if (count == 0 && size > 0 && status_.kind == FileKind::kOther &&
        PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) != 0)
      return std::nullopt;
    return count;
  }
  if (GetLastError() != ERROR_HANDLE_EOF && native::last_error() != std::errc::broken_pipe)
    error = native::last_error();
  return 0;
}

std::int64_t ReadableFile::seek(std::int64_t offset, int whence) const {
  static_assert(SEEK_SET == FILE_BEGIN && SEEK_CUR == FILE_CURRENT && SEEK_END == FILE_END);
  LARGE_INTEGER place{};
  place.QuadPart = offset;
  return SetFilePointerEx(native::handle_of(descriptor_), place, &place,
                          static_cast<DWORD>(whence)) != 0
             ? place.QuadPart
             : -1;
}

}  // namespace xiangqi
