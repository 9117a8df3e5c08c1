#include "collection/name_table.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Parses a table of names, and returns its rows as "line:from>to ", or the error's text if the
/// table is refused.
std::string name_table_rows_or_error(std::string_view bytes) {
  try {
    std::string rows;
    const NameTable table(bytes);
    for (const NameTable::Row& row : table.rows())
      rows += std::to_string(row.line) + ':' + row.from + '>' + row.to + ' ';
    return rows;
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(NameTables, AreReadInAnyEncodingAndWithAnyDelimiter) {
  for (const std::string table :
       {"原名,新名\r\n\r\n呂卿,呂欽\r\n", "From;To\n;\n\"呂卿\" ; \"呂欽\";;",
        "sep=,\r\r呂卿，呂欽", "\n\n呂卿\t呂欽\t\n"}) {
    for (const char* encoding : {"utf-8", "gbk", "big5", "utf-16le"}) {
      const std::string mark = encoding[0] == 'u' ? "\uFEFF" : "";
      EXPECT_EQ(name_table_rows_or_error(encoded(mark + table, encoding)), "3:呂卿>呂欽 ")
          << table << encoding;
    }
  }
  EXPECT_EQ(name_table_rows_or_error("Lu, Qin;Lu Qin"), "1:Lu, Qin>Lu Qin ");
  EXPECT_EQ(name_table_rows_or_error(R"("Lu, Qin","Lu ""the"" Qin")"), "1:Lu, Qin>Lu \"the\" Qin ");
}

TEST(NameTables, UseTheirHeaderRowAndIgnoreExtraColumns) {
  for (const char* const table :
       {"new,old\nb,a", "To;From;Note\nb;a;x, y", "新名,原名\nb,a", "id,Old name,New name\n7,a,b",
        "name,alias\nb,a", "正确,错误\nb,a", "Red,games,new\na,12,b", "\na,b,x;y;z",
        "tên mới\ttên cũ\nb\ta", "name,correct\na,b", "\na,b,seen in 1990,3"})
    EXPECT_EQ(name_table_rows_or_error(table), "2:a>b ") << table;
  EXPECT_EQ(name_table_rows_or_error("To,Tô"), "1:To>Tô ");
}

TEST(NameTables, AnErrorNamesTheBadLine) {
  for (const auto& [table, words] : std::map<std::string, std::string>{
           {"a,b\nc\n", "line 2 is not an old and a new name"},
           {"id,new,old\n1,a\n", "line 2 is not"},
           {"a,b\nc,\n", "line 2 is not"},
           {"a,b\n,c\n", "line 2 is not"},
           {"a,b\n\"c,d\n", "on line 2 is not closed"},
           {"吕钦,A\n\n呂 欽,B", "line 3 renames 呂 欽 to B, but line 1 to A"},
           {"x,a\na,b\nb,a", "line 2 leads back to a"},
           {"\uFEFFa,b\nc,\xFF", "line 2 is not readable"},
           {"PK\3\4\x14", "line 1 is not readable"},
           {"old,new\n", "no names"}})
    EXPECT_PRED2(has, name_table_rows_or_error(table), words);
}

}  // namespace
}  // namespace xiangqi::testing
