// JSON and XML of other programs. Searching them as loose text would find half games, so each is
// refused as a whole.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/jsonl/bounds.hpp"
#include "formats/text_scan.hpp"

namespace xiangqi {

[[nodiscard]] bool foreign_xml_begins(std::string_view text, std::size_t offset);
TextPart read_foreign_xml(TextScan& scan, Record& record);
TextPart read_foreign_json(TextScan& scan, Record& record);

inline constexpr TextSyntax kForeignJson{
    .name = "", .begins = jsonl::any_json_begins, .read = read_foreign_json};

inline constexpr TextSyntax kForeignXml{
    .name = "", .begins = foreign_xml_begins, .read = read_foreign_xml};

}  // namespace xiangqi
