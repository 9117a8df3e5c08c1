// This folder holds helpers that several formats share. This file reads and writes the fields of a
// binary file. stored_game.hpp builds positions and trees from moves stored as coordinates, and
// unclaimed_text.hpp deals with text that belongs to no game. extra_tags.hpp keeps the tags that a
// header has no room for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace xiangqi {

/// The exception for bytes that break their format. `read_binary_game` and `read_xml_record` catch
/// it and report a damaged file.
struct Damage {
  std::size_t offset = 0;  ///< The offset of the damage within the chunk.
  Message what;
};

/// The text encoding for binary formats that predate Unicode: GBK, unless the user names another.
[[nodiscard]] Encoding legacy_encoding(std::optional<Encoding> forced);

/// A format's function that fills the record from one game's bytes. It may throw `Damage`.
using ParseBytes = void (*)(std::string_view bytes, Encoding legacy_text, Record& record);
/// Reads the chunk's one game with `parse` and passes it to the sink. If `parse` throws `Damage`,
/// the moves read so far are kept and checked.
void read_binary_game(const Chunk& chunk, RecordSink& sink, ParseBytes parse);

/// Whether the bytes are only NULs, Ctrl-Z, line breaks and spaces, which copying and joining add
/// after a file's end.
[[nodiscard]] bool is_padding(std::string_view bytes);
/// Throws `Damage` unless only padding follows the game's end.
void refuse_bytes_after_game(std::string_view bytes, std::size_t end, const Record& record);

/// Reads little-endian fields in order. If a field runs past the end of the bytes, `Damage` is
/// thrown with the message `if_short`.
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

/// Reads a little-endian number of up to four bytes, which the caller knows to be in range.
[[nodiscard]] std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size);
/// Overwrites `size` bytes at the offset with a little-endian number.
void put_number(std::string& bytes, std::size_t offset, std::size_t size, std::uint64_t number);
/// Appends the number as four little-endian bytes.
void append_u32(std::string& bytes, std::uint64_t number);

/// Finds the end of a move tree that is stored in preorder. `skip_node()` must read one node from
/// `in` and return how many nodes it links to: one for a reply, and one for an alternative. Returns
/// nothing if `skip_node` throws `Damage`.
template <class SkipNode>
std::optional<std::size_t> measure_tree(const ByteReader& in, SkipNode&& skip_node) {
  try {
    for (std::size_t nodes_left = 1; nodes_left > 0; --nodes_left) nodes_left += skip_node();
  } catch (const Damage&) {
    return std::nullopt;
  }
  return in.offset();
}

/// A header field of fixed offset and size, and the name of the tag that it holds.
struct TextField {
  std::size_t offset;
  std::size_t size;
  std::string_view tag;
};
/// Encodes a comment as binary formats store it, with CRLF for line breaks.
[[nodiscard]] std::string stored_comment(std::string_view comment, Encoding encoding, Output& out);

}  // namespace xiangqi
