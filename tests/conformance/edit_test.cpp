// The edits of `edit` on the reference data's real files, names and dates.
#include <set>

#include <gtest/gtest.h>

#include "names/players.hpp"
#include "search/dates.hpp"
#include "support/support.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {
namespace {

using RealEdits = WithReferenceData;

TEST_F(RealEdits, EditingTheFilesTwiceChangesNothing) {
  for (const std::string script : {"simplified", "traditional"}) {
    const std::string edit = "xiangqi edit -q --normalize --script " + script;
    static_cast<void>(
        run(edit + " '" + data("formats/files").string() + "'/{xqf11,ubb-00}* >once.pgn"));
    const std::string once = get("once.pgn");
    EXPECT_PRED2(has, once, script == "simplified" ? "进" : "進");
    EXPECT_FALSE(has(once, script == "simplified" ? "進" : "进"));
    EXPECT_TRUE(run(edit + " once.pgn").out == once) << script;
  }
}

TEST_F(RealEdits, TheCorpusKeepsItsDatesAndEveryCharacterOfItsNames) {
  std::set<std::string> dates;
  std::set<std::string> names;
  // Only the tags are wanted, and checking all the games would take far longer.
  const std::string lines =
      output_of("tar -xOf '" + data("corpus/ccpd.tar.xz").string() +
                R"(' | LC_ALL=C grep -aE '^\[(Red|Date) "' | LC_ALL=C sort -u)");
  for (const std::string& line : split(decode(lines, Encoding::kBig5), '\n')) {
    if (!line.empty()) (line.starts_with("[Date") ? dates : names).insert(split(line, '"').at(1));
  }
  ASSERT_GT(names.size(), 1000U);
  std::size_t clear = 0;
  for (const std::string& date : dates) {
    const ParsedDate parsed = parse_date(date);
    if (parsed.kind != ParsedDate::kClear) continue;
    ++clear;
    EXPECT_TRUE(parse_date(parsed.standard).range == parsed.range) << date;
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
