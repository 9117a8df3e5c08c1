#include "io/output_file.hpp"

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

#include "io/compressor.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBufferSize = std::size_t{64} << 10U;

// A run has at most an output, a file of rejects and a few spare.
std::array<std::atomic<const char*>, 8> unfinished_files;

void swap_unfinished(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : unfinished_files) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) return;
  }
}

/// Only root may give a file away, but anyone may keep a group that he is in.
void keep_owner(int descriptor, const struct stat& old) {
  for (const uid_t user : {old.st_uid, static_cast<uid_t>(-1)}) {
    if (fchown(descriptor, user, old.st_gid) == 0) return;
  }
}

}  // namespace

std::filesystem::path followed(std::filesystem::path path) {
  std::error_code error;
  for (int links = 0; links < 40 && std::filesystem::is_symlink(path, error); ++links) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw std::system_error(error, "cannot make the folder " + path.string());
}

OutputFile::OutputFile(Stream stream)
    : name_(stream == Stream::kError ? "standard error" : "standard output"),
      descriptor_(static_cast<int>(stream)),
      owned_(false) {}

OutputFile::OutputFile(const std::string& path) : name_(path) {
  struct stat old {};
  replaces_ = stat(path.c_str(), &old) == 0;
  const bool names_a_stream =
      path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/");
  if (replaces_ && (!S_ISREG(old.st_mode) || names_a_stream)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (replaces_ && access(path.c_str(), W_OK) != 0) fail();
  const std::filesystem::path target = followed(path);
  target_ = target.string();
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    unfinished_ =
        (target.parent_path() / fmt::format(".xiangqi-{}-{}.part", getpid(), attempt)).string();
    descriptor_ = open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
  swap_unfinished(nullptr, unfinished_.c_str());
  if (!replaces_) return;
  fchmod(descriptor_, old.st_mode & 0777U);
  keep_owner(descriptor_, old);
}

OutputFile::OutputFile(Scratch /*scratch*/) : name_("a scratch file") {
  std::string path = (std::filesystem::temp_directory_path() / "xiangqi-XXXXXX").string();
  descriptor_ = mkstemp(path.data());
  if (descriptor_ < 0) fail();
  unlink(path.c_str());
}

OutputFile::~OutputFile() {
  if (owned_ && descriptor_ >= 0) close(descriptor_);
  if (unfinished_.empty()) return;
  unlink(unfinished_.c_str());
  swap_unfinished(unfinished_.c_str(), nullptr);
}

void OutputFile::fail() const {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

void OutputFile::write_through(std::string_view bytes) {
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

void OutputFile::compress_as_named() {
  if (without_compression(name_) != name_) compressor_ = std::make_unique<Compressor>(name_);
}

void OutputFile::pass_on(std::string_view bytes) {
  write_through(compressor_ ? compressor_->add(bytes) : bytes);
}

void OutputFile::write(std::string_view bytes) {
  is_empty_ = is_empty_ && bytes.empty();
  if (buffer_.size() + bytes.size() > kBufferSize) flush();
  if (bytes.size() > kBufferSize) return pass_on(bytes);
  buffer_ += bytes;
}

void OutputFile::flush() {
  pass_on(buffer_);
  buffer_.clear();
}

void OutputFile::finish() {
  flush();
  if (compressor_) write_through(compressor_->finish());
  compressor_.reset();
}

void OutputFile::commit() {
  finish();
  if (unfinished_.empty()) return;
  // The old file may go only once the new one is safely on the disk.
  if (replaces_ && fsync(descriptor_) != 0 && errno != EINVAL) fail();
  if (close(std::exchange(descriptor_, -1)) != 0 ||
      rename(unfinished_.c_str(), target_.c_str()) != 0)
    fail();
  swap_unfinished(unfinished_.c_str(), nullptr);
  unfinished_.clear();
}

void OutputFile::copy_to(OutputFile& other) {
  flush();
  std::string block(kBufferSize, '\0');
  for (off_t offset = 0;;) {
    const ssize_t count = pread(descriptor_, block.data(), block.size(), offset);
    if (count < 0) fail();
    if (count == 0) return;
    other.write({block.data(), static_cast<std::size_t>(count)});
    offset += count;
  }
}

void remove_unfinished_files() {
  for (const std::atomic<const char*>& slot : unfinished_files) {
    if (const char* const path = slot.load()) unlink(path);
  }
}

}  // namespace xiangqi
