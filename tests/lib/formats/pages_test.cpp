// Saved web pages, and JSON as other tools lay it out.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// A web page with a DhtmlXQ block whose list of moves is empty, followed by `rest`.
std::string saved_page(const std::string& rest) {
  return "<html><head><title>T</title></head><body>\n<div>\n[DhtmlXQ]<br>\n"
         "[DhtmlXQ_movelist][/DhtmlXQ_movelist]<br>\n[DhtmlXQ_length]2[/DhtmlXQ_length]<br>\n"
         "[DhtmlXQ_red]甲[/DhtmlXQ_red]<br>\n[/DhtmlXQ]\n</div>\n" +
         rest + "\n</body></html>\n";
}

TEST(Pages, AScriptMayGiveTheBoardItsMoves) {
  for (const char* const script :
       {"var DhtmlXQ_movelist = '[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]';",
        "var DhtmlXQ_movelist = ''+'[Dhtml'+\n'XQ_movelist]7747'+'7062[/DhtmlXQ_move'+'list]';",
        "document.write(\"[DhtmlXQ_move\" + \"list]77477062[/DhtmlXQ_movelist]\")",
        "DhtmlXQ_movelist=\"77477062\""}) {
    const std::string page = saved_page(std::string("<script>") + script + "</script>");
    EXPECT_EQ(read_all(page + page), (Strings{"h2e2 h9g7", "h2e2 h9g7"})) << script;
  }
  EXPECT_EQ(
      read_all(saved_page(
          "<script>var DhtmlXQ_movelist='[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]'</script>")),
      Strings{"h2e2 h9g7 (h7e7)"});
  EXPECT_EQ(codes_of(read_one(saved_page(""))), "damaged-file");
}

TEST(Pages, TextThatRepeatsTheBoardsMovesIsIgnoredButOtherMovesAreReported) {
  const std::string script = "<script>var DhtmlXQ_movelist='77477062'</script>\n";
  EXPECT_EQ(read_all(saved_page(script + "1. 炮二平五 马８进７<br>")), Strings{"h2e2 h9g7"});
  EXPECT_EQ(read_all(saved_page(script + "1. 兵七进一 卒７进１<br>")),
            Strings{"h2e2 h9g7 [ignored-moves]"});
}

TEST(Pages, WithoutABoardTheVisibleTextIsRead) {
  EXPECT_EQ(read_all("<!DOCTYPE html><html><style>h1{color:#a1b2c3}</style><p>1.&nbsp;炮二平五 "
                     "<b>马8进7</b><br>"
                     "红方走中炮。<br/>2. 马二进三</p></html>\n[Event \"x\"] c3c4 *"),
            (Strings{"h2e2 h9g7 {红方走中炮。} h0g2", "c3c4"}));
  EXPECT_EQ(read_all("<html><script>var m = ['h2e2', 'h9g7']</script></html>"),
            (Strings{" [ignored-moves]", " [no-game]"}));
}

TEST(Pages, DhtmlxqEscapesAreReadAndMarkupIsWrittenAsText) {
  const Game game = read_one(
      "[DhtmlXQ][DhtmlXQ_red]\\u8bb8\\ud840\\udc00[/DhtmlXQ_red][DhtmlXQ_result]\\u7ea2\\u80dc[/"
      "DhtmlXQ_result][/DhtmlXQ]");
  EXPECT_EQ(std::tuple(tag(game, "Red"), game.result), std::tuple("许𠀀", Result::kRedWins));
  const Game nasty = read_one("[Red \"<b>\"] h2e2 {<script>x</script> &lt; \\u003c & 1}");
  const WrittenGame written = write_game(nasty, "dhtmlxq");
  EXPECT_FALSE(has(written.bytes, "<") || has(written.bytes, "\\u"));
  EXPECT_EQ(tree_text(read_one(written.bytes)), tree_text(nasty));
  EXPECT_EQ(written.lost, Strings());
}

TEST(Pages, ARepeatedFieldIsNeverDropped) {
  const std::string first = "[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]";
  const std::string second = "[DhtmlXQ_movelist]2625[/DhtmlXQ_movelist]";
  EXPECT_EQ(read_all(first + second), (Strings{"h2e2", "c3c4"}));
  EXPECT_EQ(read_all("[DhtmlXQ]" + first + second + "[/DhtmlXQ]"), Strings{"h2e2 [bad-syntax]"});
  const Game clocks = read_one(
      "[DhtmlXQ][DhtmlXQ_blacktime]1[/DhtmlXQ_time][DhtmlXQ_blacktime]2[/DhtmlXQ_time][/DhtmlXQ]");
  EXPECT_EQ(std::tuple(tag(clocks, "RedTime"), tag(clocks, "BlackTime")), std::tuple("1", "2"));
}

TEST(JsonLayout, RecordsMayBeIndentedJoinedOrInAnArray) {
  const std::string one = R"({"version": 1, "moves": [{"uci": "h2e2"}]})";
  const std::string two =
      "{\n  \"moves\": [\n    {\n      \"uci\": \"c3c4\"\n    }\n  ],\n  \"version\": 1\n}";
  for (const std::string& text : {one + two, one + '\n' + two + '\n', '[' + one + ',' + two + ']',
                                  "[\n" + one + ",\n" + two + "\n]\n", one + '\0' + two})
    EXPECT_EQ(read_all(text), (Strings{"h2e2", "c3c4"})) << text;
  EXPECT_EQ(read_games('[' + repeated(one + ',', 20'000) + two + ']').size(), 20'001);
  EXPECT_EQ(read_all('[' + one + ",\n"), (Strings{"h2e2", " [damaged-file]"}));
  EXPECT_EQ(read_all(one + '\0' + "junk\n" + one), (Strings{"h2e2", " [bad-syntax]", "h2e2"}));
}

}  // namespace
}  // namespace xiangqi::testing
