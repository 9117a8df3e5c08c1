// A wrapper around libarchive's read handle that takes its bytes from an `Input`. The wrapper
// consumes only the bytes that libarchive has used, so the caller can go on reading the input where
// the archive ends.
#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "io/archive.hpp"
#include "io/libarchive.hpp"

namespace xiangqi {

class LibarchiveReader {
 public:
  /// A function that enables one format or filter, such as `archive_read_support_format_tar`.
  using EnableFormat = int (*)(archive*);
  /// Reads from `input`. libarchive may seek only if it gets `seekable_file`, which must be the
  /// file that `input` is reading from its start.
  LibarchiveReader(Input& input, std::initializer_list<EnableFormat> formats,
                   FileSource* seekable_file = nullptr);
  /// Reads an archive that is wholly in memory. The bytes must outlive the reader.
  LibarchiveReader(std::string_view bytes, EnableFormat format);
  LibarchiveReader(const LibarchiveReader&) = delete;
  LibarchiveReader& operator=(const LibarchiveReader&) = delete;

  /// What libarchive reports of a file, folder or link in the archive.
  struct Entry {
    std::string name;  ///< UTF-8 if the archive declares an encoding, and otherwise the raw bytes.
    bool is_folder = false;
    bool is_regular_file = false;
    bool is_encrypted = false;
    std::optional<std::uint64_t> size;         ///< The unpacked size, if the header states it.
    std::optional<std::string> link_target{};  ///< Set only for a symbolic link.
  };
  /// Moves to the next entry. Returns nothing at the archive's end or on an error: see `failed`.
  std::optional<Entry> next_entry();
  /// Unpacks bytes of the current entry. Returns 0 at the entry's end or on an error: see `failed`.
  std::size_t read(char* buffer, std::size_t size);

  /// Whether the last call of `next_entry` or `read` met an error.
  [[nodiscard]] bool failed() const { return status_ < ARCHIVE_OK; }
  /// Whether the last error also makes the later entries unreadable.
  [[nodiscard]] bool failed_fatally() const { return status_ == ARCHIVE_FATAL; }
  /// The last error, as a truncation if the input ran out, and otherwise as damage.
  [[nodiscard]] ReadFailure damage() const;
  /// The last error as a refusal, if its cause is a password or an unsupported method of packing.
  [[nodiscard]] std::optional<ReadFailure> unsupported_feature() const;

  [[nodiscard]] archive* handle() const { return handle_.get(); }
  /// The offset in the input up to which libarchive has used the bytes.
  [[nodiscard]] std::uint64_t position() const;
  /// Up to 8 KiB of the input just before `position`. After `next_entry` these bytes end with the
  /// entry's raw header.
  [[nodiscard]] std::string_view recent_bytes() const;
  /// Consumes the input up to `position`. Call this only when libarchive has finished.
  void consume_used_input() { consume_to(position()); }

 private:
  void enable(std::initializer_list<EnableFormat> formats);
  /// An exception from the input must not unwind through libarchive, which is C. The read callback
  /// stores the exception, and this function throws it once libarchive has returned.
  void rethrow_input_exception();
  /// The read callback: returns the next block of the input, without consuming the block.
  std::string_view supply_block();
  /// The seek callback, with the arguments of `fseek`.
  std::int64_t seek(std::int64_t offset, int whence);
  /// Consumes the input up to this offset, but not beyond the bytes that libarchive has been given.
  void consume_to(std::uint64_t position);
  /// libarchive's own English text for the last error, which may be empty.
  [[nodiscard]] std::string error_text() const;
  /// Whether `error_text` contains any of these lower-case phrases, ignoring case.
  [[nodiscard]] bool error_mentions(std::initializer_list<std::string_view> phrases) const;

  Input* input_ = nullptr;
  FileSource* seekable_file_ = nullptr;
  // Offsets in the input. The bytes between them are in the input's buffer and shown to libarchive.
  std::uint64_t consumed_to_ = 0;
  std::uint64_t supplied_to_ = 0;
  bool input_ran_out_ = false;  // libarchive asked for bytes beyond the input's end.
  int status_ = ARCHIVE_OK;
  std::exception_ptr input_exception_;
  std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
};

}  // namespace xiangqi
