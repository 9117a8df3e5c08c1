#include "platform/writable_file.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

namespace xiangqi {
namespace {

// The paths of the temporary files that an interrupt deletes; null is a free slot. This is a fixed
// array because a signal handler may not lock or allocate. A run needs at most two slots, for its
// output and its file of rejects.
std::array<std::atomic<const char*>, 8> unfinished_files;

/// Replaces one entry of `unfinished_files`. A null path stands for a free slot.
void replace_unfinished_slot(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : unfinished_files) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) return;
  }
}

/// Gives the new file the old file's owner and group. Only root may change the owner, so if that
/// fails, this tries to keep just the group.
void keep_owner(int descriptor, const struct stat& old) {
  for (const uid_t user : {old.st_uid, static_cast<uid_t>(-1)}) {
    if (fchown(descriptor, user, old.st_gid) == 0) return;
  }
}

}  // namespace

WritableFile::WritableFile(Stream stream)
    : cannot_write_(stream == Stream::kError ? msg::kCannotWriteErrors()
                                             : msg::kCannotWriteOutput()),
      descriptor_(static_cast<int>(stream)),
      owned_(false) {}

WritableFile::WritableFile(const Path& path) : cannot_write_(msg::kCannotWrite(path.text())) {
  const std::string& name = path.text();
  struct stat old {};
  replaces_ = stat(name.c_str(), &old) == 0;
  const bool names_a_stream =
      name == "/dev/stdout" || name == "/dev/stderr" || name.starts_with("/dev/fd/");
  if (replaces_ && (!S_ISREG(old.st_mode) || names_a_stream)) {
    descriptor_ = open(name.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (replaces_ && access(name.c_str(), W_OK) != 0) fail();
  target_ = followed(path);
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    unfinished_ = (target_.parent() / fmt::format(".xiangqi-{}-{}.part", getpid(), attempt)).text();
    descriptor_ = open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
  replace_unfinished_slot(nullptr, unfinished_.c_str());
  if (!replaces_) return;
  fchmod(descriptor_, old.st_mode & 0777U);
  keep_owner(descriptor_, old);
}

WritableFile::WritableFile(Scratch /*scratch*/) : cannot_write_(msg::kCannotWriteScratch()) {
  std::string path = (std::filesystem::temp_directory_path() / "xiangqi-XXXXXX").string();
  descriptor_ = mkstemp(path.data());
  if (descriptor_ < 0) fail();
  unlink(path.c_str());
}

WritableFile::~WritableFile() {
  if (owned_ && descriptor_ >= 0) ::close(descriptor_);
  if (unfinished_.empty()) return;
  unlink(unfinished_.c_str());
  replace_unfinished_slot(unfinished_.c_str(), nullptr);
}

void WritableFile::fail() const {
  const int error = errno;
  throw SystemFailure({error, std::generic_category()}, cannot_write_);
}

void WritableFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd request{descriptor_, POLLOUT, 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void WritableFile::close() {
  if (unfinished_.empty() || descriptor_ < 0) return;
  // Flush the new file to the disk before it replaces the old file, so that a crash cannot lose
  // both.
  if (replaces_ && fsync(descriptor_) != 0 && errno != EINVAL) fail();
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
}

void WritableFile::forget_unfinished_path() {
  replace_unfinished_slot(unfinished_.c_str(), nullptr);
  unfinished_.clear();
}

void WritableFile::commit() {
  if (unfinished_.empty()) return;
  if (rename(unfinished_.c_str(), target_.text().c_str()) != 0) fail();
  forget_unfinished_path();
}

bool WritableFile::commit_as_new(const Path& path) {
  if (unfinished_.empty()) return true;
  const char* const name = path.text().c_str();
  if (link(unfinished_.c_str(), name) == 0) {
    unlink(unfinished_.c_str());
  } else {
    // Some file systems, such as FAT, have no hard links. There, creating an empty file reserves
    // the name, and the rename replaces that empty file.
    const int claim = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0 && errno == EEXIST) return false;
    if (claim < 0 || ::close(claim) != 0 || rename(unfinished_.c_str(), name) != 0) fail();
  }
  forget_unfinished_path();
  return true;
}

std::size_t WritableFile::read_at(std::uint64_t offset, char* buffer, std::size_t size) const {
  const ssize_t count = pread(descriptor_, buffer, size, static_cast<off_t>(offset));
  if (count < 0) fail();
  return static_cast<std::size_t>(count);
}

void remove_unfinished_files() {
  for (const std::atomic<const char*>& slot : unfinished_files) {
    if (const char* const path = slot.load()) unlink(path);
  }
}

}  // namespace xiangqi
