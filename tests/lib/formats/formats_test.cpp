#include "support/old_library.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The formats that can store variations and comments.
constexpr std::array kTreeFormats{"pgn", "jsonl", "xqf", "cbr", "cbl", "cbf", "dhtmlxq"};

/// A sample game with a set-up position, comments and nested variations.
Game annotated() {
  return read_one(
      "[Red \"小王\"][Black \"Bo\"][Event \"A & <B>\"][FEN \"3k5/r8/9/9/9/9/9/9/8R/4K4 b\"]\n"
      "{ 开局\n\n第二段 } a8a7 (a8b8 {x} i1i2 (i1h1) b8b9) (a8c8) i1d1 {check} 1-0");
}

/// The game after it is written in the format and read back.
Game through(const Game& game, const char* format) {
  return read_one(write_game(game, format).bytes);
}

/// A game of two plies whose first move has this comment.
Game with_comment(const std::string& comment) {
  Game game = read_one("h2e2 {x} h9g7");
  game.notes.back().comment = comment;
  return game;
}

TEST(Formats, EachKeepsTheTreeTheCommentsAndThePlayers) {
  const Game game = annotated();
  for (const char* const format : kTreeFormats) {
    const Game again = through(game, format);
    EXPECT_EQ(again.format, format);
    EXPECT_EQ(tree_text(again) + codes_of(again), tree_text(game)) << format;
    EXPECT_TRUE(again.start == game.start && again.result == game.result) << format;
    EXPECT_EQ(std::tuple(tag(again, "Red"), tag(again, "Event")), std::tuple("小王", "A & <B>"))
        << format;
    EXPECT_EQ(write_game(game, format).lost, Strings()) << format;
  }
  EXPECT_EQ(moves_of(through(game, "wxf")), moves_of(game));
}

TEST(Formats, AnAwkwardCommentSurvivesOrIsReportedLost) {
  for (const char* const comment :
       {"a } b {", "a||b", "a|\nb", "a]]>b", "&#125; &amp;", "[Event \"x\"]\n[Red \"y\"]",
        "1-0\n\n%x\n;y", "\x1b[2J", "[/DhtmlXQ]"}) {
    const Game game = with_comment(comment);
    for (const std::string_view format : kTreeFormats) {
      const WrittenGame written = write_game(game, format);
      const Game again = read_one(written.bytes);
      EXPECT_EQ(moves_of(again) + codes_of(again), "h2e2 h9g7") << format << comment;
      EXPECT_EQ(tree_text(again) == tree_text(game), written.lost.empty()) << format << comment;
      EXPECT_TRUE(written.lost.empty() || format == "dhtmlxq" || format == "cbf")
          << format << comment;
    }
  }
}

TEST(Formats, TextThatLooksLikeAnotherFormatOrEncodingStaysText) {
  for (const std::string& title : {std::string("[DhtmlXQ]"), std::string("a\0b\0c\0d", 7)}) {
    Game game = read_one("h2e2");
    game.tags = {{"Title", title}};
    for (const char* const format : {"pgn", "wxf", "dhtmlxq"})
      EXPECT_EQ(moves_of(through(game, format)), "h2e2") << format;
  }
}

TEST(Formats, ReportWhatTheyCannotHoldAsLost) {
  const Game game = read_one("[Red \"一二三四五六七八\"][Mood \"calm\"] h2e2 $1 {x} (c3c4)");
  EXPECT_EQ(write_game(game, "xqf").lost, Strings{"glyphs such as ! and ?"});
  EXPECT_EQ(write_game(game, "wxf").lost,
            (Strings{"the tag Mood", "variations", "comments", "glyphs such as ! and ?"}));
  EXPECT_THROW(static_cast<void>(write_game(read_one("3k5/9/9/9/9/9/9/9/RRR6/4K4 w",
                                                     {.allow = {Code::kUnreachablePosition}}),
                                            "xqf")),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(write_game(read_one("h2e2 h2e2"))), std::invalid_argument);
}

TEST(Formats, ARecordWithOnlyATitleGetsAWarningAndIsConverted) {
  const Game card = read_one("[Title \"Part one\"][FEN \"9/9/9/9/9/9/9/9/9/9 w\"]");
  for (const char* const format : kTreeFormats) {
    const Game again = through(card, format);
    EXPECT_TRUE(is_sound(again)) << format;
    EXPECT_EQ(codes_of(again), "impossible-position") << format;
    EXPECT_EQ(tag(again, "Title"), "Part one");
  }
}

TEST(Formats, EveryTruncationIsReportedWithItsOffset) {
  for (const char* const format : {"xqf", "cbr", "cbf"}) {
    const std::string bytes = write_game(read_one("h2e2 {note} (c3c4) h9g7"), format).bytes;
    for (std::size_t size = 80; size + 1 < bytes.size(); ++size) {
      const Game game = read_one(bytes.substr(0, size));
      ASSERT_EQ(codes_of(game), "damaged-file") << format << ' ' << size;
      ASSERT_LE(game.diagnostics[0].offset.value(), size);
    }
  }
}

TEST(Xqf, AnOversizedLengthFieldIsReportedAsDamage) {
  std::string bytes = write_game(read_one("[Red \"Ann\"] h2e2 h9g7"), "xqf").bytes;
  bytes[304] = '\xF0';
  put_number(bytes, bytes.size() - 4, 4, 0xFFFFFFF0);
  const Game game = read_one(bytes);
  EXPECT_EQ(tag(game, "Red"), "Ann");
  EXPECT_EQ(moves_of(game) + ' ' + codes_of(game), "h2e2 damaged-file");
}

TEST(Xqf, ReadsAScrambledFile) {
  // With key bytes 255, 1, 0, 0 the keys are: pieces 19, source 103, target 235, comments 2048.
  const std::string plain = write_game(read_one("h2e2"), "xqf").bytes;
  std::string bytes = plain.substr(0, 1024);
  bytes.replace(2, 14, std::string("\x12\0\0\0\0\0\xFF\0\0\0\xFF\1\0\0", 14));
  for (std::size_t i = 0; i < 32; ++i)
    bytes[16 + i] = static_cast<char>(plain[16 + (i + 20) % 32] + 19);
  bytes.append("\0\0\x80\0", 4)
      .append({static_cast<char>(72 + 24 + 103), static_cast<char>((42 + 32 + 235) % 256), '\x20',
               '\0'});
  append_u32(bytes, 2048 + 2);
  bytes += "hi";
  // The key stream is the fixed phrase, masked here to every fourth letter.
  for (std::size_t i = 0; i < 4; ++i)
    bytes[1024 + 4 * i] = static_cast<char>(bytes[1024 + 4 * i] + std::string_view("[ yh")[i]);
  const Game game = read_one(bytes);
  EXPECT_EQ(tree_text(game) + codes_of(game), "h2e2 {hi}");
}

TEST(Cbr, ReadsVersionOne) {
  std::string bytes = write_game(read_one("[Red \"Ann\"][Author \"Bo\"] h2e2"), "cbr").bytes;
  bytes.erase(1524, 128).erase(52, 128).replace(bytes.size() - 2, 2, "wG")[19] = 1;
  const Game game = read_one(bytes);
  EXPECT_EQ(std::tuple(moves_of(game), tag(game, "Red"), tag(game, "Author")),
            std::tuple("h2e2", "Ann", "Bo"));
}

TEST(Cbl, FollowsTheDirectoryAndKeepsGamesBeforeDamage) {
  constexpr std::size_t kDirectory = 66624;
  std::string bytes = write_game(read_one("h2e2"), "cbl").bytes;
  for (const std::size_t entry : {1U, 2U}) {
    bytes.replace(kDirectory + 276 * entry, 276, bytes.substr(kDirectory, 276));
    bytes += write_game(read_one(entry == 1 ? "c3c4" : "g3g4"), "cbr").bytes;
    bytes.resize(kDirectory + std::size_t{276} * 128 + 4096 * (entry + 1));
  }
  bytes[kDirectory + 4] = 9;    // The first game is shown last.
  bytes[kDirectory + 276] = 5;  // The second is deleted.
  const auto summary = [](std::string_view file) {
    Strings games;
    for (const Game& game : read_games(file)) games.push_back(moves_of(game) + codes_of(game));
    return games;
  };
  EXPECT_EQ(summary(bytes), (Strings{"g3g4", "h2e2"}));
  EXPECT_EQ(summary(bytes.substr(0, bytes.size() - 3000)), (Strings{"damaged-file", "h2e2"}));
  put_number(bytes, 60, 4, 0xFFFFFFFF);
  EXPECT_EQ(summary(bytes), Strings{"damaged-file"});
}

TEST(Cbl, ReadsTheOldVersion) {
  for (const bool compressed : {false, true}) {
    std::string bytes = old_library(compressed);
    const std::vector<Game> games = read_games(bytes);
    ASSERT_EQ(games.size(), 2);
    EXPECT_EQ(tree_text(games[1]), "{start} h2e2 {one\ntwo} (c3c4) h9g7");
    EXPECT_EQ(std::tuple(tag(games[1], "Red"), tag(games[1], "Library"), games[1].result),
              std::tuple("Ann", "Old library", Result::kRedWins));
    EXPECT_EQ(codes_of(read_games(bytes.substr(0, bytes.size() - 2)).back()), "damaged-file");
    put_number(bytes, 16, 4, 0x40000001);
    EXPECT_EQ(codes_of(read_one(bytes)), "limit-exceeded");
  }
}

TEST(ColourCodes, InARecordsTextAreKeptOrReportedAsLost) {
  const Game game = read_one("[Red \"x\x1B[0my\"] 1. h2e2 {a\x1B[0mb} *");
  const Game again = read_one(write_game(game, "dhtmlxq").bytes);
  EXPECT_EQ(tree_text(again) + std::string(tag(again, "Red")), "h2e2 {a\x1B[0mb}x\x1B[0my");
  EXPECT_FALSE(write_game(read_one("[Red \"x\x1B[0my\"] 1. h2e2 *"), "wxf").lost.empty());
}

TEST(Dhtmlxq, ReadsSeveralGamesInAPageWithLinesInAnyOrder) {
  const std::vector<Game> games =
      read_games(encoded("<p>[DhtmlXQ][DhtmlXQ_redname]全国冠军[/DhtmlXQ_time][DhtmlXQ_result]L[/"
                         "DhtmlXQ_result][DhtmlXQ_move_1_3_2]2625[/DhtmlXQ_move_1_3_2]"
                         "[DhtmlXQ_movelist]7747 "
                         "7242[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]70627967[/"
                         "DhtmlXQ_move_0_2_1][DhtmlXQ_comment2_3]a||b[/DhtmlXQ_comment2_3]"
                         "[/DhtmlXQ]</p>[DhtmlXQHTML][DhtmlXQ_movelist]774772[/"
                         "DhtmlXQ_movelist][DhtmlXQ_move_7_1_1]2625[/DhtmlXQ_move_7_1_1]",
                         "gbk"));
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(tree_text(games[0]), "h2e2 h7e7 (h9g7 h0g2 (c3c4 {a\nb}))");
  EXPECT_EQ(std::tuple(tag(games[0], "Red"), games[0].result),
            std::tuple("全国冠军", Result::kBlackWins));
  EXPECT_EQ(codes_of(games[1]), "bad-syntax bad-syntax damaged-file");
}

// What users have stored must open in every later release, so this text may never change.
TEST(Jsonl, VersionOneIsReadAndWrittenExactly) {
  const std::string line =
      R"({"version": 1, "file": "-", "game": 1, "tags": {"Red": "Ann"}, "start_fen": "3k5/9/9/9/9/9/9/9/8R/4K4 w - - 3 9", "result": "1-0", )"
      R"("notation": "wxf", "comment": "a\nb", "moves": [{"uci": "i1i2", "text": "R1+1", "comment": "c", "nags": [1, 14], )"
      R"("variations": [[{"uci": "i1h1", "text": "R1=2", "comment_before": "d"}], [{"uci": "i1g1", "text": "R1=3"}]]}, {"uci": "d9d8", "text": "K4+1"}]})"
      "\n";
  const Game game = read_one(line);
  EXPECT_EQ(tree_text(game), "{a\nb} i1i2 $1 $14 {c} ({d} i1h1) (i1g1) d9d8");
  EXPECT_EQ(write_game(game, "jsonl").bytes, line);
}

TEST(Jsonl, ABadLineIsRefusedWithoutAffectingOthers) {
  Strings codes;
  for (const Game& game : read_games(R"({"moves": "new", "version": 2}
{"version": 1, "moves": [{"uci": "h2e2"}
{"version": 1, "moves": [{"uci": "z9"}]}
{"version": 1, "tags": {"a b": "c"}, "moves": []}
{"version": 1, "moves": [{"uci": "h2h7"}]}
{"moves": [{"uci": "h2e2", "later": [{}]}], "version": 1})")) {
    codes.push_back(codes_of(game));
  }
  EXPECT_EQ(codes, (Strings{"unsupported-format", "bad-syntax", "bad-syntax", "bad-syntax",
                            "illegal-move", ""}));
  EXPECT_EQ(codes_of(read_one(R"({"version": 1, "x": )" + repeated("[", 500'000))),
            "limit-exceeded");
}

}  // namespace
}  // namespace xiangqi::testing
