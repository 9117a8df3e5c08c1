// CBF, CCBridge's game as XML: a Head of fields, and a flat MoveList that holds the tree in
// preorder.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"
#include "formats/writer.hpp"

namespace xiangqi::ccbridge {

[[nodiscard]] bool cbf_begins(std::string_view text, std::size_t offset);
TextPart read_cbf(TextScan& scan, Record& record);
void write_cbf(const Game& game, const WriterSettings& options, Output& out);

inline constexpr TextSyntax kCbfSyntax{.name = "cbf",
                                       .begins_anywhere = true,
                                       .begins = cbf_begins,
                                       .read = read_cbf,
                                       .reads_damaged_start = true};

}  // namespace xiangqi::ccbridge
