// Recognising an archive by its first bytes or its name, and describing why an archive cannot be
// read. The core library needs this much in order to refuse archives; the unpacking is in io/.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/archive_signatures.hpp"
#include "formats/input.hpp"
#include "messages/sentence.hpp"

namespace xiangqi {

/// A tar archive is a sequence of blocks of this many bytes.
inline constexpr std::size_t kTarBlockSize = 512;

/// True for gzip, xz, zstd and bzip2, which hold one unnamed stream and not named members.
constexpr bool is_compression(ArchiveKind kind) {
  return kind >= ArchiveKind::kGzip && kind <= ArchiveKind::kBzip2;
}

/// Finds the kind of archive from the input's first bytes, without consuming them.
[[nodiscard]] ArchiveKind detect_archive(Input& input);

/// Whether the path ends in ".zip", ".gz" or the like.
[[nodiscard]] bool has_archive_extension(std::string_view path);

/// Checks a file whose first bytes, `head`, match no archive and no format of games. Returns a
/// failure if the file's name or signature shows that it is a damaged archive or a later volume of
/// a split archive, or if it is binary data that was appended to an archive (`follows_archive`).
[[nodiscard]] std::optional<ReadFailure> check_for_broken_archive(std::string_view path,
                                                                  std::string_view head,
                                                                  bool follows_archive);

/// The failure for damage at a byte offset of an archive. Nothing that was unpacked from the
/// damaged member is trusted.
[[nodiscard]] ReadFailure damaged_at(std::uint64_t offset, Message what);
/// The failure for an archive that ends too early. What was unpacked before the end is trusted.
[[nodiscard]] ReadFailure truncated_at(std::uint64_t offset);
/// The failure for an undamaged archive that we cannot unpack. `why` is a message such as
/// `msg::kArchivePassword`, and gets the advice to unpack the archive with another program.
[[nodiscard]] ReadFailure unsupported_archive(const Sentence<Message>& why);

}  // namespace xiangqi
