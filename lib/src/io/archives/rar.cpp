#include <algorithm>
#include <utility>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/rar_blocks.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"
#include "text/detect.hpp"

namespace xiangqi {
namespace {

Input opened(ByteSource& source) {
  Input input;
  input.open(source);
  return input;
}

class Rar : public ArchiveReader {
 public:
  explicit Rar(Input& input)
      : ArchiveReader(input, true),
        blocks_(input),
        passed_on_(opened(blocks_)),
        libarchive_(passed_on_, {blocks_.is_version_5() ? archive_read_support_format_rar5
                                                        : archive_read_support_format_rar}) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) override {
    // Looking for its next entry, libarchive draws out the members before that too.
    if (!std::exchange(looked_ahead_, true)) entry_ = libarchive_.next();
    std::deque<RarMember>& members = blocks_.members();
    if (members.empty() || (is_passed_on(members.front()) && !entry_)) {
      if (blocks_.failure()) {
        failure = stop(*blocks_.failure());
      } else if (!members.empty() || libarchive_.failed()) {
        failure = stop(damage(members.empty() ? input().offset() : members.front().offset));
      }
      return std::nullopt;
    }
    member_ = std::move(members.front());
    members.pop_front();
    looked_ahead_ = !is_passed_on(member_);
    crc_ = 0;
    unpacked_size_ = 0;
    return Member{name(), !member_.is_link, member_.size, member_.refusal};
  }

  std::string name() {
    if (member_.name_kind == RarMember::Name::kAlsoInUtf16 && is_passed_on(member_) && entry_ &&
        !entry_->name.empty())
      return MemberNames::declared(entry_->name);
    std::string text = member_.name_kind == RarMember::Name::kUtf8
                           ? MemberNames::declared(member_.name)
                           : names_.guess(member_.name);
    // Only now, as the same byte may be the second of a character.
    if (!blocks_.is_version_5()) std::replace(text.begin(), text.end(), '\\', '/');
    return text;
  }

  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    const std::size_t count = libarchive_.read(buffer, size);
    crc_ = crc_of({buffer, count}, crc_);
    unpacked_size_ += count;
    if (count > 0) return count;
    if (blocks_.failure() && input().offset() - member_.offset < member_.packed_size) {
      failure = stop(*blocks_.failure());
    } else if (libarchive_.failed()) {
      failure =
          libarchive_.failed_for_good() ? stop(damage(member_.offset)) : damage(member_.offset);
    } else if (unpacked_size_ != member_.size || member_.crc.value_or(crc_) != crc_) {
      failure = damaged_at(member_.offset, msg::kUnpackedChecksum());
    }
    return 0;
  }

  /// libarchive's own offsets and cuts are those of the archive that it was given.
  [[nodiscard]] ReadFailure damage(std::uint64_t offset) const {
    const ReadFailure failure = libarchive_.failure();
    return damaged_at(offset, failure.sound == 0 ? failure.message : msg::kArchiveCorrupt());
  }

  RarBlocks blocks_;
  Input passed_on_;
  LibarchiveReader libarchive_;
  MemberNames names_;
  bool looked_ahead_ = false;
  std::optional<LibarchiveReader::Entry> entry_;

  RarMember member_;
  std::uint32_t crc_ = 0;
  std::uint64_t unpacked_size_ = 0;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_rar(Input& input) { return std::make_unique<Rar>(input); }

}  // namespace xiangqi
