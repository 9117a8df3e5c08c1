#include <cassert>
#include <cstdio>

#include <zlib.h>

#include "io/archives/readers.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

std::uint64_t field_at(std::string_view bytes, std::size_t offset, std::size_t size) {
  assert(size <= 8 && offset + size <= bytes.size());
  std::uint64_t value = 0;
  for (std::size_t i = size; i > 0; --i) value = value << 8U | byte_at(bytes, offset + i - 1);
  return value;
}

std::uint32_t crc_of(std::string_view bytes, std::uint32_t so_far) {
  if (bytes.empty()) return so_far;
  return static_cast<std::uint32_t>(
      crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string peek_at(FileSource& file, std::uint64_t offset, std::size_t size) {
  const std::int64_t before = file.seek(0, SEEK_CUR);
  if (before < 0 || file.seek(static_cast<std::int64_t>(offset), SEEK_SET) < 0) return {};
  std::string bytes(size, '\0');
  std::size_t filled = 0;
  // Reading in earnest meets the same failure, and reports it.
  std::optional<ReadFailure> failure;
  for (std::size_t count = 1; count > 0 && filled < size; filled += count)
    count = file.read(bytes.data() + filled, size - filled, failure);
  bytes.resize(file.seek(before, SEEK_SET) < 0 ? 0 : filled);
  return bytes;
}

}  // namespace xiangqi
