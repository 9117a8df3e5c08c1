#include "formats/ccbridge/cbl.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <map>
#include <new>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>

#include "formats/ccbridge/cbr.hpp"
#include "formats/common/binary.hpp"
#include "formats/common/stored_game.hpp"
#include "formats/format.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi::ccbridge {
namespace {

/// The fields of a library's own header, which are passed on as tags of its games.
class LibraryTags {
 public:
  void add(std::string_view name, std::string_view value) { add_field(fields_, name, value); }
  /// Gives the chunk its tags. Every game gets the library's name, but only the first game gets the
  /// other fields.
  void give_to(Chunk& chunk) {
    chunk.tags = fields_.tags;
    std::erase_if(fields_.tags, [](const Tag& field) { return field.name != "Library"; });
  }

 private:
  Game fields_;
};

/// Fills the chunk with the error for a library that is larger than `kMaxLibraryBytes`.
inline void refuse_large_library(Chunk& chunk) {
  chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                msg::kLibraryTooLarge(kMaxLibraryBytes >> 30U));
  chunk.fault_is_a_game = false;
}

// Reading version 2.1.

/// The bytes with which a version 2.1 library begins.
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

/// Reads and decodes a text that is stored after its four-byte length.
std::string read_text(ByteReader& in, Encoding encoding) {
  return decode(in.take(in.number(4, msg::kTextLengthPastEnd), msg::kTextPastEnd), encoding);
}
/// Replaces each "||", which is how the format stores a line break.
std::string with_line_breaks(std::string_view text) { return replaced(text, "||", "\n"); }

/// Splits a version 2.1 library. The body has the library's fields, the number of games, a
/// description, and then the games. Each game begins with a four-byte size that includes those four
/// bytes. Each text is a four-byte length and its bytes.
class OldLibrarySplitter : public Splitter {
 public:
  explicit OldLibrarySplitter(std::optional<Encoding> forced) : forced_encoding_(forced) {}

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
    return decode(bytes, legacy_encoding(forced_encoding_));
  }
  /// Consumes and returns the next `size` bytes of the body. Throws `Damage` with `if_short` if
  /// there are fewer, or if `size` exceeds `kMaxGameBytes`.
  std::string take(std::size_t size, const Sentence<>& if_short) {
    if (size > kMaxGameBytes || body_->fill(size).size() < size)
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

  /// Reads the header and the library's own fields, and starts to inflate the body if it is
  /// compressed.
  void start(Input& input, Chunk& chunk) {
    body_ = &input;
    const std::string header = take(kHeaderSize, msg::kHeaderPastEnd);
    if (std::max<std::uint64_t>(number_at(header, 16, 4), input.source().size().value_or(0)) >
        kMaxLibraryBytes) {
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
    chunk.hints.forced = forced_encoding_;
    chunk.bytes = take(4, msg::kGamePastEnd);
    const std::uint32_t size = number_at(chunk.bytes, 0, 4);
    if (size < 4) throw Damage{chunk.offset, msg::kCblBadGameSize()};
    if (size > kMaxGameBytes) {
      if (!body_->skip(std::min<std::uint64_t>(size - 4, kMaxLibraryBytes)))
        throw Damage{chunk.offset, msg::kGamePastEnd()};
      refuse_large_game(chunk);
    } else {
      chunk.bytes += take(size - 4, msg::kGamePastEnd);
    }
    if (body_->offset() > kMaxLibraryBytes) refuse_large_library(chunk);
    tags_.give_to(chunk);
    return true;
  }

  std::optional<Encoding> forced_encoding_;
  std::optional<Inflater> inflater_;
  Input inflated_;
  /// The input that the body is read from: `inflated_` if the body is compressed, and otherwise the
  /// file.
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
  const std::size_t count = in.number(4, msg::kMoveCountCutOff);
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

/// Fills the record from the bytes of one game of a version 2.1 library.
void parse_old_game(std::string_view bytes, Encoding encoding, Record& record) {
  ByteReader in(bytes, 4);
  for (std::size_t slot = 0; slot < kPieceSlots; ++slot) {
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

/// Whether the bytes begin a version 2.1 library.
bool is_old_library(std::string_view head) { return head.starts_with(kOldSignature); }

// Reading and writing version 3.

// The file:
//        0  signature, version, GUID; at 60 the directory's capacity; at 64 the text fields
//    66624  the directory, with an entry for each game that there is room for
//      ...  the blocks of each entry in turn, those of deleted games too
constexpr std::string_view kLibrarySignature{"CCBridgeLibrary\0", 16};
constexpr std::size_t kLibraryVersionAt = 16;
/// The offset in the header of the number of entries that the directory has room for.
constexpr std::size_t kCapacityAt = 60;
constexpr std::size_t kDirectoryAt = 66624;
constexpr std::size_t kBlockSize = 4096;
constexpr auto kLibraryFields = std::to_array<TextField>({{64, 512, "Library"},
                                                          {576, 256, "LibraryOrigin"},
                                                          {832, 64, "LibraryAuthor"},
                                                          {896, 64, "LibraryContact"},
                                                          {960, 64, "LibraryCreated"},
                                                          {1024, 64, "LibraryModified"},
                                                          {1088, 65536, "LibraryDescription"}});

// An entry:
//    0  flags: the low three bits are 7 for a live game, 5 for a deleted one, 0 for none
//    4  display index     8  blocks     12  bytes used     20  the GUID as text     100  title
constexpr std::size_t kEntrySize = 276;
constexpr std::size_t kEntryGuidAt = 20;
constexpr std::size_t kEntryTitleAt = 100;
constexpr unsigned kLiveGame = 7;

/// Splits a version 3 library, or hands a version 2.1 library to `OldLibrarySplitter`. Games come
/// out in display order, so a game that is stored earlier than it is shown is held in memory until
/// its turn.
class LibrarySplitter : public Splitter {
 public:
  explicit LibrarySplitter(std::optional<Encoding> forced) : forced_encoding_(forced) {}

  bool next(Input& input, Chunk& chunk) override {
    const bool is_first = !std::exchange(started_, true);
    if (is_first && is_old_library(input.fill(kLibrarySignature.size())))
      old_ = std::make_unique<OldLibrarySplitter>(forced_encoding_);
    if (old_) return old_->next(input, chunk);
    if (done_) return false;
    if (is_first && !read_directory(input, chunk)) {
      done_ = true;
      return true;
    }
    if (shown_ == display_order_.size()) return finish(input, chunk);
    const std::size_t wanted = display_order_[shown_++];
    while (stored_ <= wanted) load(input, stored_++);
    const auto held = held_.extract(wanted);
    assert(!held.empty());  // Each entry occurs once in display_order_.
    chunk = std::move(held.mapped());
    tags_.give_to(chunk);
    // If the file is truncated, report only the first missing game, and drop the other missing
    // ones.
    if (chunk.fault && chunk.fault->code == Code::kDamagedFile && input.buffered().empty() &&
        input.ended()) {
      const auto missing = [&](std::size_t entry) {
        return entry >= stored_ || held_.at(entry).fault.has_value();
      };
      display_order_.erase(
          std::remove_if(display_order_.begin() + static_cast<std::ptrdiff_t>(shown_),
                         display_order_.end(), missing),
          display_order_.end());
      is_truncated_ = true;
    }
    return true;
  }

 private:
  /// A live game's entry in the directory. `room` is the size of its blocks, and `size` the bytes
  /// used.
  struct Entry {
    std::uint32_t display_index;
    std::uint64_t offset;
    std::uint64_t room;
    std::uint32_t size;
  };

  /// Stores the fault in the chunk. Returns false, for the caller to pass on.
  static bool fail(Chunk& chunk, Diagnostic fault) {
    chunk.fault = std::move(fault);
    return false;
  }

  /// Skips the rest of the library's blocks. Returns true if it filled the chunk with a diagnostic
  /// about the library's length.
  bool finish(Input& input, Chunk& chunk) {
    done_ = true;
    if (is_truncated_) return false;
    if (end_ - start_ > kMaxLibraryBytes) {
      chunk.fault = damage_at(input.offset(), msg::kCblTooManyBlocks());
      return true;
    }
    // The last block should end in zeros. If its last byte is not zero, data was inserted into the
    // block or runs on past it.
    const bool last_byte_is_nonzero = input.offset() < end_ &&
                                      input.skip(end_ - input.offset() - 1) &&
                                      !input.fill(1).starts_with('\0');
    if (!input.skip(end_ - std::min(end_, input.offset()))) {
      chunk.fault =
          make_diagnostic(Severity::kWarning, Code::kUncertainReading, msg::kCblLastBlockShort());
    } else if (const std::string_view rest = input.fill(kLibrarySignature.size());
               rest.starts_with('\0') ||
               (last_byte_is_nonzero && !rest.empty() && !is_library(rest))) {
      chunk.fault =
          make_diagnostic(Severity::kWarning, Code::kIgnoredText, msg::kCblLongerThanDirectory());
    }
    return chunk.fault.has_value();
  }

  /// Reads the header and the directory into `tags_`, `entries_` and `display_order_`. Returns
  /// false if it filled the chunk with a fault.
  bool read_directory(Input& input, Chunk& chunk) {
    start_ = input.offset();
    if (start_ == 0 && input.source().size().value_or(0) > kMaxLibraryBytes) {
      refuse_large_library(chunk);
      return false;
    }
    const std::string_view header = input.fill(kDirectoryAt);
    if (!header.starts_with(kLibrarySignature))
      return fail(chunk, damage_at(start_, msg::kCblBadHeader()));
    if (header.size() < kDirectoryAt)
      return fail(chunk, damage_at(start_ + header.size(), msg::kHeaderPastEnd()));
    if (const std::uint32_t version = number_at(header, kLibraryVersionAt, 4); version != 3) {
      return fail(chunk, make_diagnostic(Severity::kError, Code::kUnsupportedFormat,
                                         msg::kCblVersion(version)));
    }
    for (const TextField& field : kLibraryFields)
      tags_.add(field.tag, utf16_field_text(header.substr(field.offset, field.size)));
    const std::uint64_t capacity = number_at(header, kCapacityAt, 4);
    input.consume(kDirectoryAt);
    std::uint64_t offset = start_ + kDirectoryAt + capacity * kEntrySize;
    for (std::uint64_t i = 0; i < capacity; ++i) {
      const std::string_view entry = input.fill(kEntrySize);
      if (entry.size() < kEntrySize)
        return fail(chunk, damage_at(input.offset() + entry.size(), msg::kDirectoryPastEnd()));
      if (input.offset() - start_ > kMaxLibraryBytes) {
        refuse_large_library(chunk);
        return false;
      }
      const std::uint64_t room = std::uint64_t{number_at(entry, 8, 4)} * kBlockSize;
      if ((byte_at(entry, 0) & 7U) == kLiveGame)
        entries_.push_back({number_at(entry, 4, 4), offset, room, number_at(entry, 12, 4)});
      offset += room;
      input.consume(kEntrySize);
    }
    end_ = offset;
    for (std::size_t i = 0; i < entries_.size(); ++i) display_order_.push_back(i);
    std::stable_sort(display_order_.begin(), display_order_.end(),
                     [&](std::size_t a, std::size_t b) {
                       return entries_[a].display_index < entries_[b].display_index;
                     });
    return true;
  }

  /// Skips to an entry's blocks, and stores in `held_` a chunk with its game or its fault.
  void load(Input& input, std::size_t index) {
    const Entry& entry = entries_[index];
    Chunk& chunk = held_[index];
    chunk.offset = entry.offset;
    chunk.fault_is_a_game = true;
    const bool reached = input.skip(std::min(entry.offset, start_ + kMaxLibraryBytes + 1) -
                                    std::min(input.offset(), entry.offset));
    if (entry.size > entry.room) {
      chunk.fault = damage_at(entry.offset, msg::kCblGameExceedsBlocks());
    } else if (input.offset() - start_ > kMaxLibraryBytes) {
      refuse_large_library(chunk);
      done_ = true;
    } else if (reached && entry.size > kMaxGameBytes) {
      refuse_large_game(chunk);
    } else if (!reached || input.fill(entry.size).size() < entry.size) {
      input.consume(input.buffered().size());
      chunk.fault = damage_at(input.offset(), msg::kCblGamesMissing());
    } else {
      chunk.bytes = input.buffered().substr(0, entry.size);
      // Report a record without the CBR signature here, or `read_library_game` would take it for a
      // version 2.1 game.
      if (!is_cbr(chunk.bytes)) chunk.fault = damage_at(entry.offset, msg::kCbrExpected());
      input.consume(entry.size);
    }
  }

  std::optional<Encoding> forced_encoding_;
  /// The splitter that does all the work for a version 2.1 library. Null for version 3.
  std::unique_ptr<Splitter> old_;
  /// The offset in the file where the library begins.
  std::uint64_t start_ = 0;
  /// The offset in the file where the library's last block ends, according to the directory.
  std::uint64_t end_ = 0;
  std::vector<Entry> entries_;  // The games that are not deleted, in storage order.
  /// Indexes into `entries_`, in the order in which CCBridge shows the games.
  std::vector<std::size_t> display_order_;
  // How many games have been handed out, and how many have been loaded from the file.
  std::size_t shown_ = 0;
  std::size_t stored_ = 0;
  /// Chunks that have been loaded, and are waiting for their turn to be handed out.
  std::map<std::size_t, Chunk> held_;
  LibraryTags tags_;
  bool started_ = false;
  bool is_truncated_ = false;
  bool done_ = false;
};

/// Gives each record a GUID of its own, which its entry repeats, and pads it to whole blocks.
class LibraryIndexWriter : public IndexWriter {
 public:
  void add(std::string& game) override {
    assert(is_cbr(game));
    const std::size_t index = directory_.size() / kEntrySize;
    const std::string guid = guid_for(game, index + 1);
    game.replace(kGuidAt, kGuidSize, guid);
    const std::size_t blocks = (game.size() + kBlockSize - 1) / kBlockSize;

    std::string entry;
    for (const std::size_t field : {std::size_t{kLiveGame}, index, blocks, game.size()})
      append_u32(entry, field);
    entry.resize(kEntryGuidAt);
    std::string text = fmt::format("{{{:08X}-{:04X}-{:04X}-", number_at(guid, 0, 4),
                                   number_at(guid, 4, 2), number_at(guid, 6, 2));
    for (std::size_t i = 8; i < kGuidSize; ++i)
      text += fmt::format("{}{:02X}", i == 10 ? "-" : "", byte_at(guid, i));
    encode(text + '}', Encoding::kUtf16Le, entry);
    entry.resize(kEntryTitleAt);
    entry.append(game, kCbrTitleAt, kCbrTitleSize).resize(kEntrySize);
    directory_ += entry;
    game.resize(blocks * kBlockSize);
  }

  std::string front() override {
    // The cchess library loses games unless the capacity is a power of two, and at least 128.
    const std::size_t capacity =
        std::bit_ceil(std::max<std::size_t>(128, directory_.size() / kEntrySize));
    std::string header(kDirectoryAt, '\0');
    header.replace(0, kLibrarySignature.size(), kLibrarySignature);
    put_number(header, kLibraryVersionAt, 4, 3);
    header.replace(kGuidAt, kGuidSize, guid_for(directory_, 0));
    put_number(header, 52, 4, 0x7FFFFFFF);
    put_number(header, kCapacityAt, 4, capacity);
    header.append(directory_).resize(kDirectoryAt + capacity * kEntrySize);
    return header;
  }

 private:
  std::string directory_;
};

}  // namespace

bool is_library(std::string_view head) {
  return head.starts_with(kLibrarySignature) || is_old_library(head);
}

std::unique_ptr<Splitter> library_splitter(const Format& /*format*/,
                                           std::optional<Encoding> forced) {
  return std::make_unique<LibrarySplitter>(forced);
}

void read_library_game(const Chunk& chunk, RecordSink& sink) {
  // The two versions cannot be confused: a version 2.1 game begins with its size, and the CBR
  // signature read as a size is over the limit.
  if (is_cbr(chunk.bytes)) return read_cbr(chunk, sink);
  read_binary_game(chunk, sink, parse_old_game);
}

std::unique_ptr<IndexWriter> library_index_writer() {
  return std::make_unique<LibraryIndexWriter>();
}

}  // namespace xiangqi::ccbridge
