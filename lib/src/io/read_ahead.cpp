#include "io/read_ahead.hpp"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

namespace xiangqi {
namespace {

// How far ahead of the producer files are loaded. A nearer file would not be ready in time, and the
// upper limit bounds the memory.
constexpr std::size_t kMinEntriesAhead = 64;
constexpr std::size_t kMaxEntriesAhead = 512;
constexpr std::size_t kMaxEntriesPerTask = 128;
constexpr std::size_t kMaxPreloadedFileSize = std::size_t{8} << 10U;

/// Loads a small regular file. Returns nothing for any other file and on any error; the producer
/// then opens the file itself, and reports the error.
std::optional<PreloadedFile> preload_file(const std::string& path) {
  try {
    const ReadableFile file(path);
    if (!file.can_seek() || file.status().size > kMaxPreloadedFileSize) return std::nullopt;
    // Ask for one byte more than the size, to notice a file that has grown since it was opened.
    std::string bytes(static_cast<std::size_t>(file.status().size) + 1, '\0');
    std::error_code error;
    if (file.read(bytes.data(), bytes.size(), error) != bytes.size() - 1 || error)
      return std::nullopt;
    bytes.pop_back();
    return PreloadedFile{file.status(), std::move(bytes)};
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::function<void()> ReadAhead::make_task(
    std::size_t next_entry, std::size_t entry_count,
    const std::function<std::optional<std::string>(std::size_t)>& path_of) {
  std::vector<std::shared_ptr<ScheduledFile>> batch;
  next_unscheduled_entry_ = std::max(next_unscheduled_entry_, next_entry + kMinEntriesAhead);
  const std::size_t end = std::min(
      {entry_count, next_entry + kMaxEntriesAhead, next_unscheduled_entry_ + kMaxEntriesPerTask});
  for (; next_unscheduled_entry_ < end; ++next_unscheduled_entry_) {
    std::optional<std::string> path = path_of(next_unscheduled_entry_);
    if (!path) continue;
    const std::shared_ptr<ScheduledFile>& scheduled =
        scheduled_.emplace_back(std::make_shared<ScheduledFile>());
    scheduled->entry = next_unscheduled_entry_;
    scheduled->path = std::move(*path);
    batch.push_back(scheduled);
  }
  if (batch.empty()) return nullptr;
  return [batch = std::move(batch)] {
    for (const std::shared_ptr<ScheduledFile>& scheduled : batch) {
      scheduled->file = preload_file(scheduled->path);
      scheduled->is_done = true;
    }
  };
}

std::optional<PreloadedFile> ReadAhead::take(std::size_t entry) {
  if (scheduled_.empty() || scheduled_.front()->entry != entry) return std::nullopt;
  const std::shared_ptr<ScheduledFile> scheduled = std::move(scheduled_.front());
  scheduled_.pop_front();
  return scheduled->is_done ? std::move(scheduled->file) : std::nullopt;
}

}  // namespace xiangqi
