// Lists, tables, EPD, and the odd spellings of PGN and WXF files.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::string_view kPuzzle = "3k5/9/9/9/9/9/9/9/9/R3K4 w";

/// Each game as "Title: moves" with its diagnostics. A $ stands for the puzzle's FEN.
Strings listed(std::string_view text, std::string_view name = "Title") {
  std::string bytes;
  for (const char c : text) bytes += c == '$' ? std::string(kPuzzle) : std::string(1, c);
  Strings games;
  for (const Game& game : read_games(bytes))
    games.push_back(std::string(tag(game, name)) + ": " + moves_of(game) + codes_of(game));
  return games;
}

TEST(Lists, EachLineIsReadAsOneGame) {
  EXPECT_EQ(listed("K1:h2e2,h9g7,h0g2\nC11:c3c4\n飞相：相三进五 卒7进1\n"),
            (Strings{"K1: h2e2 h9g7 h0g2", "C11: c3c4", "飞相: g0e2 g6g5"}));
  EXPECT_EQ(listed("001独钓|$|a0a1,d9d8\nC11|$|\n003|$|a0a2,d9z8\n"),
            (Strings{"001独钓: a0a1 d9d8", "C11: ", "003: a0a2bad-syntax"}));
  EXPECT_EQ(
      listed(
          "a,$,a0a1\nb;$;a0a2;d9d8\nc\t$\ta0a3\n第4题 $ 车九进四\n第5题：$\n红先胜\n1. 车九进五"),
      (Strings{"a: a0a1", "b: a0a2 d9d8", "c: a0a3", "第4题: a0a4", "第5题: a0a5"}));
  EXPECT_EQ(listed("着法：炮二平五 马8进7\n马二进三"), Strings{"着法: h2e2 h9g7 h0g2"});
}

TEST(Lists, EndWhereOtherTextBegins) {
  EXPECT_EQ(listed("a:h2e2 h9g7 h0g2\nb:c3c4\n\nTitle\n1. h2e2 h9g7\n2. h0g2\n"),
            (Strings{"a: h2e2 h9g7 h0g2", "b: c3c4", "Title: h2e2 h9g7 h0g2"}));
}

TEST(Lists, EpdKeepsItsOperationsAsTags) {
  const std::string text = "$ - - bm a0a1; id \"a; b\";\n$ - - c0 \"x\"; hmvc 7; id c\n";
  EXPECT_EQ(listed(text, "id"), (Strings{"a; b: ", "c: "}));
  EXPECT_EQ(listed(text, "bm"), (Strings{"a0a1: ", ": "}));
  EXPECT_EQ(read_one(std::string(kPuzzle) + " - - hmvc 7;").start.quiet_plies, 7);
}

TEST(Tables, EachRowIsAGameAndOtherColumnsBecomeTags) {
  for (const char* const text :
       {"红方;结果;着法\n甲;1-0;h2e2 h9g7\n乙;0-1;\"c3c4\"\n",
        ("\uFEFFMy games,,\r\n\r\nMoves,Red,Result\r\n"
         "\"1. h2e2\r\nh9g7\",甲,1-0\r\n,,\r\nc3c4,乙,0-1"),
        "sep=;\nRed;line\n甲;h2e2 h9g7\n乙;c3c4\n",
        "\tĐỏ\tNước đi\n0\t甲\th2e2 h9g7\n1\t乙\tc3c4\n",
        "red,moves\n甲,h2e2,h9g7\nred,moves\n乙,c3c4\n",
        "id,pgn\n1,\"[Red \"\"甲\"\"]\n\n1. h2e2 h9g7 *\"\n2,\"[Red \"\"乙\"\"] c3c4\"\n"}) {
    EXPECT_EQ(listed(text, "Red"), (Strings{"甲: h2e2 h9g7", "乙: c3c4"})) << text;
  }
  EXPECT_EQ(listed("name,fen,solution\nx,$,a0a1\ny,$,\n", "name"), (Strings{"x: a0a1", "y: "}));
  EXPECT_EQ(read_one("fen,side\n4k4/r8/9/9/9/9/9/9/9/3K5,b\n").start.side_to_move, Side::kBlack);
  const Game game = read_one("结果,备注,moves\n红胜,\"说 \"\"好\"\"\",h2e2\n");
  EXPECT_EQ(std::tuple(game.format, game.result, tree_text(game)),
            std::tuple("csv", Result::kRedWins, "{备注: 说 \"好\"} h2e2"));
}

TEST(Tables, ABadRowAffectsNoOtherRowAndAScoreSheetIsOneGame) {
  EXPECT_EQ(listed("moves,Red\nh2e2,a\nh2z2,b\nc3c4,c,d\ng3g4,e\n[Red \"f\"] c3c4", "Red"),
            (Strings{"a: h2e2", "b: bad-syntax", ": bad-syntax", "e: g3g4", "f: c3c4"}));
  for (const char* const text : {"回合,红方,黑方\n1,炮二平五,马8进7\n2,马二进三,\n",
                                 "回合\t着法\n1\t炮二平五 马8进7\n2\t马二进三\n"})
    EXPECT_EQ(read_all(text), Strings{"h2e2 h9g7 h0g2"}) << text;
}

TEST(OddTags, MalformedTagsKeepTheirValuesAndLoseNoMoves) {
  const Game game = read_one(
      "[Time-Control \"5\"]\n[Event\n\"Cup\"\n]\n[红方 \"甲\"]\n[备注 \"好\"]\n[Round 3]\n[Site 'a "
      "b']\n"
      "[Black \"Bo]\n[My Rating \"9\"]\n[Title \"a\nb\"]\n1. h2e2 *");
  Strings tags;
  for (const Tag& entry : game.tags) tags.push_back(entry.name + '=' + entry.value);
  EXPECT_EQ(tags, (Strings{"TimeControl=5", "Event=Cup", "Red=甲", "Round=3", "Site=a b",
                           "Black=Bo", "My_Rating=9", "Title=a b"}));
  EXPECT_EQ(tree_text(game) + codes_of(game), "{备注: 好} h2e2");
  EXPECT_EQ(codes_of(read_one("[Event \"x\"]\n[1. h2e2 h9g7]\n")), "bad-syntax");
}

TEST(OddTags, AWellFormedTagReplacesAMalformedTagOfTheSameName) {
  const Game game = read_one("[红方 \"吕钦\"]\n[Red \"Lu Qin\"]\n\n1. h2e2 *");
  EXPECT_EQ(std::string(tag(game, "Red")) + tree_text(game), "Lu Qin{Red: 吕钦} h2e2");
}

TEST(Signs, EvaluationSignsBecomeGlyphsAndMayOpenAVariation) {
  EXPECT_EQ(read_all("1. h2e2± h9g7 ∞ ( $1 1... c6c5) 2. h0g2 +- i9h9 = *"),
            Strings{"h2e2 $16 h9g7 $13 ({$1} c6c5) h0g2 $18 i9h9 $10"});
}

TEST(Signs, ASemicolonSeparatesMovesOnlyInAGameWithoutTags) {
  EXPECT_EQ(read_all("1. h2e2,h9g7;2. h0g2"), Strings{"h2e2 h9g7 h0g2"});
  EXPECT_EQ(read_all("h2e2;h9g7;h0g2"), Strings{"h2e2 h9g7 h0g2"});
  EXPECT_EQ(read_all("1. h2e2 ; 1. c3c4 is quieter"), Strings{"h2e2 {1. c3c4 is quieter}"});
  EXPECT_EQ(read_all("[Event \"x\"] 1. h2e2 h9g7;2. h0g2"),
            Strings{"h2e2 h9g7 {2. h0g2} [ignored-moves]"});
}

TEST(Signs, AWxfFileMayHaveDiagramsAndCommentsAmongItsMoves) {
  EXPECT_EQ(read_all("FORMAT WXF\nSTART{\n1. C2.5\nDIAG{ #1 RED }\n/* a\nb */ H8+7 }END"),
            Strings{"h2e2 {a\nb} h9g7"});
}

TEST(Signs, MovesThatBeginAtALateNumberGetAWarning) {
  EXPECT_EQ(read_all("5. h2e2 h9g7 6. h0g2"), Strings{"h2e2 h9g7 h0g2 [uncertain-reading]"});
}

}  // namespace
}  // namespace xiangqi::testing
