// Each kind of archive, and the failures that they share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/archive.hpp"
#include "messages/sentence.hpp"

namespace xiangqi {

inline constexpr std::size_t kTarBlock = 512;

// A `file` here can seek. `volume` says that the name is that of one, which explains a missing end.
[[nodiscard]] std::unique_ptr<Archive> open_gzip(Input& input);
[[nodiscard]] std::unique_ptr<Archive> open_compressed(Packing packing, Input& input);
[[nodiscard]] std::unique_ptr<Archive> open_tar(Input& input);
[[nodiscard]] std::unique_ptr<Archive> open_zip(Input& input, FileSource* file, bool volume);
[[nodiscard]] std::unique_ptr<Archive> open_seven_zip(Input& input, FileSource* file, bool volume);
[[nodiscard]] std::unique_ptr<Archive> open_rar(Input& input);

[[nodiscard]] bool is_last_zip_volume(FileSource& file);

[[nodiscard]] ReadFailure damaged_at(std::uint64_t offset, Message what);
/// What was unpacked before a cut is sound.
[[nodiscard]] ReadFailure cut_at(std::uint64_t offset);
/// For a sound archive that we cannot unpack.
[[nodiscard]] ReadFailure refusal_of(Message why);
/// The same for a sentence that lacks only the advice to unpack it first.
[[nodiscard]] ReadFailure refusal_of(const Sentence<Message>& why);
[[nodiscard]] ReadFailure refusal_of_volume();
[[nodiscard]] ReadFailure refusal_of_password();

/// A little-endian field that is known to be there.
[[nodiscard]] std::uint64_t field_at(std::string_view bytes, std::size_t offset, std::size_t size);
[[nodiscard]] std::uint32_t crc_of(std::string_view bytes, std::uint32_t so_far = 0);
/// Up to `size` bytes from anywhere in a file, which then stands where it stood.
[[nodiscard]] std::string peek_at(FileSource& file, std::uint64_t offset, std::size_t size);

}  // namespace xiangqi
