#include "io/archives/rar_blocks.hpp"

#include <algorithm>
#include <utility>

#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kRar4 = "Rar!\x1A\x07\0"sv;
constexpr std::string_view kRar5 = "Rar!\x1A\x07\x01\0"sv;

ReadFailure bad_header_at(std::uint64_t offset) {
  return damaged_at(offset, msg::kArchiveHeaderCorrupt());
}

constexpr bool has_any(std::uint64_t flags, std::uint64_t bits) { return (flags & bits) != 0; }

std::string with_crc(std::string_view header, std::size_t crc_size) {
  std::string bytes;
  for (std::size_t i = 0; i < crc_size; ++i) bytes += static_cast<char>(crc_of(header) >> (8 * i));
  return bytes.append(header);
}

namespace rar4 {

enum Type : std::uint8_t { kMain = 0x73, kFile = 0x74, kService = 0x7A, kEnd = 0x7B };
enum MainFlag : std::uint16_t { kVolume = 0x1, kComment = 0x2, kEncryptedHeaders = 0x80 };
enum FileFlag : std::uint16_t {
  kSplit = 0x3,
  kEncrypted = 0x4,
  kSolid = 0x10,
  kFolder = 0xE0,
  kLarge = 0x100,
  kUnicode = 0x200,
  kHasData = 0x8000
};
constexpr std::size_t kSmallestHeader = 7;
constexpr std::size_t kMainHeader = 13;

std::optional<RarMember> member_in(std::string_view header) {
  const std::uint64_t flags = field_at(header, 3, 2);
  const bool large = has_any(flags, kLarge);
  const std::size_t name_at = large ? 40 : 32;
  if (header.size() < name_at || header.size() < name_at + field_at(header, 26, 2))
    return std::nullopt;
  RarMember member;
  member.packed_size = field_at(header, 7, 4) | (large ? field_at(header, 32, 4) << 32U : 0);
  member.size = field_at(header, 11, 4) | (large ? field_at(header, 36, 4) << 32U : 0);
  member.crc = static_cast<std::uint32_t>(field_at(header, 16, 4));
  const std::string_view names = header.substr(name_at, short_field_at(header, 26));
  member.name = names.substr(0, names.find('\0'));
  if (has_any(flags, kUnicode)) {
    member.name_kind =
        member.name == names ? RarMember::Name::kUtf8 : RarMember::Name::kAlsoInUtf16;
  }
  member.is_folder = (flags & kFolder) == kFolder;
  const bool from_unix = header[15] == 3;
  member.is_link = from_unix && (field_at(header, 28, 4) & 0xF000U) == 0xA000;
  member.is_split = has_any(flags, kSplit);
  const bool stored = header[25] == '0';
  const std::uint64_t version = field_at(header, 24, 1);
  if (!stored && version < 29) member.refusal = refusal_of(msg::kRarTooOld);
  if (has_any(flags, kEncrypted)) member.refusal = refusal_of_password();
  return member;
}

}  // namespace rar4

namespace rar5 {

enum Type : std::uint8_t { kMain = 1, kFile = 2, kEncryptedHeaders = 4, kEnd = 5 };
enum BlockFlag : std::uint8_t { kHasExtra = 0x1, kHasData = 0x2, kSplit = 0x18 };
enum MainFlag : std::uint8_t { kVolume = 0x1, kSolidArchive = 0x4 };
enum FileFlag : std::uint8_t { kFolder = 0x1, kHasTime = 0x2, kHasCrc = 0x4, kSizeUnknown = 0x8 };
enum Extra : std::uint8_t { kEncrypted = 1, kLink = 5 };
constexpr std::uint64_t kLargestHeader = std::uint64_t{2} << 20U;

/// Past the end of its bytes it gives zeros, and is no longer `whole`.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] std::string_view rest() const { return bytes_; }
  std::string_view take(std::uint64_t size) {
    whole_ = whole_ && size <= bytes_.size();
    const std::string_view taken = bytes_.substr(0, whole_ ? static_cast<std::size_t>(size) : 0);
    bytes_.remove_prefix(taken.size());
    return taken;
  }
  std::uint32_t word() {
    const std::string_view bytes = take(4);
    return static_cast<std::uint32_t>(field_at(bytes, 0, bytes.size()));
  }
  /// Seven bits a byte, the lowest first.
  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
      const std::string_view byte = take(1);
      const std::uint64_t bits = field_at(byte, 0, byte.size());
      value |= (bits & 0x7FU) << shift;
      if (bits < 0x80) break;
    }
    return value;
  }

 private:
  std::string_view bytes_;
  bool whole_ = true;
};

struct File {
  RarMember member;
  bool solid = false;
};

File file_in(Fields& fields, std::uint64_t extra_size) {
  RarMember member;
  const std::uint64_t flags = fields.number();
  member.is_folder = has_any(flags, kFolder);
  member.size = fields.number();
  fields.number();  // The attributes.
  if (has_any(flags, kHasTime)) fields.word();
  if (has_any(flags, kHasCrc)) member.crc = fields.word();
  const std::uint64_t packing = fields.number();
  fields.number();  // The operating system.
  member.name = fields.take(fields.number());
  member.name_kind = RarMember::Name::kUtf8;
  const std::uint64_t version = packing & 0x3FU;
  const std::uint64_t dictionary = std::uint64_t{128 << 10} << (packing >> 10U & 0xFU);
  if (version > 0 || dictionary > std::uint64_t{64} << 20U)
    member.refusal = refusal_of(msg::kRarTooNew);
  if (has_any(flags, kSizeUnknown)) member.refusal = refusal_of(msg::kRarWithoutSize);
  fields.take(fields.rest().size() - extra_size);
  while (fields.whole() && !fields.rest().empty()) {
    const std::uint64_t type = Fields(fields.take(fields.number())).number();
    if (type == kEncrypted) member.refusal = refusal_of_password();
    member.is_link = member.is_link || type == kLink;
  }
  return {std::move(member), has_any(packing, 0x40)};
}

}  // namespace rar5

}  // namespace

RarBlocks::RarBlocks(Input& input)
    : input_(input), version_5_(input.fill(kRar5.size()).starts_with(kRar5)) {
  const std::string_view head = input.buffered();
  headers_ = version_5_ ? kRar5 : kRar4;
  if (head.starts_with(headers_)) {
    input.consume(headers_.size());
  } else {
    end(head.size() < kRar5.size() ? truncated_at(head.size()) : bad_header_at(6));
  }
}

std::size_t RarBlocks::read(char* buffer, std::size_t size,
                            std::optional<ReadFailure>& /*failure*/) {
  while (headers_.empty() && data_left_ == 0 && !ended_)
    version_5_ ? read_block_5() : read_block_4();
  if (!headers_.empty()) {
    size = headers_.copy(buffer, size);
    headers_.erase(0, size);
    return size;
  }
  if (ended_) return 0;
  size = input_.fill(1).copy(buffer,
                             static_cast<std::size_t>(std::min<std::uint64_t>(size, data_left_)));
  input_.consume(size);
  data_left_ -= size;
  ended_ = size == 0;
  if (ended_) failure_ = truncated_at(input_.offset());
  return size;
}

void RarBlocks::read_block_4() {
  using namespace rar4;
  const std::uint64_t offset = input_.offset();
  std::string_view header = input_.fill(kSmallestHeader);
  const std::size_t size =
      header.size() < kSmallestHeader ? kSmallestHeader : short_field_at(header, 5);
  header = input_.fill(size).substr(0, size);
  if (header.size() < size) return end(truncated_at(offset + header.size()));
  if (size < kSmallestHeader) return end(bad_header_at(offset));
  const std::uint64_t type = field_at(header, 2, 1);
  const std::uint64_t flags = field_at(header, 3, 2);
  const bool is_file = type == kFile || type == kService;
  // RAR 2 kept its comment in the main header, outside the checksum.
  const bool old_comment = type == kMain && has_any(flags, kComment) && size > kMainHeader;
  std::optional<RarMember> member = is_file ? member_in(header) : std::nullopt;
  const bool crc_is_right = (crc_of(header.substr(2)) & 0xFFFFU) == field_at(header, 0, 2);
  if ((!crc_is_right && !old_comment) || (is_file && !member)) return end(bad_header_at(offset));
  if (type == kFile && has_any(flags, kSolid) && !member->is_folder)
    return end(refusal_of(msg::kRarSolid));
  if (type == kFile) return take_member(std::move(*member), header);
  if (type == kMain) {
    if (has_any(flags, kEncryptedHeaders)) return end(refusal_of_password());
    unreported_volume_ = has_any(flags, kVolume);
    headers_ = with_crc("\x73\0\0\x0D\0\0\0\0\0\0\0"sv, 2);
  }
  const std::uint64_t data = has_any(flags, kHasData) && size >= 11 ? field_at(header, 7, 4) : 0;
  input_.consume(size);
  pass_over(member ? member->packed_size : data);
  if (type == kEnd && !ended_) end_well();
}

void RarBlocks::read_block_5() {
  using namespace rar5;
  constexpr std::size_t kLongestLead = 7;  // The checksum and the size.
  const std::uint64_t offset = input_.offset();
  const std::string_view lead = input_.fill(kLongestLead).substr(0, kLongestLead);
  if (lead.size() < kLongestLead) return end(truncated_at(offset + lead.size()));
  Fields fields(lead);
  const std::uint32_t crc = fields.word();
  const std::uint64_t body = fields.number();
  if (!fields.whole() || body > kLargestHeader) return end(bad_header_at(offset));
  const std::size_t body_at = lead.size() - fields.rest().size();
  const auto size = static_cast<std::size_t>(body_at + body);
  const std::string_view header = input_.fill(size).substr(0, size);
  if (header.size() < size) return end(truncated_at(offset + header.size()));
  if (crc_of(header.substr(4)) != crc) return end(bad_header_at(offset));

  fields = Fields(header.substr(body_at));
  const std::uint64_t type = fields.number();
  const std::uint64_t flags = fields.number();
  const std::uint64_t extra = has_any(flags, kHasExtra) ? fields.number() : 0;
  const std::uint64_t data = has_any(flags, kHasData) ? fields.number() : 0;
  if (type == kEncryptedHeaders) return end(refusal_of_password());
  if (type == kFile) {
    auto [member, solid] = file_in(fields, extra);
    if (!fields.whole()) return end(bad_header_at(offset));
    member.packed_size = data;
    member.is_split = has_any(flags, kSplit);
    if (solid && !member.refusal) member.refusal = broken_chain_;
    return take_member(std::move(member), header);
  }
  if (type == kMain) {
    const std::uint64_t kind = fields.number();
    unreported_volume_ = has_any(kind, kVolume);
    if (unreported_volume_) broken_chain_ = refusal_of_volume();
    headers_ = with_crc(has_any(kind, kSolidArchive) ? "\3\1\0\4"sv : "\3\1\0\0"sv, 4);
  }
  input_.consume(size);
  pass_over(data);
  if (type == kEnd && !ended_) end_well();
}

void RarBlocks::take_member(RarMember member, std::string_view header) {
  if (member.is_split) {
    member.refusal = refusal_of_volume();
    unreported_volume_ = false;
  }
  if (is_passed_on(member)) headers_ = header;
  input_.consume(header.size());
  member.offset = input_.offset();
  if (is_passed_on(member)) {
    data_left_ = member.packed_size;
  } else {
    pass_over(member.packed_size);
  }
  if (member.packed_size > 0) broken_chain_ = member.refusal;
  if (!member.is_folder) members_.push_back(std::move(member));
}

void RarBlocks::pass_over(std::uint64_t size) {
  if (!input_.skip(size)) end(truncated_at(input_.offset()));
}

void RarBlocks::end_well() {
  end(unreported_volume_ ? std::optional(refusal_of_volume()) : std::nullopt);
}

void RarBlocks::end(std::optional<ReadFailure> failure) {
  ended_ = true;
  failure_ = std::move(failure);
  headers_ += version_5_ ? with_crc("\3\5\0\0"sv, 4) : with_crc("\x7B\0\x40\7\0"sv, 2);
  // libarchive looks a few bytes past what it needs.
  headers_.append(16, '\0');
}

}  // namespace xiangqi
