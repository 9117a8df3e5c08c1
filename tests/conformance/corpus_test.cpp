// Tests on the reference corpus of 14,342 real games, whose expected verdicts are in a table.
#include <algorithm>
#include <iostream>

#include "game/tags.hpp"
#include "notation/style.hpp"
#include "support/support.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

class Corpus : public WithReferenceData {
 protected:
  /// All the files of the corpus, concatenated in the order of the table.
  static std::string joined() {
    std::string bytes;
    for (const Row& row : corpus_rows()) bytes += read_file(corpus() / row.at("path"));
    return bytes;
  }

  /// The game's row of the table, with each verdict replaced by what this library finds.
  static Row verdict_on(const Game& game, Row row) {
    row["status"] = "ok";
    for (auto fault = game.diagnostics.rbegin(); fault != game.diagnostics.rend(); ++fault) {
      if (fault->severity == Severity::kError)
        row["status"] =
            std::string(name(fault->code)) + (fault->rule ? '@' + std::to_string(fault->ply) : "");
    }
    row["plies"] = std::to_string(game.plies);
    row["final_board"] =
        game.final_position ? split(format_fen(*game.final_position), ' ')[0] : "-";
    row["ending"] =
        game.ending && game.ending->reason <= Reason::kStalemate ? name(game.ending->reason) : "-";
    const auto repetition =
        std::find_if(game.rulings.begin(), game.rulings.end(), [](const Ruling& ruling) {
          return ruling.reason >= Reason::kRepetition && ruling.reason <= Reason::kPerpetualChase;
        });
    if (repetition == game.rulings.end()) {
      row["repetition"] = "-";
    } else if (!has(row["repetition"], "?")) {
      row["repetition"] = std::to_string(repetition->ply)
                              .append(" ")
                              .append(name(repetition->reason))
                              .append(" ")
                              .append(name(repetition->result));
    }
    row["result"] = name(game.result);
    row["red"] = tag(game, "Red");
    return row;
  }

  /// Expects the games, in order, to agree with every row of the corpus's table.
  static void expect_verdicts(const std::vector<Game>& games) {
    const std::vector<Row> all = corpus_rows();
    ASSERT_EQ(all.size(), 14'342);
    ASSERT_EQ(games.size(), all.size());
    for (std::size_t i = 0; i < all.size(); ++i) ASSERT_EQ(verdict_on(games[i], all[i]), all[i]);
  }

  /// How many games of all.pgn match these filter options, including games with errors.
  [[nodiscard]] std::size_t count(const std::string& tests) const {
    return std::stoul(run("xiangqi stats --json " + tests + " all.pgn | jq .games").out);
  }
};

/// The tags that describe the game, leaving out those that describe its file.
std::map<std::string, std::string> game_tags(const Game& game) {
  std::map<std::string, std::string> tags;
  for (const Tag& entry : game.tags) {
    if (!describes_file(entry)) tags[entry.name] = entry.value;
  }
  return tags;
}

TEST_F(Corpus, EveryVerdictIsRightWhenReadAsAFolder) { expect_verdicts(corpus_games()); }

TEST_F(Corpus, EveryVerdictIsRightWhenTheFilesAreConcatenated) {
  expect_verdicts(read_games(joined()));
}

TEST_F(Corpus, TheArchiveGivesTheVerdictsOfTheFolder) {
  const auto verdicts = [&](const std::filesystem::path& input) {
    return run("xiangqi validate --json " + input.string() +
               " | sed 's|^.*/ccpd/||' | LC_ALL=C sort")
        .out;
  };
  const std::string folder = verdicts(corpus());
  EXPECT_EQ(split(folder, '\n').size(), 14'342);
  EXPECT_TRUE(verdicts(data("corpus/ccpd.tar.xz")) == folder);
}

TEST_F(Corpus, EverySoundGameSurvivesEveryNotation) {
  for (const Notation notation : kNotations) {
    std::string text;
    for (const Game& game : corpus_games())
      text += is_sound(game) ? write_game(game, "pgn", notation).bytes : "";
    const std::vector<Game> again = read_games(text);
    std::size_t next = 0;
    for (const Game& game : corpus_games()) {
      if (!is_sound(game)) continue;
      const Game& copy = again.at(next++);
      ASSERT_TRUE(is_sound(copy) && main_line(copy) == main_line(game))
          << write_game(game, "pgn", notation).bytes;
      ASSERT_EQ(game_tags(copy), game_tags(game));
    }
    EXPECT_EQ(next, again.size());
    EXPECT_GT(next, 14'000);
  }
}

TEST_F(Corpus, ChineseTagsBesideAsciiMovesAreDecodedRightlyOrGetAWarning) {
  for (const Encoding encoding : {Encoding::kGbk, Encoding::kBig5}) {
    int right = 0;
    for (const Game& game : corpus_games()) {
      std::string bytes;
      if (!is_sound(game) ||
          !encode(write_game(game, "pgn", Notation::kIccs).bytes, encoding, bytes))
        continue;
      const Game again = read_one(bytes);
      ASSERT_TRUE(game_tags(again) == game_tags(game) || has(codes_of(again), "uncertain-reading"))
          << tag(game, "Event");
      right += static_cast<int>(game_tags(again) == game_tags(game));
    }
    // Require many right answers, so that the test cannot pass by skipping or warning of every
    // game.
    EXPECT_GT(right, 13'000) << name(encoding);
  }
}

/// Changes one character of a move to another of its kind.
std::string with_slip(const std::string& move, std::mt19937& random) {
  for (;;) {
    const std::size_t at = random() % 4 * 3;
    for (const std::string_view kind : {"一二三四五六七八九", "１２３４５６７８９", "進退平",
                                        "帥仕相馬車炮兵", "將士象卒", "前後"}) {
      const std::string_view other = kind.substr(random() % (kind.size() / 3) * 3, 3);
      if (has(kind, move.substr(at, 3)) && other != move.substr(at, 3))
        return std::string(move).replace(at, 3, other);
    }
  }
}

TEST_F(Corpus, TheFirstSuggestionIsUsuallyTheTrueMove) {
  std::mt19937 random(1989);
  int caught = 0;
  int first = 0;
  int listed = 0;
  for (int trial = 0; trial < 3'000; ++trial) {
    const Game& game = corpus_games()[random() % corpus_games().size()];
    if (!is_sound(game) || game.plies == 0) continue;
    const auto slip = static_cast<NodeId>(random() % static_cast<unsigned>(game.plies)) + 1;
    std::string text = "[FEN \"" + format_fen(game.start) + "\"]\n";
    for_each_main_move(game, [&](NodeId id, const Position& position) {
      const std::string move =
          format_move(position, game.nodes[id].move, Notation::kChineseTraditional);
      text += (id == slip ? with_slip(move, random) : move) + ' ';
    });
    const Game broken = read_one(text);
    if (is_sound(broken)) continue;
    const std::vector<Suggestion>& found = broken.diagnostics.back().suggestions;
    const auto truth = std::find_if(found.begin(), found.end(), [&](const Suggestion& suggestion) {
      return suggestion.ply == static_cast<int>(slip) && suggestion.move == game.nodes[slip].move;
    });
    ++caught;
    listed += static_cast<int>(truth != found.end());
    first += static_cast<int>(truth != found.end() && truth == found.begin());
  }
  std::cout << "slips that made a game illegal: " << caught << "; true move first: " << first
            << "; listed: " << listed << '\n';
  ASSERT_GT(caught, 2'000);
  EXPECT_GE(first * 100, caught * 97);
  EXPECT_EQ(listed, caught);
}

TEST_F(Corpus, FilterUniqueDropsAboutHalfOfTheGames) {
  put("all.pgn", joined());
  EXPECT_PRED2(has, run("xiangqi filter --unique all.pgn -o out.pgn").err, " 7,722 written");
  EXPECT_PRED2(has, run("xiangqi filter --unique-by mainline all.pgn -o out.pgn").err,
               " 7,667 written");
}

TEST_F(Corpus, MergingTheMergedGamesWithTheCorpusChangesNothing) {
  put("all.pgn", joined());
  const Ran merged = run("xiangqi merge all.pgn -o once.pgn");
  // There must be more games than distinct main lines, since copies whose names or dates differ are
  // kept apart, but not many more.
  const std::size_t games = std::stoul(output_of("grep -c '^.Game ' once.pgn"));
  EXPECT_GT(games, 7'667U);
  EXPECT_LT(games, 8'150U);
  EXPECT_PRED2(has, merged.err, "pairs kept apart");
  EXPECT_TRUE(run("xiangqi merge all.pgn once.pgn").out == get("once.pgn"));
}

TEST_F(Corpus, EachFilterOptionAgreesWithAnIndependentCount) {
  put("all.pgn", joined());
  const std::vector<Row> all = corpus_rows();
  const auto rows_where = [&](const std::function<bool(const Row&)>& test) {
    return std::count_if(all.begin(), all.end(), test);
  };
  const auto shell_count = [&](const std::string& pipeline) {
    return std::stoul(run("export LC_ALL=C; iconv -f big5 -t utf8 all.pgn | " + pipeline).out);
  };
  EXPECT_EQ(count("--result 0-1"),
            rows_where([](const Row& row) { return row.at("result") == "0-1"; }));
  EXPECT_EQ(count("--ending checkmate"),
            rows_where([](const Row& row) { return row.at("ending") == "checkmate"; }));
  EXPECT_EQ(count("--sound"), rows_where([](const Row& row) { return row.at("status") == "ok"; }));
  EXPECT_EQ(count("--tag Red==吕钦 --invert"), rows_where([](const Row& row) {
              return replaced(replaced(row.at("red"), " ", ""), "\u3000", "") != "呂欽";
            }));
  EXPECT_EQ(count("--min-plies 50 --max-plies 60"), rows_where([](const Row& row) {
              return std::stoi(row.at("plies")) >= 50 && std::stoi(row.at("plies")) <= 60;
            }));
  EXPECT_EQ(count("--player 胡荣华"),
            shell_count("awk '/^.Game /{n=0} /^.(Red|Black) .*胡榮華/{if (!n++) print}' | wc -l"));
  EXPECT_EQ(count("--since 1985 --until 1985"),
            shell_count("grep -cE '^.Date \" ?(1985|85[-./])|^.Date \"[0-9/-]*[-/](1985|85) *\"'"));

  // Counts the games that reach a position, by matching an awk condition against the text of each
  // FEN that `replay` prints.
  const auto games_with = [&](const std::string& condition) {
    return std::stoul(
        run("xiangqi replay --json -q all.pgn | awk '{ n = split($0, part, /fen\": \"/); "
            "for (i = 2; i <= n; i++) { split(part[i], fen, \" \"); if (" +
            condition + ") { print; break } } }' | wc -l")
            .out);
  };
  const std::string board = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R";
  const std::size_t reached = games_with("fen[1] == \"" + board + "\" && fen[2] == \"b\"");
  EXPECT_GT(reached, 1'000);
  EXPECT_EQ(count("--position '" + board + " b'"), reached);
  EXPECT_EQ(count("--opening 'C2=5 H8+7 H2+3'"), reached);
  const std::size_t endgames = games_with(
      "gsub(/[A-Za-z]/, \"&\", fen[1]) == 9 && fen[1] ~ /R/ && fen[1] ~ /N/ && fen[1] ~ /P/ && "
      "fen[1] ~ /B.*B/ && fen[1] ~ /r/ && fen[1] ~ /c/");
  EXPECT_GT(endgames, 10);
  EXPECT_EQ(count("--material KRNPBBvKRC"), endgames);
}

TEST_F(Corpus, StatsAgreesWithValidate) {
  put("all.pgn", joined());
  const std::string totals = run("xiangqi validate --json all.pgn | jq -cs '[length, (map(.plies) "
                                 "| add), (map(select(.ok)) | length), "
                                 "(map(select(.result == \"1-0\")) | length), "
                                 "(map(select(.ending.reason == \"repetition\")) | length)]'")
                                 .out;
  EXPECT_TRUE(totals.starts_with("[14342,"));
  EXPECT_EQ(run("xiangqi stats --json all.pgn | jq -c '[.games, .plies, .sound, .results[\"1-0\"], "
                ".endings.repetition]'")
                .out,
            totals);
}

TEST_F(Corpus, StatsOfAPlayerAndOfOpeningMovesAgreeWithIndependentCounts) {
  put("all.pgn", joined());
  std::map<std::string, int> results;
  for (const Row& row : corpus_rows())
    results[row.at("result")] += has(row.at("red"), "李義庭") ? 1 : 0;
  ASSERT_GT(results["0-1"], 0);
  EXPECT_EQ(run("xiangqi stats --json --player 李义庭 all.pgn | jq -j '.player.red | "
                "\"\\(.wins) \\(.draws) \\(.losses)\"'")
                .out,
            std::to_string(results["1-0"]) + ' ' + std::to_string(results["1/2-1/2"]) + ' ' +
                std::to_string(results["0-1"]));

  constexpr std::size_t kDepth = 6;
  std::map<std::string, int> expected;
  for (const Game& game : corpus_games()) {
    if (game.start.pieces != Setup::opening().pieces || game.start.side_to_move != Side::kRed ||
        game.plies == 0)
      continue;
    const Strings moves = split(moves_of(game), ' ');
    std::string line;
    for (std::size_t i = 0; i < std::min(kDepth, moves.size()); ++i) ++expected[line += moves[i]];
  }
  std::map<std::string, int> counted;
  for (const std::string& row :
       split(run(R"jq(xiangqi stats --json --depth 6 all.pgn | jq -r 'def rows($line): .next[] |
                 ($line + .uci) as $here | "\($here) \(.games)", rows($here); rows("")')jq")
                 .out,
             '\n')) {
    if (!row.empty()) counted[split(row, ' ').at(0)] = std::stoi(split(row, ' ').at(1));
  }
  EXPECT_GT(expected.size(), 1000);
  EXPECT_TRUE(counted == expected);
}

TEST_F(Corpus, AThousandGamesMakeAPageOfUnderThreeMegabytes) {
  PageWriter writer({.language = Language::kChinese});
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < 1000; ++i) bytes += writer.add(corpus_games().at(14 * i)).size();
  EXPECT_LT(bytes + writer.finish().size(), 3'000'000);
}

}  // namespace
}  // namespace xiangqi::testing
