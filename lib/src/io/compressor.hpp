// Compressing output with gzip, xz, zstd or bzip2, as chosen by the extension of the file's name.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "xiangqi/files.hpp"

struct archive;

namespace xiangqi {

/// Compresses one stream. The same bytes always give the same output, as no timestamp is stored.
/// Failures are thrown as `std::runtime_error`.
class Compressor {
 public:
  /// The path must end in ".gz", ".xz", ".zst" or ".bz2".
  explicit Compressor(std::string_view path);
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;
  ~Compressor();

  // Both functions return the compressed bytes that are ready. The view is valid until the next
  // call.
  [[nodiscard]] std::string_view add(std::string_view bytes);
  [[nodiscard]] std::string_view finish();

 private:
  void check(bool succeeded) const;
  std::string_view take_ready();

  std::string path_;
  /// The compressed bytes that libarchive has written and that have not been handed out yet.
  std::string ready_;
  /// The bytes that were handed out last, kept so that the caller's view stays valid.
  std::string returned_;
  // Declared last so that it is destroyed first, because freeing the handle may still write to
  // `ready_`.
  std::unique_ptr<archive, int (*)(archive*)> handle_;
};

}  // namespace xiangqi
