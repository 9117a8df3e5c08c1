// The manual is run: each "$" line of a console block must print what stands under it.
#include <regex>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

struct Example {
  std::string command;
  std::string output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool inside = false;
  for (const std::string& line : split(page, '\n')) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (inside && (examples.back().command.ends_with('\\') ||
                          examples.back().command.ends_with('|'))) {
      examples.back().command += '\n' + line;
    } else if (inside) {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

const std::string kReadersShell =
    "export LC_ALL=C.UTF-8 PARALLEL_HOME=$PWD/../parallel PATH=$PATH:/usr/games; exec 2>&1\n";

class Manual : public Shell, public ::testing::WithParamInterface<const char*> {};

TEST_P(Manual, ExamplesPrintWhatIsShown) {
  const std::vector<Example> examples = examples_in(read_file(source_dir() / GetParam()));
  ASSERT_FALSE(examples.empty());
  for (const Example& example : examples) {
    EXPECT_EQ(run(kReadersShell + example.command).out, example.output) << example.command;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         ::testing::Values("README.md", "docs/README.zh.md", "docs/README.vi.md",
                                           "docs/commands.md", "docs/cookbook.md",
                                           "docs/browser.md", "docs/formats.md", "docs/notation.md",
                                           "docs/rulings.md"));

using Recipes = Shell;

TEST_F(Recipes, APipeWhoseFirstStageFailsChangesNoFileAndFails) {
  const std::regex writes_file(R"( -o | --out-dir | >[a-z])");
  const std::string checksums = "find . -type f -exec cksum {} + | sort";
  int pipes = 0;
  for (const Example& example : examples_in(read_file(source_dir() / "docs/cookbook.md") +
                                            read_file(source_dir() / "docs/browser.md"))) {
    const std::string& command = example.command;
    static_cast<void>(run(kReadersShell + command));
    const std::size_t bar = command.find(" |");
    if (bar == std::string::npos || !std::regex_search(command.substr(bar), writes_file)) continue;
    ++pipes;
    const std::string before = output_of(checksums);
    const std::string setting = command.substr(0, command.rfind(';', bar) + 1);
    EXPECT_NE(run("set +o pipefail\n" + setting + "false" + command.substr(bar)).status, 0)
        << command;
    EXPECT_EQ(output_of(checksums), before) << command;
  }
  EXPECT_GE(pipes, 4);
}

TEST_F(Recipes, TheWindowsGuidesWarnOfPowerShellAndUseNoPipes) {
  for (const char* const guide : {"docs/README.zh.md", "docs/README.vi.md"}) {
    const std::string page = read_file(source_dir() / guide);
    EXPECT_TRUE(has(page, "PowerShell") && has(page, "7.4")) << guide;
    for (const Example& example : examples_in(page))
      EXPECT_EQ(example.command.find_first_of("|>"), std::string::npos) << example.command;
  }
}

using Reference = Shell;

TEST_F(Reference, NamesEveryOptionOfEveryCommand) {
  const std::string page = read_file(source_dir() / "docs/commands.md");
  const Strings options = split(
      output_of("xiangqi generate --what bash | grep -oE -- '--[a-z][a-z-]+' | sort -u"), '\n');
  const std::string man = output_of("xiangqi generate --what man | tr -d '\\\\'");
  EXPECT_GT(options.size(), 40);
  for (const std::string& option : options) {
    EXPECT_TRUE(has(page, '`' + option)) << option;
    EXPECT_TRUE(has(man, option) || option == "--help" || option == "--version") << option;
  }
}

TEST_F(Reference, CompletionOffersCommandsOptionsAndValues) {
  const auto complete = [&](const std::string& words) {
    return output_of(
        "source <(xiangqi generate --what bash); COMP_WORDS=(xiangqi " + words +
        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _xiangqi || true; echo \"${COMPREPLY[*]}\"");
  };
  EXPECT_EQ(complete("rend"), "render-ascii render-svg render-html\n");
  EXPECT_EQ(complete("convert --on"), "--on-error\n");
  EXPECT_EQ(complete("convert --to cb"), "cbr cbf cbl\n");
  EXPECT_EQ(output_of("xiangqi generate --what zsh | zsh -n"), "");
}

TEST_F(Reference, TheDiagramInTheReadmeIsCurrent) {
  EXPECT_TRUE(output_of("xiangqi render-svg samples/games/thirteen-moves.pgn") ==
              read_file(source_dir() / "docs/diagram.svg"));
}

}  // namespace
}  // namespace xiangqi::testing
