// --rules, and how the commands name the rules and their doubts.
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

class RuleSets : public Shell {
 protected:
  RuleSets() {
    put("mixed.pgn", "[FEN \"4k4/9/9/9/c5R2/9/9/9/4A4/4K4 w\"]\n" +
                         repeated("车三进四 将５进１ 车三退四 将５退１ ", 3) + "1/2-1/2\n");
    put("post.pgn", "[FEN \"4k4/9/6P2/9/9/6Br1/8R/9/9/5K3 w\"]\n" +
                        repeated("i3i6 h4h2 i6i3 h2h4 ", 3) + "*\n");
    put("slow.pgn", "[FEN \"4k4/9/9/9/9/9/9/9/R8/3K5 w - - 99 70\"]\na1a2 *\n");
  }
  [[nodiscard]] std::string ending(const std::string& arguments, const std::string& fields) const {
    return output_of("xiangqi validate --json " + arguments + " | jq -c '.ending | [" + fields +
                     "]'");
  }
};

TEST_F(RuleSets, JsonNamesTheRuleSetAndWhyARulingIsUncertain) {
  const std::string fields = ".reason, .result, .rules, .certain, .doubt";
  EXPECT_EQ(ending("mixed.pgn", fields), "[\"repetition\",\"1/2-1/2\",\"wxf\",true,null]\n");
  EXPECT_EQ(ending("--rules cxa mixed.pgn", fields),
            "[\"perpetual-attack\",\"0-1\",\"cxa\",true,null]\n");
  EXPECT_EQ(ending("--rules none samples/games/stalemate.pgn", ".rules"), "[\"none\"]\n");
  EXPECT_TRUE(has(ending("--rules cxa post.pgn", ".certain, .doubt"),
                  "[false,\"article 26.2 has no test for a drawing post"));
  EXPECT_TRUE(has(ending("--rules cxa --lang zh post.pgn", ".doubt"), "守和要点"));
}

TEST_F(RuleSets, EveryTextReportNamesTheRuleSet) {
  EXPECT_TRUE(has(output_of("xiangqi replay mixed.pgn"), "(WXF rules).\nResult"));
  for (const std::string command :
       {"validate", "replay", "render-ascii", "render-svg", "render-html"})
    EXPECT_TRUE(has(output_of("xiangqi " + command + " --rules cxa mixed.pgn 2>&1"),
                    "(Chinese CXA rules of 2011)"))
        << command;
  EXPECT_TRUE(has(output_of("xiangqi replay --rules cxa post.pgn"),
                  "(Chinese CXA rules of 2011; not certain, as article"));
  EXPECT_FALSE(has(output_of("xiangqi replay --rules none samples/games/stalemate.pgn"), "rules)"));
}

TEST_F(RuleSets, EachRulingNamesItsEdition) {
  put("early.pgn", repeated("h0g2 h9g7 g2h0 g7h9 ", 3) + "1/2-1/2\n");
  const std::string fields = ".result, .rules, .edition";
  EXPECT_EQ(ending("early.pgn", fields), "[\"1/2-1/2\",\"wxf\",\"2018\"]\n");
  EXPECT_EQ(ending("--rules cxa early.pgn", fields), "[\"1/2-1/2\",\"cxa\",\"2011\"]\n");
  EXPECT_EQ(ending("--rules cxa2020 early.pgn", fields), "[\"0-1\",\"cxa2020\",\"2020\"]\n");
  EXPECT_PRED2(has, output_of("xiangqi validate --rules cxa2020 early.pgn"),
               "(Chinese CXA rules of 2020) [ruling-mismatch]");
  put("agreed.pgn", repeated("h0g2 h9g7 g2h0 g7h9 ", 2) + "1/2-1/2\n");
  EXPECT_EQ(output_of("xiangqi validate --strict --rules cxa2020 agreed.pgn"), "");
  EXPECT_PRED2(has, output_of("xiangqi replay --rules cxa early.pgn"),
               "The 2020 edition rules otherwise");
}

TEST_F(RuleSets, ARulingThatIsNotCertainIsNeverAnError) {
  put("on.pgn", replaced(get("post.pgn"), "*", "f0f1 *"));
  put("stops.pgn", replaced(replaced(get("post.pgn"), " w", " w - - 0 9"), "*", "1/2-1/2"));
  for (const auto& [file, code] :
       {std::pair{"on.pgn", "[played-on]"}, {"stops.pgn", "[ruling-mismatch]"}}) {
    const Ran ran = run(std::string("xiangqi validate --strict --rules cxa2020 ") + file);
    EXPECT_EQ(ran.status, 0) << ran.out;
    EXPECT_PRED2(has, ran.out, code);
  }
  EXPECT_EQ(run("xiangqi validate --strict --rules cxa mixed.pgn").status, 1);
}

TEST_F(RuleSets, TheMoveLimitFollowsTheRulesUnlessItIsGiven) {
  EXPECT_EQ(ending("slow.pgn", ".reason"), "[\"move-limit\"]\n");
  EXPECT_EQ(ending("--rules cxa slow.pgn", ".reason"), "[null]\n");
  EXPECT_EQ(ending("--rules cxa --move-limit 100 slow.pgn", ".reason"), "[\"move-limit\"]\n");
  EXPECT_EQ(ending("--move-limit 100 --rules cxa slow.pgn", ".reason"), "[\"move-limit\"]\n");
}

TEST_F(RuleSets, ExplainProvesEachLabelInTheRecordsNotation) {
  EXPECT_TRUE(
      has(output_of("xiangqi replay --explain --rules cxa mixed.pgn"),
          "g9g5  chase: threatens 车三平九, which wins Black's cannon on a5 (article 24.3)\n"));
  EXPECT_EQ(output_of("xiangqi replay --explain --json --rules cxa mixed.pgn | "
                      "jq -c '.explanations[0].moves[2] | [.ply, .id, .args.line[0].uci]'"),
            "[3,\"label-chase\",\"g5a5\"]\n");
}

TEST_F(RuleSets, ExplainSaysWhenTheChineseRulesDiffer) {
  EXPECT_TRUE(has(output_of("xiangqi replay --explain mixed.pgn"),
                  "would decide otherwise at ply 12: perpetual-attack, 0-1."));
  EXPECT_TRUE(
      has(output_of("xiangqi replay --explain slow.pgn"), "otherwise at ply 1: play goes on"));
  for (const std::string arguments :
       {"samples/games/perpetual-chase.pgn", "--rules cxa mixed.pgn", "--move-limit 90 slow.pgn"})
    EXPECT_FALSE(has(output_of("xiangqi replay --explain " + arguments), "otherwise")) << arguments;
  EXPECT_EQ(output_of("xiangqi replay --explain --json mixed.pgn slow.pgn | jq -c "
                      "'.cxa_differences[] | [.ply, .ruling.result]'"),
            "[12,\"0-1\"]\n[1,null]\n");
}

TEST_F(RuleSets, ExplainCoversTheWarningAtAThirdOccurrence) {
  put("third.pgn", "[FEN \"4k4/9/9/9/c5R2/9/9/9/4A4/4K4 w\"]\n" +
                       repeated("g5g9 e9e8 g9g5 e8e9 ", 2) + "1/2-1/2\n");
  const Ran ran = run("xiangqi replay --explain --rules cxa third.pgn");
  EXPECT_TRUE(has(ran.out + ran.err, "[ruling-mismatch]"));
  EXPECT_TRUE(has(ran.out, "ruled on at ply 8"));
}

TEST_F(RuleSets, EndingsOfTheChineseRulesCanBeCountedAndSelected) {
  EXPECT_EQ(output_of("xiangqi stats --json --rules cxa mixed.pgn | jq -c .endings"),
            "{\"perpetual-attack\":1}\n");
  EXPECT_EQ(
      output_of(
          "xiangqi filter --rules cxa --ending perpetual-attack mixed.pgn post.pgn | grep -c FEN"),
      "1\n");
}

}  // namespace
}  // namespace xiangqi::testing
