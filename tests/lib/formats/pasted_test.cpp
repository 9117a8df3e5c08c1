// Text as people paste it, and input that we recognise and refuse with advice.
#include "support/archives.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::string_view kProblemBoard = "4k4/9/9/9/9/9/R8/9/9/3K5";

/// The message of the first diagnostic of the game in `text`.
std::string first_message(std::string_view text) {
  return read_one(text).diagnostics.at(0).message;
}

TEST(Pasted, MovesAreReadInEverySpellingAndContainer) {
  for (const char* const text :
       {"1. 炮二平五 马 8 进 7\n2. 马 二 进 三",
        "1、炮二平(píng)五 馬(mǎ)８進(jìn)７ 2、馬二進（jìn）三",
        "1. 炮\u2F06平五 \u2EE28进7 2. \u2EE2\u2F06进三", "1) C2=5 H8+7 2) H2+3",
        "（1）炮二平五 马8进7\n（2）马二进三", "(1) C2=5 H8+7 (2) H2+3",
        "\u2488炮二平五\u2009马8进7 \u2489马二进三",
        "第1回合：红方 炮二平五，黑方 马8进7\n第2回合：红方 马二进三",
        "第一回合 红：炮二平五 黑：马8进7\n第二回合 红：马二进三",
        "Move 1: Red C2=5, Black H8+7\nMove 2: Red H2+3", "1. 红炮二平五 黑马8进7\n2. 红马二进三",
        "1. p2-5 m8.7 2. m2.3", "- **1.** `h2e2` *h9g7*\n- __2.__ h0g2",
        "> 1\\. h2e2 h9g7\n> 2\\. h0g2", "* 1. h2e2 h9g7\n* 2. h0g2",
        "```pgn\n1. h2e2 h9g7 2. h0g2\n```", "774770627967",
        "https://example.org/play?moves=h2e2,h9g7,h0g2",
        "<p>1. &#28846;二平五&thinsp;马8进7&ZeroWidthSpace; 2&period; 马二进三</p>"}) {
    EXPECT_EQ(read_all(text), Strings{"h2e2 h9g7 h0g2"}) << text;
  }
  // The digit is the next move's number, and not the end of a move that was cut short.
  EXPECT_EQ(codes_of(read_one("1. 炮二平五 炮8平 2. 马二进三")), "bad-syntax");
}

TEST(Pasted, InvisibleCharactersAreDroppedAnywhereButInStoredText) {
  const std::string text = "红方：甲\n1. 炮二平五 马8进7\n2. H2+3 1-0\n";
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    const Game game =
        read_one(std::string(text).insert(at, std::array{"\u200B", "\u00AD", "\u2060"}[at % 3]));
    EXPECT_EQ(tree_text(game) + codes_of(game) + std::string(tag(game, "Red")) +
                  std::string(name(game.result)),
              "h2e2 h9g7 h0g2甲1-0")
        << at;
  }
  const Game stored = read_one("[Red \"a\u200Bb\"]\n1. h2e2\u200B {**x**\u200D\u2F06} h9g7 *");
  EXPECT_EQ(std::string(tag(stored, "Red")) + tree_text(stored),
            "a\u200Bbh2e2 {**x**\u200D\u2F06} h9g7");
}

TEST(Pasted, AFaultPointsIntoTheSource) {
  const Diagnostic fault = read_one("# 标题\n\n| 1 | **炮二平五** | 马8进8 |").diagnostics.at(0);
  EXPECT_EQ(std::tuple(fault.line, fault.column, fault.excerpt.fault),
            std::tuple(3U, 18U, "马8进8"));
}

TEST(Pasted, MarkdownIsStrippedFromAHeading) {
  const Game game =
      read_one("## 周三对局\n**红方：** 王**\n比赛名称：春季赛 台次：3\nBên Xanh: Bảo\n\n1. h2e2");
  const auto all = {tag(game, "Title"), tag(game, "Red"), tag(game, "Event"), tag(game, "Table"),
                    tag(game, "Black")};
  EXPECT_EQ(Strings(all.begin(), all.end()), (Strings{"周三对局", "王**", "春季赛", "3", "Bảo"}));
  EXPECT_EQ(read_all("| 1 | 炮二平五 | 马8进7 | 稳健 |\n| 2 | 马二进三 | 车9平8 | 出车 |"),
            Strings{"h2e2 h9g7 {稳健} h0g2 i9h9 {出车}"});
  EXPECT_EQ(read_all("- **1.** h2e2 h9g7\n* **2.** h0g2"), Strings{"h2e2 h9g7 h0g2"});
  EXPECT_EQ(tag(read_one("比赛：春季赛\n1. h2e2"), "Event"), "春季赛");
  EXPECT_EQ(read_all("| Red | Moves |\n|---|:-:|\n| a | h2e2 h9g7 h0g2 |\n| b | c3c4 |"),
            (Strings{"h2e2 h9g7 h0g2", "c3c4"}));
}

TEST(Pasted, NotesAndRemarksLoseNoMove) {
  for (const char* const text :
       {"1. 炮二平五 [如改走兵七进一，卒7进1] 马8进7 2. 马二进三",
        "1. C2=5\n1. P7+1 is also possible.\n1... H8+7 2. H2+3",
        "1. 炮二平五 马8进7\n1... 马2进3 2. 兵七进一 卒7进1也是常见的走法。\n2. 马二进三",
        "1. 炮二平五\n1. 兵七进一也是常见的走法。\n1... 马8进7 2. 马二进三",
        "1. **炮二平五**：控制中路。\n2. **马8进7**：保护中卒。\n3. **马二进三**：正常出子。",
        "第1回合\n红方：炮二平五\n黑方：马8进7\n第2回合\n红方：马二进三",
        "1.\n- **红方**：炮二平五\n- **黑方**：马8进7\n2.\n- **红方**：马二进三",
        "1/ P2-5 M8.7\n2/ M2.3", "1- P2-5 M8.7\n2- M2.3", "1: C2=5 H8+7\n2: H2+3",
        "1. 炮二平五 - 马8进7\n2. 马二进三", "1. 炮二平五 【红方的常见走法】 马8进7 2. 马二进三",
        "1. 炮二平五 次序要紧。 …… 马8进7 2. 马二进三", "1. 炮二平五（1） 马8进7 2. 马二进三",
        ("1. 炮二平五 …… 以下飞相，卒7进1；\n兵七进一，马8进7；\n马八进七，红方满意。\n"
         "1. …… 马8进7 2. 马二进三")}) {
    const Game game = read_one(text);
    EXPECT_EQ(moves_of(game) + codes_of(game), "h2e2 h9g7 h0g2") << text;
  }
}

TEST(Pasted, FrontAndRearMayBeLettersOrWords) {
  const std::string start = "4k4/9/9/9/2R6/9/2R6/9/9/3K5 w\n1. ";
  for (const auto& [move, played] :
       {std::pair{"fR=8", "c5b5"}, {"rR=8", "c3b3"}, {"X7-8(T)", "c5b5"}, {"X7-8 (S)", "c3b3"}})
    EXPECT_EQ(read_all(start + move), Strings{played}) << move;
}

TEST(Pasted, APositionInTheTextBecomesTheStartPosition) {
  const std::string board(kProblemBoard);
  for (const std::string& text :
       {"看这题 https://example.org/#/" + board + "%20w\n1. 车九进一 将5进1",
        "https://example.org/#/" + board + "%20w%20moves%20a3a4e9e8",
        "[题](https://example.org/a/b?x=1&fen=" + replaced(board, "/", "%2F") +
            "_w_-_-_0_1&moves=a3a4,e9e8)",
        "a3a4e9e8\n" + board + "w", "Hình 2. " + board + " Bài này dễ.\n1. X9.1 Tg5.1",
        board + " This one is easy.\na3a4 e9e8", board + "\n06054041",
        std::string("局面：4将4/9/9/9/9/9/俥8/9/9/3帅5 红 - - 0 1\n1. 車九进一 将5进1"),
        std::string("4將4/9/9/9/9/9/俥8/9/9/3帥5\n1. 俥九進一 將5進1")}) {
    const Game game = read_one(text);
    EXPECT_EQ(format_fen(game.start) + ' ' + moves_of(game) + codes_of(game),
              board + " w - - 0 1 a3a4 e9e8")
        << text;
  }
  EXPECT_EQ(read_all("h2e2 h9g7\n" + board + " w"), (Strings{"h2e2 h9g7", ""}));
  EXPECT_EQ(format_fen(read_one("3将5/9/9/3车5/4車1炮2/9/9/9/9/4帅4 黑").start),
            "3k5/9/9/3r5/4R1C2/9/9/9/9/4K4 b - - 0 1");
  for (const std::string piece : {"車", "车", "炮"}) {
    const Game game = read_one("4将4/9/9/9/9/9/" + piece + "8/9/9/3帅5 红");
    EXPECT_PRED2(has, game.diagnostics.at(0).message, "nothing shows whether \"" + piece);
  }
}

/// The board with `joint` between its points, and the line `between` between its ranks.
std::string drawn(const std::map<char, std::string>& pieces, const std::string& empty,
                  const std::string& joint, const std::string& between) {
  std::string text;
  for (const std::string& rank : split(kProblemBoard, '/')) {
    std::string line;
    for (const char c : rank)
      line += is_digit(c) ? repeated(empty + joint, static_cast<std::size_t>(c - '0'))
                          : pieces.at(c) + joint;
    text += (text.empty() ? "" : between) +
            (joint == " | " ? " | " + line : line.substr(0, line.size() - joint.size())) + '\n';
  }
  return text;
}

TEST(Diagrams, ADiagramInTextBecomesTheStartPosition) {
  const std::map<char, std::string> letters{{'k', "k"}, {'K', "K"}, {'R', "R"}};
  for (const std::string& diagram :
       {drawn({{'k', "[将]"}, {'K', "(帅)"}, {'R', "(车)"}}, "┼", "─", "│  │  │\n"),
        drawn({{'k', "將"}, {'K', "帥"}, {'R', "俥"}}, "＋", "－", ""),
        drawn({{'k', "将"}, {'K', "【帅】"}, {'R', "【车】"}}, "╋", "━", ""),
        drawn(letters, ".", " ", "") + "a b c d e f g h i\n", drawn(letters, ".", "", ""),
        drawn(letters, " ", " | ", " +---+---+---+---+---+---+---+---+---+\n")}) {
    const Game game = read_one("练习\n" + diagram + "\n1. 车九进一 将5进1");
    EXPECT_EQ(format_fen(game.start) + tree_text(game) + codes_of(game),
              std::string(kProblemBoard) + " w - - 0 1a3a4 e9e8")
        << diagram;
    EXPECT_EQ(read_games(repeated("练习\n" + diagram + "1. 车九进一\n\n", 3)).size(), 3) << diagram;
  }
  const std::string colourless = drawn({{'k', "将"}, {'K', "帅"}, {'R', "车"}}, "┼", "─", "");
  const std::string plain = drawn(letters, ".", " ", "");
  for (const std::string& diagram : {colourless, replaced(plain, "R . ", "R ")})
    EXPECT_EQ(codes_of(read_one(diagram + "1. 车九进一")), "unsupported-format") << diagram;
  // A diagram of the position that the game has reached is an illustration, and starts no new game.
  EXPECT_EQ(read_all("4k4/9/9/9/9/9/9/R8/9/3K5 w\n1. 车九进一\n" + plain + "1. …… 将5进1"),
            Strings{"a2a3 e9e8"});
}

TEST(Dhjhtmlxq, GivesItsFieldsBoardAndComments) {
  const std::string block =
      "[DHJHtmlXQ]<br>\n[DHJHtmlXQ_18]甲[/DHJHtmlXQ_18][DHJHtmlXQ_28]红先胜[/"
      "DHJHtmlXQ_28]\n[DHJHtmlXQ_31]****k" +
      repeated("*", 49) + "R" + repeated("*", 29) +
      "K*****[/DHJHtmlXQ_31]\n[DHJHtmlXQ_34]03044948[/DHJHtmlXQ_34]\n[game_comment_0_1]好[/"
      "comment_0_1]\n[/DHJHtmlXQ]";
  const Game game = read_one(block);
  EXPECT_EQ(
      std::tuple(game.format, tag(game, "Red"), game.result, tree_text(game) + codes_of(game)),
      std::tuple("dhjhtmlxq", "甲", Result::kRedWins, "a3a4 {好} e9e8"));
  EXPECT_EQ(read_games(block + block + "\n[Event \"x\"] h2e2 *").size(), 3);
  for (std::size_t size = 1; size < block.size(); size = character_start_from(block, size + 1))
    EXPECT_NE(codes_of(read_games(block.substr(0, size)).at(0)), "") << size;
}

TEST(Tables, RowsOfSingleMovesAreGroupedByGame) {
  for (const char* const text :
       {"gameID,turn,side,move\n1,1,red,C2.5\n1,2,red,H2+3\n1,1,black,h8+7\n2,1,red,P7+1\n",
        "game\tply\tmove\na\t1\th2e2\na\t2\th9g7\na\t3\th0g2\nb\t1\tc3c4\n"})
    EXPECT_EQ(read_all(text), (Strings{"h2e2 h9g7 h0g2", "c3c4"})) << text;
  EXPECT_EQ(read_all("id,ply,move,score\n1,1,h2e2,5\n1,2,h9g7,7\n1,5,h0g2,\n"),
            Strings{"h2e2 {score: 5} h9g7 {score: 7} h0g2 [uncertain-reading]"});
  std::string large = "id,turn,side,move\n";
  for (int game = 0; game < 9'000; ++game)
    large += replaced("#,1,red,C2.5\n#,2,red,H2+3\n#,1,black,h8+7\n", "#", std::to_string(game));
  EXPECT_EQ(read_all(large), Strings(9'000, "h2e2 h9g7 h0g2"));
}

TEST(WordDocuments, AreReadAsTheirText) {
  const auto paragraph = [](const std::string& runs) {
    return "<w:p><w:r><w:t>" +
           replaced(runs, "|", "</w:t></w:r><w:r><w:t xml:space=\"preserve\">") +
           "</w:t></w:r></w:p>";
  };
  const auto document = [](const std::string& body) {
    return zip_of(
        {{"[Content_Types].xml", "<Types/>"},
         {"word/styles.xml", "<?xml version=\"1.0\"?><w:styles><a b=\"00A1B2C3D4\"/></w:styles>"},
         {"word/document.xml", "<?xml version=\"1.0\"?>\n<w:document xmlns:w=\"w\"><w:body>" +
                                   body + "</w:body></w:document>"}});
  };
  const std::string row = "<w:tbl><w:tr><w:tc>" + paragraph("2") + "</w:tc><w:tc>" +
                          paragraph("H2|+3") + "</w:tc></w:tr></w:tbl>";
  const Game game =
      read_one(document(paragraph("讲义 &amp; 练习") + paragraph("1|. C2=|5| |H8+7") + row));
  EXPECT_EQ(std::string(tag(game, "Title")) + tree_text(game) + codes_of(game),
            "讲义 & 练习h2e2 h9g7 h0g2");
  EXPECT_EQ(read_one(document(paragraph("1. h2e2") + paragraph("a0a9"))).diagnostics.at(0).line, 2);
  const std::string box = paragraph("1. h2e2 h9g7");
  EXPECT_EQ(read_all(document("<mc:Choice>" + box + "</mc:Choice><mc:Fallback>" + box +
                              "</mc:Fallback>" + paragraph("2. h0g2"))),
            Strings{"h2e2 h9g7 h0g2"});
  EXPECT_EQ(codes_of(read_one(document("<w:p>"))), "damaged-file");
}

TEST(OtherThings, ATitleOfJieqiOverLegalMovesGetsAWarning) {
  EXPECT_EQ(read_all("揭棋对局\n1. 炮二平五"), Strings{"h2e2 [uncertain-reading]"});
}

TEST(OtherThings, UnsupportedInputIsNamedWithAdvice) {
  using namespace std::string_literals;
  for (const auto& [text, words] : std::vector<std::pair<std::string, const char*>>{
           {"[Game \"揭棋\"]\n1. 炮二平五 *", "jieqi"},
           {"[Variant \"Cờ Úp\"]\n1. P2-5 *", "jieqi"},
           {"xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w", "jieqi"},
           {"揭棋比赛\n1. 仕四平三 将5平4", "jieqi"},
           {"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", "Western chess"},
           {"[White \"a\"]\n1. d4 Nf6 2. Qd3 O-O *", "Western chess"},
           {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "Western chess"},
           {"3K5/9/9/9/9/9/9/9/9/4k4 w", "upside down"},
           {"SQLite format 3\0\x10\0\1\1"s, "opening book"},
           {"%PDF-1.7\n1. h2e2", "PDF"},
           {"{\\rtf1\\ansi 1. h2e2}", "RTF"},
           {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0\0\0"s, "old version of Word"},
           {"看这盘 https://example.org/game/81234\n", "server"}}) {
    EXPECT_PRED2(has, first_message(text), words);
    EXPECT_FALSE(is_sound(read_one(text))) << text;
  }
  EXPECT_EQ(read_all("[Variant \"Chinese Chess\"] 1. h2e2 *"), Strings{"h2e2"});
  EXPECT_EQ(read_all("[Variant \"Blitz\"] 1. h2e2 *"), Strings{"h2e2 [uncertain-reading]"});
  EXPECT_EQ(codes_of(read_one("1. c4 g5 2. Che2 Hc1")), "illegal-move");
}

}  // namespace
}  // namespace xiangqi::testing
