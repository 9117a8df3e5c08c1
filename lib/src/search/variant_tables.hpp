// OpenCC's tables of characters. The source is made at build time, by character_variants.cmake.
#pragma once

#include <array>
#include <string_view>

namespace xiangqi {

/// Each line has a character, and after it, apart by white space, those that it may be written as.
/// The tables are empty in a build without OpenCC.
extern const std::array<std::string_view, 4> kVariantTables;

}  // namespace xiangqi
