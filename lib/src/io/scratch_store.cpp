// The `ByteStore` that spills to a temporary file.
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <system_error>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "platform/writable_file.hpp"
#include "text/strings.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {
namespace {

/// The entries in memory are moved to the temporary file before they would grow beyond this size.
constexpr std::size_t kMaxBytesInMemory = std::size_t{16} << 20U;

/// Each entry is stored as its size, in this type, followed by its bytes.
using EntrySize = std::uint64_t;

class ScratchStore final : public ByteStore {
 public:
  [[nodiscard]] std::uint64_t add(std::string_view bytes) override;
  void read(std::uint64_t offset, std::string& bytes) const override;

 private:
  void read_file(std::uint64_t offset, char* buffer, std::size_t size) const;

  std::unique_ptr<WritableFile> file_;
  std::uint64_t bytes_in_file_ = 0;
  std::string in_memory_;  // The entries that follow those in the file.
};

std::uint64_t ScratchStore::add(std::string_view bytes) {
  // An entry is wholly in the file or wholly in memory.
  if (!in_memory_.empty() &&
      in_memory_.size() + sizeof(EntrySize) + bytes.size() > kMaxBytesInMemory) {
    if (!file_) file_ = std::make_unique<WritableFile>(WritableFile::Scratch());
    file_->write(in_memory_);
    bytes_in_file_ += in_memory_.size();
    in_memory_.clear();
  }
  const std::uint64_t offset = bytes_in_file_ + in_memory_.size();
  const auto size = std::bit_cast<std::array<char, sizeof(EntrySize)>>(EntrySize{bytes.size()});
  in_memory_.append(size.data(), size.size()).append(bytes);
  return offset;
}

void ScratchStore::read(std::uint64_t offset, std::string& bytes) const {
  assert(offset < bytes_in_file_ + in_memory_.size());
  if (offset >= bytes_in_file_) {
    const char* const entry = in_memory_.data() + (offset - bytes_in_file_);
    bytes.assign(entry + sizeof(EntrySize), static_cast<std::size_t>(load<EntrySize>(entry)));
    return;
  }
  // Read the size together with the bytes after it, so that most entries take only one system call.
  std::array<char, 4096> head;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled next.
  const auto in_head =
      static_cast<std::size_t>(std::min<std::uint64_t>(head.size(), bytes_in_file_ - offset));
  read_file(offset, head.data(), in_head);
  const auto size = static_cast<std::size_t>(load<EntrySize>(head.data()));
  const std::size_t known = std::min(size, in_head - sizeof(EntrySize));
  bytes.assign(head.data() + sizeof(EntrySize), known).resize(size);
  read_file(offset + in_head, bytes.data() + known, size - known);
}

void ScratchStore::read_file(std::uint64_t offset, char* buffer, std::size_t size) const {
  for (std::size_t done = 0; done < size;) {
    const std::size_t count = file_->read_at(offset + done, buffer + done, size - done);
    if (count == 0)
      throw SystemFailure(std::make_error_code(std::errc::io_error), msg::kCannotWriteScratch());
    done += count;
  }
}

}  // namespace

std::unique_ptr<ByteStore> scratch_store() { return std::make_unique<ScratchStore>(); }

}  // namespace xiangqi
