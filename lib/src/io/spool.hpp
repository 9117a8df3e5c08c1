// Holds any amount of bytes for a command that must see everything before it writes.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/writable_file.hpp"

namespace xiangqi {

/// The latest few MiB are in memory, and the rest in a scratch file. That has no name, so nothing
/// is left behind however the run ends. A full disk throws `std::system_error`.
class Spool {
 public:
  /// Returns where the entry is.
  [[nodiscard]] std::uint64_t add(std::string_view bytes);
  /// Many threads may read at once, while none adds.
  void read(std::uint64_t offset, std::string& bytes) const;

 private:
  void read_file(std::uint64_t offset, char* buffer, std::size_t size) const;

  std::unique_ptr<WritableFile> file_;
  std::uint64_t bytes_in_file_ = 0;
  std::string latest_;
};

}  // namespace xiangqi
