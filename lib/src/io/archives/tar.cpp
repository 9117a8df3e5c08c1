#include "io/archives/kinds.hpp"
#include "io/archives/unpacker.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

class Tar : public Archive {
 public:
  explicit Tar(Input& input)
      : Archive(input, false), unpacker_(input, {archive_read_support_format_tar}) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    while (const std::optional<Unpacker::Entry> entry = unpacker_.next()) {
      if (!entry->is_folder) return Member{names_.guess(entry->name), entry->is_file, entry->size};
    }
    if (unpacker_.failed()) {
      failure = stop(unpacker_.failure());
    } else if (!has_end_mark()) {
      failure = stop(cut_at(unpacker_.position()));
    } else {
      unpacker_.finish();
    }
    return std::nullopt;
  }

  /// libarchive is content with a tar that stops between two members.
  [[nodiscard]] bool has_end_mark() const {
    const auto header =
        static_cast<std::uint64_t>(archive_read_header_position(unpacker_.handle()));
    const std::string_view used = unpacker_.last_used();
    return unpacker_.position() >= header + kTarBlock && used.size() >= kTarBlock &&
           used.find_first_not_of('\0', used.size() - kTarBlock) == kNotFound;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = unpacker_.read(buffer, size);
    if (unpacker_.failed()) failure = stop(unpacker_.failure());
    return count;
  }

  Unpacker unpacker_;
  MemberNames names_;
};

}  // namespace

std::unique_ptr<Archive> open_tar(Input& input) { return std::make_unique<Tar>(input); }

}  // namespace xiangqi
