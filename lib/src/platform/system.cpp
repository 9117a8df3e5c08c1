#include "platform/system.hpp"

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <system_error>
#include <thread>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace xiangqi {
namespace {

FileStatus from_stat(const struct stat& info) {
  FileKind kind = FileKind::kOther;
  if (S_ISREG(info.st_mode)) kind = FileKind::kRegular;
  if (S_ISDIR(info.st_mode)) kind = FileKind::kFolder;
  if (S_ISCHR(info.st_mode)) kind = FileKind::kDevice;
  return {kind,
          {static_cast<std::uint64_t>(info.st_dev), static_cast<std::uint64_t>(info.st_ino)},
          static_cast<std::uint64_t>(info.st_size)};
}

std::optional<FileStatus> status_of_descriptor(int descriptor) {
  struct stat info {};
  return fstat(descriptor, &info) == 0 ? std::optional(from_stat(info)) : std::nullopt;
}

FileKind kind_of(const std::string& folder, const dirent& entry) {
  if (entry.d_type == DT_REG) return FileKind::kRegular;
  if (entry.d_type == DT_DIR) return FileKind::kFolder;
  const std::string path = folder + '/' + entry.d_name;
  const FileKind kind = status_of(path).value_or(FileStatus{FileKind::kRegular, {}, 0}).kind;
  struct stat info {};
  const bool link = lstat(path.c_str(), &info) == 0 && S_ISLNK(info.st_mode);
  return link && kind == FileKind::kFolder ? FileKind::kLinkToFolder : kind;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  struct stat info {};
  return stat(path.c_str(), &info) == 0 ? std::optional(from_stat(info)) : std::nullopt;
}

std::optional<FileStatus> status_of(Stream stream) {
  return status_of_descriptor(static_cast<int>(stream));
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

int available_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) throw std::system_error(errno, std::generic_category());
  std::vector<FolderEntry> entries;
  for (;;) {
    errno = 0;
    const dirent* const entry = readdir(folder.get());
    if (entry == nullptr) break;
    if (entry->d_name[0] != '.') entries.push_back({entry->d_name, kind_of(path, *entry)});
  }
  if (errno != 0) throw std::system_error(errno, std::generic_category());
  std::sort(entries.begin(), entries.end(),
            [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
  return entries;
}

FileSource::FileSource(const std::string& path, const std::atomic<bool>& cancelled)
    : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      cancelled_(cancelled) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  status_ = status_of_descriptor(descriptor_).value_or(FileStatus());
  can_seek_ = status_.kind == FileKind::kRegular && (path != "-" || seek(0, SEEK_CUR) == 0);
}

FileSource::~FileSource() { close(descriptor_); }

bool FileSource::wait_for_bytes(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  return status_.kind == FileKind::kRegular || poll(&request, 1, milliseconds) > 0;
}

std::size_t FileSource::read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) {
  constexpr int kCancelCheck = 100;
  while (!cancelled_) {
    if (!wait_for_bytes(kCancelCheck)) continue;
    const ssize_t count = ::read(descriptor_, buffer, size);
    if (count >= 0) {
      bytes_read_ += static_cast<std::uint64_t>(count);
      return static_cast<std::size_t>(count);
    }
    if (errno == EINTR || errno == EAGAIN) continue;
    failure = {false, std::generic_category().message(errno)};
    break;
  }
  return 0;
}

bool FileSource::idle() {
  // Long enough that a busy writer is not taken for one that waits for our answer.
  constexpr int kPause = 40;
  return !wait_for_bytes(kPause);
}

std::optional<std::uint64_t> FileSource::size() {
  return can_seek_ ? std::optional(status_.size) : std::nullopt;
}

std::int64_t FileSource::seek(std::int64_t offset, int whence) const {
  return lseek(descriptor_, offset, whence);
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
