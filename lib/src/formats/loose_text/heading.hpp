// Turning the text above the moves into tags and a comment.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/loose_text/layout.hpp"

namespace xiangqi::pgn {

/// Whether the line has a field such as "红方: ...".
[[nodiscard]] bool has_known_label(std::string_view line);
/// Whether the text before a FEN is nothing, or only a label for it.
[[nodiscard]] bool is_fen_label(std::string_view text);

/// The tag for a column, a label or an odd tag's name; empty if no tag can have such a name.
[[nodiscard]] std::string tag_name_for(std::string_view name);

/// Adds values under names of any kind. One that cannot be a tag, or is one already, becomes a
/// line of the game's comment.
class NamedFields {
 public:
  explicit NamedFields(Record& record) : record_(record) {}
  void add(std::string_view name, std::string_view value, Span span);

 private:
  Record& record_;
};

/// Tags that the record has already win; nothing is dropped.
void apply_header(const Header& header, Record& record);

/// Reads the keyword lines of a WXF file. Returns where its moves begin, and whether START{ opened
/// them.
struct WxfMoves {
  std::size_t offset = 0;
  bool in_braces = false;
};
[[nodiscard]] WxfMoves read_wxf_header(std::string_view text, std::size_t offset, Record& record);

}  // namespace xiangqi::pgn
