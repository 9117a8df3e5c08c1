// libarchive unpacks the members. It does not say how a name is encoded, nor miss an index or a
// member that is gone, so those records are read here.
#include <algorithm>
#include <cstdio>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kMemberMark = "PK\x03\x04";
constexpr std::string_view kIndexEntryMark = "PK\x01\x02";
constexpr std::string_view kZipEndMark = "PK\x05\x06";
constexpr std::string_view kEnd64Mark = "PK\x06\x06";
constexpr std::string_view kLocator64Mark = "PK\x06\x07";
constexpr std::size_t kZipEndSize = 22;
constexpr std::size_t kEnd64Size = 56;
constexpr std::size_t kLocator64Size = 20;

struct ZipEnd {
  bool is_volume = false;
  bool is_whole_file = false;  // The index describes the file from its first byte.
  std::uint64_t members = 0;
};

ZipEnd read_zip_end(FileSource& file) {
  constexpr std::uint64_t kSearched = 16'000;  // libarchive looks no further.
  const std::uint64_t start = std::max(file.status().size, kSearched) - kSearched;
  const std::string bytes = peek_at(file, start, kSearched);
  const std::string_view tail = bytes;
  const std::size_t at = tail.rfind(kZipEndMark);
  if (at == kNotFound || at + kZipEndSize > tail.size() ||
      at + kZipEndSize + field_at(tail, at + 20, 2) > tail.size())
    return {};
  const bool only_padding_follows =
      tail.find_first_not_of('\0', at + kZipEndSize + short_field_at(tail, at + 20)) == kNotFound;
  if (const std::size_t wide = at - kLocator64Size - kEnd64Size;
      wide < at && tail.substr(wide).starts_with(kEnd64Mark)) {
    return {field_at(tail, wide + 16, 4) != 0,
            only_padding_follows && field_at(tail, at - 12, 8) == start + wide,
            field_at(tail, wide + 32, 8)};
  }
  return {
      field_at(tail, at + 4, 2) != 0,
      only_padding_follows && field_at(tail, at + 12, 4) + field_at(tail, at + 16, 4) == start + at,
      field_at(tail, at + 10, 2)};
}

struct LocalHeader {
  static constexpr unsigned kSizeComesLast = 0x8;
  static constexpr unsigned kUtf8 = 0x800;
  std::uint64_t flags = 0;
  std::uint64_t method = 0;
  std::string_view name;
};

/// The member's header that these bytes end with.
std::optional<LocalHeader> header_ending(std::string_view bytes) {
  constexpr std::size_t kFixed = 30;
  for (std::size_t at = bytes.rfind(kMemberMark); at != kNotFound;
       at = bytes.substr(0, at).rfind(kMemberMark)) {
    const std::string_view header = bytes.substr(at);
    if (header.size() < kFixed ||
        kFixed + field_at(header, 26, 2) + field_at(header, 28, 2) != header.size())
      continue;
    return LocalHeader{field_at(header, 6, 2), field_at(header, 8, 2),
                       header.substr(kFixed, short_field_at(header, 26))};
  }
  return std::nullopt;
}

/// The size of the record of the index that begins these bytes; 0 if it is none or is cut.
std::uint64_t index_record_size(std::string_view bytes) {
  const auto is = [&](std::string_view mark, std::size_t fixed) {
    return bytes.starts_with(mark) && bytes.size() >= fixed;
  };
  if (is(kIndexEntryMark, 46))
    return 46 + field_at(bytes, 28, 2) + field_at(bytes, 30, 2) + field_at(bytes, 32, 2);
  if (is(kZipEndMark, kZipEndSize)) return kZipEndSize + field_at(bytes, 20, 2);
  if (is(kEnd64Mark, 12)) return 12 + field_at(bytes, 4, 4);
  if (is("PK\x05\x05", 6)) return 6 + field_at(bytes, 4, 2);
  return is(kLocator64Mark, kLocator64Size) ? kLocator64Size : 0;
}

class Zip : public ArchiveReader {
 public:
  /// With a `file` it goes by the index, and otherwise from member to member.
  Zip(Input& input, FileSource* file, std::uint64_t listed, bool volume)
      : ArchiveReader(input, true),
        file_(file),
        listed_(listed),
        volume_(volume),
        libarchive_(input,
                    {file != nullptr ? archive_read_support_format_zip_seekable
                                     : archive_read_support_format_zip_streamable},
                    file) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_.next()) {
      // In a stream, damage can make a member look empty, so those count on neither side.
      if (file_ != nullptr || entry->size != 0U) ++found_;
      if (!entry->is_folder || entry->size.value_or(0) > 0) return member_of(*entry);
    }
    if (const std::optional<ReadFailure> found = libarchive_.failed() ? explain() : read_end())
      failure = stop(*found);
    return std::nullopt;
  }

  Member member_of(const LibarchiveReader::Entry& entry) {
    const LocalHeader header =
        header_ending(libarchive_.last_used()).value_or(LocalHeader{0, 0, entry.name});
    method_ = header.method;
    unread_ = entry.size.value_or(0);
    // Such a member ends where its checksum is found, so damage in it looks like a cut.
    ends_by_search_ = header.method == 0 && (header.flags & LocalHeader::kSizeComesLast) != 0;
    // A name that libarchive has changed comes from a field that holds it in Unicode.
    const bool unicode = (header.flags & LocalHeader::kUtf8) != 0 ||
                         replaced(header.name, "\\", "/") != replaced(entry.name, "\\", "/");
    Member member{unicode && !entry.name.empty() ? MemberNames::declared(entry.name)
                                                 : names_.guess(header.name),
                  !entry.link_target, entry.size};
    if (entry.encrypted) {
      member.refusal = refusal_of_password();
    } else if (entry.link_target &&
               (entry.link_target->empty() || contains(*entry.link_target, "\n") ||
                !may_be_text(*entry.link_target))) {
      // One bit of the index, which has no checksum, turns a file into a link.
      member.has_content = true;
      member.refusal = damaged_at(libarchive_.position(), msg::kLinkWithoutPath());
    }
    return member;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    unread_ -= std::min<std::uint64_t>(unread_, count);
    if (libarchive_.failed()) {
      // By the index, the next member is found whatever became of this one.
      failure = libarchive_.failed_for_good() && file_ == nullptr ? stop(explain()) : explain();
    } else if (count == 0 && unread_ > 0) {
      failure = damaged_at(libarchive_.position(), msg::kMemberTooShort());
    }
    return count;
  }

  [[nodiscard]] ReadFailure explain() const {
    if (libarchive_.says("passphrase") || libarchive_.says("encrypt")) return refusal_of_password();
    if (libarchive_.says("compression method")) {
      constexpr std::uint64_t kDeflate64 = 9;
      return method_ == kDeflate64 ? refusal_of(msg::kZipDeflate64)
                                   : refusal_of(msg::kZipMethod(method_, msg::kUnpackFirst()));
    }
    ReadFailure failure = libarchive_.failure();
    if (failure.sound > 0 && volume_) return refusal_of_volume();
    if (file_ != nullptr || ends_by_search_) failure.sound = 0;
    return failure;
  }

  std::optional<ReadFailure> read_end() {
    const std::uint64_t offset = libarchive_.position();
    if (file_ != nullptr) {
      if (file_->seek(0, SEEK_END) >= 0) input().open(*file_, file_->status().size);
    } else if (std::optional<ReadFailure> failure = pass_over_index()) {
      return volume_ ? refusal_of_volume() : failure;
    }
    if (found_ >= listed_) return std::nullopt;
    return damaged_at(offset, msg::kMembersMissing(listed_ - found_));
  }

  std::optional<ReadFailure> pass_over_index() {
    constexpr std::size_t kLargestFixed = 46;
    libarchive_.finish();
    for (bool last = false; !last;) {
      const std::string_view bytes = input().fill(kLargestFixed);
      const std::uint64_t size = index_record_size(bytes);
      if (size == 0 && bytes.size() < kLargestFixed)
        return truncated_at(input().offset() + bytes.size());
      if (size == 0) return damaged_at(input().offset(), msg::kArchiveIndexCorrupt());
      if (bytes.starts_with(kIndexEntryMark) && field_at(bytes, 24, 4) != 0 &&
          field_at(bytes, 16, 4) != 0)
        ++listed_;
      last = bytes.starts_with(kZipEndMark);
      if (!input().skip(size)) return truncated_at(input().offset());
    }
    return std::nullopt;
  }

  FileSource* file_;
  std::uint64_t listed_;
  bool volume_;
  LibarchiveReader libarchive_;
  MemberNames names_;
  std::uint64_t found_ = 0;
  std::uint64_t method_ = 0;
  std::uint64_t unread_ = 0;
  bool ends_by_search_ = false;
};

/// One volume of a split zip, whose members cannot be told apart from their pieces.
class ZipVolume : public ArchiveReader {
 public:
  explicit ZipVolume(Input& input) : ArchiveReader(input, false) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    failure = refusal_of_volume();
    return std::nullopt;
  }
  std::size_t unpack(char* /*buffer*/, std::size_t /*size*/,
                     std::optional<ReadFailure>& /*failure*/) override {
    return 0;
  }
};

}  // namespace

bool is_last_zip_volume(FileSource& file) {
  return file.can_seek() && read_zip_end(file).is_volume;
}

std::unique_ptr<ArchiveReader> open_zip(Input& input, FileSource* file, bool volume) {
  const ZipEnd end = file != nullptr ? read_zip_end(*file) : ZipEnd();
  // A zip that was allowed to split has this mark even if one volume was enough.
  const bool first_volume = input.buffered().starts_with("PK\x07\x08") && !end.is_whole_file;
  if (first_volume || end.is_volume) return std::make_unique<ZipVolume>(input);
  return end.is_whole_file && end.members > 0
             ? std::make_unique<Zip>(input, file, end.members, volume)
             : std::make_unique<Zip>(input, nullptr, 0, volume);
}

}  // namespace xiangqi
