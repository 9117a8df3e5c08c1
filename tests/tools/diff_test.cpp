#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Diff : public Shell {
 protected:
  Diff() { put("a.pgn", std::string(kAnnotated) + "[Red \"Cy\"][Black \"Di\"] c3c4 g6g5 *\n"); }

  /// What B lacks of A, as "kind:ply:text" for each finding.
  [[nodiscard]] std::string lacking(std::string_view a, std::string_view b,
                                    const std::string& options = "") const {
    put("one.pgn", a);
    put("other.pgn", b);
    return run("xiangqi diff -q --json one.pgn other.pgn " + options +
               R"( | jq -rs 'map([.kind, .ply, .text] | join(":")) | join(" ")')")
        .out;
  }

  static constexpr std::string_view kAnnotated =
      "[Event \"Cup\"][Red \"Ann\"][Black \"Bo\"] {Intro.} h2e2 $1 {Centre.} h9g7 (b9c7 h0g2) h0g2 "
      "1-0\n";
};

TEST_F(Diff, FindsNothingInAnotherFormatOrOrder) {
  for (const std::string file : {"b.jsonl", "b.pgn.gz"}) {
    const Ran ran = run("xiangqi sort -q a.pgn --by Red --reverse --notation wxf -o " + file +
                        "; xiangqi diff a.pgn " + file);
    EXPECT_EQ(std::tie(ran.status, ran.out, ran.err),
              std::tuple(0, "", "2 games: nothing is missing\n"));
  }
}

TEST_F(Diff, NamesEachThingThatIsMissing) {
  put("b.pgn", "[Event \"Open\"][Red \"Ann\"][Black \"Bo\"] h2e2 h9g7 h0g2 *\n");
  const Ran ran = run("xiangqi diff a.pgn b.pgn");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(
      ran.out,
      "a.pgn: game 1 (Ann – Bo): a value of the tag Event is missing: Cup [tag]\n"
      "a.pgn: game 1 (Ann – Bo): a value of the tag Result is missing: 1-0 [tag]\n"
      "a.pgn: game 1 (Ann – Bo): the opening comment is missing: Intro. [comment]\n"
      "a.pgn: game 1 (Ann – Bo): the comment on move 1 (Red) is missing: Centre. [comment]\n"
      "a.pgn: game 1 (Ann – Bo): the glyph $1 on move 1 (Red) is missing [glyph]\n"
      "a.pgn: game 1 (Ann – Bo): a variation is missing from move 1 (Black) on: b9c7 h0g2 [line]\n"
      "a.pgn: game 2 (Cy – Di): the game is missing [game]\n");
  EXPECT_EQ(ran.err,
            "2 games: 1 game missing, 1 line missing, 2 comments missing, 1 glyph missing, 2 tag "
            "values missing\n");
  // Only what the first input has counts.
  EXPECT_EQ(run("xiangqi diff - a.pgn <<<'[Red \"Ann\"] h2e2 h9g7 h0g2 *'").status, 0);
}

TEST_F(Diff, JsonNamesTheGameAndItsClosestCopy) {
  put("b.pgn", "[Red \"Cy\"][Black \"Di\"] c3c4 *\n");
  EXPECT_EQ(
      run("xiangqi diff a.pgn b.pgn --json").out,
      R"({"file": "a.pgn", "game": 1, "title": "Ann – Bo", "kind": "game", "ply": null, )"
      R"("variation": false, "tag": null, "text": null, "copy": null})"
      "\n"
      R"({"file": "a.pgn", "game": 2, "title": "Cy – Di", "kind": "line", "ply": 2, )"
      R"("variation": false, "tag": null, "text": "g6g5", "copy": {"file": "b.pgn", "game": 1}})"
      "\n");
}

TEST_F(Diff, AMergeLacksNothingOfItsSources) {
  put("b.pgn",
      "[Event \"Open\"][Red \"Hue Ann\"][Black \"Bo\"][Date \"1990年1月2日\"] h2e2 "
      "{Usual.\nCentre.} "
      "h9g7 (h7e7) h0g2 1/2-1/2\n");
  ASSERT_EQ(run("xiangqi merge a.pgn b.pgn | xiangqi edit --normalize -o all.pgn").status, 0);
  EXPECT_EQ(run("xiangqi diff a.pgn all.pgn").status, 0);
  EXPECT_EQ(run("xiangqi diff b.pgn all.pgn").status, 0);
  EXPECT_EQ(run("xiangqi diff all.pgn a.pgn").status, 1);
  // Several copies may have between them what one game has.
  EXPECT_EQ(lacking("[Red \"a\"] h2e2 {x} h9g7 {y} *",
                    "[Red \"a\"] h2e2 {x} h9g7 *\n[Red \"a\"] h2e2 h9g7 {y} *"),
            "\n");
}

TEST_F(Diff, AShortCopyDoesNotMakeUpForAnotherWinner) {
  const std::string game = "[Red \"a\"] h2e2 h9g7";
  EXPECT_EQ(lacking(game + " h0g2 1-0", game + " h0g2 0-1\n" + game + " 1-0"), "tag::1-0\n");
}

TEST_F(Diff, ACommentCountsOnlyAsWholeClausesAndOnItsOwnMove) {
  EXPECT_EQ(lacking("h2e2 {好棋} *", "h2e2 {中炮，好 棋。} *"), "\n");
  EXPECT_EQ(lacking("h2e2 {好棋} *", "h2e2 {不是好棋} *"), "comment:1:好棋\n");
  EXPECT_EQ(lacking("h2e2 {x} h9g7 *", "h2e2 h9g7 {x} *"), "comment:1:x\n");
  EXPECT_EQ(lacking("h2e2 {one\ntwo} *", "h2e2 {one} *"), "comment:1:two\n");
}

TEST_F(Diff, TheSameMovesByOtherPlayersAreNoCopy) {
  const std::string game = "[Red \"Ann\"][Black \"Bo\"] h2e2 *";
  EXPECT_EQ(lacking(game, "[Red \"Cy\"][Black \"Di\"] h2e2 *"), "game::\n");
  EXPECT_EQ(lacking(game, "[Red \"Ann\"][Black \"Di\"] h2e2 *"), "tag::Bo\n");
  EXPECT_EQ(
      lacking("[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"] *", "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 b\"] *"),
      "game::\n");
}

TEST_F(Diff, AReflectionIsACopyOnlyIfAskedFor) {
  EXPECT_EQ(lacking("h2e2 h9g7 *", "b2e2 b9c7 *"), "game::\n");
  EXPECT_EQ(lacking("h2e2 h9g7 *", "b2e2 b9c7 *", "--match-mirror"), "\n");
}

TEST_F(Diff, ABrokenGameIsComparedLikeAnyOther) {
  put("bad.pgn", "[Red \"Ann\"] h2e2 h9g7 a0a9 {why} *\n");
  EXPECT_EQ(run("xiangqi diff bad.pgn bad.pgn").status, 0);
  EXPECT_EQ(lacking(get("bad.pgn"), "[Red \"Ann\"] h2e2 h9g7 *"), "line:3:a0a9\n");
  EXPECT_EQ(lacking(get("bad.pgn"), "c3c4 *"), "game::\n");
}

TEST_F(Diff, NeverSaysThatNothingIsMissingOfWhatItCouldNotRead) {
  put("notes.pgn", "Hello.");
  EXPECT_EQ(run("xiangqi diff notes.pgn a.pgn").status, 1);
  EXPECT_EQ(run("xiangqi diff a.pgn notes.pgn").status, 1);
  for (const std::string inputs :
       {"a.pgn", "a.pgn a.pgn a.pgn", "- -", "a.pgn no.pgn", "no.pgn a.pgn"}) {
    const Ran ran = run("xiangqi diff " + inputs + " </dev/null");
    EXPECT_EQ(ran.status, 2) << inputs;
    EXPECT_FALSE(has(ran.err, "nothing is missing")) << inputs;
  }
}

TEST(GameIndex, ComparesOnlyOnceTheAddingIsFinished) {
  GameIndex index;
  index.add(read_one("h2e2 h9g7 *"));
  const Game game = read_one("h2e2 h9g7 (b9c7) *");
  EXPECT_THROW(static_cast<void>(index.compare(game)), std::logic_error);
  index.finish_adding();
  const Difference difference = index.compare(game);
  ASSERT_EQ(difference.missing.size(), 1U);
  EXPECT_EQ(difference.missing[0].kind, MissingKind::kLine);
  EXPECT_TRUE(difference.missing[0].variation);
}

}  // namespace
}  // namespace xiangqi::testing
