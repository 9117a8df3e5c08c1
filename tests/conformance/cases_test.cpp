// The worked cases of the reference data: moves, positions, rulings and small records.
#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "rules/geometry.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

using Cases = WithReferenceData;

TEST_F(Cases, EveryMoveIsReadAndWritten) {
  const std::vector<Row> all = rows("notation/moves.tsv");
  ASSERT_EQ(all.size(), 237);
  for (const Row& row : all) {
    SCOPED_TRACE(row.at("text") + ": " + row.at("note"));
    const Position position = position_of(row.at("fen"));
    const Notation notation = notation_named(row.at("notation")).value();
    const auto parsed = parse_move(position, row.at("text"), notation);
    const Game game =
        read_one("[FEN \"" + row.at("fen") + "\"]\n" + row.at("text"), {.notation = notation});
    if (row.at("move") == "-") {
      EXPECT_EQ(std::get<MoveFault>(parsed).cause, row.at("use") == "illegal"
                                                       ? MoveFault::Cause::kIllegal
                                                       : MoveFault::Cause::kAmbiguous);
      EXPECT_EQ(codes_of(game), row.at("use") + "-move");
      continue;
    }
    EXPECT_EQ(name(std::get<Move>(parsed)), row.at("move"));
    EXPECT_EQ(moves_of(game), row.at("move"));
    EXPECT_TRUE(row.at("use") != "write" ||
                format_move(position, move_of(row.at("move")), notation) == row.at("text"));
  }
}

TEST_F(Cases, EveryPositionIsClassifiedAsTheTableSays) {
  const std::vector<Row> all = rows("rules/positions.tsv");
  ASSERT_EQ(all.size(), 39);
  for (const Row& row : all) {
    const auto checked = Position::from(std::get<xiangqi::Setup>(parse_fen(row.at("fen"))));
    std::string verdict = "invalid";
    if (const Position* const position = std::get_if<Position>(&checked)) {
      verdict = position->in_check() ? "check" : "playable";
      if (const auto ruling = Referee(*position).ruling())
        verdict = ruling->reason == Reason::kDeadPosition ? "dead" : name(ruling->reason);
    }
    EXPECT_EQ(verdict, row.at("verdict")) << row.at("why");
  }
}

class Perft : public WithReferenceData, public ::testing::WithParamInterface<int> {};

TEST_P(Perft, MoveCountsOfThisDepthMatchTheTable) {
  // Depth 5 takes seconds, but far longer under a sanitizer; depths 6 and 7 take minutes.
  constexpr int kDeepestQuick = XIANGQI_SANITIZED != 0 ? 4 : 5;
  if (GetParam() > kDeepestQuick && std::getenv("XIANGQI_SLOW_TESTS") == nullptr)
    GTEST_SKIP() << "set XIANGQI_SLOW_TESTS to count this deep";
  int counted = 0;
  for (const Row& row : rows("rules/perft.tsv")) {
    const int depth = std::stoi(row.at("depth"));
    ASSERT_TRUE(depth >= 1 && depth <= 7) << "no test counts to depth " << depth;
    if (depth != GetParam()) continue;
    EXPECT_EQ(perft(position_of(row.at("fen")), depth), std::stoull(row.at("nodes")))
        << row.at("fen");
    ++counted;
  }
  EXPECT_GT(counted, 0);
}

INSTANTIATE_TEST_SUITE_P(Depth, Perft, ::testing::Range(1, 8), ::testing::PrintToStringParamName());

/// The referee after all of a row's moves. No ruling may come before the last move.
Referee referee_of(const Row& row, RuleSet rules, bool swap, bool mirror) {
  const auto moved = [&](Point point) {
    return Point(mirror ? 8 - point.file() : point.file(), swap ? 9 - point.rank() : point.rank());
  };
  const Position original = position_of(row.at("fen"));
  xiangqi::Setup setup;
  setup.side_to_move = swap ? opponent(original.side_to_move()) : original.side_to_move();
  for (const Point point : kPoints) {
    if (const Piece piece = original[point])
      setup[moved(point)] = {swap ? opponent(piece.side()) : piece.side(), piece.kind()};
  }
  Referee referee(position_of(format_fen(setup)), {rules});
  for (const std::string& text : split(row.at("moves"), ' ')) {
    EXPECT_FALSE(referee.ruling() ||
                 referee.play({moved(move_of(text).from), moved(move_of(text).to)}))
        << row.at("id") << " stopped at " << text;
  }
  return referee;
}

/// The result as text, with the winner reversed if the colours were swapped for the test.
std::string unswapped(Result result, bool swap) {
  std::string text(name(result));
  if (swap && result != Result::kDraw) std::swap(text.front(), text.back());
  return text;
}

/// The WXF ruling after a row's moves, as in "0-1 perpetual-check". The result is given for the
/// row's original colours.
std::string ruling_on(const Row& row, bool swap, bool mirror) {
  const Ruling ruling = referee_of(row, RuleSet::kWxf, swap, mirror).ruling().value();
  return unswapped(ruling.result, swap).append(" ").append(name(ruling.reason));
}

TEST_F(Cases, EveryRepetitionGetsItsRulingEvenWithColoursSwappedOrMirrored) {
  const std::vector<Row> all = rows("rules/repetition.tsv");
  ASSERT_EQ(all.size(), 98);
  for (const Row& row : all) {
    for (const bool swap : {false, true}) {
      for (const bool mirror : {false, true})
        EXPECT_EQ(ruling_on(row, swap, mirror), row.at("result") + ' ' + row.at("reason"))
            << row.at("id");
    }
  }
}

/// Turns a verdict of the table, such as "red-loses", into a result such as "0-1".
std::string result_of_verdict(const std::string& verdict) {
  if (verdict == "draw") return "1/2-1/2";
  return verdict == "red-loses" ? "0-1" : "1-0";
}

/// Whether the row is an official example, which all are but those whose id begins with "dict-".
bool is_official(const Row& row) { return !row.at("id").starts_with("dict-"); }

TEST_F(Cases, ChineseRulebookExamplesGetTheirRulingEvenSwappedOrMirrored) {
  const std::vector<Row> all = rows("rules/chinese-rules.tsv");
  ASSERT_EQ(std::count_if(all.begin(), all.end(), is_official), 60);
  for (const bool swap : {false, true}) {
    for (const bool mirror : {false, true}) {
      Strings misses;
      int certain = 0;
      for (const Row& row : all) {
        const Ruling ruling = referee_of(row, RuleSet::kCxa, swap, mirror).ruling().value();
        certain += static_cast<int>(ruling.certain && is_official(row));
        if (unswapped(ruling.result, swap) == result_of_verdict(row.at("verdict"))) continue;
        misses.push_back(row.at("id") + (ruling.certain ? "" : ", not certain"));
      }
      // These examples are known to be ruled otherwise; docs/rulings.md explains why.
      EXPECT_EQ(misses, (Strings{"2011-r32, not certain", "2011-r47, not certain", "dict-a05"}));
      EXPECT_GE(certain, 37);
      std::cout << certain << " of the official examples are certain\n";
    }
  }
}

TEST_F(Cases, The2020RulesAgreeWith2011AndAreCertainOfThe2020Examples) {
  for (const Row& row : rows("rules/chinese-rules.tsv")) {
    const Ruling ruling = referee_of(row, RuleSet::kCxa2020, false, false).ruling().value();
    EXPECT_EQ(ruling.result, referee_of(row, RuleSet::kCxa, false, false).ruling().value().result)
        << row.at("id");
    if (row.at("id") == "2020-r21" || row.at("id") == "2020-r22") {
      EXPECT_TRUE(ruling.certain) << row.at("id") << ruling.doubt.text();
    }
  }
}

TEST_F(Cases, MostRepeatedMovesAreLabelledAsInTheChineseRulebook) {
  int labelled = 0;
  int agreeing = 0;
  for (const Row& row : rows("rules/chinese-rules.tsv")) {
    const Strings moves = split(row.at("moves"), ' ');
    const Strings labels = split(row.at("labels"), ' ');
    const std::vector<Message> ours =
        referee_of(row, RuleSet::kCxa, false, false).repetition_messages();
    // The moves that lead into the cycle are not part of the repeated stretch, so skip them.
    const std::size_t first = moves.size() - ours.size();
    for (std::size_t ply = first; ply < labels.size(); ++ply) {
      if (labels[ply].size() == 1 || labels[ply] == "check") continue;
      ++labelled;
      if (ours[ply - first].text().starts_with(labels[ply])) {
        ++agreeing;
      } else {
        std::cout << row.at("id") << ' ' << moves[ply] << ", " << labels[ply] << ": "
                  << ours[ply - first].text() << '\n';
      }
    }
  }
  std::cout << agreeing << " of " << labelled << " labels other than check agree\n";
  EXPECT_GE(labelled, 200);
  EXPECT_GE(agreeing, 0.95 * labelled);
}

TEST_F(Cases, ChineseRulebookExamplesKeepTheirWxfRulings) {
  for (const Row& row : rows("rules/chinese-rules.tsv")) {
    EXPECT_EQ(name(referee_of(row, RuleSet::kWxf, false, false).ruling().value().result),
              result_of_verdict(row.at("wxf")))
        << row.at("id");
  }
}

/// The codes of all the games' warnings, separated by spaces.
std::string warnings_of(const std::vector<Game>& games) {
  std::string codes;
  for (const Game& game : games) {
    for (const Diagnostic& diagnostic : game.diagnostics) {
      if (diagnostic.severity == Severity::kWarning)
        codes.append(codes.empty() ? "" : " ").append(name(diagnostic.code));
    }
  }
  return codes;
}

/// The code of the warning that the row's description expects, or an empty string.
std::string warning_due(const Row& row) {
  const std::string& what = row.at("what");
  // The table describes this warning without naming it.
  if (has(what, "only one choice lets the later moves be played")) return "ambiguous-move";
  const std::size_t named = what.find("warning ");
  return named == std::string::npos ? "" : what.substr(named + 8);
}

TEST_F(Cases, EveryRecordIsReadWithTheExpectedWarnings) {
  const std::vector<Row> all = rows("notation/records/expected.tsv");
  ASSERT_EQ(all.size(), 46);
  for (const Row& row : all) {
    SCOPED_TRACE(row.at("file"));
    const std::vector<Game> games =
        read_games(read_file(data("notation/records/" + row.at("file"))));
    ASSERT_EQ(std::to_string(games.size()), row.at("games"));
    EXPECT_EQ(std::all_of(games.begin(), games.end(), is_sound), row.at("status") == "ok");
    EXPECT_EQ(moves_of(games.back()), row.at("mainline"));
    EXPECT_EQ(tag(games.back(), "Red"), row.at("red") == "-" ? "" : row.at("red"));
    EXPECT_EQ(warnings_of(games), warning_due(row));
  }
}

}  // namespace
}  // namespace xiangqi::testing
