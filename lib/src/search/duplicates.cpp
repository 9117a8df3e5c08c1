#include "search/duplicates.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "game/tree.hpp"
#include "names/players.hpp"
#include "notation/quoted_moves.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"
#include "text/packed_values.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The bytes that `game_key` hashes: the start position and main line or, unless `sameness` is
/// `kMainLine`, the start position, result and whole tree.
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

/// Finds by linear probing the slot that holds the key, or else the free slot where the key
/// belongs. At least one slot must be free.
std::size_t slot_for(const std::vector<Hash>& slots, Hash key) {
  std::size_t index = key.low % slots.size();
  while (slots[index] != key && slots[index] != Hash())
    index = index + 1 == slots.size() ? 0 : index + 1;
  return index;
}

/// Hashes the last `characters` characters of a Chinese name, or the last `characters - 1` words of
/// any other name. The result is 0 only if the name is too short.
std::uint16_t suffix_hash(std::string_view form, std::size_t characters) {
  constexpr char32_t kFirstChinese = 0x2E80;
  if (form.empty()) return 0;
  const auto before = [&](std::size_t offset) { return character_start(form, offset - 1); };
  const auto is_chinese = [&](std::size_t at) {
    return character_at(form, at).code >= kFirstChinese;
  };
  const bool chinese = is_chinese(before(form.size()));
  std::size_t begin = form.size();
  for (std::size_t taken = chinese ? 0 : 1; taken < characters; ++taken) {
    if (begin == 0 && characters > 2) return 0;
    if (begin > 0) begin = before(begin);
    while (!chinese && begin > 0 && form[begin - 1] != ' ' && !is_chinese(before(begin)))
      begin = before(begin);
  }
  return std::max<std::uint16_t>(1, static_cast<std::uint16_t>(hash_of(form.substr(begin)).low));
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

bool is_annotated(const Game& game) {
  return game.notes.size() > 1 ||
         std::any_of(game.nodes.begin(), game.nodes.end(),
                     [](const Node& node) { return node.alternative != kRoot; });
}

PlayerFingerprint::PlayerFingerprint(const Game& game) {
  for (const Side side : {Side::kRed, Side::kBlack}) {
    std::string form = player_form(tag(game, side == Side::kRed ? "Red" : "Black"));
    if (has_accents(form)) form = without_accents(form);
    sides_[ix(side)] = {suffix_hash(form, 2), suffix_hash(form, 3)};
  }
}

bool PlayerFingerprint::conflict_with(PlayerFingerprint other) const {
  const auto differ = [](std::uint16_t a, std::uint16_t b) { return a != 0 && b != 0 && a != b; };
  return !std::equal(sides_.begin(), sides_.end(), other.sides_.begin(),
                     [&](SuffixHashes a, SuffixHashes b) {
                       return !differ(a.shorter, b.shorter) && !differ(a.longer, b.longer);
                     });
}

KeySet::Slot KeySet::claim_slot(Hash key, bool with_players) {
  if (key == Hash()) key.low = 1;  // Zero marks a free slot.
  Shard& shard = shards_[key.high % shards_.size()];
  assert(shard.players.size() == (with_players ? shard.slots.size() : 0));
  // A shard grows by half when it is four fifths full.
  if (shard.size * 5 >= shard.slots.size() * 4) {
    const std::size_t room = shard.slots.size() * 3 / 2 + 4;
    const Shard old =
        std::exchange(shard, {std::vector<Hash>(room),
                              std::vector<PlayerFingerprint>(with_players ? room : 0), shard.size});
    for (std::size_t i = 0; i < old.slots.size(); ++i) {
      if (old.slots[i] == Hash()) continue;
      const std::size_t index = slot_for(shard.slots, old.slots[i]);
      shard.slots[index] = old.slots[i];
      if (with_players) shard.players[index] = old.players[i];
    }
  }
  assert(shard.size < shard.slots.size());
  const std::size_t index = slot_for(shard.slots, key);
  const bool is_new = std::exchange(shard.slots[index], key) != key;
  shard.size += is_new ? 1 : 0;
  return {shard, index, is_new};
}

bool KeySet::insert(Hash key) { return claim_slot(key, false).is_new; }

std::optional<PlayerFingerprint> KeySet::insert_with(Hash key, PlayerFingerprint players) {
  const Slot slot = claim_slot(key, true);
  if (!slot.is_new) return slot.shard.players[slot.index];
  slot.shard.players[slot.index] = players;
  return std::nullopt;
}

std::size_t KeySet::bytes_used() const {
  std::size_t total = 0;
  for (const Shard& shard : shards_)
    total += shard.slots.capacity() * sizeof(Hash) +
             shard.players.capacity() * sizeof(PlayerFingerprint);
  return total;
}

}  // namespace xiangqi
