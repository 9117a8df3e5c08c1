// The public API for selecting games, and that it selects the same games as the program.
#include <stdexcept>
#include <utility>

#include "support/support.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi::testing {
namespace {

// The tests identify each game by its Round tag.
constexpr std::string_view kCollection =
    R"([Round "a"][Red "胡榮華"][Black "Lu Qin"][Date "1990年1月2日"]
[ECCO "C70"][Result "1-0"] h2e2 h9g7 h0g2 1-0

[Round "b"][Red "Lu Qin"][Black "胡荣华"][Date "1991"][ECCO "C7"][Result "1-0"] b2e2 b9c7 b0c2 1-0

[Round "c"][Result "1-0"] h2e2 h9g7 h0g2 {a comment} 1-0

[Round "d"][FEN "3k5/9/9/9/9/9/9/9/r8/R3K4 w"][Result "1-0"] a0a1 d9d8 a1d1 1-0

[Round "e"] c3c4 a9a1 *

[Round "f"] c3c4 a9a1 *

[Round "g"][Result "1-0"] h2e2 h9g7 h0g2 1-0
)";

/// The Round tags of the games of `kCollection` that pass the test, joined as in "acg".
template <class Test>
std::string rounds_where(Test&& test) {
  std::string rounds;
  for (const Game& game : read_games(kCollection)) rounds += test(game) ? tag(game, "Round") : "";
  return rounds;
}

class FilteringLikeTheProgram : public Shell {
 protected:
  /// The Round tags of the games of `kCollection` that `xiangqi filter` keeps with these flags.
  [[nodiscard]] std::string rounds_from_program(const std::string& flags) const {
    put("games.pgn", kCollection);
    std::string rounds;
    for (const Game& game : read_games(run("xiangqi filter games.pgn " + flags).out))
      rounds += tag(game, "Round");
    return rounds;
  }

  /// Expects both the filter and the program with these flags to select the games with these Round
  /// tags.
  void expect(const GameFilter& filter, const std::string& flags, std::string_view rounds) const {
    EXPECT_EQ(rounds_where([&](const Game& game) { return filter.matches(game); }), rounds)
        << flags;
    EXPECT_EQ(rounds_from_program("--on-error truncate " + flags), rounds) << flags;
  }
};

TEST_F(FilteringLikeTheProgram, ByTags) {
  expect(GameFilter(), "", "abcdefg");
  expect(GameFilter().player("胡荣华"), "--player 胡荣华", "ab");
  expect(GameFilter().player_wins().player("lu qin"), "--result win --player 'lu qin'", "b");
  expect(GameFilter().player("lu qin").player_loses(), "--result loss --player 'lu qin'", "a");
  expect(GameFilter().result(Result::kUnknown), "--result '*'", "ef");
  expect(GameFilter().tag_contains("ecco", "c7"), "--tag ecco=c7", "ab");
  expect(GameFilter().tag_equals("ECCO", "C7").tag_equals("Round", "e"),
         "--tag ECCO==C7 --tag Round==e", "be");
  expect(GameFilter().since("1990-02"), "--since 1990-02", "b");
  expect(GameFilter().until("1991-06").until("1980"), "--until 1991-06 --until 1980", "a");
}

TEST_F(FilteringLikeTheProgram, ByMoves) {
  expect(GameFilter().sound(), "--sound", "abcdg");
  expect(GameFilter().ending(Reason::kCheckmate), "--ending checkmate", "d");
  expect(GameFilter().max_plies(2), "--max-plies 2", "ef");
  expect(GameFilter().min_plies(3).min_plies(9), "--min-plies 3 --min-plies 9", "abcdg");
  expect(GameFilter().material("KRvK"), "--material KRvK", "d");
  const std::string board = "3k5/9/9/9/9/9/9/9/R8/4K4";
  expect(GameFilter().position(board), "--position " + board, "d");
  expect(GameFilter().position(position_of(board + " w")), "--position '" + board + " w'", "");
  expect(GameFilter().opening("炮二平五"), "--opening 炮二平五", "acg");
  expect(GameFilter().opening("C2=5").match_mirror(), "--opening C2=5 --match-mirror", "abcg");
  expect(GameFilter().match_mirror().opening("C2=5"), "--match-mirror --opening C2=5", "abcg");
}

TEST_F(Shell, FilterLooksIntoVariationsOnlyIfAsked) {
  const std::string text = "[Event \"\"] h2e2 (b2b9 a9b9 (a0a5)) h9g7 (a9a5) (h7e7 e2e6) *";
  put("book.pgn", text);
  const Game game = read_one(text);
  const auto expect = [&](GameFilter filter, const std::string& flags, bool in_tree) {
    EXPECT_FALSE(filter.matches(game)) << flags;
    EXPECT_EQ(filter.variations().matches(game), in_tree) << flags;
    EXPECT_EQ(run("xiangqi filter book.pgn " + flags).out, "");
    EXPECT_EQ(!run("xiangqi filter book.pgn --variations " + flags).out.empty(), in_tree) << flags;
  };
  // This line's variation comes after a variation with a bad move.
  expect(GameFilter().opening("h2e2 h7e7 e2e6"), "--opening 'h2e2 h7e7 e2e6'", true);
  expect(GameFilter().opening("h2e2 b7e7"), "--opening 'h2e2 b7e7'", false);
  expect(GameFilter().material("KAABBNNRRCPPPPPvKAABBNRRCCPPPPP"),
         "--material KAABBNNRRCPPPPPvKAABBNRRCCPPPPP", true);
  expect(GameFilter().material("KRvK"), "--material KRvK", false);
  expect(GameFilter().ecco("D0"), "--ecco D0", true);
  expect(GameFilter().ecco("E"), "--ecco E", false);
}

TEST_F(FilteringLikeTheProgram, WhenDroppingDuplicates) {
  const auto expect_kept = [&](Sameness sameness, bool mirror, const std::string& flags,
                               const std::string& rounds) {
    SeenGames seen(sameness, mirror);
    // The broken games e and f are not duplicates, though the program does not write them.
    EXPECT_EQ(rounds_where([&](const Game& game) { return seen.insert(game); }), rounds + "ef");
    EXPECT_EQ(rounds_from_program(flags), rounds);
  };
  expect_kept(Sameness::kWholeGame, false, "--unique", "abcd");
  expect_kept(Sameness::kWholeGame, true, "--unique --match-mirror", "acd");
  expect_kept(Sameness::kMainLine, false, "--unique-by mainline", "abd");
  expect_kept(Sameness::kMainLine, true, "--unique-by mainline --match-mirror", "ad");
}

TEST(SeenGames, GamesWithDifferentBadVariationsAreNotDuplicates) {
  SeenGames whole;
  SeenGames main_lines(Sameness::kMainLine);
  for (SeenGames* const seen : {&whole, &main_lines})
    EXPECT_TRUE(seen->insert(read_one("h2e2 (a0a9)")));
  EXPECT_TRUE(whole.insert(read_one("h2e2 (i0i9)")));
  EXPECT_FALSE(whole.insert(read_one("h2e2 (i0i9)")));
  EXPECT_FALSE(main_lines.insert(read_one("h2e2 (i0i9)")));
}

TEST(GameFilter, RefusesArgumentsThatMakeNoSense) {
  GameFilter filter;
  EXPECT_THROW(filter.since("yesterday"), std::invalid_argument);
  EXPECT_THROW(filter.tag_equals("", "x"), std::invalid_argument);
  EXPECT_THROW(filter.min_plies(-1), std::invalid_argument);
  EXPECT_THROW(filter.position("9/9"), std::invalid_argument);
  EXPECT_THROW(filter.opening("h2h2"), std::invalid_argument);
  EXPECT_THROW(filter.opening(""), std::invalid_argument);
  EXPECT_THROW(filter.material("KQvK"), std::invalid_argument);
  EXPECT_THROW(filter.result(static_cast<Result>(9)), std::invalid_argument);
  EXPECT_THROW(filter.ending(static_cast<Reason>(99)), std::invalid_argument);
  EXPECT_TRUE(filter.matches(read_one("h2e2")));
  EXPECT_THROW(static_cast<void>(filter.player_wins().matches(read_one("h2e2"))),
               std::invalid_argument);
}

TEST(GameFilter, ChangingACopyLeavesTheOriginalFilterAlone) {
  GameFilter filter;
  filter.min_plies(1);
  GameFilter copy = filter;
  copy.max_plies(0);
  EXPECT_TRUE(filter.matches(read_one("h2e2")));
  filter = copy;
  EXPECT_FALSE(filter.matches(read_one("h2e2")));
}

TEST(GameFilter, RechecksAGameThatWasChangedByHand) {
  Game game = read_one("h2e2 h9g7");
  game.nodes[kRoot].legal = true;
  game.nodes[1].move = move_of("c3c4");
  EXPECT_TRUE(GameFilter().opening("c3c4 h9g7").sound().matches(game));
  EXPECT_FALSE(GameFilter().opening("h2e2").matches(game));
  game.nodes[2].move = move_of("e4e5");
  EXPECT_TRUE(
      GameFilter().max_plies(1).material("KAABBNNRRCCPPPPPvKAABBNNRRCCPPPPP").matches(game));
  EXPECT_FALSE(GameFilter().sound().matches(game));
  game.nodes[2].next = 1;
  EXPECT_THROW(static_cast<void>(GameFilter().matches(game)), std::invalid_argument);
  EXPECT_THROW(SeenGames().insert(game), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
