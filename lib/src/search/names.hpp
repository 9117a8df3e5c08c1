#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// A form in which neither case nor the choice of simplified or traditional characters matters.
/// Throws `std::runtime_error` if OpenCC's tables are needed and missing.
[[nodiscard]] std::string search_form(std::string_view text);

}  // namespace xiangqi
