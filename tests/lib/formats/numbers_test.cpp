// Move numbers, numerals and headings as evidence: gaps, branches, columns and new games.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The ids of a text's diagnostics, game by game.
std::string doubts_of(std::string_view text) {
  std::string ids;
  for (const Game& game : read_games(text)) {
    for (const Diagnostic& diagnostic : game.diagnostics)
      ids.append(ids.empty() ? "" : " ").append(diagnostic.data.id());
  }
  return ids;
}

TEST(MoveNumbers, AGapIsReportedThoughTheMovesAreLegal) {
  for (const auto& [text, id] : std::vector<std::pair<const char*, const char*>>{
           {"1. h2e2 h9g7\n3. c3c4 g6g5\n4. b0c2 b9c7", "number-gap"},
           {"[Event \"x\"]\n1. h2e2 h9g7 2. h0g2 i9h9 4. c3c4 g6g5 *", "number-gap"},
           {"1. h2e2 h9g7 2. h0g2 (2. c3c4 g6g5 4. b0c2)", "number-gap"},
           {"[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1\"]\n2. a0a1 d9d8 *", "number-gap"},
           {"2. h2e2 h9g7", "number-gap"},
           {"1. C2=5 H8+7 2. H2+3 3. P7+1 P3+1 4. R9+1", "uneven-moves"},
           {"1. C2=5 H8+7 P7+1 2. P3+1 R9+1", "uneven-moves"}}) {
    EXPECT_EQ(doubts_of(text), id) << text;
  }
  EXPECT_EQ(doubts_of("1. 炮二平五 马8进7\n2. 马二进三 车9平8\n4. 车二进六"),
            "number-gap no-piece-on-file");
  const Game game = read_one("1. h2e2 h9g7\n2. h0g2 i9h9\n5. c3c4");
  EXPECT_PRED2(has, game.diagnostics.at(0).message, "numbered 5 here, but 3 was due");
  EXPECT_EQ(game.diagnostics[0].line, 3);
}

TEST(MoveNumbers, UnusualButConsistentNumbersLeaveTheGameValid) {
  for (const char* const text :
       {"1. h2e2 h9g7\n1. h0g2 i9h9\n1. i0h0 b9c7", "1. h2e2 h9g7\n\n1. h0g2 i9h9\n\n1. i0h0 b9c7",
        "1. h2e2 2. h9g7 3. h0g2 4. i9h9 5. i0h0 6. b9c7", "1. h2e2 h9g7 3. h0g2 i9h9 5. i0h0 b9c7",
        "1. h2e2 1. h9g7 2. h0g2 2. i9h9 3. i0h0 3. b9c7",
        "1. h2e2 h9g7 22. h0g2 i9h9 3. i0h0 b9c7", "0. h2e2 h9g7 1. h0g2 i9h9 2. i0h0 b9c7",
        "11. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7", "1. h2e2 h9g7 h0g2 i9h9 3. i0h0 b9c7",
        "1. h2e2 h9g7 2. h0g2 i9h9 2. i0h0 b9c7", "1. h2e2 h9g7 2. h0g2 i9h9\n1. i0h0 b9c7"}) {
    EXPECT_EQ(read_all(text), Strings{"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"}) << text;
  }
  for (const char* const moves : {"1. a8a7 2. d0d1 a7a6 3. d1d0", "1. a8a7 d0d1 2. a7a6 d1d0",
                                  "31... a8a7 32. d0d1 a7a6 33. d1d0"}) {
    EXPECT_EQ(read_all(std::string("4k4/r8/9/9/9/9/9/9/9/3K5 b\n") + moves),
              Strings{"a8a7 d0d1 a7a6 d1d0"})
        << moves;
  }
}

TEST(MoveNumbers, ThatGoBackStartAVariation) {
  for (const auto& [text, tree] : std::vector<std::pair<const char*, const char*>>{
           {"1. h2e2 h9g7\n2. h0g2 i9h9\n3. i0h0\n\n2. c3c4 g6g5",
            "h2e2 h9g7 h0g2 (c3c4 g6g5) i9h9 i0h0"},
           {"1. h2e2 h9g7\n2. h0g2 i9h9\n\n1... h7e7 2. b0c2", "h2e2 h9g7 (h7e7 b0c2) h0g2 i9h9"},
           // Here the main line resumes after a branch, and a branch repeats the moves before it.
           {"1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7\n\n2. c3c4 g6g5\n\n4. h0h6",
            "h2e2 h9g7 h0g2 (c3c4 g6g5) i9h9 i0h0 b9c7 h0h6"},
           {"1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0\n\n2. h0g2 g6g5", "h2e2 h9g7 h0g2 i9h9 (g6g5) i0h0"},
           {"3k5/9/9/9/9/9/9/9/9/R3K4 w\n1. a0a1 d9d8 2. a1a2\n\n1. a0a7",
            "a0a1 (a0a7) d9d8 a1a2"}}) {
    EXPECT_EQ(read_all(text), Strings{tree}) << text;
  }
}

TEST(MoveNumbers, AnAmbiguousPlacementGetsAWarning) {
  EXPECT_EQ(doubts_of("1. h2e2 h9g7 2. h0g2 i9h9 2. c3c4 g6g5"), "read-as-same-line");
  EXPECT_EQ(doubts_of("1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7 2. c3c4 g6g5"), "read-as-branch");
  EXPECT_EQ(doubts_of("3k5/9/9/9/9/9/9/9/9/R3K4 w\n车九进一 将4进1\n(二)车九进二"),
            "branch-without-place");
}

TEST(MoveNumbers, FromOneAgainStartANewGame) {
  for (const char* const between : {"\n", "\n\n", " ", "\n这是一盘好棋。\n"}) {
    const std::vector<Game> games = read_games(std::string("1. h2e2 h9g7 2. h0g2 i9h9") + between +
                                               "1. c3c4 g6g5 2. b0c2 b9c7");
    ASSERT_EQ(games.size(), 2) << between;
    EXPECT_EQ(moves_of(games[1]) + codes_of(games[0]) + codes_of(games[1]), "c3c4 g6g5 b0c2 b9c7");
  }
}

TEST(MoveNumbers, ARepeatedNumberMayMarkBlacksReplyOrRedsAlternative) {
  EXPECT_EQ(read_all("1. 炮二平五\n\n1. 炮八平五"), (Strings{"h2e2", "b2e2"}));
  EXPECT_EQ(read_all("1. 炮二平五\n\n1. 炮二平五\n1... 马8进7"), (Strings{"h2e2", "h2e2 h9g7"}));
  EXPECT_EQ(read_all("1. C2=5\n\n1. P7+1 P7+1"), (Strings{"h2e2", "c3c4 g6g5"}));
  EXPECT_EQ(read_all("1. C2=5 H8+7 2. H2+3\n2. P7+1 P7+1 3. H2+3"),
            Strings{"h2e2 h9g7 h0g2 (c3c4 g6g5 h0g2) [uncertain-reading]"});
  EXPECT_EQ(read_all("1. 炮二平五\n\n1. 炮2平5"), Strings{"h2e2 b7e7"});
  EXPECT_EQ(read_all("1. 炮二平五 马8进7 2. 马二进三\n\n2. 兵七进一 卒7进1"),
            Strings{"h2e2 h9g7 h0g2 (c3c4 g6g5)"});
}

TEST(Branches, UnderHeadingsBecomeVariations) {
  for (const auto& [first, second] :
       std::vector<std::pair<std::string, std::string>>{{"(一)", "(二)"},
                                                        {"（1）", "（2）"},
                                                        {"甲、", "乙、"},
                                                        {"第一种下法：", "第二种下法："},
                                                        {"变化一", "变化二"},
                                                        {"Biến 1:", "Biến 2:"},
                                                        {"A)", "B)"},
                                                        {"①", "②"}}) {
    const std::string start = "1. 炮二平五 马8进7\n红方有两种选择。\n";
    for (const std::string& branches :
         {first + "马二进三\n2. 马二进三 车9平8\n红优。\n" + second +
              "兵七进一\n2. 兵七进一 卒7进1",
          first + "\n2. 马二进三 车9平8\n红胜\n\n" + second + "\n2. 兵七进一 卒7进1\n黑胜",
          first + " 2. 马二进三 车9平8\n" + second + " 2. 兵七进一 卒7进1",
          first + "马二进三 车9平8\n" + second + "兵七进一 卒7进1"}) {
      const Game game = read_one(start + branches);
      EXPECT_EQ(tree_text(game, false) + codes_of(game), "h2e2 h9g7 h0g2 (c3c4 g6g5) i9h9")
          << branches;
      EXPECT_NE(game.result, Result::kBlackWins) << branches;
      EXPECT_PRED2(has, tree_text(game), second);
    }
  }
}

TEST(Branches, AHeadingsMoveMayBeSpelledLikeItsReply) {
  const Game game = read_one("1. 炮二平五\n（一）卒3进1\n2. 兵三进一\n（二）卒7进1\n2. 兵七进一");
  EXPECT_EQ(tree_text(game, false) + codes_of(game), "h2e2 c6c5 (g6g5 c3c4) g3g4");
}

TEST(Branches, StayInTheirGameEvenIfLegalFromTheOpening) {
  const Game game = read_one(
      "兵七进一 炮2平3\n（一）\n炮二平五 象3进5\n双方均势。\n\n（二）\n"
      "相三进五 马8进7 马二进三 车9平8 车一平二 卒7进1");
  EXPECT_EQ(tree_text(game, false) + codes_of(game),
            "c3c4 b7c7 h2e2 (g0e2 h9g7 h0g2 i9h9 i0h0 g6g5) c9e7");
}

TEST(Branches, UnderAHeadingWithoutANumeralNeedMoveNumbers) {
  const std::string trunk = "1. 炮二平五 马8进7\n2. 马二进三\n变着：\n";
  EXPECT_EQ(doubts_of(trunk + "马2进3 马八进七"), "branch-without-place");
  EXPECT_NE(codes_of(read_one(trunk + "炮八平六 车1进1 马八进七 车1平4 仕六进五 炮8平9")), "");
  EXPECT_EQ(tree_text(read_one(trunk + "1... 马2进3"), false), "h2e2 h9g7 (b9c7) h0g2");
}

TEST(Games, WithoutMoveNumbersAreSeparatedByATitleOrByLegality) {
  EXPECT_EQ(
      moves_of(read_games("h2e2 h9g7\nSpring Cup\n294772328988232417153252").at(0)).substr(0, 9),
      "h2e2 h9g7");
  const std::string first = "炮二平五 马8进7\n马二进三 车9平8\n";
  const std::string second = "炮二平五 马2进3\n马二进三 炮8平6\n车一平二 马8进7\n";
  for (const std::string& rest :
       {"\n" + second, "春季赛\n" + second, "（二）\n" + second,
        std::string("第2局\n兵七进一 卒7进1"), std::string("Game 2\nP7+1 P7+1")}) {
    const std::vector<Game> games = read_games(first + rest);
    ASSERT_EQ(games.size(), 2) << rest;
    EXPECT_EQ(tree_text(games[0]) + doubts_of(first + rest), "h2e2 h9g7 h0g2 i9h9") << rest;
  }
  EXPECT_EQ(read_games(first + "\n兵七进一 卒7进1\n马八进七 马2进3\n车九进一 象3进5").size(), 1);
}

TEST(Branches, MayBeNestedAndBeginWithBlack) {
  const Game game = read_one(
      "1. 炮二平五\n(一)马8进7\n1. …… 马8进7\n甲、马二进三\n2. 马二进三 车9平8\n乙、兵七进一\n2. "
      "兵七进一\n"
      "丙、马八进七\n2. 马八进七\n(二)炮8平5\n1. …… 炮8平5 2. 马二进三");
  EXPECT_EQ(tree_text(game, false) + codes_of(game),
            "h2e2 h9g7 (h7e7 h0g2) h0g2 (c3c4) (b0c2) i9h9");
}

TEST(Columns, AreReadInTheOrderOfTheirNumbers) {
  for (const char* const text :
       {"1. h2e2 h9g7    4. c3c4 g6g5\n2. h0g2 i9h9    5. b0c2 1-0\n3. i0h0 b9c7",
        "1. h2e2 h9g7\t3. i0h0 b9c7\t5. b0c2 (红胜)\n2. h0g2 i9h9\t4. c3c4 g6g5",
        "回合\t红方\t黑方\t回合\t红方\t黑方\n1\th2e2\th9g7\t4\tc3c4\tg6g5\n2\th0g2\ti9h9\t5\tb0c2\t"
        "1-0\n3\ti0h0\tb9c7",
        "1 h2e2 h9g7 3 i0h0 b9c7\n2 h0g2 i9h9 4 c3c4 g6g5\n\n5 b0c2 1-0",
        "| 1 | h2e2 | h9g7 | 4 | c3c4 | g6g5 |\n| 2 | h0g2 | i9h9 | 5 | b0c2 | |\n| 3 | i0h0 | "
        "b9c7 | 6 | | |\n1-0"}) {
    const Game game = read_one(text);
    EXPECT_EQ(moves_of(game) + codes_of(game), "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2")
        << text;
    EXPECT_EQ(game.result, Result::kRedWins) << text;
  }
  EXPECT_EQ(read_all("1. h2e2 h9g7  3. c3c4 {a} (3. g3g4) g6g5\n2. h0g2 {b} i9h9"),
            Strings{"h2e2 h9g7 h0g2 {b} i9h9 c3c4 {a} (g3g4) g6g5"});
  EXPECT_EQ(doubts_of("1. h2e2 h9g7  4. c3c4 g6g5\n2. h0g2 i9h9  5. b0c2"), "number-gap");
}

TEST(Sides, NumeralsOrNamesThatChangeSidesAreReported) {
  for (const char* const text :
       {"炮二平五 马8进7 马二进三 兵七进一 卒3进1", "炮二平五 马二进三 马8进7 兵七进一",
        "兵七进一 卒七进一 相三进五 兵一进一 象七进九 仕四进五"})
    EXPECT_EQ(doubts_of(text), "sides-change") << text;
  for (const char* const text :
       {"炮二平五 马八进七 马二进三 车九平八", "炮2平5 马8进7 马2进3",
        "象三进五 象3进5 士四进五 士4进5", "炮二平五 马8进7 马2进3 车9平8 车一平二"})
    EXPECT_EQ(doubts_of(text), "") << text;
}

TEST(Sides, AStatedSideToMoveIsUsedOrItsConflictReported) {
  const std::string board = "4k4/r8/9/9/9/9/9/9/R8/3K5";
  for (const std::string& text :
       {"第9题 黑先\n" + board + "\n车1平2", board + " 黑方先行\n车1平2", board + "b\n车1平2",
        "Black to move\n" + board + "\nR1=2", board + "\nĐen đi trước.\nX1-2",
        board + "\n1. 黑方 车1平2", "Black's turn\n" + board + "\nR1=2",
        "Side to move: Black\n" + board + "\nR1=2", "Đen đi\n" + board + "\nX1-2",
        "先手：黑方\n" + board + "\n车1平2", board + "\n黑先胜\n1. R1=2"})
    EXPECT_EQ(moves_of(read_one(text)) + doubts_of(text), "a8b8") << text;
  for (const std::string& text : {"黑先\n" + board + " w\n车九平八", std::string("黑先\n1. 炮2平5"),
                                  std::string("第1回合：红方 C2=5\n红方 H2+3")})
    EXPECT_EQ(doubts_of(text), "other-side-stated") << text;
  EXPECT_EQ(read_one(board + "\n黑先胜").start.side_to_move, Side::kBlack);
  EXPECT_EQ(doubts_of("黑先弃后取\n1. 炮二平五"), "");
}

TEST(Cut, AGameWithAResultTagMustEndWithItsResult) {
  const std::string tags = "[Red \"a\"]\n[Result \"1-0\"]\n";
  EXPECT_EQ(doubts_of(tags + "1. h2e2 h9g7\n"), "last-game-without-result");
  EXPECT_EQ(doubts_of(tags + "1. h2e2\n\n" + tags + "1. h2e2 1-0"), "last-game-without-result");
  for (const std::string& text :
       {tags + "1. h2e2 *", tags + "1. h2e2\n至此，黑方认输。",
        std::string("[Result \"*\"] 1. h2e2"), std::string("结果：红胜\n1. h2e2"),
        tags + "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"] 1. a0d0"})
    EXPECT_EQ(doubts_of(text), "") << text;
}

TEST(LastSentence, ALegalNextMoveInItIsReportedUnlessHypothetical) {
  const std::string game = "1.炮二平五 马8进7\n2.马二进三 车9平8\n";
  for (const char* const words :
       {"最后红方走车一平二，黑方认输。", "黑方出车后红方以车一平二应对。"})
    EXPECT_EQ(codes_of(read_one(game + words)), "ignored-moves") << words;
  for (const char* const words :
       {"红方如改走车一平二，则成另一变。", "黑方的车9平8是正着。", "红方不能走车一平三这样的棋。"})
    EXPECT_EQ(codes_of(read_one(game + words)), "") << words;
  EXPECT_EQ(codes_of(read_one("1. C2=5 H8+7\nThen came H2+3 and Black gave up.")), "ignored-moves");
}

TEST(LastSentence, HypotheticalNumberedMovesAreNotPlayed) {
  for (const char* const words :
       {"如改走1. …… 马2进3 2. 马二进三 卒7进1 3. 兵七进一 车9进1，红优。",
        "若1. …… 马2进3 2. 马二进三 卒7进1，红优。",
        "If instead 1... H2+3 2. H2+3 P7+1 3. P7+1 R9+1 then Red is better.",
        "Cũng có thể đi 2. T7.5 X9-8 3. X1.1", "Nếu đi 2. T7.5 X9-8 3. X1.1 thì Đỏ ưu."}) {
    const Game game = read_one(std::string("1. h2e2 h9g7\n") + words);
    EXPECT_EQ(tree_text(game) + codes_of(game), std::string("h2e2 h9g7 {") + words + "}");
  }
}

TEST(LastSentence, GivesTheResultUnlessHypothetical) {
  for (const auto& [words, result] : std::vector<std::pair<const char*, Result>>{
           {"The horse is lost. Red wins in 4 moves.", Result::kRedWins},
           {"Black had no defence, and Red won the game.", Result::kRedWins},
           {"If only he had seen it. Black resigned.", Result::kRedWins},
           {"Red wins a pawn.", Result::kUnknown},
           {"Đỏ thắng thế.", Result::kUnknown},
           {"Red wins in 4 moves.", Result::kRedWins},
           {"After this trick, Red wins a horse.", Result::kUnknown},
           {"Had Red kept his chariot, Red wins.", Result::kUnknown},
           {"With more time it would have ended 1-0", Result::kUnknown},
           {"Nếu Đen đổi quân thì mất Xe, Đỏ thắng.", Result::kUnknown},
           {"Nếu Đen đổi quân thì\nĐỏ thắng.", Result::kUnknown},
           {"假如黑方兑车，红胜。", Result::kUnknown}}) {
    const Game game = read_one(std::string("1. C2=5 H8+7\n") + words);
    EXPECT_EQ(std::string(name(game.result)) + codes_of(game), name(result)) << words;
  }
  EXPECT_EQ(read_one("Ann Lee 0-1 Bo Tran\n1. C2=5").result, Result::kBlackWins);
  EXPECT_EQ(read_one("Match score: 1-0 after day one\n1. C2=5").result, Result::kUnknown);
}

}  // namespace
}  // namespace xiangqi::testing
