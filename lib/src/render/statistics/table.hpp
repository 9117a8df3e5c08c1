// Columns that line up, whatever the width of their characters.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace xiangqi {

/// A text table whose columns line up even with double-width characters. The first column is
/// aligned left and the others right. A row may end with a remark, or with a bar as long as its
/// weight.
class Table {
 public:
  explicit Table(std::vector<std::string> heading);

  void add(std::vector<std::string> cells, std::uint64_t weight, std::string remark = {});
  /// The table after a blank line, or an empty string if it has no rows. Bars are drawn only if
  /// `bars` is set and no row has a remark.
  [[nodiscard]] std::string text(bool bars) const;

 private:
  struct Row {
    std::vector<std::string> cells;
    std::uint64_t weight;
    std::string remark;
  };
  std::vector<Row> rows_;
};

}  // namespace xiangqi
