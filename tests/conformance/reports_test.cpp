// Files modelled on public bug reports, and real PFC and MXQ files.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

class Reports : public WithReferenceData {
 protected:
  /// Reads the file of each of the `count` rows of the folder's expected.tsv, and expects the row's
  /// moves, results and tags.
  static void expect_each_row_of(const std::string& folder, std::size_t count);
};

void Reports::expect_each_row_of(const std::string& folder, std::size_t count) {
  const std::vector<Row> all = rows(folder + "/expected.tsv");
  ASSERT_EQ(all.size(), count);
  for (const Row& row : all) {
    SCOPED_TRACE(row.at("file"));
    const std::vector<Game> games = read_games(read_file(data(folder + '/' + row.at("file"))));
    ASSERT_FALSE(games.empty());
    if (row.at("moves") == "refused") {
      EXPECT_TRUE(games.size() == 1 && games[0].diagnostics.size() == 1 && !is_sound(games[0]));
      continue;
    }
    std::string moves;
    std::string results;
    for (const Game& game : games) {
      // Nothing in a file tells Windows-1252 from the old Vietnamese encodings.
      EXPECT_EQ(codes_of(game), game.encoding == "windows-1252" ? "uncertain-reading" : "");
      moves += '|' + moves_of(game);
      results.append("|").append(name(game.result));
    }
    EXPECT_EQ(moves.substr(1), row.at("moves"));
    EXPECT_EQ(results.substr(1), row.at("results"));
    for (const std::string& entry : split(row.at("tags"), ';')) {
      const Strings parts = split(entry.substr(entry.find_first_not_of(' ')), '=');
      EXPECT_EQ(tag(games[0], parts.at(0)), parts.at(1));
    }
  }
}

TEST_F(Reports, EachFileIsReadCorrectlyOrRefusedWithOneError) { expect_each_row_of("reports", 29); }

TEST_F(Reports, EachKindOfPastedTextIsReadRightly) { expect_each_row_of("pasted", 29); }

TEST_F(Reports, EveryDamagedFileGivesAnError) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(data("reports/damaged"))) {
    const Ran ran = run("xiangqi validate " + entry.path().string());
    EXPECT_TRUE(ran.status == 1 && has(ran.out, "[damaged-file]")) << entry.path() << ran.out;
    ++files;
  }
  EXPECT_EQ(files, 6);
}

TEST_F(Reports, EveryPfcAndMxqFileGivesItsMainLine) {
  const std::vector<Row> all = rows("formats/minor/expected.tsv");
  ASSERT_EQ(all.size(), 16);
  for (const Row& row : all) {
    SCOPED_TRACE(row.at("file"));
    const std::string bytes = read_file(data("formats/minor/" + row.at("file")));
    const Game game = read_one(bytes, {.allow = {Code::kUnreachablePosition}});
    EXPECT_EQ(format_fen(game.start), row.at("start_fen"));
    EXPECT_EQ(moves_of(game), row.at("moves"));
    EXPECT_EQ(name(game.result), row.at("result"));
    EXPECT_TRUE(is_sound(game));
    EXPECT_EQ(is_sound(read_one(bytes)), row.at("status") == "ok");
  }
}

}  // namespace
}  // namespace xiangqi::testing
