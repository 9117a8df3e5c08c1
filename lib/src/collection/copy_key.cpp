#include "collection/copy_key.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "collection/copy_facts.hpp"
#include "collection/game_union.hpp"
#include "collection/words.hpp"
#include "game/tags.hpp"
#include "rules/geometry.hpp"
#include "search/game_key.hpp"
#include "text/packed_values.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kFamilyBytes = kStartBytes + 2 * kShortestCutCopy;

/// Appends the tags, result, moves and comments of a record that its moves alone do not identify,
/// such as a diagram or a short lesson. The record is first normalised as merging would write it,
/// so that its key is the same after a merge. Tags about the source file are left out.
void append_all_it_says(std::string& bytes, const Game& record, bool reflect) {
  GameUnion alone;
  alone.add(record, reflect);
  const Game game = alone.finish().game;
  std::vector<std::pair<std::string_view, std::string>> tags;
  for (const Tag& tag : game.tags) {
    if (!is_blank_tag(tag) && !describes_file(tag) && without_rival_number(tag.name) != "Source")
      tags.emplace_back(tag.name, without_spaces(tag.value));
  }
  std::sort(tags.begin(), tags.end());
  pack_number(bytes, tags.size());
  for (const auto& [name, value] : tags) {
    pack_text(bytes, name);
    pack_text(bytes, value);
  }
  pack_text(bytes, name(game.result));
  append_tree_bytes(bytes, game, false, [](const Notes& notes) {
    return without_spaces(notes.comment_before + notes.comment);
  });
}

void append_facts_as_written(std::string& bytes, const Game& game) {
  bytes += static_cast<char>(game.result);
  for (const Tag& entry : game.tags) {
    if (!states_a_fact(entry.name)) continue;
    pack_text(bytes, entry.name);
    pack_text(bytes, entry.value);
  }
}

}  // namespace

CopyKey copy_key(const Game& game, bool match_mirror) {
  CopyKey key;
  std::string bytes = main_line_bytes(game, false);
  if (match_mirror) {
    std::string reflection = main_line_bytes(game, true);
    key.reflected = reflection < bytes;
    if (key.reflected) bytes = std::move(reflection);
  }
  if (game.plies == 0) {
    append_all_it_says(bytes, game, key.reflected);
    key.family = hash_of(bytes, 1);
    return key;
  }
  const std::size_t line_size = bytes.size();
  const std::size_t family_size = std::min(line_size, kFamilyBytes);
  key.family = hash_of({bytes.data(), family_size});
  if (ix(game.plies) < kShortestCutCopy && has_opening_pieces(game) && !names_a_player(game)) {
    append_all_it_says(bytes, game, key.reflected);
  } else {
    append_facts_as_written(bytes, game);
  }
  key.rest = hash_of(std::string_view(bytes).substr(family_size), line_size);
  return key;
}

std::string later_moves(const Game& game, bool reflect) {
  if (ix(game.plies) <= kShortestCutCopy) return {};
  return main_line_bytes(game, reflect).substr(kFamilyBytes);
}

}  // namespace xiangqi
