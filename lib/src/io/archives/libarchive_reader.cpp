#include "io/archives/libarchive_reader.hpp"

#include <algorithm>
#include <cstdio>
#include <new>
#include <utility>

#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "platform/system.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::uint64_t kKeptBehind = 8192;

std::string words_of(archive* handle) {
  const char* const words = archive_error_string(handle);
  return words == nullptr ? "" : decode_name(trim_ascii(words));
}

}  // namespace

LibarchiveReader::LibarchiveReader(Input& input, std::initializer_list<Support> supports,
                                   FileSource* file)
    : input_(&input), file_(file) {
  support(supports);
  archive_read_set_callback_data(handle(), this);
  archive_read_set_read_callback(handle(), [](archive*, void* self, const void** bytes) {
    auto& unpacker = *static_cast<LibarchiveReader*>(self);
    try {
      const std::string_view block = unpacker.lend();
      *bytes = block.data();
      return static_cast<la_ssize_t>(block.size());
    } catch (...) {
      unpacker.thrown_ = std::current_exception();
      return la_ssize_t{ARCHIVE_FATAL};
    }
  });
  if (file != nullptr) {
    archive_read_set_seek_callback(
        handle(), [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
          return static_cast<LibarchiveReader*>(self)->seek(offset, whence);
        });
  }
  const Utf8Locale locale;
  status_ = archive_read_open1(handle()) == ARCHIVE_OK ? ARCHIVE_OK : ARCHIVE_FATAL;
  rethrow();
}

LibarchiveReader::LibarchiveReader(std::string_view bytes, Support support_format) {
  support({support_format});
  const Utf8Locale locale;
  const bool opened = archive_read_open_memory(handle(), bytes.data(), bytes.size()) == ARCHIVE_OK;
  status_ = opened ? ARCHIVE_OK : ARCHIVE_FATAL;
}

void LibarchiveReader::support(std::initializer_list<Support> supports) {
  if (!handle_) throw std::bad_alloc();
  for (const Support add : supports) add(handle());
}

void LibarchiveReader::rethrow() {
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
}

void LibarchiveReader::consume_to(std::uint64_t position) {
  const std::uint64_t size = std::clamp(position, consumed_, lent_) - consumed_;
  input_->consume(static_cast<std::size_t>(size));
  consumed_ += size;
}

std::string_view LibarchiveReader::lend() {
  consume_to(std::max(position(), kKeptBehind) - kKeptBehind);
  const auto old = static_cast<std::size_t>(lent_ - consumed_);
  const std::string_view block = input_->fill(old + 1).substr(old);
  lent_ += block.size();
  starved_ = block.empty();
  return block;
}

std::int64_t LibarchiveReader::seek(std::int64_t offset, int whence) {
  const std::int64_t reached =
      whence == SEEK_CUR ? file_->seek(static_cast<std::int64_t>(lent_) + offset, SEEK_SET)
                         : file_->seek(offset, whence);
  if (reached < 0) return ARCHIVE_FATAL;
  consumed_ = lent_ = static_cast<std::uint64_t>(reached);
  input_->open(*file_, consumed_);
  return reached;
}

std::uint64_t LibarchiveReader::position() const {
  // After a failed opening libarchive no longer knows.
  const la_int64_t used =
      archive_filter_count(handle()) > 0 ? archive_filter_bytes(handle(), -1) : -1;
  return used < 0 ? consumed_ : static_cast<std::uint64_t>(used);
}

std::string_view LibarchiveReader::last_used() const {
  const std::uint64_t size = std::clamp(position(), consumed_, lent_) - consumed_;
  const std::string_view used = input_->buffered().substr(0, static_cast<std::size_t>(size));
  return used.substr(used.size() - std::min<std::size_t>(used.size(), kKeptBehind));
}

void LibarchiveReader::finish() { consume_to(position()); }

std::optional<LibarchiveReader::Entry> LibarchiveReader::next() {
  if (archive_filter_count(handle()) == 0 && failed()) return std::nullopt;
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle(), &entry);
  rethrow();
  // A warning is about a name or an attribute.
  const bool found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  status_ = found || status == ARCHIVE_EOF ? ARCHIVE_OK : ARCHIVE_FATAL;
  if (!found) return std::nullopt;
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr) name = archive_entry_pathname_utf8(entry);
  Entry result{
      name == nullptr ? "" : name, archive_entry_filetype(entry) == AE_IFDIR,
      archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr,
      archive_entry_is_encrypted(entry) != 0, std::nullopt};
  if (archive_entry_size_is_set(entry) != 0)
    result.size = static_cast<std::uint64_t>(archive_entry_size(entry));
  if (archive_entry_filetype(entry) == AE_IFLNK) {
    const char* const target = archive_entry_symlink(entry);
    result.link_target = target == nullptr ? "" : target;
  }
  return result;
}

std::size_t LibarchiveReader::read(char* buffer, std::size_t size) {
  const la_ssize_t count = archive_read_data(handle(), buffer, size);
  rethrow();
  status_ = count < 0 ? static_cast<int>(count) : ARCHIVE_OK;
  return count < 0 ? 0 : static_cast<std::size_t>(count);
}

bool LibarchiveReader::says(std::string_view words) const {
  return contains(lower_case(words_of(handle())), words);
}

ReadFailure LibarchiveReader::failure() const {
  const std::string words = words_of(handle());
  if (starved_ && (words.empty() || says("truncated") || says("no progress")))
    return truncated_at(lent_);
  return damaged_at(position(), words.empty() ? msg::kArchiveCorrupt() : msg::kCannotUnpack(words));
}

}  // namespace xiangqi
