// Finding misspelt names and near copies, replacing text, and cutting games.
#include <fmt/format.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Cleaning : public Shell {
 protected:
  static std::string game(std::string_view red, std::string_view black, std::string_view moves) {
    return fmt::format("[Red \"{}\"][Black \"{}\"] {} *\n", red, black, moves);
  }
  [[nodiscard]] std::string suggestions(const std::string& games) const {
    put("a.pgn", games);
    return output_of(
        "xiangqi merge -q a.pgn --suggest-names names.csv --force >/dev/null;"
        "tail -n +2 names.csv");
  }
  [[nodiscard]] std::string edited(std::string_view text, const std::string& options) const {
    put("a.pgn", text);
    return tree_text(read_one(output_of("xiangqi edit -q a.pgn " + options)));
  }
};

TEST_F(Cleaning, TheCommonestSpellingIsSuggestedAndTheTableRenames) {
  const std::string games = game("杨官璘", "李义庭", "h2e2") +
                            game("广东杨官麟", "李义庭", "h2e2") +
                            game("王嘉良", "杨官麟", "c3c4") + game("王嘉良", "楊官璘", "c3c4") +
                            game("杨官璘", "胡荣华", "g3g4");
  EXPECT_EQ(suggestions(games), "广东杨官麟,广东杨官璘,2,2,3\n杨官麟,杨官璘,2,2,3\n");
  EXPECT_PRED2(has, run("xiangqi edit a.pgn --rename names.csv | xiangqi merge").err,
               "5 games: 3 written, 2 copies merged");
}

TEST_F(Cleaning, NoNameIsSuggestedWithoutGoodEvidence) {
  // The names are not alike, or both differ, or the two have played each other.
  EXPECT_EQ(suggestions(game("胡荣华", "吕钦", "h2e2") + game("柳大华", "吕钦", "h2e2")), "");
  EXPECT_EQ(suggestions(game("杨官璘", "吕钦", "h2e2") + game("杨官麟", "李钦", "h2e2")), "");
  const std::string alike = game("王斌", "吕钦", "h2e2") + game("王彬", "吕钦", "h2e2");
  EXPECT_NE(suggestions(alike), "");
  EXPECT_EQ(suggestions(alike + game("王斌", "王彬", "c3c4")), "");
  EXPECT_EQ(suggestions("[Date \"1990\"]" + game("王斌", "吕钦", "h2e2") + "[Date \"1991\"]" +
                        game("王彬", "吕钦", "h2e2")),
            "");
}

TEST_F(Cleaning, TheReportListsNearCopiesButKeepsBoth) {
  const std::string start = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 ";
  put("a.pgn", game("Ann", "Bo", start + "c3c4 g6g5 h0h6 h7i7 h6g6 i7i8") +
                   game("Ann", "Bo", start + "h0h6 g6g5 c3c4 h7i7 h6g6 i7i8") +
                   game("Ann", "Bo", start + "c3c4 g6g5 h0h6 h7i7 h6g6 a9a8") +
                   game("Ann", "Cy", start + "c3c4 g6g5 h0h6 h7i7 h6g6 d9e8") +
                   game("Ann", "Bo", start + "g3g4 c6c5 b0a2 a6a5 b2c2 c7b5"));
  const Ran ran =
      run("xiangqi merge a.pgn --report - -o all.pgn |"
          "jq -c '[.kind, .games[].game, .different_plies]'");
  EXPECT_EQ(ran.out, "[\"near\",1,2,0]\n[\"near\",1,3,1]\n[\"near\",2,3,1]\n");
  EXPECT_EQ(ran.err, "5 games: 5 written, 3 pairs of near copies\n");
}

TEST_F(Cleaning, ReplaceChangesTagsAndCommentsButNoMove) {
  put("a.pgn",
      "[Event \"五洋杯\"][Result \"1-0\"] {五洋} 1. C2=5 {not C8=5} (1. P7+1 {五洋五洋}) 1-0");
  const Ran ran =
      run("xiangqi edit a.pgn --replace 五洋=五羊 --replace 'C8\\=5=this' --replace 1-0=0-1");
  const Game changed = read_one(ran.out);
  EXPECT_EQ(tag(changed, "Event"), "五羊杯");
  EXPECT_EQ(changed.result, Result::kRedWins);
  EXPECT_EQ(tree_text(changed), "{五羊} h2e2 {not this} (c3c4 {五羊五羊})");
  EXPECT_PRED2(has, ran.err, "text was replaced in 4 tags and comments");
  for (const std::string text : {"a", "=a"})
    EXPECT_EQ(run("xiangqi edit a.pgn --replace " + text).status, 2) << text;
}

TEST_F(Cleaning, AGameIsCutAtPliesFromEitherEnd) {
  const std::string text = "{Intro.} h2e2 (c3c4 c6c5 b0c2) h9g7 {Solid.} h0g2 (g3g4) i9h9 i0h0 1-0";
  EXPECT_EQ(edited(text, "--to-ply 2"), "{Intro.} h2e2 (c3c4 c6c5) h9g7 {Solid.}");
  EXPECT_EQ(edited(text, "--to-ply=-3"), edited(text, "--to-ply 2"));
  EXPECT_EQ(edited(text, "--from-ply 2"), "{Intro.\nSolid.} h0g2 (g3g4) i9h9 i0h0");
  EXPECT_EQ(edited(text, "--from-ply=-2 --to-ply=-1"), "{Intro.} i9h9");
  EXPECT_EQ(edited(text, "--from-ply=-9 --to-ply 9"), tree_text(read_one(text)));
  EXPECT_EQ(edited(text, "--from-ply 9"), "{Intro.}");
}

TEST_F(Cleaning, TheEndOfAGameKeepsItsPositionsAndItsRuling) {
  const std::string file = " samples/games/thirteen-moves.pgn";
  EXPECT_EQ(output_of("xiangqi edit -q --from-ply=-5" + file +
                      " | xiangqi convert --to positions | cut -f1-3"),
            output_of("xiangqi convert --to positions" + file + " | cut -f1-3 | tail -n 5"));
  EXPECT_EQ(output_of("xiangqi edit -q --from-ply=-5" + file + " --to csv | grep -c ,5,checkmate"),
            "1\n");
  EXPECT_EQ(output_of("xiangqi edit -q --to-ply=-1" + file + " --to csv | grep -c ',24,$'"), "1\n");
}

}  // namespace
}  // namespace xiangqi::testing
