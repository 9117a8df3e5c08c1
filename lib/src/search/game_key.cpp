#include "search/game_key.hpp"

#include <algorithm>

#include "game/tree.hpp"
#include "notation/quoted_moves.hpp"
#include "rules/geometry.hpp"
#include "text/packed_values.hpp"

namespace xiangqi {
namespace {

std::string key_bytes(const Game& game, Sameness sameness, bool reflect) {
  std::string bytes = main_line_bytes(game, reflect);
  if (sameness == Sameness::kMainLine) {
    // A main line with a bad move is identified by its legal moves and the text of the remaining
    // moves.
    if (game.bad_moves.empty()) return bytes;
    for (NodeId id = game.nodes[last_legal_node(game)].next; id != kRoot; id = game.nodes[id].next)
      pack_text(bytes, game.bad_moves.at(id));
    return bytes;
  }
  bytes.resize(kStartBytes);
  bytes += static_cast<char>(game.result);
  append_tree_bytes(bytes, game, reflect, [&](const Notes& notes) {
    std::string both;
    for (const std::string* const text : {&notes.comment, &notes.comment_before})
      pack_text(both, reflect ? with_mirrored_moves(*text, game.notation) : *text);
    return both;
  });
  return bytes;
}

}  // namespace

std::string main_line_bytes(const Game& game, bool reflect) {
  std::string bytes(kStartBytes + 2 * ix(game.plies), '\0');
  std::size_t size = 0;
  for (const Point point : kPoints)
    bytes[size++] = static_cast<char>(game.start[reflect ? mirrored(point) : point].index());
  bytes[size++] = static_cast<char>(game.start.side_to_move);
  for (NodeId id = game.nodes[kRoot].next; size < bytes.size(); id = game.nodes[id].next) {
    const Move move = reflect ? mirrored(game.nodes[id].move) : game.nodes[id].move;
    bytes[size++] = static_cast<char>(move.from.index());
    bytes[size++] = static_cast<char>(move.to.index());
  }
  return bytes;
}

void append_tree_bytes(std::string& bytes, const Game& game, bool reflect,
                       const CommentForm& comment_form) {
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    const Notes& notes = game.notes[node.notes];
    const std::string comments = node.notes == 0 ? "" : comment_form(notes);
    const bool has_notes = !comments.empty() || !notes.nags.empty();
    // In preorder, knowing which links each node has is enough to fix the tree's shape.
    bytes += static_cast<char>((node.next != kRoot ? 1 : 0) + (node.alternative != kRoot ? 2 : 0) +
                               (has_notes ? 4 : 0) + (id != kRoot && node.legal ? 8 : 0));
    if (id != kRoot && node.legal) {
      const Move move = reflect ? mirrored(node.move) : node.move;
      bytes.append({static_cast<char>(move.from.index()), static_cast<char>(move.to.index())});
    } else if (id != kRoot) {
      pack_text(bytes, game.bad_moves.at(id));
    }
    if (!has_notes) return;
    pack_text(bytes, comments);
    pack_number(bytes, notes.nags.size());
    for (const int nag : notes.nags) pack_number(bytes, ix(nag));
  });
}

Hash game_key(const Game& game, Sameness sameness, bool match_mirror) {
  const std::string plain = key_bytes(game, sameness, false);
  return hash_of(match_mirror ? std::min(plain, key_bytes(game, sameness, true)) : plain);
}

}  // namespace xiangqi
