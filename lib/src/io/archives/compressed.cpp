// Compressed files: gzip, xz, zstd and bzip2. libarchive never checks gzip's checksum, so zlib
// reads gzip, and libarchive reads the other three.
#include <new>
#include <utility>

#include <zlib.h>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"

namespace xiangqi {
namespace {

/// Presents a compressed file as an archive of one member without a name.
class CompressedFileReader : public ArchiveReader {
 protected:
  explicit CompressedFileReader(Input& input) : ArchiveReader(input, true) {}

 private:
  std::optional<Member> read_member_header(std::optional<ReadFailure>& failure) final {
    if (!std::exchange(has_given_member_, true)) return Member{};
    failure = drain_member();
    return std::nullopt;
  }

  bool has_given_member_ = false;
};

class GzipReader : public CompressedFileReader {
 public:
  explicit GzipReader(Input& input) : CompressedFileReader(input) {
    constexpr int kWithGzipHeader = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, kWithGzipHeader) != Z_OK) throw std::bad_alloc();
  }
  GzipReader(const GzipReader&) = delete;
  GzipReader& operator=(const GzipReader&) = delete;
  ~GzipReader() override { inflateEnd(&stream_); }

 private:
  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = static_cast<uInt>(size);
    while (stream_.avail_out == size) {
      if (status_ == Z_STREAM_END) {
        // A gzip file may be several streams, one after another, as `cat a.gz b.gz` makes.
        if (!input().fill(3).starts_with("\x1F\x8B\x08")) return 0;
        verified_bytes_ += stream_.total_out;
        status_ = inflateReset(&stream_);
      }
      if (status_ != Z_OK) {
        failure = abort_with(describe_error());
        return 0;
      }
      inflate_more();
    }
    return size - stream_.avail_out;
  }

  /// Runs zlib once on the buffered input, and consumes the bytes that zlib used.
  void inflate_more() {
    const std::string_view bytes = input().fill(1);
    stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_.avail_in = static_cast<uInt>(bytes.size());
    status_ = inflate(&stream_, Z_NO_FLUSH);
    if (status_ == Z_MEM_ERROR) throw std::bad_alloc();
    const std::size_t used = bytes.size() - stream_.avail_in;
    for (std::size_t i = used > 4 ? used - 4 : 0; i < used; ++i)
      last_four_bytes_ = last_four_bytes_ >> 8U | std::uint32_t{byte_at(bytes, i)} << 24U;
    input().consume(used);
  }

  /// zlib's last error, as either a truncation or damage.
  [[nodiscard]] ReadFailure describe_error() const {
    // The games before a truncation are kept, so damage must not pass for a truncation. But damage
    // can make zlib read through the trailer and ask for more. Such a file still ends with its
    // unpacked length, which is near the length reached; a truncated file does so only by chance.
    const std::uint64_t reached = stream_.total_out;
    const bool has_trailer = last_four_bytes_ > reached / 2 &&
                             last_four_bytes_ < reached * 2 + 64 &&
                             reached < std::uint64_t{1} << 23U;
    if (status_ == Z_BUF_ERROR && !has_trailer) return truncated_at(input().offset());
    // zlib's messages are in English only, so the commonest of them gets a translated sentence.
    const std::string_view words = stream_.msg != nullptr ? stream_.msg : "";
    Message cause = words.empty() ? msg::kArchiveCorruptOrTruncated() : msg::kCannotUnpack(words);
    if (words == "incorrect data check") cause = msg::kChecksumMismatch();
    ReadFailure failure = damaged_at(input().offset(), std::move(cause));
    failure.trusted_bytes = verified_bytes_;
    return failure;
  }

  z_stream stream_{};
  int status_ = Z_OK;
  std::uint64_t verified_bytes_ = 0;   // The unpacked size of the file's earlier, complete streams.
  std::uint32_t last_four_bytes_ = 0;  // The last packed bytes read, as a little-endian number.
};

LibarchiveReader::EnableFormat decompression_filter(ArchiveKind kind) {
  if (kind == ArchiveKind::kXz) return archive_read_support_filter_xz;
  return kind == ArchiveKind::kZstd ? archive_read_support_filter_zstd
                                    : archive_read_support_filter_bzip2;
}

/// Reads xz, zstd or bzip2, each of which libarchive calls a filter.
class LibarchiveFilterReader : public CompressedFileReader {
 public:
  LibarchiveFilterReader(ArchiveKind kind, Input& input)
      : CompressedFileReader(input),
        libarchive_(input, {decompression_filter(kind), archive_read_support_format_raw,
                            archive_read_support_format_empty}),
        has_content_(libarchive_.next_entry().has_value()) {}

 private:
  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    // If the header is damaged, libarchive applies no filter and would return the packed bytes.
    const bool is_decompressing = archive_filter_count(libarchive_.handle()) > 1;
    const std::size_t count = has_content_ && is_decompressing ? libarchive_.read(buffer, size) : 0;
    if (count > 0) return count;
    if (libarchive_.failed()) {
      failure = abort_with(libarchive_.damage());
    } else if (!is_decompressing) {
      failure = abort_with(damaged_at(0, msg::kArchiveCorruptOrTruncated()));
    } else {
      libarchive_.consume_used_input();
    }
    return 0;
  }

  LibarchiveReader libarchive_;
  bool has_content_;  // False if the file unpacks to no bytes, or could not be opened.
};

}  // namespace

std::unique_ptr<ArchiveReader> open_compressed(ArchiveKind kind, Input& input) {
  if (kind == ArchiveKind::kGzip) return std::make_unique<GzipReader>(input);
  return std::make_unique<LibarchiveFilterReader>(kind, input);
}

}  // namespace xiangqi
