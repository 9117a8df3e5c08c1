#include "repair/cut.hpp"

#include <algorithm>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/repairs.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// Writes a part of the tree as its source had it.
class Quoter {
 public:
  Quoter(const Game& game, const MoveText& text_of, Language language)
      : game_(game), text_of_(text_of), language_(language) {}

  std::string quote(NodeId first, bool with_alternatives) {
    text_ = msg::kCommentCut().text(language_);
    walk_tree(game_, first, *this, with_alternatives);
    return std::move(text_);
  }
  void move(NodeId id) {
    const Notes& notes = notes_of(game_, id);
    if (!notes.comment_before.empty()) add("<" + notes.comment_before + ">");
    add(text_of_(id));
    for (const int nag : notes.nags) add("$" + std::to_string(nag));
    if (!notes.comment.empty()) add("<" + notes.comment + ">");
  }
  bool open(NodeId /*first*/) {
    add("(");
    return true;
  }
  void close() { text_ += ')'; }
  static bool leave(NodeId /*id*/) { return true; }

 private:
  void add(std::string_view word) { text_.append(text_.ends_with('(') ? "" : " ").append(word); }

  const Game& game_;
  const MoveText& text_of_;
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

FaultScope scope_of(const Diagnostic& diagnostic) {
  if (diagnostic.severity != Severity::kError) return FaultScope::kNone;
  switch (diagnostic.code) {
    case Code::kResultMismatch:
    case Code::kResultMissing:
    case Code::kRulingMismatch:
    case Code::kPlayedOn: return FaultScope::kVerdictOnly;
    default: return diagnostic.variation ? FaultScope::kVariations : FaultScope::kMainLine;
  }
}

}  // namespace

FaultScope worst_diagnosed_scope(const Game& game) {
  FaultScope worst = FaultScope::kNone;
  for (const Diagnostic& diagnostic : game.diagnostics)
    worst = std::max(worst, scope_of(diagnostic));
  return worst;
}

FaultScope worst_fault_scope(const Record& record) {
  return record.abandoned ? FaultScope::kStart : worst_diagnosed_scope(record);
}

bool cut_bad_lines(Record& record, Language language) {
  const Result recorded = record.result;
  const bool cut = cut_bad_lines(
      record, [&](NodeId id) { return written_text(record, id); }, language);
  if (record.result != recorded) record.closing_result = record.result;
  return cut;
}

bool cut_bad_lines(Game& game, const MoveText& text_of, Language language) {
  Quoter quoter(game, text_of, language);
  NodeId last = kRoot;
  for (int ply = 0; ply < game.plies; ++ply) last = game.nodes[last].next;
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
  return cut;
}

}  // namespace xiangqi
