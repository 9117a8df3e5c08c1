// Saved web pages. One with a DhtmlXQ board is that reader's; of any other, the text that a
// browser would show is read as loose text.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi {

[[nodiscard]] bool page_begins(std::string_view text, std::size_t offset);
/// For a page that begins at the scan's place.
[[nodiscard]] bool page_holds_board(const TextScan& scan);
/// Reads the page's first game, and leaves the others as plain text.
TextPart read_page(TextScan& scan, Record& record);

inline constexpr TextSyntax kWebPage{.name = "pgn", .begins = page_begins, .read = read_page};

}  // namespace xiangqi
