// What the program writes into a record's text: its own notes, reflected moves, and Big5.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using RecordText = Shell;

TEST_F(RecordText, AddedCommentsAreInTheProgramsLanguage) {
  put("cut.pgn", "h2e2 h9g7 a0a9 1-0");
  put("doubled.pgn", "h2e2 h9g7 h0g2 h0g2 i9h9");
  for (const std::string command : {"LANG=zh_CN.UTF-8 xiangqi {}", "xiangqi {} --lang zh"}) {
    const auto written = [&](const std::string& arguments) {
      return run(std::string(command).replace(command.find("{}"), 2, arguments)).out;
    };
    EXPECT_PRED2(has, written("convert cut.pgn --on-error truncate"),
                 "{在错着处截断： a0a9\n原记结果：1-0}");
    EXPECT_PRED2(has, written("repair doubled.pgn"), "{已修复：");
    EXPECT_PRED2(has, written("repair doubled.pgn"), "[Repaired \"doubled-move\"]");
    EXPECT_PRED2(
        has,
        written("analyse samples/games/doubled-cannons.pgn --engine fairy-stockfish --depth 4"),
        "败着");
  }
}

TEST_F(RecordText, AMirrorReflectsQuotedMovesAndIsStillADuplicate) {
  put("a.pgn", "炮二平五 {如马八进七} 马８进７ ({或卒３进１} 马２进３) *");
  EXPECT_EQ(tree_text(read_one(output_of("xiangqi convert --mirror a.pgn | tee b.pgn"))),
            "b2e2 {如马二进三} b9c7 ({或卒７进１} h9g7)");
  EXPECT_PRED2(has, run("xiangqi filter --unique --match-mirror a.pgn b.pgn").err, "1 duplicate");
}

TEST_F(RecordText, Big5GetsTraditionalCharactersForSimplifiedOnes) {
  put("a.pgn", "[Event \"全国赛\"]\n[Red \"于国华\"]\n[Site \"皇后\"]\n炮二平五 {红方的妙着} 1-0");
  for (const std::string format : {"pgn", "jsonl", "dhtmlxq", "csv"}) {
    const Ran ran = run("xiangqi convert a.pgn --output-encoding big5 --to " + format +
                        " | iconv -f big5 -t utf8");
    for (const char* const text : {"全國賽", "于國華", "皇后"}) EXPECT_PRED2(has, ran.out, text);
    EXPECT_FALSE(has(ran.out, "?")) << ran.out;
    EXPECT_PRED2(has, ran.err, "simplified characters (written as traditional ones for Big5)");
  }
  EXPECT_EQ(run("xiangqi convert a.pgn --output-encoding big5 --to moves").err, "");
}

}  // namespace
}  // namespace xiangqi::testing
