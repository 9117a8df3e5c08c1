// --game stops early, and threads read a folder's files ahead.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class EarlyStopAndReadAhead : public Shell {
 protected:
  EarlyStopAndReadAhead() {
    put("many.pgn", repeated("[Red \"r\"]\n[Black \"b\"]\n\n1. h2e2 h9g7 *\n\n", 40'000));
  }
};

TEST_F(EarlyStopAndReadAhead, NothingAfterTheWantedGameIsRead) {
  // The games are followed by invalid bytes, which would be reported if the reader reached them.
  const std::string spoilt =
      "xiangqi convert -q many.pgn --game 1 -o a.xqf; cat many.pgn a.xqf >b; head -c 2000 "
      "/dev/zero | tr '\\0' '\\1' >>b\n";
  EXPECT_EQ(run(spoilt + "xiangqi validate b").status, 1);
  for (const std::string jobs : {"1", "3"}) {
    EXPECT_EQ(output_of("xiangqi convert -q b many.pgn --game 2 --to moves -j" + jobs),
              "h2e2 h9g7\nh2e2 h9g7\n");
  }
  EXPECT_EQ(run("xiangqi validate many.pgn --game 40001").status, 1);
}

TEST_F(EarlyStopAndReadAhead, StoppingEarlyStillVerifiesAChecksumAndDrainsAPipe) {
  const Ran ran =
      run("gzip -c many.pgn | head -c -8 >bad.gz; printf 12345678 >>bad.gz; xiangqi validate "
          "bad.gz --game 1");
  EXPECT_EQ(ran.status, 1);
  EXPECT_TRUE(has(ran.out, "[damaged-file]")) << ran.out;
  EXPECT_EQ(
      output_of("cat many.pgn | xiangqi convert --game 1 --to moves; echo \"${PIPESTATUS[*]}\""),
      "h2e2 h9g7\n0 0\n");
}

TEST_F(EarlyStopAndReadAhead, ReadingFilesAheadOnThreadsGivesTheSameOutput) {
  const std::string zip = output_of("bsdtar --format zip -cf - samples/games/stalemate.pgn");
  std::filesystem::create_directory(work() / "d");
  for (int i = 0; i < 3000; ++i) {
    const std::string text = "[Round \"" + std::to_string(i) + "\"]\n\n" +
                             repeated("h0g2 h9g7 g2h0 g7h9 ", i % 500 == 0 ? 500 : 30) + "*\n";
    put("d/" + std::to_string(i) + ".pgn", i % 97 == 1 ? zip : i % 97 == 2 ? "" : text);
  }
  const std::string alone = run("xiangqi convert d --to csv -j1 2>&1").out;
  EXPECT_TRUE(has(alone, "2,969 games")) << alone.substr(alone.size() - 200);
  EXPECT_TRUE(run("xiangqi convert d --to csv -j3 2>&1").out == alone);
}

}  // namespace
}  // namespace xiangqi::testing
