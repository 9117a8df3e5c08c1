#include "text/csv.hpp"

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The values of the cells in the text's first row.
Strings csv_values_of(std::string_view text, std::string_view delimiter = ",") {
  Strings values;
  for (const CsvCell& cell : split_csv_row(text, 0, delimiter).cells)
    values.push_back(csv_cell_value(text, cell));
  return values;
}

TEST(CsvSplitter, KeepsEmptyCellsAndTrimsSpaces) {
  EXPECT_EQ(csv_values_of(""), Strings{""});
  EXPECT_EQ(csv_values_of(", a ,,b,"), (Strings{"", "a", "", "b", ""}));
  EXPECT_EQ(csv_values_of("\ta,b\t", "\t"), (Strings{"", "a,b", ""}));
}

TEST(CsvSplitter, QuotesProtectDelimitersLineBreaksAndDoubledQuotes) {
  EXPECT_EQ(csv_values_of("\"a,b\", \"c\nd\" ,\"e \"\"f\"\"\",\"\""),
            (Strings{"a,b", "c\nd", "e \"f\"", ""}));
  EXPECT_EQ(csv_values_of(R"("a"b,c"d,e")"), (Strings{"ab", "c\"d", "e\""}));
}

TEST(CsvSplitter, ARowRunsFromItsOffsetToTheNextLineBreak) {
  const CsvRow row = split_csv_row("a,b\nc,\"d\"\r\ne", 4, ",");
  ASSERT_EQ(row.cells.size(), 2);
  EXPECT_EQ(std::tuple(row.cells[1].begin, row.cells[1].closing_quote, row.cells[1].end),
            std::tuple(6, 8, 9));
  EXPECT_FALSE(row.has_unclosed_quote);
}

TEST(CsvSplitter, AnUnclosedQuoteIsFlaggedAndDoesNotSwallowTheNextRow) {
  EXPECT_TRUE(split_csv_row("\"a,b\nc", 0, ",").has_unclosed_quote);
  EXPECT_EQ(csv_values_of("\"a,b\nc"), (Strings{"\"a", "b"}));
}

TEST(CsvSplitter, ADelimiterOfSeveralBytesMustMatchWhole) {
  // In UTF-8, the full-width comma and semicolon differ only in their last byte.
  EXPECT_EQ(csv_values_of("甲；乙，丙", "，"), (Strings{"甲；乙", "丙"}));
}

}  // namespace
}  // namespace xiangqi::testing
