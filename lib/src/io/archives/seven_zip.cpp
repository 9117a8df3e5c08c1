// 7z archives. A 7z archive begins with a start header, which says where the index is:
//
//   signature (6 bytes), version (2), CRC of the next 20 bytes (4),
//   offset of the index after this header (8), size of the index (8), CRC of the index (4)
//
// The index is the last thing in the archive. libarchive checks the CRC of the index but not that
// of the start header, and takes an archive whose index size was damaged to zero for an empty one.
#include <algorithm>
#include <cstdio>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"

namespace xiangqi {
namespace {

// Reading 7z needs seeking, so an archive on a pipe or inside another archive is held in memory.
constexpr std::uint64_t kMaxSevenZipInMemory = std::uint64_t{256} << 20U;

class SevenZipReader : public ArchiveReader {
 public:
  SevenZipReader(Input& input, FileSource* seekable_file)
      : ArchiveReader(input, true), seekable_file_(seekable_file) {}

 private:
  /// Checks the start header and that the whole archive is present, and then starts libarchive.
  std::optional<ReadFailure> open() {
    constexpr std::size_t kStartHeaderSize = 32;
    const std::string_view header = input().fill(kStartHeaderSize).substr(0, kStartHeaderSize);
    if (header.size() < kStartHeaderSize) return truncated_at(header.size());
    const std::uint64_t index_offset = little_endian_at(header, 12, 8);
    const std::uint64_t index_size = little_endian_at(header, 20, 8);
    const bool may_overflow = (index_offset | index_size) >> 62U != 0;
    if (may_overflow || crc32_of(header.substr(12)) != little_endian_at(header, 8, 4))
      return damaged_at(8, msg::kArchiveHeaderCorrupt());
    archive_size_ = kStartHeaderSize + index_offset + index_size;
    if (seekable_file_ != nullptr) {
      const std::uint64_t file_size = seekable_file_->status().size;
      if (file_size < archive_size_) return truncated_at(file_size);
      const auto formats = {archive_read_support_format_7zip};
      libarchive_.emplace(input(), formats, seekable_file_);
      return std::nullopt;
    }
    const auto wanted = static_cast<std::size_t>(std::min(archive_size_, kMaxSevenZipInMemory));
    const std::string_view bytes = input().fill(wanted).substr(0, wanted);
    if (bytes.size() < wanted) return truncated_at(bytes.size());
    if (archive_size_ > kMaxSevenZipInMemory) {
      return ReadFailure{.damaged = true,
                         .message = msg::kSevenZipTooLarge(kMaxSevenZipInMemory >> 20U),
                         .code = Code::kLimitExceeded};
    }
    libarchive_.emplace(bytes, archive_read_support_format_7zip);
    return std::nullopt;
  }

  std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) override {
    if (!libarchive_) failure = open();
    if (!libarchive_) return std::nullopt;
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_->next_entry()) {
      if (entry->is_folder) continue;
      Member member{MemberNames::declared(entry->name), entry->is_regular_file, entry->size};
      if (entry->is_encrypted) member.failure = unsupported_archive(msg::kArchivePassword);
      return member;
    }
    if (libarchive_->failed()) {
      failure = describe_error();
    } else if (seekable_file_ == nullptr) {
      input().consume(static_cast<std::size_t>(archive_size_));
    } else if (seekable_file_->seek(static_cast<std::int64_t>(archive_size_), SEEK_SET) >= 0) {
      input().open(*seekable_file_, archive_size_);
    }
    return std::nullopt;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_->read(buffer, size);
    if (libarchive_->failed())
      failure = libarchive_->failed_fatally() ? abort_with(describe_error()) : describe_error();
    return count;
  }

  [[nodiscard]] ReadFailure describe_error() const {
    // `open` found the whole archive present, so what looks like a truncation is damage.
    const ReadFailure damage = libarchive_->damage();
    return libarchive_->unsupported_feature().value_or(
        damage.trusted_bytes == 0 ? damage
                                  : damaged_at(damage.offset, msg::kArchiveCorruptOrTruncated()));
  }

  FileSource* seekable_file_;
  std::uint64_t archive_size_ = 0;
  std::optional<LibarchiveReader> libarchive_;  // Empty until `open` has succeeded.
};

}  // namespace

std::unique_ptr<ArchiveReader> open_seven_zip(Input& input, FileSource* seekable_file) {
  return std::make_unique<SevenZipReader>(input, seekable_file);
}

}  // namespace xiangqi
