#include "io/archive.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "io/archives/readers.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kHeldBytes = std::size_t{4} << 20U;
constexpr std::size_t kUnpackedAtOnce = std::size_t{64} << 10U;

}  // namespace

std::unique_ptr<ArchiveReader> open_archive(ArchiveKind packing, std::string_view path,
                                            Input& input, FileSource* file) {
  assert(packing != ArchiveKind::kNone);
  if (file != nullptr && !file->can_seek()) file = nullptr;
  switch (packing) {
    case ArchiveKind::kGzip: return open_gzip(input);
    case ArchiveKind::kTar: return open_tar(input);
    case ArchiveKind::kZip: return open_zip(input, file, is_named_as_volume(path));
    case ArchiveKind::kSevenZip: return open_seven_zip(input, file, is_named_as_volume(path));
    case ArchiveKind::kRar: return open_rar(input);
    default: return open_compressed(packing, input);
  }
}

std::optional<ArchiveReader::Member> ArchiveReader::next_member(
    std::optional<ReadFailure>& failure) {
  if (stopped_) {
    failure = std::exchange(failure_, std::nullopt);
    return std::nullopt;
  }
  std::optional<Member> member = find_member(failure);
  stopped_ = stopped_ || failure;
  held_ = {};
  given_ = 0;
  member_size_ = member ? member->size : std::nullopt;
  failure_ = member ? member->refusal : std::nullopt;
  unpacked_ = !member || member->refusal;
  return member;
}

void ArchiveReader::hold_back() {
  std::size_t size = 0;
  while (!unpacked_ && size <= kHeldBytes) {
    buffer_.resize(std::max(buffer_.size(), size + kUnpackedAtOnce));
    const std::size_t count = unpack(buffer_.data() + size, kUnpackedAtOnce, failure_);
    size += count;
    unpacked_ = count == 0;
  }
  if (failure_) size = static_cast<std::size_t>(std::min<std::uint64_t>(size, failure_->sound));
  held_ = {buffer_.data(), size};
}

std::size_t ArchiveReader::read(char* buffer, std::size_t size,
                                std::optional<ReadFailure>& failure) {
  if (given_ == 0 && has_checksums_) hold_back();
  std::size_t count = held_.copy(buffer, size);
  held_.remove_prefix(count);
  if (count == 0 && !unpacked_) {
    count = unpack(buffer, size, failure_);
    unpacked_ = count == 0;
  }
  given_ += count;
  if (count == 0 && failure_) {
    failure = std::exchange(failure_, std::nullopt);
    failure->gave_doubtful_bytes = failure->gave_doubtful_bytes || given_ > failure->sound;
  }
  return count;
}

std::optional<ReadFailure> ArchiveReader::finish_member() {
  buffer_.resize(std::max(buffer_.size(), kUnpackedAtOnce));
  while (!unpacked_) unpacked_ = unpack(buffer_.data(), kUnpackedAtOnce, failure_) == 0;
  return std::exchange(failure_, std::nullopt);
}

ReadFailure ArchiveReader::stop(ReadFailure failure) {
  stopped_ = true;
  if (!input_.failure()) return failure;
  // How much of the input was sound says nothing of what it unpacks to, unless all was.
  const std::uint64_t sound = input_.failure()->gave_doubtful_bytes ? 0 : failure.sound;
  failure = *input_.failure();
  failure.sound = sound;
  return failure;
}

}  // namespace xiangqi
