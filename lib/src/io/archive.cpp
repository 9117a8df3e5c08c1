#include "io/archive.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "io/archives/readers.hpp"

namespace xiangqi {
namespace {

// A member of up to this size is unpacked whole, and its checksum tested, before it is read.
constexpr std::size_t kMaxBufferedMemberBytes = std::size_t{4} << 20U;
constexpr std::size_t kBytesPerUnpackCall = std::size_t{64} << 10U;

}  // namespace

std::unique_ptr<ArchiveReader> open_archive(ArchiveKind kind, Input& input, FileSource* file) {
  assert(kind != ArchiveKind::kNone);
  if (file != nullptr && !file->can_seek()) file = nullptr;
  switch (kind) {
    case ArchiveKind::kTar: return open_tar(input);
    case ArchiveKind::kZip: return open_zip(input, file);
    case ArchiveKind::kSevenZip: return open_seven_zip(input, file);
    case ArchiveKind::kRar: return open_rar(input);
    default: return open_compressed(kind, input);
  }
}

std::optional<ArchiveReader::Member> ArchiveReader::next_member(
    std::optional<ReadFailure>& failure) {
  if (is_aborted_) {
    failure = std::exchange(unreported_failure_, std::nullopt);
    return std::nullopt;
  }
  std::optional<Member> member = read_member_header(failure);
  if (failure) failure = abort_with(*failure);
  unread_buffer_ = {};
  bytes_given_out_ = 0;
  member_size_ = member ? member->size : std::nullopt;
  unreported_failure_ = member ? member->failure : std::nullopt;
  is_fully_unpacked_ = !member || member->failure;
  return member;
}

void ArchiveReader::buffer_until_checksum() {
  std::size_t size = 0;
  while (!is_fully_unpacked_ && size <= kMaxBufferedMemberBytes) {
    buffer_.resize(std::max(buffer_.size(), size + kBytesPerUnpackCall));
    const std::size_t count =
        unpack(buffer_.data() + size, kBytesPerUnpackCall, unreported_failure_);
    size += count;
    is_fully_unpacked_ = count == 0;
  }
  if (unreported_failure_)
    size =
        static_cast<std::size_t>(std::min<std::uint64_t>(size, unreported_failure_->trusted_bytes));
  unread_buffer_ = {buffer_.data(), size};
}

std::size_t ArchiveReader::read(char* buffer, std::size_t size,
                                std::optional<ReadFailure>& failure) {
  if (bytes_given_out_ == 0 && has_checksums_) buffer_until_checksum();
  std::size_t count = unread_buffer_.copy(buffer, size);
  unread_buffer_.remove_prefix(count);
  if (count == 0 && !is_fully_unpacked_) {
    count = unpack(buffer, size, unreported_failure_);
    is_fully_unpacked_ = count == 0;
  }
  bytes_given_out_ += count;
  if (count == 0 && unreported_failure_) {
    failure = std::exchange(unreported_failure_, std::nullopt);
    if (bytes_given_out_ > failure->trusted_bytes) failure->gave_doubtful_bytes = true;
  }
  return count;
}

std::optional<ReadFailure> ArchiveReader::drain_member() {
  buffer_.resize(std::max(buffer_.size(), kBytesPerUnpackCall));
  while (!is_fully_unpacked_)
    is_fully_unpacked_ = unpack(buffer_.data(), kBytesPerUnpackCall, unreported_failure_) == 0;
  return std::exchange(unreported_failure_, std::nullopt);
}

ReadFailure ArchiveReader::abort_with(ReadFailure failure) {
  is_aborted_ = true;
  if (!input_.failure()) return failure;
  // The input's count of trusted bytes counts packed bytes, so it cannot be passed on. If any
  // packed byte is in doubt, no unpacked byte is trusted.
  const std::uint64_t trusted_bytes =
      input_.failure()->gave_doubtful_bytes ? 0 : failure.trusted_bytes;
  failure = *input_.failure();
  failure.trusted_bytes = trusted_bytes;
  return failure;
}

}  // namespace xiangqi
