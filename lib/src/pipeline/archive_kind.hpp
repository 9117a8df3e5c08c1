// Telling an archive by its first bytes and its name, and the ways in which one can fail. Only io/
// can unpack it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "formats/archive_signatures.hpp"
#include "formats/input.hpp"
#include "messages/sentence.hpp"

namespace xiangqi {

inline constexpr std::size_t kTarBlock = 512;

/// Whether it holds one stream without a name, rather than members.
constexpr bool is_compression(ArchiveKind packing) {
  return packing >= ArchiveKind::kGzip && packing <= ArchiveKind::kBzip2;
}

/// Looks at the first bytes without consuming them.
[[nodiscard]] ArchiveKind detect_archive(Input& input);

/// For input of no known packing: why it cannot be read, if its first bytes or its name show that
/// it is a damaged archive or a later volume of one. Only its end shows the last volume of a
/// zip, so `is_last_volume` is asked, unless it is null.
[[nodiscard]] std::optional<ReadFailure> failure_of_start(
    std::string_view path, Input& input, const std::function<bool()>& is_last_volume);

/// The same for bytes of no known packing or format that follow an archive.
[[nodiscard]] std::optional<ReadFailure> failure_of_rest(Input& input);

/// games.z01, or games.7z.001.
[[nodiscard]] bool is_named_as_volume(std::string_view path);

[[nodiscard]] ReadFailure damaged_at(std::uint64_t offset, Message what);
/// What was unpacked before a cut is sound.
[[nodiscard]] ReadFailure truncated_at(std::uint64_t offset);
/// For a sound archive that we cannot unpack.
[[nodiscard]] ReadFailure refusal_of(Message why);
/// The same for a sentence that lacks only the advice to unpack it first.
[[nodiscard]] ReadFailure refusal_of(const Sentence<Message>& why);
[[nodiscard]] ReadFailure refusal_of_volume();
[[nodiscard]] ReadFailure refusal_of_password();

}  // namespace xiangqi
