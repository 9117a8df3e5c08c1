// Tar archives. libarchive accepts a tar that is truncated between two members, so this reader
// checks for the block of zeros that ends a complete tar.
#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

class TarReader : public ArchiveReader {
 public:
  explicit TarReader(Input& input)
      : ArchiveReader(input, false), libarchive_(input, {archive_read_support_format_tar}) {}

 private:
  std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) override {
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_.next_entry()) {
      if (!entry->is_folder)
        return Member{names_.guess(entry->name), entry->is_regular_file, entry->size};
    }
    if (libarchive_.failed()) {
      failure = libarchive_.damage();
    } else if (!ended_with_zero_block()) {
      failure = truncated_at(libarchive_.position());
    } else {
      libarchive_.consume_used_input();
    }
    return std::nullopt;
  }

  /// Whether libarchive read a block of zeros where it looked for the next member's header.
  [[nodiscard]] bool ended_with_zero_block() const {
    const auto header_offset =
        static_cast<std::uint64_t>(archive_read_header_position(libarchive_.handle()));
    const std::string_view recent = libarchive_.recent_bytes();
    return libarchive_.position() >= header_offset + kTarBlockSize &&
           recent.size() >= kTarBlockSize &&
           recent.find_first_not_of('\0', recent.size() - kTarBlockSize) == kNotFound;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    if (libarchive_.failed()) failure = abort_with(libarchive_.damage());
    return count;
  }

  LibarchiveReader libarchive_;
  MemberNames names_;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_tar(Input& input) { return std::make_unique<TarReader>(input); }

}  // namespace xiangqi
