// Compressing a stream of bytes as a file's name asks.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "xiangqi/files.hpp"

struct archive;

namespace xiangqi {

/// The same bytes always give the same output. Failures are thrown as `std::runtime_error`.
class Compressor {
 public:
  /// The path must ask for compression.
  explicit Compressor(std::string_view path);
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;
  ~Compressor();

  // These return the output that has become ready, which lasts until the next call.
  [[nodiscard]] std::string_view add(std::string_view bytes);
  [[nodiscard]] std::string_view finish();

 private:
  void check(bool succeeded) const;
  std::string_view take_ready();

  std::string path_;
  std::string ready_;
  std::string returned_;
  // Last, because freeing it may still write.
  std::unique_ptr<archive, int (*)(archive*)> handle_;
};

}  // namespace xiangqi
