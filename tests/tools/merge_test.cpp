#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Merge : public Shell {
 protected:
  Merge() {
    put("a.pgn",
        "[Event \"Cup\"][Red \"许银川\"][Black \"吕钦\"] h2e2 {centre} h9g7 1-0\n"
        "[Red \"Ann\"] c3c4 *\n");
    put("b.pgn",
        "[Red \"Bo\"] c3c4 *\n"
        "[Event \"Open\"][Site \"Hue\"][Red \"许银川\"] h2e2 $1 h9g7 (b9c7) *\n");
  }
};

TEST_F(Merge, JoinsCopiesAndSaysWhatItDid) {
  const Ran ran = run("xiangqi merge a.pgn b.pgn --source-tag --report r.jsonl");
  EXPECT_EQ(ran.status, 0);
  const std::vector<Game> games = read_games(ran.out);
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(tree_text(games[0]), "h2e2 $1 {centre} h9g7 (b9c7)");
  EXPECT_EQ(tag(games[0], "Site"), "Hue");
  EXPECT_EQ(tag(games[0], "Event_2"), "Open");
  EXPECT_EQ(tag(games[0], "Source"), "a.pgn");
  EXPECT_EQ(tag(games[0], "Source_2"), "b.pgn");
  EXPECT_EQ(tag(games[2], "Source"), "b.pgn");
  EXPECT_EQ(ran.err,
            "4 games: 3 written, 1 copy merged, 1 pair kept apart\n"
            "1 game is new to a.pgn: b.pgn, game 1\n"
            "1 of the new games has the moves of a game there, but was kept apart\n"
            "rival tag values in 1 game (Event 1, Source 1), kept in tags such as Event_2\n");
  EXPECT_EQ(
      get("r.jsonl"),
      R"({"games": [{"file": "a.pgn", "game": 1}, )"
      R"({"file": "b.pgn", "game": 2}], "kind": "merged", "rivals": {"Event": ["Open"], "Source": ["b.pgn"]}})"
      "\n"
      R"({"games": [)"
      R"({"file": "b.pgn", "game": 1, "red": "Bo", "black": null, "date": null, "round": null, "result": "*"}], )"
      R"("kind": "new"})"
      "\n"
      R"({"games": [)"
      R"({"file": "a.pgn", "game": 2, "red": "Ann", "black": null, "date": null, "round": null, "result": "*"}, )"
      R"({"file": "b.pgn", "game": 1, "red": "Bo", "black": null, "date": null, "round": null, "result": "*"}], )"
      R"("kind": "apart", "reason": "other-players"})"
      "\n");
  EXPECT_EQ(run("xiangqi merge -q a.pgn b.pgn").err, "");
}

TEST_F(Merge, WritesALoneGameAsConvertDoes) {
  std::filesystem::remove(work() / "samples/games/thirteen-moves.xqf");
  put("samples/games/two-results.pgn", "[Result \"1-0\"] g3g4 0-1");
  for (const std::string format : {"pgn", "jsonl", "csv", "fen", "cbl"}) {
    const std::string options = " samples/games --mirror --to " + format;
    EXPECT_EQ(run("xiangqi merge" + options).out, run("xiangqi convert" + options).out) << format;
  }
  EXPECT_EQ(output_of("xiangqi merge a.pgn b.pgn --out-dir d && grep -c Red d/*"),
            "d/a.pgn:2\nd/b.pgn:2\n");
}

TEST_F(Merge, ASecondResultStaysWithItsOwnGame) {
  put("c.pgn",
      "[Red \"a\"][Result \"0-1\"] h2e2 1-0\n[Red \"b\"] b2e2 *\n[Red \"c\"] c3c4 1/2-1/2\n");
  const std::vector<Game> games = read_games(run("xiangqi merge -j1 c.pgn").out);
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0].second_result, Result::kRedWins);
  EXPECT_EQ(games[1].result, Result::kUnknown);
  EXPECT_EQ(games[2].result, Result::kDraw);
  EXPECT_EQ(games[2].second_result, std::nullopt);
}

TEST_F(Merge, ChangesNothingTheSecondTime) {
  const std::string once = run("xiangqi merge samples a.pgn b.pgn -j1 | tee once.pgn").out;
  for (const std::string inputs : {"once.pgn", "once.pgn samples b.pgn a.pgn",
                                   "samples a.pgn b.pgn once.pgn", "samples a.pgn b.pgn -j4"})
    EXPECT_EQ(run("xiangqi merge " + inputs).out, once) << inputs;
}

TEST_F(Merge, BrokenGamesFollowOnError) {
  put("c.pgn", "[Red \"许银川\"] h2e2 {kept} h9g7 a0a9 *\n");
  const Ran skipped = run("xiangqi merge a.pgn c.pgn --rejects bad");
  EXPECT_EQ(skipped.status, 1);
  EXPECT_FALSE(has(skipped.out, "kept"));
  EXPECT_EQ(get("bad/c.pgn"), get("c.pgn"));
  EXPECT_PRED2(has, run("xiangqi merge a.pgn c.pgn --on-error truncate").out, "{centre\nkept}");
  EXPECT_EQ(run("xiangqi merge a.pgn c.pgn --on-error stop --report r; cat r").out, "");

  put("many.pgn", "[FEN \"3k5/9/9/9/9/9/9/9/RRR6/4K4 w\"] a1a2 *\n");
  const Ran unfit =
      run("xiangqi merge a.pgn many.pgn --allow unreachable-position --to xqf --out-dir x");
  EXPECT_EQ(unfit.status, 1);
  EXPECT_PRED2(has, unfit.err, "2 written, 1 with errors");
}

TEST_F(Merge, OnlyTheReportListsThePairsThatAreKeptApart) {
  const Ran ran =
      run("for i in $(seq 2100); do echo \"[Red \\\"p$i\\\"] h2e2 *\"; done | "
          "xiangqi merge --report r --to moves | wc -l; wc -l <r");
  EXPECT_EQ(ran.out, "2100\n2099\n");
  EXPECT_EQ(ran.err, "2,100 games: 2,100 written, 2,099 pairs kept apart\n");
  EXPECT_PRED2(has, run("xiangqi merge a.pgn b.pgn").err, "--report lists the pairs");
}

TEST_F(Merge, IdenticalCopiesEachVoteForTheResult) {
  put("c.pgn", "[Red \"Ann\"] h2e2 1/2-1/2\n" + repeated("[Red \"Ann\"] h2e2 1-0\n", 2));
  EXPECT_EQ(read_one(output_of("xiangqi merge c.pgn")).result, Result::kRedWins);
}

TEST_F(Merge, FilterAndEditSeeTheRivalValues) {
  put("c.pgn", "[Red \"A\"][Annotator \"Cy\"] h2e2 *\n[Red \"A\"][Annotator \"Di\"] h2e2 *\n");
  put("names.csv", "Di,Dinah");
  const std::string merged = "xiangqi merge c.pgn | xiangqi ";
  EXPECT_PRED2(has, output_of(merged + "filter --tag annotator==di"), "[Annotator_2 \"Di\"]");
  EXPECT_PRED2(has, output_of(merged + "edit --rename names.csv"), "[Annotator_2 \"Dinah\"]");
  EXPECT_FALSE(has(output_of(merged + "edit --drop-tag Annotator"), "Annotator"));
}

TEST_F(Merge, FilterMatchesVietnameseNamesWithAndWithoutAccents) {
  put("c.pgn", "[Red \"Đỗ Hưng\"] h2e2 *\n[Red \"Đỗ Hùng\"] h2e2 *\n[Red \"Do Hung\"] h2e2 *\n");
  const auto names = [&](const std::string& test) {
    return output_of("xiangqi filter c.pgn --to jsonl " + test + " | jq -r .tags.Red | paste -sd,");
  };
  EXPECT_EQ(names("--player 'do hung'"), "Đỗ Hưng,Đỗ Hùng,Do Hung\n");
  EXPECT_EQ(names("--player 'Đỗ Hưng'"), "Đỗ Hưng,Do Hung\n");
  EXPECT_EQ(names("--tag 'Red==Đỗ Hùng'"), "Đỗ Hùng,Do Hung\n");
}

TEST_F(Merge, TheReportNeverReplacesAnInputOrTheOutput) {
  const std::string before = get("a.pgn");
  for (const std::string options : {"a.pgn --report a.pgn --force", ". --report a.pgn --force",
                                    "a.pgn --report -", "a.pgn --report x -o x"})
    EXPECT_EQ(run("xiangqi merge " + options).status, 2) << options;
  EXPECT_EQ(get("a.pgn"), before);
  // The same run may be made again, with both its files among the inputs.
  const std::string again = "xiangqi merge d --report d/r.jsonl -o d/all.pgn";
  EXPECT_EQ(run("mkdir d; cp ?.pgn d; " + again + " && " + again).status, 0);
  EXPECT_EQ(output_of("xiangqi merge d/?.pgn --report - -o all.pgn | grep -v '\"new\"'"),
            get("d/r.jsonl"));
}

TEST_F(Merge, FilterUniqueReportsDuplicatesThatHaveDifferentPlayers) {
  std::string games;
  for (const char* const red : {"许银川", "某某棋社 許銀川", "?", "吕钦", "李银川"})
    games += std::string("[Red \"") + red + "\"] h2e2 *\n";
  for (const char* const black : {"Ann Lee", "Hue ANN LEE", "Lee", "Bo Lee"})
    games += std::string("[Black \"") + black + "\"] c3c4 *\n";
  put("c.pgn", games);
  EXPECT_PRED2(has, run("xiangqi filter --unique c.pgn").err,
               "7 duplicates\nlost: 3 games with the moves of an earlier one but other players");
}

}  // namespace
}  // namespace xiangqi::testing
