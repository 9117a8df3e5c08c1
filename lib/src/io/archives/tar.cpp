#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

class Tar : public ArchiveReader {
 public:
  explicit Tar(Input& input)
      : ArchiveReader(input, false), libarchive_(input, {archive_read_support_format_tar}) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    while (const std::optional<LibarchiveReader::Entry> entry = libarchive_.next()) {
      if (!entry->is_folder) return Member{names_.guess(entry->name), entry->is_file, entry->size};
    }
    if (libarchive_.failed()) {
      failure = stop(libarchive_.failure());
    } else if (!has_end_mark()) {
      failure = stop(truncated_at(libarchive_.position()));
    } else {
      libarchive_.finish();
    }
    return std::nullopt;
  }

  /// libarchive is content with a tar that stops between two members.
  [[nodiscard]] bool has_end_mark() const {
    const auto header =
        static_cast<std::uint64_t>(archive_read_header_position(libarchive_.handle()));
    const std::string_view used = libarchive_.last_used();
    return libarchive_.position() >= header + kTarBlock && used.size() >= kTarBlock &&
           used.find_first_not_of('\0', used.size() - kTarBlock) == kNotFound;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    if (libarchive_.failed()) failure = stop(libarchive_.failure());
    return count;
  }

  LibarchiveReader libarchive_;
  MemberNames names_;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_tar(Input& input) { return std::make_unique<Tar>(input); }

}  // namespace xiangqi
