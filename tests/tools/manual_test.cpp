// The manual is run: each "$" line of a console block must print what stands under it.
#include <locale>
#include <regex>
#include <set>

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

/// The text of these pages of docs/, one after another.
std::string joined_pages(const Strings& names) {
  std::string text;
  for (const std::string& name : names) text += read_file(source_dir() / "docs" / name);
  return text;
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
                                           "docs/guide.md", "docs/commands.md", "docs/checking.md",
                                           "docs/converting.md", "docs/collections.md",
                                           "docs/analysis.md", "docs/problems.md",
                                           "docs/drawing.md", "docs/cookbook.md", "docs/browser.md",
                                           "docs/formats.md", "docs/notation.md",
                                           "docs/rulings.md"));

using Recipes = Shell;

TEST_F(Recipes, APipeWhoseFirstStageFailsChangesNoFileAndFails) {
  const std::regex writes_file(R"( -o | --out-dir | >[a-z])");
  const std::string checksums = "find . -type f -exec cksum {} + | sort";
  int pipes = 0;
  for (const Example& example :
       examples_in(joined_pages({"guide.md", "cookbook.md", "browser.md"}))) {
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
  const std::string page =
      joined_pages({"commands.md", "checking.md", "converting.md", "collections.md", "analysis.md",
                    "problems.md", "drawing.md"});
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
  EXPECT_EQ(complete("rend"), "render-ascii render-svg render-png render-gif render-html\n");
  EXPECT_EQ(complete("convert --on"), "--on-error\n");
  EXPECT_EQ(complete("convert --to cb"), "cbr cbf cbl\n");
  EXPECT_EQ(output_of("xiangqi generate --what zsh | zsh -n"), "");
}

TEST_F(Reference, TheDiagramInTheReadmeIsCurrent) {
  EXPECT_TRUE(output_of("xiangqi render-svg samples/games/thirteen-moves.pgn") ==
              read_file(source_dir() / "docs/diagram.svg"));
}

/// The lines of a Markdown page that are outside its fenced code blocks.
Strings prose_lines(const std::string& page) {
  Strings lines;
  bool is_code = false;
  for (const std::string& line : split(page, '\n')) {
    if (line.starts_with("```")) {
      is_code = !is_code;
    } else if (!is_code) {
      lines.push_back(line);
    }
  }
  return lines;
}

/// The anchor that GitHub gives a heading. It keeps letters (in lower case), digits, "-" and "_",
/// turns each space into "-", and drops everything else. Of a link, only the text counts.
std::string anchor_of(const std::string& heading) {
  // The locale classifies the letters of every script, and so covers Chinese and Vietnamese.
  static const std::locale unicode("C.UTF-8");
  static const std::regex link_target(R"(\]\([^)]*\))");
  const std::string text = std::regex_replace(heading, link_target, "");
  std::u32string anchor;
  for (const char32_t code : std::filesystem::path(text).u32string()) {
    const auto character = static_cast<wchar_t>(code);
    if (std::isalnum(character, unicode) || code == '-' || code == '_') {
      anchor += static_cast<char32_t>(std::tolower(character, unicode));
    } else if (code == ' ') {
      anchor += U'-';
    }
  }
  return std::filesystem::path(anchor).string();
}

/// The anchors of a page's headings. A heading that is repeated gets "-1", "-2" and so on.
std::set<std::string> anchors_in(const std::string& page) {
  static const std::regex heading("#{1,6} +(.*[^ ]) *");
  std::set<std::string> anchors;
  for (const std::string& line : prose_lines(page)) {
    std::smatch match;
    if (!std::regex_match(line, match, heading)) continue;
    const std::string first = anchor_of(match[1]);
    std::string anchor = first;
    for (int repeat = 1; !anchors.insert(anchor).second; ++repeat)
      anchor = first + '-' + std::to_string(repeat);
  }
  return anchors;
}

/// The targets of a page's links and pictures, without those that lead to another site.
Strings relative_links_in(const std::string& page) {
  static const std::regex code_span("`[^`]*`");
  static const std::regex link(R"(\]\(([^): ]+)( "[^"]*")?\))");
  Strings targets;
  for (const std::string& line : prose_lines(page)) {
    const std::string text = std::regex_replace(line, code_span, "");
    for (std::sregex_iterator match(text.begin(), text.end(), link), end; match != end; ++match)
      targets.push_back((*match)[1]);
  }
  return targets;
}

TEST(Links, AnchorsFollowGitHubsRule) {
  EXPECT_EQ(anchor_of("No `--force`, [no loss](a.md#b)?"), "no---force-no-loss");
  EXPECT_EQ(anchor_of("检查、转换（PGN）"), "检查转换pgn");
  EXPECT_EQ(anchor_of("Đọc BÁO CÁO: Ở đâu"), "đọc-báo-cáo-ở-đâu");
  EXPECT_EQ(anchors_in("# A\n```sh\n# B\n```\n## A\n"), (std::set<std::string>{"a", "a-1"}));
}

TEST(Links, OnlyRelativeLinksOutsideCodeAreChecked) {
  EXPECT_EQ(relative_links_in("[`a`](a.md#b) `[c](d)` [e](https://example.org) ![f](f.svg)\n"),
            (Strings{"a.md#b", "f.svg"}));
}

TEST(Links, EachLeadsToAFileAndAHeadingThatExist) {
  std::vector<std::filesystem::path> pages{source_dir() / "README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int links = 0;
  for (const std::filesystem::path& page : pages) {
    for (const std::string& link : relative_links_in(read_file(page))) {
      ++links;
      const std::size_t hash = link.find('#');
      const std::filesystem::path file =
          hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      if (!std::filesystem::exists(file)) {
        ADD_FAILURE() << page << " links to a missing file: " << link;
      } else if (hash != std::string::npos) {
        EXPECT_TRUE(anchors_in(read_file(file)).contains(link.substr(hash + 1)))
            << page << " links to a missing heading: " << link;
      }
    }
  }
  EXPECT_GT(links, 100);
}

}  // namespace
}  // namespace xiangqi::testing
