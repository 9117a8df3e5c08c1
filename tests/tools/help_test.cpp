// The help, the advice on a mistyped command line, and how many faults a command shows.
#include <algorithm>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Help : public Shell {
 protected:
  [[nodiscard]] Strings command_names() const {
    return split(output_of(R"(xiangqi -h | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')"),
                 '\n');
  }
  /// What a wrong command line prints, which must end the run with status 2.
  [[nodiscard]] std::string refusal_of(const std::string& arguments) const {
    const Ran ran = run("xiangqi " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    return ran.err;
  }
};

TEST_F(Help, TheShortHelpFitsOnAScreenInEveryLanguage) {
  Strings commands = command_names();
  ASSERT_GE(commands.size(), 17U);
  commands.emplace_back();
  for (const std::string& command : commands) {
    for (const std::string language : {"en", "zh", "zh-Hant", "vi"}) {
      const std::string help = output_of("xiangqi " + command + " -h --lang " + language);
      EXPECT_LE(std::count(help.begin(), help.end(), '\n'), 45) << help;
    }
  }
}

TEST_F(Help, TheShortHelpHasExamplesThenOwnOptionsAndNamesTheRest) {
  const std::string help = output_of("xiangqi merge -h");
  EXPECT_LT(help.find("Examples:"), help.find("\n  --match-mirror  "));
  EXPECT_LT(help.find("\n  --match-mirror  "), help.find("Other options"));
  EXPECT_GT(help.find(" --output-encoding"), help.find("Other options"));
  EXPECT_PRED2(has, output_of("xiangqi convert -h"), "\n  --output-encoding NAME  ");
  EXPECT_PRED2(has, output_of("xiangqi filter -h"), "xiangqi filter --help has more options.");
  for (const std::string& command : command_names()) {
    if (command == "filter") continue;  // Its own options fill the screen.
    const std::string options = " | grep -oE -- '--[a-z][a-z-]+' | sort -u";
    EXPECT_EQ(output_of("comm -13 <(xiangqi " + command + " -h" + options + ") <(xiangqi " +
                        command + " --help | grep '^  -' | cut -c 1-27" + options + ")"),
              "")
        << command;
  }
}

TEST_F(Help, TheHelpCommandPrintsTheFullHelp) {
  EXPECT_EQ(output_of("xiangqi help convert"), output_of("xiangqi convert --help"));
  EXPECT_EQ(output_of("xiangqi help"), output_of("xiangqi --help"));
  for (const std::string arguments :
       {"--lang zh help sort", "help --lang zh sort", "help sort --lang zh"})
    EXPECT_EQ(output_of("xiangqi " + arguments), output_of("xiangqi sort --help --lang zh"))
        << arguments;
  EXPECT_PRED2(has, refusal_of("help covnert"), "did you mean convert?");
}

TEST_F(Help, AMistypedCommandOptionOrValueGetsTheNearestOne) {
  for (const auto& [arguments, meant] : std::vector<std::pair<std::string, std::string>>{
           {"valdate samples", "validate"},
           {"analyze samples", "analyse"},
           {"check samples", "validate"},
           {"convert samples --format xqf", "--to"},
           {"render samples", "render-ascii"},
           {"samples", "xiangqi validate samples"},
           {"validate --jsno samples", "--json"},
           {"validate --colour=never samples", "--color"},
           {"validate -json samples", "--json"},
           {"convert samples -output a.pgn", "--output"},
           {"convert samples --to xfq", "xqf"},
           {"convert samples --notation Chinse", "chinese"},
           {"validate samples --encoding gkb", "gbk"}})
    EXPECT_PRED2(has, refusal_of(arguments), "did you mean " + meant + "?");
  for (const std::string arguments : {"frobnicate", "validate --frobnicate", "convert --to docx"})
    EXPECT_FALSE(has(refusal_of(arguments), "did you mean")) << arguments;
  EXPECT_PRED2(has, refusal_of("validate --guess samples"), "it belongs to repair");
  EXPECT_PRED2(has, output_of("xiangqi render-html --title -output --moves h2e2"),
               "<title>-output");
}

TEST_F(Help, AValueInTheWrongPlaceGetsTheOptionThatTakesIt) {
  for (const auto& [arguments, advice] : std::vector<std::pair<std::string, std::string>>{
           {"convert samples --to iccs", "--notation iccs"},
           {"convert samples --to gbk", "--output-encoding gbk"},
           {"convert samples --to excel", "--for excel"},
           {"convert samples --notation xqf", "--to xqf"},
           {"validate samples --from big5", "--encoding big5"},
           {"render-ascii '3k5/9/9/9/9/9/9/9/9/R3K4 w'", "--fen '3k5/9/9/9/9/9/9/9/9/R3K4 w'"},
           {"moves 3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1",
            "--fen '3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1'"},
           {"replay '1. 炮二平五 马８进７'", "--moves '1. 炮二平五 马８进７'"}})
    EXPECT_PRED2(has, refusal_of(arguments), "write " + advice);
  EXPECT_PRED2(has, refusal_of("validate --moves h2e2 h9g7"), "a value with spaces needs quotes");
  put("h2e2", "c3c4");
  EXPECT_EQ(output_of("xiangqi convert h2e2 --to moves"), "c3c4\n");
  EXPECT_PRED2(has, refusal_of("validate c3c4.pgn"), "cannot read c3c4.pgn");
}

TEST_F(Help, AMistypedExtensionOfTheOutputGetsAWarning) {
  EXPECT_PRED2(has, run("xiangqi convert --moves h2e2 -o a.xfq").err,
               "is written as PGN; did you mean .xqf?");
  for (const std::string output : {"a.bak", "a", "a.xqf", "a.pgn.gz", "b.xfq --to pgn"})
    EXPECT_EQ(run("xiangqi convert --moves h2e2 -o " + output).err, "") << output;
}

using ShownFaults = Shell;

TEST_F(ShownFaults, OnlyValidateShowsMoreThanTheFirstFew) {
  std::string games;
  for (int i = 0; i < 8; ++i)
    games += "[Result \"1-0\"]\n1. h2e2 h9g7\n\n";  // No result: a warning.
  for (int i = 0; i < 7; ++i) games += "[Event \"e\"]\n1. h2e2 a9a1 *\n\n";
  put("a.pgn", games);
  const auto shown = [&](const std::string& arguments) {
    return run("xiangqi " + arguments +
               " a.pgn 2>&1 | grep -oE ': (error|warning):|not shown: [0-9]+' | uniq -c | xargs")
        .out;
  };
  EXPECT_EQ(shown("convert"), "5 : warning: 5 : error: 1 not shown: 5\n");
  EXPECT_EQ(shown("stats -q"), "5 : error: 1 not shown: 2\n");
  EXPECT_EQ(shown("convert --all-faults"), "8 : warning: 7 : error:\n");
  EXPECT_EQ(shown("validate"), "8 : warning: 7 : error:\n");
  const Ran ran = run("xiangqi convert a.pgn");
  EXPECT_EQ(ran.status, 1);
  EXPECT_PRED2(has, ran.err, "15 games: 8 written, 7 with errors, 8 warnings");
  EXPECT_PRED2(has, ran.err, "7 broken games were left out");
  for (const std::string option : {"--on-error keep", "--rejects broken"})
    EXPECT_FALSE(has(run("xiangqi convert a.pgn " + option).err, "left out")) << option;
}

TEST_F(ShownFaults, OnAPipeNameTheGamesSourceOrTitle) {
  put("a.pgn", "[Red \"Ann\"]\n[Black \"Bo\"]\n1. h2e2 a9a1 *\n");
  EXPECT_PRED2(has, run("xiangqi validate a.pgn").out, "error: game 1, move 1");
  EXPECT_PRED2(has, run("cat a.pgn | xiangqi validate").out, "error: game 1 (Ann – Bo), move 1");
  EXPECT_PRED2(has,
               run("xiangqi convert a.pgn --on-error keep --source-tag | xiangqi validate").out,
               "error: game 1 (a.pgn), move 1");
}

}  // namespace
}  // namespace xiangqi::testing
