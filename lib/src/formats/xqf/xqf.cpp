#include "formats/xqf/xqf.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "formats/common/binary.hpp"
#include "formats/common/extra_tags.hpp"
#include "formats/common/stored_game.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "rules/geometry.hpp"

namespace xiangqi::xqf {
namespace {

// The header:
//    0  "XQ"        4  always 0                       16  the point of each slot's piece
//    2  version     8  four key bytes to OR           50  side to move, result
//    3  key mask   12  four key bytes that sum to 0   64  kind of game      80  text fields
// A point is 10 * file + rank, and 90 or more for a piece that is gone.
constexpr std::size_t kVersionAt = 2;
constexpr std::size_t kMaskAt = 3;
constexpr std::size_t kOrKeysAt = 8;
constexpr std::size_t kSumKeysAt = 12;
constexpr std::size_t kPiecesAt = 16;
constexpr std::size_t kSideAt = 50;
constexpr std::size_t kResultAt = 51;
constexpr std::size_t kKindAt = 64;
constexpr std::size_t kHeaderSize = 1024;
/// The size in bytes of the smallest text field in the header.
constexpr std::size_t kSmallestField = 16;
/// The last version of XQF that is not scrambled, which is the version that we write.
constexpr unsigned kPlainVersion = 10;
constexpr unsigned kNewestVersion = 18;
// These are added to a move's two points before they are stored.
constexpr unsigned kFromBias = 24;
constexpr unsigned kToBias = 32;

// The header's text fields. Each is a length byte and GBK text.
constexpr std::array<TextField, 12> kFields{{{80, 64, "Title"},
                                             {144, 64, "Subtitle"},
                                             {208, 64, "Event"},
                                             {272, 16, "Date"},
                                             {288, 16, "Site"},
                                             {304, 16, "Red"},
                                             {320, 16, "Black"},
                                             {336, 64, "TimeControl"},
                                             {400, 16, "RedTime"},
                                             {416, 16, "BlackTime"},
                                             {464, 16, "Annotator"},
                                             {480, 16, "Author"}}};

/// The keys of a scrambled file, all 0 for a plain file. The first four are added to the pieces'
/// points, a move's two points and a comment's length. `stream` is then added to every byte after
/// the header, indexed by the byte's offset in the file.
struct Keys {
  unsigned piece = 0;
  unsigned from = 0;
  unsigned to = 0;
  unsigned comment = 0;
  std::array<unsigned, 32> stream{};
};

Keys keys_of(std::string_view header) {
  const auto sum_key = [&](std::size_t i) { return byte_at(header, kSumKeysAt + i); };
  const auto mixed = [&](std::size_t i) { return 54 * sum_key(i) * sum_key(i) + 221; };
  Keys keys;
  keys.piece = mixed(1) * sum_key(1) % 256;
  keys.from = mixed(2) * keys.piece % 256;
  keys.to = mixed(3) * keys.from % 256;
  keys.comment = (256 * sum_key(0) + sum_key(1)) % 32000 + 767;
  constexpr std::string_view kPhrase =
      "[(C) Copyright Mr. Dong Shiwei.]";  // The format's fixed key text.
  for (std::size_t i = 0; i < keys.stream.size(); ++i) {
    keys.stream[i] = byte_at(kPhrase, i) & ((sum_key(i % 4) & byte_at(header, kMaskAt)) |
                                            byte_at(header, kOrKeysAt + i % 4));
  }
  return keys;
}

/// Whether the four key bytes at `kSumKeysAt` add up to a multiple of 256.
bool has_zero_key_sum(std::string_view head) {
  unsigned sum = 0;
  for (std::size_t i = 0; i < 4; ++i) sum += byte_at(head, kSumKeysAt + i);
  return sum % 256 == 0;
}

/// Decodes a header field. Real files have fields that are cut off in the middle of a character,
/// and that half is dropped.
std::string field_text(std::string_view bytes, Encoding encoding) {
  bytes = bytes.substr(0, bytes.find('\0'));
  std::string text = decode(bytes, encoding);
  if (text.ends_with("\uFFFD") && byte_at(bytes, bytes.size() - 1) >= 0x80)
    text.resize(text.size() - 3);
  return text;
}

/// Whether a field's length byte fits the text after it.
bool is_whole_field(std::string_view header, std::size_t offset) {
  const std::size_t length = byte_at(header, offset);
  return header.substr(offset + 1, length + 1).find('\0') == length;
}

/// Reads the header's text fields. Some programs let a long text run on into the next field. The
/// whole text is read then, unless the next field was written over it.
void read_fields(std::string_view header, Encoding encoding, Record& record) {
  std::size_t overrun_end = 0;
  for (const TextField& field : kFields) {
    if (field.offset < overrun_end) continue;
    const std::size_t length = byte_at(header, field.offset);
    const std::size_t next = field.offset + field.size;
    const bool overruns = length >= field.size && length < field.size + kSmallestField &&
                          is_whole_field(header, field.offset) && !is_whole_field(header, next) &&
                          byte_at(header, next) >= kSmallestField;
    if (overruns) overrun_end = field.offset + 1 + length;
    const std::size_t size = overruns ? length : std::min(length, field.size - 1);
    add_field(record, field.tag, field_text(header.substr(field.offset + 1, size), encoding));
  }
}

/// Reads the result, the side to move and the start position. `read_fields` reads the header's
/// text.
void read_header(std::string_view header, unsigned version, const Keys& keys, Record& record) {
  add_result(record, result_from_code(byte_at(header, kResultAt)));
  record.start.side_to_move = header[kSideAt] == 1 ? Side::kBlack : Side::kRed;
  for (std::size_t i = 0; i < kPieceSlots; ++i) {
    const unsigned point = (byte_at(header, kPiecesAt + i) - keys.piece) % 256;
    // From version 12 on, the order of the 32 pieces is also rotated by the key.
    const std::size_t slot = version >= 12 ? (i + keys.piece + 1) % kPieceSlots : i;
    if (point < 90)
      place_piece(record.start, checked_point(point / 10, point % 10, 0), piece_in_slot(slot),
                  kPiecesAt + i);
  }
}

/// A node: from + 24, to + 32, flags, one unused byte, the length of its comment, the comment.
///                  reply   alternative   has a length
///   plain flags    0xF0    0x0F          always
///   scrambled      0x80    0x40          0x20
/// The first node is the root, which has only the comment on the start position.
struct StoredNode {
  std::string bytes;  // The node's first four bytes: from, to, flags, and one unused.
  bool has_reply;
  bool has_alternative;
  std::string comment;
};

/// The tree after the header, unscrambled as it is read.
class NodeReader {
 public:
  explicit NodeReader(std::string_view file)
      : in_(file, kHeaderSize),
        scrambled_(byte_at(file, kVersionAt) > kPlainVersion),
        keys_(scrambled_ ? keys_of(file) : Keys()) {}

  [[nodiscard]] const ByteReader& in() const { return in_; }
  [[nodiscard]] const Keys& keys() const { return keys_; }

  StoredNode next() {
    std::string bytes = take(4, msg::kMovePastEnd);
    const unsigned flags = byte_at(bytes, 2);
    const bool has_length = !scrambled_ || (flags & 0x20U) != 0;
    std::uint32_t size = has_length ? number_at(take(4, msg::kCommentLengthPastEnd), 0, 4) : 0;
    if (size != 0) size -= keys_.comment;
    return {std::move(bytes), (flags & (scrambled_ ? 0x80U : 0xF0U)) != 0,
            (flags & (scrambled_ ? 0x40U : 0x0FU)) != 0, take(size, msg::kCommentPastEnd)};
  }

 private:
  /// Reads the next `size` bytes, and unscrambles them if the file is scrambled.
  std::string take(std::size_t size, const Sentence<>& if_short) {
    const std::size_t offset = in_.offset();
    std::string bytes(in_.take(size, if_short));
    for (std::size_t i = 0; scrambled_ && i < size; ++i)
      bytes[i] =
          static_cast<char>(byte_at(bytes, i) - keys_.stream[(offset + i) % keys_.stream.size()]);
    return bytes;
  }

  ByteReader in_;
  bool scrambled_;
  Keys keys_;
};

/// Handles a file that ends right after a root node whose flags promise a move. Some programs save
/// every bare position so, but a truncated game looks the same. It is damage from the opening
/// position, and a warning if the file names players or a result.
void report_missing_moves(std::size_t offset, Record& record) {
  if (record.start.pieces == Setup::opening().pieces)
    throw Damage{offset, msg::kXqfFirstMoveMissing()};
  if (tag(record, "Result").empty() && tag(record, "Red").empty() && tag(record, "Black").empty())
    return;
  report(record, Severity::kWarning, Code::kUncertainReading, msg::kXqfWithoutMoves());
}

void parse(std::string_view file, Encoding encoding, Record& record) {
  const std::string_view header = ByteReader(file).take(kHeaderSize, msg::kHeaderPastEnd);
  if (!header.starts_with("XQ") || !has_zero_key_sum(header)) throw Damage{0, msg::kXqfBadHeader()};
  const unsigned version = byte_at(header, kVersionAt);
  if (version > kNewestVersion) {
    return abandon(record, Code::kUnsupportedFormat, msg::kXqfVersion(version));
  }
  NodeReader nodes(file);
  const Keys& keys = nodes.keys();
  read_fields(header, encoding, record);
  read_header(header, version, keys, record);

  const StoredNode root = nodes.next();
  add_comment(record, kRoot, decode(root.comment, encoding));
  restore_extra_tags(record);
  if (root.has_reply && nodes.in().at_end()) return report_missing_moves(file.size(), record);
  for (PreorderBuilder tree(record, root.has_reply); tree.wants_more();) {
    const std::size_t offset = nodes.in().offset();
    const StoredNode node = nodes.next();
    const unsigned from = (byte_at(node.bytes, 0) - kFromBias - keys.from) % 256;
    const unsigned to = (byte_at(node.bytes, 1) - kToBias - keys.to) % 256;
    const Move move{checked_point(from / 10, from % 10, offset),
                    checked_point(to / 10, to % 10, offset + 1)};
    const NodeId id = tree.add(move, node.has_reply, node.has_alternative);
    if (!node.comment.empty()) add_comment(record, id, decode(node.comment, encoding));
  }
  refuse_bytes_after_game(file, nodes.in().offset(), record);
}

/// A point as XQF stores it.
unsigned code_of(Point point) { return static_cast<unsigned>(10 * point.file() + point.rank()); }

}  // namespace

bool recognises(std::string_view head) {
  // Text can begin with "XQ" too, but has no NULs in bytes 4 to 7. A file that has them is XQF,
  // even if the rest is damaged.
  return head.size() >= kPiecesAt && head.starts_with("XQ") &&
         (number_at(head, 4, 4) == 0 || (byte_at(head, kVersionAt) <= kNewestVersion &&
                                         has_zero_key_sum(head) && !is_utf8(head)));
}

bool is_signature(std::string_view head) {
  return head.size() >= kPiecesAt + kPieceSlots && head.starts_with("XQ") &&
         head[kVersionAt] != 0 && byte_at(head, kVersionAt) <= kNewestVersion &&
         number_at(head, 4, 4) == 0 && has_zero_key_sum(head) &&
         !is_padding(head.substr(kPiecesAt, kPieceSlots));
}

std::optional<std::size_t> measure(std::string_view bytes) {
  if (bytes.size() < kHeaderSize || !bytes.starts_with("XQ")) return std::nullopt;
  NodeReader nodes(bytes);
  return measure_tree(nodes.in(), [&, is_root = true]() mutable {
    const StoredNode node = nodes.next();
    // A file with only a position may promise a move that it lacks, and an appended file then
    // begins right after the root.
    const bool ends_after_root = is_root && is_signature(bytes.substr(nodes.in().offset()));
    const bool has_alternative = !std::exchange(is_root, false) && node.has_alternative;
    return (node.has_reply && !ends_after_root ? 1U : 0U) + (has_alternative ? 1U : 0U);
  });
}

void read(const Chunk& chunk, RecordSink& sink) { read_binary_game(chunk, sink, parse); }

void write(const Game& game, const WriterSettings& /*options*/, Output& out) {
  const auto slots = fill_slots(game.start);
  std::string header(kHeaderSize, '\0');
  header.replace(0, 2, "XQ");
  put_number(header, kVersionAt, 1, kPlainVersion);
  for (std::size_t i = 0; i < kPieceSlots; ++i)
    put_number(header, kPiecesAt + i, 1, slots[i] ? code_of(*slots[i]) : 255);
  put_number(header, kSideAt, 1, ix(game.start.side_to_move));
  put_number(header, kResultAt, 1, result_code(game.result));
  // The engine ElephantEye ignores the stored pieces unless the kind of game is a middlegame (2) or
  // an ending.
  put_number(header, kKindAt, 2, starts_from_opening(game) ? 0 : 2);
  HeaderTags tags(game, Encoding::kGbk);
  for (const TextField& field : kFields) {
    const std::string text = tags.fitted(field.tag, field.size - 1);
    assert(text.size() < field.size);
    put_number(header, field.offset, 1, text.size());
    header.replace(field.offset + 1, text.size(), text);
  }
  lose_counters(game, out);

  std::string& bytes = out.body.text();
  bytes += header;
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    const Move move = id == kRoot ? Move() : node.move;
    const unsigned flags =
        (node.next != kRoot ? 0xF0U : 0U) | (node.alternative != kRoot ? 0x0FU : 0U);
    append_u32(bytes, (code_of(move.from) + kFromBias) | (code_of(move.to) + kToBias) << 8U |
                          flags << 16U | (id == kRoot ? 0xFF000000 : 0U));
    const std::string comment = stored_comment(tags.comment(id, out), Encoding::kGbk, out);
    append_u32(bytes, comment.size());
    bytes += comment;
  });
}

}  // namespace xiangqi::xqf
