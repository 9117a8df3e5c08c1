// Each kind of archive, and what their readers share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/archive.hpp"

namespace xiangqi {

// A `file` here can seek. `volume` says that the name is that of one, which explains a missing end.
[[nodiscard]] std::unique_ptr<ArchiveReader> open_gzip(Input& input);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_compressed(ArchiveKind packing, Input& input);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_tar(Input& input);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_zip(Input& input, FileSource* file, bool volume);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_seven_zip(Input& input, FileSource* file,
                                                            bool volume);
[[nodiscard]] std::unique_ptr<ArchiveReader> open_rar(Input& input);

[[nodiscard]] bool is_last_zip_volume(FileSource& file);

/// A little-endian field that is known to be there.
[[nodiscard]] std::uint64_t field_at(std::string_view bytes, std::size_t offset, std::size_t size);
/// One of two bytes, which fits a size on any machine.
[[nodiscard]] inline std::size_t short_field_at(std::string_view bytes, std::size_t offset) {
  return static_cast<std::size_t>(field_at(bytes, offset, 2));
}
[[nodiscard]] std::uint32_t crc_of(std::string_view bytes, std::uint32_t so_far = 0);
/// Up to `size` bytes from anywhere in a file, which then stands where it stood.
[[nodiscard]] std::string peek_at(FileSource& file, std::uint64_t offset, std::size_t size);

}  // namespace xiangqi
