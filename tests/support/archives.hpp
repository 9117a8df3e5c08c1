// Archives that no tool at hand makes, built byte by byte.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <zlib.h>

namespace xiangqi::testing {

struct Packed {
  std::string name;
  std::string content;
  unsigned flags = 0;   ///< As the kind of archive numbers them.
  unsigned method = 0;  ///< Only stated: the content is always stored.
  std::string extra{};
};

inline std::string little(std::uint64_t number, std::size_t size) {
  std::string bytes;
  for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number);
  return bytes;
}

inline std::string checksum(std::string_view bytes) {
  return little(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4);
}

inline std::string zip_of(const std::vector<Packed>& members) {
  std::string bytes;
  std::string index;
  for (const Packed& member : members) {
    const std::string fields = little(20, 2) + little(member.flags, 2) + little(member.method, 2) +
                               little(0x210000, 4) + checksum(member.content) +
                               little(member.content.size(), 4) + little(member.content.size(), 4) +
                               little(member.name.size(), 2) + little(member.extra.size(), 2);
    index += "PK\1\2" + little(20, 2) + fields + std::string(10, '\0') + little(bytes.size(), 4) +
             member.name + member.extra;
    bytes += "PK\3\4" + fields + member.name + member.extra + member.content;
  }
  return bytes + index + "PK\5\6" + little(0, 4) + little(members.size(), 2) +
         little(members.size(), 2) + little(index.size(), 4) + little(bytes.size(), 4) +
         little(0, 2);
}

inline std::string rar4_of(const std::vector<Packed>& members, unsigned archive_flags = 0) {
  const auto block = [](char type, unsigned flags, const std::string& fields) {
    const std::string header = type + little(flags, 2) + little(fields.size() + 7, 2) + fields;
    return checksum(header).substr(0, 2) + header;
  };
  std::string bytes = "Rar!\x1A\7" + little(0, 1) + block('\x73', archive_flags, little(0, 6));
  for (const Packed& member : members) {
    const std::string size = little(member.content.size(), 4);
    bytes += block('\x74', 0x8000 | member.flags,
                   size + size + '\2' + checksum(member.content) + little(0x3C210000, 4) + '\x14' +
                       little('0' + member.method, 1) + little(member.name.size(), 2) +
                       little(0x20, 4) + member.name) +
             member.content;
  }
  return bytes + block('\x7B', 0x4000, "");
}

inline std::string rar5_of(const std::vector<Packed>& members, unsigned archive_flags = 0) {
  const auto number = [](std::size_t value) {
    std::string bytes;
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    return bytes + static_cast<char>(value);
  };
  const auto block = [&](const std::string& fields) {
    const std::string header = number(fields.size()) + fields;
    return checksum(header) + header;
  };
  std::string bytes = "Rar!\x1A\7" + little(1, 2) + block(little(1, 2) + number(archive_flags));
  for (const Packed& member : members) {
    const std::string size = number(member.content.size());
    const bool extra = !member.extra.empty();
    bytes += block('\2' + number(member.flags | (extra ? 3U : 2U)) +
                   (extra ? number(member.extra.size()) : "") + size + '\4' + size + '\x20' +
                   checksum(member.content) + number(member.method) + '\0' +
                   number(member.name.size()) + member.name + member.extra) +
             member.content;
  }
  return bytes + block(little(5, 3));
}

}  // namespace xiangqi::testing
