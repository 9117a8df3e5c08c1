#include <set>

#include "support/support.hpp"
#include "text/display.hpp"

namespace xiangqi::testing {
namespace {

const Strings kCommandNames{
    "",           "validate",   "replay",     "convert",     "filter", "stats",    "render-ascii",
    "render-svg", "render-png", "render-gif", "render-html", "moves",  "generate", "repair",
    "edit",       "classify",   "analyse",    "sort",        "split",  "merge",    "solve",
    "diff"};

class LanguageChoice : public Shell {
 protected:
  /// The language whose help the command prints.
  [[nodiscard]] std::string language_of_help(const std::string& command) const {
    const std::string help = output_of(command);
    Strings found;
    for (const std::string language : {"en", "zh", "zh-Hant", "vi"}) {
      if (help == output_of("xiangqi validate --help --lang " + language))
        found.push_back(language);
    }
    return found.size() == 1 ? found.front() : "none or several";
  }
};

TEST_F(LanguageChoice, FollowsTheFirstVariableThatIsSet) {
  const std::map<std::string, std::string> cases{
      {"", "en"},
      {"LANG=zh_CN.GB18030", "zh"},
      {"LANG=zh_HK", "zh-Hant"},
      {"LANG=fr_FR.UTF-8", "en"},
      {"LANG=zh_CN LC_MESSAGES=vi_VN", "vi"},
      {"LC_MESSAGES=vi_VN LC_ALL=zh_TW.UTF-8", "zh-Hant"},
      {"LANG=zh_CN LC_ALL=C", "en"},
      {"LC_ALL=zh_CN LANGUAGE=fr::vi:zh", "vi"},
      {"LANG=vi_VN LANGUAGE= LC_ALL=", "vi"}};
  for (const auto& [variables, language] : cases)
    EXPECT_EQ(language_of_help("env " + variables + " xiangqi validate --help"), language)
        << variables;
}

TEST_F(LanguageChoice, TheOptionWinsWhereverItStands) {
  for (const std::string arguments : {"--lang vi validate --help", "--lang=vi validate --help",
                                      "validate --lang vi --help", "validate --help --lang=vi_VN"})
    EXPECT_EQ(language_of_help("LANGUAGE=zh xiangqi " + arguments), "vi") << arguments;
  EXPECT_EQ(language_of_help("xiangqi validate --help -- --lang vi"), "en");
  EXPECT_EQ(output_of("xiangqi --help --lang zh"), output_of("LANGUAGE=zh xiangqi --help"));
  EXPECT_EQ(run("xiangqi --lang zh").err, output_of("xiangqi --lang zh --help"));
}

TEST_F(LanguageChoice, AWrongOptionIsRefused) {
  const Ran ran = run("xiangqi validate --lang fr samples");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.err, "xiangqi: error: --lang: \"fr\" is not one of en, zh, zh-Hant or vi\n");
  for (const std::string arguments :
       {"--lang", "--lang fr", "--lang zh validate --lang vi samples"})
    EXPECT_PRED2(has, run("xiangqi " + arguments).err, "xiangqi: error: --lang") << arguments;
}

TEST_F(LanguageChoice, BoardsCanHaveSimplifiedCharacters) {
  for (const std::string command : {"render-ascii", "render-svg", "replay --boards"}) {
    const std::string draw = "xiangqi " + command + " --moves h2e2 --style ";
    EXPECT_PRED2(has, output_of(draw + "chinese-simplified"), "帅") << command;
    EXPECT_PRED2(has, output_of(draw + "chinese --lang zh"), "帥") << command;
  }
  EXPECT_PRED2(has, output_of("xiangqi render-svg --moves h2e2 --lang zh"), "帅");
  EXPECT_PRED2(has, output_of("xiangqi render-svg --moves h2e2 --lang zh-Hant"), "帥");
  EXPECT_PRED2(has, output_of("xiangqi render-svg --moves h2e2"), "帥");
}

TEST_F(LanguageChoice, ChineseUsesThePlayersOwnTerms) {
  const std::string game = "[Red \"An\"]\n[Black \"Bo\"]\n\n1. h2e2 h9g7 1-0\n\n";
  put("twice.pgn", game + game);
  put("problem.pgn", "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 b\"]\n\nd9d8 *\n");
  struct Case {
    std::string arguments, simplified, traditional;
  };
  for (const Case& each : std::vector<Case>{
           {"render-html --handout twice.pgn", "<figcaption>红先<", "<figcaption>紅先<"},
           {"render-ascii --ply 0 problem.pgn", "黑先", "黑先"},
           {"render-ascii problem.pgn", "轮到红方走棋", "輪到紅方走棋"},
           {"stats --next --to pgn twice.pgn", "（2胜0和0负）", "（2勝0和0負）"},
           {"merge twice.pgn", "重复对局1局", "重複對局1局"},
           {"convert twice.pgn", "已导出2局", "已匯出2局"},
           {"analyse --help", "失着", "失著"}}) {
    const std::string command = "xiangqi " + each.arguments + " 2>&1 --lang ";
    EXPECT_PRED2(has, run(command + "zh").out, each.simplified);
    EXPECT_PRED2(has, run(command + "zh-Hant").out, each.traditional);
  }
}

/// The first line that has a common English word, ignoring examples and quotations from records.
std::string line_in_english(std::string_view text) {
  static const std::set<std::string> words{
      "the",      "The",    "of",      "is",       "are",      "was",         "and",     "or",
      "with",     "for",    "from",    "not",      "at",       "has",         "this",    "that",
      "cannot",   "ply",    "games",   "sound",    "written",  "lost",        "errors",  "skipped",
      "required", "Usage",  "Options", "Examples", "Commands", "Positionals", "default", "Red's",
      "Black's",  "Result", "wins",    "given",    "such",     "duplicates",  "see",     "only"};
  for (const std::string& line : split(text, '\n')) {
    if (line.starts_with("  xiangqi ") || has(line, " | ")) continue;
    for (const std::string& word : split(line, ' ')) {
      const std::size_t start = word.starts_with('(') ? 1 : 0;
      if (words.contains(word.substr(start, word.find_first_of(",.:;)") - start))) return line;
    }
  }
  return "";
}

class Translated : public Shell, public ::testing::WithParamInterface<std::string> {
 protected:
  [[nodiscard]] std::string said_by(const std::string& arguments,
                                    const std::string& language) const {
    return run("rm -rf out; LANGUAGE=" + language + " xiangqi " + arguments + " 2>&1").out;
  }
  void expect_no_english(const std::string& arguments) const {
    EXPECT_NE(line_in_english(said_by(arguments, "en")), "") << arguments;
    EXPECT_EQ(line_in_english(said_by(arguments, GetParam())), "") << arguments;
  }
  [[nodiscard]] static std::string option() { return " --lang " + GetParam(); }
};

TEST_P(Translated, HelpHasNoEnglishAndKeepsItsColumns) {
  for (const std::string& command : kCommandNames) {
    expect_no_english(command + " --help");
    for (const std::string& line : split(said_by(command + " --help", GetParam()), '\n')) {
      EXPECT_LE(display_width(line), 100U) << line;
      if (!line.starts_with("  -") && !line.starts_with("   ")) continue;
      EXPECT_EQ(line.find_first_not_of(' ', 27), 28U) << line;
      for (const char* const mark : {"，", "。", "、", "）", "："})
        EXPECT_FALSE(line.substr(28).starts_with(mark)) << line;
    }
  }
}

TEST_P(Translated, ReportsHaveNoEnglish) {
  // The samples' titles and comments are English, and replay shows them as they are.
  EXPECT_EQ(
      output_of(
          R"(sed -i -zE 's/\{[^}]*\}/{...}/g; s/(Title|Event) "[^"]*"/\1 "x"/g' samples/*/*.pgn)"),
      "");
  for (const char* const arguments :
       {"validate samples", "validate samples/games", "validate --boards --strict samples",
        "replay --explain samples/*/*.pgn", "stats samples", "stats --next samples",
        "replay --explain --rules cxa samples/*/*.pgn", "stats --by Date samples",
        "render-ascii --ply 99 samples", "moves --ply 99 samples",
        "render-svg samples --out-dir out", "convert samples --to uci",
        "convert samples --on-error truncate --rejects out --to fen",
        "convert samples --on-error stop -o out", "convert samples/games -o out.html",
        "merge samples/games --to fen",
        "filter samples samples --sound --unique-by mainline --since 1990 --to fen"})
    expect_no_english(arguments);
}

TEST_P(Translated, FaultsHaveNoEnglish) {
  for (const std::string moves :
       {"b0d1", "a0a5", "e0e2", "a3b3", "h2h7", "e5e6", "h2e2 h2e2", "c0c2", "炮三平五",
        "C2=5 X8+7", "h2e2 (b2e2", "h2e2 {", "h2e2 h7e7 e2e6 a9a8 b2e2 e7e3 a0a1"})
    expect_no_english("validate --moves '" + moves + "'");
  for (const std::string fen : {"9/9", "4k4/9/9/9/9/9/9/9/9/4K4 w", "3k5/9/9/9/9/9/9/9/9/K8 w"})
    expect_no_english("validate --fen '" + fen + "'");
  put("empty.pgn", "");
  put("cut.xqf", get("samples/games/thirteen-moves.xqf").substr(0, 500));
  for (const std::string file : {"empty.pgn", "cut.xqf", "missing.pgn"})
    expect_no_english("validate " + file);
}

TEST_P(Translated, UsageErrorsHaveNoEnglish) {
  put("old/games/stalemate.pgn", "");
  for (const std::string arguments :
       {"check",
        "--wrong",
        "--version=1",
        "validate --wrong",
        "validate --x --y",
        "validate --game",
        "validate --json=1",
        "validate --game 0",
        "validate --game 1 --game 2",
        "validate -o ''",
        "validate --from doc",
        "validate --encoding x",
        "validate --fen startpos samples",
        "convert samples --for excel --to pgn",
        "convert samples --for xboard --notation wxf",
        "convert samples --to xqf --output-encoding gbk",
        "convert samples/games --to xqf -o out",
        "convert samples -o out --out-dir x",
        "convert samples --out-dir out --rejects out",
        "convert samples --out-dir old -q",
        "convert samples -o missing/out.pgn",
        "convert samples/games/stalemate.pgn -o samples/games/stalemate.pgn",
        "convert samples -o samples/games/thirteen-moves.xqf --to fen",
        "filter --since x",
        "filter --tag x",
        "filter --position 9/9",
        "filter --position 4k4/9/9/9/9/9/9/9/9/4K4",
        "filter --opening b0d1",
        "filter --material x",
        "filter samples --result win"}) {
    expect_no_english(arguments);
    EXPECT_PRED2(has, said_by(arguments, GetParam()), "xiangqi: error: ") << arguments;
  }
}

TEST_P(Translated, JsonChangesOnlyItsWordsAndOnlyWhenAsked) {
  for (const std::string command :
       {"validate --json samples", "replay --json --explain samples", "stats --json samples"}) {
    const std::string english = run("xiangqi " + command).out;
    EXPECT_EQ(run("LANGUAGE=" + GetParam() + " xiangqi " + command).out, english);
    put("english", english);
    put("asked", run("xiangqi " + command + option()).out);
    const std::string without_words = "jq -c 'del(.. | objects | .message, .why, .stretch)' ";
    EXPECT_EQ(output_of(without_words + "asked"), output_of(without_words + "english"));
    if (command.starts_with("stats")) continue;
    const std::string words = "jq -r '.. | objects | .message, .why, .stretch | strings' ";
    EXPECT_NE(line_in_english(output_of(words + "english")), "");
    EXPECT_EQ(line_in_english(output_of(words + "asked")), "");
  }
}

TEST_P(Translated, RecordsAndTheLocationsAndCodesOfDiagnosticsAreNotTranslated) {
  for (const std::string format : {"pgn", "jsonl", "csv", "dhtmlxq", "cbl"}) {
    const std::string convert = "xiangqi convert samples --to " + format;
    EXPECT_EQ(run(convert + option()).out, run(convert).out) << format;
  }
  const std::string frames = R"( | grep -oE '^[^ ]+ (error|warning):|\[[a-z-]+\]$')";
  const Ran english = run("xiangqi validate samples" + frames);
  EXPECT_PRED2(has, english.out, "[illegal-move]");
  EXPECT_EQ(run("xiangqi validate samples" + option() + frames).out, english.out);
}

TEST_P(Translated, GenerateFollowsTheLangOptionAndNotTheLocale) {
  for (const std::string what : {"man", "bash", "zsh"})
    EXPECT_EQ(said_by("generate --what " + what, GetParam()),
              said_by("generate --what " + what, "en"));
  const std::string generate = "xiangqi generate" + option() + " --what ";
  EXPECT_EQ(line_in_english(output_of(generate + "man")), "");
  EXPECT_EQ(output_of(generate + "man | grep -c '^.TP'"),
            output_of("xiangqi generate --what man | grep -c '^.TP'"));
  EXPECT_EQ(line_in_english(output_of(generate + "zsh")), "");
  EXPECT_EQ(output_of(generate + "zsh | zsh -n"), "");
}

TEST_P(Translated, AReportInAnInputFolderIsReplaced) {
  for (const std::string command :
       {"validate --boards", "replay", "replay --color always", "stats --next", "render-ascii"}) {
    const std::string write = "xiangqi " + command + " samples -o samples/report.txt";
    EXPECT_EQ(run("rm -f samples/report.txt; " + write + option()).status, 1) << command;
    const std::string translated = get("samples/report.txt");
    const Ran again = run(write);
    EXPECT_EQ(again.status, 1) << command << '\n' << again.err;
    EXPECT_NE(get("samples/report.txt"), translated) << command;
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, Translated, ::testing::Values("zh", "zh-Hant", "vi"),
                         [](const auto& info) {
                           return info.param == "zh-Hant" ? "zh_Hant" : info.param;
                         });

}  // namespace
}  // namespace xiangqi::testing
