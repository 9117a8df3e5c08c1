// What tools/packages prints while it installs system packages, with fakes for apt-get and the
// like.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Packages : public Shell {
 protected:
  /// Runs tools/packages with only hyperfine and jq missing. The arguments are the exit statuses of
  /// `apt-get update` and `apt-get install`.
  [[nodiscard]] Ran install_with(int update, int install) const {
    put("dpkg-query",
        "#!/bin/sh\nprintf 'installed %s\\n' fairy-stockfish time xz-utils librsvg2-bin\n");
    put("sudo", "#!/bin/sh\nexec \"$@\"\n");
    put("apt-get",
        "#!/bin/sh\necho \"$*\" >>calls\necho \"chatter of $1\"\necho \"trouble in $1\" >&2\n"
        "[ \"$1\" = update ] && exit " +
            std::to_string(update) + "\nexit " + std::to_string(install) + "\n");
    return run("chmod +x dpkg-query sudo apt-get && PATH=$PWD:$PATH '" +
               (source_dir() / "tools/packages").string() + "' bench");
  }
};

TEST_F(Packages, OneLineSaysWhatIsInstalled) {
  const Ran ran = install_with(100, 0);
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(ran.err, "xiangqi: installing with apt: hyperfine jq\n");
  EXPECT_EQ(get("calls"), "update -qq\ninstall -y -qq --no-install-recommends hyperfine jq\n");
}

TEST_F(Packages, AFailureShowsAllThatAptSaid) {
  const Ran ran = install_with(0, 100);
  EXPECT_EQ(ran.status, 100);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(ran.err,
            "xiangqi: installing with apt: hyperfine jq\n"
            "chatter of update\ntrouble in update\nchatter of install\ntrouble in install\n"
            "xiangqi: apt could not install: hyperfine jq\n");
}

}  // namespace
}  // namespace xiangqi::testing
