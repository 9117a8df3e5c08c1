// The table of ECCO openings, checked against real games and typical lines.
#include <algorithm>
#include <set>

#include "openings/table.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

using RealOpenings = WithReferenceData;

TEST_F(RealOpenings, ComputedCodesAgreeWithTheEccoTagsOfTheCorpus) {
  const EccoTable& table = EccoTable::built_in();
  const auto as_one = [](std::string_view code) { return code == "C86" ? "C85" : code; };
  std::set<std::string> seen;
  std::size_t agreeing = 0;
  for (const Game& game : corpus_games()) {
    if (tag(game, "ECCO").empty()) continue;
    std::vector<Move> moves = main_line(game);
    std::string key;
    for (const Move move : moves)
      key += {static_cast<char>(move.from.index()), static_cast<char>(move.to.index())};
    if (!seen.insert(key).second) continue;
    const std::optional<Ecco> code = table.classify(game);
    if (!code) continue;
    agreeing += as_one(name(*code)) == as_one(tag(game, "ECCO")) ? 1U : 0U;
    for (Move& move : moves) move = mirrored(move);
    ASSERT_EQ(table.classify(moves), code) << game.file;
  }
  std::printf("%zu of %zu distinct games agree\n", agreeing, seen.size());
  ASSERT_GT(seen.size(), 5000U);
  EXPECT_GE(agreeing * 1000, seen.size() * 995);
}

TEST_F(RealOpenings, EachTypicalLineGetsItsCodeAndNames) {
  const OpeningTable table;
  const OpeningTable longer(replaced(OpeningTable::built_in_text(), "plies | 15", "plies | 17"));
  Strings exceptions;
  for (const Row& row : rows("openings/ecco.tsv")) {
    if (row.at("typical_moves_wxf").empty()) continue;
    const Game game = read_one(row.at("typical_moves_wxf") + " *");
    const Opening expected{row.at("code"), row.at("opening_zh"), row.at("variation_zh")};
    EXPECT_EQ(longer.classify(game), expected) << expected.code;
    if (const std::string code = table.classify(game).value().code; code != expected.code)
      exceptions.push_back(expected.code + " as " + code);
  }
  EXPECT_EQ(exceptions, (Strings{"B56 as B55", "C25 as C23", "C46 as C45"}));
}

}  // namespace
}  // namespace xiangqi::testing
