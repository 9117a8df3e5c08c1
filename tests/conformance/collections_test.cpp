// The cookbook's recipes for an archivist and an organiser, on the reference data.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using RealCollections = WithReferenceData;

TEST_F(RealCollections, TheLibraryKeepsItsBooksAndLacksOnlyWhatWasReported) {
  const std::string names = " | jq -r .file | LC_ALL=C sort -u";
  ASSERT_EQ(
      run("mkdir shelf; tar -C shelf -xf '" + data("library/library.tar.xz").string() + "'").status,
      0);
  const std::string broken =
      run("xiangqi validate --json shelf | jq 'select(.diagnostics != [])'" + names).out;
  ASSERT_EQ(run("xiangqi merge shelf --title-from-file --out-dir merged").status, 1);
  // Some results contradict a mate. Such games are written, but are errors.
  ASSERT_EQ(run("xiangqi split merged --by folder --to cbl --out-dir books").status, 1);
  EXPECT_EQ(output_of("cd books; find . -type f | sed 's/.cbl$//' | LC_ALL=C sort"),
            output_of("cd merged; find . -type f -printf '%h\\n' | LC_ALL=C sort -u"));
  const Strings lacking = split(run("xiangqi diff shelf books --json" + names).out, '\n');
  EXPECT_FALSE(lacking.empty());
  for (const std::string& file : lacking) EXPECT_PRED2(has, broken, file + '\n');
}

TEST_F(RealCollections, PointsAndPatternsAgreeWithIndependentCounts) {
  ASSERT_EQ(run("xiangqi filter -q --sound '" + corpus().string() + "' -o sound.pgn").status, 0);
  // A finished game gives 2 points, and one game has two players.
  EXPECT_EQ(output_of("xiangqi stats -q sound.pgn --by player --json |"
                      "jq '([.groups[].points] | add) / 2'"),
            output_of("grep -c '^\\[Result \"[01]' sound.pgn"));
  // The pattern again, by looking at one point after another.
  const GameFilter filter = GameFilter().pieces("Ce4 ke9 _e5-8");
  const auto has_pattern = [](const Position& position) {
    const auto setup = position.setup();
    return setup[{4, 4}] == Piece(Side::kRed, Kind::kCannon) && !setup[{4, 5}] && !setup[{4, 6}] &&
           !setup[{4, 7}] && !setup[{4, 8}] && setup[{4, 9}] == Piece(Side::kBlack, Kind::kGeneral);
  };
  int matches = 0;
  for (const Game& game : corpus_games()) {
    if (!game.final_position) continue;
    Position position = position_at(game, kRoot);
    bool expected = has_pattern(position);
    for (const std::string& move : split(moves_of(game), ' ')) {
      position.play(move_of(move));
      expected = expected || has_pattern(position);
    }
    EXPECT_EQ(filter.matches(game), expected) << game.file;
    matches += expected ? 1 : 0;
  }
  EXPECT_GT(matches, 100);
}

}  // namespace
}  // namespace xiangqi::testing
