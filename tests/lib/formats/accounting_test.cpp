// Input that is joined from several files, truncated, or in an unknown format must give its games
// or a diagnostic.
#include <algorithm>

#include "support/minor_formats.hpp"
#include "support/old_library.hpp"
#include "support/support.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

/// The bytes of a sample file, and the name of its format.
struct StoredFile {
  std::string format;
  std::string bytes;
};

/// A game in every format that can be read.
std::vector<StoredFile> stored_files(std::string_view text) {
  std::vector<StoredFile> files{{"pfc", std::string(kPfcFile)},
                                {"mxq", mxq_file()},
                                {"cbl", old_library(false)},
                                {"cbl", old_library(true)}};
  for (const char* const format : {"pgn", "jsonl", "xqf", "cbr", "cbl", "cbf", "dhtmlxq", "wxf"})
    files.push_back({format, write_game(read_one(text), format).bytes});
  return files;
}

constexpr std::string_view kAnnotated =
    "[Event \"联赛\"][Red \"Ann\"] {start} 炮二平五 {好} (兵七进一) 马８进７ 马二进三 1-0";

/// Whether any of the games has a diagnostic.
bool says_something(const std::vector<Game>& games) {
  return std::any_of(games.begin(), games.end(),
                     [](const Game& game) { return !game.diagnostics.empty(); });
}

/// Everything that was read from the games, as text that can be compared.
std::string all_kept(const std::vector<Game>& games) {
  std::string text;
  for (const Game& game : games) {
    text += std::string(game.format) + ' ' + tree_text(game) + ' ' + std::string(name(game.result));
    for (const Tag& entry : game.tags) text += ' ' + entry.name + '=' + entry.value;
    text += '\n';
  }
  return text;
}

TEST(Joined, EveryPairOfFormatsGivesBothFilesWhole) {
  for (const auto& [first_format, first] : stored_files(kAnnotated)) {
    for (const auto& [second_format, second] : stored_files("[Red \"Bo\"] c3c4 g6g5 0-1")) {
      SCOPED_TRACE(first_format + " then " + second_format);
      const std::vector<Game> games = read_games(first + second + first);
      const std::string kept = all_kept(read_games(first));
      // MXQ has no signature, so it cannot be found when it is appended to text.
      const bool after_text = first_format != "xqf" && first_format != "cbr" &&
                              first_format != "cbl" && first_format != "mxq";
      const bool before_text = second_format != "xqf" && second_format != "cbr" &&
                               second_format != "cbl" && second_format != "mxq";
      if ((second_format == "mxq" && after_text) || (first_format == "mxq" && before_text)) {
        EXPECT_TRUE(says_something(games));
        continue;
      }
      EXPECT_EQ(all_kept(games), kept + all_kept(read_games(second)) + kept);
      EXPECT_FALSE(says_something(games));
    }
  }
}

TEST(Joined, ATruncatedFileDoesNotLoseTheFileAfterIt) {
  const std::string pgn = "[Event \"2\"]\n[Red \"x\"]\n1. c3c4 g6g5 *\n";
  for (const auto& [format, bytes] : stored_files(kAnnotated)) {
    const bool is_text = bytes.ends_with('\n') && format != "mxq" && format != "cbl";
    if (!is_text) continue;
    const std::string tight = bytes.substr(0, bytes.find_last_not_of('\n') + 1);
    EXPECT_EQ(all_kept(read_games(tight + tight + pgn)), all_kept(read_games(bytes + bytes + pgn)))
        << format;
    const std::string half = bytes.substr(0, bytes.rfind('\n', bytes.size() / 2) + 1);
    EXPECT_EQ(moves_of(read_games(half + '\n' + pgn).back()), "c3c4 g6g5") << format;
  }
}

TEST(Joined, ManyGamesAfterADhtmlxqBoardAreAllRead) {
  const std::string board = write_game(read_one("h2e2"), "dhtmlxq").bytes;
  const std::string pgn = write_game(read_one("c3c4 1-0")).bytes;
  const std::string xqf = write_game(read_one("g3g4"), "xqf").bytes;
  const std::vector<Game> games =
      read_games(board + repeated(pgn, 5'000) + repeated(xqf, 500) + repeated(board, 2'000));
  EXPECT_EQ(games.size(), 7'501);
  EXPECT_FALSE(says_something(games));
}

TEST(Joined, BytesThatAreNoRecordAreReportedAfterAnyFormat) {
  for (const auto& [format, bytes] : stored_files(kAnnotated)) {
    const std::vector<Game> games =
        read_games(bytes + std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\1", 17));
    EXPECT_TRUE(says_something(games)) << format;
    EXPECT_EQ(moves_of(games.front()), moves_of(read_games(bytes).front())) << format;
  }
}

TEST(Joined, ANamedFormatIsTheOnlyOneAccepted) {
  const Game game = read_one("h2e2 *");
  const std::string pgn = write_game(game).bytes;
  for (const char* const other : {"jsonl", "dhtmlxq", "xqf"}) {
    const std::vector<Game> games =
        read_games(pgn + write_game(game, other).bytes, {.format = "pgn"});
    ASSERT_EQ(games.size(), 2) << other;
    EXPECT_EQ(codes_of(games[0]) + codes_of(games[1]), "unsupported-format") << other;
  }
  EXPECT_EQ(read_all("{\"so\": he said} h2e2", {.format = "pgn"}),
            Strings{"{\"so\": he said} h2e2"});
}

TEST(Cut, TruncationAtAnyByteLosesNothingOrIsReported) {
  for (const auto& [format, bytes] : stored_files(kAnnotated)) {
    if (format == "pgn") continue;
    const std::string whole = all_kept(read_games(bytes));
    // A CBL library is mostly zeros, so not every offset needs testing.
    const std::size_t step = bytes.size() > 10'000 ? 61 : 1;
    for (std::size_t size = 1; size < bytes.size(); size += step) {
      const std::vector<Game> games = read_games(bytes.substr(0, size));
      // A file with only a byte order mark is blank, and so gives no game and no diagnostic.
      const bool is_blank = size <= 3 && format == "cbf";
      ASSERT_TRUE(says_something(games) || is_blank ||
                  (all_kept(games) == whole && bytes.substr(size) == "\n"))
          << format << " cut at " << size;
    }
  }
}

TEST(Cut, TruncatedPgnIsReportedIfEarlierGamesEndedWithResults) {
  const std::string game = "[Result \"1-0\"]\n1. h2e2 h9g7\n2. h0g2\n1-0\n";
  for (std::size_t size = 1; size + 2 < game.size(); ++size)
    EXPECT_TRUE(says_something(read_games(game + game.substr(0, size)))) << size;
}

TEST(Cut, AnXqfFileMayLackItsPromisedMoveOnlyIfItIsABarePosition) {
  const auto cut = [](const std::string& text) {
    return codes_of(read_one(write_game(read_one(text), "xqf").bytes.substr(0, 1032)));
  };
  const std::string diagram = "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"] a0a1";
  EXPECT_EQ(cut("h2e2"), "damaged-file");
  EXPECT_EQ(cut(diagram + " 1-0"), "uncertain-reading");
  EXPECT_EQ(cut(diagram), "");
}

/// Whether the offset is in a part of the file that says nothing about the game.
bool is_in_unread_value(const StoredFile& file, std::size_t offset) {
  const std::string_view before = std::string_view(file.bytes).substr(0, offset);
  if (file.format == "jsonl")
    return before.ends_with("\"file\": \"") || before.ends_with("\"file\": \"-");
  const bool in_markup = before.rfind('<') + 1 > before.rfind('>') + 1;
  return (file.format == "cbf" || file.format == "pfc") && in_markup &&
         !before.substr(before.rfind('<')).starts_with("<![");
}

TEST(Planted, MovesAnywhereInAnyFormatAreReadKeptOrReported) {
  std::mt19937 random(20261225);
  // The second text of each pair must appear in the output if the inserted moves were read or kept
  // as a comment.
  const std::vector<std::pair<std::string, Strings>> plants{
      {" g3g4 c6c5 ", {"g3g4 c6c5"}},
      {"\n1. 兵三进一 卒３进１\n", {"g3g4 c6c5", "兵三进一 卒３进１"}},
      {"\nP3+1 P3+1\n", {"g3g4 c6c5", "P3+1 P3+1"}}};
  for (const StoredFile& file : stored_files(kAnnotated)) {
    const std::size_t size = file.bytes.size();
    for (std::size_t trial = 0; trial <= std::min<std::size_t>(size, 600); ++trial) {
      const std::size_t offset = size <= 600 || trial < 40 ? size - trial : random() % size;
      if (is_in_unread_value(file, offset)) continue;
      for (const auto& [plant, signs] : plants) {
        const std::vector<Game> games = read_games(std::string(file.bytes).insert(offset, plant));
        // Variations may stand between the moves of the main line.
        const std::string kept = all_kept(games) + (games.empty() ? "" : moves_of(games[0]));
        ASSERT_TRUE(says_something(games) || has(kept, signs.front()) || has(kept, "c6c5 g3g4") ||

                    has(kept, signs.back()) || has(kept, decode(signs.back(), Encoding::kGb18030)))
            << file.format << ' ' << offset << plant << kept;
      }
    }
  }
}

TEST(Foreign, UnknownJsonAndXmlGetOneErrorAndGiveNoPartialGame) {
  const std::string fen = "3k5/9/9/9/9/9/9/9/9/R3K4 w";
  for (const auto& [text, code] : std::vector<std::pair<std::string, const char*>>{
           {"{\n  \"theme\": \"dark\",\n  \"version\": 2\n}\n", "no-game"},
           {"[{\"a\": 1}, {\"a\": 2}]", "no-game"},
           {repeated("{\"fen\": \"" + fen + "\"}\n", 9'000), "unsupported-format"},
           {"[\n\"" + fen + "\",\n\"" + fen + "\"\n]", "unsupported-format"},
           {"{\"moves\": [\"h2e2\", \"h9g7\"]}", "unsupported-format"},
           {"<?xml version=\"1.0\"?>\n<settings/>", "no-game"},
           {"<game>\n<fen>" + fen + "</fen>\n<m>a0a1</m>\n</game>", "unsupported-format"},
           {"<game id=\"1\">\n" + fen + "\n<m>a0a1", "unsupported-format"}}) {
    const Game game = read_one(text);
    EXPECT_EQ(codes_of(game), code) << text.substr(0, 80);
    EXPECT_FALSE(game.final_position);
  }
  EXPECT_EQ(read_all("<橘中秘>\n1. h2e2"), Strings{"h2e2"});
  EXPECT_EQ(
      read_all("h2e2 *\n<a>\n<m>c3c4</m><m>g6g5</m></a>\n{\"a\": 1}\n[Event \"x\"] g3g4").back(),
      "g3g4");
}

TEST(Foreign, ARecordQuotedInACommentStaysInTheComment) {
  for (const char* const quoted :
       {"\"version\": 1, \"moves\": [{\"uci\": \"c3c4\"}]", "\"fen\": \"c3c4 g6g5\"",
        "[DhtmlXQ][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]", "a\n<html>\nFORMAT WXF\nSTART"}) {
    const std::string comment =
        "\"comment\": \"" + replaced(replaced(quoted, "\"", "\\\""), "\n", "\\n") + '"';
    const Game game = read_one("{\"version\": 1, " + comment +
                               ", \"moves\": [{\"uci\": \"h2e2\", " + comment + "}]}");
    for (const char* const format : {"pgn", "jsonl", "cbf", "xqf"})
      EXPECT_EQ(read_all(write_game(game, format).bytes), Strings{tree_text(game)}) << format;
  }
}

TEST(Footer, IsKeptAsACommentUnlessItIsBoilerplate) {
  EXPECT_EQ(read_all("h2e2 红胜。\n红方攻法犀利。\n\n[Event \"2\"] c3c4 *\n{Adjourned}"),
            (Strings{"h2e2 {红方攻法犀利。}", "c3c4 {Adjourned}"}));
  EXPECT_EQ(read_all("h2e2 1-0\n======\n欢迎访问本站\nhttp://www.example.org/\n"), Strings{"h2e2"});
  EXPECT_EQ(read_all("position startpos moves h2e2\ngo depth 9\nbestmove h9g7\n"), Strings{"h2e2"});
  EXPECT_EQ(read_all("h2e2 1-0\nended at 3k5/9/9/9/9/9/9/9/9/R3K4"),
            Strings{"h2e2 {ended at 3k5/9/9/9/9/9/9/9/9/R3K4} [ignored-moves]"});
}

TEST(Growth, EachUnclosedCommentAffectsOnlyItsOwnGame) {
  for (const char* const game :
       {"[Event \"x\"]\n1. h2e2 {oops\n*\n\n", "1. h2e2 h9g7 {oops\n*\n\n"}) {
    const std::vector<Game> games = read_games(repeated(game, 20'000));
    EXPECT_EQ(games.size(), 20'000);
    EXPECT_EQ(std::count_if(games.begin(), games.end(), is_sound), 0);
  }
  EXPECT_EQ(read_all("[Event \"1\"]\nh2e2 {oops\n[Event \"2\"]\nc3c4 {fine} *"),
            (Strings{"h2e2 ? [bad-syntax]", "c3c4 {fine}"}));
}

}  // namespace
}  // namespace xiangqi::testing
