#include "collection/packed_game.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/edit.hpp"
#include "game/tree.hpp"

namespace xiangqi {
namespace {

template <class Small>
void pack_small(std::string& bytes, Small value) {
  pack_number(bytes, static_cast<std::uint32_t>(value));
}

template <class Small>
Small unpack_small(PackedValues& values) {
  return static_cast<Small>(values.number());
}

template <class Enum>
void pack_optional(std::string& bytes, std::optional<Enum> value) {
  pack_number(bytes, value ? static_cast<std::uint64_t>(*value) + 1 : 0);
}

template <class Enum>
std::optional<Enum> unpack_optional(PackedValues& values) {
  const std::uint64_t number = values.number();
  return number == 0 ? std::nullopt : std::optional(static_cast<Enum>(number - 1));
}

using BoardBytes = std::array<char, Point::kIndexLimit>;

void pack_start(std::string& bytes, const Setup& start) {
  const auto board = std::bit_cast<BoardBytes>(start.pieces);
  const bool usual = start.pieces == Setup::opening().pieces;
  pack_text(bytes, {board.data(), usual ? 0 : board.size()});
  pack_small(bytes, start.side_to_move);
  pack_small(bytes, start.quiet_plies);
  pack_small(bytes, start.move_number);
}

void unpack_start(PackedValues& values, Setup& start) {
  if (const std::string_view text = values.text(); !text.empty()) {
    BoardBytes board{};
    text.copy(board.data(), board.size());
    start.pieces = std::bit_cast<decltype(start.pieces)>(board);
  }
  start.side_to_move = unpack_small<Side>(values);
  start.quiet_plies = unpack_small<int>(values);
  start.move_number = unpack_small<int>(values);
}

// The tree is in preorder, three bytes a node: its move, and which of these it has.
constexpr std::size_t kPackedNodeSize = 3;
constexpr unsigned kHasNext = 1;
constexpr unsigned kHasAlternative = 2;
constexpr unsigned kHasNotes = 4;

void pack_tree(std::string& bytes, const Game& game) {
  std::string nodes(game.nodes.size() * kPackedNodeSize, '\0');
  std::string all_notes;
  std::size_t size = 0;
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    nodes[size++] = std::bit_cast<char>(node.move.from);
    nodes[size++] = std::bit_cast<char>(node.move.to);
    nodes[size++] = static_cast<char>((node.next != kRoot ? kHasNext : 0) |
                                      (node.alternative != kRoot ? kHasAlternative : 0) |
                                      (node.notes != 0 ? kHasNotes : 0));
    if (node.notes == 0) return;
    const Notes& notes = game.notes[node.notes];
    pack_text(all_notes, notes.comment);
    pack_text(all_notes, notes.comment_before);
    pack_number(all_notes, notes.nags.size());
    for (const int nag : notes.nags) pack_small(all_notes, nag);
  });
  pack_text(bytes, {nodes.data(), size});
  bytes += all_notes;
}

void unpack_tree(PackedValues& values, Game& game) {
  const std::string_view nodes = values.text();
  game.nodes.resize(nodes.size() / kPackedNodeSize);
  std::vector<NodeId> awaiting_alternative;
  for (NodeId id = kRoot; id < game.nodes.size(); ++id) {
    const char* const packed = nodes.data() + std::size_t{id} * kPackedNodeSize;
    const unsigned links = static_cast<unsigned char>(packed[2]);
    Node& node = game.nodes[id];
    node.move = {std::bit_cast<Point>(packed[0]), std::bit_cast<Point>(packed[1])};
    node.legal = id != kRoot;
    if ((links & kHasAlternative) != 0) awaiting_alternative.push_back(id);
    if ((links & kHasNext) != 0) {
      node.next = id + 1;
    } else if (!awaiting_alternative.empty()) {
      game.nodes[awaiting_alternative.back()].alternative = id + 1;
      awaiting_alternative.pop_back();
    }
    if ((links & kHasNotes) == 0) continue;
    Notes& notes = own_notes(game, id);
    notes.comment = values.text();
    notes.comment_before = values.text();
    notes.nags.resize(unpack_small<std::size_t>(values));
    for (int& nag : notes.nags) nag = unpack_small<int>(values);
  }
}

}  // namespace

void pack_game(std::string& bytes, const Game& game) {
  pack_number(bytes, game.tags.size());
  for (const Tag& tag : game.tags) {
    pack_text(bytes, tag.name);
    pack_text(bytes, tag.value);
  }
  pack_start(bytes, game.start);
  pack_small(bytes, game.result);
  pack_optional(bytes, game.second_result);
  pack_optional(bytes, game.notation);
  pack_small(bytes, game.plies);
  pack_optional(bytes, game.ending ? std::optional(game.ending->reason) : std::nullopt);
  if (game.ending) pack_small(bytes, game.ending->result);
  pack_tree(bytes, game);
}

Game unpack_game(PackedValues& values) {
  Game game;
  game.tags.resize(unpack_small<std::size_t>(values));
  for (Tag& tag : game.tags) {
    tag.name = values.text();
    tag.value = values.text();
  }
  unpack_start(values, game.start);
  game.result = unpack_small<Result>(values);
  game.second_result = unpack_optional<Result>(values);
  game.notation = unpack_optional<Notation>(values);
  game.plies = unpack_small<int>(values);
  if (const std::optional<Reason> reason = unpack_optional<Reason>(values))
    game.ending = Ruling{game.plies, *reason, unpack_small<Result>(values), {}};
  unpack_tree(values, game);
  return game;
}

}  // namespace xiangqi
