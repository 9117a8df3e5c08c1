// The blocks of a RAR archive. libarchive hides checksums and stored names, takes a cut for the
// end, and gives up at the first member that it cannot unpack. So the headers are read here, and
// as a source this gives libarchive an archive of only the members that it can unpack.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "formats/input.hpp"

namespace xiangqi {

struct RarMember {
  std::string name;  ///< As stored.
  enum class Name : std::uint8_t { kUndeclared, kUtf8, kAlsoInUtf16 } name_kind = Name::kUndeclared;
  std::uint64_t offset = 0;  ///< Of its data.
  std::uint64_t packed_size = 0;
  std::uint64_t size = 0;
  std::optional<std::uint32_t> crc;
  bool is_folder = false;
  bool is_link = false;
  bool is_split = false;
  std::optional<ReadFailure> refusal;
};

/// Whether libarchive gets to see it.
inline bool is_passed_on(const RarMember& member) {
  return !member.is_folder && !member.is_link && !member.refusal;
}

class RarBlocks : public ByteSource {
 public:
  explicit RarBlocks(Input& input);

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override;

  [[nodiscard]] bool is_version_5() const { return version_5_; }
  /// The members met so far, for the caller to take.
  [[nodiscard]] std::deque<RarMember>& members() { return members_; }
  /// Why the blocks ended before the archive's own end.
  [[nodiscard]] const std::optional<ReadFailure>& failure() const { return failure_; }

 private:
  void read_block_4();
  void read_block_5();
  void take_member(RarMember member, std::string_view header);
  void pass_over(std::uint64_t size);
  void end_well();
  void end(std::optional<ReadFailure> failure);

  Input& input_;
  bool version_5_;
  std::string headers_;  // To be given out before any more data.
  std::uint64_t data_left_ = 0;
  std::deque<RarMember> members_;
  bool unreported_volume_ = false;
  /// Why a solid member, which builds on those before it, cannot be unpacked.
  std::optional<ReadFailure> broken_chain_;
  bool ended_ = false;
  std::optional<ReadFailure> failure_;
};

}  // namespace xiangqi
