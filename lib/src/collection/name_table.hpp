// The user's table of players to rename, with an old and a new name in each row. It is CSV or TSV
// in any encoding, as a spreadsheet or an editor saves it.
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
    /// The row's line number in the file.
    std::size_t line = 0;
    std::string from;
    std::string to;
    /// The index of the first row with the same old name, which is the row that `follow` returns.
    std::size_t first = 0;
  };

  /// Parses a table, detecting its encoding and delimiter. Throws `WrongArgument`, which names the
  /// bad line.
  explicit NameTable(std::string_view bytes);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// The indexes of the rows that rename `name`, in order, since a new name may be renamed again.
  /// The last row has the final name. Matching ignores case, script and padding.
  [[nodiscard]] std::vector<std::size_t> follow(std::string_view name) const;

 private:
  static constexpr std::size_t kNoRow = ~std::size_t{0};
  /// The index of the first row whose old name matches `name`, or `kNoRow`.
  [[nodiscard]] std::size_t find(std::string_view name) const;
  /// Appends the row. Throws `WrongArgument` if an earlier row gives the same old name another new
  /// name.
  void add(Row row);
  /// Throws if following the rows would lead back to a name, as with a to b and b to a.
  void refuse_cycles() const;

  std::vector<Row> rows_;
  // For each row, the other row that renames its new name, or kNoRow.
  std::vector<std::size_t> next_;
  // The first row for each old name, by the name's `search_form`.
  std::unordered_map<std::string, std::size_t> row_by_old_name_;
};

}  // namespace xiangqi
