#include "repair/cut.hpp"

#include <algorithm>

#include "game/tags.hpp"
#include "game/tree.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// Writes a part of the tree as its source had it.
class Quoter {
 public:
  explicit Quoter(const Record& record) : record_(record) {}

  std::string quote(NodeId first, bool with_alternatives) {
    text_ = "Cut at a bad move:";
    walk_tree(record_, first, *this, with_alternatives);
    return std::move(text_);
  }
  void move(NodeId id) {
    const Notes& notes = notes_of(record_, id);
    if (!notes.comment_before.empty()) add("<" + notes.comment_before + ">");
    add(written_text(record_, id));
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

  const Record& record_;
  std::string text_;
};

/// Unlinks the bad replies to a node. The good ones keep their order. False if there were none.
bool cut_bad_replies(Record& record, NodeId parent) {
  bool cut = false;
  NodeId first_good = kRoot;
  NodeId* link = &record.nodes[parent].next;
  for (NodeId id = *link; id != kRoot; id = record.nodes[id].alternative) {
    if (record.nodes[id].legal) {
      *link = id;
      link = &record.nodes[id].alternative;
      if (first_good == kRoot) first_good = id;
    } else {
      add_comment(record, first_good != kRoot ? first_good : parent,
                  Quoter(record).quote(id, false));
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

FaultScope worst_fault_scope(const Record& record) {
  if (record.abandoned) return FaultScope::kStart;
  FaultScope worst = FaultScope::kNone;
  for (const Diagnostic& diagnostic : record.diagnostics)
    worst = std::max(worst, scope_of(diagnostic));
  return worst;
}

bool cut_bad_lines(Record& record) {
  NodeId last = kRoot;
  for (int ply = 0; ply < record.plies; ++ply) last = record.nodes[last].next;
  const NodeId bad = record.nodes[last].next;
  if (bad != kRoot) {
    // Its alternatives go too: making one the main line would be a game that nobody played.
    add_comment(record, last, Quoter(record).quote(bad, true));
    record.nodes[last].next = kRoot;
  }
  const bool damaged = std::any_of(
      record.diagnostics.begin(), record.diagnostics.end(),
      [](const Diagnostic& diagnostic) { return diagnostic.code == Code::kDamagedFile; });
  bool cut = bad != kRoot || damaged;
  if (cut && record.result != Result::kUnknown) {
    add_comment(record, last, std::string("Recorded result: ").append(name(record.result)));
    record.result = record.closing_result = Result::kUnknown;
    set_tag(record, "Result", "*");
  }
  for_each_in_preorder(record, [&](NodeId id) { cut = cut_bad_replies(record, id) || cut; });
  return cut;
}

}  // namespace xiangqi
