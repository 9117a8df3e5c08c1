// A table of old and new names, as a spreadsheet or an editor saves it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace xiangqi {

class NameTable {
 public:
  struct Row {
    std::size_t line = 0;
    std::string from;
    std::string to;
    std::size_t first = 0;  ///< The first row for this name, which is the one that `follow` gives.
  };

  /// Finds the encoding and the delimiter. Throws `WrongArgument`, which names the line.
  explicit NameTable(std::string_view bytes);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// The rows that a name goes through, as its new name may be renamed too; the last has the name
  /// that it ends with. Case, script and padding do not matter.
  [[nodiscard]] std::vector<std::size_t> follow(std::string_view name) const;

 private:
  static constexpr std::size_t kNoRow = ~std::size_t{0};
  [[nodiscard]] std::size_t find(std::string_view name) const;
  void add(Row row);
  void refuse_circles() const;

  std::vector<Row> rows_;
  std::vector<std::size_t> next_;  // By row: the other row that renames its new name.
  std::unordered_map<std::string, std::size_t> by_form_;
};

}  // namespace xiangqi
