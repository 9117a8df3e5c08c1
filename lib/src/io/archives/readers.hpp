// This folder has one `ArchiveReader` for each kind of archive. libarchive does the unpacking,
// through the wrapper `LibarchiveReader`. Each reader adds only what libarchive 3.6 misses, where
// the miss would lose or change a game without an error:
//
//   compressed.cpp   gzip's checksum
//   tar.cpp          a tar that is truncated between two members
//   zip.cpp          a truncated index, a missing member, and the encoding of a name
//   seven_zip.cpp    the checksum of the start header
//   rar.cpp          a stored member's checksum, a truncated header, and a name's original bytes
//
// Each reader also finds where its archive ends, because another file may be appended to it.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include <zlib.h>

#include "io/archive.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

/// Opens a gzip, xz, zstd or bzip2 file, as an archive of one unnamed member.
[[nodiscard]] std::unique_ptr<ArchiveReader> open_compressed(ArchiveKind kind, Input& input);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_tar(Input& input);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_rar(Input& input);
// `seekable_file` is the file that `input` reads, or null if the archive is only a stream.
[[nodiscard]] std::unique_ptr<ArchiveReader> open_zip(Input& input, FileSource* seekable_file);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_seven_zip(Input& input,
                                                            FileSource* seekable_file);

/// The little-endian number of `size` bytes at `offset`. The caller has checked the bounds.
[[nodiscard]] inline std::uint64_t little_endian_at(std::string_view bytes, std::size_t offset,
                                                    std::size_t size) {
  assert(size <= 8 && offset + size <= bytes.size());
  std::uint64_t value = 0;
  for (std::size_t i = size; i > 0; --i) value = value << 8U | byte_at(bytes, offset + i - 1);
  return value;
}

/// The CRC-32 of `bytes`. To checksum data in pieces, pass the CRC of the earlier pieces.
[[nodiscard]] inline std::uint32_t crc32_of(std::string_view bytes, std::uint32_t earlier = 0) {
  if (bytes.empty()) return earlier;
  return static_cast<std::uint32_t>(
      crc32_z(earlier, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace xiangqi
