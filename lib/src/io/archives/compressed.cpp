// Files that are only compressed. libarchive never checks gzip's checksum, so zlib reads that.
#include <new>
#include <utility>

#include <zlib.h>

#include "io/archives/libarchive_reader.hpp"
#include "io/archives/readers.hpp"
#include "messages/catalogue/archives.hpp"

namespace xiangqi {
namespace {

/// An archive of one member without a name.
class Compressed : public ArchiveReader {
 protected:
  explicit Compressed(Input& input) : ArchiveReader(input, true) {}

 private:
  std::optional<Member> find_member(std::optional<ReadFailure>& failure) final {
    if (!std::exchange(begun_, true)) return Member{};
    failure = finish_member();
    return std::nullopt;
  }

  bool begun_ = false;
};

/// zlib has no words for a stream that never ends.
Message damage_in_words(const char* zlib_words) {
  if (zlib_words == nullptr) return msg::kArchiveWithoutEnd();
  const std::string_view words = zlib_words;
  return words == "incorrect data check" || words == "incorrect length check"
             ? msg::kUnpackedChecksum()
             : msg::kCannotUnpack(words);
}

class Gzip : public Compressed {
 public:
  explicit Gzip(Input& input) : Compressed(input) {
    constexpr int kWithGzipHeader = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, kWithGzipHeader) != Z_OK) throw std::bad_alloc();
  }
  Gzip(const Gzip&) = delete;
  Gzip& operator=(const Gzip&) = delete;
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = static_cast<uInt>(size);
    while (stream_.avail_out == size) {
      if (status_ == Z_STREAM_END) {
        if (!input().fill(3).starts_with("\x1F\x8B\x08")) return 0;
        checked_ += stream_.total_out;
        status_ = inflateReset(&stream_);
      }
      if (status_ != Z_OK) {
        failure = stop(explain());
        return 0;
      }
      inflate_more();
    }
    return size - stream_.avail_out;
  }

  void inflate_more() {
    const std::string_view bytes = input().fill(1);
    stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_.avail_in = static_cast<uInt>(bytes.size());
    status_ = inflate(&stream_, Z_NO_FLUSH);
    if (status_ == Z_MEM_ERROR) throw std::bad_alloc();
    const std::size_t used = bytes.size() - stream_.avail_in;
    for (std::size_t i = used > 4 ? used - 4 : 0; i < used; ++i)
      last_word_ = last_word_ >> 8U | static_cast<std::uint32_t>(field_at(bytes, i, 1)) << 24U;
    input().consume(used);
  }

  [[nodiscard]] ReadFailure explain() const {
    // Damage can make zlib read past the trailer and want more. Such a file still ends in a length
    // near the one reached, which a cut file does only by chance.
    const std::uint64_t reached = stream_.total_out;
    const bool has_trailer = last_word_ > reached / 2 && last_word_ < reached * 2 + 64 &&
                             reached < std::uint64_t{1} << 23U;
    if (status_ == Z_BUF_ERROR && !has_trailer) return truncated_at(input().offset());
    ReadFailure failure = damaged_at(input().offset(), damage_in_words(stream_.msg));
    failure.sound = checked_;
    return failure;
  }

  z_stream stream_{};
  int status_ = Z_OK;
  std::uint64_t checked_ = 0;    // What the earlier streams of the file unpacked to.
  std::uint32_t last_word_ = 0;  // The last four bytes read.
};

LibarchiveReader::Support filter_for(ArchiveKind packing) {
  if (packing == ArchiveKind::kXz) return archive_read_support_filter_xz;
  return packing == ArchiveKind::kZstd ? archive_read_support_filter_zstd
                                       : archive_read_support_filter_bzip2;
}

class Filtered : public Compressed {
 public:
  Filtered(ArchiveKind packing, Input& input)
      : Compressed(input),
        packing_(packing),
        libarchive_(input, {filter_for(packing), archive_read_support_format_raw,
                            archive_read_support_format_empty}),
        has_content_(libarchive_.next().has_value()) {}

 private:
  std::size_t unpack(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    // Without its filter, libarchive did not find what the signature promised.
    const bool filtered = archive_filter_count(libarchive_.handle()) > 1;
    const std::size_t count = has_content_ && filtered ? libarchive_.read(buffer, size) : 0;
    if (count > 0) return count;
    if (libarchive_.failed()) {
      ReadFailure found = libarchive_.failure();
      // Neither of these tells its own damage from foreign bytes after its end.
      if (packing_ != ArchiveKind::kBzip2 && found.sound == 0)
        found.message = msg::kDamageOrAppended(found.message);
      failure = stop(found);
    } else if (!filtered) {
      failure = stop(damaged_at(0, msg::kArchiveCorruptOrCut()));
    } else {
      libarchive_.finish();
    }
    return 0;
  }

  ArchiveKind packing_;
  LibarchiveReader libarchive_;
  bool has_content_;
};

}  // namespace

std::unique_ptr<ArchiveReader> open_gzip(Input& input) { return std::make_unique<Gzip>(input); }

std::unique_ptr<ArchiveReader> open_compressed(ArchiveKind packing, Input& input) {
  return std::make_unique<Filtered>(packing, input);
}

}  // namespace xiangqi
