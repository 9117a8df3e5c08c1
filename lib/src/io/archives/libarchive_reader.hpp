// libarchive, reading from an Input. It takes no more than it uses, so that the caller can go on
// where an archive ends.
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
  /// Such as `archive_read_support_format_tar`.
  using Support = int (*)(archive*);
  /// With a `file`, which the input is reading from its start, libarchive may seek.
  LibarchiveReader(Input& input, std::initializer_list<Support> supports,
                   FileSource* file = nullptr);
  /// For a whole archive in memory.
  LibarchiveReader(std::string_view bytes, Support support);
  LibarchiveReader(const LibarchiveReader&) = delete;
  LibarchiveReader& operator=(const LibarchiveReader&) = delete;

  struct Entry {
    std::string name;  ///< UTF-8 if the archive says how it is encoded, and otherwise as stored.
    bool is_folder = false;
    bool is_file = false;
    bool encrypted = false;
    std::optional<std::uint64_t> size;
    std::optional<std::string> link_target{};
  };
  /// Nothing at the end, or if it `failed`.
  std::optional<Entry> next();
  /// 0 at the entry's end, or if it `failed`.
  std::size_t read(char* buffer, std::size_t size);

  [[nodiscard]] bool failed() const { return status_ < ARCHIVE_OK; }
  /// Whether the failure rules out the entries after this one.
  [[nodiscard]] bool failed_for_good() const { return status_ == ARCHIVE_FATAL; }
  /// The last failure, as damage or as a cut.
  [[nodiscard]] ReadFailure failure() const;
  /// Whether libarchive's own words for it hold these, in any case.
  [[nodiscard]] bool says(std::string_view words) const;

  [[nodiscard]] archive* handle() const { return handle_.get(); }
  /// The bytes of the input that have been used.
  [[nodiscard]] std::uint64_t position() const;
  /// The last few thousand of them, or fewer.
  [[nodiscard]] std::string_view last_used() const;
  /// Consumes them all. Only for when libarchive is done.
  void finish();

 private:
  void support(std::initializer_list<Support> supports);
  /// What the input throws must not unwind through C, so it waits until libarchive has returned.
  void rethrow();
  std::string_view lend();
  std::int64_t seek(std::int64_t offset, int whence);
  void consume_to(std::uint64_t position);

  Input* input_ = nullptr;
  FileSource* file_ = nullptr;
  std::uint64_t consumed_ = 0;
  std::uint64_t lent_ = 0;
  bool starved_ = false;  // It asked for more than there is.
  int status_ = ARCHIVE_OK;
  std::exception_ptr thrown_;
  std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
};

}  // namespace xiangqi
