// Mending a line with `GameEditor`, and editing with undo in an `EditSession`.
#include <random>

#include <nlohmann/json.hpp>

#include "game/tags.hpp"
#include "support/support.hpp"
#include "support/tree_text.hpp"

namespace xiangqi::testing {
namespace {

NodeId main_node(const Game& game, int ply) {
  NodeId id = kRoot;
  for (; ply > 0; --ply) id = game.nodes[id].next;
  return id;
}

nlohmann::json screen_of(const EditSession& session, const Message& refusal = {}) {
  return nlohmann::json::parse(
      format_editor_json(session, refusal, Notation::kWxf, Language::kEnglish));
}

std::string tree_of(const EditSession& session) { return tree_text(session.editor().draft()); }

TEST(Mending, AMissingPairIsInsertedAndTheLaterMovesKeepTheirComments) {
  // The pair 2. 炮八进二 马２进３ is missing, so that the cannon seems to move along the wrong
  // rank.
  GameEditor editor(
      read_one("1. 炮二平一 卒３进１ 2. 炮八平七 {a} (2. 炮八平三 {v}) 象３进５ 3. 炮七进三 {b} "
               "象５进３ *"));
  const NodeId after_gap = main_node(editor.draft(), 3);
  editor.insert_move(after_gap, move_of("b2b4"));
  editor.insert_move(after_gap, move_of("b9c7"));
  EXPECT_EQ(tree_text(editor.draft()), "h2i2 c6c5 b2b4 b9c7 b4c4 {a} (b4g4 {v}) c9e7 c4c7 {b} ?");
  EXPECT_EQ(editor.draft().bad_moves.begin()->second, "象５进３");
}

TEST(Mending, AMoveThatOnlyTheSlipMadeATandemMoveStaysLegal) {
  // The first move should be 车八平七. As it is, both chariots stand on the ninth file.
  GameEditor editor(
      read_one("[FEN \"5k3/9/9/9/9/R8/9/9/9/1R1K5 w\"] 1. 车八平九 将６平５ 2. 车九退一 *"));
  editor.replace_move(main_node(editor.draft(), 1), move_of("b0c0"));
  EXPECT_EQ(tree_text(editor.draft()), "b0c0 f9e9 a4a3");
}

TEST(Mending, AReplacedMoveKeepsItsNotesAndTheRestIsCheckedAgain) {
  GameEditor editor(read_one("1. C2=5 H8+7 2. H2+4! {slip} R9=8 {fine} 3. R1=2 1-0"));
  editor.replace_move(main_node(editor.draft(), 3), move_of("h0g2"));
  EXPECT_EQ(tree_text(editor.draft()), "h2e2 h9g7 h0g2 $1 {slip} i9h9 {fine} i0h0");
  EXPECT_EQ(codes_of(editor.draft()), "");
  editor.replace_move(main_node(editor.draft(), 3), move_of("b0c2"));
  EXPECT_EQ(codes_of(editor.draft()), "illegal-move");
  EXPECT_EQ(editor.draft().bad_moves.begin()->second, "R1=2");
}

TEST(Mending, ADeletedMoveLeavesItsCommentAndItsReplies) {
  GameEditor editor(read_one("1. h2e2 h9g7 {one} 2. h9g7 {two} h0g2 {three} (b0c2) i9h9 *"));
  editor.delete_move(main_node(editor.draft(), 3));
  EXPECT_EQ(tree_text(editor.draft()), "h2e2 h9g7 {one\ntwo} h0g2 {three} (b0c2) i9h9");
  EXPECT_TRUE(is_sound(editor.draft()));
}

TEST(Mending, AMoveInsertedInAVariationLeavesTheOtherLinesAlone) {
  GameEditor editor(read_one("1. h2e2 ({why} h9g7 h0g2) (c3c4) b9c7 *"));
  editor.insert_move(replies(editor.draft(), kRoot).at(1), move_of("b2e2"));
  EXPECT_EQ(tree_text(editor.draft()), "h2e2 ({why} b2e2 h9g7 h0g2) (c3c4) b9c7");
}

TEST(Mending, AWrongArgumentChangesNothing) {
  GameEditor editor(read_one("1. C2=5 H8+7 2. H2+4 R9=8 *"));
  const std::string before = serialize_game(editor.draft());
  EXPECT_THROW(editor.replace_move(main_node(editor.draft(), 1), move_of("a0a5")),
               std::invalid_argument);
  EXPECT_THROW(editor.insert_move(main_node(editor.draft(), 4), move_of("a0a1")),
               std::invalid_argument);
  EXPECT_THROW(editor.delete_move(main_node(editor.draft(), 4)), std::invalid_argument);
  EXPECT_THROW(editor.delete_move(kRoot), std::invalid_argument);
  EXPECT_EQ(serialize_game(editor.draft()), before);
}

TEST(EditSession, TakesTypedMovesInAnyNotationAndRefusesWithTheReason) {
  EditSession session;
  EXPECT_TRUE(
      session.play("1. 炮二平五马8进7 2.H2+3，i9h9 3. Xe 1 bình 2", Notation::kChinese).empty());
  EXPECT_EQ(tree_of(session), "h2e2 h9g7 h0g2 i9h9 i0h0");
  const Message why = session.play("卒7进1 马八进六", Notation::kChinese);
  EXPECT_TRUE(why.text().starts_with("马八进六: the horse on b0 has its leg blocked"))
      << why.text();
  EXPECT_EQ(screen_of(session, why)["refusal"]["points"][0], "b0");
  EXPECT_EQ(session.play(move_of("b9d8")).id(), "horse-leg");
  EXPECT_FALSE(session.play("hello", Notation::kWxf).empty());
  EXPECT_FALSE(session.play("12.", Notation::kWxf).empty());
  EXPECT_EQ(tree_of(session), "h2e2 h9g7 h0g2 i9h9 i0h0");
}

TEST(EditSession, TheChosenNotationDecidesWhatATextMeans) {
  EditSession session;
  EXPECT_TRUE(session.play("P2.1", Notation::kVietnamese).empty());
  EXPECT_TRUE(session.play("a7a6", Notation::kUci1).empty());
  EXPECT_EQ(tree_of(session), "h2h3 a6a5");
}

TEST(EditSession, AMoveThatIsThereAlreadyIsNoEdit) {
  EditSession session(read_one("1. h2e2 h9g7 *"));
  EXPECT_TRUE(session.play(move_of("h2e2")).empty());
  EXPECT_FALSE(session.can_undo());
  EXPECT_TRUE(session.play("b9c7 b0c2", Notation::kUci).empty());
  EXPECT_EQ(screen_of(session)["isInVariation"], true);
  session.promote();
  EXPECT_EQ(tree_of(session), "h2e2 b9c7 (h9g7) b0c2");
}

TEST(EditSession, TheRulingAppearsAsSoonAsThereIsOne) {
  EditSession session;
  EXPECT_TRUE(
      session.play(repeated("h0g2 h9g7 g2h0 g7h9 ", 2) + "h0g2 h9g7 g2h0", Notation::kUci).empty());
  EXPECT_FALSE(screen_of(session).contains("ruling"));
  EXPECT_TRUE(session.play(move_of("g7h9")).empty());
  EXPECT_EQ(screen_of(session)["ruling"]["result"], "1/2-1/2");
  EXPECT_EQ(session.editor().draft().result, Result::kUnknown);
}

TEST(EditSession, AMateGivesTheResultAndOneUndoTakesBothBack) {
  EditSession session;
  EXPECT_EQ(session.set_start({}).id(), "no-general");
  EXPECT_TRUE(session.set_start(position_of("5k3/1R7/9/9/9/9/9/9/9/R2K5 w").setup()).empty());
  EXPECT_TRUE(session.play(move_of("a0a9")).empty());
  EXPECT_EQ(session.editor().draft().result, Result::kRedWins);
  session.undo();
  EXPECT_EQ(session.editor().draft().result, Result::kUnknown);
  EXPECT_EQ(tree_of(session), "");
}

TEST(EditSession, TypingIsUndoneAsAWholeAndABadTagIsRefused) {
  EditSession session;
  for (const char* const name : {"H", "Hu", "Hu Ronghua"})
    EXPECT_TRUE(session.set_tag("Red", name).empty());
  EXPECT_EQ(session.set_tag("红方", "x").id(), "edit-bad-tag-name");
  EXPECT_EQ(session.set_tag("fen", "x").id(), "edit-file-tag");
  EXPECT_EQ(session.set_tag("Variant", "jieqi").id(), "edit-file-tag");
  session.undo();
  EXPECT_FALSE(session.can_undo());
  session.redo();
  EXPECT_EQ(tag(session.editor().draft(), "Red"), "Hu Ronghua");
}

TEST(EditSession, ABrokenGameOpensAtItsFault) {
  EditSession session(read_one("1. C2=5 H8+7 2. H2+4 R9=8 *"));
  const nlohmann::json screen = screen_of(session);
  EXPECT_EQ(screen["line"][2]["state"], "bad");
  EXPECT_EQ(screen["line"][3]["state"], "unplayed");
  EXPECT_EQ(screen["firstFault"], screen["current"]);
  EXPECT_PRED2(has, screen["fault"]["text"].get<std::string>(), "leg blocked");
  EXPECT_EQ(session.play(move_of("h0g2")).id(), "edit-after-bad-move");
  EXPECT_TRUE(session.play(move_of("h0g2"), Placement::kReplace).empty());
  EXPECT_FALSE(screen_of(session).contains("firstFault"));
}

TEST(EditSession, AGameFromADamagedFileHasNoResultUntilTheUserGivesOne) {
  Game game = read_one("1. C2=5 H8+7 1-0");
  game.diagnostics.push_back({});
  game.diagnostics.back().code = Code::kDamagedFile;
  EditSession session(game);
  EXPECT_EQ(screen_of(session)["result"], "*");
  EXPECT_PRED2(has, tree_of(session), "1-0");
  session.set_result(Result::kDraw);
  EXPECT_EQ(read_one(write_game(session.editor().finish()).bytes).result, Result::kDraw);
}

TEST(EditSession, AnAddressLeadsBackToItsMove) {
  EditSession session(read_one("1. h2e2 h9g7 (b9c7) (c6c5 b0c2 (h0g2 b9c7)) *"));
  const MoveAddress address{3, {{2, 2}, {3, 1}}};
  session.go_to(address);
  EXPECT_EQ(session.editor().draft().nodes[session.current()].move, move_of("h0g2"));
  EXPECT_EQ(session.address().variations, address.variations);
  session.go_to(MoveAddress{99, {}});
  EXPECT_EQ(session.address().ply, 2U);
}

/// All that a game says, as text.
std::string whole_record(const Game& game) {
  std::string text =
      format_fen(game.start) + ' ' + std::string(name(game.result)) + ' ' + tree_text(game);
  for_each_in_preorder(game, [&](NodeId id) {
    if (game.bad_moves.contains(id)) text += ' ' + game.bad_moves.at(id);
  });
  for (const Tag& entry : game.tags) {
    if (!describes_file(entry) && entry.name != "Result")
      text += ' ' + entry.name + '=' + entry.value;
  }
  return text;
}

void make_random_edit(EditSession& session, std::mt19937& random) {
  const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
  const Game& game = session.editor().draft();
  if (random() % 3 == 0) {
    std::vector<NodeId> nodes;
    for_each_in_preorder(game, [&](NodeId id) { nodes.push_back(id); });
    session.go_to(pick(nodes));
  }
  const NodeId node = session.current();
  const auto play = [&](Placement placement) {
    const NodeId before = placement == Placement::kAfter ? node : session.editor().parent(node);
    if (before != kRoot && !game.nodes[before].legal) return;
    const std::vector<Move> moves = session.editor().position_at(before).legal_moves();
    EXPECT_TRUE(moves.empty() || session.play(pick(moves), placement).empty());
  };
  const Strings texts{"好棋", "a {b} \"c\"", "two\nlines", "1. C2=5"};
  switch (node == kRoot ? 8 + random() % 4 : random() % 16) {
    case 0: return play(Placement::kReplace);
    case 1: return play(Placement::kBefore);
    case 2: return static_cast<void>(session.delete_move());
    case 3: return session.delete_line();
    case 4: return session.promote();
    case 5: return session.set_notes({pick(texts), "", {static_cast<int>(1 + random() % 19)}});
    case 6: return session.set_result(static_cast<Result>(random() % 4));
    case 7:
      return static_cast<void>(
          session.set_tag(pick(Strings{"Red", "Own"}), pick(Strings{"", "胡", "a\\"})));
    case 8: return session.set_notes({pick(texts), "", notes_of(game, node).nags});
    default: return play(Placement::kAfter);
  }
}

/// Edits, undoes or redoes at random. `history` has the game after each step that can be undone or
/// redone, and `done` is the index of the present game.
void take_random_step(EditSession& session, std::mt19937& random, Strings& history,
                      std::size_t& done) {
  const auto choice = random() % 10;
  if (choice < 2) {
    session.undo();
    done -= done > 0 ? 1U : 0U;
  } else if (choice < 3) {
    session.redo();
    done += done + 1 < history.size() ? 1U : 0U;
  } else {
    const std::uint64_t revision = session.revision();
    make_random_edit(session, random);
    if (session.revision() == revision) return;
    // More typing in the same field extends the last step.
    EditSession undone = session;
    std::size_t steps = 0;
    for (; undone.can_undo(); undone.undo()) ++steps;
    ASSERT_TRUE(steps == done || steps == done + 1);
    history.resize(done = steps);
    history.push_back(whole_record(session.editor().draft()));
  }
}

TEST(EditSession, AfterRandomEditsWithUndoAndRedoTheSavedGameIsTheOneOnScreen) {
  for (unsigned seed = 0; seed < (XIANGQI_SANITIZED ? 9U : 45U); ++seed) {
    std::mt19937 random(seed);
    Game start = read_one("1. C2=5 H8+7 {a} 2. H2+3 (2. P7+1) R9=8 3. R1=2 H2+3 4. P7+1 P7+1 *");
    start.notation = seed % 9 < 8 ? std::optional(kNotations.at(seed % 9)) : std::nullopt;
    start.ranks_from_one = start.notation == Notation::kUci1 || start.notation == Notation::kSan;
    EditSession session(start);
    Strings history{whole_record(start)};
    std::size_t done = 0;
    for (int step = 0; step < 40; ++step) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
      take_random_step(session, random, history, done);
      ASSERT_EQ(whole_record(session.editor().draft()), history.at(done));
      const std::string saved = convert_game(session.editor().finish(),
                                             {.format = "jsonl", .on_error = BrokenGame::kKeep})
                                    .bytes;
      ASSERT_EQ(whole_record(read_one(saved)), history.at(done)) << saved;
      ASSERT_EQ(screen_of(session).contains("firstFault"),
                !session.editor().draft().bad_moves.empty());
    }
  }
}

}  // namespace
}  // namespace xiangqi::testing
