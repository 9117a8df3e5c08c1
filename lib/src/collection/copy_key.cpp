#include "collection/copy_key.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "collection/bytes.hpp"
#include "collection/tag_union.hpp"
#include "collection/words.hpp"
#include "game/tags.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kStartBytes = std::size_t{kFiles} * kRanks + 1;
constexpr std::size_t kFamilyBytes = kStartBytes + 2 * kShortestCutCopy;

/// The start and the main line. Of these and their reflection the lesser is decided by the first
/// difference, so a cut copy is turned the same way as the whole game.
std::string line_bytes(const Game& game, bool reflect) {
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

/// A diagram or a title card has no moves to know it by. Where it was found does not count.
void append_all_it_says(std::string& bytes, const Game& game) {
  std::vector<std::pair<std::string_view, std::string>> tags;
  for (const Tag& tag : game.tags) {
    if (!is_blank_tag(tag) && !describes_file(tag) && tag.name != "Source")
      tags.emplace_back(tag.name, without_spaces(tag.value));
  }
  std::sort(tags.begin(), tags.end());
  pack_number(bytes, tags.size());
  for (const auto& [name, value] : tags) {
    pack_text(bytes, name);
    pack_text(bytes, value);
  }
  pack_text(bytes, name(game.result));
  pack_text(bytes, without_spaces(notes_of(game, kRoot).comment));
}

}  // namespace

CopyKey copy_key(const Game& game, bool match_mirror) {
  CopyKey key;
  std::string bytes = line_bytes(game, false);
  if (match_mirror) {
    std::string reflection = line_bytes(game, true);
    key.reflected = reflection < bytes;
    if (key.reflected) bytes = std::move(reflection);
  }
  if (game.plies == 0) {
    append_all_it_says(bytes, game);
    key.family = hash_of(bytes, 1);
    return key;
  }
  const std::size_t line_size = bytes.size();
  const std::size_t family_size = std::min(line_size, kFamilyBytes);
  key.family = hash_of({bytes.data(), family_size});
  pack_text(bytes, tag(game, "Red"));
  pack_text(bytes, tag(game, "Black"));
  bytes += static_cast<char>(game.result);
  key.rest = hash_of(std::string_view(bytes).substr(family_size), line_size);
  return key;
}

std::string later_moves(const Game& game, bool reflect) {
  if (ix(game.plies) <= kShortestCutCopy) return {};
  return line_bytes(game, reflect).substr(kFamilyBytes);
}

}  // namespace xiangqi
