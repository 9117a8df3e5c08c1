// The page of a quiz. tests/web/quiz.test.mjs solves one in browsers.
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

std::string ladder(std::string_view rest) {
  return "[FEN \"4k4/9/9/9/9/9/9/9/1R7/R2K5 w\"]" + std::string(rest) + "\n\n";
}

std::string quiz_of(const std::string& games) { return page_of(games, {.quiz = true}); }

TEST(Quiz, KeepsTheTitleAndTheCommentsWithTheSolution) {
  const std::string page =
      quiz_of(ladder("[Title \"Ladder\"] {Climb} b1b8 {Quietly} e9f9 a0a9 1-0"));
  const std::size_t solution = page.find("<details>");
  EXPECT_PRED2(has, page, "<title>Xiangqi exercises</title>");
  EXPECT_PRED2(has, page, "<figcaption>Red to move, mate in 2</figcaption>");
  for (const char* const secret : {"Ladder", "Climb", "Quietly"}) {
    EXPECT_GT(page.find(secret), solution) << secret;
    EXPECT_LT(page.rfind(secret), page.find("</details>")) << secret;
  }
}

TEST(Quiz, APositionWithoutMovesGetsTheSolversMate) {
  const std::string page = quiz_of(ladder("*"));
  EXPECT_PRED2(has, page, "mate in 2</figcaption>");
  EXPECT_PRED2(has, page, "<p class=moves><span>1.");
  EXPECT_FALSE(has(page, "The record has:"));
}

TEST(Quiz, ThePupilPlaysTheSideThatMates) {
  const std::string page = quiz_of("[FEN \"4k4/1R7/9/9/9/9/9/9/9/R2K5 b\"] e9f9 a0a9 1-0");
  EXPECT_PRED2(has, page, "<figcaption>Red to move, mate in 1</figcaption>");
  EXPECT_PRED2(has, page, R"("lastMove":"e9f9","flip":false)");
}

TEST(Quiz, LeavesOutAProblemWithNeitherASoundLineNorAMate) {
  const PageWriter writer({.quiz = true});
  for (const char* const text : {"[Event \"e\"] *", "1. C2=5 H8+7 2. H2+4 *"}) {
    const PreparedPage prepared = writer.prepare(read_one(text));
    EXPECT_TRUE(!prepared.part && prepared.lacks_solution) << text;
  }
  EXPECT_THROW(PageWriter({.book = true, .quiz = true}), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
