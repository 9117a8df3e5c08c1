#include "repair/splice.hpp"

#include <algorithm>
#include <utility>

#include "game/tree.hpp"
#include "notation/trial.hpp"

namespace xiangqi {

LineSplicer::LineSplicer(Record& record, NodeId first)
    : record_(record), is_main_line_(first == record.nodes[kRoot].next) {
  for (NodeId id = first; id != kRoot; id = record.nodes[id].next) nodes_.push_back(id);
}

void LineSplicer::replace(std::size_t index, Move move) {
  record_.nodes[nodes_[index]].move = move;
  record_.written[nodes_[index]].pattern = stored_pattern(move);
}

void LineSplicer::insert(std::size_t index, Move move) {
  // The new move takes over the existing node, and the written move goes into a node added after
  // it.
  const NodeId place = nodes_[index];
  const auto added = static_cast<NodeId>(record_.nodes.size());
  record_.nodes.emplace_back();
  record_.written.emplace_back().span = {record_.written[place].span.offset, 0};
  swap_moves(place, added);
  if (owns_alternatives(index))
    std::swap(record_.nodes[place].alternative, record_.nodes[added].alternative);
  nodes_.insert(nodes_.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
  replace(index, move);
  relink();
}

void LineSplicer::drop_copy(std::size_t index, std::size_t plies) {
  for (std::size_t i = index; i < index + plies; ++i) {
    const NodeId kept = nodes_[i - plies];
    const Notes notes = notes_of(record_, nodes_[i]);
    const Notes had = notes_of(record_, kept);
    if (notes.comment_before != had.comment_before)
      add_comment(record_, kept, notes.comment_before);
    if (notes.comment != had.comment) add_comment(record_, kept, notes.comment);
    for (const int nag : notes.nags) {
      if (std::find(had.nags.begin(), had.nags.end(), nag) == had.nags.end())
        add_nag(record_, kept, nag);
    }
    append_alternatives(kept, std::exchange(record_.nodes[nodes_[i]].alternative, kRoot));
  }
  const auto first = nodes_.begin() + static_cast<std::ptrdiff_t>(index);
  nodes_.erase(first, first + static_cast<std::ptrdiff_t>(plies));
  relink();
}

void LineSplicer::exchange(std::size_t a, std::size_t b, const Position& before_a,
                           const Position& before_b, NotationChoice reading) {
  swap_moves(nodes_[a], nodes_[b]);
  // Detaches and returns each variation at `index` that cannot be played to its end from `here`,
  // but can from `there`.
  const auto detach_misplaced = [&](std::size_t index, const Position& here,
                                    const Position& there) {
    std::vector<NodeId> misplaced;
    NodeId* link = &record_.nodes[nodes_[index]].alternative;
    while (owns_alternatives(index) && *link != kRoot) {
      const std::vector<MovePattern> patterns = line_patterns(record_, *link);
      NodeId& next = record_.nodes[*link].alternative;
      if (reach(here, patterns, reading) < patterns.size() &&
          reach(there, patterns, reading) == patterns.size()) {
        misplaced.push_back(std::exchange(*link, std::exchange(next, kRoot)));
      } else {
        link = &next;
      }
    }
    return misplaced;
  };
  const std::vector<NodeId> for_b = detach_misplaced(a, before_a, before_b);
  for (const NodeId id : detach_misplaced(b, before_b, before_a))
    append_alternatives(nodes_[a], id);
  for (const NodeId id : for_b) append_alternatives(nodes_[b], id);
  relink();
}

void LineSplicer::relink() {
  for (std::size_t i = 0; i < nodes_.size(); ++i)
    record_.nodes[nodes_[i]].next = i + 1 < nodes_.size() ? nodes_[i + 1] : kRoot;
}

void LineSplicer::swap_moves(NodeId a, NodeId b) {
  std::swap(record_.nodes[a].move, record_.nodes[b].move);
  std::swap(record_.nodes[a].notes, record_.nodes[b].notes);
  std::swap(record_.written[a].pattern, record_.written[b].pattern);
  std::swap(record_.written[a].span, record_.written[b].span);
  if (notes_of(record_, b).comment_before.empty()) return;
  std::string before = std::exchange(mutable_notes(record_, b).comment_before, {});
  add_comment_before(record_, a, before);
}

void LineSplicer::append_alternatives(NodeId to, NodeId first) {
  while (record_.nodes[to].alternative != kRoot) to = record_.nodes[to].alternative;
  record_.nodes[to].alternative = first;
}

void drop_unlinked_nodes(Record& record) {
  std::vector<NodeId> new_ids(record.nodes.size());
  std::vector<Node> nodes;
  std::vector<Written> written;
  for_each_in_preorder(record, [&](NodeId id) {
    new_ids[id] = static_cast<NodeId>(nodes.size());
    nodes.push_back(record.nodes[id]);
    written.push_back({record.written[id].pattern, record.written[id].span});
  });
  for (NodeId id = 0; id < nodes.size(); ++id) {
    Node& node = nodes[id];
    node.next = new_ids[node.next];
    node.alternative = new_ids[node.alternative];
    if (id != kRoot) written[written[id].parent].last_reply = id;
    if (node.next != kRoot) written[node.next].parent = id;
    if (node.alternative != kRoot) written[node.alternative].parent = written[id].parent;
  }
  record.nodes = std::move(nodes);
  record.written = std::move(written);
}

}  // namespace xiangqi
