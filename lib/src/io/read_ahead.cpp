#include "io/read_ahead.hpp"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

namespace xiangqi {
namespace {

// In entries. The nearest would not be ready in time, and the farthest bounds the memory.
constexpr std::size_t kNearest = 64;
constexpr std::size_t kFarthest = 512;
constexpr std::size_t kMostInErrand = 128;
constexpr std::size_t kLargestFile = std::size_t{8} << 10U;

/// Nothing if there is anything to say about it, which the feeder then finds out for itself.
std::optional<WholeFile> read_small_file(const std::string& path) {
  try {
    const ReadableFile file(path);
    if (!file.can_seek() || file.status().size > kLargestFile) return std::nullopt;
    // One byte more shows whether it has grown.
    std::string bytes(static_cast<std::size_t>(file.status().size) + 1, '\0');
    std::error_code error;
    if (file.read(bytes.data(), bytes.size(), error) != bytes.size() - 1 || error)
      return std::nullopt;
    bytes.pop_back();
    return WholeFile{file.status(), std::move(bytes)};
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::function<void()> ReadAhead::errand(
    std::size_t next_entry, std::size_t entries,
    const std::function<std::optional<std::string>(std::size_t)>& path_of) {
  std::vector<std::shared_ptr<Slot>> claimed;
  claimed_to_ = std::max(claimed_to_, next_entry + kNearest);
  const std::size_t end = std::min({entries, next_entry + kFarthest, claimed_to_ + kMostInErrand});
  for (; claimed_to_ < end; ++claimed_to_) {
    std::optional<std::string> path = path_of(claimed_to_);
    if (!path) continue;
    const std::shared_ptr<Slot>& slot = slots_.emplace_back(std::make_shared<Slot>());
    slot->entry = claimed_to_;
    slot->path = std::move(*path);
    claimed.push_back(slot);
  }
  if (claimed.empty()) return nullptr;
  return [claimed = std::move(claimed)] {
    for (const std::shared_ptr<Slot>& slot : claimed) {
      slot->file = read_small_file(slot->path);
      slot->is_done = true;
    }
  };
}

std::optional<WholeFile> ReadAhead::take(std::size_t entry) {
  if (slots_.empty() || slots_.front()->entry != entry) return std::nullopt;
  const std::shared_ptr<Slot> slot = std::move(slots_.front());
  slots_.pop_front();
  return slot->is_done ? std::move(slot->file) : std::nullopt;
}

}  // namespace xiangqi
