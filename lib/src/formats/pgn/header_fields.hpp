// Turning the text above the moves into tags and a comment.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/pgn/layout.hpp"

namespace xiangqi::pgn {

/// Whether the line has a field such as "红方: ...".
[[nodiscard]] bool has_known_label(std::string_view line);
/// Whether the text before a FEN is nothing, or only a label for it.
[[nodiscard]] bool is_fen_label(std::string_view text);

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
