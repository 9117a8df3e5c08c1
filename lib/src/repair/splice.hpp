// Editing one line in a record's tree of moves, without losing any comment, glyph or variation.
#pragma once

#include <cstddef>
#include <vector>

#include "game/record.hpp"

namespace xiangqi {

/// Edits the main line or one variation. Moves are addressed by their index in the line. The line's
/// first node always keeps its id, so that links to the line stay valid. A removed node is only
/// unlinked, and stays in the record until `drop_unlinked_nodes`.
class LineSplicer {
 public:
  LineSplicer(Record& record, NodeId first);

  /// The line's nodes in the order of play.
  [[nodiscard]] const std::vector<NodeId>& nodes() const { return nodes_; }

  /// Replaces the move at `index`, keeping its comments, glyphs and variations.
  void replace(std::size_t index, Move move);
  /// Inserts a move before the move at `index`.
  void insert(std::size_t index, Move move);
  /// Removes `plies` moves at `index`, which repeat the moves just before them. The first copy
  /// inherits the variations of the removed copy, and any comment or glyph that it lacks.
  void drop_copy(std::size_t index, std::size_t plies);
  /// Exchanges the moves at two indexes, with their comments and glyphs. A variation stays where it
  /// is, unless all its moves are legal only from the other index. `before_a` and `before_b` are
  /// the positions before the two indexes in the repaired line.
  void exchange(std::size_t a, std::size_t b, const Position& before_a, const Position& before_b,
                NotationChoice reading);

 private:
  /// Sets each node's `next` link from the order in `nodes_`.
  void relink();
  /// False for the first move of a variation, whose alternatives belong to the parent line.
  [[nodiscard]] bool owns_alternatives(std::size_t index) const {
    return index > 0 || is_main_line_;
  }
  /// Swaps the moves and notes of two nodes, but not their links. A comment that precedes either
  /// move ends up before `a`, because such a comment introduces the variation.
  void swap_moves(NodeId a, NodeId b);
  /// Adds the chain of alternatives that begins with `first` after the last alternative of `to`.
  void append_alternatives(NodeId to, NodeId first);

  Record& record_;
  bool is_main_line_;
  std::vector<NodeId> nodes_;
};

/// Removes the nodes that cannot be reached from the root, and renumbers the other nodes.
void drop_unlinked_nodes(Record& record);

}  // namespace xiangqi
