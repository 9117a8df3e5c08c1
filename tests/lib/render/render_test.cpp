#include <stdexcept>

#include "render/statistics.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr const char* kLoneChariot = "3k5/9/9/9/9/9/9/9/9/R3K4 w";
constexpr const char* kStalemateGame =
    "[FEN \"3k5/9/4P4/9/9/9/9/9/9/5K3 w\"] e7e8 {No move left} 1-0";

TEST(TextBoard, HasRedAtTheBottomAndBothSidesFiles) {
  const Strings lines = split(draw_text(position_of(kLoneChariot).setup()), '\n');
  ASSERT_EQ(lines.size(), 22);
  EXPECT_EQ(lines[0], "   a   b   c   d   e   f   g   h   i");
  EXPECT_EQ(lines[1], "9  +---+---+---k---+---+---+---+---+");
  EXPECT_EQ(lines[2], R"(   |   |   |   | \ | / |   |   |   |)");
  EXPECT_EQ(lines[10], "   | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ |");
  EXPECT_EQ(lines[19], "0  R---+---+---+---K---+---+---+---+");
  EXPECT_EQ(lines[20], "   9   8   7   6   5   4   3   2   1   Red's files");
}

TEST(TextBoard, FlipsAndKeepsColumnsWithWideCharacters) {
  const Strings lines = split(
      draw_text(position_of(kLoneChariot).setup(), {.style = PieceStyle::kChinese, .flip = true}),
      '\n');
  EXPECT_EQ(lines.at(1), "0  +---+---+---+---帥--+---+---+---俥");
  EXPECT_EQ(lines.at(19), "9  +---+---+---+---+---將--+---+---+");
  EXPECT_EQ(lines.at(20), "   9   8   7   6   5   4   3   2   1   Black's files");
}

TEST(TextBoard, HasColourOnlyIfAsked) {
  EXPECT_FALSE(has(draw_text(xiangqi::Setup::opening()), "\x1B"));
  EXPECT_EQ(occurrences(draw_text(xiangqi::Setup::opening(), {.colour = true}), "\x1B[31m"), 16);
}

TEST(SvgBoard, PutsEachPieceOnItsPointAndNeedsNoFont) {
  const xiangqi::Setup setup = position_of(kLoneChariot).setup();
  const std::string svg = draw_svg(setup);
  EXPECT_EQ(occurrences(svg, "<g "), 2 + 3);
  EXPECT_PRED2(has, svg, R"svg(class="R" transform="translate(42 596)")svg");
  EXPECT_PRED2(has, svg, R"(aria-label="俥")");
  EXPECT_FALSE(has(svg, "<text") || has(svg, "font"));
  const std::string flipped = draw_svg(setup, {.style = PieceStyle::kWestern, .flip = true});
  EXPECT_PRED2(has, flipped, R"svg(class="R" transform="translate(522 56)")svg");
  EXPECT_FALSE(has(flipped, "俥"));
}

TEST(SvgBoard, MarksTheLastMoveAndACheckAndEscapesItsTitle) {
  const std::string quiet = draw_svg(position_of(kLoneChariot).setup());
  EXPECT_FALSE(has(quiet, R"(class="from")") || has(quiet, R"(class="check")"));
  const std::string svg = draw_svg(position_of("R2k5/9/9/9/9/9/9/9/9/4K4 b").setup(),
                                   {.last_move = move_of("a0a9"), .title = "<A & B>"});
  EXPECT_PRED2(has, svg, R"svg(class="from" transform="translate(42 596)")svg");
  EXPECT_PRED2(has, svg, R"svg(class="check" transform="translate(222 56)")svg");
  EXPECT_PRED2(has, svg, "<title>&lt;A &amp; B&gt;</title>");
}

TEST(Drawing, DrawsImpossibleSetupsButRefusesInvalidArguments) {
  xiangqi::Setup setup;
  EXPECT_PRED2(has, draw_svg(setup), "An empty board");
  setup[{0, 0}] = {Side::kRed, Kind::kHorse};
  EXPECT_PRED2(has, draw_svg(setup), "No game can be played");
  EXPECT_THROW(static_cast<void>(draw_svg(setup, {.last_move = Move{{9, 0}, {0, 0}}})),
               std::invalid_argument);
  setup[{0, 0}] = {Side::kBlack, Kind{}};
  EXPECT_THROW(static_cast<void>(draw_text(setup)), std::invalid_argument);
}

TEST(Scene, IsCaptionedWithTheTurnOrTheEnding) {
  const Game game = read_one(kStalemateGame);
  EXPECT_EQ(caption_of(scene_at(game, 0, {})).text(), "Red to move");
  EXPECT_FALSE(scene_at(game, 0, {}).last_move);
  const Scene last = scene_at(game, 99, {});
  EXPECT_EQ(last.last_move, move_of("e7e8"));
  EXPECT_PRED2(has, caption_of(last).text(), "stalemate, 1-0: Black's general on d9");
}

TEST(MoveList, ShowsMovesCommentsAndTheEnding) {
  NumberedText out;
  append_replay(out, read_one(kStalemateGame, {.name = "a.pgn"}), {Notation::kChinese});
  EXPECT_EQ(out.fill(3, 0),
            "a.pgn, game 3\n"
            "Start: 3k5/9/4P4/9/9/9/9/9/9/5K3 w - - 0 1\n"
            "   1.   兵五进一  e7e8\n"
            "        No move left\n"
            "Ending: stalemate, 1-0. Black's general on d9 is not in check, but Black has no legal "
            "move and loses (WXF rules).\n"
            "Result: 1-0\n"
            "FEN: 3k5/4P4/9/9/9/9/9/9/9/5K3 b - - 1 1\n");
}

/// Reads one game, and makes it game 2 of the file "club.pgn".
Game named_game(std::string_view text) {
  Game game = read_one(text);
  game.file = "club.pgn";
  game.number = 2;
  return game;
}

TEST(DiagnosticText, PointsAtTheMoveAcrossWideCharacters) {
  const Game game = named_game("1. 炮二平五 马８进７ 2. 马二进四");
  const Strings lines = split(format_diagnostic(game, game.diagnostics.at(0)), '\n');
  ASSERT_GE(lines.size(), 5);
  EXPECT_EQ(lines[0],
            "club.pgn:1:17: error: game 2, move 2 (Red), 马二进四: the horse on h0 has its leg "
            "blocked by the elephant on g0 [illegal-move]");
  EXPECT_EQ(lines[1], "    1 | 1. 炮二平五 马８进７ 2. 马二进四");
  EXPECT_EQ(lines[2], "      |                         ^~~~~~~~");
  EXPECT_PRED2(has, lines[4], "the rest of the game is legal if move 2 (Red) is 马二进");
}

TEST(DiagnosticText, LabelsItsBoardInTheRanksOfTheMessage) {
  const Game game = named_game("1. Che3 Hg8 2. Hf2");
  const std::string text = format_diagnostic(game, game.diagnostics.at(0), {.board = true});
  EXPECT_PRED2(has, text, "the horse on h1");
  EXPECT_PRED2(has, text, "\n  10 r---n");
}

TEST(DiagnosticText, SpellsOutControlCharacters) {
  Game game = named_game("1. h2e2 h9f8");
  game.file = "a\x1B[2J.pgn";
  EXPECT_FALSE(has(format_diagnostic(game, game.diagnostics.at(0)), "\x1B"));
}

TEST(VerdictJson, IsOneObjectWithNullForWhatIsUnknown) {
  EXPECT_EQ(format_verdict_json(named_game("1. h2e2 *")),
            R"({"file": "club.pgn", "game": 2, "ok": true, "format": "pgn", "encoding": "utf-8", )"
            R"("notation": "uci", "plies": 1, )"
            R"("fen": "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1", )"
            R"("result": "*", "ending": null, "rulings": [], "diagnostics": []})");
}

TEST(ReplayJson, AddsTheMovesToTheVerdict) {
  Game game = named_game("1. h2e2 {x} h9g7 *");
  std::string verdict = format_verdict_json(game);
  verdict.back() = ',';
  EXPECT_TRUE(format_replay_json(game).starts_with(verdict));
  EXPECT_PRED2(has, format_replay_json(game), R"("text": "h9g7")");
  EXPECT_PRED2(has, format_replay_json(game, {Notation::kWxf}), R"("text": "H8+7")");
  game.nodes[2].move = move_of("h9a0");
  EXPECT_FALSE(has(format_replay_json(game), R"("ply": 2)"));
  EXPECT_THROW(static_cast<void>(format_replay_json(game, {Notation{99}})), std::invalid_argument);
}

TEST(Tables, AlignWideNamesAndPutTheCommonestFirst) {
  GameCounter counter({.by = "Red"});
  for (const Game& game : read_games("[Red \"Ann\"]\n1. h2e2 h9g7 0-1\n\n"
                                     "[Red \"许银川\"]\n1. h2e2 h9g7 1-0\n\n"
                                     "[Red \"许银川\"]\n1. h2e2 h9g7 1/2-1/2\n")) {
    MeasuredGame measured;
    counter.measure(game, measured);
    counter.add(measured);
  }
  EXPECT_EQ(counter.text(),
            "3 games (3 sound), 6 plies\n\n"
            "Red     games  1-0  draw  0-1  *  Red's score\n"
            "许银川      2    1     1    0  0        75.0%\n"
            "Ann         1    0     0    1  0         0.0%\n");
  EXPECT_PRED2(has, counter.text(true), "75.0%  ████████████████\n");
}

}  // namespace
}  // namespace xiangqi::testing
