// Undoing a slip in a record's tree, with the notes and variations of the moves concerned.
#pragma once

#include <vector>

#include "repair/explanations.hpp"

namespace xiangqi {

/// The nodes of one line, which is a variation unless it is the main line. The first node keeps its
/// id, so that links to the line stay good. Nodes that are dropped stay, with no link to them.
class LineSplicer {
 public:
  LineSplicer(Record& record, NodeId first);

  [[nodiscard]] const std::vector<NodeId>& nodes() const { return nodes_; }

  void replace(std::size_t index, Move move);
  void insert(std::size_t index, Move move);
  /// Drops a second copy. The first gets its variations, and whatever else its notes say.
  void drop_copy(std::size_t index, std::size_t plies);
  /// Notes go with their moves. Variations stay in their places, unless they can be played only at
  /// the other's. The positions are those before the two places in the mended line.
  void exchange(std::size_t a, std::size_t b, const Position& before_a, const Position& before_b,
                Reading reading);

 private:
  void relink();
  /// False for the first move of a variation, whose alternatives belong to the line above.
  [[nodiscard]] bool owns_alternatives(std::size_t index) const { return index > 0 || is_main_; }
  void swap_moves(NodeId a, NodeId b);
  void append_alternatives(NodeId to, NodeId first);

  Record& record_;
  bool is_main_;
  std::vector<NodeId> nodes_;
};

/// Removes the nodes that nothing leads to.
void drop_unlinked_nodes(Record& record);

}  // namespace xiangqi
