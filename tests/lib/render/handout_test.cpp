#include "support/pictures.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::string_view kLadderStart = "[FEN \"3k5/9/9/9/9/9/9/9/1R7/R3K4 w\"]";

std::string solutions_of(const std::string& handout) {
  return handout.substr(handout.find("<section class=solutions>"));
}

std::string sheets_of(const std::string& handout) {
  const std::size_t first = handout.find("<section class=sheet>");
  return handout.substr(first, handout.find("<section class=solutions>") - first);
}

TEST(Handout, KeepsAProblemsWordsForTheSolution) {
  const std::string page =
      page_of("[Red \"A\"][Black \"B\"][Title \"Win\"] {How?} 1. C2=5 H8+7 2. H2+4 R9=8 *",
              {.handout = true, .ply = 2});
  EXPECT_PRED2(has, page, "<b>1</b> Win</h2><p class=details>A · B</p>");
  EXPECT_PRED2(has, solutions_of(page), "<p class=moves><i>How?</i>");
  EXPECT_PRED2(has, page, "<s>H2+4</s></span> <i>R9=8</i>");
}

TEST(Handout, HasSixToASheetAndTheRestOfEachGameAtTheBack) {
  const std::string game = "[Event \"e\"]\n1. C2=5 (1. C8=5) H8+7 {Now?} 2. H2+3 (2. H8+7) 1-0\n\n";
  const std::string page =
      page_of(repeated(game, 7) + "[FEN \"x\"] *", {.handout = true, .ply = 1});
  const std::size_t second_sheet = page.rfind("<section class=sheet>");
  EXPECT_LT(page.find("<b>6</b>"), second_sheet);
  EXPECT_GT(page.find("<b>7</b>"), second_sheet);
  EXPECT_FALSE(has(page, "<b>8</b>") || has(page, "<script"));
  EXPECT_PRED2(has, page, "<figcaption>Black to move</figcaption>");
  EXPECT_GT(page.find("H8+7"), page.find("<h1>Solutions</h1>"));
  EXPECT_PRED2(has, page,
               "<p class=moves><span>1…H8+7</span> <i>Now?</i> <span>2.H2+3</span> "
               "<small>(<span>2.H8+7</span>)</small> <b>1-0</b>");
}

TEST(Handout, StatesTheTaskFromMateIn) {
  const auto task = [](const std::string& mate_in, Language language, int ply = 0) {
    const std::string page =
        page_of("[MateIn \"" + mate_in + "\"]" + std::string(kLadderStart) + " b1b8 d9d8 *",
                {.handout = true, .ply = ply, .language = language});
    const std::size_t first = page.find("<figcaption>") + 12;
    return page.substr(first, page.find('<', first) - first);
  };
  EXPECT_EQ(task("2", Language::kEnglish), "Red to move, mate in 2");
  EXPECT_EQ(task("2", Language::kChinese), "红先，两步杀");
  EXPECT_EQ(task("2", Language::kChineseTraditional), "紅先，兩步殺");
  EXPECT_EQ(task("2", Language::kVietnamese), "Đỏ đi trước, chiếu bí trong 2 nước");
  const std::map<std::string, std::string> lengths{
      {"1", "一"}, {"10", "十"}, {"12", "十二"}, {"20", "二十"}, {"22", "二十二"}, {"100", "100"}};
  for (const auto& [digits, words] : lengths)
    EXPECT_EQ(task(digits, Language::kChinese), "红先，" + words + "步杀");
  for (const char* const no_length : {"0", "-2", "?", "two", "99999999999"})
    EXPECT_EQ(task(no_length, Language::kChinese), "红先");
  EXPECT_EQ(task("2", Language::kEnglish, 1), "Black to move");
}

TEST(Handout, HasTheSolversSideAtTheBottom) {
  const auto is_flipped = [](const std::string& side, bool flip = false) {
    return has(sheets_of(page_of("[FEN \"3k5/r8/9/9/9/9/9/9/1R7/4K4 " + side + "\"] *",
                                 {.flip = flip, .handout = true})),
               R"(href="#k" x="342" y="596")");
  };
  EXPECT_FALSE(is_flipped("w"));
  EXPECT_TRUE(is_flipped("b"));
  EXPECT_TRUE(is_flipped("w", true) && is_flipped("b", true));
}

TEST(Handout, ShowsATitleOnlyWithTheSolutionUnlessAsked) {
  const std::string problem = "[Title \"Ladder mate\"]" + std::string(kLadderStart) + " b1d1 *";
  const std::string page = page_of(problem, {.handout = true});
  EXPECT_FALSE(has(page.substr(0, page.find("<section class=solutions>")), "Ladder"));
  EXPECT_PRED2(has, solutions_of(page), "Ladder mate");
  EXPECT_PRED2(has, sheets_of(page_of(problem, {.handout = true, .titles = true})), "Ladder mate");
}

TEST(Handout, ShowsTheShortestMateAndNoneOfTheSolversNotes) {
  for (const Language language : kLanguages) {
    Game game = read_one(std::string(kLadderStart) + "{Mine} a0a8 {Also mine} *");
    SolveOptions options;
    options.language = language;
    ASSERT_EQ(solve_problem(game, options).value().mate_in, 1);
    PageWriter writer({.notation = Notation::kUci, .handout = true});
    const std::string page = writer.add(read_one(write_game(game).bytes));
    const std::string solutions = solutions_of(page + writer.finish());
    EXPECT_PRED2(has, solutions, "<i>Mine</i> <span>1.");
    EXPECT_PRED2(has, solutions, "<i>Also mine</i>");
    EXPECT_EQ(occurrences(solutions, "<i>"), 2) << solutions;
  }
  Game game = read_one(std::string(kLadderStart) + "b1b2 d9d8 b2d2 1-0");
  ASSERT_EQ(solve_problem(game, {}).value().verdict, ProblemVerdict::kShorter);
  const std::string page =
      page_of(write_game(game).bytes, {.notation = Notation::kUci, .handout = true});
  EXPECT_PRED2(has, page, "mate in 1<");
  EXPECT_PRED2(has, page, "<small>(<span>1.b1b2</span>");
}

TEST(Handout, LeavesOutWhatRepairsAnalysisAndWarningsSay) {
  const std::string page = solutions_of(page_of(
      "[Event \"e\"] 1. h2e2 {[%eval 0.3] ?! Inaccuracy: b2e2 was best.\nKeep this} h9g7 "
      "{Repaired: move 1 (Black), h9g7, was written as h9g8\nMistake: he was best.} (b9c7 {The "
      "engine's line.}) 2. a0a9 *",
      {.handout = true}));
  EXPECT_PRED2(has, page, "<i>Keep this</i>");
  EXPECT_PRED2(has, page, "<i>Mistake: he was best.</i>");
  for (const char* const ours : {"0.3", "Inaccuracy", "Repaired", "engine", "class=error"})
    EXPECT_FALSE(has(page, ours)) << ours;
}

TEST(Handout, DoesNotRepeatTheResultOfALastComment) {
  const PageOptions options{.handout = true, .language = Language::kChinese};
  for (const char* const record : {"1. h2e2 {红胜。} 1-0", "1. h2e2 {妙手} 1-0"})
    EXPECT_EQ(occurrences(solutions_of(page_of(record, options)), "红胜"), 1) << record;
}

TEST(Handout, DrawsAnImpossiblePositionAndSaysThatItHasNoSolution) {
  const Game diagram = read_one("[FEN \"R3k4/9/9/9/9/9/9/9/9/r2K5 w\"] *");
  PageWriter writer({.handout = true});
  EXPECT_TRUE(writer.prepare(diagram).lacks_solution);
  EXPECT_FALSE(writer.prepare(read_one("1. h2e2 *")).lacks_solution);
  const std::string first = writer.add(diagram);
  const std::string page = first + writer.finish();
  EXPECT_PRED2(has, sheets_of(page), "R3k4/9/9/9/9/9/9/9/9/r2K5");
  EXPECT_PRED2(has, sheets_of(page), "<figcaption>Red to move<");
  EXPECT_PRED2(has, solutions_of(page), "No solution is recorded.");
}

}  // namespace
}  // namespace xiangqi::testing
