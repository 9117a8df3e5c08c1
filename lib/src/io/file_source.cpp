#include "io/file_source.hpp"

#include <algorithm>
#include <cstdio>
#include <system_error>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

namespace xiangqi {

std::size_t FileSource::read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) {
  if (!file_) {
    size = whole_.bytes.copy(buffer, size, std::min(offset_in_whole_, whole_.bytes.size()));
    offset_in_whole_ += size;
    bytes_read_ += size;
    return size;
  }
  constexpr int kCancelCheck = 100;  // In milliseconds.
  while (!cancelled_) {
    std::error_code error;
    const std::optional<std::size_t> count =
        can_seek() || file_->wait(kCancelCheck) ? file_->read(buffer, size, error) : std::nullopt;
    if (!count) continue;
    if (error) failure = {false, explain_error(error)};
    bytes_read_ += *count;
    return *count;
  }
  return 0;
}

bool FileSource::idle() {
  // Long enough that a busy writer is not taken for one that waits for our answer.
  constexpr int kPause = 40;
  return !can_seek() && !file_->wait(kPause);
}

std::int64_t FileSource::seek(std::int64_t offset, int whence) {
  if (file_) return file_->seek(offset, whence);
  if (whence != SEEK_SET)
    offset +=
        static_cast<std::int64_t>(whence == SEEK_END ? whole_.bytes.size() : offset_in_whole_);
  if (offset >= 0) offset_in_whole_ = static_cast<std::size_t>(offset);
  return offset;
}

std::optional<std::uint64_t> FileSource::size() {
  return can_seek() ? std::optional(status().size) : std::nullopt;
}

}  // namespace xiangqi
