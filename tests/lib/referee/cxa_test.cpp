// Rulings by the Chinese association's rules, on positions made for these tests.
#include <random>

#include "support/refereeing.hpp"

namespace xiangqi::testing {
namespace {

/// The referee after `first` and `second` are played and then both pieces move back, which repeats
/// the position. Red moves first, unless the FEN says otherwise.
Referee there_and_back(const std::string& fen, const std::string& first, const std::string& second,
                       RuleSet rules = RuleSet::kCxa) {
  const auto back = [](const std::string& move) { return move.substr(2) + move.substr(0, 2); };
  return after(fen, first + ' ' + second + ' ' + back(first) + ' ' + back(second), {rules, 2});
}

/// The id of the message that explains the first move, without the prefix "label-".
std::string label_of(const std::string& fen, const std::string& first, const std::string& second) {
  return std::string(there_and_back(fen, first, second).repetition_messages().at(0).id().substr(6));
}

/// A board on which Black has only the general and an unprotected cannon, and Red has a chariot.
constexpr const char* kCannonAlone = "4k4/9/9/9/c8/6R2/9/9/4A4/4K4";

TEST(ChineseRules, MixedAttacksAndRepeatedMateThreatsLoseThoughTheWxfDrawsThem) {
  const std::string mixed = "4k4/9/9/9/c5R2/9/9/9/4A4/4K4";
  EXPECT_EQ(verdict(there_and_back(mixed, "g5g9", "e9e8")), "perpetual-attack 0-1");
  EXPECT_EQ(verdict(there_and_back(mixed, "g5g9", "e9e8", RuleSet::kWxf)), "repetition 1/2-1/2");
  const std::string mates = "9/9/3k5/9/4R4/9/9/n3K4/9/9";
  EXPECT_EQ(verdict(there_and_back(mates, "e5e4", "a2b0")), "perpetual-mate-threat 0-1");
  EXPECT_EQ(verdict(there_and_back(mates, "e5e4", "a2b0", RuleSet::kWxf)), "repetition 1/2-1/2");
}

TEST(ChineseRules, Since2020RedMustVaryADrawInTheFirst25Moves) {
  const auto from = [](const std::string& fen, RuleSet rules = RuleSet::kCxa2020) {
    return verdict(there_and_back(fen, "e0e1", "e9e8", rules));
  };
  const std::string opening = format_fen(Position());
  const std::string ending = "r2ak4/9/9/9/4p4/9/9/9/9/3AK3R w - - 0 ";
  EXPECT_EQ(from(opening), "repetition 0-1");
  EXPECT_EQ(from(opening, RuleSet::kCxa), "repetition 1/2-1/2");
  EXPECT_EQ(from(replaced(opening, "RNBAKABNR", "R1BAKAB1R")), "repetition 0-1");
  EXPECT_EQ(from(ending + "24"), "repetition 0-1");
  EXPECT_EQ(from(ending + "25"), "repetition 1/2-1/2");
  // A composed position is numbered 1, though no game begins with it.
  EXPECT_EQ(from(ending + "1"), "repetition 1/2-1/2");
  EXPECT_EQ(verdict(there_and_back("3k5/9/9/9/9/9/9/9/r8/4K4 b - - 0 9", "a1a0", "e0e1",
                                   RuleSet::kCxa2020)),
            "perpetual-check 1-0");
}

TEST(ChineseRules, Since2020AnAnswerToCheckChasesOnlyWhatCouldNotBeWonBefore) {
  // The horse blocks the check, and uncovers a second chariot's attack on the cannon.
  const std::string fen = "3k5/9/rn4C1r/9/9/4R4/9/9/9/4K4 w";
  const auto label = [&](RuleSet rules) {
    return there_and_back(fen, "e4d4", "b7d6", rules).repetition_messages().at(1).id();
  };
  EXPECT_EQ(label(RuleSet::kCxa), "label-chase");
  EXPECT_EQ(label(RuleSet::kCxa2020), "label-idle-old-threat");
}

TEST(ChineseRules, PerpetualCheckAndChaseLoseAndAnIdleRepetitionDraws) {
  EXPECT_EQ(verdict(there_and_back("4k4/R8/9/9/9/9/9/9/9/3K5", "a8a9", "e9e8")),
            "perpetual-check 0-1");
  const Referee chase = there_and_back(kCannonAlone, "g4g5", "a5a4");
  EXPECT_EQ(verdict(chase), "perpetual-chase 0-1");
  const Ruling ruling = chase.ruling().value();
  EXPECT_EQ(ruling.why, "Red chased on every move from 1 to 2, while Black's move 2 was idle");
  EXPECT_EQ(ruling.rules, RuleSet::kCxa);
  EXPECT_TRUE(ruling.certain && ruling.doubt.empty());
  EXPECT_EQ(
      verdict(after(format_fen(Position()), repeated("h0g2 h9g7 g2h0 g7h9 ", 3), {RuleSet::kCxa})),
      "repetition 1/2-1/2");
}

TEST(ChineseRules, AnAttackIsAChaseOnlyIfItWouldWinMaterial) {
  EXPECT_EQ(label_of("3aka3/9/2c6/9/9/9/9/9/1R2A4/4K4", "b1c1", "c7b7"), "chase");
  EXPECT_EQ(label_of("3aka3/9/2c5r/9/9/9/9/4B4/1R2A4/3AK4", "b1c1", "c7b7"), "idle-follow");
  EXPECT_EQ(label_of("3aka3/9/9/9/9/2p6/9/9/1R2A4/4K4", "b1c1", "c4b4"), "chase");
  EXPECT_EQ(label_of("3aka3/9/9/2p5c/9/9/9/9/1R2A4/4K4", "b1c1", "i6i7"), "idle");
  // A horse that attacks a chariot chases it, even though the chariot is protected.
  EXPECT_EQ(label_of("3aka3/9/2r5r/9/9/9/3N5/4B4/4A4/3AK4", "d3b4", "c7c8"), "idle");
  EXPECT_EQ(label_of("3aka3/9/2r5r/9/9/9/2N6/4B4/4A4/3AK4", "c3d5", "c7c8"), "chase");
}

TEST(ChineseRules, AChaseMayWinItsVictimByChecksOrWithSeveralPieces) {
  EXPECT_EQ(there_and_back("3k5/9/6r2/9/9/9/9/9/4AK3/9", "f1f0", "g7e7").explain_repetition().at(3),
            "chase: threatens g7g1 f1f2 g1e1, which wins Red's advisor on e1 (article 24.3)");
  EXPECT_EQ(there_and_back("3aka3/9/2c5r/9/9/9/1R7/2R1B4/4A4/3AK4", "b3c3", "c7b7")
                .explain_repetition()
                .at(0),
            "chase, joint: threatens c3c7, which wins Black's cannon on c7 and needs the "
            "chariot on c3 and the chariot on c2 together (articles 24.3 and 24.17)");
}

TEST(ChineseRules, APinnedPieceChasesOnlyIfTheTradeIsEven) {
  // The cannon could take a horse, but would then expose the piece behind it to Black's chariot.
  EXPECT_EQ(label_of("1r1aka3/9/9/9/4P1n2/1C7/9/1R7/4A4/3AK4", "b4b5", "g5i6"), "idle-no-gain");
  EXPECT_EQ(there_and_back("1r1aka3/9/9/9/4P1n2/1C7/9/1N7/4A4/3AK4", "b4b5", "g5i6")
                .explain_repetition()
                .at(0),
            "chase: threatens b5g5 b9b2, which takes Black's horse on g5 in an even trade, enough "
            "for a tied piece by article 26.5 (article 24.3)");
}

TEST(ChineseRules, NamesEachKindOfIdleMove) {
  EXPECT_EQ(label_of("3aka3/9/2r6/9/9/9/9/1R5R1/4A4/3AK4", "b2c2", "c7b7"), "idle-exchange");
  EXPECT_EQ(label_of("3aka3/9/2r6/9/9/9/9/1R7/4A4/3AK4", "b2c2", "c7b7"), "idle-sacrifice");
  EXPECT_EQ(label_of("3aka3/9/2c6/9/9/9/9/1C7/4A4/3AK4", "b2c2", "c7b7"), "idle-block");
  EXPECT_EQ(label_of("3aka3/9/2r6/1P7/9/9/9/4B4/4A4/3AK4", "b6c6", "c7b7"),
            "idle-general-or-soldier");
  EXPECT_EQ(label_of("9/5k3/9/9/9/9/5n3/3K5/9/9", "d2d1", "f3h4"), "idle-general-answers");
  EXPECT_EQ(label_of("9/4N4/5kn2/9/9/9/9/9/3K5/9", "d1d0", "g7i8"), "idle-old-threat");
  EXPECT_EQ(label_of("5k3/9/9/1R7/9/9/9/9/9/4K4", "b6d6", "f9f8"), "idle-old-mate");
}

TEST(ChineseRules, ASoldierChasesOnlyWithHelp) {
  // The soldier can take the advisor only because Red's cannon keeps the general from recapturing.
  EXPECT_EQ(label_of("2b1k4/4a4/3P5/9/4P4/9/4C4/9/4A4/3AK4", "d7e7", "c9a7"), "joint-chase");
  EXPECT_EQ(label_of("2b1k4/4a4/3P5/9/9/9/9/9/4A4/3AK4", "d7e7", "c9a7"),
            "idle-general-or-soldier");
}

TEST(ChineseRules, AChaseStandsEvenIfAPieceAlreadyUnderAttackCouldSacrificeItself) {
  // The elephant attacks the soldier and the horse in turn, and the horse could take an advisor.
  EXPECT_EQ(verdict(there_and_back("6b2/3k5/3a3P1/9/2N6/9/9/9/9/4K4 b", "g9e7", "h7i7")),
            "perpetual-chase 1-0");
}

TEST(ChineseRules, TheLineThatProvesAChaseOmitsTheDefendersUselessChecks) {
  const Referee referee =
      there_and_back("3N1k3/9/b7n/9/1nc6/9/7CR/5A3/rp3K3/1C1N1A3 b", "a1a4", "h3c3");
  EXPECT_TRUE(has(referee.explain_repetition().at(3), "threatens i3i7, which wins Black's horse"));
}

TEST(ChineseRules, AMoveAwayFromAnEnemyIsNotCalledABlock) {
  EXPECT_EQ(label_of("4k4/9/9/5c3/5C3/9/3C5/9/9/5K3", "f5b5", "f6i6"), "idle");
}

TEST(ChineseRules, ARulingIsUncertainIfTheSearchReachesItsLimit) {
  const Ruling ruling =
      there_and_back("4k1r1P/4C4/3aR2C1/2N6/2cr2N2/9/c6n1/4KR3/9/9", "f2f6", "a3g3")
          .ruling()
          .value();
  EXPECT_EQ(ruling.doubt.id(), "search-ran-out");
  EXPECT_TRUE(has(ruling.why, "was not found to attack"));
}

TEST(ChineseRules, AJointChaseIsALesserOffenceThanOtherAttacks) {
  const Referee referee = there_and_back("3r5/N3k4/5R3/9/9/9/9/3K5/n4R3/9", "f7d7", "d9i9");
  EXPECT_EQ(verdict(referee), "perpetual-attack 0-1");
  EXPECT_EQ(referee.ruling().value().doubt.id(), "open-joint-chase");
  EXPECT_TRUE(referee.ruling().value().data.text().ends_with("a joint chase, which weighs less"));
}

TEST(ChineseRules, AnUncertainRulingNamesTheQuestionThatTheRuleBookLeavesOpen) {
  const Ruling post =
      there_and_back("4k4/9/6P2/9/9/6Br1/8R/9/9/5K3", "i3i6", "h4h2").ruling().value();
  EXPECT_EQ(post.result, Result::kDraw);
  EXPECT_FALSE(post.certain);
  EXPECT_EQ(post.doubt.text(),
            "article 26.2 has no test for a drawing post, and another reading makes it 1-0");
  EXPECT_TRUE(
      has(there_and_back("4k4/9/9/9/6r2/9/9/5K3/9/9", "f2f1", "g5g3").ruling().value().doubt.text(),
          "whether a threat is new"));
}

TEST(ChineseRules, AChaseByAPieceNeededAsAProtectorGivesAnUncertainRuling) {
  // Red's chariot attacks the soldier, but taking it would leave Red's horse unprotected.
  const Referee referee =
      there_and_back("1r1aka3/9/9/9/1N3R3/9/6p2/4B4/4A4/3AK1B2", "f5g5", "g3f3");
  EXPECT_EQ(verdict(referee), "perpetual-chase 0-1");
  EXPECT_TRUE(has(referee.ruling().value().doubt.text(), "article 26.5"));
}

TEST(ChineseRules, AThreatIsWrittenInTheChosenNotationAndLanguage) {
  const Referee referee = there_and_back("9/9/3k5/9/4R4/9/9/n3K4/9/9", "e5e4", "a2b0");
  const Message threat = referee.repetition_messages(Notation::kChinese).at(0);
  EXPECT_EQ(threat.text(), "mate threat: threatens 车五平六 mate (article 24.2)");
  EXPECT_EQ(threat.text(Language::kChinese), "杀：伏车五平六，成杀（第24.2条）");
}

TEST(ChineseRules, Allow120PliesWithoutACapture) {
  const auto at = [](int plies, const RefereeSettings& settings) {
    return verdict(
        after("4k4/9/9/9/9/9/9/9/R8/3K5 w - - " + std::to_string(plies) + " 70", "", settings));
  };
  EXPECT_EQ(at(119, {RuleSet::kCxa}), "none");
  EXPECT_EQ(at(120, {RuleSet::kCxa}), "move-limit 1/2-1/2");
  EXPECT_EQ(at(100, {.rules = RuleSet::kCxa, .move_limit = 100}), "move-limit 1/2-1/2");
  // The eleventh check and the twelfth each put the draw off by two plies.
  const std::string checks = repeated("a8a9 e9e8 a9a8 e8e9 ", 6);
  const RefereeSettings patient{RuleSet::kCxa, 100};
  EXPECT_EQ(verdict(after("4k4/R8/9/9/9/9/9/9/9/3K5 w - - 99 70", checks, patient)), "none");
  EXPECT_EQ(verdict(after("4k4/R8/9/9/9/9/9/9/9/3K5 w - - 100 70", checks, patient)),
            "move-limit 1/2-1/2");
}

/// Two random moves and their reverses, which lead back to the position. Empty if one of the four
/// is a capture or is illegal.
std::vector<Move> random_cycle(Position position, std::mt19937& random) {
  std::vector<Move> moves;
  for (std::size_t ply = 0; ply < 4; ++ply) {
    const std::vector<Move> legal = position.legal_moves();
    if (legal.empty()) return {};
    const Move move =
        ply < 2 ? legal[random() % legal.size()] : Move{moves[ply - 2].to, moves[ply - 2].from};
    if (position[move.to] || !position.try_play(move)) return {};
    moves.push_back(move);
  }
  return moves;
}

TEST(ChineseRules, ARulingHoldsInTheMirror) {
  std::mt19937 random(7);
  int compared = 0;
  for (int i = 0; i < (XIANGQI_SANITIZED ? 30 : 300); ++i) {
    const Position& start = sample_positions()[random() % sample_positions().size()];
    Referee referee(start, {RuleSet::kCxa, 2, 0});
    Referee mirror(mirrored(start), {RuleSet::kCxa, 2, 0});
    for (const Move move : random_cycle(start, random))
      ASSERT_FALSE(referee.play(move) || mirror.play(mirrored(move)));
    const std::optional<Ruling> ruling = referee.ruling();
    if (referee.moves().empty() || !ruling) continue;
    EXPECT_EQ(verdict(referee), verdict(mirror)) << format_fen(start);
    EXPECT_EQ(referee.explain_repetition().size(), ruling->reason == Reason::kDeadPosition ? 0 : 4);
    EXPECT_EQ(ruling->doubt, mirror.ruling().value().doubt);
    ++compared;
  }
  EXPECT_GT(compared, 3);
}

}  // namespace
}  // namespace xiangqi::testing
