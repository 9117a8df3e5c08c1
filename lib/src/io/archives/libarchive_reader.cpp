#include "io/archives/libarchive_reader.hpp"

#include <algorithm>
#include <cstdio>
#include <new>
#include <utility>

#include "messages/catalogue/archives.hpp"
#include "platform/system.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// This many used bytes stay in the input's buffer, for `recent_bytes`.
constexpr std::uint64_t kRecentBytesKept = 8192;

}  // namespace

LibarchiveReader::LibarchiveReader(Input& input, std::initializer_list<EnableFormat> formats,
                                   FileSource* seekable_file)
    : input_(&input), seekable_file_(seekable_file) {
  enable(formats);
  archive_read_set_callback_data(handle(), this);
  archive_read_set_read_callback(handle(), [](archive*, void* self, const void** bytes) {
    auto& reader = *static_cast<LibarchiveReader*>(self);
    try {
      const std::string_view block = reader.supply_block();
      *bytes = block.data();
      return static_cast<la_ssize_t>(block.size());
    } catch (...) {
      reader.input_exception_ = std::current_exception();
      return la_ssize_t{ARCHIVE_FATAL};
    }
  });
  if (seekable_file != nullptr) {
    archive_read_set_seek_callback(
        handle(), [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
          return static_cast<LibarchiveReader*>(self)->seek(offset, whence);
        });
  }
  const Utf8Locale locale;
  status_ = archive_read_open1(handle()) == ARCHIVE_OK ? ARCHIVE_OK : ARCHIVE_FATAL;
  rethrow_input_exception();
}

LibarchiveReader::LibarchiveReader(std::string_view bytes, EnableFormat format) {
  enable({format});
  const Utf8Locale locale;
  const bool opened = archive_read_open_memory(handle(), bytes.data(), bytes.size()) == ARCHIVE_OK;
  status_ = opened ? ARCHIVE_OK : ARCHIVE_FATAL;
}

void LibarchiveReader::enable(std::initializer_list<EnableFormat> formats) {
  if (!handle_) throw std::bad_alloc();
  for (const EnableFormat enable_format : formats) enable_format(handle());
}

void LibarchiveReader::rethrow_input_exception() {
  if (input_exception_) std::rethrow_exception(std::exchange(input_exception_, nullptr));
}

void LibarchiveReader::consume_to(std::uint64_t position) {
  const std::uint64_t size = std::clamp(position, consumed_to_, supplied_to_) - consumed_to_;
  input_->consume(static_cast<std::size_t>(size));
  consumed_to_ += size;
}

std::string_view LibarchiveReader::supply_block() {
  consume_to(std::max(position(), kRecentBytesKept) - kRecentBytesKept);
  const auto already_supplied = static_cast<std::size_t>(supplied_to_ - consumed_to_);
  const std::string_view block = input_->fill(already_supplied + 1).substr(already_supplied);
  supplied_to_ += block.size();
  input_ran_out_ = block.empty();
  return block;
}

std::int64_t LibarchiveReader::seek(std::int64_t offset, int whence) {
  const std::int64_t reached =
      whence == SEEK_CUR
          ? seekable_file_->seek(static_cast<std::int64_t>(supplied_to_) + offset, SEEK_SET)
          : seekable_file_->seek(offset, whence);
  if (reached < 0) return ARCHIVE_FATAL;
  consumed_to_ = supplied_to_ = static_cast<std::uint64_t>(reached);
  input_->open(*seekable_file_, consumed_to_);
  return reached;
}

std::uint64_t LibarchiveReader::position() const {
  // If opening failed, libarchive has freed its filters, and with them its count of bytes.
  const la_int64_t used =
      archive_filter_count(handle()) > 0 ? archive_filter_bytes(handle(), -1) : -1;
  return used < 0 ? consumed_to_ : static_cast<std::uint64_t>(used);
}

std::string_view LibarchiveReader::recent_bytes() const {
  const std::uint64_t size = std::clamp(position(), consumed_to_, supplied_to_) - consumed_to_;
  const std::string_view used = input_->buffered().substr(0, static_cast<std::size_t>(size));
  return used.substr(used.size() - std::min<std::size_t>(used.size(), kRecentBytesKept));
}

std::optional<LibarchiveReader::Entry> LibarchiveReader::next_entry() {
  if (archive_filter_count(handle()) == 0 && failed()) return std::nullopt;
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle(), &entry);
  rethrow_input_exception();
  // A warning concerns only the entry's name or attributes, so its content can still be read.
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
  rethrow_input_exception();
  status_ = count < 0 ? static_cast<int>(count) : ARCHIVE_OK;
  return count < 0 ? 0 : static_cast<std::size_t>(count);
}

std::string LibarchiveReader::error_text() const {
  const char* const text = archive_error_string(handle());
  return text == nullptr ? "" : decode_name(trim_ascii(text));
}

bool LibarchiveReader::error_mentions(std::initializer_list<std::string_view> phrases) const {
  const std::string text = lower_case(error_text());
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return contains(text, phrase); });
}

ReadFailure LibarchiveReader::damage() const {
  const std::string text = error_text();
  if (input_ran_out_ && (text.empty() || error_mentions({"truncated", "no progress"})))
    return truncated_at(supplied_to_);
  return damaged_at(position(),
                    text.empty() ? msg::kArchiveCorruptOrTruncated() : msg::kCannotUnpack(text));
}

std::optional<ReadFailure> LibarchiveReader::unsupported_feature() const {
  // libarchive has no error codes for these causes, so they are known only by their wording.
  if (error_mentions({"passphrase", "encrypt"})) return unsupported_archive(msg::kArchivePassword);
  if (error_mentions({"compression method", "codec", "supported"}))
    return unsupported_archive(msg::kArchiveMethod);
  return std::nullopt;
}

}  // namespace xiangqi
