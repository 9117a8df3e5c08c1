#include "platform/writable_file.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "platform/windows/native.hpp"

namespace xiangqi {
namespace {

/// The full paths of the temporary files that an interrupt deletes. Windows runs the interrupt
/// handler on a thread of its own, so a mutex is safe here.
struct UnfinishedFiles {
  std::mutex mutex;
  std::set<std::wstring> paths;
  bool interrupted = false;
};

UnfinishedFiles& unfinished_files() {
  static UnfinishedFiles files;
  return files;
}

/// Takes a full path off the list of files that an interrupt deletes.
void forget_unfinished(const std::wstring& full) {
  const std::lock_guard lock(unfinished_files().mutex);
  unfinished_files().paths.erase(full);
}

/// Creates a file under an unused name in `folder`, and sets `path` to it. Returns the file's
/// descriptor, or -1 on failure.
int create_temporary_in(const Path& folder, DWORD flags, SECURITY_ATTRIBUTES* security,
                        std::string& path) {
  for (int attempt = 0;; ++attempt) {
    path = (folder / fmt::format(".xiangqi-{}-{}.part", GetCurrentProcessId(), attempt)).text();
    HANDLE handle = CreateFileW(native::full_path(path).c_str(), GENERIC_READ | GENERIC_WRITE,
                                native::kShareAll, security, CREATE_NEW, flags, nullptr);
    if (handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS)
      return native::descriptor_of(handle);
  }
}

/// Returns a file's access control list, or nothing if its file system has no such lists.
std::vector<char> permissions_of(const std::wstring& full) {
  DWORD size = 0;
  GetFileSecurityW(full.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (GetFileSecurityW(full.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size) ==
      0)
    permissions.clear();
  return permissions;
}

bool move_file(const std::wstring& from, const std::wstring& to, DWORD flags) {
  // Retry for a while, as a virus scanner or the search indexer may hold either file for a moment.
  for (DWORD pause = 10; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; pause *= 2) {
    const DWORD error = GetLastError();
    if (pause > 500 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
      return false;
    Sleep(pause);
  }
  return true;
}

}  // namespace

WritableFile::WritableFile(Stream stream)
    : cannot_write_(stream == Stream::kError ? msg::kCannotWriteErrors()
                                             : msg::kCannotWriteOutput()),
      descriptor_(native::descriptor_of(native::handle_of(stream))),
      owned_(false) {}

WritableFile::WritableFile(const Path& path) : cannot_write_(msg::kCannotWrite(path.text())) {
  const std::wstring full = native::full_path(path);
  const std::optional<FileStatus> old = status_of(path);
  replaces_ = old.has_value();
  if (old && old->kind == FileKind::kFolder)
    throw SystemFailure(std::make_error_code(std::errc::is_a_directory), cannot_write_);
  if (old) {
    // A device is written through this handle. A regular file is opened only to fail early if it is
    // read-only or locked by another program.
    descriptor_ = native::descriptor_of(CreateFileW(full.c_str(), GENERIC_WRITE, native::kShareAll,
                                                    nullptr, OPEN_EXISTING, 0, nullptr));
    if (descriptor_ < 0) fail();
    if (old->kind != FileKind::kRegular) return;
    CloseHandle(native::handle_of(descriptor_));
  }
  target_ = followed(path);
  std::vector<char> permissions = old ? permissions_of(full) : std::vector<char>();
  SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(),
                               FALSE};
  UnfinishedFiles& files = unfinished_files();
  const std::lock_guard lock(files.mutex);
  if (files.interrupted)
    throw SystemFailure(std::make_error_code(std::errc::interrupted), cannot_write_);
  descriptor_ =
      create_temporary_in(target_.parent(), FILE_ATTRIBUTE_NORMAL, &security, unfinished_);
  if (descriptor_ < 0) fail();
  files.paths.insert(native::full_path(unfinished_));
}

WritableFile::WritableFile(Scratch /*scratch*/) : cannot_write_(msg::kCannotWriteScratch()) {
  const std::wstring folder = native::string_from_api(
      [](wchar_t* buffer, DWORD size) { return GetTempPathW(size, buffer); });
  std::string path;
  descriptor_ = create_temporary_in(
      native::to_utf8(folder), FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr, path);
  if (descriptor_ < 0) fail();
}

WritableFile::~WritableFile() {
  if (owned_ && descriptor_ >= 0) CloseHandle(native::handle_of(descriptor_));
  if (unfinished_.empty()) return;
  const std::wstring full = native::full_path(unfinished_);
  DeleteFileW(full.c_str());
  forget_unfinished(full);
}

void WritableFile::fail() const { throw SystemFailure(native::last_error(), cannot_write_); }

void WritableFile::write(std::string_view bytes) {
  if (!native::write_all(native::handle_of(descriptor_), bytes)) fail();
}

void WritableFile::close() {
  if (unfinished_.empty() || descriptor_ < 0) return;
  // Flush the new file to the disk before it replaces the old file, so that a crash cannot lose
  // both.
  if (replaces_ && FlushFileBuffers(native::handle_of(descriptor_)) == 0 &&
      GetLastError() != ERROR_INVALID_FUNCTION)
    fail();
  if (CloseHandle(native::handle_of(std::exchange(descriptor_, -1))) == 0) fail();
}

void WritableFile::forget_unfinished_path() {
  forget_unfinished(native::full_path(unfinished_));
  unfinished_.clear();
}

void WritableFile::commit() {
  if (unfinished_.empty()) return;
  if (!move_file(native::full_path(unfinished_), native::full_path(target_),
                 MOVEFILE_REPLACE_EXISTING))
    fail();
  forget_unfinished_path();
}

bool WritableFile::commit_as_new(const Path& path) {
  if (unfinished_.empty()) return true;
  if (!move_file(native::full_path(unfinished_), native::full_path(path), 0)) {
    if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_FILE_EXISTS) return false;
    fail();
  }
  forget_unfinished_path();
  return true;
}

std::size_t WritableFile::read_at(std::uint64_t offset, char* buffer, std::size_t size) const {
  HANDLE handle = native::handle_of(descriptor_);
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  auto count = static_cast<DWORD>(std::min<std::size_t>(size, 1U << 24U));
  if (ReadFile(handle, buffer, count, &count, &place) == 0 && GetLastError() != ERROR_HANDLE_EOF)
    fail();
  // Unlike pread, ReadFile moves the file pointer, so move it back to the end for the next write.
  if (SetFilePointerEx(handle, {}, nullptr, FILE_END) == 0) fail();
  return count;
}

void remove_unfinished_files() {
  UnfinishedFiles& files = unfinished_files();
  const std::lock_guard lock(files.mutex);
  files.interrupted = true;
  for (const std::wstring& path : files.paths) DeleteFileW(path.c_str());
}

}  // namespace xiangqi
