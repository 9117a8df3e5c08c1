// Reading the members of an archive, or the content of a compressed file, as streams of bytes.
// `ArchiveReader` is the interface, and io/archives has an implementation for each kind of archive.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/file_source.hpp"
#include "pipeline/archive_kind.hpp"

namespace xiangqi {

/// Steps through an archive's members. As a `ByteSource` it gives the bytes of the current member.
/// A member's first 4 MiB are unpacked before any byte is given out, so a member of up to that size
/// gives nothing unless its checksum is right.
class ArchiveReader : public ByteSource {
 public:
  /// A file or a link in the archive. Folders are not reported.
  struct Member {
    std::string name;         ///< In UTF-8. The content of a compressed file has an empty name.
    bool has_content = true;  ///< False for a link or a device, which has no bytes to read.
    std::optional<std::uint64_t> size{};  ///< The unpacked size, if the header states it.
    /// Set if the header already shows that the member cannot be read, as with a password.
    std::optional<ReadFailure> failure{};
  };
  /// Moves to the next member. Returns nothing when there are no more, and then sets `failure` if
  /// the archive ended with an error that `read` has not yet reported.
  std::optional<Member> next_member(std::optional<ReadFailure>& failure);
  /// True once a failure has made the rest of the archive unreadable. Otherwise, after the last
  /// member, the input stands at the first byte that follows the archive.
  [[nodiscard]] bool is_aborted() const { return is_aborted_; }

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) final;
  std::optional<std::uint64_t> size() final { return member_size_; }

 protected:
  /// If the kind of archive has no checksums, bytes are given out as soon as they are unpacked.
  ArchiveReader(Input& input, bool has_checksums) : input_(input), has_checksums_(has_checksums) {}

  /// Does the work of `next_member` for one kind of archive. Setting `failure` aborts the archive.
  virtual std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) = 0;
  /// Unpacks more of the current member, with the contract of `ByteSource::read`. Once `unpack` has
  /// returned 0, it is not called again for the same member.
  virtual std::size_t unpack(char* buffer, std::size_t size,
                             std::optional<ReadFailure>& failure) = 0;

  /// The packed bytes of the archive.
  [[nodiscard]] Input& input() const { return input_; }
  /// Gives up on the rest of the archive, and returns the failure to report. That is `failure`,
  /// unless the archive's own input has failed, which is then the real cause.
  ReadFailure abort_with(ReadFailure failure);
  /// Unpacks and discards the rest of the current member, so that its checksum is tested. Returns
  /// the member's failure if `read` has not reported it.
  std::optional<ReadFailure> drain_member();

 private:
  /// Unpacks the start of the current member into `buffer_`, and drops what a failure puts in
  /// doubt.
  void buffer_until_checksum();

  Input& input_;
  bool has_checksums_;
  bool is_aborted_ = false;

  // The state of the current member.
  std::optional<std::uint64_t> member_size_;
  std::string buffer_;
  std::string_view unread_buffer_;  // The part of `buffer_` that `read` has yet to give out.
  std::uint64_t bytes_given_out_ = 0;
  bool is_fully_unpacked_ = true;
  std::optional<ReadFailure> unreported_failure_;
};

/// Opens the archive that begins at the input's current position. If the archive is at the very
/// start of a file, pass that file too, and otherwise null: zip and 7z keep their index at the end,
/// and seek to it when they can.
[[nodiscard]] std::unique_ptr<ArchiveReader> open_archive(ArchiveKind kind, Input& input,
                                                          FileSource* file);

/// Whether a file is the last volume of a split zip. Such a volume begins in the middle of a
/// member, so it has no signature and may look like text.
[[nodiscard]] bool is_last_zip_volume(FileSource& file);

}  // namespace xiangqi
