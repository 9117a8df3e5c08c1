#include "pipeline/archive_kind.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>
#include <string>
#include <utility>

#include "formats/format.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestSignature = 10;

bool is_tar_header(std::string_view head) {
  constexpr std::size_t kMagicOffset = 257;
  if (head.size() > kMagicOffset && head[kMagicOffset - 1] == '\0' &&
      head.substr(kMagicOffset).starts_with("ustar"))
    return true;
  // A Version 7 tar has no "ustar" magic, so test the header's checksum: the sum of the header's
  // bytes, in octal, with the checksum field itself counted as spaces.
  constexpr std::size_t kSumOffset = 148;
  constexpr std::size_t kSumSize = 8;
  if (head.size() < kTarBlockSize || head[kSumOffset - 1] > ' ') return false;
  const std::string_view digits = trim_ascii(head.substr(kSumOffset, kSumSize));
  unsigned stated = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), stated, 8);
  if (stated == 0) return false;
  unsigned sum = 0;
  for (std::size_t i = 0; i < kTarBlockSize; ++i)
    sum += i >= kSumOffset && i < kSumOffset + kSumSize ? unsigned{' '} : byte_at(head, i);
  return sum == stated;
}

/// The number of bits in which the start of `head` differs from `signature`.
int bits_that_differ(std::string_view head, std::string_view signature) {
  int bits = 0;
  for (std::size_t i = 0; i < signature.size(); ++i)
    bits += i < head.size() ? std::popcount(byte_at(head, i) ^ byte_at(signature, i)) : 8;
  return bits;
}

/// Whether `head` is an archive's signature with one bit flipped. Read as text, such an archive
/// could give the games of its uncompressed members and lose the others without an error.
bool has_damaged_signature(std::string_view head) {
  if (head.size() >= kLongestSignature &&
      bits_that_differ(head, kBzip2FileMagic) +
              bits_that_differ(head.substr(4), kBzip2BlockMagic) ==
          1)
    return true;
  return std::any_of(kArchiveSignatures.begin(), kArchiveSignatures.end(),
                     [&](const ArchiveSignature& signature) {
                       return bits_that_differ(head, signature.bytes) == 1;
                     });
}

/// Whether the path names one volume of a split archive, such as games.z01 or games.7z.001.
bool is_named_as_volume(std::string_view path) {
  const std::string extension = extension_of(path);
  if (extension.size() != 4 || !is_digit(extension[2]) || !is_digit(extension[3])) return false;
  return extension[1] == 'z' ||
         (is_digit(extension[1]) && has_archive_extension(path.substr(0, path.size() - 4)));
}

}  // namespace

ArchiveKind detect_archive(Input& input) {
  // A program that writes a game to our pipe may wait for the answer. So wait for more bytes only
  // while the input could still be an archive: it is no whole line, or it has a tar header's zeros.
  std::string_view head = input.fill_until_idle(kTarBlockSize);
  while (head.size() < kLongestSignature && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (contains(head.substr(0, kTarBlockSize), "\0\0\0"sv)) head = input.fill(kTarBlockSize);
  for (const ArchiveSignature& signature : kArchiveSignatures) {
    if (head.starts_with(signature.bytes)) return signature.kind;
  }
  // An empty bzip2 file has no block, and goes straight to the end marker, which begins with 0x17.
  if (head.size() >= kLongestSignature && head.starts_with(kBzip2FileMagic) &&
      (head.substr(4).starts_with(kBzip2BlockMagic) || head[4] == '\x17'))
    return ArchiveKind::kBzip2;
  return is_tar_header(head) ? ArchiveKind::kTar : ArchiveKind::kNone;
}

bool has_archive_extension(std::string_view path) {
  constexpr std::array kExtensions{".gz"sv,   ".tgz"sv, ".xz"sv,  ".txz"sv, ".zst"sv, ".bz2"sv,
                                   ".tbz2"sv, ".tar"sv, ".zip"sv, ".7z"sv,  ".rar"sv};
  return std::find(kExtensions.begin(), kExtensions.end(), extension_of(path)) != kExtensions.end();
}

std::optional<ReadFailure> check_for_broken_archive(std::string_view path, std::string_view head,
                                                    bool follows_archive) {
  if (!follows_archive && is_named_as_volume(path))
    return unsupported_archive(msg::kArchiveInVolumes);
  // Text is read whatever its name, because a browser may unpack a download and leave it named .gz.
  const bool is_expected_archive =
      follows_archive || has_archive_extension(path) || has_damaged_signature(head);
  if (!is_expected_archive || may_be_text(head)) return std::nullopt;
  return damaged_at(0, follows_archive ? msg::kJunkAfterArchive() : msg::kNotAnArchive());
}

ReadFailure damaged_at(std::uint64_t offset, Message what) {
  return {.damaged = true, .message = std::move(what), .offset = offset};
}

ReadFailure truncated_at(std::uint64_t offset) {
  ReadFailure failure = damaged_at(offset, msg::kArchiveTruncated());
  failure.trusted_bytes = std::numeric_limits<std::uint64_t>::max();
  return failure;
}

ReadFailure unsupported_archive(const Sentence<Message>& why) {
  return {.damaged = true, .message = why(msg::kUnpackFirst()), .code = Code::kUnsupportedFormat};
}

}  // namespace xiangqi
