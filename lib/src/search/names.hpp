#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// A form in which case, padding and the choice among simplified, traditional and regional
/// characters do not matter. It is for comparing, not for showing.
/// Throws `std::runtime_error` if OpenCC's tables are needed and missing.
[[nodiscard]] std::string search_form(std::string_view text);

}  // namespace xiangqi
