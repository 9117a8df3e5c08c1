#include "formats/ccbridge/old_cbl.hpp"

#include <algorithm>
#include <new>

#include <zlib.h>

#include "formats/ccbridge/library.hpp"
#include "formats/common/binary.hpp"
#include "formats/common/stored_game.hpp"
#include "formats/format.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "text/strings.hpp"

namespace xiangqi::ccbridge {
namespace {

constexpr std::string_view kOldSignature{"CCBridge\x15\0\0\0", 12};
constexpr std::size_t kHeaderSize = 20;  // The signature, the compression, the body's size.
// The size of a date and time, which is stored as text without a length.
constexpr std::size_t kStampSize = 19;

/// Decompresses the body of a version 2.1 library. It consumes no byte past the end of the zlib
/// stream, as another file may follow.
class Inflater : public ByteSource {
 public:
  explicit Inflater(Input& packed) : packed_(packed) {
    if (inflateInit(&stream_) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() override { inflateEnd(&stream_); }

  std::size_t read(char* buffer, std::size_t size, std::optional<ReadFailure>& failure) override {
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = static_cast<uInt>(size);
    while (status_ == Z_OK && stream_.avail_out == size) {
      const std::string_view bytes = packed_.fill(1);
      stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
      stream_.avail_in = static_cast<uInt>(bytes.size());
      status_ = inflate(&stream_, Z_NO_FLUSH);
      packed_.consume(bytes.size() - stream_.avail_in);
    }
    if (stream_.avail_out == size && status_ != Z_STREAM_END)
      failure = {true, msg::kCblBadCompression()};
    return size - stream_.avail_out;
  }

 private:
  Input& packed_;
  z_stream stream_{};
  int status_ = Z_OK;
};

std::string read_text(ByteReader& in, Encoding encoding) {
  return decode(in.take(in.number(4, msg::kTextLengthPastEnd), msg::kTextPastEnd), encoding);
}
std::string with_line_breaks(std::string_view text) { return replaced(text, "||", "\n"); }

/// Splits a version 2.1 library. The body has the library's fields, the number of games, a
/// description, and then the games. Each game begins with a four-byte size that includes those four
/// bytes. Each text is a four-byte length and its bytes.
class OldLibrarySplitter : public Splitter {
 public:
  explicit OldLibrarySplitter(std::optional<Encoding> forced) : forced_(forced) {}

  bool next(Input& input, Chunk& chunk) override {
    if (done_) return false;
    try {
      if (body_ == nullptr) start(input, chunk);
      if (!chunk.fault && !next_game(chunk)) return false;
    } catch (const Damage& damage) {
      const bool corrupt = inflater_ && body_->failure();
      chunk.fault =
          corrupt ? damage_at(input.offset(), body_->failure()->message)
                  : damage_at(damage.offset,
                              inflater_ ? msg::kDamageInInflatedBytes(damage.what) : damage.what);
    }
    done_ = chunk.fault && !chunk.fault_is_a_game;
    return true;
  }

 private:
  [[nodiscard]] std::string text_of(std::string_view bytes) const {
    return decode(bytes, encoding_of_old_text(forced_));
  }
  std::string take(std::size_t size, const Sentence<>& if_short) {
    if (size > kMostGameBytes || body_->fill(size).size() < size)
      throw Damage{body_->offset(), if_short()};
    std::string bytes(body_->buffered().substr(0, size));
    body_->consume(size);
    return bytes;
  }
  std::uint32_t take_number(const Sentence<>& if_short) {
    return number_at(take(4, if_short), 0, 4);
  }
  std::string take_text() {
    return text_of(take(take_number(msg::kHeaderPastEnd), msg::kHeaderPastEnd));
  }

  void start(Input& input, Chunk& chunk) {
    body_ = &input;
    const std::string header = take(kHeaderSize, msg::kHeaderPastEnd);
    if (std::max<std::uint64_t>(number_at(header, 16, 4), input.source().size().value_or(0)) >
        kMostLibraryBytes) {
      return refuse_large_library(chunk);
    }
    if (number_at(header, 12, 4) != 0) {
      inflated_.open(inflater_.emplace(input));
      body_ = &inflated_;
    }
    for (const std::string_view field :
         {"Library", "LibraryOrigin", "LibraryNote", "LibraryAuthor", "LibraryContact"}) {
      tags_.add(field, take_text());
    }
    for (const std::string_view field : {"LibraryCreated", "LibraryModified"})
      tags_.add(field, text_of(take(kStampSize, msg::kHeaderPastEnd)));
    games_left_ = take_number(msg::kHeaderPastEnd);
    tags_.add("LibraryDescription", with_line_breaks(take_text()));
  }

  bool next_game(Chunk& chunk) {
    chunk.offset = body_->offset();
    if (games_left_ == 0) {
      // zlib verifies the checksum only when the stream is read to its end.
      if (inflater_ && (!body_->fill(1).empty() || body_->failure()))
        throw Damage{chunk.offset, msg::kCblBytesAfterGames()};
      return false;
    }
    --games_left_;
    chunk.hints.forced = forced_;
    chunk.bytes = take(4, msg::kGamePastEnd);
    const std::uint32_t size = number_at(chunk.bytes, 0, 4);
    if (size < 4) throw Damage{chunk.offset, msg::kCblBadGameSize()};
    if (size > kMostGameBytes) {
      if (!body_->skip(std::min<std::uint64_t>(size - 4, kMostLibraryBytes)))
        throw Damage{chunk.offset, msg::kGamePastEnd()};
      refuse_large_game(chunk);
    } else {
      chunk.bytes += take(size - 4, msg::kGamePastEnd);
    }
    if (body_->offset() > kMostLibraryBytes) refuse_large_library(chunk);
    tags_.give_to(chunk);
    return true;
  }

  std::optional<Encoding> forced_;
  std::optional<Inflater> inflater_;
  Input inflated_;
  Input* body_ = nullptr;
  std::uint32_t games_left_ = 0;
  LibraryTags tags_;
  bool done_ = false;
};

/// Reads the move list of a version 2.1 game. The moves come depth first, followed by one line of
/// comment for each. A move has six bytes: its ply (two), from and to as 16 * file + row, and two
/// bytes of notation that are not needed.
void read_moves(std::string_view bytes, ByteReader& in, Encoding encoding, Record& record) {
  constexpr std::size_t kMoveSize = 6;
  const std::size_t count = in.number(4, msg::kMoveCountPastEnd);
  const std::size_t first_offset = in.offset();
  const std::string_view moves = in.take(count * kMoveSize, msg::kMoveListPastEnd);
  std::vector<NodeId> path{kRoot};
  for (std::size_t at = 0; at < moves.size() && !record.abandoned; at += kMoveSize) {
    const std::size_t offset = first_offset + at;
    const std::size_t depth = number_at(moves, at, 2) - number_at(moves, 0, 2);
    if (depth >= path.size()) throw Damage{offset, msg::kCblMoveWithoutParent()};
    const auto point = [&](std::size_t i) {
      return point_from_top(byte_at(moves, at + i) / 16, byte_at(moves, at + i) % 16, offset + i);
    };
    path.resize(depth + 1);
    path.push_back(add_move(record, path.back(), Move{point(2), point(3)}));
    const std::size_t end = bytes.find("\r\n", in.offset());
    if (end == kNotFound) throw Damage{in.offset(), msg::kCommentPastEnd()};
    add_comment(
        record, path.back(),
        with_line_breaks(decode(in.take(end - in.offset(), msg::kCommentPastEnd), encoding)));
    in.take(2, msg::kCommentPastEnd);
  }
}

void parse_old_game(std::string_view bytes, Encoding encoding, Record& record) {
  ByteReader in(bytes, 4);
  for (std::size_t slot = 0; slot < kSlots; ++slot) {
    const unsigned code = in.number(1, msg::kBoardPastEnd);
    const std::size_t offset = in.offset() - 1;
    // On the board, unlike in moves, the file and the row count from 1, because 0 means a captured
    // piece.
    if (code != 0)
      place_piece(record.start, point_from_top(code / 16 - 1, code % 16 - 1, offset),
                  piece_in_slot(slot), offset);
  }
  in.take(4, msg::kGameKindPastEnd);
  add_field(record, "Event", read_text(in, encoding));
  in.take(4, msg::kMoveNumberPastEnd);
  for (const std::string_view field : {"Title", "Origin", "Note", "Site", "Date", "Red", "Black"})
    add_field(record, field, read_text(in, encoding));
  add_result(record, result_from_code(in.number(4, msg::kResultPastEnd)));
  for (const std::string_view field : {"Annotator", "AnnotatorContact", "Author", "AuthorContact"})
    add_field(record, field, read_text(in, encoding));
  add_comment(record, kRoot, with_line_breaks(read_text(in, encoding)));
  record.start.side_to_move = in.number(1, msg::kSidePastEnd) == 0 ? Side::kBlack : Side::kRed;
  for (const std::string_view field : {"Created", "Modified"})
    add_field(record, field, decode(in.take(kStampSize, msg::kDatePastEnd), encoding));
  read_moves(bytes, in, encoding, record);
  refuse_bytes_after_game(bytes, in.offset(), record);
}

}  // namespace

bool is_old_library(std::string_view head) { return head.starts_with(kOldSignature); }

std::unique_ptr<Splitter> old_library_splitter(std::optional<Encoding> forced) {
  return std::make_unique<OldLibrarySplitter>(forced);
}

void read_old_library_game(const Chunk& chunk, RecordSink& sink) {
  read_guarded(chunk, sink, parse_old_game);
}

}  // namespace xiangqi::ccbridge
