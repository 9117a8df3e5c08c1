// PFC, the files of the program Pengfei: XML in which each move is an element <n> inside the
// element of the move before it.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text_scan.hpp"

namespace xiangqi::pfc {

[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
TextPart read(TextScan& scan, Record& record);

inline constexpr TextSyntax kSyntax{.name = "pfc",
                                    .begins_anywhere = true,
                                    .begins = begins,
                                    .read = read,
                                    .reads_damaged_start = true};

}  // namespace xiangqi::pfc
