// `ReadOptions::chosen`, by which a person chooses among the moves that would repair a line.
#include <algorithm>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The English description of each candidate.
Strings words_of_candidates(const std::vector<Candidate>& candidates) {
  Strings words;
  for (const Candidate& candidate : candidates) words.push_back(candidate.data.text());
  return words;
}

/// The id of the candidate whose description ends with `move`.
std::string id_of_candidate(const std::vector<Candidate>& candidates, std::string_view move) {
  const auto found = std::find_if(candidates.begin(), candidates.end(), [&](const Candidate& each) {
    return each.data.text().ends_with(move);
  });
  EXPECT_NE(found, candidates.end()) << move;
  return found == candidates.end() ? "" : found->id;
}

/// The id of the candidate for `move` in the game's first diagnostic.
std::string id_in_first_fault(const Game& game, std::string_view move) {
  return id_of_candidate(game.diagnostics.at(0).candidates, move);
}

/// The illegal H2+4 in this game could be a slip for either H2+3 or H2+1.
constexpr std::string_view kGameWithTwoRepairs = "[Event \"a\"]\n1. C2=5 H8+7 2. H2+4 R9=8 *\n\n";

TEST(ChosenMoves, ReplaceTheWrittenMoveInEveryRepairMode) {
  const Game broken = read_one(kGameWithTwoRepairs);
  const std::string id = id_in_first_fault(broken, "move 2 (Red): H2+1");
  for (const RepairMode mode : {RepairMode::kNone, RepairMode::kSure, RepairMode::kGuess}) {
    const Game game = read_one(kGameWithTwoRepairs, {.repair = mode, .chosen = {id}});
    EXPECT_EQ(moves_of(game), "h2e2 h9g7 h0i2 i9h9");
    EXPECT_EQ(codes_of(game), "");
    EXPECT_EQ(tag(game, "Repaired"), "character (chosen)");
    EXPECT_EQ(game.repairs.at(0).chosen, id);
    EXPECT_FALSE(game.repairs.at(0).guessed);
    EXPECT_TRUE(has(write_game(game).bytes,
                    "{Repaired by choice: move 2 (Red), H2+1, was written as H2+4}"));
  }
}

TEST(ChosenMoves, ChangeNoOtherGameAndMakeNoOtherRepair) {
  const std::string others =
      "[Event \"b\"]\n1. C2=5 H8+7 2. H2+4 R9=8 *\n\n"
      "[Event \"c\"]\n1. C2=5 H8+7 2. H2+3 H2+3 2. H2+3 H2+3 3. R1=2 R9=8 *\n\n"
      "[FEN \"3k5/9/4P4/9/9/9/9/9/9/5K3 w\"]\n1. P5+1 *\n\n";
  const ReadOptions options{.chosen = {id_in_first_fault(read_one(kGameWithTwoRepairs), "H2+1")}};
  EXPECT_EQ(read_all(others, options), read_all(others));
  for (const Game& game : read_games(others, options)) EXPECT_TRUE(game.repairs.empty());
}

TEST(ChosenMoves, SettleAnAmbiguousMove) {
  const std::string text = "[FEN \"4k4/9/9/9/9/R8/9/R8/9/3K5 w\"]\n1. 车九平八 *";
  const Game broken = read_one(text);
  ASSERT_EQ(broken.diagnostics.at(0).candidates.size(), 2U);
  EXPECT_EQ(moves_of(read_one(text, {.chosen = {id_in_first_fault(broken, "后车平八")}})), "a2b2");
  EXPECT_EQ(moves_of(read_one(text, {.chosen = {id_in_first_fault(broken, "前车平八")}})), "a4b4");
}

TEST(ChosenMoves, SupplyAMissingMove) {
  const std::string text = "h2e2 h9g7 h0g2 i0h0 b9c7 h0h4 *";
  const Game game = read_one(text, {.chosen = {id_in_first_fault(read_one(text), "add g6g5")}});
  EXPECT_EQ(moves_of(game), "h2e2 h9g7 h0g2 g6g5 i0h0 b9c7 h0h4");
  EXPECT_EQ(game.repairs.at(0).kind, RepairKind::kMissingMove);
}

TEST(ChosenMoves, RepairTheMainLineAndAVariationTogether) {
  const std::string text = "1. C2=5 H8+7 (1... H2+4 2. H2+3) 2. H2+4 R9=8 *";
  const Game broken = read_one(text);
  ASSERT_EQ(broken.diagnostics.size(), 2U);
  const Game game =
      read_one(text, {.chosen = {id_of_candidate(broken.diagnostics[0].candidates, "H2+1"),
                                 id_of_candidate(broken.diagnostics[1].candidates, "H2+3")}});
  EXPECT_EQ(codes_of(game), "");
  EXPECT_EQ(game.repairs.size(), 2U);
}

TEST(ChosenMoves, OverrideAGuessWithOneOfItsRivals) {
  const Game guessed = read_one(kGameWithTwoRepairs, {.repair = RepairMode::kGuess});
  ASSERT_EQ(moves_of(guessed), "h2e2 h9g7 h0g2 i9h9");
  const std::vector<Candidate>& rivals = guessed.repairs.at(0).rivals;
  EXPECT_FALSE(has(::testing::PrintToString(words_of_candidates(rivals)), "(Red): H2+3"));
  const Game game = read_one(kGameWithTwoRepairs, {.repair = RepairMode::kGuess,
                                                   .chosen = {id_of_candidate(rivals, "H2+1")}});
  EXPECT_EQ(moves_of(game), "h2e2 h9g7 h0i2 i9h9");
}

TEST(ChosenMoves, AreDescribedInChineseNotationIfTheFileStoresOnlyPoints) {
  const std::string text = "[DhtmlXQ][DhtmlXQ_movelist]774770628984[/DhtmlXQ_movelist][/DhtmlXQ]";
  const Game game = read_one(text, {.chosen = {id_in_first_fault(read_one(text), "i0i1")}});
  EXPECT_TRUE(has(write_game(game).bytes, "move 2 (Red), 车一进一, was written as 车一进五}"));
}

TEST(ChosenMoves, AreIgnoredIfTheIdIsMalformedOrNamesNoLegalMove) {
  const std::string id = id_in_first_fault(read_one(kGameWithTwoRepairs), "H2+1");
  const std::string key = id.substr(0, id.find(':') + 1);
  const Game game = read_one(
      kGameWithTwoRepairs,
      {.chosen = {"", key, key + "99=h0i2", key + "3=i9h9", key + "2=h0h9", key + "2=z0i2"}});
  EXPECT_EQ(codes_of(game), "illegal-move");
  EXPECT_TRUE(game.repairs.empty());
}

}  // namespace
}  // namespace xiangqi::testing
