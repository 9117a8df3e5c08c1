#include "io/compressor.hpp"

#include <array>
#include <cassert>
#include <cerrno>
#include <new>
#include <stdexcept>

#include "io/libarchive.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

struct Compression {
  std::string_view extension;
  int (*add_filter)(archive*);
  const char* options;
};

constexpr std::array kCompressions{Compression{".gz", archive_write_add_filter_gzip, "!timestamp"},
                                   Compression{".xz", archive_write_add_filter_xz, ""},
                                   Compression{".zst", archive_write_add_filter_zstd, ""},
                                   Compression{".bz2", archive_write_add_filter_bzip2, ""}};

const Compression* compression_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  for (const Compression& compression : kCompressions) {
    if (dot != kNotFound && same_but_for_case(path.substr(dot), compression.extension))
      return &compression;
  }
  return nullptr;
}

la_ssize_t append_compressed(archive* handle, void* ready, const void* bytes, std::size_t size) {
  try {
    static_cast<std::string*>(ready)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  } catch (const std::bad_alloc&) {
    archive_set_error(handle, ENOMEM, "out of memory");
    return -1;
  }
}

}  // namespace

std::string_view without_compression(std::string_view path) {
  if (const Compression* const compression = compression_of(path))
    path.remove_suffix(compression->extension.size());
  return path;
}

Compressor::Compressor(std::string_view path)
    : path_(path), handle_(archive_write_new(), archive_write_free) {
  const Compression* const compression = compression_of(path);
  assert(compression != nullptr);
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  if (!handle_ || !entry) throw std::bad_alloc();
  archive* const handle = handle_.get();
  // Treat a warning as a failure too. It means that libarchive lacks this method, and would run an
  // external program instead.
  check(compression->add_filter(handle) == ARCHIVE_OK);
  check(archive_write_set_options(handle, compression->options) == ARCHIVE_OK);
  check(archive_write_set_format_raw(handle) == ARCHIVE_OK);
  // Turn off blocking. By default libarchive pads the end with zeros, as for a tape.
  check(archive_write_set_bytes_per_block(handle, 0) == ARCHIVE_OK);
  check(archive_write_open(handle, &ready_, nullptr, append_compressed, nullptr) == ARCHIVE_OK);
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  check(archive_write_header(handle, entry.get()) == ARCHIVE_OK);
}

Compressor::~Compressor() = default;

/// Throws libarchive's error as `std::runtime_error` if a call has failed.
void Compressor::check(bool succeeded) const {
  if (succeeded) return;
  const char* const why = archive_error_string(handle_.get());
  throw std::runtime_error(
      (why != nullptr ? msg::kCannotCompress(path_, why) : msg::kCompressorFailed(path_)).text());
}

/// Hands out the compressed bytes that have collected since the last call.
std::string_view Compressor::take_ready() {
  returned_.swap(ready_);
  ready_.clear();
  return returned_;
}

std::string_view Compressor::add(std::string_view bytes) {
  if (!bytes.empty()) check(archive_write_data(handle_.get(), bytes.data(), bytes.size()) >= 0);
  return take_ready();
}

std::string_view Compressor::finish() {
  check(archive_write_close(handle_.get()) == ARCHIVE_OK);
  return take_ready();
}

}  // namespace xiangqi
