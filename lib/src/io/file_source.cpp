#include "io/file_source.hpp"

#include <system_error>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

namespace xiangqi {

std::size_t FileSource::read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) {
  constexpr int kCancelCheck = 100;  // In milliseconds.
  while (!cancelled_) {
    std::error_code error;
    const std::optional<std::size_t> count =
        file_.wait(kCancelCheck) ? file_.read(buffer, size, error) : std::nullopt;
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
  return !file_.wait(kPause);
}

std::optional<std::uint64_t> FileSource::size() {
  return can_seek() ? std::optional(status().size) : std::nullopt;
}

}  // namespace xiangqi
