#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Ten legal plies from the opening position, in UCI.
constexpr std::string_view kLine = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7";

TEST(Pgn, ReadsTagsAsTheyAreReallyWritten) {
  const Game game = read_one(
      "[event \"The \"Big\" Cup\"] [White \"　Ann \"]\n[Site \"C:\\\"]\n[Odd "
      "\"a\\\\b\\c\"]\n[Black “Bo”]\n[Result \"红先负\"]");
  EXPECT_EQ(tag(game, "Event"), "The \"Big\" Cup");
  EXPECT_EQ(tag(game, "Red"), "Ann");
  EXPECT_EQ(tag(game, "Site"), "C:\\");
  EXPECT_EQ(tag(game, "Odd"), "a\\b\\c");
  EXPECT_EQ(tag(game, "Black"), "Bo");
  EXPECT_EQ(game.result, Result::kBlackWins);
}

TEST(Pgn, KeepsCommentsGlyphsAndNestedVariations) {
  EXPECT_EQ(
      read_all("{start} 1. h2e2!? $14 {a} ({or} 1. c3c4 g6g5 (1... b7c7) 2. b0c2)(1. g0e2 *) 1... "
               "h9g7 ; b\n(prose) （注） 1-0 {c}"),
      Strings{
          "{start} h2e2 $5 $14 {a} ({or} c3c4 g6g5 (b7c7) b0c2) (g0e2) h9g7 {b\nprose\n注\nc}"});
}

TEST(Pgn, BlackMovesFirstByTheFenOrByAnEllipsis) {
  const std::string board = "4k4/r8/9/9/9/9/9/9/9/3K5";
  for (const std::string& text :
       {board + " b\n1. 车１平２", board + " b\n1. ………… 车１平２", board + "\n1... 车１平２",
        "[FEN \"" + board + "\"] 1. ... R1=2"}) {
    EXPECT_EQ(read_all(text), Strings{"a8b8"}) << text;
  }
  EXPECT_EQ(read_all("1... 马８进７"), Strings{"b0c2 [uncertain-reading]"});
}

TEST(Pgn, ReadsRunTogetherAndFullWidthText) {
  for (const char* const text :
       {"1.炮二平五马8进72.马二进三", "１．炮二平五，马８进７；２、马二进三。",
        "1炮二平五 马8进7 2马二进三", "1.C2.5 h8+7 2.Ｈ２＋３", "1\nC2=5\n\nH8+7\n2\nH2+3",
        "h2e2h9g7h0g2", "1. Pháo 2 bình 5 Mã 8 tấn 7 2. M2.3"}) {
    EXPECT_EQ(read_all(text), Strings{"h2e2 h9g7 h0g2"}) << text;
  }
}

TEST(Pgn, TellsNotationsAndRankOriginsApart) {
  for (const auto& [text, notation] :
       std::vector<std::pair<const char*, Notation>>{{"h3e3 h8e8", Notation::kUci1},
                                                     {"h2e2 h7e7", Notation::kUci},
                                                     {"H2-E2 H7-E7", Notation::kIccs},
                                                     {"P2-5 P8-5", Notation::kVietnamese},
                                                     {"C2.5 C8.5", Notation::kWxf},
                                                     {"Che3 Che8", Notation::kSan},
                                                     {"Che2 Che7", Notation::kSan}}) {
    const Game game = read_one(text);
    EXPECT_EQ(moves_of(game) + codes_of(game), "h2e2 h7e7") << text;
    EXPECT_EQ(game.notation, notation) << text;
  }
  EXPECT_EQ(read_all("1. Ra2"), Strings{"a0a1 [uncertain-reading]"});
  EXPECT_EQ(read_all("[Notation \"xboard\"] 1. Ra2"), Strings{"a0a2"});
  EXPECT_EQ(read_all("[Variant \"Chess\"] 1. e4 e5"), Strings{"e3e4 e6e5 [unsupported-format]"});
  EXPECT_EQ(read_all("C2=5 M8.7"), Strings{"h2e2 ? [bad-syntax]"});
  EXPECT_EQ(read_all("h2e2", {.notation = Notation::kUci1}), Strings{"? [illegal-move]"});
}

TEST(Pgn, LaterMovesSettleAnAmbiguousOne) {
  const Game settled = read_one("1. Ee3 Hg8 2. Eca3");
  EXPECT_EQ(moves_of(settled), "g0e2 h9g7 c0a2");
  EXPECT_EQ(codes_of(settled), "ambiguous-move");
  EXPECT_TRUE(is_sound(settled));
  const Game open = read_one("1. Hg3 Hg8 2. Ee3 Rh10");
  EXPECT_EQ(moves_of(open), "h0g2 h9g7");
  EXPECT_FALSE(is_sound(open));
  EXPECT_EQ(open.diagnostics.at(0).suggestions.size(), 2);
}

TEST(Pgn, ABadMoveEndsOnlyItsOwnLine) {
  const Game game = read_one("[Event \"x\"]\n1. h2e2 h9g7 (1... h7e7 2. h0f1 b9c7) 2. h0g2 *");
  EXPECT_EQ(tree_text(game), "h2e2 h9g7 (h7e7 ? ?) h0g2");
  const Diagnostic& fault = game.diagnostics.at(0);
  EXPECT_TRUE(fault.variation);
  EXPECT_EQ(std::tuple(fault.line, fault.column, fault.ply), std::tuple(2U, 28U, 3));
  EXPECT_PRED2(has, fault.message, "after h2e2 h7e7");
}

TEST(Pgn, UnreadableTextIsReportedAndTheNextGameIsRead) {
  const std::string next = "\n[Event \"2\"]\n[Red \"x\"]\n1. c3c4 {c} *";
  for (const char* const fault : {"oops h9g7 *", "h9 *", "{never closed\n*", "(1. c3c4 *", ") h9g7",
                                  "} h9g7", "（没完", "[1]"}) {
    const std::vector<Game> games = read_games("[Event \"1\"]\n1. h2e2 " + (fault + next));
    ASSERT_EQ(games.size(), 2) << fault;
    EXPECT_EQ(moves_of(games[0]), "h2e2") << fault;
    EXPECT_FALSE(is_sound(games[0])) << fault;
    EXPECT_EQ(tree_text(games[1]), "c3c4 {c}") << fault;
  }
}

TEST(Pgn, WarnsOfMovesInTextThatIsNotPlayed) {
  for (const char* const text :
       {"h2e2 1-0\nbetter was c3c4 g6g5", "Opening c3c4 g6g5\n1. h2e2", "1. h2e2 (see c3c4 g6g5)",
        "1. h2e2 (1. c3z4)", "炮二苹五 马８进７\n炮二平五", "1. h2e2 {oops h9g7 2. h0g2 {x}"}) {
    EXPECT_EQ(codes_of(read_one(text)), "ignored-moves") << text;
  }
  EXPECT_EQ(codes_of(read_one("h2e2 1-0\n=====\nwww.example.org")), "");
}

TEST(LooseText, AHeaderBecomesTagsAndAComment) {
  const Game game = read_one(
      "春季赛\n备注一行\n紅    方：甲队 小王  耗时：3分\n红方姓名: 小王\n比赛日期：2020年1月2日  "
      "地点：棋院\nECCO: C00 中炮\n结果：和棋\n着法 1. 炮二平五");
  const auto all = {tag(game, "Title"), tag(game, "Red"),  tag(game, "Date"),
                    tag(game, "Site"),  tag(game, "ECCO"), tag(game, "Opening")};
  EXPECT_EQ(Strings(all.begin(), all.end()),
            (Strings{"春季赛", "小王", "2020年1月2日", "棋院", "C00", "中炮"}));
  EXPECT_EQ(tree_text(game), "{备注一行\n耗时：3分\n着法} h2e2");
  EXPECT_EQ(game.result, Result::kDraw);
  EXPECT_EQ(codes_of(read_one("初始局面:\n┌─┬\n1. 炮二平五")), "unsupported-format");
  EXPECT_EQ(codes_of(read_one("3k5/9/9/9/9/9/9/9/4K4 w\n1. 帅五进一")), "bad-fen");
  EXPECT_EQ(codes_of(read_one("Shopping\n1. eggs\n2. tea\n")), "no-game");
}

TEST(LooseText, FindsEachGameWithoutTags) {
  const std::string fen = "3k5/9/9/9/9/9/9/9/9/R3K4 w";
  const std::string line(kLine);
  EXPECT_EQ(
      read_all(fen + "\n" + fen + " moves a0a1\nposition startpos moves h2e2\ngo depth 9\nc3c4"),
      (Strings{"", "a0a1", "h2e2", "c3c4"}));
  EXPECT_EQ(read_all("One\nh2e2 h9g7\n\nTwo\nc3c4 g6g5"), (Strings{"h2e2 h9g7", "c3c4 g6g5"}));
  EXPECT_EQ(read_all("1. h2e2 h9g7\n\nA remark\n2. h0g2 i9h9"),
            Strings{"h2e2 h9g7 {A remark} h0g2 i9h9"});
  EXPECT_EQ(tag(read_games("h2e2 1-0\n\nTwo\nc3c4 0-1").at(1), "Title"), "Two");
  EXPECT_EQ(read_all(line + "\n" + line + "\nc3c4\n"), (Strings{line, line, "c3c4"}));
  EXPECT_EQ(tag(read_games("a1;" + line + "\na2;" + line).at(1), "Title"), "a2");
  EXPECT_EQ(tag(read_games(fen + "\n\nTwo\n" + fen).at(1), "Title"), "Two");
  EXPECT_EQ(read_all("h2e2\nc3c4", {.format = "moves"}), (Strings{"h2e2", "c3c4"}));
}

TEST(WxfFile, ReadsItsHeaderAndSetup) {
  const std::vector<Game> games = read_games(
      "FORMAT WXF\nRED Ann ; 1500 ;;\n/* note */\nSETUP{ Kd0 ke9 ra8 BLACK }\nSTART{ 1. .... r1.2 "
      "}END\nFORMAT WXF\nSTART{ 1. C2.5");
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].format, "wxf");
  EXPECT_EQ(tree_text(games[0]), "{note} a8b8");
  EXPECT_EQ(tag(games[0], "RedElo"), "1500");
  EXPECT_EQ(codes_of(games[1]), "bad-syntax");
}

TEST(Slips, AreFoundManyMovesBeforeTheFailureAndNeverApplied) {
  const Game game = read_one(read_file(source_dir() / "samples/broken/early-slip.pgn"));
  const Suggestion& first = game.diagnostics.at(0).suggestions.at(0);
  EXPECT_EQ(std::tuple(first.ply, first.text, name(first.move)), std::tuple(13, "H8+7", "b0c2"));
  EXPECT_EQ(game.plies, 18);
  EXPECT_EQ(read_one("1. 炮二平五 马８苹７ 2. 马二进三").diagnostics.at(0).suggestions.at(0).text,
            "马８进７");
}

TEST(Slips, AMissingOrDoubledMoveIsSuggestedOrElseThePiecesLegalMoves) {
  const auto message = [](const char* text) { return read_one(text).diagnostics.at(0).message; };
  EXPECT_PRED2(has, message("h2e2 h9g7 h9g7 h0g2 i9h9 i0h0"), "written twice");
  EXPECT_PRED2(has, message("h2e2 h9g7 i9h9 i0h0 b9c7"), "move 2 (Red) is missing");
  EXPECT_PRED2(has, message("h0e5 a0a0 a0a0"), "the legal moves are h0g2 and h0i2");
}

TEST(Limits, AGameOverALimitIsRefusedAndTheNextGameIsRead) {
  const std::string next = " *\n[Event \"2\"]\n[Red \"x\"]\nc3c4 *";
  const auto nested = [](std::size_t depth) {
    return "h2e2 h9g7 " + repeated("(h9g7 h0g2 (h0g2 h7h8 ", depth / 2);
  };
  EXPECT_EQ(codes_of(read_one("h2e2 " + repeated("(h2e2 ", 1'000) + repeated(")", 1'000))), "");
  for (const auto& [text, words] : std::vector<std::pair<std::string, const char*>>{
           {nested(200'000), "limit of 1,000"},
           {repeated("h0g2 h9g7 g2h0 g7h9\n", 500'001), "limit of 2,000,000"},
           {"h2e2 {" + repeated(std::string(1023, 'x') + '\n', 66'000) + "}", "limit of 64 MiB"}}) {
    const std::vector<Game> games = read_games("[Event \"1\"]\n" + (text + next));
    ASSERT_EQ(games.size(), 2) << words;
    EXPECT_EQ(codes_of(games[0]), "limit-exceeded");
    EXPECT_PRED2(has, games[0].diagnostics.at(0).message, words);
    EXPECT_EQ(moves_of(games[1]), "c3c4");
  }
}

TEST(WxfFile, ASecondLineForAPlayerMakesNoSecondTag) {
  const Game game = read_one("FORMAT WXF\nRED ;2100;\nRED An;2200;\nSTART{\n 1. C2.5\n}END\n");
  EXPECT_EQ(tag(game, "RedElo"), "2100");
  EXPECT_EQ(notes_of(game, kRoot).comment, "RED An;2200;");
  EXPECT_EQ(read_games(write_game(game).bytes).size(), 1U);
}

}  // namespace
}  // namespace xiangqi::testing
