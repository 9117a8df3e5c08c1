// The functions of `GameEditor` that change one move of a line, and read the later moves again.
#include <utility>
#include <vector>

#include "check/recheck.hpp"
#include "game/edit.hpp"
#include "game/tree.hpp"
#include "messages/names.hpp"
#include "notation/style.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {
namespace {

/// A legal move as the game's record would have it. Two points are `is_stored_as_points`.
std::string as_recorded(const Game& game, const Position& position, Move move) {
  if (!game.notation) return name(move);
  const bool is_xboard = game.notation == Notation::kSan && !game.ranks_from_one;
  std::string text;
  append_move(text, position, move,
              {*game.notation, is_xboard ? Dialect::kXboard : Dialect::kStandard});
  return text;
}

}  // namespace

void GameEditor::require_mendable(NodeId node, const RefereeSettings& settings) {
  // Both calls throw for a wrong argument, which must happen before anything is changed.
  static_cast<void>(link_to(node));
  static_cast<void>(name(settings.rules));
}

void GameEditor::unresolve(NodeId node, bool with_alternatives) {
  Game& edited = game();
  std::vector<std::pair<NodeId, Position>> waiting{{node, position_at(parents_[node])}};
  while (!waiting.empty()) {
    auto [id, position] = waiting.back();
    waiting.pop_back();
    Node& at = edited.nodes[id];
    if (at.alternative != kRoot && (with_alternatives || id != node))
      waiting.emplace_back(at.alternative, position);
    if (std::exchange(at.legal, false)) {
      if (!written_.contains(id))
        written_[id] = {as_recorded(edited, position, at.move), at.move, position[at.move.from]};
      edited.bad_moves[id] = written_[id].text;
      position.play(at.move);
    } else {
      written_.try_emplace(id, WrittenMove{edited.bad_moves.at(id)});
    }
    if (at.next != kRoot) waiting.emplace_back(at.next, position);
  }
}

// A legal move's own text is gone, and its spelling may differ from that text: 前车平二 for the
// record's 车一平二, say, if two chariots shared a file only because of the slip.
bool GameEditor::restore_points() {
  Game& edited = game();
  std::vector<NodeId> restored;
  for (const auto& [id, text] : edited.bad_moves) {
    const NodeId before = parents_[id];
    if (!written_.contains(id) || (before != kRoot && !edited.nodes[before].legal)) continue;
    const WrittenMove& written = written_.at(id);
    if (!written.piece) continue;
    const Position position = position_at(before);
    if (position[written.move.from] == written.piece && position.is_legal(written.move))
      restored.push_back(id);
  }
  for (const NodeId id : restored) {
    edited.nodes[id].move = written_.at(id).move;
    edited.nodes[id].legal = true;
    edited.bad_moves.erase(id);
  }
  return !restored.empty();
}

void GameEditor::read_again(const RefereeSettings& settings) {
  cursor_ = kRoot;
  at_cursor_ = start_position(game());
  recheck(game(), parents_, settings, true);
  while (restore_points()) recheck(game(), parents_, settings, true);
}

void GameEditor::replace_move(NodeId node, Move move, const RefereeSettings& settings) {
  require_mendable(node, settings);
  require_legal(parents_[node], move);
  unresolve(node, false);
  written_.erase(node);
  game().bad_moves.erase(node);
  game().nodes[node].move = move;
  game().nodes[node].legal = true;
  read_again(settings);
}

NodeId GameEditor::insert_move(NodeId node, Move move, const RefereeSettings& settings) {
  require_mendable(node, settings);
  const NodeId before = parents_[node];
  require_legal(before, move);
  Game& edited = game();
  const bool continues_line = edited.nodes[before].next == node;
  unresolve(node, continues_line);

  const auto inserted = static_cast<NodeId>(edited.nodes.size());
  edited.nodes.push_back({move, true, node});
  parents_.push_back(before);
  link_to(node) = inserted;
  if (!continues_line) {
    edited.nodes[inserted].alternative = std::exchange(edited.nodes[node].alternative, kRoot);
    // The comment before a variation stays at its start.
    const std::string opening = std::exchange(mutable_notes(edited, node).comment_before, {});
    add_comment_before(edited, inserted, opening);
  }
  for (const NodeId reply : replies(edited, inserted)) parents_[reply] = inserted;
  read_again(settings);
  return inserted;
}

void GameEditor::delete_move(NodeId node, const RefereeSettings& settings) {
  require_mendable(node, settings);
  unresolve(node, false);
  Game& edited = game();
  const NodeId before = parents_[node];
  const Notes notes = notes_of(edited, node);
  add_comment(edited, before, notes.comment_before);
  add_comment(edited, before, notes.comment);

  // The replies go in after the node, so that they come first once it is removed.
  const std::vector<NodeId> later = replies(edited, node);
  for (const NodeId reply : later) parents_[reply] = before;
  if (!later.empty()) {
    edited.nodes[later.back()].alternative = edited.nodes[node].alternative;
    edited.nodes[node].alternative = std::exchange(edited.nodes[node].next, kRoot);
  }
  remove(node);
  read_again(settings);
}

}  // namespace xiangqi
