// Documents that are none of our formats. A saved web page is read as the text that a browser would
// show. Other programs' JSON and XML are refused whole, as searching them would find half games.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/jsonl/bounds.hpp"
#include "formats/text_scan.hpp"
#include "formats/unwrap/web_page.hpp"

namespace xiangqi {

/// Whether the page that begins at the scan's place has a DhtmlXQ board, and so is that reader's.
[[nodiscard]] bool page_holds_board(const TextScan& scan);
/// Reads the page's first game, and leaves the others as plain text.
TextPart read_page(TextScan& scan, Record& record);
inline constexpr TextSyntax kWebPage{.name = "pgn", .begins = page_begins, .read = read_page};

[[nodiscard]] bool foreign_xml_begins(std::string_view text, std::size_t offset);
TextPart read_foreign_xml(TextScan& scan, Record& record);
TextPart read_foreign_json(TextScan& scan, Record& record);

inline constexpr TextSyntax kForeignJson{
    .name = "", .begins = jsonl::any_json_begins, .read = read_foreign_json};

inline constexpr TextSyntax kForeignXml{
    .name = "", .begins = foreign_xml_begins, .read = read_foreign_xml};

}  // namespace xiangqi
