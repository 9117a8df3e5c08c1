// The public API for writing, and that it gives the same bytes as the program.
#include "xiangqi/writing.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Writes the games as one file. Like `convert`, it leaves out a game that cannot be written.
std::string file_of(const std::vector<Game>& games, const WriteOptions& options) {
  GameWriter writer(options);
  std::string bytes;
  for (const Game& game : games) {
    try {
      bytes += writer.add(game).bytes;
    } catch (const UnwritableGame&) {
      continue;
    }
  }
  return bytes + writer.finish();
}

/// The id and text of the reason why the game cannot be written, or "written" if it can be.
std::string refusal_of(const Game& game, const WriteOptions& options = {}) {
  try {
    static_cast<void>(convert_game(game, options));
  } catch (const UnwritableGame& refusal) {
    return std::string(refusal.reason().id()) + ": " + refusal.what();
  }
  return "written";
}

/// A game with only its nodes filled in, without the plies and last position that a reader adds.
Game built_by_hand(const Strings& moves) {
  Game game;
  for (const std::string& move : moves) {
    game.nodes.back().next = static_cast<NodeId>(game.nodes.size());
    game.nodes.push_back({.move = move_of(move), .legal = true});
  }
  return game;
}

class WritingLikeTheProgram : public Shell {
 protected:
  /// Expects `xiangqi convert` with these flags and `GameWriter` with these options to give the
  /// same bytes.
  void expect_same(std::string_view input, const std::string& flags, const WriteOptions& options) {
    put("in", input);
    const Ran ran = run("xiangqi convert - " + flags + " <in");
    ASSERT_LE(ran.status, 1) << ran.err;
    EXPECT_EQ(file_of(read_games(input), options), ran.out) << flags;
  }

  /// A sound game, which is the first of `several_`.
  static constexpr std::string_view kFirst =
      "[Red \"胡荣华\"]\n[Black \"Nguyễn\"]\n[Date \"1990-01-02\"]\n[Result \"1-0\"]\n"
      "1. 炮二平五 {好} (1. 兵七进一) 马８进７ 1-0\n\n";
  // The second game has a bad main line, the third has bad variations, and the last has no valid
  // start.
  const std::string several_ = std::string(kFirst) +
                               "[Event \"b\"]\n[Result \"0-1\"]\n1. h2e2 h9g7 2. h0h5 {why} 0-1\n\n"
                               "[Event \"c\"]\n1. c3c4 (1. a0a9) (1. i0i9) g6g5 (1... b9b5) *\n\n"
                               "[Event \"d\"]\n[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0a1 *\n\n"
                               "[Event \"e\"]\n[FEN \"9/9\"]\n1. a0a1 *\n";
};

TEST_F(WritingLikeTheProgram, InEveryFormat) {
  ASSERT_GE(writable_formats().size(), 13U);
  for (const WritableFormat& format : writable_formats()) {
    const std::string name(format.name);
    expect_same(format.one_game ? std::string(kFirst) : several_, "--to " + name, {.format = name});
    expect_same("[Event \"no game is written\"]\nh2h2 *", "--to " + name, {.format = name});
  }
}

TEST_F(WritingLikeTheProgram, InEveryEncodingAndForEveryProgram) {
  for (const std::string encoding : {"utf-8", "utf-16le", "utf-16be", "gb18030", "gbk", "big5"}) {
    for (const std::string format : {"pgn", "csv"})
      expect_same(several_, "--to " + format + " --output-encoding " + encoding,
                  {.format = format, .encoding = encoding});
  }
  for (const std::string program : {"xqwizard", "ccbridge", "xboard", "pychess", "excel"})
    expect_same(several_, "--for " + program, {.program = program});
  expect_same(several_, "--notation wxf", {.notation = Notation::kWxf});
}

TEST_F(WritingLikeTheProgram, WhenItTruncates) {
  const WriteOptions truncating{.on_error = BrokenGame::kTruncate};
  expect_same(several_, "--on-error truncate", truncating);
  // A format that stores points loses nothing after the bad move either.
  const std::string board = "[DhtmlXQ][DhtmlXQ_movelist]774700097967[/DhtmlXQ_movelist][/DhtmlXQ]";
  ASSERT_EQ(read_one(board).plies, 1);
  expect_same(board, "--on-error truncate", truncating);
}

TEST_F(WritingLikeTheProgram, WhenAGameHasTwoResults) {
  const std::string text = "[Result \"1-0\"] h2e2 0-1\n\n[Result \"1-0\"] h2e2 a9a1 0-1\n";
  expect_same(text, "--on-error truncate", {.on_error = BrokenGame::kTruncate});
  const Game game = read_games(text).front();
  EXPECT_TRUE(has(convert_game(game, WriteOptions()).bytes, "0-1"));
  EXPECT_EQ(convert_game(game, {.format = "jsonl"}).lost,
            Strings{"the second of two different results"});
  const Game allowed = read_games(text, {.allow = {Code::kResultMismatch}}).front();
  EXPECT_EQ(allowed.second_result, Result::kBlackWins);
}

TEST_F(WritingLikeTheProgram, WhenItQuotesWhatItCuts) {
  const std::string text =
      "[Result \"1-0\"] h2e2 (a0a9 i9i8) a9a1 h0g2 {kept} 1-0\n\n[Event \"e\"] 1. h2e2 " +
      repeated("x", 99) + " *";
  expect_same(text, "--on-error truncate", {.on_error = BrokenGame::kTruncate});
  GameWriter writer({.on_error = BrokenGame::kTruncate});
  const WrittenPart part = writer.add(read_games(text).at(0));
  EXPECT_PRED2(has, part.bytes, "a9a1 h0g2 <kept>");
  EXPECT_TRUE(part.cut && part.lost.empty());
  EXPECT_FALSE(writer.add(read_one("h2e2")).cut);
}

TEST(Writing, ReportsWhatTheEncodingLacks) {
  const Game game = read_one("[Red \"😀\"] h2e2");
  EXPECT_EQ(convert_game(game, {.encoding = "gbk"}).lost,
            Strings{"characters that gbk lacks (written as ?)"});
  EXPECT_EQ(convert_game(game, {.encoding = "gb18030"}).lost, Strings());
  EXPECT_TRUE(convert_game(game, {.encoding = "utf-16be"})
                  .bytes.starts_with(std::string("\xFE\xFF\0[", 4)));
}

TEST(Writing, SaysWhyAGameIsRefused) {
  EXPECT_EQ(refusal_of(read_one("h2e2 a9a1")), "unwritable-move: the game has a bad move at ply 2");
  EXPECT_EQ(refusal_of(read_one("[FEN \"9/9\"] h2e2"), {.on_error = BrokenGame::kTruncate}),
            "unwritable-start: the game has no position to start from");
  const Game three_chariots =
      read_one("[FEN \"3k5/9/9/9/9/9/9/9/9/RRR1K4 w\"] *", {.allow = {Code::kUnreachablePosition}});
  EXPECT_TRUE(refusal_of(three_chariots, {.format = "xqf"})
                  .starts_with("unwritable: it cannot be written as xqf: "));
}

TEST(Writing, RefusesOptionsThatMakeNoSense) {
  for (const WriteOptions& options :
       std::vector<WriteOptions>{{.format = "sgf"},
                                 {.format = "pfc"},
                                 {.encoding = "ebcdic"},
                                 {.encoding = "windows-1252"},
                                 {.program = "word"},
                                 {.notation = static_cast<Notation>(99)},
                                 {.format = "xqf", .encoding = "gbk"},
                                 {.format = "pgn", .program = "excel"},
                                 {.notation = Notation::kWxf, .program = "xboard"},
                                 {.encoding = "utf-8", .program = "xqwizard"}}) {
    EXPECT_THROW(GameWriter{options}, std::invalid_argument)
        << options.format << options.encoding << options.program;
  }
}

TEST(Writing, AFileOfOneGameTakesNoSecondUntilItIsFinished) {
  GameWriter writer({.format = "xqf"});
  const std::string first = writer.add(read_one("h2e2")).bytes;
  EXPECT_THROW(static_cast<void>(writer.add(read_one("c3c4"))), std::invalid_argument);
  EXPECT_EQ(read_all(first + writer.finish()), Strings{"h2e2"});
  EXPECT_EQ(read_all(writer.add(read_one("c3c4")).bytes), Strings{"c3c4"});
}

TEST(Writing, ReplaysAGameThatWasBuiltByHand) {
  EXPECT_EQ(convert_game(built_by_hand({"h2e2", "h9g7"}), {.format = "fen"}).bytes,
            "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2\n");
  EXPECT_TRUE(file_of({built_by_hand({"h2e2"}), built_by_hand({"c3c4", "g6g5"})}, {.format = "csv"})
                  .ends_with("\n-,1,,,,,,,*,,,,1,\n-,2,,,,,,,*,,,,2,\n"));
  const Game lying = built_by_hand({"h2e2", "e4e5", "h0g2"});
  EXPECT_EQ(refusal_of(lying), "unwritable-move: the game has a bad move at ply 2");
  EXPECT_TRUE(has(convert_game(lying, {.on_error = BrokenGame::kTruncate}).bytes,
                  "{Cut at a bad move: e4e5 h0g2}"));
}

TEST(Writing, WriteGameAndConvertGameTreatABadVariationAlike) {
  const Game game = read_one("h2e2 (a0a9) h9g7");
  EXPECT_EQ(write_game(game).bytes, convert_game(game, WriteOptions()).bytes);
  EXPECT_TRUE(write_game(game).cut);
}

/// The names of the files that an `Exporter` makes in this layout, for six games from files with
/// awkward names.
Strings names_of_files(const WriteOptions& options, FileLayout layout) {
  MemoryFiles files;
  Exporter exporter(options, files, layout);
  for (const char* const name : {"a.pgn", "A.txt", "f/con.pgn", "../x:.pgn", ""}) {
    for (const Game& game : read_games(name[0] == 'a' ? "h2e2 *\nc3c4 *" : "h2e2", {.name = name}))
      exporter.add(game);
  }
  exporter.finish();
  EXPECT_EQ(exporter.totals().written, 6);
  Strings names;
  for (const NamedFile& file : files.take()) names.push_back(file.name);
  return names;
}

TEST(Exporter, NamesFilesAfterTheirInputsSafelyAndNeverTwoAlike) {
  EXPECT_EQ(names_of_files({.format = "xqf"}, FileLayout::kFewest),
            (Strings{"a.xqf", "a-2.xqf", "A~2.xqf", "f/_con.xqf", "._/x_.xqf", "game.xqf"}));
  EXPECT_EQ(names_of_files({.format = "csv"}, FileLayout::kLikeInput),
            (Strings{"a.csv", "A~2.csv", "f/_con.csv", "._/x_.csv", "game.csv"}));
  EXPECT_EQ(names_of_files({.inputs = {"club/1990.zip"}}, FileLayout::kFewest),
            Strings{"1990.pgn"});
  EXPECT_EQ(names_of_files({.program = "xqwizard"}, FileLayout::kFewest).size(), 6);
}

TEST(Exporter, SaysThatAFormatHasAChoiceOfNotationOnlyIfTheBytesDependOnIt) {
  const Game game = read_one("h2e2 h9g7");
  for (const WritableFormat& format : writable_formats()) {
    const bool depends = write_game(game, format.name, Notation::kWxf).bytes !=
                         write_game(game, format.name, Notation::kChinese).bytes;
    // Engines read only coordinates, so "uci" lists no notations, though its bytes depend on the
    // option.
    EXPECT_EQ(!format.notations.empty(), depends && format.name != "uci") << format.name;
  }
}

/// The moves of a game with the text of its bad ones, its notes, its results and its first fault.
std::string with_faults(const Game& game) {
  std::string text = tree_text(game) + game.bad_fen + std::string(name(game.result)) +
                     std::string(name(game.second_result.value_or(game.result)));
  for (const auto& [node, written] : game.bad_moves) text += ' ' + written;
  return text + ' ' + std::string(game.diagnostics.at(0).data.id());
}

TEST(KeepingBrokenGames, EachKindOfFaultReadsBackAsItWas) {
  for (const char* const text :
       {"[Result \"1-0\"] 1. 炮二平五 马８进６ {why} 2. 马二进三 (2. 兵七进一 $1) 车９平８ 1-0",
        "[Event \"e\"] 1. C2=5 H8+7 (1... R9+5 2. H2+3) 2. H2+3 *",
        "[Event \"e\"] 1. P2-5 M8.7 2. X1.5 X9-8 *", "[Notation \"uci1\"] 1. h3e3 h8e9 2. a4a5 *",
        "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 7\"] 7... d9e9 8. a0a1 *",
        "[FEN \"9/9\"] 1. 炮二平五 *", "[FEN \"9/9/9/9/9/9/9/9/9/R3K4 w\"] 1. a0a1 *",
        "[Result \"1-0\"] 1. h2e2 a9a1 0-1",
        "[DhtmlXQ][DhtmlXQ_movelist]774700097967[/DhtmlXQ_movelist][/DhtmlXQ]"}) {
    const Game game = read_one(text);
    ASSERT_FALSE(game.bad_moves.empty()) << text;
    for (const char* const format : {"pgn", "jsonl"}) {
      const WriteOptions keep{.format = format, .on_error = BrokenGame::kKeep};
      const WrittenGame written = convert_game(game, keep);
      EXPECT_FALSE(written.cut) << written.bytes;
      EXPECT_EQ(with_faults(read_one(written.bytes)), with_faults(game)) << written.bytes;
    }
  }
}

TEST(KeepingBrokenGames, AGameKeepsItsOwnNotationAndSaysSo) {
  const WriteOptions keep{.notation = Notation::kWxf, .on_error = BrokenGame::kKeep};
  const WrittenGame written = convert_game(read_one("炮二平五 马８进６"), keep);
  EXPECT_PRED2(has, written.bytes, "1. 炮二平五 马８进６");
  EXPECT_EQ(written.lost, Strings{"the chosen notation, since a broken game keeps its own"});
  EXPECT_PRED2(has, convert_game(read_one("炮二平五"), keep).bytes, "C2=5");
}

TEST(KeepingBrokenGames, AGameThatWouldReadBackAsSoundIsCutInstead) {
  const WriteOptions keep{.on_error = BrokenGame::kKeep};
  // The move is bad only because the reader was told to accept one notation.
  const Game refused = read_one("[Result \"1-0\"] C2=5 h9g7 1-0", {.notation = Notation::kWxf});
  const std::string xqf = write_game(read_one("h2e2 h9g7 h0g2 1-0"), "xqf").bytes;
  for (const Game& game : {refused, read_one(xqf.substr(0, xqf.size() - 3))}) {
    const WrittenGame written = convert_game(game, keep);
    EXPECT_TRUE(written.cut);
    EXPECT_EQ(read_one(written.bytes).result, Result::kUnknown);
  }
  EXPECT_THROW(GameWriter({.format = "xqf", .on_error = BrokenGame::kKeep}), std::invalid_argument);
}

TEST_F(WritingLikeTheProgram, WhenItKeepsBrokenGames) {
  for (const std::string format : {"pgn", "jsonl"})
    expect_same(several_, "--on-error keep --to " + format,
                {.format = format, .on_error = BrokenGame::kKeep});
}

TEST_F(WritingLikeTheProgram, EveryCommandKeepsBrokenGamesAndRejectsNone) {
  put("in.pgn", several_);
  const std::vector<Game> games = read_games(several_);
  for (const std::string command :
       {"convert", "filter --unique", "merge", "sort --by Site", "edit --drop-tag Site", "classify",
        "analyse --engine fairy-stockfish --depth 1"}) {
    const Ran ran =
        run("PATH=$PATH:/usr/games xiangqi " + command + " in.pgn --on-error keep --rejects no");
    EXPECT_EQ(ran.status, 1) << ran.err;
    EXPECT_EQ(output_of("ls no"), "");
    const std::vector<Game> again = read_games(ran.out);
    ASSERT_EQ(again.size(), games.size()) << command;
    for (const std::size_t broken : {1U, 2U, 4U})
      EXPECT_EQ(with_faults(again[broken]), with_faults(games[broken])) << command;
  }
  EXPECT_EQ(run("xiangqi convert in.pgn --on-error keep --mirror").status, 2);
}

TEST(Writing, RefusesAMalformedGame) {
  std::vector<Game> games(4, read_one("h2e2 h9g7"));
  games[0].nodes[2].next = 1;
  games[1].nodes[1].notes = 7;
  games[2].tags.push_back({"Red", "\xE8"});
  games[3].result = static_cast<Result>(9);
  for (const Game& game : games)
    EXPECT_THROW(static_cast<void>(convert_game(game, WriteOptions())), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(write_game(games[0])), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
