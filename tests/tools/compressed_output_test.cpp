// Output files whose names ask for compression.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using CompressedOutput = Shell;

TEST_F(CompressedOutput, HoldsTheFormatOfItsInnerExtension) {
  for (const std::string name : {"a.pgn.gz", "a.jsonl.xz", "a.cbl.zst", "a.ubb.bz2", "a.wxf.GZ"}) {
    const std::string plain = name.substr(0, name.rfind('.'));
    const std::string convert = "xiangqi convert -q samples/games -o ";
    EXPECT_EQ(output_of(convert + name + " && " + convert + plain + " && bsdcat " + name +
                        " | cmp - " + plain + " && ! cmp -s " + name + ' ' + plain),
              "");
    EXPECT_EQ(output_of("xiangqi convert --to uci " + name),
              output_of("xiangqi convert --to uci samples/games"));
  }
}

TEST_F(CompressedOutput, IsReadByTheUsualToolsWhateverItsSize) {
  for (const std::string games : {"0", "1", "30000"}) {
    EXPECT_EQ(output_of("seq -f '[Event \"%g\"] h2e2 *' " + games + R"( >in; set -e
      for name in a a.gz a.xz; do xiangqi convert -o $name <in; done
      gzip -t a.gz; xz -t a.xz; gzip -dc a.gz | cmp - a; xz -dc a.xz | cmp - a
      grep -c Event a || true)"),
              games + '\n');
  }
  EXPECT_EQ(
      output_of("xiangqi stats --json samples/games -o s.json.gz; gzip -dc s.json.gz | jq .games"),
      "7\n");
}

TEST_F(CompressedOutput, HasNoTimeOrNameInIt) {
  EXPECT_EQ(output_of("xiangqi convert samples/games -o a.pgn.gz"), "");
  EXPECT_EQ(get("a.pgn.gz").substr(0, 8), std::string("\x1F\x8B\x08\0\0\0\0\0", 8));
}

TEST_F(CompressedOutput, AFailedWriteIsReportedAndLeavesTheOldFile) {
  for (const std::string name : {"a.pgn.gz", "a.pgn.xz", "a.pgn.zst"}) {
    put(name, "old");
    const Ran ran = run("seq -f '[Event \"%g\"] h2e2 *' 20000 | (ulimit -f 1; xiangqi convert -o " +
                        name + ")");
    EXPECT_EQ(ran.status, 2);
    EXPECT_PRED2(has, ran.err, "cannot write " + name);
    EXPECT_EQ(get(name), "old");
  }
  const Ran full = run("ln -s /dev/full full.gz; xiangqi convert --moves h2e2 -o full.gz");
  EXPECT_EQ(full.status, 2);
  EXPECT_PRED2(has, full.err, "No space left");
  EXPECT_EQ(output_of("find . -name '*.part'"), "");
}

}  // namespace
}  // namespace xiangqi::testing
