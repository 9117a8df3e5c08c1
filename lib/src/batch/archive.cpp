#include "batch/archive.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <new>
#include <utility>

#include <archive.h>
#include <archive_entry.h>

#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSevenZip = "7z\xBC\xAF\x27\x1C";
constexpr std::size_t kTarMarkAt = 257;
// 7z cannot be streamed, so one that arrives on a pipe or in another archive is held in memory.
constexpr std::size_t kLargestHeld = std::size_t{256} << 20U;

}  // namespace

bool is_archive(Input& input) {
  constexpr std::array kSignatures{"\x1F\x8B\x08"sv,
                                   "\xFD"
                                   "7zXZ"sv,
                                   "\x28\xB5\x2F\xFD"sv,
                                   "\x50\x2A\x4D\x18"sv,
                                   "PK\x03\x04"sv,
                                   "PK\x05\x06"sv,
                                   kSevenZip,
                                   "Rar!\x1A\x07"sv};
  std::string_view head = input.fill_until_idle(kTarMarkAt + 5);
  while (head.size() < 10 && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (contains(head, "\0\0\0"sv)) head = input.fill(kTarMarkAt + 5);
  const bool bzip2 = head.size() >= 10 && head.starts_with("BZh") &&
                     (head.substr(4, 6) == "1AY&SY" || head[4] == '\x17');
  const bool tar = head.size() > kTarMarkAt && head[kTarMarkAt - 1] == '\0' &&
                   head.substr(kTarMarkAt).starts_with("ustar");
  return bzip2 || tar ||
         std::any_of(kSignatures.begin(), kSignatures.end(),
                     [&](std::string_view mark) { return head.starts_with(mark); });
}

Archive::Archive(Input& input, FileSource* file)
    : input_(input), file_(file), handle_(archive_read_new()) {
  if (handle_ == nullptr) throw std::bad_alloc();
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_xz,
                             archive_read_support_filter_zstd, archive_read_support_filter_bzip2,
                             archive_read_support_format_tar, archive_read_support_format_zip,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_format_raw,
                             archive_read_support_format_empty}) {
    support(handle_);
  }
  const bool seekable = file != nullptr && file->can_seek();
  const Utf8Locale locale;
  if (!seekable && input.buffered().starts_with(kSevenZip) &&
      input.fill(kLargestHeld).size() < kLargestHeld) {
    opened_ = archive_read_open_memory(handle_, input.buffered().data(), input.buffered().size()) ==
              ARCHIVE_OK;
    return;
  }
  archive_read_set_callback_data(handle_, this);
  archive_read_set_read_callback(
      handle_, [](archive*, void* data, const void** bytes) -> la_ssize_t {
        Archive& self = *static_cast<Archive*>(data);
        self.input_.consume(std::exchange(self.lent_, 0));
        const std::string_view block = self.input_.fill(1);
        *bytes = block.data();
        self.lent_ = block.size();
        return block.empty() && self.input_.failure() ? -1 : static_cast<la_ssize_t>(block.size());
      });
  // Only formats with an index need to seek, and a tar is read as it comes.
  if (seekable && (input.buffered().starts_with("PK") || input.buffered().starts_with(kSevenZip))) {
    archive_read_set_seek_callback(
        handle_, [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
          Archive& self = *static_cast<Archive*>(data);
          if (whence == SEEK_CUR)
            offset -= static_cast<la_int64_t>(self.input_.buffered().size() - self.lent_);
          self.lent_ = 0;
          self.input_.open(*self.file_);
          const la_int64_t reached = self.file_->seek(offset, whence);
          return reached < 0 ? ARCHIVE_FATAL : reached;
        });
  }
  opened_ = archive_read_open1(handle_) == ARCHIVE_OK;
}

Archive::~Archive() { archive_read_free(handle_); }

ReadFailure Archive::last_failure() const {
  if (input_.failure()) return *input_.failure();
  const char* const message = archive_error_string(handle_);
  return {true, message == nullptr ? "the archive is corrupt" : decode_name(trim_ascii(message))};
}

std::uint64_t Archive::offset() const {
  return opened_ ? static_cast<std::uint64_t>(
                       std::max<la_int64_t>(archive_filter_bytes(handle_, -1), 0))
                 : 0;
}

std::optional<Archive::Member> Archive::next_member(std::optional<ReadFailure>& failure) {
  const Utf8Locale locale;
  while (!dead_) {
    archive_entry* entry = nullptr;
    const int status = opened_ ? archive_read_next_header(handle_, &entry) : ARCHIVE_FATAL;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      if (status != ARCHIVE_EOF) failure = last_failure();
      break;
    }
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    member_size_.reset();
    if (archive_entry_size_is_set(entry) != 0)
      member_size_ = static_cast<std::uint64_t>(archive_entry_size(entry));
    if (archive_format(handle_) == ARCHIVE_FORMAT_RAW) {
      // With no filter either, libarchive did not recognise what its signature promised.
      if (archive_filter_count(handle_) > 1) return Member{};
      failure = {true, "the archive is corrupt or cut short"};
      break;
    }
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr) name = archive_entry_pathname_utf8(entry);
    return Member{
        name == nullptr || *name == '\0' ? "unnamed" : decode_name(name),
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr};
  }
  dead_ = true;
  return std::nullopt;
}

std::size_t Archive::read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) {
  const la_ssize_t count = archive_read_data(handle_, buffer, size);
  if (count >= 0) return static_cast<std::size_t>(count);
  failure = last_failure();
  dead_ = count == ARCHIVE_FATAL;
  return 0;
}

}  // namespace xiangqi
