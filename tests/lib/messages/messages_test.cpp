#include <regex>
#include <set>

#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/positions.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

constexpr Piece kRedHorse(Side::kRed, Kind::kHorse);
constexpr Piece kBlackCannon(Side::kBlack, Kind::kCannon);

TEST(Message, HoldsAnIdAndValuesFromWhichItsTextIsMade) {
  const Message message = msg::kHorseLeg({kRedHorse, {7, 0}, true}, {kBlackCannon, {6, 0}});
  EXPECT_EQ(message.id(), "horse-leg");
  EXPECT_EQ(message.text(), "the horse on h0 has its leg blocked by Black's cannon on g0");
  EXPECT_EQ(message.points(), (std::vector<Point>{{7, 0}, {6, 0}}));
  EXPECT_TRUE(Message().empty() && Message().text().empty() && Message().id().empty());
}

TEST(Message, ComparesByIdAndValues) {
  EXPECT_EQ(msg::kEmptyPoint({1, 1}), msg::kEmptyPoint({1, 1}));
  EXPECT_NE(msg::kEmptyPoint({1, 1}), msg::kEmptyPoint({1, 2}));
  EXPECT_NE(msg::kNoGeneral(Side::kRed), msg::kNoSuchPiece(Side::kRed));
}

TEST(Message, FormatsPluralsNumbersAndLists) {
  EXPECT_EQ(msg::kFenRankCount(1).text(), "the board has 1 rank instead of 10");
  EXPECT_EQ(msg::kFenRankCount(1200).text(), "the board has 1,200 ranks instead of 10");
  EXPECT_EQ(msg::kTooManyPieces(Side::kRed, 3, Kind::kHorse, {{0, 1}, {1, 1}, {2, 1}}, 2).text(),
            "Red has 3 horses, on a1, b1 and c1; a side has at most 2");
}

TEST(Message, CountingRanksFromOneAffectsNestedMessagesButNotQuotedText) {
  const Message inner = msg::kFenBadSign("a1 {text}", {0, 9});
  EXPECT_PRED2(has, with_ranks(msg::kFenUnreadable(inner), true).text(),
               "\"a1 {text}\" on a10 is no piece");
}

TEST(Message, ComesWithEveryDiagnosticAndRuling) {
  const Diagnostic fault = read_one("1. 炮二平五 马８进６").diagnostics.at(0);
  EXPECT_EQ(fault.data.text(), fault.message);
  EXPECT_EQ(fault.data.points(), (std::vector<Point>{{7, 9}, {6, 9}}));
  const Ruling mate = read_one("[FEN \"4k4/9/4N4/1C7/9/9/9/9/9/3K5 w\"] b6e6 1-0").ending.value();
  EXPECT_EQ(mate.data.id(), "checkmate");
  EXPECT_EQ(mate.data.text(), mate.why);
}

TEST(Message, GivesItsArgumentsAsJson) {
  EXPECT_EQ(explain_move(Position(), "马二进四").arguments_json(),
            R"({"piece": {"side": "red", "kind": "horse", "point": "h0"}, )"
            R"("obstacle": {"side": "red", "kind": "elephant", "point": "g0"}})");
  EXPECT_EQ(
      msg::kMissingMove(msg::kTurn(3, Side::kBlack), {{move_of("h9g7"), "H8+7"}}).arguments_json(),
      R"({"turn": {"id": "turn", "args": {"number": 3, "side": "black"}}, )"
      R"("moves": [{"move": "H8+7", "uci": "h9g7"}]})");
  EXPECT_EQ(Message().arguments_json(), "{}");
}

TEST(Message, ExplainsWhatEachParserRefuses) {
  EXPECT_EQ(explain_fen("9/9").id(), "fen-rank-count");
  EXPECT_EQ(explain_setup({}).id(), "no-general");
  EXPECT_EQ(explain_move(Position(), "h2e2", Notation::kWxf).id(), "other-notation");
  EXPECT_TRUE(explain_fen("startpos").empty() && explain_setup(Position().setup()).empty() &&
              explain_move(Position(), "h2e2").empty());
}

TEST(Catalogue, EachEntryHasAnIdOfItsOwnAndIsUsed) {
  std::string catalogue;
  std::string callers;
  for (const char* const folder : {"lib/src", "tools"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / folder)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
      (entry.path().parent_path().filename() == "catalogue" ? catalogue : callers) +=
          read_file(entry.path());
    }
  }
  const std::regex declaration(R"re(>\s+(k\w+)\{\s*"([^"]*)")re");
  const std::regex kebab_case("[a-z0-9]+(-[a-z0-9]+)*");
  std::set<std::string> ids;
  for (std::sregex_iterator entry(catalogue.begin(), catalogue.end(), declaration), end;
       entry != end; ++entry) {
    const std::string id = entry->str(2);
    EXPECT_TRUE(std::regex_match(id, kebab_case)) << id;
    EXPECT_TRUE(ids.insert(id).second) << id << " is taken";
    EXPECT_TRUE(has(callers, "msg::" + entry->str(1))) << id << " is never used";
  }
  EXPECT_TRUE(ids.contains("horse-leg"));
}

}  // namespace
}  // namespace xiangqi::testing
