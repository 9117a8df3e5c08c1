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

bool is_tar_header(std::string_view head) {
  constexpr std::size_t kMarkAt = 257;
  if (head.size() > kMarkAt && head[kMarkAt - 1] == '\0' &&
      head.substr(kMarkAt).starts_with("ustar"))
    return true;
  // The oldest kind has no mark, only the sum of its bytes, with spaces in place of the sum itself.
  constexpr std::size_t kSumAt = 148;
  constexpr std::size_t kSumSize = 8;
  if (head.size() < kTarBlock || head[kSumAt - 1] > ' ') return false;
  const std::string_view digits = trim_ascii(head.substr(kSumAt, kSumSize));
  unsigned stated = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), stated, 8);
  if (stated == 0) return false;
  unsigned sum = 0;
  for (std::size_t i = 0; i < kTarBlock; ++i)
    sum += i >= kSumAt && i < kSumAt + kSumSize ? unsigned{' '} : byte_at(head, i);
  return sum == stated;
}

int bits_that_differ(std::string_view head, std::string_view signature) {
  int bits = 0;
  for (std::size_t i = 0; i < signature.size(); ++i)
    bits += i < head.size() ? std::popcount(byte_at(head, i) ^ byte_at(signature, i)) : 8;
  return bits;
}

bool nearly_has_signature(std::string_view head) {
  if (head.size() >= 10 &&
      bits_that_differ(head, kBzip2Start) + bits_that_differ(head.substr(4), kBzip2Block) == 1)
    return true;
  return std::any_of(kArchiveSignatures.begin(), kArchiveSignatures.end(),
                     [&](const ArchiveSignature& signature) {
                       return bits_that_differ(head, signature.bytes) == 1;
                     });
}

bool is_cut_in_signature(std::string_view head) {
  if (head.size() < 10 && kBzip2Start.starts_with(head.substr(0, 3))) return true;
  return std::any_of(
      kArchiveSignatures.begin(), kArchiveSignatures.end(),
      [&](const ArchiveSignature& signature) { return signature.bytes.starts_with(head); });
}

bool has_archive_extension(std::string_view path) {
  constexpr std::array kExtensions{".gz"sv,   ".tgz"sv, ".xz"sv,  ".txz"sv, ".zst"sv, ".bz2"sv,
                                   ".tbz2"sv, ".tar"sv, ".zip"sv, ".7z"sv,  ".rar"sv};
  return std::find(kExtensions.begin(), kExtensions.end(), extension_of(path)) != kExtensions.end();
}

}  // namespace

ArchiveKind detect_archive(Input& input) {
  // On a pipe, a line that is plainly text must be answered without waiting for more.
  std::string_view head = input.fill_until_idle(kTarBlock);
  while (head.size() < 10 && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (contains(head.substr(0, kTarBlock), "\0\0\0"sv)) head = input.fill(kTarBlock);
  for (const ArchiveSignature& signature : kArchiveSignatures) {
    if (head.starts_with(signature.bytes)) return signature.packing;
  }
  if (head.size() >= 10 && head.starts_with(kBzip2Start) &&
      (head.substr(4).starts_with(kBzip2Block) || head[4] == '\x17'))
    return ArchiveKind::kBzip2;
  return is_tar_header(head) ? ArchiveKind::kTar : ArchiveKind::kNone;
}

std::optional<ReadFailure> failure_of_start(std::string_view path, Input& input,
                                            const std::function<bool()>& is_last_volume) {
  const std::string_view head = input.buffered();
  const bool named = has_archive_extension(path);
  const bool short_tar =
      head.size() < kTarBlock && !contains(head, "\n") && extension_of(path) == ".tar";
  if (named && input.ended() && (short_tar || is_cut_in_signature(head)))
    return truncated_at(head.size());
  if (is_named_as_volume(path) || (named && is_last_volume && is_last_volume()))
    return refusal_of_volume();
  // A browser may unpack a download and leave its name.
  if ((!named && !nearly_has_signature(head)) || may_be_text(head)) return std::nullopt;
  return damaged_at(0, msg::kNotAnArchive());
}

std::optional<ReadFailure> failure_of_rest(Input& input) {
  const std::string_view head = input.buffered();
  if (input.ended() && is_cut_in_signature(head)) return truncated_at(head.size());
  if (may_be_text(head)) return std::nullopt;
  return damaged_at(0, msg::kJunkAfterArchive());
}

bool is_named_as_volume(std::string_view path) {
  const std::string extension = extension_of(path);
  if (extension.size() != 4 || !is_digit(extension[2]) || !is_digit(extension[3])) return false;
  return extension[1] == 'z' ||
         (is_digit(extension[1]) && has_archive_extension(path.substr(0, path.size() - 4)));
}

ReadFailure damaged_at(std::uint64_t offset, Message what) {
  return {.damaged = true, .message = std::move(what), .offset = offset};
}

ReadFailure truncated_at(std::uint64_t offset) {
  ReadFailure failure = damaged_at(offset, msg::kArchiveCut());
  failure.sound = std::numeric_limits<std::uint64_t>::max();
  return failure;
}

ReadFailure refusal_of(const Sentence<Message>& why) {
  return refusal_of(why(msg::kUnpackFirst()));
}

ReadFailure refusal_of(Message why) {
  return {.damaged = true, .message = std::move(why), .code = Code::kUnsupportedFormat};
}

ReadFailure refusal_of_volume() { return refusal_of(msg::kArchiveInVolumes); }

ReadFailure refusal_of_password() { return refusal_of(msg::kArchivePassword); }

}  // namespace xiangqi
