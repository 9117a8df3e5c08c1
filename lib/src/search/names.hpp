// Matching names and other text however they are written.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// A form in which case, padding and the choice among simplified, traditional and regional
/// characters do not matter. It is for comparing, not for showing.
/// Throws `std::runtime_error` for Chinese text, in a library built without OpenCC.
[[nodiscard]] std::string search_form(std::string_view text);
/// Each character that `search_form` replaces, followed by its replacement. Empty without OpenCC.
[[nodiscard]] std::string character_variants();

}  // namespace xiangqi
