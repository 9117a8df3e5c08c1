// The signatures (magic bytes) that archives and compressed files begin with. Only io/ can unpack
// an archive, but the readers of games need the signatures too: a reader must stop where an archive
// was appended to its file.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace xiangqi {

/// The container or compression that a file uses. `kNone` is an ordinary file.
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
  ArchiveKind kind;
  /// True for a rare signature, which is not searched for in the middle of another file.
  bool only_at_file_start = false;
};

/// Tar is not listed, because it has no signature at its start. Bzip2 is not listed, because its
/// signature has a variable byte: see `kBzip2FileMagic`.
inline constexpr std::array kArchiveSignatures{
    ArchiveSignature{"\x1F\x8B\x08", ArchiveKind::kGzip},
    ArchiveSignature{"\3757zXZ", ArchiveKind::kXz},
    ArchiveSignature{"\x28\xB5\x2F\xFD", ArchiveKind::kZstd},
    ArchiveSignature{"\x50\x2A\x4D\x18", ArchiveKind::kZstd, true},  // A skippable frame.
    ArchiveSignature{"PK\x03\x04", ArchiveKind::kZip},
    ArchiveSignature{"PK\x05\x06", ArchiveKind::kZip, true},  // A zip without members.
    ArchiveSignature{"PK\x07\x08", ArchiveKind::kZip, true},  // A split zip's first volume.
    ArchiveSignature{"7z\xBC\xAF\x27\x1C", ArchiveKind::kSevenZip},
    ArchiveSignature{"Rar!\x1A\x07", ArchiveKind::kRar}};

/// A bzip2 file begins with the file magic, one digit for the block size, and the block magic, as
/// in "BZh91AY&SY".
inline constexpr std::string_view kBzip2FileMagic = "BZh";
inline constexpr std::string_view kBzip2BlockMagic = "1AY&SY";

/// For each byte value, whether the signature of some archive begins with that byte.
inline constexpr std::array<bool, 256> kMayBeginArchive = [] {
  std::array<bool, 256> table{};
  table[static_cast<unsigned char>(kBzip2FileMagic[0])] = true;
  for (const ArchiveSignature& signature : kArchiveSignatures)
    table[static_cast<unsigned char>(signature.bytes[0])] = true;
  return table;
}();

/// Whether `bytes`, taken from the middle of a file, are the start of an archive. The test is
/// strict enough that text does not pass it, even text in UTF-16.
constexpr bool begins_appended_archive(std::string_view bytes) {
  if (bytes.empty() || !kMayBeginArchive[static_cast<unsigned char>(bytes[0])]) return false;
  for (const ArchiveSignature& signature : kArchiveSignatures) {
    if (signature.only_at_file_start || !bytes.starts_with(signature.bytes)) continue;
    // Gzip's three-byte signature could occur by chance, so also check the flags in the fourth
    // byte, whose three high bits are always clear.
    return signature.kind != ArchiveKind::kGzip ||
           (bytes.size() > 3 && static_cast<unsigned char>(bytes[3]) < 0x20);
  }
  return bytes.starts_with(kBzip2FileMagic) && bytes.size() > 4 &&
         bytes.substr(4).starts_with(kBzip2BlockMagic);
}

}  // namespace xiangqi
