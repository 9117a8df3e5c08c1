// `analyse` and `Engine`, with Fairy-Stockfish and with tests/engine/scripted_engine.cpp.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

// Red has a mate in one, a1d1, but puts his chariot where the horse takes it.
constexpr std::string_view kBlunderGame = R"([Red "Ann"]
[Black "Bo"]
[FEN "3k5/9/9/9/2n6/9/9/9/R8/4K4 w - - 0 1"]

1. a1b1 c5e6 2. b1b4 e6c5 3. b4b3! {mine} c5b3 *
)";
// Only the second has the move at which the scripted engine fails.
constexpr std::string_view kThreeGames = R"([Red "A"]

1. h2e2 h9g7 *

[Red "B"]

1. a0a1 {kept} h9g7 *

[Red "C"]

1. b2e2 b9c7 *
)";

class Analyse : public Shell {
 protected:
  Analyse() {
    put("blunder.pgn", kBlunderGame);
    put("three.pgn", kThreeGames);
  }
  static std::string scripted(const std::string& script, const std::string& arguments) {
    return "SCRIPT='" + script + "' xiangqi analyse --engine scripted_engine " + arguments;
  }
  static std::string comment_at(const Game& game, std::size_t ply) {
    NodeId id = kRoot;
    while (ply-- > 0) id = game.nodes[id].next;
    return notes_of(game, id).comment;
  }
};

TEST_F(Analyse, FairyStockfishFindsBlundersAndMatesOverBothProtocols) {
  for (const std::string protocol : {"", "--protocol uci", "--protocol ucci"}) {
    const std::string analyse =
        "xiangqi analyse --engine fairy-stockfish --depth 7 --notation uci " + protocol;
    // Black gives a chariot for a soldier, and Red takes it.
    const std::string errors =
        output_of(analyse + " --moves 'h2e2 a9a8 h0g2 a8d8 i0h0 d8d1 b0c2 d1d0 e0d0' -o out.pgn" +
                  " --report - | jq -r 'select(.judgement == \"blunder\").move'");
    EXPECT_TRUE(has(errors, "d1d0\n")) << errors;
    EXPECT_FALSE(has(errors, "e0d0")) << errors;
    EXPECT_TRUE(has(get("out.pgn"), "d1d0 $4")) << get("out.pgn");

    const Game mated = read_one(
        output_of(analyse + " --fen '4k4/9/r8/1r7/9/9/9/9/9/3K5 w' --moves 'd0d1 b6b2 d1d0 b2d2'"));
    EXPECT_EQ(comment_at(mated, 1), "[%eval #-1]") << protocol;
    EXPECT_TRUE(comment_at(mated, 2).starts_with("[%eval #-1]")) << comment_at(mated, 2);
    EXPECT_EQ(comment_at(mated, 4), "[%eval #0]");
  }
}

TEST_F(Analyse, OutputIsTheSameForAnyNumberOfEngines) {
  const std::string analyse =
      "xiangqi analyse samples/games/thirteen-moves.pgn three.pgn --engine fairy-stockfish "
      "--nodes 500 2>&1 -j ";
  EXPECT_EQ(output_of(analyse + "1"), output_of(analyse + "3"));
}

TEST_F(Analyse, WritesEvaluationsGlyphsLinesAndTotals) {
  const Ran ran = run(scripted("", "blunder.pgn --report errors.json"));
  EXPECT_EQ(ran.status, 0);
  const Game game = read_one(ran.out);
  EXPECT_EQ(moves_of(game), moves_of(read_one(kBlunderGame)));
  EXPECT_EQ(comment_at(game, 5), "[%eval -4.00] ?? Blunder: b4b0 was best.\nmine");
  EXPECT_EQ(comment_at(game, 6), "[%eval -4.00]");
  EXPECT_EQ(notes_of(game, 5).nags, (std::vector{1, 4}));
  EXPECT_TRUE(has(ran.out, "b4b0 {The engine's line.}")) << ran.out;
  EXPECT_TRUE(has(ran.err, "Ann: 3 moves, ")) << ran.err;
  EXPECT_TRUE(has(ran.err, "the worst moves:\n  blunder.pgn, game 1, move 3 (Red): Ann b4b3?? "));
  EXPECT_EQ(
      output_of("jq -c 'select(.ply == 5) | [.game, .player, .move, .best, .after]' errors.json"),
      "[1,\"Ann\",\"b4b3\",\"b4b0\",\"-4.00\"]\n");
  EXPECT_EQ(output_of("jq -c 'select(.moves) | [.player, .moves]' errors.json"),
            "[\"Ann\",3]\n[\"Bo\",3]\n");
  EXPECT_TRUE(has(output_of(scripted("", "blunder.pgn --mirror")),
                  "h4h3 $1 $4 {[%eval -4.00] ?? Blunder: e0d0"));
}

TEST_F(Analyse, WritesEachErrorAsAProblem) {
  EXPECT_EQ(run(scripted("", "blunder.pgn --problems p.pgn")).status, 0);
  const Game problem = read_one(output_of("xiangqi filter -q p.pgn --tag Title=b4b3"));
  EXPECT_EQ(tag(problem, "Title"), "Ann 3. b4b3??");
  EXPECT_EQ(tag(problem, "Mover"), "Ann");
  EXPECT_EQ(tag(problem, "Black"), "Bo");
  EXPECT_EQ(tag(problem, "Judgement"), "blunder");
  EXPECT_GT(std::stod(std::string(tag(problem, "Loss"))), 15);
  EXPECT_EQ(format_fen(problem.start), "3k5/9/9/9/2n6/1R7/9/9/9/4K4 w - - 4 3");
  EXPECT_TRUE(moves_of(problem).starts_with("b4b0"));
  EXPECT_EQ(notes_of(problem, replies(problem, kRoot).at(1)).nags, std::vector{4});
  for (const std::string clash :
       {"blunder.pgn", "p.XQF", "a -o a", "a --report a", "a --report ./a", "- --report - -o a"})
    EXPECT_EQ(run(scripted("", "blunder.pgn --problems " + clash)).status, 2) << clash;
}

TEST_F(Analyse, AnalysingAgainReplacesOnlyItsOwnNotes) {
  const std::string once = output_of(scripted("", "blunder.pgn"));
  EXPECT_EQ(output_of(scripted("", "blunder.pgn --lang zh | ") + scripted("", "")), once);
  const std::string chinese = "blunder.pgn --notation chinese --lang zh | ";
  EXPECT_EQ(output_of(scripted("", chinese) + scripted("", "--notation uci")), once);
  // The record's own glyph and variation are the very ones that analysis would add.
  put("own.pgn", "[FEN \"3k5/9/9/9/2n6/1R7/9/9/9/4K4 w\"]\n\n1. b4b3?? (1. b4b0 {own}) c5b3 *\n");
  const std::string twice = output_of(scripted("", "own.pgn | ") + scripted("", ""));
  EXPECT_EQ(twice, output_of(scripted("", "own.pgn")));
  const Game game = read_one(twice);
  EXPECT_EQ(notes_of(game, 1).nags, std::vector{4});
  EXPECT_EQ(replies(game, kRoot).size(), 2U);
  EXPECT_TRUE(has(twice, "{own}"));
  put("long.pgn",
      "1. h2e2 (1. h0g2 h9g7 g2h0 g7h9 b0c2 b9c7 c2b0 c7b9 i3i4 {The engine's line.}) *\n");
  EXPECT_TRUE(has(output_of(scripted("", "long.pgn")), "i3i4"));
}

TEST_F(Analyse, AllDialectsGiveTheSameAnalysis) {
  const std::string expected = output_of(scripted("", "blunder.pgn"));
  for (const char* const script : {"ranks1", "ucci", "ucci strict ranks1", "slow", "noisy"})
    EXPECT_EQ(output_of(scripted(script, "blunder.pgn")), expected) << script;
  const Game mate = read_one(output_of(
      scripted("ucci strict", "--fen '3k5/9/9/9/9/9/9/9/R8/4K4 b' --moves 'd9d8 a1a2 d8d9'")));
  EXPECT_TRUE(comment_at(mate, 3).starts_with("[%eval #1]")) << comment_at(mate, 3);
}

TEST_F(Analyse, SpeaksEachProtocolInItsOwnForms) {
  const std::string moves = " --time 9 --moves 'h2h9 i9h9 b2e2'";
  const Ran ran = run(scripted("", "--option 'move overhead=5' --option Hsah=1" + moves));
  EXPECT_TRUE(has(ran.err, "lists no option \"Hsah\"")) << ran.err;
  EXPECT_FALSE(has(ran.err, "overhead"));
  for (const char* const line : {"\nsetoption name Move Overhead value 5\n", "\nucinewgame\n",
                                 " 0 1 moves h2h9 i9h9 b2e2\ngo movetime 9\n"})
    EXPECT_TRUE(has(get("engine.log"), line)) << line;
  EXPECT_EQ(run(scripted("ucci", "--protocol ucci --option hashsize=5" + moves)).status, 0);
  for (const char* const line :
       {"\nsetoption usemillisec true\nsetoption hashsize 5\n", "\nsetoption newgame\n",
        " 0 2 moves b2e2\ngo time 9 movestogo 1\n"})
    EXPECT_TRUE(has(get("engine.log"), line)) << line;
}

TEST_F(Analyse, RefusesAnEngineOfNoUseBeforeWriting) {
  put("text", "echo ran >ran\n");
  const std::string rest = "three.pgn --out-dir out --patience ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"xiangqi analyse --engine 'no; such' " + rest + "100", "no; such was not found"},
      {"chmod +x text; xiangqi analyse --engine ./text " + rest + "100",
       "./text cannot be started"},
      {scripted("silent", rest + "100"), "scripted_engine did not answer"},
      {scripted("chess", rest + "9000"), "scripted_engine does not play xiangqi"},
      {scripted("network", rest + "9000"), "the network is missing"},
      {scripted("", "--option $'a=b\\nquit' " + rest + "9000"), "must be on one line"},
      {scripted("", "--depth 1 --time 1 " + rest + "9000"), "only one of"}};
  for (const auto& [command, why] : cases) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_TRUE(has(ran.err, why)) << ran.err;
  }
  EXPECT_EQ(run("test -e out || test -e ran").status, 1);
}

TEST_F(Analyse, TriesTheEnginesOwnFolderForItsNetwork) {
  EXPECT_TRUE(has(output_of("mkdir e; cp \"$(which scripted_engine)\" e/; touch e/network\n"
                            "SCRIPT=network xiangqi analyse --engine e/scripted_engine three.pgn"),
                  "[%eval "));
}

TEST_F(Analyse, AFailureCostsOnlyThatGamesAnalysis) {
  const std::string whole = output_of(scripted("", "three.pgn"));
  for (const auto& [script, why] : std::vector<std::pair<std::string, std::string>>{
           {"crash", "out of cheese"}, {"illegal", "a9a0"}, {"hang", "in time"}}) {
    const std::string patience = script == "hang" ? " --patience 500" : "";
    const Ran ran = run(scripted(script, "three.pgn -o out.pgn -j 2" + patience));
    EXPECT_EQ(ran.status, 1) << script;
    EXPECT_TRUE(has(ran.err, "three.pgn: error: game 2 is written without analysis")) << ran.err;
    EXPECT_TRUE(has(ran.err, why)) << ran.err;
    EXPECT_EQ(output_of("xiangqi convert out.pgn --game 2"),
              output_of("xiangqi convert three.pgn --game 2"));
    EXPECT_TRUE(has(output_of("xiangqi convert out.pgn --game 3"), "[%eval "));
  }
  for (const char* const script : {"crash once", "babble once"}) {
    const Ran ran = run("rm -f failed; " + scripted(script, "three.pgn --patience 500"));
    EXPECT_EQ(ran.out, whole) << script;
    EXPECT_TRUE(has(ran.err, "was restarted")) << ran.err;
  }
}

TEST_F(Analyse, BearsWithAnEngineThatIsSlowOrSparing) {
  for (const std::string script : {"deep", "stall", "unscored", "over"}) {
    const Ran ran = run(scripted(script, "--moves a0a1 --patience 700"));
    EXPECT_TRUE(has(ran.out, "[%eval ")) << script << ran.err;
    EXPECT_FALSE(has(ran.err, "restarted")) << script;
    EXPECT_EQ(has(ran.err, "cut short"), script == "stall") << script;
  }
}

TEST_F(Analyse, TreatsABrokenGameAsConvertDoes) {
  const std::string broken = "three.pgn samples/broken/blocked-chariot.pgn three.pgn --to moves ";
  for (const std::string action : {"skip", "truncate", "stop"}) {
    const Ran ran = run(scripted("", broken + "--on-error " + action));
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, run("xiangqi convert " + broken + "--on-error " + action).out) << action;
  }
}

TEST_F(Analyse, ReplacesItsOwnReportButNotItsEngine) {
  const std::string analyse = scripted("", "d -o out.pgn --report d/errors.json\n");
  EXPECT_EQ(output_of("mkdir d; cp blunder.pgn d\n" + analyse + analyse), "");
  const Ran ran = run("cp \"$(which scripted_engine)\" e; xiangqi analyse d --engine ./e -o e");
  EXPECT_TRUE(has(ran.err, "would replace the input")) << ran.err;
}

TEST_F(Analyse, NoEngineOutlivesTheRun) {
  // The wrapper and its child ignore signals. A process that has ended may wait to be reaped.
  put("wrapper",
      "#!/bin/bash\ntrap '' INT TERM HUP\nscripted_engine <&0 &\necho $$ $! >pids\nwait\n");
  const std::string functions = R"(chmod +x wrapper; set -m
    await() { for _ in {1..400}; do "$@" && return; sleep 0.05; done; return 1; }
    ended() { for pid; do ! grep -qs '^State:.[^Z]' /proc/$pid/status || return 1; done; }
  )";
  for (const std::string signal : {"INT", "TERM", "HUP", "KILL"}) {
    // Nothing can tell a wrapper's children that we were killed, except their input's end.
    const std::string watched = signal == "KILL" ? "$wrapper" : "$wrapper $engine";
    const Ran ran = run(functions + R"(rm -f failed
      SCRIPT=hang env --default-signal xiangqi analyse --engine ./wrapper --moves a0a1 -o out.pgn &
      await test -e failed; read wrapper engine <pids; kill -)" +
                        signal + R"( $!; wait $!
      await ended )" + watched +
                        " && echo ended; ended $engine || kill -9 $engine; test ! -e out.pgn");
    EXPECT_EQ(ran.out, "ended\n") << signal;
    EXPECT_EQ(ran.status, 0);
  }
  // The first game meets a closed pipe while the engine hangs in the second.
  const Ran piped = run(functions + R"({ await test -e closed
      SCRIPT=hang timeout 20 xiangqi analyse --engine ./wrapper three.pgn -j 1 --patience 90000
    } | { exec <&-; touch closed; }; echo $?; await ended $(<pids) && echo ended)");
  EXPECT_EQ(piped.out, "0\nended\n");
}

TEST(Engine, EvaluatesAndAnnotates) {
  Engine engine({.program = "fairy-stockfish", .amount = 6, .settings = {{"Hsah", "1"}}});
  EXPECT_TRUE(has(engine.name(), "Fairy-Stockfish"));
  EXPECT_EQ(engine.unknown_settings(), Strings{"Hsah"});
  const Position position = position_of("3k5/9/9/9/9/9/9/9/R8/4K4 w");
  EXPECT_EQ(engine.evaluate(position).mate, 1);
  const Evaluation over = engine.evaluate(position, {move_of("a1d1")});
  EXPECT_EQ(over.mate, 0);
  EXPECT_EQ(over.centipawns, 10000);
  EXPECT_THROW((void)engine.evaluate(position, {move_of("a1b2")}), std::invalid_argument);

  Game game = read_one(kBlunderGame);
  const std::vector<JudgedMove> moves = engine.analyse(game);
  ASSERT_EQ(moves.size(), 6U);
  EXPECT_EQ(moves[4].judgement, Judgement::kBlunder);
  EXPECT_TRUE(has(notes_of(game, moves[4].node).comment, "Blunder"));
  game.nodes[1].move = move_of("a1b2");
  EXPECT_THROW(engine.analyse(game), std::invalid_argument);
  EXPECT_THROW(Engine({.program = "no such engine"}), EngineError);
  EXPECT_THROW(Engine({.program = "fairy-stockfish", .amount = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
