#include "render/statistics/table.hpp"

#include <algorithm>
#include <cassert>
#include <string_view>
#include <utility>

#include "text/display.hpp"

namespace xiangqi {
namespace {

constexpr std::uint64_t kBarEighths = std::uint64_t{16} * 8;

std::string bar(std::uint64_t eighths) {
  std::string text;
  for (; eighths >= 8; eighths -= 8) text += "█";
  return eighths == 0 ? text
                      : text.append(std::string_view("▏▎▍▌▋▊▉").substr((eighths - 1) * 3, 3));
}

}  // namespace

Table::Table(std::vector<std::string> heading) { add(std::move(heading), 0); }

void Table::add(std::vector<std::string> cells, std::uint64_t weight, std::string remark) {
  assert(rows_.empty() || cells.size() == rows_.front().cells.size());
  rows_.push_back({std::move(cells), weight, std::move(remark)});
}

std::string Table::text(bool bars) const {
  if (rows_.size() == 1) return "";
  std::vector<std::size_t> widths(rows_.front().cells.size());
  std::uint64_t heaviest = 1;
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row.cells[i]));
    heaviest = std::max(heaviest, row.weight);
    bars = bars && row.remark.empty();
  }
  std::string text = "\n";
  for (const Row& row : rows_) {
    text += padded(row.cells[0], widths[0]);
    for (std::size_t i = 1; i < widths.size(); ++i)
      text.append(2 + widths[i] - display_width(row.cells[i]), ' ').append(row.cells[i]);
    if (!row.remark.empty()) text.append("  ").append(row.remark);
    if (bars && row.weight > 0)
      text += "  " + bar(std::max<std::uint64_t>(1, row.weight * kBarEighths / heaviest));
    text += '\n';
  }
  return text;
}

}  // namespace xiangqi
