#include "search/duplicates.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "game/tree.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// Bytes that differ whenever the games do.
std::string description(const Game& game, Sameness sameness, bool mirror) {
  std::string bytes;
  for (const Point point : kPoints)
    bytes += static_cast<char>(game.start[mirror ? mirrored(point) : point].index());
  bytes += static_cast<char>(game.start.side_to_move);
  const auto add_move = [&](Move move) {
    if (mirror) move = mirrored(move);
    bytes.append({static_cast<char>(move.from.index()), static_cast<char>(move.to.index())});
  };
  if (sameness == Sameness::kMainLine) {
    for (const Move move : main_line(game)) add_move(move);
    return bytes;
  }
  bytes += static_cast<char>(game.result);
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    if (id != kRoot) add_move(node.move);
    // In preorder, which links each node has is enough to fix the tree's shape.
    bytes += static_cast<char>((node.next != kRoot ? 1 : 0) + (node.alternative != kRoot ? 2 : 0) +
                               (node.notes != 0 ? 4 : 0));
    if (node.notes == 0) return;
    const Notes& notes = notes_of(game, id);
    for (const std::string& text : {notes.comment, notes.comment_before})
      bytes.append(std::to_string(text.size())).append(":").append(text);
    for (const int nag : notes.nags) bytes.append(std::to_string(nag)).append(",");
    bytes += ';';
  });
  return bytes;
}

/// The slot that holds the key, or else the free one where it belongs. One must be free.
Hash& slot_for(std::vector<Hash>& slots, Hash key) {
  std::size_t index = key.low % slots.size();
  while (slots[index] != key && slots[index] != Hash())
    index = index + 1 == slots.size() ? 0 : index + 1;
  return slots[index];
}

}  // namespace

Hash game_key(const Game& game, Sameness sameness, bool match_mirror) {
  const std::string plain = description(game, sameness, false);
  return hash_of(match_mirror ? std::min(plain, description(game, sameness, true)) : plain);
}

bool is_annotated(const Game& game) {
  return game.notes.size() > 1 ||
         std::any_of(game.nodes.begin(), game.nodes.end(),
                     [](const Node& node) { return node.alternative != kRoot; });
}

bool KeySet::insert(Hash key) {
  if (key == Hash()) key.low = 1;  // Zero marks a free slot.
  Part& part = parts_[key.high % parts_.size()];
  // A part grows by half when it is four fifths full.
  if (part.size * 5 >= part.slots.size() * 4) {
    const std::vector<Hash> old =
        std::exchange(part.slots, std::vector<Hash>(part.slots.size() * 3 / 2 + 4));
    for (const Hash held : old) {
      if (held != Hash()) slot_for(part.slots, held) = held;
    }
  }
  assert(part.size < part.slots.size());
  const bool added = std::exchange(slot_for(part.slots, key), key) != key;
  part.size += added ? 1 : 0;
  return added;
}

std::size_t KeySet::bytes_used() const {
  std::size_t total = 0;
  for (const Part& part : parts_) total += part.slots.capacity() * sizeof(Hash);
  return total;
}

}  // namespace xiangqi
