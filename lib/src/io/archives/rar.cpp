// RAR archives, in the formats 4 and 5. A RAR archive is a signature followed by blocks, each a
// header and perhaps data: a main block, a file block for each member, and an end block.
//
// libarchive unpacks the members, but it cannot be left to read the headers. It does not check a
// stored member's CRC, takes a truncated header for the archive's end, and turns the byte 0x5C in a
// GBK or Big5 name into a slash. So `RarBlockFilter` reads the headers and passes libarchive only
// the blocks to unpack, and `RarReader` compares what comes back with the header's size and CRC.
#include <algorithm>
#include <deque>
#include <utility>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"

namespace xiangqi {
namespace {

using namespace std::string_view_literals;

/// The fields that we need from a block's header.
struct RarBlock {
  enum class Type : std::uint8_t { kOther, kMain, kFile, kEnd } type = Type::kOther;
  std::uint64_t data_offset = 0;
  std::uint64_t data_size = 0;
  /// In a solid archive, a member can be unpacked only after all the members before it.
  bool is_solid = false;
  /// Why the member cannot be unpacked, or for a main block, why the whole archive cannot.
  std::optional<ReadFailure> unsupported;

  // The remaining fields are for a file block.
  std::string raw_name;
  bool is_name_utf8 = false;
  bool has_utf16_name = false;  ///< RAR 4 may add a compressed name, which libarchive decodes.
  std::uint64_t unpacked_size = 0;
  std::optional<std::uint64_t> crc;
  bool is_folder = false;
  bool is_link = false;
};

/// Whether a file block has content for libarchive to unpack.
bool needs_unpacking(const RarBlock& file) {
  return !file.is_folder && !file.is_link && !file.unsupported;
}

constexpr bool has_rar_flag(std::uint64_t flags, std::uint64_t flag) {
  return (flags & flag) == flag;
}

/// Reads a header's fields in order. A field beyond the end reads as zero, and sets `overran`.
class RarFieldReader {
 public:
  explicit RarFieldReader(std::string_view header) : rest_(header) {}

  [[nodiscard]] bool overran() const { return overran_; }
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }
  std::string_view bytes(std::uint64_t size) {
    overran_ = overran_ || size > rest_.size();
    const std::string_view taken = rest_.substr(0, overran_ ? 0 : static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  /// Reads a little-endian number of `size` bytes.
  std::uint64_t integer(std::size_t size) {
    const std::string_view taken = bytes(size);
    return little_endian_at(taken, 0, taken.size());
  }
  /// Reads a variable-length number of RAR 5: seven bits a byte, the lowest bits first.
  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
      const std::uint64_t byte = integer(1);
      value |= (byte & 0x7FU) << shift;
      if (byte < 0x80) break;
    }
    return value;
  }

 private:
  std::string_view rest_;
  bool overran_ = false;
};

/// Reads the fields of a RAR 4 file header that follow the low half of the data size.
void read_rar4_file_fields(RarFieldReader& fields, std::uint64_t flags, RarBlock& file) {
  enum Flag : std::uint16_t {
    kEncrypted = 0x4,
    kSolid = 0x10,
    kFolder = 0xE0,
    kHas64BitSizes = 0x100,
    kUnicodeName = 0x200
  };
  file.unpacked_size = fields.integer(4);
  const bool is_from_unix = fields.integer(1) == 3;
  file.crc = fields.integer(4);
  fields.bytes(4);  // Skip the modification time.
  const bool is_before_rar3 = fields.integer(1) < 29;
  const bool is_stored = fields.integer(1) == '0';
  const std::uint64_t name_size = fields.integer(2);
  const std::uint64_t mode = fields.integer(4);
  if (has_rar_flag(flags, kHas64BitSizes)) {
    file.data_size |= fields.integer(4) << 32U;
    file.unpacked_size |= fields.integer(4) << 32U;
  }
  const std::string_view names = fields.bytes(name_size);
  file.raw_name = names.substr(0, names.find('\0'));
  file.is_name_utf8 = has_rar_flag(flags, kUnicodeName) && file.raw_name == names;
  file.has_utf16_name = has_rar_flag(flags, kUnicodeName) && file.raw_name != names;
  file.is_folder = has_rar_flag(flags, kFolder);
  file.is_link = is_from_unix && (mode & 0xF000U) == 0xA000;
  file.is_solid = has_rar_flag(flags, kSolid);
  if (is_before_rar3 && !is_stored) file.unsupported = unsupported_archive(msg::kArchiveMethod);
  if (has_rar_flag(flags, kEncrypted))
    file.unsupported = unsupported_archive(msg::kArchivePassword);
}

/// Parses the header of a RAR 4 block. Returns nothing if the header is corrupt.
std::optional<RarBlock> parse_rar4_header(std::string_view header) {
  enum Type : std::uint8_t { kMain = 0x73, kFile = 0x74, kService = 0x7A, kEnd = 0x7B };
  enum Flag : std::uint16_t { kVolume = 0x1, kComment = 0x2, kEncrypted = 0x80, kHasData = 0x8000 };
  RarFieldReader fields(header);
  const std::uint64_t crc = fields.integer(2);
  const std::uint64_t type = fields.integer(1);
  const std::uint64_t flags = fields.integer(2);
  fields.bytes(2);  // Skip the header's size.
  RarBlock block;
  const bool has_file_fields = type == kFile || type == kService;
  if (has_file_fields || has_rar_flag(flags, kHasData)) block.data_size = fields.integer(4);
  if (has_file_fields) read_rar4_file_fields(fields, flags, block);
  // RAR 2 kept the archive's comment after the 13 bytes of the main header, outside the CRC.
  const bool has_comment = type == kMain && has_rar_flag(flags, kComment) && header.size() > 13;
  if (fields.overran() || (!has_comment && (crc32_of(header.substr(2)) & 0xFFFFU) != crc))
    return std::nullopt;
  if (type == kFile) block.type = RarBlock::Type::kFile;
  if (type == kEnd) block.type = RarBlock::Type::kEnd;
  if (type != kMain) return block;
  block.type = RarBlock::Type::kMain;
  if (has_rar_flag(flags, kVolume)) block.unsupported = unsupported_archive(msg::kArchiveInVolumes);
  if (has_rar_flag(flags, kEncrypted))
    block.unsupported = unsupported_archive(msg::kArchivePassword);
  return block;
}

/// Reads the fields of a RAR 5 file header, whose last `extra_size` bytes are optional records.
void read_rar5_file_fields(RarFieldReader& fields, std::uint64_t extra_size, RarBlock& file) {
  enum Flag : std::uint8_t { kFolder = 0x1, kHasTime = 0x2, kHasCrc = 0x4, kSizeUnknown = 0x8 };
  enum ExtraRecord : std::uint8_t { kEncryption = 1, kLink = 5 };
  const std::uint64_t flags = fields.varint();
  file.is_folder = has_rar_flag(flags, kFolder);
  file.unpacked_size = fields.varint();
  fields.varint();  // Skip the file's attributes.
  if (has_rar_flag(flags, kHasTime)) fields.bytes(4);
  if (has_rar_flag(flags, kHasCrc)) file.crc = fields.integer(4);
  // Bits 0-5 are the algorithm's version, bit 6 means solid, and bits 10-13 give the dictionary's
  // size as 128 KiB << n. libarchive knows only version 0, and dictionaries of up to 64 MiB.
  const std::uint64_t method = fields.varint();
  file.is_solid = has_rar_flag(method, 0x40);
  if ((method & 0x3FU) != 0 || (method >> 10U & 0xFU) > 9 || has_rar_flag(flags, kSizeUnknown))
    file.unsupported = unsupported_archive(msg::kArchiveMethod);
  fields.varint();  // Skip the operating system.
  file.raw_name = fields.bytes(fields.varint());
  file.is_name_utf8 = true;
  fields.bytes(fields.bytes_left() - extra_size);
  while (!fields.overran() && fields.bytes_left() > 0) {
    const std::uint64_t record = RarFieldReader(fields.bytes(fields.varint())).varint();
    if (record == kEncryption) file.unsupported = unsupported_archive(msg::kArchivePassword);
    if (record == kLink) file.is_link = true;
  }
}

/// Parses the header of a RAR 5 block. Returns nothing if the header is corrupt.
std::optional<RarBlock> parse_rar5_header(std::string_view header) {
  enum Type : std::uint8_t { kMain = 1, kFile = 2, kEncryptedHeaders = 4, kEnd = 5 };
  enum Flag : std::uint8_t { kHasExtra = 0x1, kHasData = 0x2 };
  enum ArchiveFlag : std::uint8_t { kVolume = 0x1, kSolid = 0x4 };
  RarFieldReader fields(header);
  if (fields.integer(4) != crc32_of(header.substr(4))) return std::nullopt;
  fields.varint();  // Skip the header's size.
  const std::uint64_t type = fields.varint();
  const std::uint64_t flags = fields.varint();
  const std::uint64_t extra_size = has_rar_flag(flags, kHasExtra) ? fields.varint() : 0;
  RarBlock block;
  if (has_rar_flag(flags, kHasData)) block.data_size = fields.varint();
  if (type == kFile) {
    block.type = RarBlock::Type::kFile;
    read_rar5_file_fields(fields, extra_size, block);
  } else if (type == kMain) {
    block.type = RarBlock::Type::kMain;
    const std::uint64_t archive_flags = fields.varint();
    block.is_solid = has_rar_flag(archive_flags, kSolid);
    if (has_rar_flag(archive_flags, kVolume))
      block.unsupported = unsupported_archive(msg::kArchiveInVolumes);
  } else if (type == kEncryptedHeaders) {
    block.type = RarBlock::Type::kMain;
    block.unsupported = unsupported_archive(msg::kArchivePassword);
  } else if (type == kEnd) {
    block.type = RarBlock::Type::kEnd;
  }
  return fields.overran() ? std::nullopt : std::optional(std::move(block));
}

/// Reads the blocks of a RAR archive. As a `ByteSource` it gives libarchive a reduced archive: a
/// plain main block, the file blocks that need unpacking, and an end block.
class RarBlockFilter : public ByteSource {
 public:
  explicit RarBlockFilter(Input& input)
      : input_(input), is_rar5_(input.fill(kRar5Signature.size()).starts_with(kRar5Signature)) {
    pending_output_ = is_rar5_ ? kRar5Signature : kRar4Signature;
    if (input.buffered().starts_with(pending_output_)) {
      input.consume(pending_output_.size());
    } else {
      finish(damaged_at(0, msg::kArchiveCorruptOrTruncated()));
    }
  }

  std::size_t read(char* buffer, std::size_t size,
                   std::optional<ReadFailure>& /*failure*/) override {
    while (pending_output_.empty() && data_left_ == 0 && !is_finished_) read_block();
    if (!pending_output_.empty()) {
      size = pending_output_.copy(buffer, size);
      pending_output_.erase(0, size);
      return size;
    }
    if (is_finished_) return 0;
    size = static_cast<std::size_t>(std::min<std::uint64_t>(size, data_left_));
    size = input_.fill(1).copy(buffer, size);
    input_.consume(size);
    data_left_ -= size;
    is_finished_ = size == 0;
    if (is_finished_) failure_ = truncated_at(input_.offset());
    return size;
  }

  [[nodiscard]] bool is_rar5() const { return is_rar5_; }
  /// The file blocks, without folders, that have been read and that the caller has yet to remove.
  [[nodiscard]] std::deque<RarBlock>& queued_files() { return queued_files_; }
  /// Why reading stopped before the archive's end block, if it did.
  [[nodiscard]] const std::optional<ReadFailure>& failure() const { return failure_; }

 private:
  static constexpr std::string_view kRar4Signature = "Rar!\x1A\x07\0"sv;
  static constexpr std::string_view kRar5Signature = "Rar!\x1A\x07\x01\0"sv;

  /// The size of the next header, which both formats state within its first seven bytes.
  std::size_t next_header_size() {
    constexpr std::size_t kPrefixSize = 7;
    RarFieldReader fields(input_.fill(kPrefixSize).substr(0, kPrefixSize));
    if (fields.bytes_left() < kPrefixSize) return kPrefixSize;
    fields.bytes(is_rar5_ ? 4 : 5);
    // RAR 4 states the size of the whole header, and RAR 5 the size of what follows the field.
    const auto stated = static_cast<std::size_t>(is_rar5_ ? fields.varint() : fields.integer(2));
    return is_rar5_ ? kPrefixSize - fields.bytes_left() + stated : stated;
  }

  /// Reads the next block's header, and either prepares to pass the block on to libarchive or skips
  /// the block.
  void read_block() {
    const std::uint64_t offset = input_.offset();
    const std::size_t size = next_header_size();
    const std::string_view header = input_.fill(size).substr(0, size);
    if (header.size() < size) return finish(truncated_at(offset + header.size()));
    std::optional<RarBlock> block =
        is_rar5_ ? parse_rar5_header(header) : parse_rar4_header(header);
    if (!block) return finish(damaged_at(offset, msg::kArchiveHeaderCorrupt()));
    block->data_offset = offset + size;
    if (block->type == RarBlock::Type::kMain) {
      if (block->unsupported) return finish(block->unsupported);
      const std::string_view rar5_main = block->is_solid ? "\3\1\0\4"sv : "\3\1\0\0"sv;
      output_header(is_rar5_ ? rar5_main : "\x73\0\0\x0D\0\0\0\0\0\0\0"sv);
    } else if (block->type == RarBlock::Type::kFile && !block->is_folder) {
      // libarchive cannot unpack a solid member of RAR 4, nor of RAR 5 after a skipped member.
      if (block->is_solid && (!is_rar5_ || has_skipped_data_))
        return finish(block->unsupported.value_or(unsupported_archive(msg::kArchiveMethod)));
      if (block->data_size > 0) has_skipped_data_ = block->unsupported.has_value();
      queued_files_.push_back(*block);
      if (needs_unpacking(*block)) {
        pending_output_ = header;
        data_left_ = block->data_size;
        return input_.consume(size);
      }
    }
    input_.consume(size);
    if (!input_.skip(block->data_size)) return finish(truncated_at(input_.offset()));
    if (block->type == RarBlock::Type::kEnd) finish(std::nullopt);
  }

  /// Gives libarchive a header of our own making, behind the CRC that it expects.
  void output_header(std::string_view header) {
    for (unsigned i = 0; i < (is_rar5_ ? 4U : 2U); ++i)
      pending_output_ += static_cast<char>(crc32_of(header) >> (8 * i));
    pending_output_ += header;
  }

  /// Stops reading blocks, and closes the reduced archive with an end block.
  void finish(std::optional<ReadFailure> failure) {
    is_finished_ = true;
    failure_ = std::move(failure);
    output_header(is_rar5_ ? "\3\5\0\0"sv : "\x7B\0\x40\7\0"sv);
    // libarchive reads a few bytes further than it needs, so give it padding.
    pending_output_.append(16, '\0');
  }

  Input& input_;
  bool is_rar5_;
  std::string pending_output_;   // Header bytes that `read` gives out before any more data.
  std::uint64_t data_left_ = 0;  // The bytes of the current file block's data still to pass on.
  std::deque<RarBlock> queued_files_;
  bool has_skipped_data_ = false;  // The last member that has data was unsupported.
  bool is_finished_ = false;
  std::optional<ReadFailure> failure_;
};

Input input_reading_from(ByteSource& source) {
  Input input;
  input.open(source);
  return input;
}

class RarReader : public ArchiveReader {
 public:
  explicit RarReader(Input& input)
      : ArchiveReader(input, true),
        filter_(input),
        reduced_archive_(input_reading_from(filter_)),
        libarchive_(reduced_archive_, {filter_.is_rar5() ? archive_read_support_format_rar5
                                                         : archive_read_support_format_rar}) {}

 private:
  std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) override {
    // Asking libarchive for an entry makes the filter read on, and queue every file block up to
    // that entry. Links and unsupported members in the queue are reported before the entry is used.
    if (needs_next_entry_) entry_ = libarchive_.next_entry();
    std::deque<RarBlock>& files = filter_.queued_files();
    if (files.empty() || (needs_unpacking(files.front()) && !entry_)) {
      failure = filter_.failure();
      if (!failure && (!files.empty() || libarchive_.failed()))
        failure = libarchive_damage(files.empty() ? input().offset() : files.front().data_offset);
      return std::nullopt;
    }
    file_ = std::move(files.front());
    files.pop_front();
    needs_next_entry_ = needs_unpacking(file_);
    crc_ = 0;
    bytes_unpacked_ = 0;
    return Member{member_name(), !file_.is_link, file_.unpacked_size, file_.unsupported};
  }

  std::string member_name() {
    if (file_.has_utf16_name && needs_unpacking(file_) && entry_ && !entry_->name.empty())
      return MemberNames::declared(entry_->name);
    std::string name =
        file_.is_name_utf8 ? MemberNames::declared(file_.raw_name) : names_.guess(file_.raw_name);
    // RAR 4 separates folders with backslashes. Replace them only after decoding, because in GBK
    // and Big5 the same byte can be the second half of a character.
    if (!filter_.is_rar5()) std::replace(name.begin(), name.end(), '\\', '/');
    return name;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    crc_ = crc32_of({buffer, count}, crc_);
    bytes_unpacked_ += count;
    if (count > 0) return count;
    if (filter_.failure() && input().offset() - file_.data_offset < file_.data_size) {
      failure = abort_with(*filter_.failure());
    } else if (libarchive_.failed()) {
      failure = libarchive_damage(file_.data_offset);
      if (libarchive_.failed_fatally()) failure = abort_with(*failure);
    } else if (bytes_unpacked_ != file_.unpacked_size || file_.crc.value_or(crc_) != crc_) {
      failure = damaged_at(file_.data_offset, msg::kChecksumMismatch());
    }
    return 0;
  }

  /// libarchive's last error, as damage at `offset` in the real archive. libarchive's own offset,
  /// and any truncation that it sees, refer to the reduced archive.
  [[nodiscard]] ReadFailure libarchive_damage(std::uint64_t offset) const {
    const ReadFailure damage = libarchive_.damage();
    return damaged_at(
        offset, damage.trusted_bytes == 0 ? damage.message : msg::kArchiveCorruptOrTruncated());
  }

  RarBlockFilter filter_;
  Input reduced_archive_;
  LibarchiveReader libarchive_;
  MemberNames names_;
  std::optional<LibarchiveReader::Entry> entry_;  // The entry at which libarchive stands.
  bool needs_next_entry_ = true;  // False while `entry_` belongs to a file that is still queued.

  // The state of the current member.
  RarBlock file_;
  std::uint32_t crc_ = 0;
  std::uint64_t bytes_unpacked_ = 0;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_rar(Input& input) { return std::make_unique<RarReader>(input); }

}  // namespace xiangqi
