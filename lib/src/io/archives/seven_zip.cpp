#include <cstdio>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"

namespace xiangqi {
namespace {

// 7z cannot be streamed, so one that arrives on a pipe or in another archive is held in memory.
constexpr std::uint64_t kLargestHeld = std::uint64_t{256} << 20U;
constexpr std::size_t kStartHeader = 32;

class SevenZip : public ArchiveReader {
 public:
  SevenZip(Input& input, FileSource* file, bool volume)
      : ArchiveReader(input, true), file_(file), volume_(volume) {}

 private:
  /// The start header says where the index is, and so where the archive ends.
  std::optional<ReadFailure> open() {
    const std::string start(input().fill(kStartHeader).substr(0, kStartHeader));
    if (start.size() < kStartHeader) return truncated_at(start.size());
    const std::uint64_t index_at = field_at(start, 12, 8);
    const std::uint64_t index_size = field_at(start, 20, 8);
    if (crc_of(start.substr(12)) != field_at(start, 8, 4) || (index_at | index_size) >> 62U != 0)
      return damaged_at(8, msg::kArchiveHeaderChecksum());
    size_ = kStartHeader + index_at + index_size;
    const std::uint64_t present =
        file_ != nullptr
            ? file_->status().size
            : input().fill(static_cast<std::size_t>(std::min(size_, kLargestHeld))).size();
    if (file_ == nullptr && size_ > kLargestHeld && present >= kLargestHeld) {
      return ReadFailure{.damaged = true,
                         .message = msg::kSevenZipTooLarge(kLargestHeld >> 20U),
                         .code = Code::kLimitExceeded};
    }
    if (present < size_) return volume_ ? refusal_of_volume() : truncated_at(present);
    const auto size = static_cast<std::size_t>(size_);
    const auto at = static_cast<std::size_t>(kStartHeader + index_at);
    const std::string index = file_ != nullptr
                                  ? peek_at(*file_, at, size - at)
                                  : std::string(input().buffered().substr(at, size - at));
    if (crc_of(index) != field_at(start, 28, 4))
      return damaged_at(at, msg::kArchiveIndexChecksum());
    if (file_ != nullptr) {
      libarchive_.emplace(
          input(),
          std::initializer_list<LibarchiveReader::Support>{archive_read_support_format_7zip},
          file_);
    } else {
      libarchive_.emplace(input().buffered().substr(0, size), archive_read_support_format_7zip);
    }
    return std::nullopt;
  }

  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    if (const std::optional<ReadFailure> found = libarchive_ ? std::nullopt : open()) {
      failure = stop(*found);
      return std::nullopt;
    }
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_->next()) {
      if (entry->is_folder) continue;
      return Member{MemberNames::declared(entry->name), entry->is_file, entry->size,
                    entry->encrypted ? std::optional(refusal_of_password()) : std::nullopt};
    }
    if (libarchive_->failed()) {
      failure = stop(explain());
    } else if (file_ == nullptr) {
      input().consume(static_cast<std::size_t>(size_));
    } else if (file_->seek(static_cast<std::int64_t>(size_), SEEK_SET) >= 0) {
      input().open(*file_, size_);
    }
    return std::nullopt;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_->read(buffer, size);
    if (libarchive_->failed())
      failure = libarchive_->failed_for_good() ? stop(explain()) : explain();
    return count;
  }

  [[nodiscard]] ReadFailure explain() const {
    if (libarchive_->says("encrypted")) return refusal_of_password();
    if (libarchive_->says("codec") || libarchive_->says("supported"))
      return refusal_of(msg::kSevenZipMethod);
    // All of the archive is there, so nothing is a cut.
    ReadFailure failure = libarchive_->failure();
    return failure.sound == 0 ? failure : damaged_at(failure.offset, msg::kArchiveCorrupt());
  }

  FileSource* file_;
  bool volume_;
  std::uint64_t size_ = 0;
  std::optional<LibarchiveReader> libarchive_;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_seven_zip(Input& input, FileSource* file, bool volume) {
  return std::make_unique<SevenZip>(input, file, volume);
}

}  // namespace xiangqi
