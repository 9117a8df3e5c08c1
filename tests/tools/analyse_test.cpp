// `analyse` and `Engine`, with Fairy-Stockfish and with tests/engine/scripted_engine.cpp.
#include <cmath>

#include "engine/scale.hpp"
#include "engine/short_mate.hpp"
#include "game/tree.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

// Red has a mate in one, a1d1, but puts his chariot where the horse takes it.
constexpr std::string_view kBlunderGame = R"([Red "Ann"]
[Black "Bo"]
[FEN "3k5/9/9/9/2n6/9/9/9/R8/4K4 w - - 0 1"]

1. a1b1 c5e6 2. b1b4 e6c5 3. b4b3! {mine} c5b3 *
)";
// Only the second game has the move at which the scripted engine fails.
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

TEST_F(Analyse, EveryProtocolVariantGivesTheSameAnalysis) {
  const std::string expected = output_of(scripted("", "blunder.pgn"));
  for (const char* const script : {"ranks1", "ucci", "ucci strict ranks1", "slow", "noisy"})
    EXPECT_EQ(output_of(scripted(script, "blunder.pgn")), expected) << script;
  const Game mate = read_one(output_of(
      scripted("ucci strict", "--fen '3k5/9/9/9/9/9/9/9/R8/4K4 b' --moves 'd9d8 a1a2 d8d9'")));
  EXPECT_TRUE(comment_at(mate, 3).starts_with("[%eval #1]")) << comment_at(mate, 3);
}

TEST_F(Analyse, EnginesWithDifferentScoreScalesGiveTheSameGlyphsAndValues) {
  // A soldier, a horse and a chariot are each put where a chariot takes them for nothing.
  for (const auto& [fen, move, glyph, value] :
       std::vector<std::tuple<std::string, std::string, std::string, double>>{
           {"3k5/9/9/p8/9/7r1/2P6/9/8R/5K3", "c3c4", "?!", -1},
           {"2bk5/9/b8/9/9/7r1/9/1N7/8R/5K3", "b2c4", "??", -4},
           {"r2k5/9/9/9/9/7r1/9/1R7/8R/5K3", "b2b4", "??", -9}}) {
    for (const char* const script : {"", "chariot=750", "chariot=630 ranks1",
                                     "chariot=210 ucci hasty", "chariot=1800", "wdl"}) {
      const Game game = read_one(output_of(scripted(script, "--fen " + fen + " --moves " + move)));
      const Strings words = split(comment_at(game, 1), ' ');
      EXPECT_EQ(words.at(2), glyph) << script << ' ' << move;
      EXPECT_NEAR(std::stod(words.at(1)), value, 0.1) << script << ' ' << move;
    }
  }
}

TEST_F(Analyse, AScoreForARepetitionIsNeitherAMateNorAGain) {
  const std::string plain = output_of(scripted("", "--moves 'a0a1 h9g7'"));
  for (const std::string script :
       {"says=mate_1", "says=mate_-1", "says=mate_0", "says=mate_7", "says=cp_31000",
        "ucci says=9897", "ucci says=-9896", "ucci says=9999"}) {
    EXPECT_EQ(output_of(scripted(script, "--moves 'a0a1 h9g7'")), plain) << script;
    const Game game = read_one(output_of(scripted(script + " only", "--moves 'a0a1 h9g7'")));
    EXPECT_EQ(comment_at(game, 1), "[%eval 0.00]") << script;
    EXPECT_FALSE(has(tree_text(game), "best")) << script;
  }
}

TEST_F(Analyse, RepeatedChecksAreMarkedOnlyWhereTheRefereeRulesAgainstThem) {
  const std::string fen = "3k5/R8/9/9/9/9/9/7r1/9/4K4";
  const std::string lap = "a8a9 d9d8 a9a8 d8d9 ";
  const Ran real =
      run("xiangqi analyse --engine fairy-stockfish --nodes 5000 --problems p.pgn --fen " + fen +
          " --moves '" + repeated(lap, 2) + "a8a9 d9d8'");
  EXPECT_FALSE(has(real.out, "#") || has(real.out, "best")) << real.out;
  put("lost.pgn", "[FEN \"" + fen + "\"]\n" + repeated(lap, 4) + "*\n");
  for (const std::string& analyse :
       {scripted("", ""), scripted("ucci", ""),
        std::string("xiangqi analyse --engine fairy-stockfish --nodes 5000 ")}) {
    // An engine's best move may be the repeated check, so the engine must be told to avoid that
    // move.
    EXPECT_EQ(output_of(analyse + "lost.pgn -o out.pgn --problems p.pgn --report - | jq -c "
                                  "'select(.ply) | [.ply, .judgement]'"),
              "[11,\"blunder\"]\n")
        << analyse;
    EXPECT_PRED2(has, get("out.pgn"), "This repetition loses by the rules.");
    EXPECT_EQ(get("p.pgn"), "");
    EXPECT_EQ(output_of(analyse + "out.pgn"), get("out.pgn"));
    EXPECT_FALSE(has(output_of(analyse + "out.pgn --rules none"), "loses"));
  }
}

TEST_F(Analyse, ALongMateIsFollowedToItsEnd) {
  Engine engine({.program = "fairy-stockfish"});
  const Evaluation found = engine.evaluate(position_of("3ak4/9/9/9/9/9/9/9/9/R2K5 w"));
  EXPECT_GT(found.mate.value_or(0), 2);
}

TEST_F(Analyse, AMateThatChecksCanDelayIsNotReportedAsMate) {
  // The engine's line gives up the chariot, as it may not check for ever.
  const std::string out = output_of(
      "xiangqi analyse --engine fairy-stockfish --nodes 1000 --fen '4k4/R8/9/9/9/9/9/2r6/1r7/3K5 "
      "w' "
      "--moves 'a8a9 e9e8 a9a8'");
  EXPECT_FALSE(has(out, "#-3")) << out;
  EXPECT_TRUE(outlasts(position_of("4k4/R8/9/9/9/9/9/2r6/1r7/3K5 w"), 3));
  EXPECT_FALSE(outlasts(position_of("4k4/9/9/9/9/9/9/2r6/1r7/3K5 w"), 3));
}

TEST_F(Analyse, AMoveThatWinsByTheRulesIsNoError) {
  // On every move Black could take the horse instead.
  const std::string analyse =
      scripted("", "--fen '3k5/9/9/9/r8/9/9/9/N8/5K2R w - - 0 9' --moves '" +
                       repeated("f0f1 d9d8 f1f0 d8d9 ", 3) + "' --report - -o out.pgn");
  const std::string last = " | jq -sc 'map(select(.ply > 10) | [.ply, .loses_by_repetition])'";
  EXPECT_PRED2(has, output_of(analyse + last), "[12,false]");
  EXPECT_EQ(output_of(analyse + " --rules cxa2020" + last), "[[11,true]]\n");
  EXPECT_PRED2(has, run(analyse + " --rules cxa2020").err, "f1f0?? loses by repetition");
}

TEST_F(Analyse, AnErrorIsMarkedOnlyIfADeeperSearchConfirmsIt) {
  EXPECT_EQ(comment_at(read_one(output_of(scripted("says=cp_500", "--moves a0a1 --depth 5"))), 1),
            "[%eval 0.00]");
  EXPECT_PRED2(has, get("engine.log"), "go depth 9\n");
  EXPECT_PRED2(has, output_of(scripted("says=cp_500", "--moves a0a1 --depth 1")), "Blunder");
}

TEST_F(Analyse, TheBetterMoveIsWorthNoMoreThanThePositionAfterIt) {
  // The engine claims a lead of twenty for Black, far more than its best move leads to.
  const Game game = read_one(output_of(scripted("says=cp_2000", "--moves 'a0a1 h9g7' --depth 1")));
  EXPECT_TRUE(comment_at(game, 1).starts_with("[%eval -4.50]")) << comment_at(game, 1);
}

TEST_F(Analyse, ToleratesTheQuirksOfKnownEngines) {
  for (const std::string& game :
       {std::string("--fen '3k5/9/9/9/9/9/9/R8/9/5K2r w' --moves f0f1"),
        std::string("--fen '3k5/9/9/9/9/9/9/9/4r4/4K4 w' --moves 'e0e1 d9d8'"),
        std::string("--fen '3k5/9/9/9/9/9/9/9/R8/5K2p w - - 130 99' --moves a1a2")})
    EXPECT_EQ(run(scripted("ucci hasty", game)).status, 0) << game;
  const Game dead = read_one(
      output_of(scripted("ucci hasty", "--fen '3k5/9/9/9/9/9/9/9/4r4/4K4 w' --moves 'e0e1 d9d8'")));
  EXPECT_EQ(comment_at(dead, 2), "[%eval 0.00]");
  const Game followed = read_one(
      output_of(scripted("ucci hasty", "--fen '3k5/9/9/8p/9/9/9/R8/9/5K3 w' --moves a2d2")));
  EXPECT_TRUE(comment_at(followed, 1).starts_with("[%eval 8.00]")) << comment_at(followed, 1);
  EXPECT_PRED2(has, output_of(scripted("endless", "--moves h2e2")), "[%eval ");
}

TEST_F(Analyse, FindsAKnownEngineOrSaysHowToGetOne) {
  const std::string prepare =
      "mkdir -p e own; cp \"$(which xiangqi)\" own/; engine=$(which scripted_engine)\n";
  const std::string analyse = "PATH=$PWD/e:. own/xiangqi analyse three.pgn";
  const Ran none = run(prepare + "cp $engine pikafish; cp $engine e/pikafish.nnue; " + analyse);
  EXPECT_EQ(none.status, 2);
  EXPECT_PRED2(has, none.err, "Download Pikafish");
  EXPECT_PRED2(has, run(prepare + "cp $engine e/eleeye; " + analyse).err, "/e/eleeye\n");
  // The first engine that is found cannot run, like a program built for another processor.
  const Ran beside =
      run(prepare + "touch own/pikafish-avx512; cp $engine own/pikafish-bmi2; " + analyse);
  EXPECT_PRED2(has, beside.err, "/own/pikafish-bmi2\n");
  EXPECT_PRED2(has, beside.err, "pikafish-avx512 cannot be started");
  EXPECT_PRED2(has, beside.out, "[%eval ");
}

TEST_F(Analyse, SendsTheCommandsThatEachProtocolExpects) {
  const std::string moves = " --time 9 --moves 'h2h9 i9h9 b2e2'";
  const Ran ran = run(scripted("", "--option 'move overhead=5' --option Hsah=1" + moves));
  EXPECT_TRUE(has(ran.err, "lists no option \"Hsah\"")) << ran.err;
  EXPECT_FALSE(has(ran.err, "overhead"));
  for (const char* const line : {"\nsetoption name Move Overhead value 5\n", "\nucinewgame\n",
                                 "/4C4/9/RNBAKABNR b - - 0 2\ngo movetime 9\n"})
    EXPECT_TRUE(has(get("engine.log"), line)) << line;
  EXPECT_EQ(run(scripted("ucci", "--protocol ucci --option hashsize=5" + moves)).status, 0);
  for (const char* const line : {"\nsetoption usemillisec true\nsetoption hashsize 5\n",
                                 "\nsetoption newgame\n", " b - - 0 2\ngo time 9 movestogo 1\n"})
    EXPECT_TRUE(has(get("engine.log"), line)) << line;
}

TEST_F(Analyse, RefusesAnUnusableEngineBeforeWriting) {
  put("text", "echo ran >ran\n");
  const std::string rest = "three.pgn --out-dir out --patience ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"xiangqi analyse --engine 'no; such' " + rest + "100", "no; such was not found"},
      {"chmod +x text; xiangqi analyse --engine ./text " + rest + "100",
       "./text cannot be started"},
      {scripted("silent", rest + "100"), "scripted_engine did not answer"},
      {scripted("chess", rest + "9000"), "scripted_engine does not play xiangqi"},
      {scripted("network", rest + "9000"),
       "the network is missing | download it | the engine will end now | first complaint | second "
       "complaint"},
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

TEST_F(Analyse, AnEngineFailureLosesOnlyThatGamesAnalysis) {
  const std::string whole = output_of(scripted("", "three.pgn"));
  for (const auto& [script, why] :
       std::vector<std::pair<std::string, std::string>>{{"crash", "out of cheese"},
                                                        {"illegal", "last words: unknown piece n"},
                                                        {"hang", "in time"}}) {
    const std::string patience = script == "hang" ? " --depth 2 --patience 500" : "";
    const Ran ran = run(scripted(script, "three.pgn -o out.pgn -j 2" + patience));
    EXPECT_EQ(ran.status, 1) << script;
    EXPECT_TRUE(has(ran.err, "three.pgn: error: game 2 is written without analysis")) << ran.err;
    EXPECT_TRUE(has(ran.err, why)) << ran.err;
    EXPECT_EQ(output_of("xiangqi convert out.pgn --game 2"),
              output_of("xiangqi convert three.pgn --game 2"));
    EXPECT_TRUE(has(output_of("xiangqi convert out.pgn --game 3"), "[%eval "));
  }
  for (const char* const script : {"crash once", "babble once"}) {
    const Ran ran = run("rm -f failed; " + scripted(script, "three.pgn --depth 2 --patience 500"));
    EXPECT_EQ(ran.out, whole) << script;
    EXPECT_TRUE(has(ran.err, "was restarted")) << ran.err;
  }
}

TEST_F(Analyse, ToleratesAnEngineThatIsSlowOrOmitsScores) {
  for (const std::string script : {"deep", "stall", "unscored"}) {
    const Ran ran = run(scripted(script, "--moves a0a1 --nodes 99 --patience 700"));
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
    // After SIGKILL, a wrapper's children can learn that we are gone only from the end of their
    // input.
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

TEST(Engine, TheViewersGraphUsesTheSameCurveOfWinningChances) {
  const std::string source = read_file(source_dir() / "tools/web/viewer/evaluation.ts");
  const std::string_view definition = "WINNING_CHANCES_SLOPE = ";
  const double slope = std::stod(source.substr(source.find(definition) + definition.size()));
  EXPECT_NEAR(100 / (1 + std::exp(-slope * 3)), winning_chances(300), 1e-9);
}

class RealDraws : public WithReferenceData {};

TEST_F(RealDraws, WithRepeatedChecksHaveNoFalseMate) {
  Engine engine({.program = "fairy-stockfish", .limit = SearchLimit::kNodes, .amount = 500});
  int games = 0;
  for (const Game& game : corpus_games()) {
    if (game.result != Result::kDraw || !is_sound(game) || games == 25) continue;
    const std::vector<Move> moves = main_line(game);
    std::vector<Position> positions{start_position(game)};
    std::map<std::uint64_t, int> checks;
    bool repeats = false;
    for (std::size_t ply = 0; ply < moves.size() && !repeats; ++ply) {
      positions.emplace_back(positions.back()).play(moves[ply]);
      repeats = positions.back().in_check() && ++checks[positions.back().key()] == 3;
    }
    if (!repeats) continue;
    ++games;
    const std::size_t first = positions.size() - std::min<std::size_t>(positions.size(), 14);
    GameEditor editor(positions[first]);
    NodeId last = kRoot;
    for (std::size_t ply = first; ply + 1 < positions.size(); ++ply)
      last = editor.add_move(last, moves[ply]);
    Game tail = editor.draft();
    std::size_t ply = first;
    for (const JudgedMove& judged : engine.analyse(tail)) {
      Position position = positions[++ply];
      if (!judged.after.mate || std::abs(*judged.after.mate) > 1) continue;
      for (const Move move : judged.after.line) position.play(move);
      EXPECT_FALSE(position.has_legal_move()) << format_fen(positions[ply]);
    }
  }
  EXPECT_EQ(games, 25);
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
