// OpenCC's conversion tables. lib/cmake/character_variants.cmake generates their definitions at
// build time.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi {

/// The tables of single characters. Each line has a character and then the characters that it may
/// be written as, separated by white space. The tables are empty in a build without OpenCC.
extern const std::array<std::string_view, 4> kVariantTables;
/// Indexes into `kVariantTables`.
enum VariantTable : std::uint8_t { kToSimplifiedTable, kToTraditionalTable, kToTaiwanTable };

/// Tables in the same format for phrases, in which a character is converted differently than alone.
extern const std::string_view kPhrasesToSimplified;
extern const std::string_view kPhrasesToTraditional;

/// Calls `take(key, values)` for each line of a table: its first word, and the rest of the line.
template <class Take>
void for_each_table_row(std::string_view table, const Take& take) {
  for (std::size_t offset = 0; offset < table.size(); offset = next_line(table, offset)) {
    std::string_view line = line_at(table, offset);
    if (const std::string_view key = take_word(line); !key.empty()) take(key, line);
  }
}

}  // namespace xiangqi
