// render-svg, render-png and render-gif.
#include "support/pictures.hpp"

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using PictureCommands = Shell;

TEST_F(PictureCommands, AnotherRendererMakesThePngFromTheSvg) {
  const std::string game = " samples/games/thirteen-moves.pgn --width 564";
  for (const std::string options :
       {"", " --theme wood --flip --notation iccs --arrow b0c2 --mark e4"}) {
    const DecodedImage ours = decode_png(output_of("xiangqi render-png" + game + options));
    const DecodedImage theirs =
        decode_png(output_of("xiangqi render-svg" + game + options + " | rsvg-convert"));
    // Our straight lines are moved to whole pixels, which alone changes 2% of the picture.
    EXPECT_LT(share_of_different_pixels(ours, theirs), 0.03) << options;
  }
  const auto converted = [&](const std::string& input) {
    return decode_png(output_of("xiangqi render-svg" + input + " | rsvg-convert"));
  };
  const std::string fen = output_of("xiangqi convert samples/games/thirteen-moves.pgn --to fen");
  const DecodedImage opening = converted(" --fen startpos");
  EXPECT_EQ(pieces_seen(converted(game), opening), split(fen, ' ').at(0));
  EXPECT_EQ(pieces_seen(decode_png(output_of("xiangqi render-png" + game)), opening),
            split(fen, ' ').at(0));
}

TEST_F(PictureCommands, ReplaceAnEarlierPicture) {
  for (const std::string kind : {"png", "gif"}) {
    const std::string command = "xiangqi render-" + kind + " --fen startpos --width 100";
    EXPECT_EQ(run(command + " -o a." + kind).status, 0);
    EXPECT_EQ(run(command + " --flip -o a." + kind).status, 0);
    EXPECT_EQ(get("a." + kind), output_of(command + " --flip"));
  }
}

TEST_F(PictureCommands, SayThatGamesAreCountedInEachFileOfAFolder) {
  const Ran ran = run("xiangqi render-png samples/games --game 2 -o a.png");
  EXPECT_EQ(ran.status, 1);
  EXPECT_PRED2(has, ran.err, "games are counted from 1 in each file");
}

TEST_F(PictureCommands, AnArrowOnATeachingDiagramMustBeTwoPoints) {
  const std::string command = "xiangqi render-svg --fen '9/9/9/9/4N4/9/9/9/9/9 w' --arrow ";
  EXPECT_PRED2(has, run(command + "H5+4").err, "write the arrow \"H5+4\" as two points");
  EXPECT_EQ(run(command + "e5f7").status, 0);
}

TEST_F(PictureCommands, WriteAFileForEachGame) {
  for (const std::string kind : {"png", "gif"}) {
    const std::string command = "xiangqi render-" + kind + " samples/games --width 100";
    const Ran refused = run(command + " -o all." + kind);
    EXPECT_EQ(refused.status, 2);
    EXPECT_PRED2(has, refused.err, "use --out-dir");
    EXPECT_EQ(output_of(command + " --out-dir d; ls d | grep -c '." + kind + "$'"), "7\n");
    EXPECT_EQ(get("d/stalemate." + kind),
              output_of("xiangqi render-" + kind + " samples/games/stalemate.pgn --width 100"));
    EXPECT_PRED2(has, run("script -qec '" + command + "' /dev/null").out, "is a binary format");
  }
}

TEST_F(PictureCommands, AGifTakesItsDelayAndStopsBeforeABadMove) {
  const Ran ran = run("xiangqi render-gif --moves 'h2e2 h9g7 a0a9' --delay 120 --width 100");
  EXPECT_EQ(ran.status, 1);
  EXPECT_PRED2(has, ran.err, "[illegal-move]");
  const std::vector<DecodedImage> frames = decode_gif(ran.out);
  ASSERT_EQ(frames.size(), 3);
  EXPECT_EQ(frames[0].delay, 120);
  EXPECT_EQ(
      decode_gif(output_of("xiangqi render-gif --moves 'h2e2 h9g7' --ply 1 --width 100")).size(),
      2);
}

TEST_F(PictureCommands, ExplainAWrongArrowOrMarkAndWriteNothing) {
  const Ran arrow = run("xiangqi render-png --fen startpos --arrow h2e2，车一进五 -o a.png");
  EXPECT_EQ(arrow.status, 1);
  EXPECT_PRED2(has, arrow.err, "the arrow \"车一进五\" is neither two points");
  const Ran mark = run("xiangqi render-png --fen startpos --mark e4,k1 -o a.png");
  EXPECT_EQ(mark.status, 2);
  EXPECT_PRED2(has, mark.err, "\"k1\" is not a point; they run from a0");
  EXPECT_EQ(output_of("ls"), "samples\n");
}

TEST_F(PictureCommands, DrawAPositionThatNoGameHas) {
  const std::string fen = " --fen 'R3k4/9/9/9/9/9/9/9/9/r2K5 w'";
  for (const std::string command : {"render-ascii", "render-svg", "render-png", "render-gif"}) {
    const Ran diagram = run("xiangqi " + command + fen);
    EXPECT_EQ(diagram.status, 0) << command;
    EXPECT_PRED2(has, diagram.err, "drawn as it stands");
    // With moves the record is wrong, but its start is still drawn.
    const Ran game = run("xiangqi " + command + fen + " --moves d0d1");
    EXPECT_EQ(game.status, 1) << command;
    EXPECT_TRUE(!game.out.empty() && game.out == diagram.out) << command;
  }
  EXPECT_EQ(run("xiangqi render-png --fen 9/9").out, "");
  EXPECT_EQ(run("xiangqi moves" + fen).status, 1);
}

}  // namespace
}  // namespace xiangqi::testing
