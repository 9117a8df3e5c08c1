// Judging a problem's record, writing into it, and extracting problems from games.
#include <set>

#include "messages/translations.hpp"
#include "support/random_positions.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::string_view kMateInThree = "5kb2/4a4/3a5/P7N/6R2/9/9/9/3p1r3/4K4 w";
constexpr std::string_view kMateInFour = "5k3/4a3R/3ab4/8N/9/9/9/9/5p1r1/4K4 w";
constexpr std::string_view kTwoKeys = "2b2k3/1N2a4/5aR2/6C2/9/9/9/5p3/1r7/4K4 w";
constexpr std::string_view kQuietKey = "4k4/4a4/9/9/9/9/9/9/9/R2K5 w";

Game problem_of(std::string_view fen, std::string_view moves, std::string_view tags = "") {
  return read_one(std::string(tags) + "[FEN \"" + std::string(fen) + "\"]\n\n" +
                  std::string(moves) + '\n');
}

/// The game's tree, with the solver's comments shortened to their first words.
std::string marked_tree(const Game& game) {
  std::string text = tree_text(game);
  for (const auto& [long_form, short_form] : std::vector<std::pair<std::string, std::string>>{
           {"Solver: moves added from here on.", "added"},
           {", which holds out longer", ""},
           {" that mates as soon", ""},
           {"Solver: ", ""},
           {".\n", "; "}})
    text = replaced(text, long_form, short_form);
  return text;
}

/// Solves the game, and gives its tags and its tree.
std::string solved_text(Game game, const SolveOptions& options = {}) {
  EXPECT_TRUE(solve_problem(game, options));
  EXPECT_TRUE(is_sound(game));
  return std::string(tag(game, "Verdict")) + ' ' + std::string(tag(game, "MateIn")) + ": " +
         marked_tree(game);
}

TEST(Problems, ASoundRecordGetsOnlyItsTags) {
  EXPECT_EQ(solved_text(problem_of(kMateInThree, "{Easy} i6h8 f9e9 g5g9 {Now!} f1f9 g9f9 1-0")),
            "unique 3: {Easy} i6h8 f9e9 g5g9 {Now!} f1f9 g9f9");
}

TEST(Problems, ARecordWithoutMovesGetsTheSolutionAndTheResult) {
  Game game = problem_of(kMateInThree, "*");
  const Solution solution = solve_problem(game).value();
  EXPECT_EQ(solution.verdict, ProblemVerdict::kUnique);
  EXPECT_TRUE(solution.recorded.empty());
  EXPECT_EQ(main_line(game), solution.line);
  EXPECT_PRED2(has, marked_tree(game), "i6h8 {added} f9e9 g5g9");
  EXPECT_EQ(game.result, Result::kRedWins);
  EXPECT_EQ(game.ending.value().reason, Reason::kCheckmate);
}

TEST(Problems, ARecordThatStopsEarlyIsCompleted) {
  EXPECT_EQ(solved_text(problem_of(kMateInFour, "i6g7 f9e9 i8i9 {and wins} 1-0")),
            "unique 4: i6g7 f9e9 i8i9 {and wins} h1h9 {added} i9h9 e7g9 h9g9");
}

TEST(Problems, ARecordWithAnotherResultGetsTheMateOnlyAsAComment) {
  Game game = problem_of(kMateInFour, "i6g7 f9e9 i8i9 h1h9 i9h9 e7g9 1/2-1/2");
  solve_problem(game);
  EXPECT_EQ(solved_text(game), "unique 4: i6g7 f9e9 i8i9 h1h9 i9h9 e7g9 {mate follows by h9g9.}");
  EXPECT_EQ(game.result, Result::kDraw);
}

TEST(Problems, EachFlawBecomesAVariation) {
  EXPECT_EQ(solved_text(problem_of(kTwoKeys, "g6f6 f9e9 g7g9 1-0")),
            "several-keys 2: g6f6 (g7g9 {another first move; added} f9f8 g6f6) f9e9 g7g9");
  EXPECT_EQ(
      solved_text(problem_of(kMateInThree, "i6h8 f9e9 h8f7 e9d9 g5g9 e8f9 g9f9 1-0")),
      "shorter 3: i6h8 f9e9 h8f7 (g5g9 {a shorter mate; added} f1f9 g9f9) e9d9 g5g9 e8f9 g9f9");
  EXPECT_EQ(solved_text(problem_of(kMateInFour, "i6g7 f9e9 i8i9 e7g9 i9g9 1-0")),
            "longer 4: i6g7 f9e9 i8i9 e7g9 (h1h9 {a better defence; added} i9h9 e7g9 h9g9) i9g9");
}

TEST(Problems, AWrongKeyGetsTheSolutionAndTheDefenceThatItOverlooks) {
  const std::string text = solved_text(
      problem_of("2bk5/4a4/N2a3R1/2C6/9/9/9/9/3p2r2/4K4 w", "h7h9 g1g9 h9g9 d9d8 c6d6 1-0"));
  EXPECT_PRED2(has, text,
               "wrong-key 3: h7h9 (c6d6 {the shortest forced mate; added} d9e9 h7h9 g1g9 h9g9)");
  EXPECT_PRED2(has, text, "{a better defence");
  EXPECT_PRED2(has, solved_text(problem_of(kMateInThree, "a6a7 *")), "wrong-key 3: a6a7 (i6h8 ");
}

TEST(Problems, AVariationThatTheAuthorHasIsNamedAndNotAddedAgain) {
  EXPECT_EQ(solved_text(problem_of(kTwoKeys, "g6f6 (g7g9 {Also.} f9f8) f9e9 g7g9 1-0")),
            "several-keys 2: g6f6 (g7g9 {Also; another first move.} f9f8 g6f6 {added}) f9e9 g7g9");
}

TEST(Problems, NoMateIsAFlawOnlyIfTheRecordHasOne) {
  Game study = problem_of("3k5/9/9/9/9/9/9/9/4A4/4K4 w", "e1d2 d9d8 1/2-1/2");
  const Solution drawn = solve_problem(study).value();
  EXPECT_EQ(drawn.verdict, ProblemVerdict::kNoMate);
  EXPECT_FALSE(drawn.is_flawed);
  EXPECT_EQ(drawn.quiet_moves_to, kLongestMate);
  EXPECT_EQ(tree_text(study), "e1d2 d9d8");

  Game helped = problem_of("3aka3/9/9/9/9/9/9/2C5r/2C6/3K5 w", "c2e2 i2i3 c1e1 1-0");
  const Solution unforced = solve_problem(helped).value();
  EXPECT_EQ(unforced.verdict, ProblemVerdict::kNoMate);
  EXPECT_TRUE(unforced.is_flawed);
  EXPECT_PRED2(has, tree_text(helped), ", after which no mate was found.");
  EXPECT_FALSE(solve_problem(helped, {.checks_only = true}).value().is_flawed);
}

TEST(Problems, ARecordWhoseQuietMovesWereNotSearchedIsNotCalledWrong) {
  Game game = problem_of(kQuietKey, "*");
  EXPECT_EQ(solve_problem(game).value().mate_in, 4);
  const Game recorded = problem_of(kQuietKey, moves_of(game) + " 1-0");
  std::set<ProblemVerdict> verdicts;
  for (std::uint64_t nodes = 1; nodes < 10'000'000; nodes *= 2) {
    game = recorded;
    verdicts.insert(solve_problem(game, {.nodes = nodes}).value().verdict);
  }
  EXPECT_EQ(verdicts, (std::set{ProblemVerdict::kSeveralKeys, ProblemVerdict::kUnknown}));
}

TEST(Problems, AnAuthorsOwnTagsAreKept) {
  Game game = problem_of(kMateInThree, "*", "[MateIn \"4\"]\n[Verdict \"first prize\"]\n");
  solve_problem(game);
  solve_problem(game, {.max_moves = 2});
  EXPECT_EQ(tag(game, "RecordedMateIn"), "4");
  EXPECT_EQ(tag(game, "RecordedVerdict"), "first prize");
  EXPECT_EQ(tag(game, "Verdict"), "no-mate");
  EXPECT_EQ(tag(game, "MateIn"), "");
  EXPECT_EQ(game.plies, 5) << "a shallower search leaves the earlier solution in place";
}

TEST(Problems, AUniqueProblemIsFlawedIfItsRecordSaysSomethingWrong) {
  const auto finding_of = [](Game game) {
    const Solution solution = solve_problem(game).value();
    EXPECT_EQ(solution.verdict, ProblemVerdict::kUnique);
    EXPECT_TRUE(solution.is_flawed);
    EXPECT_EQ(solve_problem(game).value().objection, solution.objection);
    return describe(position_at(game, kRoot), solution, Notation::kUci).text();
  };
  EXPECT_EQ(finding_of(problem_of(kMateInThree, "i6h8 1/2-1/2")),
            "only i6h8 mates in 3; the record's result is 1/2-1/2, although the side to move wins");
  EXPECT_EQ(finding_of(problem_of(kMateInThree, "*", "[MateIn \"2\"]\n")),
            "only i6h8 mates in 3; the record was tagged as a mate in 2");
  // A weak defence makes up for the wrong move, so the record has the right length.
  EXPECT_EQ(finding_of(problem_of("5k3/4a1R2/1R2ba3/8C/9/9/9/5p3/2r6/3K5 w",
                                  "b7b9 c1c9 b9c9 e7c9 g8f8 f9f8 i6f6 1-0")),
            "only b7b9 mates in 4; the record's move 3 gives up the shortest mate");
}

TEST(Problems, ALengthThatALaterSearchDoesNotReachIsKept) {
  Game game = problem_of(kMateInThree, "*", "[MateIn \"3\"]\n");
  solve_problem(game);
  solve_problem(game, {.max_moves = 2});
  EXPECT_EQ(tag(game, "RecordedMateIn"), "3");
  EXPECT_FALSE(solve_problem(game).value().is_flawed);
  EXPECT_EQ(tag(game, "RecordedMateIn"), "");
}

TEST(Problems, ARefutedRecordIsFlawedEvenIfTheSearchIsNotFinished) {
  Game game = problem_of("3aka3/9/9/9/9/9/9/2C5r/2C6/3K5 w", "c2e2 i2i3 c1e1 1-0");
  const Solution solution = solve_problem(game, {.max_moves = 30, .nodes = 50'000}).value();
  EXPECT_EQ(solution.verdict, ProblemVerdict::kUnknown);
  EXPECT_TRUE(solution.is_flawed);
  EXPECT_PRED2(has, tree_text(game), "{Solver: a ");
}

TEST(Problems, AnAddedLineThatAPersonHasBuiltOnIsKept) {
  const std::string added = " {Solver: moves added from here on.} ";
  EXPECT_EQ(
      solved_text(problem_of(kMateInThree, "i6h8" + added + "f9e9 g5g9 {Mine} f1f9 g9f9 1-0")),
      "unique 3: i6h8 {added} f9e9 g5g9 {Mine} f1f9 g9f9");
  EXPECT_EQ(
      solved_text(problem_of(kMateInThree, "i6h8" + added + "(a6a7) f9e9 g5g9 f1f9 g9f9 1-0")),
      "unique 3: i6h8 {added} (a6a7) f9e9 g5g9 f1f9 g9f9");
}

TEST(Problems, AGameFromTheOpeningIsNoProblem) {
  Game game = read_one("h2e2 h9g7 *");
  EXPECT_FALSE(solve_problem(game));
  EXPECT_TRUE(game.tags.empty());
}

/// A record of random moves, mostly checks, which may have any verdict.
Game random_record(std::mt19937& random, std::size_t plies) {
  Position position = random_attack(random, 9);
  GameEditor editor(position);
  NodeId node = kRoot;
  for (std::size_t ply = 0; ply < plies && position.has_legal_move(); ++ply) {
    const std::vector<Move> moves = position.legal_moves();
    const std::vector<Move> best = solve(position, {.checks_only = true, .max_moves = 6}).keys;
    const Move move =
        !best.empty() && random() % 4 != 0 ? best.front() : moves[random() % moves.size()];
    node = editor.add_move(node, move);
    editor.set_notes(node, {ply % 3 == 0 ? "note " + std::to_string(ply) : "", "", {}});
    position.play(move);
  }
  return editor.finish();
}

TEST(Problems, SolvingKeepsTheRecordAndASecondRunChangesNothing) {
  std::mt19937 random(6);
  std::map<ProblemVerdict, int> verdicts;
  for (std::size_t round = 0; round < (XIANGQI_SANITIZED ? 200 : 600); ++round) {
    const Game own = random_record(random, round % 10);
    SCOPED_TRACE(write_game(own, "pgn").bytes);
    const SolveOptions options{.nodes = 40'000,
                               .language = kLanguages.at(round % kLanguages.size())};
    Game once = own;
    const Solution first = solve_problem(once, options).value();
    ++verdicts[first.verdict];
    EXPECT_TRUE(is_sound(once));
    EXPECT_FALSE(describe(position_at(own, kRoot), first, Notation::kWxf).empty());
    for (NodeId id = 1; id < own.nodes.size(); ++id) {
      EXPECT_EQ(once.nodes[id].move, own.nodes[id].move);
      EXPECT_TRUE(notes_of(once, id).comment.starts_with(notes_of(own, id).comment));
    }
    EXPECT_TRUE(moves_of(once).starts_with(moves_of(own)));

    const std::string stored = write_game(once, "pgn", Notation::kWxf).bytes;
    Game twice = read_one(stored, {.allow = {Code::kUnreachablePosition}});
    SolveOptions other = options;
    other.language = kLanguages.at((round + 1) % kLanguages.size());
    EXPECT_EQ(solution_json(own, solve_problem(twice, other).value()), solution_json(own, first));
    solve_problem(twice, options);
    EXPECT_EQ(write_game(twice, "pgn", Notation::kWxf).bytes, stored);
  }
  // Every verdict occurs, except for the rarest in the shorter run.
  EXPECT_GE(verdicts.size(), XIANGQI_SANITIZED ? 6U : 7U);
}

TEST(Extraction, TakesAMateOnceAndSaysWhetherItWasPlayed) {
  const Game played =
      problem_of(kMateInFour, "i6g7 f9e9 i8i9 h1h9 i9h9 e7g9 h9g9 1-0", "[Red \"Ann\"]\n");
  const std::vector<ExtractedProblem> problems = extract_problems(played);
  ASSERT_EQ(problems.size(), 1);
  EXPECT_TRUE(problems[0].was_played);
  EXPECT_EQ(tag(problems[0].problem, "Red"), "Ann");
  EXPECT_EQ(tag(problems[0].problem, "MateIn"), "4");

  const std::vector<ExtractedProblem> missed = extract_problems(problem_of(kMateInThree, "a6a7 *"));
  ASSERT_FALSE(missed.empty());
  EXPECT_FALSE(missed[0].was_played);
  EXPECT_EQ(notes_of(missed[0].problem, kRoot).comment,
            "From move 1 of a game, in which the mate was missed with a6a7.");
}

TEST(Extraction, LeavesOutMatesInOneAndMatesWithSeveralKeys) {
  EXPECT_TRUE(extract_problems(problem_of(kTwoKeys, "g6f6 f9e9 g7g9 1-0")).empty());
  EXPECT_TRUE(extract_problems(read_one("h2e2 h9g7 *")).empty());
}

}  // namespace
}  // namespace xiangqi::testing
