#include "render/page/printed_comment.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::testing {
namespace {

/// The body of a book in WXF notation, without line breaks, and with each board as its FEN.
std::string book_of(std::string_view records, PageOptions options = {}) {
  options.book = true;
  options.notation = Notation::kWxf;
  std::string page = replaced(page_of(records, options), "\n", "");
  page.erase(0, page.find("<div class=\"book"));
  for (std::size_t at = page.find("<svg"); at != std::string::npos; at = page.find("<svg")) {
    const std::size_t fen = page.find("aria-label=\"", at) + 12;
    page.replace(at, page.find("</svg>", at) + 6 - at, page.substr(fen, page.find(' ', fen) - fen));
  }
  return page;
}

TEST(Book, SetsTheMainLineCommentsAndVariationsApart) {
  EXPECT_PRED2(
      has,
      book_of("[Title \"T\"][Red \"A\"][Black \"B\"][Event \"E\"][Annotator \"N\"] "
              "{One\n  Two} 1. h2e2! h9g7 2. h0g2 {Three} (2. b0c2 {Four} b9c7 (i9h9) 3. a0b0) "
              "i9h9 1-0"),
      "Annotated by N</p></header><p>One</p><p>Two</p>"
      "<p class=main><span><i>1.</i><b>C2=5!</b><b>H8+7</b></span> "
      "<span><i>2.</i><b>H2+3</b></span> </p>"
      "<p>Three</p><div class=variation><p><span>2.H8+7</span> Four <span>2…H2+3</span> </p>"
      "<div class=variation><p><span>2…R9=8</span> </p></div><p><span>3.R9=8</span> </p></div>"
      "<p class=main><span><i>2.</i><b>……</b><b>R9=8</b></span> </p><p class=result>1-0</p>");
}

TEST(Book, HasDiagramsAtASetUpStartAtGivenPliesAndWhereACommentAsks) {
  const std::string start = "3k5/9/9/9/9/9/9/9/1R7/4K4";
  const std::string book =
      book_of("[FEN \"" + start +
                  " w\"] {如图} b1b2 d9d8 {See the Diagram.} b2b3 (b2c2 {附图}) d8d9 b3b4 *",
              {.diagram_plies = {2, 4, 99}});
  EXPECT_EQ(occurrences(book, "<figure>"), 4);
  for (const std::string& diagram :
       Strings{start + "<figcaption><b>Diagram 1</b> Red to move</figcaption></figure><p>如图",
               "9/3k5/9/9/9/9/9/1R7/9/4K4<figcaption><b>Diagram 2</b>",
               "9/3k5/9/9/9/9/9/2R6/9/4K4<figcaption><b>Diagram 3</b> Black to move",
               "3k5/9/9/9/9/9/1R7/9/9/4K4<figcaption><b>Diagram 4</b>"})
    EXPECT_PRED2(has, book, "<figure>" + diagram);
  EXPECT_FALSE(has(book_of("h2e2 {意图明显} h9g7 *"), "<figure>"));
  EXPECT_EQ(occurrences(book_of("h2e2 {[%match]} h9g7 *"), "<figure>"), 1);
}

TEST(Book, HasContentsAndNumbersOnlyForSeveralGames) {
  const auto game = [](const std::string& title) {
    return "[Title \"" + title + "\"]\n1. h2e2 {diagram} *\n\n";
  };
  EXPECT_FALSE(has(book_of(game("A")), "<nav>"));
  const std::string book = book_of(game("A") + game("1995 final"));
  EXPECT_PRED2(has, book, "<a href=#game-2><span>2. 1995 final");
  EXPECT_PRED2(has, book, "<section id=game-2><article><header><h2>2. 1995 final</h2>");
  EXPECT_PRED2(has, book, "Diagram 2-1");
  const std::string numbered = book_of(game("7. A") + game("第008局"));
  EXPECT_PRED2(has, numbered, "<h2>7. A</h2>");
  EXPECT_TRUE(has(numbered, "Diagram 7-1") && has(numbered, "Diagram 8-1"));
  const std::string mixed = book_of(game("A") + game("1. B") + game("1. C") + game("2. D"));
  for (const char* const name : {"Diagram 1-1", "Diagram 2-1", "Diagram 3-1", "Diagram 4-1"})
    EXPECT_EQ(occurrences(mixed, name), 1) << name;
}

TEST(Book, ACaptionAlsoHasTheAuthorsNumber) {
  const std::string book = book_of("1. h2e2 {如图} h9g7 {如图一形势} 2. h0g2 {See Diagram 12.} *");
  EXPECT_PRED2(has, book, "<b>Diagram 1</b> Black");
  EXPECT_PRED2(has, book, "<b>Diagram 2</b> (图一) Red");
  EXPECT_PRED2(has, book, "<b>Diagram 3</b> (diagram 12) Black");
}

TEST(Book, KeepsTheCommentsAfterABadMoveAndSaysWhatIsWrong) {
  const std::string book =
      book_of("1. C2=5 H8+7 2. H2+4 {One} R9=8 {Two} (P7+1 {Three}) 3. R1=2 {Four} *");
  for (const char* const part : {"<s>H2+4</s>", "One", "Two", "Three", "<i>3.</i><b><s>R1=2</s>",
                                 "Four", "<p class=error>move 2 (Red), H2+4: the horse"})
    EXPECT_PRED2(has, book, part);
  EXPECT_PRED2(has, book_of("[FEN \"9/9 w\"] {Kept} h2e2 {Also} *"), "Also");
}

TEST(Book, BracketsVariationsThatAreTooDeepToIndent) {
  const std::string book = book_of(
      "h2e2 (h0g2 h9g7 (b9c7 g2h0 (b0c2 c7b9 (h9g7 a0a1 (i0i1 a9a8 (i9i8 {Deepest})))))) *");
  EXPECT_EQ(occurrences(book, "<div class=variation>"), 5);
  EXPECT_PRED2(has, book, "(<span>3…R9+1</span> Deepest) ");
}

TEST(PrintedComment, TellsADiagramFromOtherUsesOfItsCharacter) {
  for (const char* const text :
       {"如图形势", "至如 图所示", "見附圖", "（图）", "图2 乘虚进击", "图", "  图中形势",
        "战至图2形势", "观图可知", "图二是", "See DIAGRAM", "[#]", "Xem hình 3"})
    EXPECT_TRUE(printed_comment(text).asks_for_diagram) << text;
  for (const char* const text : {"意图兑车", "企图", "如徐 图进取", "图谋反击", "大事可图。",
                                 "作战蓝图。", "đội hình vững", ""})
    EXPECT_FALSE(printed_comment(text).asks_for_diagram) << text;
}

TEST(PrintedComment, JoinsOnlyLinesThatWereWrapped) {
  const std::string full = repeated("红方", 11);
  const std::string words = repeated("word ", 9) + "word";
  EXPECT_EQ(printed_comment(full + "\n先手。\n\n　　黑方").paragraphs,
            (Strings{full + "先手。", "黑方"}));
  EXPECT_EQ(printed_comment(words + "\nends.").paragraphs, Strings{words + " ends."});
  for (const std::string& two : {full + "。\n黑方", full + "\n  黑方", full + "\n②黑方",
                                 std::string("象棋易学最难精\n妙着神机自巧生")})
    EXPECT_EQ(printed_comment(two).paragraphs.size(), 2) << two;
}

}  // namespace
}  // namespace xiangqi::testing
