#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using SkippedFiles = Shell;

TEST_F(SkippedFiles, AreNamedInOrderAlsoInsideAnArchive) {
  ASSERT_EQ(run("mkdir club && cd club && echo h2e2 >b.pgn && echo Hello >a.md && "
                "bsdtar -acf c.zip a.md b.pgn")
                .status,
            0);
  const std::string folder = (work() / "club").string();
  for (const int threads : {1, 2}) {
    Strings seen;
    const auto note = [&](const std::string& file) { seen.push_back(file.substr(folder.size())); };
    const ReadOptions options{.threads = threads,
                              .on_skipped = [&](const SkippedFile& each) { note(each.file); }};
    read_path(
        folder, [&](const Game& game) { note(game.file); }, options);
    GameReader reader = GameReader::from_path(folder, options);
    while (const std::optional<Game> game = reader.next()) note(game->file);
    const Strings once{"/a.md", "/b.pgn", "/c.zip/a.md", "/c.zip/b.pgn"};
    Strings twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    EXPECT_EQ(seen, twice) << threads;
  }
}

}  // namespace
}  // namespace xiangqi::testing
