#include <algorithm>
#include <set>
#include <stdexcept>

#include "render/picture/drawing.hpp"
#include "render/picture/glyphs.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr std::uint32_t kMarkColour = 0x14843C;

std::string pieces_field(const Position& position) {
  return split(format_fen(position), ' ').at(0);
}

DecodedImage opening_picture(DrawOptions options) {
  options.flip = false;
  return decode_png(draw_png(xiangqi::Setup::opening(), options));
}

TEST(Png, ShowsEachPieceOnItsPointInEveryStyleAndTheme) {
  std::size_t turn = 0;
  for (const PieceStyle style : kPieceStyles) {
    for (const Theme theme : kThemes) {
      const DrawOptions options{
          .style = style, .flip = ++turn % 2 == 0, .theme = theme, .width = 564};
      // A wooden board tells simplified horses, chariots and cannons apart only by their colour.
      if (theme == Theme::kWood && style == PieceStyle::kChineseSimplified) continue;
      const Position& position = sample_positions().at(turn * 37);
      EXPECT_EQ(pieces_seen(decode_png(draw_png(position.setup(), options)),
                            opening_picture(options), options.flip),
                pieces_field(position))
          << name(style) << ' ' << name(theme);
    }
  }
}

TEST(Png, HasTheWidthThatWasAskedForAndIsSmall) {
  const std::string usual = draw_png(xiangqi::Setup::opening(), {.theme = Theme::kWood});
  EXPECT_LT(usual.size(), 300'000);
  EXPECT_EQ(decode_png(usual).width, 600);
  EXPECT_EQ(decode_png(usual).height, 694);
  for (const int width : {kMinPictureWidth, 101, 333, 1500}) {
    const DecodedImage picture =
        decode_png(draw_png(xiangqi::Setup::opening(), {.notation = Notation::kSan,
                                                        .width = width,
                                                        .arrows = {move_of("a0i9")},
                                                        .marks = {{8, 0}}}));
    EXPECT_EQ(picture.width, width);
    // The river's bank is a line at every size.
    const int bank = 296 * width / 564;
    const int x = 72 * width / 564;
    EXPECT_TRUE(picture.at(x, bank) == 0x1D1A17 || picture.at(x, bank - 1) == 0x1D1A17) << width;
  }
}

TEST(Png, InBlackAndWhiteHasNoColourAndTellsTheSidesApart) {
  const DecodedImage picture =
      decode_png(draw_png(xiangqi::Setup::opening(), {.style = PieceStyle::kChineseSimplified,
                                                      .last_move = move_of("e4e3"),
                                                      .theme = Theme::kMono,
                                                      .width = 564,
                                                      .arrows = {move_of("h2e2")},
                                                      .marks = {{4, 5}}}));
  EXPECT_TRUE(std::all_of(picture.pixels.begin(), picture.pixels.end(), [](std::uint32_t colour) {
    return colour == (colour & 0xFFU) * 0x010101;
  }));
  EXPECT_EQ(picture.at(42 + 19, 56 + 4), 0x000000);
  EXPECT_EQ(picture.at(42 + 19, 596 + 4), 0xFFFFFF);
}

TEST(Png, HasArrowsAndMarksButKeepsACannonsScreenClear) {
  const DrawOptions options{.width = 564, .arrows = {move_of("b2b9")}, .marks = {{4, 4}}};
  const DecodedImage picture = decode_png(draw_png(xiangqi::Setup::opening(), options));
  EXPECT_EQ(picture.at(102, 326), kMarkColour);
  EXPECT_EQ(picture.at(282 + 22, 356 + 21), kMarkColour);
  EXPECT_NE(picture.at(102, 176), kMarkColour);
  EXPECT_EQ(opening_picture({.width = 564}).at(102, 326), 0xFFFFFF);
}

TEST(Png, RefusesOptionsThatAreOutOfRange) {
  for (const DrawOptions& wrong : {DrawOptions{.width = 99},
                                   {.width = 4001},
                                   {.theme = Theme{3}},
                                   {.style = PieceStyle{3}},
                                   {.notation = Notation{9}},
                                   {.arrows = {move_of("a0a0")}},
                                   {.marks = {{9, 0}}}})
    EXPECT_THROW(static_cast<void>(draw_png({}, wrong)), std::invalid_argument);
}

TEST(Drawing, HasAnOutlineOfItsOwnForEveryCharacter) {
  std::set<char32_t> characters;
  for (const PieceStyle style : kPieceStyles) {
    for (const Notation notation : kNotations) {
      for (const DrawingPart& part : reusable_parts({.style = style, .notation = notation})) {
        for (const Shape& shape : part.shapes) {
          if (const auto* const lettering = std::get_if<Lettering>(&shape.figure))
            characters.insert(lettering->character);
        }
      }
    }
  }
  EXPECT_GT(characters.size(), 50);
  for (const char32_t character : characters)
    EXPECT_GT(glyph_outline(character).size(), 3) << static_cast<int>(character);
}

TEST(Arrows, AreTwoPointsOrAMoveOfEitherSide) {
  const auto arrow = [](std::string_view text, std::optional<Notation> labels = {}) {
    const auto parsed = parse_arrow(xiangqi::Setup::opening(), text, labels);
    const Move* const move = std::get_if<Move>(&parsed);
    return move != nullptr ? format_point(move->from) + format_point(move->to) : "refused";
  };
  for (const char* const text : {"h2e2", "H2-E2", " ｈ２ｅ２", "炮二平五", "C2=5"})
    EXPECT_EQ(arrow(text), "h2e2") << text;
  EXPECT_EQ(arrow("马８进７"), "h9g7");
  EXPECT_EQ(arrow("H8+7"), "b0c2");
  EXPECT_EQ(arrow("兵7进1"), "c3c4");
  EXPECT_EQ(arrow("a0i9"), "a0i9");
  EXPECT_EQ(arrow("a10i1", Notation::kUci1), "a9i0");
  for (const char* const text : {"", "h2", "h2h2", "h2j2", "炮二平十", "车一进五", "\xFF"})
    EXPECT_EQ(arrow(text), "refused") << text;
  EXPECT_EQ(parse_mark("E4"), Point(4, 4));
  EXPECT_EQ(parse_mark("e10", Notation::kSan), Point(4, 9));
  EXPECT_THROW(static_cast<void>(parse_mark("e10")), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(parse_mark("e0", Notation::kUci1)), std::invalid_argument);
}

TEST(Gif, PlaysTheMainLineAndRestsAtItsEnd) {
  const Game game = read_one("h2e2 (b2e2) h7e7 e2e6 f9e8 a0a9");
  const DrawOptions board{.width = 564};
  const std::string bytes = draw_gif(game, {board, 250});
  EXPECT_PRED2(has, bytes, "NETSCAPE2.0");
  const std::vector<DecodedImage> frames = decode_gif(bytes);
  ASSERT_EQ(frames.size(), 5);
  const DecodedImage opening = opening_picture(board);
  for (int ply = 0; ply < 5; ++ply) {
    const DecodedImage& frame = frames[static_cast<std::size_t>(ply)];
    const Scene scene = scene_at(game, ply);
    EXPECT_EQ(pieces_seen(frame, opening), pieces_field(scene.position.value()));
    EXPECT_TRUE(frame.pixels == decode_png(draw_scene_png(scene, board)).pixels) << ply;
    EXPECT_EQ(frame.delay, ply < 4 ? 250 : 3000);
  }
}

TEST(Gif, StopsAtThePlyAndCanShowAPositionWithoutMoves) {
  const DrawOptions small{.width = 100};
  const auto frames = decode_gif(draw_gif(read_one("h2e2 h7e7 e2e6"), {small, 2000, 1}));
  ASSERT_EQ(frames.size(), 2);
  EXPECT_EQ(frames.back().delay, 6000);
  EXPECT_EQ(
      decode_gif(draw_gif(read_one("[FEN \"9/9/9/9/9/9/9/9/9/4K4 w\"] e0e1 *"), {small})).size(),
      1);
  for (const AnimationOptions& wrong :
       {AnimationOptions{.delay = 19}, {.delay = 60'001}, {.last_ply = -1}})
    EXPECT_THROW(static_cast<void>(draw_gif({}, wrong)), std::invalid_argument);
}

}  // namespace
}  // namespace xiangqi::testing
