#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <memory>

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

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

std::optional<FileStatus> status_of(const Path& path) {
  struct stat info {};
  return stat(path.text().c_str(), &info) == 0 ? std::optional(from_stat(info)) : std::nullopt;
}

std::optional<FileStatus> status_of(Stream stream) {
  return status_of_descriptor(static_cast<int>(stream));
}

Path followed(Path path) {
  // This is Linux's own limit. A longer chain of links is taken to be a loop.
  constexpr int kMaxSymlinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxSymlinks && std::filesystem::is_symlink(path.text(), error);
       ++links)
    path = path.parent() / std::filesystem::read_symlink(path.text(), error).string();
  return path;
}

bool have_same_bytes(const Path& one, const Path& other) {
  constexpr std::streamsize kBlock = 1 << 16;
  std::ifstream first(one.text(), std::ios::binary);
  std::ifstream second(other.text(), std::ios::binary);
  std::string a(kBlock, '\0');
  std::string b(kBlock, '\0');
  while (first && second) {
    if (first.read(a.data(), kBlock).gcount() != second.read(b.data(), kBlock).gcount() || a != b)
      return false;
  }
  return first.eof() && second.eof();
}

std::vector<FolderEntry> list_folder(const Path& path) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.text().c_str()), closedir);
  if (!folder) throw std::system_error(errno, std::generic_category());
  std::vector<FolderEntry> entries;
  for (;;) {
    errno = 0;
    const dirent* const entry = readdir(folder.get());
    if (entry == nullptr) break;
    if (entry->d_name[0] != '.') entries.push_back({entry->d_name, kind_of(path.text(), *entry)});
  }
  if (errno != 0) throw std::system_error(errno, std::generic_category());
  std::sort(entries.begin(), entries.end(),
            [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
  return entries;
}

bool is_empty_folder(const Path& path) {
  std::error_code error;
  return std::filesystem::is_empty(path.text(), error);
}

void make_folder(const Path& path) {
  std::error_code error;
  std::filesystem::create_directories(path.text(), error);
  if (error) throw SystemFailure(error, msg::kCannotMakeFolder(path.text()));
}

std::vector<std::string> input_paths(std::vector<std::string> arguments) { return arguments; }

ReadableFile::ReadableFile(const Path& path)
    : descriptor_(path.text() == "-" ? dup(STDIN_FILENO)
                                     : open(path.text().c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  status_ = status_of_descriptor(descriptor_).value_or(FileStatus());
  // Standard input may be a file that another program has partly read. Seeking is allowed only if
  // it is still at its start.
  can_seek_ = status_.kind == FileKind::kRegular && (path.text() != "-" || seek(0, SEEK_CUR) == 0);
}

ReadableFile::~ReadableFile() { close(descriptor_); }

bool ReadableFile::wait(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  return status_.kind == FileKind::kRegular || poll(&request, 1, milliseconds) > 0;
}

std::optional<std::size_t> ReadableFile::read(char* buffer, std::size_t size,
                                              std::error_code& error) const {
  const ssize_t count = ::read(descriptor_, buffer, size);
  if (count >= 0) return static_cast<std::size_t>(count);
  if (errno == EINTR || errno == EAGAIN) return std::nullopt;
  error.assign(errno, std::generic_category());
  return 0;
}

std::int64_t ReadableFile::seek(std::int64_t offset, int whence) const {
  return lseek(descriptor_, offset, whence);
}

}  // namespace xiangqi
