// What each command prints.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using Commands = Shell;

TEST_F(Commands, ValidateJsonHasTheFieldsThatScriptsRelyOn) {
  const Ran ran = run("xiangqi validate --json samples/broken/blocked-chariot.pgn");
  const std::string fen =
      "rnbakabr1/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R w - - 4 3";
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(
      ran.out,
      R"({"file": "samples/broken/blocked-chariot.pgn", "game": 1, "ok": false, "format": "pgn", "encoding": "utf-8", )"
      R"("notation": "chinese", "plies": 4, "fen": ")" +
          fen +
          R"(", "result": "*", "ending": null, "rulings": [], )"
          R"("diagnostics": [{"severity": "error", "code": "illegal-move", "rule": "path-blocked", )"
          R"("message": "the chariot on i0 is blocked by the soldier on i3", "line": 7, "column": 4, "ply": 5, "variation": false, )"
          R"("move": "车一进五", "fen": ")" +
          fen +
          R"(", "suggestions": [{"ply": 5, "move": "车一进一", "uci": "i0i1"}], "id": "path-blocked", )"
          R"("args": {"piece": {"side": "red", "kind": "chariot", "point": "i0"}, )"
          R"("obstacle": {"side": "red", "kind": "soldier", "point": "i3"}}}]})"
          "\n");
}

TEST_F(Commands, ADiagnosticShowsAWindowOfALongLineAndABoard) {
  const Ran ran = run("xiangqi validate --boards --moves '" +
                      repeated("马二进三 马８进７ 马三退二 马７退８ ", 20) + "马二进四'");
  EXPECT_PRED2(has, ran.out, "(command line):1:401: error: game 1, move 41 (Red), 马二进四: ");
  EXPECT_PRED2(has, ran.out,
               "| ...８ 马二进三 马８进７ 马三退二 马７退８ 马二进四\n      | " +
                   std::string(42, ' ') + "^~~~~~~~\n");
  EXPECT_PRED2(has, ran.out, "  0  R---N---B---A---K---A---B---N---R\n");
}

TEST_F(Commands, ABoardUnderADiagnosticHasTheRanksOfItsMessage) {
  const Ran ran = run("xiangqi validate --boards --moves 'Che3 Hf9'");
  EXPECT_PRED2(has, ran.out, "the horse on h10");
  EXPECT_PRED2(has, ran.out, "\n  10 r---n---b---a---k---a---b---n---r\n");
  EXPECT_PRED2(has, ran.out, "\n  1  R---N---B---A---K---A---B---N---R\n");
}

TEST_F(Commands, AllowDenyAndStrictChangeTheExitStatus) {
  const auto status = [&](const std::string& arguments) {
    const Ran ran = run("xiangqi validate " + arguments);
    // A sanitizer also exits with 1, so check the summary as well as the status.
    EXPECT_EQ(ran.err.ends_with("1 with errors\n"), ran.status == 1) << ran.err;
    return ran.status;
  };
  const std::string plays_on = "--moves '" + repeated("h0g2 h9g7 g2h0 g7h9 ", 4) + "'";
  EXPECT_EQ(output_of("xiangqi validate " + plays_on), "");
  EXPECT_EQ(status("--strict " + plays_on), 1);
  EXPECT_EQ(status("--strict --allow played-on " + plays_on), 0);
  EXPECT_EQ(status("--deny played-on --rules none " + plays_on), 0);
  EXPECT_EQ(status("--deny played-on --repetitions 5 " + plays_on), 0);
  EXPECT_EQ(status("--deny played-on --repetitions 5 --move-limit 10 " + plays_on), 1);
  EXPECT_EQ(status("--allow result-mismatch samples/broken/wrong-result.pgn"), 0);
  EXPECT_EQ(status("--fen 3k5/9/9/9/9/9/9/9/RRR6/4K4 --moves a1a2"), 1);
  EXPECT_EQ(status("--fen 3k5/9/9/9/9/9/9/9/RRR6/4K4 --moves a1a2 --allow unreachable-position"),
            0);
  EXPECT_EQ(status("--allow illegal-move samples"), 2);
}

TEST_F(Commands, ReplayJsonListsEachMove) {
  EXPECT_EQ(
      output_of("xiangqi replay --json --moves 'C2=5 C8=5 C5+4' | jq -c '.moves[2] | del(.fen)'"),
      R"({"ply":3,"uci":"e2e6","text":"C5+4","captured":"p","check":true,"comment_before":null,)"
      R"("comment":null,"nags":[]})"
      "\n");
  EXPECT_EQ(
      output_of(
          "xiangqi replay --json --ply 1 samples/games/thirteen-moves.xqf | jq -r '.moves[].text'"),
      "炮二平五\n");
  EXPECT_EQ(output_of("xiangqi replay --boards --moves 'h2e2 h9g7' | grep -c '^0 '"), "3\n");
}

TEST_F(Commands, ReplayJsonHasTheTagsAndComments) {
  put("a.pgn",
      "[Red \"许\\\"\"]\n[Format \"ICCS\"]\n{First} 1. h2e2 $1 $14 {Two\nlines} h9f8 {Lost} *");
  EXPECT_EQ(
      run("xiangqi replay --json a.pgn | jq -c '[.tags, .comment, (.moves[] | .comment, .nags)]'")
          .out,
      R"([{"Red":"许\""},"First","Two\nlines",[1,14]])"
      "\n");
}

TEST_F(Commands, ConvertWritesLinesForOtherPrograms) {
  const std::string fen = "3k5/9/4P4/9/9/9/9/9/9/5K3 w - - 0 1";
  const std::string convert = "xiangqi convert samples/games/stalemate.pgn --to ";
  EXPECT_EQ(output_of(convert + "moves"), fen + " moves e7e8\n");
  EXPECT_EQ(output_of("xiangqi convert --to moves --notation wxf --fen 'position fen " + fen +
                      " moves e7e8'"),
            "P5+1\n");
  EXPECT_EQ(output_of(convert + "uci --notation uci1"), "position fen " + fen + " moves e8e9\n");
  EXPECT_EQ(output_of(convert + "fen --mirror"), "5k3/4P4/9/9/9/9/9/9/9/3K5 b - - 1 1\n");
  EXPECT_EQ(output_of(convert + "positions samples/games/stalemate.pgn"),
            fen + "\te7e8\t1-0\t1\t1\n" + fen + "\te7e8\t1-0\t2\t1\n");
}

TEST_F(Commands, ARecordsTextIsEscapedForEachKindOfOutput) {
  put("a.pgn", "[Red \"=1+1\"][Black \"<b>\x1b[2J\"][Event \"a,\\\"b\\\"\"] h2e2");
  EXPECT_PRED2(has, output_of("xiangqi convert a.pgn --to csv"),
               "a.pgn,1,\"a,\"\"b\"\"\",,,,\"'=1+1\",");
  EXPECT_PRED2(has, output_of("xiangqi replay a.pgn"), "Black: <b>\\x1b[2J\n");
  EXPECT_PRED2(has, output_of("xiangqi render-svg a.pgn"), "&lt;b&gt;\\x1b[2J</title>");
  EXPECT_PRED2(has, output_of("xiangqi convert a.pgn"), "<b>\x1b[2J");
}

TEST_F(Commands, ConvertWritesWhatEachProgramNeeds) {
  put("a.pgn", "[Red \"甲\"][FEN \"2bk5/9/9/9/4P4/9/9/9/9/1N2K4 w\"] e5f5 c9e7");
  EXPECT_EQ(output_of("xiangqi convert a.pgn --for xboard"),
            "[White \"甲\"]\n[Result \"*\"]\n[Variant \"xiangqi\"]\n[FEN "
            "\"2ek5/9/9/9/4P4/9/9/9/9/1H2K4 w - - 0 1\"]\n[SetUp \"1\"]\n"
            "[Notation \"xboard\"]\n\n1. ef5 Ee7\n*\n\n");
  EXPECT_PRED2(
      has, output_of("xiangqi convert --fen 3k5/9/9/P8/1P7/9/9/9/9/4K4 --moves b5b6 --for xboard"),
      "1. bb6\n");
  EXPECT_PRED2(has, output_of("xiangqi convert a.pgn --for pychess"), "\n\n1. Pf6 Ee8 *\n");
  EXPECT_PRED2(has, output_of("xiangqi convert a.pgn --for ccbridge"),
               encoded("1. 兵五平四 象３进５\r\n", "gbk"));
  EXPECT_PRED2(has, output_of("xiangqi convert a.pgn --for xqwizard --output-encoding big5"),
               encoded("象３進５", "big5"));
  EXPECT_EQ(run("xiangqi convert a.pgn --for xqwizard --notation san").status, 2);
  EXPECT_PRED2(has, run("xiangqi convert --moves 'h2e2 {ễ}' --output-encoding big5").err,
               "lost in 1 game: characters that big5 lacks");
  EXPECT_EQ(output_of("xiangqi convert a.pgn --to jsonl --output-encoding utf-16le | xiangqi "
                      "convert --to moves --notation wxf | cut -d' ' -f8-"),
            "P5=4 E3+5\n");
}

TEST_F(Commands, MovesListsOrCountsThem) {
  EXPECT_EQ(output_of("xiangqi moves --fen '3k5/9/9/9/9/9/9/9/9/4K4 w' --notation chinese"),
            "帅五进一\n帅五平四\n");
  EXPECT_EQ(output_of("xiangqi moves --ply 0 --perft 4 samples/games/central-cannon.pgn"),
            "3290240\n");
  const Ran broken = run("xiangqi moves samples/broken/blocked-chariot.pgn");
  EXPECT_EQ(broken.status, 1);
  EXPECT_EQ(broken.out, "");
  EXPECT_PRED2(has, broken.err, "[illegal-move]");
  EXPECT_TRUE(broken.err.ends_with("1 game: 1 with errors\n")) << broken.err;
}

TEST_F(Commands, BoardsCanBeFlippedAndMarked) {
  EXPECT_TRUE(output_of("xiangqi render-ascii --moves h2e2 --flip --style chinese")
                  .starts_with("   i   h   g   f   e   d   c   b   a\n0  俥--傌--相--仕--帥"));
  const std::string svg = output_of("xiangqi render-svg samples/games/horse-and-cannon.txt");
  EXPECT_TRUE(has(svg, "class=\"check\"") && has(svg, "class=\"to\"") && has(svg, "\"將\""));
  EXPECT_PRED2(has, output_of("xiangqi render-svg --moves h2e2 --style western"),
               "aria-label=\"K\"");
  EXPECT_EQ(run("xiangqi render-svg samples/games").status, 2);
  EXPECT_EQ(output_of("xiangqi render-svg samples/games --out-dir d; ls d | grep -c svg"), "7\n");
}

class Filter : public Shell {
 protected:
  Filter() {
    put("all.pgn",
        "[Event \"a\"][Red \"胡榮華\"][Black \"X\"][Date \"1990年1月2日\"] h2e2 h9g7 b0c2 1-0\n"
        "[Event \"b\"][Red \"X\"][Black \"胡荣华\"][Date \"1990\"] b0c2 h9g7 h2e2 i9h9 1-0\n"
        "[Event \"c\"] h2e2 h9g7 b0c2 1-0\n[Event \"d\"] h2e2 {!} h9g7 b0c2 1-0\n[Event \"e\"] "
        "b2e2 b9c7 h0g2 1-0\n"
        "[Event \"f\"][FEN \"3k5/9/4P4/9/9/9/9/9/9/5K3 w\"] e7e8 1-0\n[Event \"g\"] h2e2 h2e2 *\n");
  }
  [[nodiscard]] std::string events(const std::string& tests) const {
    const Ran ran = run("xiangqi filter all.pgn --to jsonl " + tests + " | jq -j .tags.Event");
    // The summary shows that the run reached its end, even if it selected nothing.
    EXPECT_PRED2(has, ran.err, "7 games: " + std::to_string(ran.out.size()) + " written");
    return ran.out;
  }
};

TEST_F(Filter, EachTestSelectsItsGames) {
  for (const auto& [tests, expected] : std::vector<std::pair<const char*, const char*>>{
           {"--player 胡荣华", "ab"},
           {"--player 胡荣华 --result loss", "b"},
           {"--tag event==A --tag Event=c", "ac"},
           {"--result 0-1", ""},
           {"--since 1990-01-02", "a"},
           {"--until 1990", "ab"},
           {"--ending stalemate", "f"},
           {"--material KPvK", "f"},
           {"--min-plies 4", "b"},
           {"--max-plies 1", "f"},
           {"--opening 'C2=5 H8+7 H8+7'", "abcd"},
           {"--opening C2=5 --match-mirror", "acde"},
           {"--position 3k5/4P4/9/9/9/9/9/9/9/5K3", "f"},
           {"--unique", "abdef"},
           {"--unique --invert", "c"},
           {"--unique --match-mirror", "abdf"},
           {"--unique-by mainline", "abef"},
           {"--player x --invert", "cdef"}}) {
    EXPECT_EQ(events(tests), expected) << tests;
  }
}

TEST_F(Filter, TheSummaryCountsWhatWasLeftOut) {
  const Ran ran = run("xiangqi filter all.pgn --sound --unique-by mainline -o out.pgn");
  EXPECT_EQ(ran.status, 0);
  EXPECT_PRED2(has, ran.err,
               "7 games: 4 written, 2 duplicates, 1 dropped for errors\nlost: 1 annotated copy");
  EXPECT_PRED2(has, run("xiangqi filter all.pgn --since 1990").err, "5 undated");
  EXPECT_EQ(run("xiangqi filter all.pgn").status, 1);
}

TEST_F(Filter, TheErrorForAMistypedValueShowsAValidExample) {
  for (const auto& [test, example] :
       std::vector<std::pair<const char*, const char*>>{{"--since 1990-13", "1990-01-02"},
                                                        {"--position 9/9", "rnbakabnr/9/"},
                                                        {"--material KQvK", "KRvKAABB"},
                                                        {"--opening 'C2=5 oops'", "C2=5 H8+7"},
                                                        {"--tag Event", "Event="},
                                                        {"--result win", "--player"}}) {
    const Ran ran = run(std::string("xiangqi filter all.pgn ") + test);
    EXPECT_EQ(ran.status, 2) << test;
    EXPECT_PRED2(has, ran.err, example);
  }
}

TEST_F(Filter, StatsCountsGroupsAndListsTheNextMoves) {
  const auto stats = [&](const std::string& options, const std::string& query) {
    return run("xiangqi stats all.pgn --json " + options + " | jq -c '" + query + "'").out;
  };
  EXPECT_EQ(stats("", "[.games, .plies, .results, .endings, .faults]"),
            R"([7,18,{"*":1,"1-0":6,"0-1":0,"1/2-1/2":0},{"stalemate":1},{"illegal-move":1}])"
            "\n");
  EXPECT_EQ(stats("--by red", "[.groups[] | [.value, .games]]"), R"([["",5],["X",1],["胡榮華",1]])"
                                                                 "\n");
  EXPECT_EQ(stats("--opening C2=5 --match-mirror --next", "[.next[] | [.move, .games, .score]]"),
            R"([["马８进７",4,0]])"
            "\n");
}

}  // namespace
}  // namespace xiangqi::testing
