// Real games that have lost a part, are set out in columns, or are saved in another encoding.
#include <algorithm>

#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

class RealGames : public WithReferenceData {
 protected:
  /// A game as PGN, with a numbered line for each move and its reply.
  struct Sheet {
    const Game* game;
    std::string tags;
    Strings lines;
    std::string result;
  };

  /// Every seventh game that has no diagnostic. If `opening`, only its first six moves, as those
  /// are the likeliest to stay legal in any order.
  static std::vector<Sheet> sheets(bool opening) {
    std::vector<Sheet> all;
    for (std::size_t i = 0; i < corpus_games().size(); i += 7) {
      const Game& game = corpus_games()[i];
      if (!game.diagnostics.empty() || game.plies < 12) continue;
      Sheet sheet{&game, {}, {}, std::string(name(game.result))};
      for (const std::string& line : split(write_game(game).bytes, '\n')) {
        if (line.starts_with('[')) sheet.tags += line + '\n';
        if (!line.empty() && is_digit(line[0]) && line != sheet.result) sheet.lines.push_back(line);
      }
      if (opening) sheet.lines.resize(6);
      all.push_back(std::move(sheet));
    }
    EXPECT_GT(all.size(), 1'900);
    return all;
  }

  /// The lines as one text, with a line break after each.
  static std::string joined(const Strings& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
  }
};

// The last numbered line is never removed: its loss cannot be detected if the result remains.
TEST_F(RealGames, WithoutANumberedLineAlwaysGetADiagnostic) {
  std::mt19937 random(26);
  for (const bool opening : {true, false}) {
    for (Sheet sheet : sheets(opening)) {
      sheet.lines.erase(sheet.lines.begin() +
                        static_cast<std::ptrdiff_t>(random() % (sheet.lines.size() - 1)));
      const std::string text = sheet.tags + joined(sheet.lines) + sheet.result;
      ASSERT_NE(codes_of(read_games(text).at(0)), "") << text;
    }
  }
}

TEST_F(RealGames, WithoutTheirEndAlwaysGetADiagnostic) {
  std::mt19937 random(27);
  for (const Sheet& sheet : sheets(false)) {
    if (sheet.game->result == Result::kUnknown) continue;
    const std::string moves = joined(sheet.lines);
    // The last move may be a mate, which needs no result after it.
    const std::string text = sheet.tags + moves.substr(0, random() % (moves.size() - 4));
    ASSERT_NE(codes_of(read_games(text).at(0)), "") << text;
  }
}

TEST_F(RealGames, LaidOutInColumnsAreReadInTheRightOrder) {
  std::size_t trial = 0;
  for (const bool opening : {true, false}) {
    for (const Sheet& sheet : sheets(opening)) {
      const std::size_t columns = 2 + ++trial % 4 / 3;
      Strings rows((sheet.lines.size() + columns - 1) / columns);
      for (std::size_t i = 0; i < sheet.lines.size(); ++i)
        rows[i % rows.size()] += sheet.lines[i] + (trial % 2 == 0 ? "\t" : "    ");
      const Game game = read_one(sheet.tags + joined(rows) + sheet.result);
      ASSERT_EQ(codes_of(game), "") << joined(rows);
      ASSERT_EQ(moves_of(game), moves_of(read_one(sheet.tags + joined(sheet.lines) + sheet.result)))
          << joined(rows);
    }
  }
}

TEST_F(RealGames, ReadBackWithAllTheirMovesFromNumberedText) {
  const std::string inputs =
      "'" + corpus().string() + "' '" + data("library/library.tar.xz").string() + "'";
  const Ran ran = run("exec 2>/dev/null; xiangqi convert -q " + inputs + R"( -o all.pgn
      xiangqi convert -q all.pgn --to uci -o all.txt
      for notation in chinese wxf vietnamese; do
        xiangqi convert -q all.pgn --to text --notation $notation | xiangqi convert -q --to uci | cmp - all.txt
      done
      wc -l <all.txt)");
  EXPECT_EQ(ran.out, "23252\n");
}

TEST_F(RealGames, ReadBackWholeInEveryEncodingThatWeWrite) {
  const std::string inputs =
      "'" + corpus().string() + "' '" + data("library/library.tar.xz").string() + "'";
  const Ran ran = run("exec 2>/dev/null; xiangqi convert -q " + inputs + R"( -o all.pgn
      for e in utf-16le utf-16be gb18030 gbk big5; do
        xiangqi convert -q all.pgn --output-encoding $e -o $e.pgn
        cmp <(xiangqi convert -q $e.pgn) <(xiangqi convert -q $e.pgn --encoding $e) || echo "$e is misread"
        cmp <(xiangqi convert -q $e.pgn --to uci) <(xiangqi convert -q all.pgn --to uci) || echo "$e has other moves"
        case $e in utf*|gb18030) cmp <(xiangqi convert -q $e.pgn) <(xiangqi convert -q all.pgn) || echo "$e has other text" ;; esac
      done
      grep -c '^\[Game ' all.pgn)");
  EXPECT_GT(parse_number(trim(ran.out)).value_or(0), 23'000) << ran.out;
}

}  // namespace
}  // namespace xiangqi::testing
