#include "game/cut.hpp"

#include <algorithm>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/repairs.hpp"

namespace xiangqi {
namespace {

/// Writes the moves that are cut, with their notes, as the text of one comment.
class Quoter : public PositionKeeper {
 public:
  Quoter(const Game& game, Language language)
      : PositionKeeper(game, game.final_position.value_or(Position())), language_(language) {}

  std::string quote(NodeId first, bool with_alternatives) {
    text_ = msg::kCommentCut().text(language_);
    walk_tree(game(), first, *this, with_alternatives);
    return std::move(text_);
  }
  void move(NodeId id) {
    const Notes& notes = notes_of(game(), id);
    if (!notes.comment_before.empty()) add("<" + notes.comment_before + ">");
    // A legal move is cut too, if it is in a variation of the main line's bad move.
    const Node& node = game().nodes[id];
    add(node.legal ? format_move(position(), node.move, game().notation.value_or(Notation::kUci))
                   : game().bad_moves.at(id));
    for (const int nag : notes.nags) add("$" + std::to_string(nag));
    if (!notes.comment.empty()) add("<" + notes.comment + ">");
  }
  bool open(NodeId first) {
    add("(");
    return PositionKeeper::open(first);
  }
  void close() {
    text_ += ')';
    PositionKeeper::close();
  }
  bool leave(NodeId id) { return leave_even_if_bad(id); }

 private:
  void add(std::string_view word) { text_.append(text_.ends_with('(') ? "" : " ").append(word); }

  Language language_;
  std::string text_;
};

/// Unlinks the bad replies to a node. The good ones keep their order. False if there were none.
bool cut_bad_replies(Game& game, Quoter& quoter, NodeId parent) {
  bool cut = false;
  NodeId first_good = kRoot;
  NodeId* link = &game.nodes[parent].next;
  for (NodeId id = *link; id != kRoot; id = game.nodes[id].alternative) {
    if (game.nodes[id].legal) {
      *link = id;
      link = &game.nodes[id].alternative;
      if (first_good == kRoot) first_good = id;
    } else {
      add_comment(game, first_good != kRoot ? first_good : parent, quoter.quote(id, false));
      cut = true;
    }
  }
  *link = kRoot;
  return cut;
}

}  // namespace

bool cut_bad_lines(Game& game, Language language) {
  Quoter quoter(game, language);
  const NodeId last = last_legal_node(game);
  const NodeId bad = game.nodes[last].next;
  if (bad != kRoot) {
    // Its alternatives go too: making one the main line would be a game that nobody played.
    add_comment(game, last, quoter.quote(bad, true));
    game.nodes[last].next = kRoot;
  }
  const bool damaged = std::any_of(
      game.diagnostics.begin(), game.diagnostics.end(),
      [](const Diagnostic& diagnostic) { return diagnostic.code == Code::kDamagedFile; });
  bool cut = bad != kRoot || damaged;
  if (cut && game.result != Result::kUnknown) {
    add_comment(game, last, msg::kCommentRecordedResult(name(game.result)).text(language));
    game.result = Result::kUnknown;
    game.second_result.reset();
    set_tag(game, "Result", "*");
  }
  for_each_in_preorder(game, [&](NodeId id) { cut = cut_bad_replies(game, quoter, id) || cut; });
  game.bad_moves.clear();
  return cut;
}

}  // namespace xiangqi
