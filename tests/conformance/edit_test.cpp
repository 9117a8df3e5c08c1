#include <set>

#include <gtest/gtest.h>

#include "collection/standard_date.hpp"
#include "search/dates.hpp"
#include "search/players.hpp"
#include "support/support.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

using RealEdits = WithReferenceData;

TEST_F(RealEdits, EditingTheFilesTwiceChangesNothing) {
  for (const std::string script : {"simplified", "traditional"}) {
    const std::string edit = "xiangqi edit -q --normalize --script " + script;
    static_cast<void>(run(edit + " '" + data("formats/files").string() + "' >once.pgn"));
    const std::string once = get("once.pgn");
    EXPECT_PRED2(has, once, script == "simplified" ? "[Red \"许银川\"]" : "[Red \"許銀川\"]");
    EXPECT_TRUE(run(edit + " once.pgn").out == once) << script;
  }
}

TEST_F(RealEdits, TheCorpusKeepsItsDatesAndEveryCharacterOfItsNames) {
  std::set<std::string> dates;
  std::set<std::string> names;
  for (const Game& game : corpus_games()) {
    dates.emplace(tag(game, "Date"));
    names.emplace(tag(game, "Red"));
  }
  std::size_t clear = 0;
  for (const std::string& date : dates) {
    const StandardDate standard = standard_date(date);
    if (standard.kind != StandardDate::kClear) continue;
    ++clear;
    EXPECT_TRUE(read_date(standard.text) == read_date(date)) << date << " as " << standard.text;
  }
  EXPECT_GT(clear, dates.size() * 9 / 10);
  const auto packed = [](const std::string& text) { return replaced(unpadded(text), " ", ""); };
  for (const std::string& name : names) {
    const TeamAndName parts = split_team(name);
    EXPECT_EQ(packed(parts.team + parts.name), packed(name));
    EXPECT_EQ(split_team(parts.name).team, "") << name;
  }
}

}  // namespace
}  // namespace xiangqi::testing
