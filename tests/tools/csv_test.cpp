// CSV as spreadsheets read it.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using CsvOutput = Shell;

TEST_F(CsvOutput, ForExcelHasAByteOrderMarkInEveryFile) {
  put("a.pgn", "[Red \"胡荣华\"][Round \"3-1\"] h2e2 1/2-1/2");
  const std::string table = output_of("xiangqi convert a.pgn --for excel");
  EXPECT_TRUE(table.starts_with("\uFEFFfile,game,"));
  EXPECT_EQ(split(table, '\n').at(1), R"(a.pgn,1,,,,"=""3-1""",胡荣华,,"=""1/2-1/2""",,,,1,)");
  EXPECT_EQ(output_of("xiangqi convert a.pgn --to csv --for excel --out-dir o; cat o/a.csv"),
            table);
  EXPECT_TRUE(
      output_of("xiangqi convert a.pgn --to csv").ends_with(",3-1,胡荣华,,1/2-1/2,,,,1,\n"));
  for (const std::string options : {"--to pgn", "--output-encoding gbk"})
    EXPECT_EQ(run("xiangqi convert a.pgn --for excel " + options).status, 2) << options;
}

TEST_F(CsvOutput, ForExcelEscapesOnlyValuesThatExcelWouldConvertOrEvaluate) {
  const auto cell = [&](const std::string& round) {
    put("a.pgn", "[Round \"" + round + "\"] h2e2");
    const std::string row = split(output_of("xiangqi convert a.pgn --for excel"), '\n').at(1);
    return row.substr(11, row.size() - 11 - std::string(",,,*,,,,1,").size());
  };
  for (const std::string text : {"1-0", "1.10", "007", "1e5", "1,5", "Mar-1", "3月1日", "３－１",
                                 "12:30", "TRUE", "123456789012345678"})
    EXPECT_EQ(cell(text), "\"=\"\"" + text + "\"\"\"");
  for (const std::string text : {"3", "第3轮", "C70", "Final 2", "May", "-"})
    EXPECT_EQ(cell(text), text);
  for (const std::string text : {"=1+1", "-1+1", "@A1", "＝1"})
    EXPECT_EQ(cell(text), "\"'" + text + '"');
  EXPECT_EQ(cell(R"(1\"&A1&\"1)"), R"("1""&A1&""1")");
}

TEST_F(CsvOutput, ControlCharactersAreRemovedAndReported) {
  put("a.jsonl",
      output_of("xiangqi convert --moves '[Red \"RED\"][Black \"BLACK\"] h2e2' --to jsonl | "
                R"(sed 's/RED/a\\u001b[2J\\tb\\nc\\u0085/; s/BLACK/\\u0001=1/')"));
  for (const std::string options : {"--to csv", "--for excel"}) {
    const Ran ran = run("xiangqi convert a.jsonl " + options);
    EXPECT_PRED2(has, ran.out, ",a[2J b c,\"'=1\",");
    EXPECT_PRED2(has, ran.err, "lost in 1 game: control characters");
  }
}

}  // namespace
}  // namespace xiangqi::testing
