#include "formats/ccbridge/cbr.hpp"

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
#include "text/hash.hpp"

namespace xiangqi::ccbridge {
namespace {

constexpr std::string_view kSignature{"CCBridge Record\0", 16};
constexpr std::size_t kVersionAt = 19;

// These offsets are for version 2 of the format.
constexpr std::size_t kScriptAt = 52;
constexpr std::size_t kArbiterAt = 1524;
constexpr std::size_t kEccoAt = 2036;  // The only field in ASCII.
constexpr std::size_t kKindAt = 2040;
constexpr std::size_t kResultAt = 2076;
constexpr std::size_t kSideAt = 2112;
constexpr std::size_t kMoveNumberAt = 2116;
constexpr std::size_t kBoardAt = 2120;
/// The offset of four header bytes that reading ignores, and that writing fills with FF.
constexpr std::size_t kViewerStateAt = 2210;
/// The offset of the move tree, which is also the size of the header.
constexpr std::size_t kTreeAt = 2214;
constexpr auto kFields = std::to_array<TextField>({{kCbrTitleAt, kCbrTitleSize, "Title"},
                                                   {kScriptAt, 128, "Script"},
                                                   {308, 256, "Folder"},
                                                   {564, 64, "Origin"},
                                                   {628, 64, "EventClass"},
                                                   {692, 64, "Event"},
                                                   {756, 64, "Round"},
                                                   {820, 32, "Group"},
                                                   {852, 32, "Table"},
                                                   {884, 64, "Date"},
                                                   {948, 64, "Site"},
                                                   {1012, 64, "TimeControl"},
                                                   {1076, 64, "Red"},
                                                   {1140, 64, "RedTeam"},
                                                   {1204, 64, "RedTime"},
                                                   {1268, 32, "RedElo"},
                                                   {1300, 64, "Black"},
                                                   {1364, 64, "BlackTeam"},
                                                   {1428, 64, "BlackTime"},
                                                   {1492, 32, "BlackElo"},
                                                   {kArbiterAt, 64, "Arbiter"},
                                                   {1588, 64, "Recorder"},
                                                   {1652, 64, "Annotator"},
                                                   {1716, 64, "AnnotatorContact"},
                                                   {1780, 64, "Author"},
                                                   {1844, 64, "AuthorContact"},
                                                   {1908, 40, "Created"},
                                                   {1972, 40, "Modified"},
                                                   {2044, 32, "Nature"},
                                                   {2080, 32, "Termination"}});

// A node: flags, one unused byte, from, to; with a comment, its length in bytes and its text
// follow. A point is 9 * row + file, but in version 1 it is 16 * file + row. The first node is the
// root.
constexpr unsigned kNoReply = 1;
constexpr unsigned kHasAlternative = 2;
constexpr unsigned kHasComment = 4;

// A byte of the board is 0x10 for Red or 0x20 for Black, plus one more than the piece's index in
// this array.
constexpr std::array kBoardKinds{Kind::kChariot, Kind::kHorse,  Kind::kElephant, Kind::kAdvisor,
                                 Kind::kGeneral, Kind::kCannon, Kind::kSoldier};

// Version 1 lacks two stretches of this size: the script field, and the arbiter and recorder
// fields.
constexpr std::size_t kBytesAddedInVersion2 = 128;

/// Reads the tags and the start position from a header in the layout of version 2. `shift` is the
/// padding that was added to a version 1 header, and is subtracted from reported offsets.
void read_header(std::string_view header, std::size_t shift, Record& record) {
  for (const TextField& field : kFields)
    add_field(record, field.tag, utf16_field_text(header.substr(field.offset, field.size)));
  const std::string_view ecco = header.substr(kEccoAt, 4);
  if (is_ascii(ecco.substr(0, ecco.find('\0'))))
    add_field(record, "ECCO", ecco.substr(0, ecco.find('\0')));
  add_result(record, result_from_code(byte_at(header, kResultAt)));
  record.start.side_to_move = header[kSideAt] == 2 ? Side::kBlack : Side::kRed;
  record.start.move_number = std::max(1, static_cast<int>(number_at(header, kMoveNumberAt, 2)));
  for (unsigned i = 0; i < kPoints.size(); ++i) {
    const unsigned code = byte_at(header, kBoardAt + i);
    if (code == 0) continue;
    if (code / 16 - 1 > 1 || code % 16 - 1 >= kBoardKinds.size())
      throw Damage{kBoardAt + i - shift, msg::kCbrUnknownPiece()};
    record.start[point_from_top(i % 9, i / 9, 0)] = {code / 16 == 1 ? Side::kRed : Side::kBlack,
                                                     kBoardKinds[code % 16 - 1]};
  }
}

void parse_record(std::string_view bytes, Encoding /*legacy_text*/, Record& record) {
  record.encoding = name(Encoding::kUtf16Le);
  if (!is_cbr(bytes)) throw Damage{0, msg::kCbrExpected()};
  const unsigned version = ByteReader(bytes, kVersionAt).number(1, msg::kHeaderPastEnd);
  if (version != 1 && version != 2) {
    return abandon(record, Code::kUnsupportedFormat, msg::kCbrVersion(version));
  }
  const std::size_t shift = version == 1 ? 2 * kBytesAddedInVersion2 : 0;
  ByteReader in(bytes);
  std::string header(in.take(kTreeAt - shift, msg::kHeaderPastEnd));
  if (version == 1)
    header.insert(kScriptAt, kBytesAddedInVersion2, '\0')
        .insert(kArbiterAt, kBytesAddedInVersion2, '\0');
  read_header(header, shift, record);

  const auto comment = [&](unsigned flags) {
    const std::size_t size =
        (flags & kHasComment) != 0 ? in.number(4, msg::kCommentLengthPastEnd) : 0;
    return decode(in.take(size, msg::kCommentPastEnd), Encoding::kUtf16Le);
  };
  const auto point = [&](unsigned code, std::size_t offset) {
    return version == 1 ? point_from_top(code / 16, code % 16, offset)
                        : point_from_top(code % 9, code / 9, offset);
  };
  const unsigned root_flags = byte_at(in.take(4, msg::kTreePastEnd), 0);
  add_comment(record, kRoot, comment(root_flags));
  restore_extra_tags(record);
  for (PreorderBuilder tree(record, (root_flags & kNoReply) == 0); tree.wants_more();) {
    const std::string_view node = in.take(4, msg::kMovePastEnd);
    const unsigned flags = byte_at(node, 0);
    const Move move{point(byte_at(node, 2), in.offset() - 2),
                    point(byte_at(node, 3), in.offset() - 1)};
    const NodeId id = tree.add(move, (flags & kNoReply) == 0, (flags & kHasAlternative) != 0);
    add_comment(record, id, comment(flags));
  }
  refuse_bytes_after_game(bytes, in.offset(), record);
}

/// A point as CBR stores it: 9 * row + file, where row 0 is Black's back rank.
unsigned code_of(Point point) {
  return static_cast<unsigned>(9 * (9 - point.rank()) + point.file());
}

/// The bytes of a version 2 record up to its move tree: the signature, tags, result and start
/// position.
std::string header_for(const Game& game, HeaderTags& tags, Output& out) {
  std::string header(kTreeAt, '\0');
  header.replace(0, kSignature.size(), kSignature);
  put_number(header, kVersionAt, 1, 2);
  for (const TextField& field : kFields) {
    const std::string text = tags.fitted(field.tag, field.size - 2);
    assert(text.size() < field.size);
    header.replace(field.offset, text.size(), text);
  }
  if (const std::string_view ecco = tag(game, "ECCO"); ecco.size() <= 3 && is_ascii(ecco)) {
    header.replace(kEccoAt, ecco.size(), ecco);
    tags.note_as_held("ECCO");
  }
  if (game.start.quiet_plies != 0 || game.start.move_number > 0xFFFF) lose_counters(game, out);
  put_number(header, kKindAt, 1, 1);
  put_number(header, kResultAt, 1, result_code(game.result));
  put_number(header, kSideAt, 1, ix(game.start.side_to_move) + 1);
  put_number(header, kMoveNumberAt, 2,
             game.start.move_number > 0xFFFF ? 1 : ix(game.start.move_number));
  for (const Point point : kPoints) {
    const Piece piece = game.start[point];
    const auto kind =
        ix(std::find(kBoardKinds.begin(), kBoardKinds.end(), piece.kind()) - kBoardKinds.begin());
    if (piece)
      put_number(header, kBoardAt + code_of(point), 1, 16 * (ix(piece.side()) + 1) + kind + 1);
  }
  put_number(header, kViewerStateAt, 4, 0xFFFFFFFF);
  return header;
}

}  // namespace

bool is_cbr(std::string_view head) { return head.starts_with(kSignature); }

std::string utf16_field_text(std::string_view field) {
  std::size_t size = 0;
  while (size + 1 < field.size() && number_at(field, size, 2) != 0) size += 2;
  return decode(field.substr(0, size), Encoding::kUtf16Le);
}

std::string guid_for(std::string_view content, std::uint64_t seed) {
  const Hash hash = hash_of(content, seed);
  std::string guid(kGuidSize, '\0');
  put_number(guid, 0, 8, hash.low);
  put_number(guid, 8, 8, hash.high);
  return guid;
}

std::optional<std::size_t> measure_cbr(std::string_view bytes) {
  if (!is_cbr(bytes) || bytes.size() <= kVersionAt) return std::nullopt;
  ByteReader in(bytes, kTreeAt - (bytes[kVersionAt] == 1 ? 2 * kBytesAddedInVersion2 : 0));
  return measure_tree(in, [&, is_root = true]() mutable {
    const unsigned flags = byte_at(in.take(4, msg::kMovePastEnd), 0);
    if ((flags & kHasComment) != 0)
      in.take(in.number(4, msg::kCommentLengthPastEnd), msg::kCommentPastEnd);
    const bool has_alternative = !std::exchange(is_root, false) && (flags & kHasAlternative) != 0;
    return ((flags & kNoReply) == 0 ? 1U : 0U) + (has_alternative ? 1U : 0U);
  });
}

void read_cbr(const Chunk& chunk, RecordSink& sink) { read_binary_game(chunk, sink, parse_record); }

void write_cbr(const Game& game, const WriterSettings& /*options*/, Output& out) {
  HeaderTags tags(game, Encoding::kUtf16Le);
  std::string bytes = header_for(game, tags, out);
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    const std::string comment = stored_comment(tags.comment(id, out), Encoding::kUtf16Le, out);
    const unsigned flags = (node.next == kRoot ? kNoReply : 0) |
                           (node.alternative != kRoot ? kHasAlternative : 0) |
                           (comment.empty() ? 0 : kHasComment);
    append_u32(bytes, id == kRoot
                          ? flags
                          : flags | code_of(node.move.from) << 16U | code_of(node.move.to) << 24U);
    if (!comment.empty()) append_u32(bytes, comment.size());
    bytes += comment;
  });
  bytes.replace(kGuidAt, kGuidSize, guid_for(bytes, 0));
  out.body.text() += bytes;
}

}  // namespace xiangqi::ccbridge
