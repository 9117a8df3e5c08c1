// Repairing slips in one sample game, and the advice that validating gives on the same slips.
#include <random>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

// The game in which these tests plant slips. Most of its pieces move at least twice, so the later
// moves show what the earlier moves must have been.
const Strings kSoundGame = split(
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 i8g8 g6f6 g7h5 "
    "a0b0 a9b9 c2d4 g5g4 f6g6 h5i7 g6g4 c9e7 b0b6 h9h3 e2d2 h3g3 g2e1 g3e3 g4g7 e3d3",
    ' ');

/// The moves of `kSoundGame`, written in the notation.
Strings sound_game_in(Notation notation) {
  Strings moves;
  Position position;
  for (const std::string& move : kSoundGame) {
    moves.push_back(format_move(position, move_of(move), notation));
    position.play(move_of(move));
  }
  return moves;
}

/// The moves joined by spaces. Empty strings are left out.
std::string text_of(const Strings& moves) {
  std::string text;
  for (const std::string& move : moves) text += move.empty() ? "" : move + ' ';
  return text.substr(0, text.size() - 1);
}

/// Reads a game with these moves, from `fen` if that is given, and repairs it as `mode` allows.
Game read_repaired(const std::string& moves, RepairMode mode = RepairMode::kSure,
                   const std::string& fen = "") {
  return read_one("[Event \"?\"]\n" + (fen.empty() ? "" : "[FEN \"" + fen + "\"]\n") + '\n' + moves,
                  {.repair = mode});
}

/// Reads `kSoundGame` after replacing the text of some moves. `changes` maps a move's index to the
/// new text.
Game repaired_with_changes(const std::map<std::size_t, std::string>& changes,
                           Notation notation = Notation::kUci,
                           RepairMode mode = RepairMode::kSure) {
  Strings moves = sound_game_in(notation);
  for (const auto& [index, text] : changes) moves[index] = text;
  return read_repaired(text_of(moves) + " *", mode);
}

/// Expects the moves of `kSoundGame`, no diagnostic, and a Repaired tag that lists `kinds`.
void expect_restored(const Game& game, std::string_view kinds) {
  EXPECT_EQ(codes_of(game), "");
  EXPECT_EQ(moves_of(game), text_of(kSoundGame));
  EXPECT_EQ(tag(game, "Repaired"), kinds);
}

TEST(Repairing, LeavesASoundGameAlone) {
  const Game game = repaired_with_changes({});
  expect_restored(game, "");
  EXPECT_TRUE(game.repairs.empty());
}

TEST(Repairing, IsOffUnlessAskedFor) {
  EXPECT_EQ(codes_of(repaired_with_changes({{2, "h0g3"}}, Notation::kUci, RepairMode::kNone)),
            "illegal-move");
  EXPECT_THROW(read_one("h2e2", {.repair = static_cast<RepairMode>(3)}), std::invalid_argument);
}

TEST(Repairing, CorrectsAWrongCharacterAndReportsTheRepair) {
  const Game game = repaired_with_changes({{2, "马二进四 {kept}"}}, Notation::kChinese);
  expect_restored(game, "character");
  ASSERT_EQ(game.repairs.size(), 1);
  EXPECT_TRUE(has(tree_text(game),
                  "h0g2 {kept\nRepaired: move 2 (Red), 马二进三, was written as 马二进四}"));
  EXPECT_TRUE(repairs_json(game).starts_with(
      R"({"file": "-", "game": 1, "repair": "character", "guessed": false, "line": 3, )"
      R"("column": 11, "ply": 3, "variation": false, "old": "马二进四", "new": "马二进三", )"))
      << repairs_json(game);
}

TEST(Repairing, CorrectsAMoveThatAWrongCharacterMadeUnreadable) {
  expect_restored(repaired_with_changes({{1, "马８将７"}}, Notation::kChinese), "character");
  expect_restored(repaired_with_changes({{2, "30-G2"}}, Notation::kIccs), "character");
  expect_restored(repaired_with_changes({{2, "H2X3"}}, Notation::kWxf), "character");
}

TEST(Repairing, KeepsTheNotesAndVariationsOfBothCopiesOfADoubledMove) {
  const Game game = repaired_with_changes({{2, "h0g2 {one} h0g2 $1 {two} (b0c2)"}});
  expect_restored(game, "doubled-move");
  EXPECT_TRUE(
      has(tree_text(game),
          "h0g2 $1 {one\ntwo\nRepaired: move 2 (Red), h0g2, was written twice} (b0c2) i9h9"))
      << tree_text(game);
  expect_restored(repaired_with_changes({{3, "i9h9 h0g2 i9h9"}}), "doubled-pair");
}

TEST(Repairing, SuppliesAMissingMoveEvenAtTheStartOfTheGame) {
  expect_restored(repaired_with_changes({{12, ""}}, Notation::kWxf), "missing-move");
  const Game game = repaired_with_changes({{0, ""}, {1, "h9g7 {reply} (b9c7)"}});
  expect_restored(game, "missing-move");
  EXPECT_TRUE(has(tree_text(game), "missing} h9g7 {reply} (b9c7) h0g2")) << tree_text(game);
}

TEST(Repairing, ExchangesMovesWithTheirNotes) {
  const Game game =
      repaired_with_changes({{22, "g6g4 {capture} (g6g5)"}, {24, "f6g6 {step} (a3a4)"}});
  expect_restored(game, "exchanged-moves");
  EXPECT_TRUE(has(tree_text(game), "f6g6 {step\nRepaired"));
  EXPECT_TRUE(has(tree_text(game), "g6g4 {capture} (a3a4) (g6g5)")) << tree_text(game);
}

TEST(Repairing, RepairsAllFaultsOfALineOrLeavesTheLineUnchanged) {
  expect_restored(repaired_with_changes({{2, "h0g3"}, {17, "g7h5 g7h5"}}),
                  "character, doubled-move");
  const Game game = repaired_with_changes({{2, "h0g3"}, {17, "a1a1"}});
  EXPECT_TRUE(game.repairs.empty());
  EXPECT_EQ(game.plies, 2);
}

TEST(Repairing, RepairsSlipsInsideVariations) {
  const Game game =
      read_repaired("h2e2 h9g7 ({why} h0g2 h7h3 i0h0 h3h5 (h3e3 h3e3 g2e3) h0h4) (b9c7) h0g2 *",
                    RepairMode::kGuess);
  EXPECT_EQ(codes_of(game), "");
  ASSERT_EQ(game.repairs.size(), 2);
  EXPECT_TRUE(game.repairs[0].variation);
  EXPECT_EQ(game.repairs[0].kind, RepairKind::kMissingMove);
  EXPECT_EQ(game.repairs[1].ply, 6);
  EXPECT_TRUE(has(tree_text(game), "h9g7 ({why} ")) << tree_text(game);
  EXPECT_TRUE(has(tree_text(game, false), "h3h5 (h3e3 g2e3) h0h4) (b9c7) h0g2"));
}

TEST(Repairing, NeedsGuessModeIfNoLaterMoveConfirmsTheRepair) {
  const Game left = repaired_with_changes({{33, "e3d4"}});
  EXPECT_TRUE(left.repairs.empty());
  EXPECT_TRUE(has(left.diagnostics.at(0).message, "--guess"));
  const Game guessed = repaired_with_changes({{33, "e3d4"}}, Notation::kUci, RepairMode::kGuess);
  EXPECT_TRUE(is_sound(guessed));
  EXPECT_EQ(tag(guessed, "Repaired"), "character (guessed)");
}

TEST(Repairing, NeedsGuessModeToChangeMovesThatAreStoredAsPoints) {
  const auto stored = [](const Strings& moves) {
    std::string list;
    for (const std::string& move : moves) {
      for (const char c : move) list += static_cast<char>(c >= 'a' ? c - 'a' + '0' : '9' - c + '0');
    }
    return "[DhtmlXQ][DhtmlXQ_movelist]" + list + "[/DhtmlXQ_movelist][/DhtmlXQ]";
  };
  for (const auto& [kind, changes] : std::map<std::string, std::map<std::size_t, std::string>>{
           {"character", {{2, "h0g3"}}},
           {"missing-move", {{12, ""}}},
           {"exchanged-moves", {{22, "g6g4"}, {24, "f6g6"}}}}) {
    expect_restored(repaired_with_changes(changes), kind);
    Strings moves = kSoundGame;
    for (const auto& [index, text] : changes) moves[index] = text;
    const Game left = read_one(stored(moves), {.repair = RepairMode::kSure});
    EXPECT_TRUE(left.repairs.empty()) << kind;
    EXPECT_TRUE(has(left.diagnostics.at(0).message, "--guess"));
    expect_restored(read_one(stored(moves), {.repair = RepairMode::kGuess}), kind + " (guessed)");
  }
  Strings doubled = kSoundGame;
  doubled[2] = "h0g2h0g2";
  expect_restored(read_one(stored(doubled), {.repair = RepairMode::kSure}), "doubled-move");
}

TEST(Repairing, NeedsGuessModeToAddTheFirstMoveOfASetUpPosition) {
  // The diagram wrongly has an advisor on d9 instead of e8. So Black seems to be in check, and the
  // move d9e8 seems to be missing.
  const std::string moves = "e4e8 f9e8 a1a9 e8d9 a9d9 e9d9 *";
  for (const std::string side : {"w", "b"}) {
    const std::string fen = "3aka3/9/9/9/9/4R4/9/9/R8/5K3 " + side;
    const Game left = read_repaired(moves, RepairMode::kSure, fen);
    EXPECT_TRUE(left.repairs.empty()) << side;
    EXPECT_TRUE(has(left.diagnostics.at(0).message, "--guess"));
    const Game guessed = read_repaired(moves, RepairMode::kGuess, fen);
    EXPECT_EQ(tag(guessed, "Repaired"), side == "w"
                                            ? "side-to-move (guessed), missing-move (guessed)"
                                            : "missing-move (guessed)");
  }
}

TEST(Repairing, NeedsGuessModeIfAPieceMayBeMissingFromTheStartPosition) {
  // The diagram lacks the chariot that makes the first move. The cannon on the same file could make
  // that move instead, if the move's first character were wrong.
  const std::string fen = "3k5/9/9/9/9/9/9/9/1C7/4K4 w";
  const std::string moves = "车八进三 将４进１ 帅五进一 将４退１ 帅五退一 *";
  EXPECT_TRUE(read_repaired(moves, RepairMode::kSure, fen).repairs.empty());
  EXPECT_EQ(tag(read_repaired(moves, RepairMode::kGuess, fen), "Repaired"), "character (guessed)");
}

TEST(Repairing, NeedsGuessModeToReorderMovesInUnnumberedColumns) {
  Strings moves = sound_game_in(Notation::kUci);
  std::swap(moves[22], moves[24]);
  std::string text;
  for (std::size_t i = 0; i < moves.size(); ++i)
    text += moves[i] + Strings{" ", "    ", " ", "\n"}[i % 4];
  EXPECT_TRUE(read_repaired(text).repairs.empty());
  expect_restored(read_repaired(text, RepairMode::kGuess), "exchanged-moves (guessed)");
}

TEST(Repairing, DoesNotMistakeBranchesOrColumnsForASlip) {
  // The reader itself sorts out these branches and columns, so there is nothing to repair.
  for (const char* const text :
       {"1. 炮二平五 马8进7\n(一) 马二进三\n2. 马二进三 车9平8\n(二) 兵七进一\n2. 兵七进一 卒7进1",
        "1. h2e2 h9g7   4. h0h6 h7i7\n2. h0g2 i9h9   5. h6g6 i7i8\n3. i0h0 b9c7   6. b0c2 d9e8"}) {
    const Game game = read_repaired(text, RepairMode::kGuess);
    EXPECT_TRUE(game.repairs.empty() && is_sound(game)) << text;
  }
  for (const char* const text : {"炮二平五 马8进7 马二进三\n（二）\n马二进三 车9平8 车一平二",
                                 "炮二平五 马8进7 马二进三\n变着：\n马二进三 车9平8 车一平二"}) {
    const Game game = read_repaired(text, RepairMode::kGuess);
    ASSERT_TRUE(game.repairs.empty() && !is_sound(game)) << text;
    EXPECT_PRED2(has, game.diagnostics.back().message, "branches or columns");
  }
}

TEST(Repairing, DoesNotMistakeAMistypedOrRepeatedMoveNumberForABranch) {
  expect_restored(
      read_repaired("1. h2e2 h9g7 2. h0g2 i9h9 2. h0g2 i9h9 3. i0h0 b9c7 1. c3c4 g6g5 5. " +
                    text_of(Strings(kSoundGame.begin() + 8, kSoundGame.end()))),
      "doubled-pair");
}

TEST(Repairing, WritesItsCommentsInTheLanguageAskedFor) {
  const Game game = read_one("h2e2 h9g7 h0g2 h0g2 i9h9",
                             {.language = Language::kChinese, .repair = RepairMode::kSure});
  EXPECT_PRED2(has, tree_text(game), "h0g2 {已修复：第2回合");
}

TEST(Repairing, IsRefusedIfTheMoveNumbersShowThatAPairOfMovesIsMissing) {
  // The chariot may have gone to h4 in a move that is lost, or h4h6 may be a slip for h0h6.
  const auto numbered = [](int lost) {
    Strings moves = sound_game_in(Notation::kUci);
    moves[8] = "h4h6";
    for (std::size_t i = 0; i < moves.size(); i += 2)
      moves[i].insert(0, std::to_string(static_cast<int>(i / 2) + 1 + (i < 8 ? 0 : lost)) + ". ");
    return read_repaired(text_of(moves) + " *", RepairMode::kGuess);
  };
  expect_restored(numbered(0), "character");
  const Game game = numbered(1);
  EXPECT_TRUE(game.repairs.empty());
  EXPECT_TRUE(has(game.diagnostics.back().message, "a move of each side is missing"));
}

/// Joins the moves into a game with move numbers. An empty string stands for a lost move, and keeps
/// its number.
std::string numbered(Strings moves) {
  for (std::size_t i = 0; i < moves.size(); i += 2)
    moves[i].insert(0, std::to_string(i / 2 + 1) + ". ");
  return text_of(moves) + " *";
}

TEST(Repairing, SuppliesRedsMissingMoveWhenItsMoveNumberRemains) {
  Strings moves = sound_game_in(Notation::kUci);
  moves[2].clear();
  expect_restored(read_repaired(numbered(moves)), "missing-move");
}

TEST(Repairing, TreatsQuestionMarksInPlaceOfAMoveAsAMissingMove) {
  for (const std::size_t index : {12U, 9U}) {
    for (const std::string marks : {"？？", "??", "？", "？？？？"}) {
      Strings moves = sound_game_in(Notation::kChinese);
      moves[index] = marks;
      for (const std::string& text : {numbered(moves), text_of(moves)}) {
        const Game game = read_repaired(text, RepairMode::kGuess);
        EXPECT_EQ(moves_of(game), text_of(kSoundGame)) << text;
        EXPECT_EQ(game.repairs.at(0).kind, RepairKind::kMissingMove);
        EXPECT_EQ(game.repairs.at(0).old_text, marks);
        EXPECT_FALSE(has(tree_text(game), "$")) << text;
      }
      const Game unrepaired = read_repaired(numbered(moves), RepairMode::kNone);
      EXPECT_EQ(codes_of(unrepaired), "bad-syntax");
      EXPECT_FALSE(has(tree_text(unrepaired), "$"));
    }
  }
  EXPECT_EQ(tree_text(read_repaired("1. h2e2 ？？ h9g7 ?? 2. h0g2??? *")),
            "h2e2 $4 h9g7 $4 h0g2 $4");
  EXPECT_EQ(codes_of(read_repaired("1. ? *", RepairMode::kNone, "3k5/9/9/9/9/9/9/9/R8/4K4 w")), "");
}

TEST(Repairing, RepairsTwoDoubledMovesThatTheMoveNumbersDoNotReveal) {
  Strings moves = sound_game_in(Notation::kUci);
  for (const int at : {14, 2}) moves.insert(moves.begin() + at, std::string(moves.begin()[at]));
  expect_restored(read_repaired(numbered(moves)), "doubled-move");
}

TEST(Repairing, CorrectsTheSideToMoveByTheNumeralsIfTheMovesAreLegalForBothSides) {
  const std::string fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b";
  expect_restored(
      read_repaired(numbered(sound_game_in(Notation::kChinese)), RepairMode::kSure, fen),
      "side-to-move");
  for (const char* const moves : {"炮８平５ 炮二平五 *", "炮二平五 炮八平五 *", "炮2平5 炮8平5 *"})
    EXPECT_TRUE(read_repaired(moves, RepairMode::kGuess, fen).repairs.empty()) << moves;
}

TEST(Repairing, CorrectsAWrongSideToMoveInTheStartPosition) {
  const std::string board = "3k5/9/9/9/9/9/9/9/R8/4K4";
  const Game game = read_repaired("a1d1 1-0", RepairMode::kSure, board + " b");
  EXPECT_EQ(codes_of(game), "");
  EXPECT_EQ(tag(game, "Repaired"), "side-to-move");
  EXPECT_EQ(game.start.side_to_move, Side::kRed);
  // Black is in check, so it cannot be Red's move.
  const std::string check = "3k5/9/9/9/9/9/9/9/3R5/5K3 w";
  EXPECT_EQ(moves_of(read_repaired("d9e9 d1d2 e9e8 *", RepairMode::kSure, check)),
            "d9e9 d1d2 e9e8");
  EXPECT_EQ(codes_of(read_repaired("*", RepairMode::kSure, check)), "impossible-position");
  EXPECT_EQ(codes_of(read_repaired("*", RepairMode::kGuess, check)), "");
}

TEST(Repairing, SetsAMissingOrWrongResultFromTheFinalMate) {
  const std::string fen = "3k5/9/9/9/9/9/9/9/R8/4K4 w";
  const Game missing = read_repaired("a1d1 *", RepairMode::kSure, fen);
  EXPECT_EQ(name(missing.result), "1-0");
  EXPECT_EQ(codes_of(missing), "");
  EXPECT_EQ(tag(missing, "Repaired"), "missing-result");
  EXPECT_EQ(tree_text(missing), "a1d1");
  const Game left = read_repaired("a1d1 0-1", RepairMode::kSure, fen);
  EXPECT_EQ(codes_of(left), "result-mismatch");
  EXPECT_TRUE(has(left.diagnostics.at(0).message, "--guess"));
  const Game guessed = read_repaired("a1d1 0-1", RepairMode::kGuess, fen);
  EXPECT_EQ(name(guessed.result), "1-0");
  EXPECT_EQ(guessed.repairs.at(0).old_text, "0-1");
}

TEST(Repairing, KeepsEveryCommentWhenRepairingRandomSlipsInATree) {
  std::mt19937 random(14);
  int repaired = 0;
  for (int round = 0; round < 40; ++round) {
    Strings moves = sound_game_in(round % 2 == 0 ? Notation::kWxf : Notation::kChinese);
    const std::size_t fork = 2 + random() % 8;
    Strings branch(moves.begin() + static_cast<std::ptrdiff_t>(fork), moves.end());
    int comments = 0;
    for (Strings* const line : {&branch, &moves}) {
      const std::size_t at = random() % (line->size() - 2);
      if (random() % 3 == 0) {
        std::swap((*line)[at], (*line)[at + 2]);
      } else {
        (*line)[at] = random() % 2 == 0 ? "" : (*line)[at] + ' ' + (*line)[at];
      }
      for (std::string& move : *line)
        move += move.empty() ? "" : " {<" + std::to_string(comments++) + ">}";
    }
    moves[fork] += " (" + text_of(branch) + ')';
    const Game game = read_repaired(text_of(moves) + " *", RepairMode::kGuess);
    repaired += is_sound(game) && !game.repairs.empty() ? 1 : 0;
    const std::string tree = tree_text(game);
    for (int i = 0; i < comments; ++i)
      ASSERT_TRUE(has(tree, '<' + std::to_string(i) + '>')) << tree;
  }
  EXPECT_GT(repaired, 25);
}

/// The first diagnostic that validating gives for `kSoundGame` with some moves changed.
Diagnostic fault_with_changes(const std::map<std::size_t, std::string>& changes) {
  return repaired_with_changes(changes, Notation::kUci, RepairMode::kNone).diagnostics.at(0);
}

TEST(SlipAdvice, NamesASureSlipAndSuggestsNoReplacementThatContradictsIt) {
  for (const auto& [advice, changes] : std::map<std::string, std::map<std::size_t, std::string>>{
           {"move 12 (Red), g6g4, and move 13 (Red), f6g6, change places",
            {{22, "g6g4"}, {24, "f6g6"}}},
           {"move 2 (Red), h0g2, was written twice", {{2, "h0g2 h0g2"}}},
           {"move 2 (Red), h0g2, and its reply were written twice", {{3, "i9h9 h0g2 i9h9"}}},
           {"move 7 (Red) is missing and was b0c2", {{12, ""}}}}) {
    const Diagnostic fault = fault_with_changes(changes);
    EXPECT_PRED2(has, fault.data.text(), "; the rest is legal if " + advice);
    EXPECT_TRUE(fault.suggestions.empty()) << advice;
  }
}

TEST(SlipAdvice, NamesTheFirstOfTwoSlips) {
  const Diagnostic fault = fault_with_changes({{2, "h0g3"}, {17, "g7h5 g7h5"}});
  EXPECT_PRED2(has, fault.data.text(),
               "apart from a later slip, the rest of the game is legal if move 2 (Red) is h0g2");
  // A suggestion promises that the whole line becomes legal.
  EXPECT_TRUE(fault.suggestions.empty());
}

TEST(SlipAdvice, NamesTheMoveThatAWrongCharacterSplitIntoFragments) {
  const Game game = read_repaired("h2e2 h9g7 h0车2 i9h9 i0h0 b9c7 h0h6 *", RepairMode::kNone);
  EXPECT_PRED2(has, game.diagnostics.at(0).data.text(), "legal if move 2 (Red) is ");
  // Replacing only the first fragment would not make the line legal.
  EXPECT_TRUE(game.diagnostics.at(0).suggestions.empty());
}

TEST(SlipAdvice, NamesAWrongSideToMove) {
  const Game game = read_repaired("a1d1 1-0", RepairMode::kNone, "3k5/9/9/9/9/9/9/9/R8/4K4 b");
  EXPECT_PRED2(has, game.diagnostics.at(0).data.text(), "the rest is legal if Red moves first");
}

TEST(SlipAdvice, SuggestsAMoveAtTheEndOfAGameTooLongToSearchWhole) {
  const Game game = read_one(repeated("H2+3 H8+7 H3-2 H7-8 ", 500) + "H2+4 *");
  EXPECT_EQ(game.diagnostics.at(0).suggestions.at(0).ply, 2001);
}

}  // namespace
}  // namespace xiangqi::testing
