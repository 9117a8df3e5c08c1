#include "notation/move_words.hpp"

#include <random>

#include "notation/fen.hpp"
#include "notation/routes.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// Offers a move's text to the cache, and returns whether the cache can then find it.
bool learn_word(MoveWords& words, const std::string& word) {
  const std::string text = word + std::string(MoveWords::kLookupBytes, ' ');
  MovePattern pattern;
  words.learn(text, scan_move(text, pattern), pattern);
  return words.finder().find(text.data()) != nullptr;
}

TEST(MoveWords, CachesOnlyWholeWordsWhoseMeaningDoesNotDependOnWhatFollows) {
  MoveWords words;
  for (const char* const word :
       {"炮二平五", "炮2平5", "前兵九平八", "P2-5", "H2-E2", "Che3", "C25", "h2e2"})
    EXPECT_TRUE(learn_word(words, word)) << word;
  const std::string room(MoveWords::kLookupBytes, ' ');
  for (const std::string& other :
       {std::string("h2e2h9g7"), std::string("h2e3"), std::string("C25\0", 4)})
    EXPECT_EQ(words.finder().find((other + room).data()), nullptr) << other;
  for (const char* const word : {"将进一", "Xe 1 tấn 1"})
    EXPECT_FALSE(learn_word(words, word)) << word;
}

TEST(MoveWords, EmptiesItselfWhenFullAndKeepsWorking) {
  MoveWords words;
  for (std::size_t i = 0; i < 2 * MoveWords::kMaxWords; ++i)
    ASSERT_TRUE(learn_word(words, format_point(kPoints[i % 90]) +
                                      format_point(kPoints[i / 90 % 90]) + (i < 8100 ? "" : "+")));
  ASSERT_TRUE(learn_word(words, "h2e2"));
  EXPECT_EQ(words.finder().find("a0a0                "), nullptr);
}

TEST(Routes, AllowExactlyThePseudoLegalMoves) {
  int taken = 0;
  for (std::size_t i = 0; i < sample_positions().size(); i += 7) {
    const Position& position = sample_positions()[i];
    const Side side = position.side_to_move();
    for (const Point from : position.pieces(side)) {
      MovePattern pattern{trait::kWxf, position[from].kind(),
                          to_uint8(file_number(side, from.file()))};
      for (int variant = 0; variant < 27; ++variant) {
        pattern.direction = static_cast<Direction>(variant % 3 - 1);
        pattern.number = to_uint8(variant / 3 + 1);
        Route route = route_of(side, pattern);
        route.origins &= static_cast<std::uint16_t>(bit(from.rank()));
        const RelativeTarget aim =
            relative_target_of(pattern.kind, pattern.file, pattern.direction, pattern.number);
        const int file = file_from_number(side, aim.file);
        const int rank = from.rank() + aim.ranks * forward(side);
        const bool allowed =
            Point::on_board(file, rank) && can_reach(position.board(), {from, {file, rank}});
        Move move;
        ASSERT_EQ(resolve_by_route(position.board(), side, pattern.kind, route, move.from, move.to),
                  allowed)
            << format_fen(position) << ' ' << format_point(from) << ' ' << variant;
        EXPECT_TRUE(!allowed || move == (Move{from, {file, rank}}));
        taken += allowed ? 1 : 0;
      }
    }
  }
  EXPECT_GT(taken, 1000);
}

TEST(RunningFen, GivesTheRightFenAfterEachMoveOfAGame) {
  std::mt19937 random(17);
  Position position;
  RunningFen fen;
  fen.start(position.setup());
  for (int ply = 0; ply < 600 && position.has_legal_move(); ++ply) {
    const std::vector<Move> moves = position.legal_moves();
    const Move move = moves[random() % moves.size()];
    position.play(move);
    fen.play(move);
    std::array<char, RunningFen::kMaxFenBytes> text{};
    ASSERT_EQ(std::get<xiangqi::Setup>(parse_fen(std::string(text.data(), fen.put(text.data())))),
              position.setup());
  }
}

}  // namespace
}  // namespace xiangqi::testing
