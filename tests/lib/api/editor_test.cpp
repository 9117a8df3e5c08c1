// The public API for walking, editing and serialising a game.
#include <stdexcept>

#include "game/replay_stamp.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// A short game in which Black's first move has two variations.
constexpr const char* kBranching = "1. h2e2 h9g7 (1... h7e7 2. h0g2) (1... b9c7) 2. h0g2 {Good} *";

TEST(Tree, GivesRepliesPathsAndPositions) {
  const Game game = read_one(kBranching);
  const std::vector<NodeId> answers = replies(game, replies(game, kRoot).at(0));
  ASSERT_EQ(answers.size(), 3);
  const NodeId last = replies(game, answers[1]).at(0);
  EXPECT_EQ(path_to(game, last), (std::vector<NodeId>{game.nodes[kRoot].next, answers[1], last}));
  EXPECT_EQ(position_at(game, last), read_one("h2e2 h7e7 h0g2").final_position.value());
  EXPECT_EQ(position_at(game, kRoot), Position());
}

TEST(Tree, AnIllegalOrUnknownNodeThrows) {
  const Game game = read_one("h2e2 h9f8 h0g2");
  EXPECT_THROW(static_cast<void>(position_at(game, 2)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(position_at(game, 4)), std::out_of_range);
  EXPECT_THROW(static_cast<void>(replies(game, 4)), std::out_of_range);
  EXPECT_THROW(static_cast<void>(notes_of(game, 4)), std::out_of_range);
  EXPECT_THROW(static_cast<void>(position_at(read_one("[FEN \"9/9\"] *"), kRoot)),
               std::invalid_argument);
}

TEST(Tree, LinksBrokenByHandAreAnError) {
  Game circle = read_one("h2e2 h9g7");
  circle.nodes[2].next = circle.nodes[2].alternative = 2;
  EXPECT_THROW(static_cast<void>(main_line(circle)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(replies(circle, 1)), std::invalid_argument);
  EXPECT_THROW(GameEditor{circle}, std::invalid_argument);
  Game loose = read_one("h2e2");
  loose.nodes[1].next = 99;
  EXPECT_THROW(static_cast<void>(path_to(loose, 1)), std::invalid_argument);
}

TEST(Editor, BuildsAGameThatReadsBack) {
  GameEditor editor;
  editor.set_tag("red", "许银川");
  const NodeId cannon = editor.add_move(kRoot, "炮二平五");
  const NodeId horse = editor.add_move(cannon, "H8+7");
  editor.set_notes(editor.add_move(cannon, move_of("h7e7")), {"Same\r\nside", "", {5}});
  editor.add_move(horse, "h0g2");
  editor.set_result(Result::kDraw);
  EXPECT_EQ(editor.add_move(kRoot, "h2e2"), cannon);
  EXPECT_EQ(editor.parent(horse), cannon);

  const Game game = editor.finish();
  EXPECT_EQ(write_game(editor.draft(), "fen").bytes, write_game(game, "fen").bytes);
  EXPECT_EQ(game.plies, 3);
  EXPECT_EQ(codes_of(game), "");
  const Game again = read_one(write_game(game).bytes);
  EXPECT_EQ(tree_text(again), tree_text(read_one("h2e2 h9g7 (h7e7 $5 {Same\nside}) h0g2")));
  EXPECT_EQ(tag(again, "Red"), "许银川");
  EXPECT_EQ(again.result, Result::kDraw);
}

TEST(Editor, PromotesAndRemoves) {
  GameEditor editor(read_one(kBranching));
  const std::vector<NodeId> answers = replies(editor.draft(), 1);
  editor.promote(answers[0]);
  EXPECT_EQ(replies(editor.draft(), 1), answers);
  editor.promote(answers[2]);
  EXPECT_EQ(moves_of(editor.finish()), "h2e2 b9c7");
  const NodeId deep = replies(editor.draft(), answers[0]).at(0);
  editor.remove(answers[2]);
  editor.remove(answers[0]);
  EXPECT_EQ(tree_text(editor.finish()), tree_text(read_one("h2e2 h7e7 h0g2")));
  EXPECT_EQ(replies(editor.finish(), 1), std::vector<NodeId>{answers[1]});
  EXPECT_THROW(editor.add_move(deep, "i9h9"), std::out_of_range);
}

TEST(Editor, ChecksTheEndingAndTheResultAgainAfterEdits) {
  GameEditor editor(position_of("4k4/9/4N4/1C7/9/9/9/9/9/3K5 w"));
  editor.add_move(kRoot, "b6e6");
  EXPECT_EQ(codes_of(editor.finish()), "result-missing");
  GameEditor second(editor.finish());
  second.set_tag("Result", "红胜");
  second.mirror();
  const Game game = second.finish();
  EXPECT_EQ(codes_of(game), "");
  EXPECT_EQ(moves_of(game), "h6e6");
  EXPECT_EQ(game.ending.value().reason, Reason::kCheckmate);
  second.remove_tag("result");
  EXPECT_EQ(second.finish().result, Result::kUnknown);
}

TEST(Editor, KeepsTheFaultOfABadMoveUntilItIsRemoved) {
  const Game broken = read_one("1. 炮二平五 马８进６ 2. 马二进三");
  GameEditor editor(broken);
  editor.set_tag("Event", "Club");
  ASSERT_EQ(codes_of(editor.finish()), "illegal-move");
  EXPECT_EQ(editor.finish().diagnostics[0].message, broken.diagnostics[0].message);
  EXPECT_EQ(editor.finish().bad_moves.at(3), "马二进三");
  EXPECT_THROW(editor.mirror(), std::invalid_argument);
  EXPECT_THROW(editor.add_move(2, "h0g2"), std::invalid_argument);
  editor.remove(2);
  editor.add_move(1, broken.diagnostics[0].suggestions.at(0).move);
  EXPECT_EQ(codes_of(editor.finish()), "");
}

TEST(Editor, KeepsTheDiagnosticOfADamagedSourceFile) {
  const std::string bytes = write_game(read_one("h2e2 h9g7 h0g2"), "xqf").bytes;
  EXPECT_EQ(codes_of(GameEditor(read_one(bytes.substr(0, bytes.size() - 3))).finish()),
            "damaged-file");
}

TEST(Editor, KeepsTwoResultsUntilOneIsChosen) {
  GameEditor editor(read_one("[Result \"1-0\"] h2e2 0-1"));
  EXPECT_EQ(codes_of(editor.finish()), "result-mismatch");
  editor.set_result(Result::kBlackWins);
  EXPECT_EQ(codes_of(editor.finish()), "");
}

TEST(Editor, RechecksAMoveThatWasChangedByHand) {
  Game game = read_one("h2e2 h9g7 h0g2");
  game.nodes[2].move = {{15, 15}, {0, 0}};
  const Game checked = GameEditor(game).finish();
  EXPECT_EQ(checked.plies, 1);
  EXPECT_FALSE(is_sound(checked));
}

TEST(Editor, RefusesWrongArgumentsAndChangesNothing) {
  GameEditor editor(read_one(kBranching));
  const std::string before = write_game(editor.finish()).bytes;
  EXPECT_THROW(editor.add_move(kRoot, "h0f1"), std::invalid_argument);
  EXPECT_THROW(editor.add_move(kRoot, Move{{0, 0}, {9, 9}}), std::invalid_argument);
  EXPECT_THROW(editor.add_move(99, "h2e2"), std::out_of_range);
  EXPECT_THROW(editor.remove(kRoot), std::invalid_argument);
  EXPECT_THROW(editor.promote(99), std::out_of_range);
  EXPECT_THROW(editor.set_notes(1, {"\xFF", "", {}}), std::invalid_argument);
  EXPECT_THROW(editor.set_notes(1, {"", "", {-1}}), std::invalid_argument);
  for (const char* const name : {"", "a b", "x\"]", "1st", "fen"})
    EXPECT_THROW(editor.set_tag(name, "x"), std::invalid_argument) << name;
  EXPECT_EQ(write_game(editor.finish()).bytes, before);
  GameEditor without_start(read_one("[FEN \"9/9\"] *"));
  EXPECT_THROW(without_start.add_move(kRoot, "h2e2"), std::invalid_argument);
}

TEST(Editor, ChangesTheCallersGameInPlaceAndKeepsEveryNodesId) {
  Game game = read_one(kBranching);
  const std::vector<NodeId> answers = replies(game, 1);
  GameEditor editor(&game);
  editor.remove(answers[0]);
  const NodeId added = editor.add_move(answers[2], "b0c2");
  editor.promote(answers[2]);
  editor.check();
  EXPECT_EQ(&editor.draft(), &game);
  EXPECT_EQ(moves_of(game), "h2e2 b9c7 b0c2");
  EXPECT_EQ(game.plies, 3);
  EXPECT_EQ(path_to(game, added), (std::vector<NodeId>{1, answers[2], added}));
  // The comment of the removed line is gone, so no format can be said to lose it.
  EXPECT_EQ(write_game(game, "wxf").lost, Strings{"variations"});
}

TEST(Editor, ANewStartKeepsTheMovesAndMarksThoseThatItMakesIllegal) {
  Game game = read_one("h2e2 h9g7 {kept} h0g2 i9h9");
  GameEditor editor(&game);
  const char* const without_horse =
      "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKAB1R w - - 0 1";
  editor.set_start(position_of(without_horse));
  EXPECT_EQ(tag(game, "FEN"), without_horse);
  EXPECT_EQ(moves_of(game), "h2e2 h9g7");
  EXPECT_EQ(codes_of(game), "illegal-move");
  EXPECT_EQ(game.bad_moves, (std::map<NodeId, std::string>{{3, "h0g2"}, {4, "i9h9"}}));

  editor.set_start(Position());
  EXPECT_EQ(tree_text(game), tree_text(read_one("h2e2 h9g7 {kept} h0g2 i9h9")));
  EXPECT_EQ(codes_of(game) + std::string(tag(game, "FEN")), "");
}

TEST(Editor, ANewStartRepairsAGameWhoseFenCannotBeRead) {
  Game game = read_one("[FEN \"9/9\"]\n1. 炮二平五 马８进７ *");
  ASSERT_EQ(game.bad_fen, "9/9");
  GameEditor(&game).set_start(Position());
  EXPECT_EQ(moves_of(game) + codes_of(game) + game.bad_fen, "h2e2 h9g7");
}

TEST(Editor, ANewStartMakesBadMovesLegalInTheGamesOwnNotation) {
  const std::string without_horse =
      "[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKAB1R w\"]\n";
  for (const char* const moves :
       {"C2=5 H8+7 H2+3 R9=8", "炮二平五 马８进７ 马二进三 车９平８", "h2e2 h9g7 h0g2 i9h9",
        "h3e3 h10g8 h1g3 i10h10", "P2-5 M8.7 M2.3 X9-8", "Che3 Hg8 Hg3 Rh10"}) {
    Game game = read_one(without_horse + moves + " *");
    ASSERT_EQ(game.plies, 2) << moves;
    const std::optional<Notation> notation = game.notation;
    GameEditor(&game).set_start(Position());
    EXPECT_EQ(moves_of(game) + codes_of(game), "h2e2 h9g7 h0g2 i9h9") << moves;
    EXPECT_EQ(game.notation, notation) << moves;
  }
  // With ranks 0-9, a3a4 would be legal, but this game counts its ranks from 1.
  Game game = read_one("h3e3 h10g8 h1g3 i10h10 a3a4 *");
  GameEditor(&game).set_start(Position());
  EXPECT_EQ(game.plies, 4);
}

TEST(ReplayStamp, OnlyAGameThatWasChangedByHandIsReplayed) {
  const auto is_trusted = [](const Game& game) { return &*ReplayedGame(game) == &game; };
  const Game game = read_one(kBranching);
  EXPECT_TRUE(is_trusted(game));
  EXPECT_TRUE(is_trusted(read_one("h2e2 a9a1")));
  EXPECT_TRUE(is_trusted(GameEditor(game).finish()));
  EXPECT_TRUE(is_trusted(deserialize_game(serialize_game(game))));

  std::vector<Game> changed(5, game);
  changed[0].nodes[2].move = move_of("a9a1");
  changed[1].plies = 99;
  changed[2].start[Point(7, 2)] = Piece();
  changed[3].final_position = Position();
  changed[4].nodes[1].legal = false;
  for (const Game& each : changed) {
    EXPECT_FALSE(is_trusted(each));
    EXPECT_EQ((*ReplayedGame(each)).plies, std::ssize(main_line(*ReplayedGame(each))));
  }
}

TEST(Serialising, KeepsAllThatAGameSaysInEveryLanguage) {
  const auto all_about = [](const Game& game) {
    std::string text = game.bad_fen + std::string(game.format) + std::string(game.encoding);
    for (const Language language :
         {Language::kEnglish, Language::kChinese, Language::kVietnamese}) {
      text += format_replay_json(game, {.language = language, .variations = true}) +
              format_viewer_json(game, language) + repairs_json(game, language);
      for (const Diagnostic& fault : game.diagnostics)
        text += fault.message + format_diagnostic(game, fault, {true, false, language});
    }
    return text;
  };
  std::vector<Game> games;
  for (const RepairMode repair : {RepairMode::kNone, RepairMode::kGuess}) {
    read_path((source_dir() / "samples").string(), [&](const Game& game) { games.push_back(game); },
              {.repair = repair});
  }
  for (const char* const text :
       {kBranching, "[FEN \"9/9\"] h2e2 *", "hello", "[Result \"1-0\"] h3e3 a10a2 0-1"})
    games.push_back(read_one(text));
  for (const Game& game : games) {
    const std::string bytes = serialize_game(game);
    EXPECT_EQ(all_about(deserialize_game(bytes)), all_about(game));
    EXPECT_EQ(serialize_game(deserialize_game(bytes)), bytes);
  }
}

TEST(Serialising, RefusesDamagedBytes) {
  const std::string bytes = serialize_game(read_one(kBranching));
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string flipped = bytes;
    flipped[at] ^= 1;
    EXPECT_THROW(static_cast<void>(deserialize_game(flipped)), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(deserialize_game(bytes.substr(0, at))), std::invalid_argument);
  }
}

}  // namespace
}  // namespace xiangqi::testing
