// Books and pictures of real games.
#include <algorithm>

#include "support/pictures.hpp"
#include "support/support.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

using RealPrinting = WithReferenceData;

TEST_F(RealPrinting, ABookHasEveryLineOfEveryCommentInTheLibrary) {
  const std::size_t every = XIANGQI_SANITIZED ? 20 : 1;
  GameReader reader = GameReader::from_path(data("library/library.tar.xz").string());
  std::size_t games = 0;
  std::size_t lines = 0;
  while (const std::optional<Game> game = reader.next()) {
    if (game->notes.size() == 1 || games++ % every != 0) continue;
    PageWriter writer({.book = true});
    const std::string head = writer.add(*game);
    std::string book = head + writer.finish();
    book.erase(0, book.find("</header>"));
    for (const Notes& notes : game->notes) {
      for (const std::string& line : split(notes.comment_before + '\n' + notes.comment, '\n')) {
        ++lines;
        EXPECT_TRUE(has(book, xml_escaped(replaced(trim(line), "\t", " "))))
            << game->file << ": " << line;
      }
    }
  }
  EXPECT_GT(lines * every, 20'000);
}

TEST_F(RealPrinting, TheGifOfAHundredPliesTakesLessThanAMegabyte) {
  const std::vector<Game>& games = corpus_games();
  const auto game =
      std::find_if(games.begin(), games.end(), [](const Game& each) { return each.plies == 100; });
  ASSERT_NE(game, games.end());
  EXPECT_LT(draw_gif(*game, {.board = {.theme = Theme::kWood}}).size(), 1'000'000);
}

}  // namespace
}  // namespace xiangqi::testing
