// The members of an archive or of a compressed file, as streams.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "batch/system.hpp"

struct archive;

namespace xiangqi {

/// Looks at the first bytes without consuming them.
[[nodiscard]] bool is_archive(Input& input);

/// As a source, it gives the bytes of the present member.
class Archive : public ByteSource {
 public:
  /// `file` is the input's own source, if it is a file: zip and 7z keep their index at the end.
  Archive(Input& input, FileSource* file);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() override;

  struct Member {
    std::string name;         ///< UTF-8; empty for the content of a file that is only compressed.
    bool has_content = true;  ///< False for a link.
  };
  /// Goes to the next file. Nothing at the end, with `failure` set if that came early.
  std::optional<Member> next_member(std::optional<ReadFailure>& failure);

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override;
  std::optional<std::uint64_t> size() override { return member_size_; }
  /// How far into the archive's own bytes reading has come.
  [[nodiscard]] std::uint64_t offset() const;

 private:
  [[nodiscard]] ReadFailure last_failure() const;

  Input& input_;
  FileSource* file_;
  archive* handle_;
  std::size_t lent_ = 0;  // Bytes of the input that libarchive is still reading.
  std::optional<std::uint64_t> member_size_;
  bool opened_ = false;
  bool dead_ = false;
};

}  // namespace xiangqi
