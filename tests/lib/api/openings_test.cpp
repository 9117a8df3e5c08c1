// The public API for naming a game's opening, and for writing that into its tags.
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The moves of a game whose opening has the ECCO code C62.
constexpr std::string_view kC62Line = "C2=5 H8+7 H2+3 R9=8 R1=2 H2+3 H8+9 P7+1 C8=7 R1=2 *";

/// The tags of a game with these tags and moves, once it is tagged in English.
std::string opening_tags_after(const std::string& tags, OwnTags own = OwnTags::kKeep,
                               std::string_view moves = kC62Line,
                               const OpeningTable& table = OpeningTable()) {
  const Game game =
      table.tagged(read_one(tags + "\n\n" + std::string(moves)), Language::kEnglish, own);
  std::string text;
  for (const Tag& entry : game.tags) text += entry.name + '=' + entry.value + ';';
  return text;
}

/// The opening tags that `kC62Line` should get, as `opening_tags_after` writes them.
constexpr const char* kC62Tags =
    "ECCO=C62;Opening=5-7 Cannons vs Screen Horses, 7th pawn;Variation=Black's right file chariot;";

TEST(OpeningTables, NameAGameOrItsMoves) {
  const OpeningTable table;
  const Game game = read_one(kC62Line);
  EXPECT_EQ(table.classify(game), (Opening{"C62", "五七炮对屏风马进７卒", "黑右直车"}));
  EXPECT_EQ(table.classify(main_line(game), Language::kChineseTraditional),
            (Opening{"C62", "五七炮對屏風馬進７卒", "黑右直車"}));
  EXPECT_EQ(table.classify({move_of("b2e2")}, Language::kVietnamese),
            (Opening{"B00", "Pháo đầu", ""}));
  EXPECT_FALSE(table.classify(std::vector<Move>()));
  EXPECT_EQ(OpeningTable(OpeningTable::built_in_text()).classify(game), table.classify(game));
}

TEST(OpeningTables, RefuseWrongArguments) {
  const OpeningTable table;
  Game game = read_one("C2=5 H8+7 *");
  EXPECT_THROW(OpeningTable("B00|C2=2"), std::invalid_argument);
  EXPECT_THROW((void)table.classify({move_of("a0a9")}), std::invalid_argument);
  EXPECT_THROW((void)table.classify({Move{Point(9, 15), Point(0, 0)}}), std::invalid_argument);
  EXPECT_THROW((void)table.classify(game, static_cast<Language>(9)), std::invalid_argument);
  EXPECT_THROW((void)table.tagged(game, Language::kEnglish, static_cast<OwnTags>(9)),
               std::invalid_argument);
  game.nodes[2].move = move_of("e4e5");  // The node is still marked as legal.
  EXPECT_FALSE(table.classify(game));
  game.nodes[2].next = 99;
  EXPECT_THROW((void)table.tagged(game), std::invalid_argument);
}

TEST(OpeningTagging, FillsInWhatIsMissing) {
  EXPECT_EQ(opening_tags_after("[Red \"r\"]"), "Red=r;" + std::string(kC62Tags));
  for (const std::string own : {R"([ECCO ""])", R"([ECCO "C62"])", R"([ECCO "?"][Opening "?"])"})
    EXPECT_EQ(opening_tags_after(own + "[Red \"r\"]"), kC62Tags + std::string("Red=r;")) << own;
  EXPECT_EQ(opening_tags_after(R"([ECCO "c62"][Opening "五七炮对屏风马进７卒"])"),
            "ECCO=c62;Opening=五七炮对屏风马进７卒;Variation=黑右直车;");
  // The table's variation does not belong to any of these openings, so it is not added.
  for (const std::string own : {"My line", "中炮对屏风马", "C62 五七炮"})
    EXPECT_EQ(opening_tags_after("[Opening \"" + own + "\"]"), "Opening=" + own + ";ECCO=C62;");
}

TEST(OpeningTagging, AddsNothingBesideTagsThatDisagree) {
  EXPECT_EQ(opening_tags_after(R"([ECCO "C61"])"), "ECCO=C61;");
  EXPECT_EQ(opening_tags_after(R"([ECCO "none"])"), "ECCO=none;");
  for (const std::string own : {"飞相局", "Elephant Opening", "A10 飞相局"})
    EXPECT_EQ(opening_tags_after("[Opening \"" + own + "\"]"), "Opening=" + own + ";");
  EXPECT_EQ(opening_tags_after(R"([Opening "五七炮对屏风马进７卒"][Variation "黑右炮巡河"])"),
            "Opening=五七炮对屏风马进７卒;Variation=黑右炮巡河;");
}

TEST(OpeningTagging, ReplacingRemovesOldNamesThatNoLongerApply) {
  const std::string own = R"([ECCO "A10"][Opening "Old"][Variation "Older"])";
  EXPECT_EQ(opening_tags_after(own, OwnTags::kReplace), kC62Tags);
  EXPECT_EQ(opening_tags_after(own, OwnTags::kReplace, "E3+5 *"),
            "ECCO=A10;Opening=Elephant Opening;");
  const std::string kept = "ECCO=A10;Opening=Old;Variation=Older;";
  EXPECT_EQ(opening_tags_after(own, OwnTags::kReplace, "*"), kept);
  const OpeningTable nameless("A10|E3+5\nB00|C2=5");
  EXPECT_EQ(opening_tags_after(own, OwnTags::kReplace, "E3+5 *", nameless), kept);
  EXPECT_EQ(opening_tags_after(own, OwnTags::kReplace, "C2=5 *", nameless), "ECCO=B00;");
}

}  // namespace
}  // namespace xiangqi::testing
