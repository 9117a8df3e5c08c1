// PFC, MXQ, and the text of XQF files.
#include "support/minor_formats.hpp"

#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

TEST(Pfc, TheDefaultReplyIsTheMainLineAndOtherDataIsKept) {
  const Game game = read_one(kPfcFile);
  EXPECT_EQ(tree_text(game) + codes_of(game), "h2e2 {中炮} h9g7 (h7e7)");
  EXPECT_EQ(std::tuple(game.format, tag(game, "Red"), game.result),
            std::tuple("pfc", "Ann", Result::kRedWins));
  EXPECT_EQ(read_all(replaced(kPfcFile, "c=\"中炮\"", "s=\"76\" d=\"13\"")),
            Strings{"h2e2 {s=76 d=13} h9g7 (h7e7)"});
  EXPECT_EQ(codes_of(read_one(replaced(kPfcFile, "h9g7", "h9"))), "damaged-file");
  EXPECT_THROW(static_cast<void>(write_game(game, "pfc")), std::invalid_argument);
}

TEST(Pfc, ALongGameDoesNotOverflowTheStack) {
  const std::string lap = R"(<n m="h0g2"><n m="h9g7"><n m="g2h0"><n m="g7h9">)";
  EXPECT_EQ(read_one("<n version=\"2\">" + repeated(lap, 25'000) + repeated("</n>", 100'001)).plies,
            100'000);
}

TEST(Mxq, GivesItsPlayersResultAndMoves) {
  const Game game = read_one(mxq_file());
  EXPECT_EQ(tree_text(game) + codes_of(game), "h2e2 h9g7");
  EXPECT_EQ(std::tuple(game.format, tag(game, "Red"), tag(game, "BlackLevel"),
                       tag(game, "Termination"), game.result),
            std::tuple("mxq", "Ann", "3f", "认负", Result::kBlackWins));
  EXPECT_EQ(read_all(replaced(mxq_file(), "7J-6H", "7K-6H")), Strings{"h2e2 [damaged-file]"});
}

TEST(XqfText, ALongTitleRunsOnIntoTheNextField) {
  const std::string title = repeated("棋", 32) + "7";
  std::string bytes = write_game(read_one("h2e2"), "xqf").bytes;
  bytes.replace(80, 66, '\x41' + encoded(title, "gbk"));
  EXPECT_EQ(
      std::tuple(tag(read_one(bytes), "Title") == title, tag(read_one(bytes), "Subtitle").empty()),
      std::tuple(true, true));
  bytes.replace(144, 3, "\2ab");
  const Game overwritten = read_one(bytes);
  EXPECT_EQ(std::tuple(tag(overwritten, "Title"), tag(overwritten, "Subtitle")),
            std::tuple(repeated("棋", 31), "ab"));
}

TEST(XqfText, IsDecodedInTheEncodingThatTheUserNames) {
  std::string bytes = write_game(read_one("h2e2"), "xqf").bytes;
  bytes.replace(304, 7, '\6' + encoded("許銀川", "big5"));
  const Game game = read_one(bytes, {.encoding = "big5"});
  EXPECT_EQ(std::tuple(tag(game, "Red"), game.encoding), std::tuple("許銀川", "big5"));
  EXPECT_EQ(codes_of(read_one(bytes, {.encoding = "utf-8"})), "bad-encoding");
}

TEST(XqfText, IsWrittenInGbkAndWhatDoesNotFitIsReported) {
  const WrittenGame written = write_game(read_one("[Red \"Nguyễn\"] h2e2 {好😀}"), "xqf");
  EXPECT_EQ(written.lost, Strings{"characters that the format lacks"});
  const Game again = read_one(written.bytes);
  EXPECT_EQ(std::string(tag(again, "Red")) + tree_text(again), "Nguyễnh2e2 {好?}");
}

}  // namespace
}  // namespace xiangqi::testing
