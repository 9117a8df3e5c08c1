// Columns that line up, whatever the width of their characters.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace xiangqi {

/// A label on the left, numbers to the right, and then a remark or a bar for each row's weight.
class Table {
 public:
  explicit Table(std::vector<std::string> heading);

  void add(std::vector<std::string> cells, std::uint64_t weight, std::string remark = {});
  /// With a blank line ahead of it; nothing if it has no rows.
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
