// Writing a cell of CSV so that a spreadsheet shows the text as it is.
#pragma once

#include <string>

namespace xiangqi {

/// The value, quoted if need be, and kept from being run as a formula. With `for_excel`, text that
/// Excel would turn into a date or a number is written as `="1-0"`. The value must be on one line.
[[nodiscard]] std::string spreadsheet_cell(std::string value, bool for_excel);

}  // namespace xiangqi
