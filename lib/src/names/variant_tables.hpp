// OpenCC's conversion tables. lib/cmake/character_variants.cmake generates their definitions at
// build time.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace xiangqi {

/// The tables of single characters. Each line has a character and then the characters that it may
/// be written as, separated by white space. The tables are empty in a build without OpenCC.
extern const std::array<std::string_view, 4> kVariantTables;
/// Indexes into `kVariantTables`.
enum VariantTable : std::uint8_t { kToSimplifiedTable, kToTraditionalTable, kToTaiwanTable };

/// Tables in the same format for phrases, in which a character is converted differently than alone.
extern const std::string_view kPhrasesToSimplified;
extern const std::string_view kPhrasesToTraditional;

}  // namespace xiangqi
