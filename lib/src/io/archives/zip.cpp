// Zip archives. A zip is its members, each behind a local header, then the index (the "central
// directory"), and last an end record, which says where the index is and how many members it lists.
//
// libarchive unpacks the members. It does not say how a name is encoded, and it does not notice a
// truncated index or a member that has gone missing. So this file reads those few fields itself.
#include <algorithm>
#include <cstdio>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// The signatures of a zip's records, and their sizes without the fields of variable length.
constexpr std::string_view kZipLocalHeader = "PK\x03\x04";
constexpr std::string_view kZipIndexEntry = "PK\x01\x02";
constexpr std::string_view kZipEndRecord = "PK\x05\x06";
constexpr std::string_view kZip64EndRecord = "PK\x06\x06";
constexpr std::string_view kZip64Locator = "PK\x06\x07";
constexpr std::string_view kZipDigitalSignature = "PK\x05\x05";
constexpr std::size_t kZipLocalHeaderSize = 30;
constexpr std::size_t kZipIndexEntrySize = 46;
constexpr std::size_t kZipEndRecordSize = 22;
constexpr std::size_t kZip64EndRecordSize = 56;
constexpr std::size_t kZip64LocatorSize = 20;

/// A two-byte field of a zip record, such as the length of a name.
std::size_t zip_uint16_at(std::string_view bytes, std::size_t offset) {
  return static_cast<std::size_t>(little_endian_at(bytes, offset, 2));
}

/// The bytes of a file from `offset` to its end. The file's read position is left as it was.
std::string read_file_tail(FileSource& file, std::uint64_t offset) {
  const std::int64_t position = file.seek(0, SEEK_CUR);
  if (position < 0 || file.seek(static_cast<std::int64_t>(offset), SEEK_SET) < 0) return {};
  Input tail;
  tail.open(file);
  // A read error is ignored here, because reading the archive will meet it again and report it.
  const std::string_view bytes = tail.fill(static_cast<std::size_t>(file.status().size - offset));
  return std::string(file.seek(position, SEEK_SET) < 0 ? "" : bytes);
}

/// libarchive seeks the end record no further than this many bytes from the end of the file.
constexpr std::uint64_t kZipTailSize = 16'000;

/// The number of members that the end record lists, or 0 unless the file is exactly one zip. Given
/// `cat a.zip b.zip`, libarchive would follow the last index and pass over a.zip without a word.
std::uint64_t members_listed_for_whole_file(FileSource& file) {
  const std::uint64_t tail_offset = std::max(file.status().size, kZipTailSize) - kZipTailSize;
  const std::string tail = read_file_tail(file, tail_offset);
  const std::size_t end = tail.rfind(kZipEndRecord);
  if (end == kNotFound || end + kZipEndRecordSize > tail.size()) return 0;
  const std::size_t after_comment = end + kZipEndRecordSize + zip_uint16_at(tail, end + 20);
  if (after_comment > tail.size() || tail.find_first_not_of('\0', after_comment) != kNotFound)
    return 0;
  // A large zip has a Zip64 end record, and a locator with its offset, before the end record.
  if (const std::size_t end64 = end - kZip64LocatorSize - kZip64EndRecordSize;
      end64 < end && tail.compare(end64, 4, kZip64EndRecord) == 0) {
    const bool is_at_stated_offset = little_endian_at(tail, end - 12, 8) == tail_offset + end64;
    return is_at_stated_offset ? little_endian_at(tail, end64 + 32, 8) : 0;
  }
  const std::uint64_t index_size = little_endian_at(tail, end + 12, 4);
  const std::uint64_t index_offset = little_endian_at(tail, end + 16, 4);
  return index_offset + index_size == tail_offset + end ? zip_uint16_at(tail, end + 10) : 0;
}

/// The fields of a member's local header that libarchive does not expose.
struct ZipLocalHeader {
  std::string_view raw_name;
  bool is_name_utf8 = false;
  /// True for an uncompressed member whose size and checksum follow its data. In a stream, the end
  /// of such a member is found by searching for the checksum.
  bool is_stored_without_size = false;
};

/// Finds the local header that ends exactly where `bytes` end.
std::optional<ZipLocalHeader> find_last_local_header(std::string_view bytes) {
  for (std::size_t at = bytes.rfind(kZipLocalHeader); at != kNotFound;
       at = bytes.substr(0, at).rfind(kZipLocalHeader)) {
    const std::string_view header = bytes.substr(at);
    if (header.size() < kZipLocalHeaderSize) continue;
    const std::size_t name_size = zip_uint16_at(header, 26);
    if (kZipLocalHeaderSize + name_size + zip_uint16_at(header, 28) != header.size()) continue;
    const std::size_t flags = zip_uint16_at(header, 6);
    const bool is_stored = zip_uint16_at(header, 8) == 0;
    return ZipLocalHeader{.raw_name = header.substr(kZipLocalHeaderSize, name_size),
                          .is_name_utf8 = (flags & 0x800U) != 0,
                          .is_stored_without_size = is_stored && (flags & 0x8U) != 0};
  }
  return std::nullopt;
}

/// The size of the index entry or end record that begins `bytes`, or 0 if there is no such record.
std::uint64_t zip_index_record_size(std::string_view bytes) {
  const auto begins = [&](std::string_view signature, std::size_t fixed_size) {
    return bytes.starts_with(signature) && bytes.size() >= fixed_size;
  };
  if (begins(kZipIndexEntry, kZipIndexEntrySize)) {
    return kZipIndexEntrySize + zip_uint16_at(bytes, 28) + zip_uint16_at(bytes, 30) +
           zip_uint16_at(bytes, 32);
  }
  if (begins(kZipEndRecord, kZipEndRecordSize)) return kZipEndRecordSize + zip_uint16_at(bytes, 20);
  if (begins(kZip64EndRecord, 12)) return 12 + little_endian_at(bytes, 4, 4);
  if (begins(kZipDigitalSignature, 6)) return 6 + zip_uint16_at(bytes, 4);
  return begins(kZip64Locator, kZip64LocatorSize) ? kZip64LocatorSize : 0;
}

class ZipReader : public ArchiveReader {
 public:
  /// With `seekable_file`, libarchive finds the members through the index, which lists
  /// `members_listed` of them. Without it, libarchive streams from one local header to the next.
  ZipReader(Input& input, FileSource* seekable_file, std::uint64_t members_listed)
      : ArchiveReader(input, true),
        seekable_file_(seekable_file),
        members_listed_(members_listed),
        libarchive_(input,
                    {is_streaming() ? archive_read_support_format_zip_streamable
                                    : archive_read_support_format_zip_seekable},
                    seekable_file) {}

 private:
  /// Whether the zip is read from one local header to the next, and not through its index.
  [[nodiscard]] bool is_streaming() const { return seekable_file_ == nullptr; }

  std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) override {
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_.next_entry()) {
      // In a stream, damage can make a member look empty. Leaving empty members out of both
      // counts makes such a member show up as missing.
      if (!is_streaming() || entry->size != 0U) ++members_found_;
      if (!entry->is_folder || entry->size.value_or(0) > 0) return begin_member(*entry);
    }
    failure = libarchive_.failed() ? describe_error() : finish_archive();
    return std::nullopt;
  }

  /// Resets the state for a new member, and returns the member with its decoded name and any
  /// failure that its header shows.
  Member begin_member(const LibarchiveReader::Entry& entry) {
    const ZipLocalHeader header =
        find_last_local_header(libarchive_.recent_bytes()).value_or(ZipLocalHeader{entry.name});
    member_bytes_left_ = entry.size.value_or(0);
    is_stored_without_size_ = header.is_stored_without_size;
    // If libarchive's name differs from the raw name, it comes from the Unicode Path extra field.
    const bool is_unicode = header.is_name_utf8 ||
                            replaced(header.raw_name, "\\", "/") != replaced(entry.name, "\\", "/");
    Member member{is_unicode && !entry.name.empty() ? MemberNames::declared(entry.name)
                                                    : names_.guess(header.raw_name),
                  !entry.link_target, entry.size};
    if (entry.is_encrypted) {
      member.failure = unsupported_archive(msg::kArchivePassword);
    } else if (entry.link_target &&
               (entry.link_target->empty() || contains(*entry.link_target, "\n") ||
                !may_be_text(*entry.link_target))) {
      // The index has no checksum, and one wrong bit there turns a file into a link, which would
      // be skipped. A link whose target cannot be a path is such a file.
      member.has_content = true;
      member.failure = damaged_at(libarchive_.position(), msg::kArchiveHeaderCorrupt());
    }
    return member;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    member_bytes_left_ -= std::min<std::uint64_t>(member_bytes_left_, count);
    if (libarchive_.failed()) {
      // Through the index, the next member can be found even after a fatal error in this member.
      const bool is_rest_lost = libarchive_.failed_fatally() && is_streaming();
      failure = is_rest_lost ? abort_with(describe_error()) : describe_error();
    } else if (count == 0 && member_bytes_left_ > 0) {
      failure = damaged_at(libarchive_.position(), msg::kArchiveCorruptOrTruncated());
    }
    return count;
  }

  [[nodiscard]] ReadFailure describe_error() const {
    ReadFailure failure = libarchive_.unsupported_feature().value_or(libarchive_.damage());
    // Do not trust the bytes before a seeming truncation if the index shows that the file is whole,
    // or if damage may have made the search for the member's checksum run off the end.
    if (!is_streaming() || is_stored_without_size_) failure.trusted_bytes = 0;
    return failure;
  }

  /// Moves the input to the end of the zip, and checks that every listed member was found.
  std::optional<ReadFailure> finish_archive() {
    const std::uint64_t offset = libarchive_.position();
    if (is_streaming()) {
      if (std::optional<ReadFailure> failure = count_and_skip_index()) return failure;
    } else if (seekable_file_->seek(0, SEEK_END) >= 0) {
      input().open(*seekable_file_, seekable_file_->status().size);
    }
    if (members_found_ >= members_listed_) return std::nullopt;
    return damaged_at(offset, msg::kMembersMissing(members_listed_ - members_found_));
  }

  /// Consumes the index and the end record of a streamed zip, counting the non-empty members.
  std::optional<ReadFailure> count_and_skip_index() {
    libarchive_.consume_used_input();
    for (bool is_last = false; !is_last;) {
      const std::string_view record = input().fill(kZipIndexEntrySize);
      const std::uint64_t size = zip_index_record_size(record);
      if (size == 0) return damaged_at(input().offset(), msg::kArchiveCorruptOrTruncated());
      // An index entry has the member's CRC at offset 16, and its unpacked size at offset 24.
      if (record.starts_with(kZipIndexEntry) && little_endian_at(record, 16, 4) != 0 &&
          little_endian_at(record, 24, 4) != 0)
        ++members_listed_;
      is_last = record.starts_with(kZipEndRecord);
      if (!input().skip(size)) return truncated_at(input().offset());
    }
    return std::nullopt;
  }

  FileSource* seekable_file_;
  /// How many members the zip's index lists. For a streamed zip, only non-empty members count, and
  /// only once the index is reached.
  std::uint64_t members_listed_;
  LibarchiveReader libarchive_;
  MemberNames names_;
  std::uint64_t members_found_ = 0;

  // The state of the current member.
  std::uint64_t member_bytes_left_ = 0;
  bool is_stored_without_size_ = false;
};

}  // namespace

bool is_last_zip_volume(FileSource& file) {
  if (!file.can_seek()) return false;
  const std::string tail =
      read_file_tail(file, std::max(file.status().size, kZipTailSize) - kZipTailSize);
  const std::size_t end = tail.rfind(kZipEndRecord);
  if (end == kNotFound || end + kZipEndRecordSize > tail.size()) return false;
  const std::size_t volume_number = zip_uint16_at(tail, end + 4);
  return volume_number != 0;
}

std::unique_ptr<ArchiveReader> open_zip(Input& input, FileSource* seekable_file) {
  const std::uint64_t listed =
      seekable_file != nullptr ? members_listed_for_whole_file(*seekable_file) : 0;
  return std::make_unique<ZipReader>(input, listed > 0 ? seekable_file : nullptr, listed);
}

}  // namespace xiangqi
