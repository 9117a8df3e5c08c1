// How a command's options change the way that games are checked.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using CommandChecks = Shell;

TEST_F(CommandChecks, DiagnosticsOfABinaryFormatFollowTheNotation) {
  ASSERT_EQ(output_of("xiangqi convert --moves 'h2e2 h9g7' -o a.xqf"), "");
  std::string bytes = get("a.xqf");
  // The horse's move ends on g8, not g7.
  ++bytes.at(1024 + 8 + 8 + 1);
  put("a.xqf", bytes);
  EXPECT_PRED2(has, run("xiangqi validate a.xqf --notation iccs").out, "H9-G7");
  EXPECT_PRED2(has, run("xiangqi validate a.xqf --notation wxf").out, "H8+7");
}

TEST_F(CommandChecks, OnlyDrawingAcceptsAMateWithTheWrongSideToMove) {
  const std::string mate = " --fen 'R3k4/R8/9/9/9/9/9/9/9/3K5 w'";
  EXPECT_PRED2(has, output_of("xiangqi render-ascii" + mate), "9  R---+---+---+---k");
  EXPECT_PRED2(has, output_of("xiangqi render-svg" + mate), "</svg>");
  for (const char* const command : {"validate", "moves", "convert"})
    EXPECT_EQ(run("xiangqi " + (command + mate)).status, 1) << command;
}

}  // namespace
}  // namespace xiangqi::testing
