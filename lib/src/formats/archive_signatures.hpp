// How archives and compressed files begin. Readers must stop where one was appended to their
// file, though only io/ can unpack it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace xiangqi {

enum class ArchiveKind : std::uint8_t {
  kNone,
  kGzip,
  kXz,
  kZstd,
  kBzip2,
  kTar,
  kZip,
  kSevenZip,
  kRar
};

struct ArchiveSignature {
  std::string_view bytes;
  ArchiveKind packing;
  /// False for the rare ones that are trusted only at the start of a file.
  bool counts_anywhere = true;
};

/// Tar has no signature at its start, and that of bzip2 has a gap: see below.
inline constexpr std::array kArchiveSignatures{
    ArchiveSignature{"\x1F\x8B\x08", ArchiveKind::kGzip},
    ArchiveSignature{"\3757zXZ", ArchiveKind::kXz},
    ArchiveSignature{"\x28\xB5\x2F\xFD", ArchiveKind::kZstd},
    ArchiveSignature{"\x50\x2A\x4D\x18", ArchiveKind::kZstd, false},  // A frame to be skipped.
    ArchiveSignature{"PK\x03\x04", ArchiveKind::kZip},
    ArchiveSignature{"PK\x05\x06", ArchiveKind::kZip, false},  // An empty one.
    ArchiveSignature{"PK\x07\x08", ArchiveKind::kZip, false},  // The first of several volumes.
    ArchiveSignature{"7z\xBC\xAF\x27\x1C", ArchiveKind::kSevenZip},
    ArchiveSignature{"Rar!\x1A\x07", ArchiveKind::kRar}};

/// A digit for the block size stands between these two.
inline constexpr std::string_view kBzip2Start = "BZh";
inline constexpr std::string_view kBzip2Block = "1AY&SY";

/// For each byte, whether a signature begins with it.
inline constexpr std::array<bool, 256> kMayBeginArchive = [] {
  std::array<bool, 256> table{};
  table[static_cast<unsigned char>(kBzip2Start[0])] = true;
  for (const ArchiveSignature& signature : kArchiveSignatures)
    table[static_cast<unsigned char>(signature.bytes[0])] = true;
  return table;
}();

/// Whether an archive begins here, on evidence that text cannot give, even in UTF-16.
constexpr bool begins_appended_archive(std::string_view bytes) {
  if (bytes.empty() || !kMayBeginArchive[static_cast<unsigned char>(bytes[0])]) return false;
  for (const ArchiveSignature& signature : kArchiveSignatures) {
    if (!signature.counts_anywhere || !bytes.starts_with(signature.bytes)) continue;
    // Three bytes are too few, but the high bits of gzip's flags are never set.
    return signature.packing != ArchiveKind::kGzip ||
           (bytes.size() > 3 && static_cast<unsigned char>(bytes[3]) < 0x20);
  }
  return bytes.starts_with(kBzip2Start) && bytes.size() > 4 &&
         bytes.substr(4).starts_with(kBzip2Block);
}

}  // namespace xiangqi
