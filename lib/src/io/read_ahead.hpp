// Reading a folder's small files ahead of the producer. Opening a small file takes longer than
// checking its game, and only one thread at a time can use the producer. So the other threads load
// the files into memory before the producer gets to them.
#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "io/file_source.hpp"

namespace xiangqi {

/// Schedules and holds the preloaded files of one folder, which are known by their index in the
/// folder's listing. Only the thread that has the producer may call the methods.
class ReadAhead {
 public:
  /// Returns a task that loads some files after `next_entry`, or null if enough are scheduled. Any
  /// thread may run the task, at any time or never. `path_of` gives an entry's path, or nothing if
  /// the entry is not a regular file.
  [[nodiscard]] std::function<void()> make_task(
      std::size_t next_entry, std::size_t entry_count,
      const std::function<std::optional<std::string>(std::size_t)>& path_of);
  /// Hands over an entry's file if a task has loaded it by now. Call this for each entry in order.
  [[nodiscard]] std::optional<PreloadedFile> take(std::size_t entry);

 private:
  /// A file that a task is to load. The task and the `ReadAhead` share it.
  struct ScheduledFile {
    std::size_t entry = 0;
    std::string path;
    std::optional<PreloadedFile> file;
    std::atomic<bool> is_done = false;  // Once this is set, the task no longer touches `file`.
  };
  std::deque<std::shared_ptr<ScheduledFile>> scheduled_;
  std::size_t next_unscheduled_entry_ = 0;
};

}  // namespace xiangqi
