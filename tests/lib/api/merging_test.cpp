// Merging copies of games: which copies are joined, and what the merged game holds. A "rival" is a
// tag's value on which the copies disagree.
#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <stdexcept>

#include "collection/compatibility.hpp"
#include "game/edit.hpp"
#include "game/tags.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

MergedGames merge_games(const std::vector<Game>& games, bool match_mirror = false) {
  GameMerger merger(match_mirror);
  for (const Game& game : games) EXPECT_TRUE(merger.add(game));
  return merger.finish();
}

/// Reads one copy. If the text has no tags, the player Ann is added.
Game copy_from(const std::string& text) {
  return read_one(text.starts_with('[') ? text : "[Red \"Ann\"]\n" + text);
}

/// The tags as text, such as "Red=Ann;Black=Bo;".
std::string text_of_tags(const std::vector<Tag>& tags) {
  std::string text;
  for (const Tag& entry : tags) text += entry.name + '=' + entry.value + ';';
  return text;
}

/// Reads each text as one game with `copy_from`, and merges the games.
MergedGames merge_texts(const Strings& texts, bool match_mirror = false) {
  std::vector<Game> games;
  for (const std::string& text : texts) games.push_back(copy_from(text));
  return merge_games(games, match_mirror);
}

std::vector<Game> games_in(const MergedGames& merged) {
  std::vector<Game> games;
  for (const MergedGame& whole : merged.games) games.push_back(whole.game);
  return games;
}

std::string pgn_of_all(const std::vector<Game>& games) {
  std::string text;
  for (const Game& game : games) text += write_game(game).bytes;
  return text;
}

/// Merges the copies, and returns the one resulting tree as text. It also checks that merging the
/// result again, alone or with the copies, changes nothing.
std::string merged_tree(const Strings& texts, bool match_mirror = false) {
  const MergedGames merged = merge_texts(texts, match_mirror);
  EXPECT_EQ(merged.games.size(), 1U);
  const std::string once = pgn_of_all(games_in(merged));
  Strings before{once};
  Strings after = texts;
  before.insert(before.end(), texts.begin(), texts.end());
  after.push_back(once);
  for (const Strings& again : {Strings{once}, before, after})
    EXPECT_EQ(pgn_of_all(games_in(merge_texts(again, match_mirror))), once);
  return tree_text(merged.games.at(0).game);
}

/// Which games are joined: "02 1" means that games 0 and 2 are joined, and game 1 stays apart. It
/// also checks that every order of the games gives the same groups.
std::string groups_in_any_order(const Strings& texts) {
  std::vector<Game> games;
  for (const std::string& text : texts) games.push_back(copy_from(text));
  std::vector<std::size_t> order(texts.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::set<std::string> outcomes;
  for (bool more = true; more; more = std::next_permutation(order.begin(), order.end())) {
    std::vector<Game> shuffled;
    shuffled.reserve(order.size());
    for (const std::size_t i : order) shuffled.push_back(games[i]);
    const MergedGames merged = merge_games(shuffled);
    EXPECT_EQ(merge_games(games_in(merged)).games.size(), merged.games.size());
    std::set<std::string> groups;
    for (const MergedGame& whole : merged.games) {
      std::string members;
      for (const std::size_t copy : whole.copies) members += std::to_string(order[copy]);
      std::sort(members.begin(), members.end());
      groups.insert(members);
    }
    std::string outcome;
    for (const std::string& group : groups) outcome += (outcome.empty() ? "" : " ") + group;
    outcomes.insert(outcome);
  }
  EXPECT_EQ(outcomes.size(), 1U);
  return *outcomes.begin();
}

/// The PGN text of a game between these two players.
std::string by_players(const std::string& red, const std::string& black,
                       const std::string& moves = "h2e2 h9g7 *") {
  return "[Red \"" + red + "\"]\n[Black \"" + black + "\"]\n" + moves;
}

const std::string kFortyPlies = repeated("h0g2 h9g7 g2h0 g7h9 ", 10);

TEST(Merging, KeepsTheNotesOfAllCopiesOnce) {
  EXPECT_EQ(merged_tree({"{start} h2e2 $1 {a} (c3c4 c6c5) h9g7", "h2e2 $14 $1 {b} h9g7 (b9c7)",
                         "h2e2 {a} ({why} c3c4 g6g5) (g3g4) h9g7"}),
            "{start} h2e2 $1 $14 {a\nb} ({why} c3c4 c6c5 (g6g5)) (g3g4) h9g7 (b9c7)");
}

TEST(Merging, RepeatsNoComment) {
  const auto joined = [](const Strings& comments) {
    Strings texts;
    for (const std::string& comment : comments) texts.push_back("h2e2 {" + comment + "} *");
    const std::string tree = merged_tree(texts);
    return tree.substr(6, tree.size() - 7);
  };
  EXPECT_EQ(joined({"中炮", "other", "红方，中炮。好"}), "红方，中炮。好\nother");
  EXPECT_EQ(joined({"a  good\nmove", "agood move", "a good move"}), "a good move");
  EXPECT_EQ(joined({"好　棋", "好棋"}), "好棋");
  EXPECT_EQ(joined({"note 1", "note 12", "sound", "unsound"}), "note 1\nnote 12\nsound\nunsound");
  EXPECT_EQ(joined({"b\na", "b\nc"}), "b\na\nc");
  // These comments share some lines, but are not repeats of each other.
  EXPECT_EQ(joined({"开局\n如车二进六\n红优", "开局\n如车二进六\n黑优\n如 H8+7\n红优"}),
            "开局\n如车二进六\n红优\n如车二进六\n黑优\n如 H8+7\n红优");
  EXPECT_EQ(joined({"好棋", "不是好棋"}), "好棋\n不是好棋");
  EXPECT_EQ(joined({"Red:\ngood\nBlack:\nbad", "Red:\nbad\nBlack:\ngood"}),
            "Red:\ngood\nBlack:\nbad\nRed:\nbad\nBlack:\ngood");
  EXPECT_EQ(joined({"x\n\nx", "y\n\ny"}), "x\n\nx\ny\n\ny");
  EXPECT_EQ(joined({"甲，乙", "甲，乙，丁", "甲", "丙，甲，乙，戊", "乙"}),
            "丙，甲，乙，戊\n甲，乙，丁");
  EXPECT_EQ(merged_tree({"h2e2 ({why} c3c4 {so}) *", "h2e2 (c3c4 {why\nso}) *"}),
            "h2e2 ({why} c3c4 {so})");
}

TEST(Merging, SimplifiedAndTraditionalSpellingsDoNotConflict) {
  const MergedGames merged = merge_texts(
      {"[Red \"許銀川\"][Site \"廣州\"] h2e2 *", "[Red \"广东许银川\"][Site \"广州\"] h2e2 *"});
  ASSERT_EQ(merged.games.size(), 1U);
  EXPECT_TRUE(merged.games[0].rivals.empty());
  EXPECT_EQ(text_of_tags(merged.games[0].game.tags),
            "Red=广东许银川;Site=廣州;Red_2=許銀川;Site_2=广州;");
}

TEST(Merging, FillsInMissingTagsAndListsConflictingValues) {
  const MergedGames merged =
      merge_texts({"[Event \"A\"][Site \"?\"][Date \"1990.??.??\"][Red \"许银川\"] h2e2 *",
                   "[Event \"B\"][Site \"Hue\"][Date \"1990.01.02\"][Red \"廣東 許銀川\"][ECCO "
                   "\"B00\"] h2e2 1-0",
                   "[Event \"A\"][Date \"????.??.??\"][Red \"许银川\"] h2e2 1/2-1/2"});
  ASSERT_EQ(merged.games.size(), 1U);
  EXPECT_EQ(text_of_tags(merged.games[0].game.tags),
            "Event=A;Site=Hue;Date=1990.01.02;Red=廣東 "
            "許銀川;ECCO=B00;Event_2=B;Red_2=许银川;Result_2=1/2-1/2;");
  EXPECT_EQ(merged.games[0].game.result, Result::kRedWins);
  EXPECT_EQ(text_of_tags(merged.games[0].rivals), "Event=B;Result=1/2-1/2;");
}

TEST(Merging, MatchesPlayersAcrossScriptsSpacingTeamsAndMissingAccents) {
  const auto same = [](const std::string& one, const std::string& other) {
    return groups_in_any_order({by_players("X Y", one), by_players("X Y", other)}) == "01";
  };
  for (const char* const name : {"許銀川", "许 银 川", "广东许银川", "某某俱樂部 許銀川", "", "?"})
    EXPECT_TRUE(same("许银川", name)) << name;
  EXPECT_TRUE(same("Lai Ly Huynh", "Binh Duong LAI LY HUYNH"));
  EXPECT_TRUE(same("Đỗ Quốc Hưng", "Do Quoc Hung"));
  EXPECT_TRUE(same("Đào Thúy Hòa", "\u00D0ào Thuý Hoà"));
  EXPECT_FALSE(same("Đỗ Quốc Hưng", "Đỗ Quốc Hùng"));
  EXPECT_FALSE(same("许银川", "吕钦"));
  EXPECT_FALSE(same("许银川", "川"));
  EXPECT_FALSE(same("Anna", "Joanna"));
}

TEST(Merging, ReportsPairsKeptApartForDifferentPlayersOrOppositeWinners) {
  const MergedGames merged = merge_texts({by_players("Ann", "Bo", "h2e2 1-0"), "c3c4 1-0",
                                          by_players("Bo", "Ann", "h2e2 *"), "c3c4 0-1"});
  EXPECT_EQ(merged.games.size(), 4U);
  ASSERT_EQ(merged.apart.size(), 2U);
  const auto as_tuple = [](const ApartPair& pair) {
    return std::tuple(static_cast<int>(pair.first), static_cast<int>(pair.second), pair.reason);
  };
  EXPECT_EQ(as_tuple(merged.apart[0]), std::tuple(0, 2, ApartReason::kOtherPlayers));
  EXPECT_EQ(as_tuple(merged.apart[1]), std::tuple(1, 3, ApartReason::kOppositeWinners));
}

TEST(Merging, ACopyThatMatchesTwoDifferentGamesJoinsNeither) {
  const auto by = [](const char* red, const char* black) {
    return by_players(red, black, kFortyPlies);
  };
  EXPECT_EQ(groups_in_any_order(
                {by("Ann", "Bo"), by("Cy", "Di"), by("", ""), by("Ann", ""), by("?", "")}),
            "03 1 24");
  EXPECT_EQ(groups_in_any_order({"h2e2 1-0", "h2e2 0-1", "h2e2 *", "h2e2 1/2-1/2"}), "0 1 23");
  EXPECT_EQ(groups_in_any_order({kFortyPlies, kFortyPlies + "h2e2 h9g7", kFortyPlies + "c3c4",
                                 kFortyPlies + "h2e2"}),
            "0 13 2");
  // The truncated copy's players tell which of the two games it is a copy of.
  EXPECT_EQ(groups_in_any_order({by_players("Ann", "", kFortyPlies),
                                 by_players("Ann", "Bo", kFortyPlies + "h2e2"),
                                 by_players("Cy", "Bo", kFortyPlies + "c3c4")}),
            "01 2");
}

/// The text of a game by Ann, with further tags.
std::string game_with(const std::string& tags, const std::string& moves) {
  return "[Red \"Ann\"]" + tags + '\n' + moves;
}

/// Returns "joined" if the two games are merged, or else the reason why they are not.
std::string verdict_on(const std::string& one, const std::string& other) {
  const MergedGames merged = merge_texts({one, other});
  EXPECT_EQ(groups_in_any_order({one, other}), merged.games.size() == 1 ? "01" : "0 1");
  if (merged.games.size() == 1) return "joined";
  const Strings reasons{"players", "winners", "fits another", "date", "round", "no players"};
  return reasons.at(static_cast<std::size_t>(merged.apart.at(0).reason));
}

TEST(Merging, AnotherYearOrRoundIsAnotherGameUnlessTheLineIsTooLongToRepeat) {
  const std::string eighty = kFortyPlies + kFortyPlies;
  const std::string fewer = eighty.substr(0, eighty.size() - 5);
  for (const auto& [one, other, verdict] : std::vector<std::array<std::string, 3>>{
           {R"([Date "2010.04.16"])", R"([Date "2011年4月16日"])", "date"},
           {R"([Date "2010/11"])", R"([Date "2021"])", "date"},
           {R"([Event "2010年联赛"])", R"([Date "2 Mar 2018"])", "date"},
           {R"([Event "84全国个人赛"])", R"([Event "90全国个人赛"])", "date"},
           {R"([Event "第三届五羊杯"])", R"([Event "五羊杯第09屆"])", "date"},
           {R"([Event "Open Round 3"])", R"([Event "Giải mở rộng, vòng 5"])", "round"},
           {R"([Round "3"])", R"([Round "第四轮"])", "round"},
           {R"([Round "1"])", R"([Round "12"])", "round"},
           {R"([Title "联赛第 3 轮"])", R"([Round "决赛"])", "round"},
           {R"([Date "2010"][Round "03"])", R"([Date "10-12-2010"][Round "3.1"])", "joined"},
           {R"([Date "2010.04.16"][Round "?"])", R"([Date "2010.07.01"][Round "第三轮"])",
            "joined"},
           {R"([Date "2010"][Event "2009年联赛"])", R"([Date "2010"])", "joined"}}) {
    const auto copies = [&, one = one, other = other](const std::string& a, const std::string& b) {
      return verdict_on(game_with(one, a + "1-0"), game_with(other, b + "1-0"));
    };
    EXPECT_EQ(copies("h2e2 ", "h2e2 "), verdict) << one << other;
    EXPECT_EQ(copies(fewer, fewer), verdict) << one << other;
    EXPECT_EQ(copies(eighty, eighty + "h2e2 "), verdict) << one << other;
    EXPECT_EQ(copies(eighty, eighty), "joined") << one << other;
  }
}

TEST(Merging, AShortDrawOfAnotherMonthIsAnotherGame) {
  const auto draw = [](const std::string& date) {
    return game_with("[Date \"" + date + "\"]", kFortyPlies + "1/2-1/2");
  };
  EXPECT_EQ(verdict_on(draw("2007.01.06"), draw("2007.12.22")), "date");
  EXPECT_EQ(verdict_on(draw("2007.01.06"), draw("2007.01.07")), "joined");
  EXPECT_EQ(verdict_on(draw("2007.01.06"), draw("2007")), "joined");
}

TEST(Merging, AnUndatedCopyJoinsNeitherOfTwoGamesFromDifferentYears) {
  EXPECT_EQ(groups_in_any_order({game_with(R"([Date "2010"])", "h2e2"),
                                 game_with(R"([Date "2018"])", "h2e2"), "h2e2"}),
            "0 1 2");
}

TEST(Merging, ARecordWithoutPlayersNeedsAnEqualLineOfFortyPlies) {
  const std::string lesson = "[Title \"第三课\"][Red \"红方\"]\n";
  const std::string fewer = kFortyPlies.substr(0, kFortyPlies.size() - 5);
  EXPECT_EQ(verdict_on(lesson + kFortyPlies, kFortyPlies), "joined");
  EXPECT_EQ(verdict_on(lesson + fewer, fewer), "no players");
  EXPECT_EQ(verdict_on(lesson + kFortyPlies, kFortyPlies + "h2e2"), "no players");
  EXPECT_EQ(verdict_on(lesson + kFortyPlies + "h2e2", kFortyPlies), "no players");
  EXPECT_EQ(verdict_on(lesson + "h2e2", "[Title \"第四课\"] h2e2"), "no players");
  EXPECT_EQ(verdict_on(lesson + "h2e2 {a}", lesson + "h2e2 {b}"), "no players");
  // Two copies of the same record are joined.
  EXPECT_EQ(merged_tree({lesson + "h2e2 {a} (h2e2 b9c7) h9g7",
                         lesson + "炮二平五 {a} 马８进７ (马２进３)"}),
            "h2e2 {a} h9g7 (b9c7)");
  // A problem is identified by its start position.
  const std::string problem = "[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]";
  EXPECT_EQ(verdict_on(problem + lesson + "a1d1", problem + "\na1d1"), "joined");
  // A complete copy without players does not stop the truncated copy from being joined.
  EXPECT_EQ(groups_in_any_order({kFortyPlies, kFortyPlies + "h2e2", lesson + kFortyPlies + "h2e2"}),
            "012");
}

TEST(Merging, TheResultIsThatOfTheMajorityWithNamedCopiesFirst) {
  const auto result = [](const Strings& named, const Strings& nameless,
                         const std::string& end = "") {
    Strings texts;
    for (const std::string& text : nameless)
      texts.push_back("[Site \"?\"] " + kFortyPlies + end + text);
    for (const std::string& text : named) texts.push_back(kFortyPlies + end + text);
    static_cast<void>(merged_tree(texts));
    return std::string(name(merge_texts(texts).games.at(0).game.result));
  };
  EXPECT_EQ(result({"1/2-1/2", "1-0", "*", "*", "*", "1-0"}, {}), "1-0");
  EXPECT_EQ(result({"1-0", "1/2-1/2", "1/2-1/2"}, {}), "1/2-1/2");
  EXPECT_EQ(result({"1-0"}, {"1/2-1/2", "1/2-1/2"}), "1-0");
  EXPECT_EQ(result({"1-0", "1/2-1/2"}, {"1/2-1/2"}), "1/2-1/2");
  EXPECT_EQ(result({"1/2-1/2", "1/2-1/2"}, {"1-0"}, "b2e2 b7e7 e2e6 e7e3 h2h4 a6a5 h4e4 "), "1-0");
}

TEST(Merging, AGameWithVeryManyRivalValuesCanBeReadAgain) {
  Strings texts;
  for (int i = 0; i < 1'200; ++i)
    texts.push_back(game_with("[Source \"<" + std::to_string(i) + ">\"]", "h2e2"));
  const Game game = read_one(pgn_of_all(games_in(merge_texts(texts))));
  EXPECT_LT(game.tags.size(), 1'010U);
  const std::string tags = text_of_tags(game.tags);
  for (int i = 0; i < 1'200; ++i) ASSERT_TRUE(has(tags, '<' + std::to_string(i) + '>')) << i;
}

TEST(Merging, ATruncatedCopyIsJoinedOnlyIfItHasFortyPlies) {
  const std::string fewer = kFortyPlies.substr(0, kFortyPlies.size() - 5);
  EXPECT_EQ(groups_in_any_order({fewer, kFortyPlies, kFortyPlies + "h2e2"}), "0 12");
}

TEST(Merging, TheMainLineIsTheLongestThatWasPlayed) {
  // A variation that repeats the last move is no continuation of the game.
  const std::string cut = kFortyPlies + "h2e2 {end} ({if} h2e2 b9c7) (c3c4)";
  EXPECT_EQ(merged_tree({cut}), kFortyPlies + "h2e2 {end} ({if} h2e2 b9c7) (c3c4)");
  EXPECT_EQ(merged_tree({cut, kFortyPlies + "h2e2 h9g7"}),
            kFortyPlies + "{if} h2e2 {end} (c3c4) h9g7 (b9c7)");
}

TEST(Merging, ATruncatedCopysResultIsUsedUnlessTheFullGameContradictsIt) {
  const auto result = [](const std::string& cut, const std::string& whole) {
    return merge_texts({kFortyPlies + cut, kFortyPlies + whole}).games.at(0).game.result;
  };
  const std::string mate = "b2e2 b7e7 e2e6 e7e3 h2h4 a6a5 h4e4 ";
  EXPECT_EQ(result("1-0", "h2e2 *"), Result::kRedWins);
  EXPECT_EQ(result("1-0", "h2e2 1/2-1/2"), Result::kDraw);
  ASSERT_EQ(read_one(mate).ending.value_or(Ruling()).result, Result::kRedWins);
  EXPECT_EQ(result("0-1", mate + "*"), Result::kUnknown);
  EXPECT_EQ(result("1-0", mate + "*"), Result::kRedWins);
}

TEST(Merging, AReflectionIsTurnedToMatchTheFirstCopy) {
  const Strings copies{"b2e2 b9c7 (h9g7)", "h2e2 {或马二进三} (c3c4) h9g7 (h7e7)"};
  EXPECT_EQ(merge_texts(copies).games.size(), 2U);
  EXPECT_EQ(merged_tree(copies, true), "b2e2 {或马八进七} (g3g4) b9c7 (h9g7) (b7e7)");
  EXPECT_EQ(merged_tree({copies[1], copies[0]}, true),
            "h2e2 {或马二进三} (c3c4) h9g7 (h7e7) (b9c7)");
}

TEST(Merging, RecordsWithoutMovesAreJoinedOnlyIfTheirContentIsEqual) {
  EXPECT_EQ(groups_in_any_order({"[Event \"a\"] {x y} *", "[Event \"a\"][Site \"?\"] {x  y} *",
                                 "[Event \"a\"] {x} *", "[Event \"a\"][Red \"Ann\"] {x y} *"}),
            "01 2 3");
}

TEST(Merging, ABadVariationIsCutAndTheRestIsMerged) {
  const std::string tree = merged_tree({"h2e2 (c3c4 a0a9) (g3g4) h9g7", "h2e2 {a} h9g7"});
  EXPECT_EQ(tree, "h2e2 {a} (c3c4 {Cut at a bad move: a0a9}) (g3g4) h9g7");
}

TEST(Merging, RejectsBrokenGamesAndRechecksGamesChangedByHand) {
  GameMerger merger;
  EXPECT_FALSE(merger.add(read_one("h2e2 a0a9")));
  Game game = read_one("h2e2 h9g7");
  game.plies = 50;
  EXPECT_TRUE(merger.add(game));
  game.nodes[2].next = 1;
  EXPECT_THROW(merger.add(game), std::invalid_argument);
  EXPECT_EQ(merger.finish().games.at(0).game.plies, 2);
  EXPECT_TRUE(merger.finish().games.empty());
}

/// A word of up to two letters, mostly "b" and seldom "a", so that two such words are often equal.
std::string random_word(std::mt19937& random) {
  std::string word(random() % 3, 'b');
  for (char& letter : word) letter = random() % 12 == 0 ? 'a' : 'b';
  return word;
}

TEST(Merging, TheIndexOfMatchesAgreesWithComparingEveryPair) {
  std::mt19937 random(5);
  for (int round = 0; round < 20; ++round) {
    constexpr std::size_t kCount = 60;
    std::vector<std::array<std::string, std::tuple_size_v<FieldRanges>>> texts(kCount);
    std::vector<FieldRanges> all(kCount);
    for (std::size_t part = 0; part < std::tuple_size_v<FieldRanges>; ++part) {
      PrefixTree tree;
      for (auto& text : texts) {
        text[part] = random_word(random);
        tree.add(text[part]);
      }
      const std::vector<PrefixRange> ranges = tree.ranges();
      for (std::size_t i = 0; i < kCount; ++i) all[i][part] = ranges[i];
    }
    Strings fitted(kCount);
    for (std::size_t i = 0; i < kCount; ++i) {
      for (const auto& other : texts) {
        const bool fit =
            std::equal(other.begin(), other.end(), texts[i].begin(),
                       [](auto& a, auto& b) { return a.starts_with(b) || b.starts_with(a); });
        fitted[i] += std::to_string(static_cast<int>(fit));
      }
    }
    const std::vector<Hash> hashes = hash_compatible_sets(all);
    for (std::size_t i = 0; i < kCount; ++i) {
      for (std::size_t j = 0; j < i; ++j) ASSERT_EQ(hashes[i] == hashes[j], fitted[i] == fitted[j]);
    }
  }
}

/// All that a game says, with each note under the moves that lead to it.
std::multiset<std::string> facts_in(const Game& game) {
  std::multiset<std::string> facts{moves_of(game), std::string(name(game.result))};
  for (const Tag& entry : game.tags) {
    if (entry.name.starts_with("Note")) facts.insert(entry.name + '=' + entry.value);
  }
  Strings paths(game.nodes.size());
  for_each_in_preorder(game, [&](NodeId id) {
    for (const NodeId reply : replies(game, id))
      paths[reply] = paths[id] + name(game.nodes[reply].move);
    const Notes& notes = notes_of(game, id);
    facts.insert(paths[id] + '.');
    for (const int nag : notes.nags) facts.insert(paths[id] + '$' + std::to_string(nag));
    for (const std::string& line : split(notes.comment, '\n')) {
      if (!line.empty()) facts.insert(paths[id] + '{' + line);
    }
  });
  return facts;
}

/// Makes a game and its copies side by side, and gives each note to the game and to some copies.
class RandomCopies {
 public:
  explicit RandomCopies(std::mt19937& random) : random_(random), games_(3 + below(4)) {
    const std::vector<Move> line = extended({}, 50 + below(10));
    for (std::size_t i = 0; i < games_.size(); ++i) {
      plies_.push_back(i <= 1 ? line.size() : 40 + below(line.size() - 39));
      node_at(games_[i], {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(plies_[i])});
      const Strings names{"许银川",   "廣東許銀川",      "廣東 許銀川",
                          "許 銀 川", "某某棋社 许银川", "?"};
      const std::string& red = names[below(names.size())];
      games_[i].tags = {{"Red", red}, {"Black", red == "?" || below(2) == 0 ? "吕钦" : ""}};
    }
    games_[0].result = games_[1 + below(games_.size() - 1)].result = Result::kRedWins;
    for (int note = 0; note < 25; ++note) scatter(line, note);
  }

  /// The complete game, which merging the copies should give.
  [[nodiscard]] const Game& whole() const { return games_[0]; }
  [[nodiscard]] std::vector<Game> copies() const { return {games_.begin() + 1, games_.end()}; }

 private:
  /// A random number from 0 to `limit` - 1.
  std::size_t below(std::size_t limit) { return random_() % limit; }

  /// The line with `plies` random legal moves added, none of which ends the game.
  std::vector<Move> extended(std::vector<Move> line, std::size_t plies) {
    Position position;
    for (const Move move : line) position.play(move);
    while (plies > 0) {
      const std::vector<Move> moves = position.legal_moves();
      const Move move = moves[below(moves.size())];
      Position after = position;
      after.play(move);
      if (after.legal_moves().empty()) continue;
      position = after;
      line.push_back(move);
      --plies;
    }
    return line;
  }

  /// The node that the path of moves leads to. Moves that the game lacks are added to it.
  static NodeId node_at(Game& game, const std::vector<Move>& path) {
    NodeId id = kRoot;
    for (const Move move : path) {
      NodeId* link = &game.nodes[id].next;
      while (*link != kRoot && game.nodes[*link].move != move)
        link = &game.nodes[*link].alternative;
      id = *link != kRoot ? *link : (*link = static_cast<NodeId>(game.nodes.size()));
      if (id == game.nodes.size()) game.nodes.push_back({move, true});
    }
    return id;
  }

  /// Adds one random tag, glyph or comment, often in a new variation, to the whole game and to at
  /// least one copy.
  void scatter(const std::vector<Move>& line, int note) {
    // Use only a few plies, so that several notes land on the same move.
    const std::size_t ply = below(6) * 9;
    const std::vector<Move> path = extended(
        {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(ply)}, below(2) * below(4));
    const std::size_t kind = below(4);
    std::vector<std::size_t> owners{0};
    for (std::size_t i = 1; i < games_.size(); ++i) {
      if (path.size() <= plies_[i] && below(2) == 0) owners.push_back(i);
    }
    if (owners.size() == 1) owners.push_back(1);
    for (const std::size_t i : owners) {
      const NodeId id = node_at(games_[i], path);
      const std::string number = std::to_string(note);
      if (kind == 0) games_[i].tags.push_back({"Note" + number, "value"});
      if (kind == 1 && id != kRoot) add_nag(games_[i], id, note + 1);
      if (kind >= 2) add_comment(games_[i], id, "注释 note " + number);
    }
  }

  std::mt19937& random_;
  std::vector<Game> games_;  // The whole game, then its copies.
  /// The length of the main line of each of `games_`.
  std::vector<std::size_t> plies_;
};

/// Gives a copy tags that often differ from those of the others, and perhaps takes its players.
void add_random_tags(Game& copy, std::mt19937& random) {
  const std::map<std::string, Strings> choices{
      {"Title", {"名局一", "名局", "佳构选", "佳構選"}},
      {"Annotator", {"滕望舒", "纪明澈", "Lâm Vũ", "Lam Vu"}},
      {"Source", {"a.pgn", "a.pgn.gz", "b/a.pgn", "c.xqf"}},
      {"Event", {"个人赛", "全国个人赛", "1997年个人赛"}},
      {"Date", {"1997", "1997.12.08", "1997年12月8日", "1997.12.08", "2001/2/9"}},
      {"Round", {"1", "第1轮", "1.2", "1", "12"}}};
  if (random() % 5 == 0) copy.tags.erase(copy.tags.begin(), copy.tags.begin() + 2);
  for (const auto& [tag_name, values] : choices) {
    if (random() % 3 != 0) copy.tags.push_back({tag_name, values[random() % values.size()]});
  }
  if (random() % 4 == 0) copy.result = Result::kDraw;
}

/// Expects the merged game `whole` to have every tag value, move, glyph and comment of `copy`, and
/// its result.
void expect_to_hold_all_of(const Game& whole, const Game& copy) {
  const auto has_value = [&](const std::string& tag_name, const std::string& value) {
    return std::any_of(whole.tags.begin(), whole.tags.end(), [&](const Tag& own) {
      return without_rival_number(own.name) == tag_name &&
             (tag_name != "Red" && tag_name != "Date"
                  ? own.value == value
                  : has(replaced(own.value, " ", ""), replaced(value, " ", "")));
    });
  };
  for (const auto& [tag_name, value] : copy.tags)
    EXPECT_TRUE(is_unknown(value) || has_value(tag_name, value)) << tag_name << '=' << value;
  const std::string result(name(copy.result));
  EXPECT_TRUE(result == "*" || has_value("Result", result)) << result;
  const std::multiset<std::string> kept = facts_in(whole);
  for (const std::string& fact : facts_in(copy))
    EXPECT_TRUE(fact == moves_of(copy) || fact == result || kept.contains(fact)) << fact;
}

TEST(Merging, EveryTagValueCommentAndLineOfEveryCopyIsInTheOutput) {
  std::mt19937 random(25);
  std::size_t joined = 0;
  for (int round = 0; round < 40; ++round) {
    std::vector<Game> copies = RandomCopies(random).copies();
    for (Game& copy : copies) add_random_tags(copy, random);
    const MergedGames merged = merge_games(copies);
    const std::string once = pgn_of_all(games_in(merged));
    std::vector<Game> written = read_games(once);
    ASSERT_EQ(written.size(), merged.games.size());
    for (std::size_t i = 0; i < written.size(); ++i) {
      for (const std::size_t copy : merged.games[i].copies)
        expect_to_hold_all_of(written[i], copies[copy]);
    }
    joined += copies.size() - written.size();
    EXPECT_EQ(pgn_of_all(games_in(merge_games(written))), once);
    written.insert(written.end(), copies.begin(), copies.end());
    EXPECT_EQ(pgn_of_all(games_in(merge_games(written))), once);
  }
  EXPECT_GT(joined, 25U);
}

TEST(Merging, NotesSpreadOverRandomCopiesEachAppearOnce) {
  std::mt19937 random(14);
  for (int round = 0; round < 12; ++round) {
    const bool match_mirror = round % 2 == 1;
    std::set<std::multiset<std::string>> expected;
    std::vector<Game> copies;
    for (int game = 0; game < 3; ++game) {
      const RandomCopies scatterer(random);
      expected.insert(facts_in(scatterer.whole()));
      for (const Game& copy : scatterer.copies()) copies.push_back(copy);
    }
    std::shuffle(copies.begin(), copies.end(), random);
    std::vector<bool> reflected;
    for (Game& copy : copies) {
      reflected.push_back(match_mirror && random() % 2 == 0);
      if (reflected.back()) mirror(copy);
    }
    const MergedGames merged = merge_games(copies, match_mirror);
    ASSERT_EQ(merged.games.size(), expected.size());
    for (const MergedGame& whole : merged.games) {
      Game game = deserialize_game(serialize_game(whole.game));
      if (reflected[whole.copies.front()]) mirror(game);
      EXPECT_EQ(expected.erase(facts_in(game)), 1U) << tree_text(game);
    }
    const std::string once = pgn_of_all(games_in(merged));
    std::vector<Game> again = read_games(once);
    EXPECT_EQ(pgn_of_all(games_in(merge_games(again, match_mirror))), once);
    again.insert(again.end(), copies.begin(), copies.end());
    EXPECT_EQ(pgn_of_all(games_in(merge_games(again, match_mirror))), once);
  }
}

}  // namespace
}  // namespace xiangqi::testing
