// What the formats that store moves as pairs of points have in common.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi {

/// Thrown inside a reader, and caught by `read_guarded`.
struct Damage {
  std::size_t offset = 0;  ///< Within the chunk.
  std::string what;
};

/// The encoding of the formats that are older than Unicode: GBK, unless the user names another.
[[nodiscard]] Encoding encoding_of_old_text(std::optional<Encoding> forced);

using ParseBytes = void (*)(std::string_view bytes, Encoding old_text, Record& record);
/// Reads one game with `parse`. What was read before any damage is kept and replayed.
void read_guarded(const Chunk& chunk, RecordSink& sink, ParseBytes parse);

/// Whether the bytes are only what copying and joining add after a file's end.
[[nodiscard]] bool is_padding(std::string_view bytes);
/// Throws `Damage` unless only padding follows the game's end.
void refuse_bytes_after_game(std::string_view bytes, std::size_t end, const Record& record);

/// Little-endian fields, each checked against the bytes that are really there.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, std::size_t offset = 0)
      : bytes_(bytes), offset_(offset) {}

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] bool at_end() const { return offset_ >= bytes_.size(); }
  std::string_view take(std::size_t size, std::string_view what);
  std::uint32_t number(std::size_t size, std::string_view what);

 private:
  std::string_view bytes_;
  std::size_t offset_;
};

/// For a field that is known to be there.
[[nodiscard]] std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size);
void put_number(std::string& bytes, std::size_t offset, std::size_t size, std::uint64_t number);
void append_u32(std::string& bytes, std::uint64_t number);

/// The point at these coordinates, or damage at the offset.
[[nodiscard]] Point checked_point(unsigned file, unsigned rank, std::size_t offset);
/// The same for formats that count rows from Black's side.
[[nodiscard]] Point point_from_top(unsigned file, unsigned row, std::size_t offset);
void place_piece(Setup& setup, Point point, Piece piece, std::size_t offset);

/// For exactly four letters such as "h2e2".
[[nodiscard]] std::optional<Move> parse_coordinates(std::string_view text);

inline constexpr std::size_t kSlots = 32;
/// The piece of each slot: RNBAKABNRCCPPPPP, Red's and then Black's.
[[nodiscard]] Piece piece_in_slot(std::size_t slot);
/// Throws `Unwritable` if a side has more of a kind than there are slots.
[[nodiscard]] std::array<std::optional<Point>, kSlots> fill_slots(const Setup& setup);

/// 1, 2 and 3 are Red's win, Black's and a draw; anything else is unknown.
[[nodiscard]] Result result_from_code(unsigned code);
[[nodiscard]] unsigned result_code(Result result);

/// Builds a tree from nodes in the order: a node, its replies, its alternatives.
class PreorderBuilder {
 public:
  PreorderBuilder(Record& record, bool root_has_reply)
      : record_(record), wants_more_(root_has_reply) {}

  [[nodiscard]] bool wants_more() const { return wants_more_ && !record_.abandoned; }
  NodeId add(Move move, bool has_reply, bool has_alternative, Span span = {});

 private:
  Record& record_;
  bool wants_more_;
  NodeId parent_ = kRoot;
  std::vector<NodeId> waiting_;
};

/// The end of such a tree, for `skip_node()` that passes a node and returns how many follow from
/// it: its reply and its alternative. Nothing if that throws `Damage`.
template <class SkipNode>
std::optional<std::size_t> measure_tree(const ByteReader& in, SkipNode&& skip_node) {
  try {
    for (std::size_t owed = 1; owed > 0; --owed) owed += skip_node();
  } catch (const Damage&) {
    return std::nullopt;
  }
  return in.offset();
}

/// A field of fixed size that holds a tag.
struct TextField {
  std::size_t offset;
  std::size_t size;
  std::string_view tag;
};
/// The tag's value in the encoding, cut at a character to at most `room` bytes.
[[nodiscard]] std::string fitted(const Game& game, std::string_view name, Encoding encoding,
                                 std::size_t room, Output& out);
/// A comment with CRLF, in the encoding.
[[nodiscard]] std::string stored_comment(const Game& game, NodeId node, Encoding encoding,
                                         Output& out);

}  // namespace xiangqi
