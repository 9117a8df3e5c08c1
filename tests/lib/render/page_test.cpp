#include <stdexcept>
#include <utility>

#include "support/pictures.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

std::string viewer_json_of(std::string_view record) { return format_viewer_json(read_one(record)); }

TEST(ViewerJson, HasTheTreeInTheOrderOfPgnAndEachMoveInEveryNotation) {
  const std::string json =
      viewer_json_of("1. h2e2 $1 $16 $200 {Best} ({Or} 1. b2e2) h7e7 2. e2e6 *");
  EXPECT_PRED2(has, json, R"("steps":[0,-1,1,-2,2,3])");
  EXPECT_PRED2(has, json, R"("1":{"comment":"Best","glyphs":"! ± $200"},"2":{"before":"Or"})");
  EXPECT_PRED2(has, json, R"(["炮二平五 炮二平五 C2=5 H2-E2 h2e2 h3e3 Che3 P2-5",)");
  EXPECT_TRUE(json.ends_with(R"( +"]})")) << json;
}

TEST(ViewerJson, TakesAnEvaluationOutOfTheComment) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[%eval 0.35]", R"("eval":"+0.35")"},
      {"[%eval +0.35,20]", R"("eval":"+0.35")"},
      {"Good [%eval -1.5] enough", R"("comment":"Good enough","eval":"-1.5")"},
      {"[%eval -0.00]", R"("eval":"0.00")"},
      {"[%eval #3]", R"("eval":"#3")"},
      {"[%eval #-3,12]", R"("eval":"#-3")"},
      {"[%eval #0]", R"("eval":"#0")"},
      {"[%eval 1] [%eval 2]", R"("comment":"[%eval 2]","eval":"+1")"},
      {"[%eval <b>] [%eval 2]", R"("comment":"[%eval <b>]","eval":"+2")"},
      {"[%eval 0,35]", R"("comment":"[%eval 0,35]")"},
      {"[%eval #1.5]", R"("comment":"[%eval #1.5]")"},
      {"[%eval 0.35", R"("comment":"[%eval 0.35")"}};
  for (const auto& [comment, notes] : cases)
    EXPECT_PRED2(has, viewer_json_of("1. h2e2 {" + comment + "} *"), "\"1\":{" + notes + "}");
}

TEST(Page, ShowsEvaluationsWithoutBreakingTheMovesApart) {
  const std::string record = "1. C2=5 {[%eval 0.2]} H8+7 {[%eval #-3] Odd} *";
  EXPECT_PRED2(has, page_of(record), "1.C2=5<sub>+0.2</sub> H8+7<sub>#-3</sub> <i>Odd</i>");
  EXPECT_FALSE(has(page_of(record, {.handout = true}), "%eval"));
}

TEST(ViewerJson, AddsTheOpeningsCodeAndNameOnlyWhereTheTagsLackThem) {
  const auto added = [](const std::string& tags, Language language = Language::kChinese) {
    return format_viewer_opening(read_one(tags + "1. C2=5 C8=5 *"), language);
  };
  EXPECT_PRED2(has, added(""), R"({"ECCO":"D00","Opening":"顺炮)");
  EXPECT_PRED2(has, added("", Language::kEnglish), R"("OpeningInChinese":"顺炮)");
  EXPECT_EQ(added("[Opening \"Mine\"]"), R"({"ECCO":"D00"})");
  EXPECT_PRED2(has, added("[ECCO \"C00\"]"), R"({"Opening":"中炮对屏风马")");
  EXPECT_EQ(added("[ECCO \"C00\"][Opening \"Mine\"]"), "");
  EXPECT_EQ(format_viewer_opening(read_one("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"] a1a2 *")), "");
}

TEST(Page, ShowsTheOpeningInPageAndHandoutAndStoresItOnce) {
  const std::string games = repeated("[Red \"A\"][Black \"B\"]\n\n1. C2=5 C8=5 *\n\n", 2);
  const std::string page = page_of(games, {.language = Language::kChinese});
  EXPECT_PRED2(has, page, "<p>D00 顺炮");
  EXPECT_EQ(page.find(R"("ECCO":"D00")"), page.rfind(R"("ECCO":"D00")"));
  EXPECT_PRED2(has, page, R"("openings": [{"ECCO":"D00")");
  EXPECT_PRED2(has, page_of(games, {.handout = true}), "<p class=details>D00 ");
}

TEST(ViewerJson, PutsEachFaultOnItsOwnMoveAmongAlternatives) {
  const std::string json = viewer_json_of("1. h2e2 (1. b2e2) (1. b0d1 h9g7) (1. a0a5) h9g7 *");
  EXPECT_PRED2(has, json, R"("steps":[0,-1,1,-2,-1,-3,-2,-1,-3,-2,2])");
  EXPECT_PRED2(has, json, R"("3":{"written":["马八进六","馬八進六","H8+6","B0-D1","b0d1",)");
  EXPECT_PRED2(has, json, R"("M8.6"],"unplayed":["马８进７",)");
  EXPECT_PRED2(has, json, R"("step":3,"line":1,"excerpt":["1. h2e2 (1. b2e2) (1. ","b0d1",)");
  EXPECT_PRED2(has, json,
               R"("step":4,"line":1,"excerpt":["1. h2e2 (1. b2e2) (1. b0d1 h9g7) (1. ",)");
  EXPECT_LT(json.find(R"("points":["b0","c0"])"), json.find(R"("step":4)"));
  EXPECT_PRED2(has, json.substr(json.find(R"("step":4)")), R"("points":["a0","a3"])");
}

TEST(ViewerJson, SpellsABadMoveThatWasStoredAsPoints) {
  EXPECT_PRED2(has, viewer_json_of("[DhtmlXQ][DhtmlXQ_movelist]8984[/DhtmlXQ_movelist][/DhtmlXQ]"),
               R"("written":["车一进五",)");
}

TEST(ViewerJson, IncludesAnImpossibleStartButNotAnUnreadableFen) {
  const std::string impossible = viewer_json_of("[FEN \"9/9/9/9/9/9/9/9/9/4K4 w\"] 1. e0e1 *");
  EXPECT_PRED2(has, impossible, R"("start":"9/9/9/9/9/9/9/9/9/4K4 w)");
  EXPECT_PRED2(has, impossible, R"("steps":[-3])");
  EXPECT_PRED2(has, viewer_json_of("[FEN \"9/9 w\"] 1. h2e2 *"), R"("start":null)");
}

TEST(Page, HasTheMovesAndADiagramAsPlainHtml) {
  const std::string page =
      page_of("[Red \"A\"][Black \"B\"] 1. C2=5 {Two\n\nlines} H8+7 (1... C8=5 2. H2+3) 2. H2+4 *");
  EXPECT_PRED2(has, page, "<title>A – B</title>");
  EXPECT_PRED2(
      has, page,
      "1.C2=5 <i>Two<br><br>lines</i> 1…H8+7 <small>(1…C8=5 2.H2+3)</small> 2.<s>H2+4</s>");
  EXPECT_PRED2(has, page, "<p class=error>move 2 (Red), H2+4: the horse on h0 has its leg blocked");
  EXPECT_PRED2(has, page, "<figcaption>After ply 2: Red to move</figcaption>");
}

TEST(Page, PutsASpaceBetweenAMoveAndItsEvaluationGlyph) {
  EXPECT_PRED2(has, page_of("1. C2=5 $14 H8+7 $2 $10 *"), "1.C2=5 += H8+7? = ");
}

TEST(Page, EscapesHtmlInTagsAndComments) {
  const std::string record =
      "[Event \"</title><x>\"][Title \"<x>\"][Annotator \"<x>\"][Red \"</script><x>\"] {<!--<x>} "
      "1. h2e2 {&<x>} <x> *";
  for (PageOptions options : {PageOptions{}, {.handout = true, .titles = true}, {.book = true}}) {
    options.title = "\"<x>\xFF";
    const std::string page = page_of(record + "\n\n" + record, options);
    EXPECT_FALSE(has(page, "<x>") || has(page, "<!--") || has(page, "\xFF"));
    EXPECT_PRED2(has, page, "&amp;&lt;x&gt;");
  }
}

TEST(Page, StoresAMoveOnceForAllGamesThatPlayIt) {
  const std::string page =
      page_of("[Event \"a\"]\n1. h2e2 h9g7 *\n\n[Event \"b\"]\n1. h2e2 b9c7 *");
  EXPECT_TRUE(has(page, R"("steps":[0,1])") && has(page, R"("steps":[0,2])"));
  EXPECT_PRED2(has, page, "<title>Xiangqi games</title>");
}

TEST(PageWriter, RefusesWhatIsMalformedAndGoesOn) {
  EXPECT_THROW(PageWriter({.ply = -1}), std::invalid_argument);
  EXPECT_THROW(PageWriter({.language = Language{9}}), std::invalid_argument);
  PageWriter writer;
  Game game = read_one("1. h2e2 h9g7 *");
  game.nodes[2].next = 1;
  EXPECT_THROW(static_cast<void>(writer.add(game)), std::invalid_argument);
  game.nodes[2] = {move_of("a9a0"), true};
  std::string page = writer.add(game);
  EXPECT_PRED2(has, page + writer.finish(), R"("steps":[0,-3])");
  EXPECT_EQ(writer.finish(), page_of(""));
}

TEST(Page, IsNotReadAsARecord) {
  const std::string page = page_of("1. h2e2 h9g7 *");
  for (const std::string start : {"", "\xEF\xBB\xBF", "<!-- saved from url -->\r\n"}) {
    const Game fault = read_one(start + page);
    EXPECT_EQ(fault.number, 0);
    EXPECT_EQ(fault.diagnostics.at(0).data.id(), "own-page");
  }
}

}  // namespace
}  // namespace xiangqi::testing
