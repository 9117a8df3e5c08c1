// Reading and writing the fields of a binary file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi {

/// Thrown inside a reader, and caught by `read_guarded`.
struct Damage {
  std::size_t offset = 0;  ///< Within the chunk.
  Message what;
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

/// Little-endian fields, each checked against the bytes that are really there. Where they are
/// not, `Damage` is thrown with the message `if_short`.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, std::size_t offset = 0)
      : bytes_(bytes), offset_(offset) {}

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] bool at_end() const { return offset_ >= bytes_.size(); }
  std::string_view take(std::size_t size, const Sentence<>& if_short);
  std::uint32_t number(std::size_t size, const Sentence<>& if_short);

 private:
  std::string_view bytes_;
  std::size_t offset_;
};

/// For a field that is known to be there.
[[nodiscard]] std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size);
void put_number(std::string& bytes, std::size_t offset, std::size_t size, std::uint64_t number);
void append_u32(std::string& bytes, std::uint64_t number);

/// The end of a tree in preorder, for `skip_node()` that passes a node and returns how many follow
/// from it: its reply and its alternative. Nothing if that throws `Damage`.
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
