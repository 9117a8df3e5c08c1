// Opening a small file takes longer than checking it, and the feeder is for one thread at a time.
// So the other threads read a folder's small files before the feeder gets to them.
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

/// For the entries of one folder. Only the feeder calls it.
class ReadAhead {
 public:
  /// Work that any thread may do, at any time or never; null if enough is under way. `path_of`
  /// gives an entry's path, or nothing if it is no plain file.
  [[nodiscard]] std::function<void()> errand(
      std::size_t next_entry, std::size_t entries,
      const std::function<std::optional<std::string>(std::size_t)>& path_of);
  /// Nothing unless the entry has been read already. Entries must be asked for in order.
  [[nodiscard]] std::optional<WholeFile> take(std::size_t entry);

 private:
  struct Slot {
    std::size_t entry = 0;
    std::string path;
    std::optional<WholeFile> file;
    std::atomic<bool> is_done = false;  // Then the errand has let go of `file`.
  };
  std::deque<std::shared_ptr<Slot>> slots_;
  std::size_t claimed_to_ = 0;
};

}  // namespace xiangqi
