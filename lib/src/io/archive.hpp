// The members of an archive or of a compressed file, as streams.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/file_source.hpp"
#include "pipeline/archive_kind.hpp"

namespace xiangqi {

/// As a source, it gives the bytes of the present member. The first 4 MiB are held back until all
/// of them are unpacked, so a member of that size gives nothing unless its checksum is right.
class ArchiveReader : public ByteSource {
 public:
  struct Member {
    std::string name;         ///< UTF-8; empty for the content of a file that is only compressed.
    bool has_content = true;  ///< False for a link.
    std::optional<std::uint64_t> size{};
    std::optional<ReadFailure> refusal{};  ///< Why it cannot be read at all.
  };
  /// Goes to the next file. Nothing at the end, with `failure` set if that came early.
  std::optional<Member> next_member(std::optional<ReadFailure>& failure);
  /// At the end: whether it is the archive's own, so that the input stands at what follows.
  [[nodiscard]] bool ended_well() const { return !stopped_; }

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) final;
  std::optional<std::uint64_t> size() final { return member_size_; }

 protected:
  /// Without checksums there is nothing to hold bytes back for.
  ArchiveReader(Input& input, bool has_checksums) : input_(input), has_checksums_(has_checksums) {}

  virtual std::optional<Member> find_member(std::optional<ReadFailure>& failure) = 0;
  /// As `read`. It is not called again for a member once it has returned 0.
  virtual std::size_t unpack(char* buffer, std::size_t size,
                             std::optional<ReadFailure>& failure) = 0;

  [[nodiscard]] Input& input() const { return input_; }
  /// Ends the archive at this failure, and returns it, or the input's own if that is the cause.
  ReadFailure stop(ReadFailure failure);
  /// Unpacks what is left of the member, and returns a failure that `read` has not given out.
  std::optional<ReadFailure> finish_member();

 private:
  void hold_back();

  Input& input_;
  bool has_checksums_;
  bool stopped_ = false;

  std::optional<std::uint64_t> member_size_;
  std::string buffer_;
  std::string_view held_;
  std::uint64_t given_ = 0;
  bool unpacked_ = true;                // `unpack` has come to the member's end.
  std::optional<ReadFailure> failure_;  // Of the member, until it is given out.
};

/// `file` is the input's own source, if the archive begins that file: zip and 7z keep their index
/// at the end.
[[nodiscard]] std::unique_ptr<ArchiveReader> open_archive(ArchiveKind packing,
                                                          std::string_view path, Input& input,
                                                          FileSource* file);

}  // namespace xiangqi
