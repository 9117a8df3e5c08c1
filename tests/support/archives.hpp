// Builds zip and RAR archives byte by byte, for cases that the installed tools cannot make: RAR
// itself, names in GBK or Big5, and unusual flags.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <zlib.h>

namespace xiangqi::testing {

/// A member to put in a test archive.
struct ArchiveMember {
  std::string name;
  std::string content;
  unsigned flags = 0;   ///< The header's flags, as that archive format defines them.
  unsigned method = 0;  ///< The method that the header claims. The content is never packed.
  std::string extra{};  ///< The raw bytes of the header's extra field.
};

/// `number` as a field of `size` bytes, the lowest byte first.
inline std::string little_endian(std::uint64_t number, std::size_t size) {
  std::string bytes;
  for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number);
  return bytes;
}

/// The CRC-32 of `bytes`, as the four bytes that an archive stores.
inline std::string crc32_field(std::string_view bytes) {
  return little_endian(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4);
}

/// The bytes of a zip archive that holds the members, uncompressed.
inline std::string zip_of(const std::vector<ArchiveMember>& members) {
  std::string bytes;
  std::string index;
  for (const ArchiveMember& member : members) {
    const std::string fields =
        little_endian(20, 2) + little_endian(member.flags, 2) + little_endian(member.method, 2) +
        little_endian(0x210000, 4) + crc32_field(member.content) +
        little_endian(member.content.size(), 4) + little_endian(member.content.size(), 4) +
        little_endian(member.name.size(), 2) + little_endian(member.extra.size(), 2);
    index += "PK\1\2" + little_endian(20, 2) + fields + std::string(10, '\0') +
             little_endian(bytes.size(), 4) + member.name + member.extra;
    bytes += "PK\3\4" + fields + member.name + member.extra + member.content;
  }
  return bytes + index + "PK\5\6" + little_endian(0, 4) + little_endian(members.size(), 2) +
         little_endian(members.size(), 2) + little_endian(index.size(), 4) +
         little_endian(bytes.size(), 4) + little_endian(0, 2);
}

/// An archive in the format of RAR 4. `archive_flags` go in its main header.
inline std::string rar4_of(const std::vector<ArchiveMember>& members, unsigned archive_flags = 0) {
  const auto block = [](char type, unsigned flags, const std::string& fields) {
    const std::string header =
        type + little_endian(flags, 2) + little_endian(fields.size() + 7, 2) + fields;
    return crc32_field(header).substr(0, 2) + header;
  };
  std::string bytes =
      "Rar!\x1A\7" + little_endian(0, 1) + block('\x73', archive_flags, little_endian(0, 6));
  for (const ArchiveMember& member : members) {
    const std::string size = little_endian(member.content.size(), 4);
    bytes +=
        block('\x74', 0x8000 | member.flags,
              size + size + '\2' + crc32_field(member.content) + little_endian(0x3C210000, 4) +
                  '\x14' + little_endian('0' + member.method, 1) +
                  little_endian(member.name.size(), 2) + little_endian(0x20, 4) + member.name) +
        member.content;
  }
  return bytes + block('\x7B', 0x4000, "");
}

/// An archive in the format of RAR 5. `archive_flags` go in its main header.
inline std::string rar5_of(const std::vector<ArchiveMember>& members, unsigned archive_flags = 0) {
  const auto varint = [](std::size_t value) {
    std::string bytes;
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    return bytes + static_cast<char>(value);
  };
  const auto block = [&](const std::string& fields) {
    const std::string header = varint(fields.size()) + fields;
    return crc32_field(header) + header;
  };
  std::string bytes =
      "Rar!\x1A\7" + little_endian(1, 2) + block(little_endian(1, 2) + varint(archive_flags));
  for (const ArchiveMember& member : members) {
    const std::string size = varint(member.content.size());
    const bool extra = !member.extra.empty();
    bytes += block('\2' + varint(member.flags | (extra ? 3U : 2U)) +
                   (extra ? varint(member.extra.size()) : "") + size + '\4' + size + '\x20' +
                   crc32_field(member.content) + varint(member.method) + '\0' +
                   varint(member.name.size()) + member.name + member.extra) +
             member.content;
  }
  return bytes + block(little_endian(5, 3));
}

}  // namespace xiangqi::testing
