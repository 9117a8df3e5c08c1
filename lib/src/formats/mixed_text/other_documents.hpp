// Documents that are in none of our formats. A saved web page is read as the text that a browser
// would show. Other programs' JSON and XML are refused whole, because picking moves out of them
// would give incomplete games.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/jsonl/jsonl.hpp"
#include "formats/text_scan.hpp"
#include "formats/unwrap/markup.hpp"

namespace xiangqi {

/// Whether the page that begins at `scan.at` has a DhtmlXQ board, and so should go to the DhtmlXQ
/// reader.
[[nodiscard]] bool page_holds_board(const TextScan& scan);
/// Overwrites the page's markup with spaces and reads its first game. Later games are then read as
/// loose text.
TextPart read_page(TextScan& scan, Record& record);
inline constexpr TextSyntax kWebPage{.name = "pgn", .begins = page_begins, .read = read_page};

/// Whether an XML document of any kind begins at the offset.
[[nodiscard]] bool unknown_xml_begins(std::string_view text, std::size_t offset);
/// Skips an XML document or a JSON value that is in none of our formats, and reports it.
TextPart read_unknown_xml(TextScan& scan, Record& record);
TextPart read_unknown_json(TextScan& scan, Record& record);

inline constexpr TextSyntax kUnknownJson{
    .name = "", .begins = jsonl::any_json_begins, .read = read_unknown_json};

inline constexpr TextSyntax kUnknownXml{
    .name = "", .begins = unknown_xml_begins, .read = read_unknown_xml};

}  // namespace xiangqi
