#include "io/file_source.hpp"

#include <algorithm>
#include <cstdio>
#include <system_error>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

namespace xiangqi {

std::size_t FileSource::read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) {
  if (!file_) {
    size =
        preloaded_.bytes.copy(buffer, size, std::min(preloaded_offset_, preloaded_.bytes.size()));
    preloaded_offset_ += size;
    bytes_read_ += size;
    return size;
  }
  constexpr int kCancelCheckMilliseconds = 100;
  while (!cancelled_) {
    std::error_code error;
    const std::optional<std::size_t> count = can_seek() || file_->wait(kCancelCheckMilliseconds)
                                                 ? file_->read(buffer, size, error)
                                                 : std::nullopt;
    if (!count) continue;
    if (error) failure = {false, explain_error(error)};
    bytes_read_ += *count;
    return *count;
  }
  return 0;
}

bool FileSource::idle() {
  // A pipe is idle when its writer seems to be waiting for our answer. The delay is long enough
  // that a writer which is merely busy does not count as waiting.
  constexpr int kIdleMilliseconds = 40;
  return !can_seek() && !file_->wait(kIdleMilliseconds);
}

std::int64_t FileSource::seek(std::int64_t offset, int whence) {
  if (file_) return file_->seek(offset, whence);
  if (whence != SEEK_SET)
    offset +=
        static_cast<std::int64_t>(whence == SEEK_END ? preloaded_.bytes.size() : preloaded_offset_);
  if (offset >= 0) preloaded_offset_ = static_cast<std::size_t>(offset);
  return offset;
}

std::optional<std::uint64_t> FileSource::size() {
  return can_seek() ? std::optional(status().size) : std::nullopt;
}

}  // namespace xiangqi
