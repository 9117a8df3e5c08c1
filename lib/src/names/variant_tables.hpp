// OpenCC's tables. Their sources are made at build time, by character_variants.cmake.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace xiangqi {

/// Each line has a character, and after it, apart by white space, those that it may be written as.
/// The tables are empty in a build without OpenCC.
extern const std::array<std::string_view, 4> kVariantTables;
enum VariantTable : std::uint8_t { kToSimplifiedTable, kToTraditionalTable, kToTaiwanTable };

/// The same for words in which a character is not converted as it is alone.
extern const std::string_view kPhrasesToSimplified;
extern const std::string_view kPhrasesToTraditional;

}  // namespace xiangqi
