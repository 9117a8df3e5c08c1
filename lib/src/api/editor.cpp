#include "xiangqi/editor.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "check/recheck.hpp"
#include "game/record.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr int kHighestGlyph = 255;

/// Normalises a caller's text. Throws `std::invalid_argument` if the text is not UTF-8.
std::string checked_text(std::string_view text) {
  if (!is_utf8(text)) throw std::invalid_argument("the text is not UTF-8");
  return normalised_text(text);
}

/// The usual spelling of a known tag's name, such as "Red" for "red". Any other name is returned
/// unchanged.
std::string_view standard_name(std::string_view name) {
  const KnownTag* const known = known_tag(name);
  return known != nullptr ? known->name : name;
}

/// Sets the result that the caller chose, and drops any contradicting result that stood after the
/// moves.
void override_result(Game& game, Result result) {
  game.result = result;
  game.second_result.reset();
}

}  // namespace

GameEditor::GameEditor(const Position& start) : parents_{kRoot}, at_cursor_(start) {
  game().start = start.setup();
  game().final_position = start;
  game().file = "-";
  game().number = 1;
}

GameEditor::GameEditor(Game game) : game_(std::move(game)) { index_tree(); }

GameEditor::GameEditor(Game* game) : game_(game) {
  if (game == nullptr) throw std::invalid_argument("there is no game to edit");
  index_tree();
}

Game& GameEditor::game() {
  Game* const* const borrowed = std::get_if<Game*>(&game_);
  return borrowed != nullptr ? **borrowed : std::get<Game>(game_);
}

const Game& GameEditor::draft() const {
  Game* const* const borrowed = std::get_if<Game*>(&game_);
  return borrowed != nullptr ? **borrowed : std::get<Game>(game_);
}

void GameEditor::index_tree() {
  ensure_replayed(game());
  // A game that a job has borrowed has no hash and is always trusted, even after our edits. Give it
  // a real hash, so that later functions notice the edits.
  stamp_as_replayed(game());
  parents_ = parents_of(game());
  at_cursor_ = start_position(game());
  // Nodes may share an entry of `notes`. Give each node its own entry, so that editing one node's
  // notes cannot change another's.
  std::vector<bool> taken(game().notes.size());
  for (Node& node : game().nodes) {
    if (node.notes == 0) continue;
    if (!taken[node.notes]) {
      taken[node.notes] = true;
      continue;
    }
    game().notes.push_back(game().notes[node.notes]);
    node.notes = static_cast<std::uint32_t>(game().notes.size() - 1);
  }
}

NodeId GameEditor::parent(NodeId node) const {
  check_linked(parents_, node);
  return parents_[node];
}

Position GameEditor::position_at(NodeId node) const {
  check_linked(parents_, node);
  if (!draft().final_position)
    throw std::invalid_argument("the game has no position to start from");
  if (node == cursor_) return at_cursor_;
  return play_path(draft(), start_position(draft()), path_to(parents_, node));
}

const Position& GameEditor::move_cursor_to(NodeId node) {
  at_cursor_ = position_at(node);
  cursor_ = node;
  return at_cursor_;
}

NodeId& GameEditor::link_to(NodeId node) {
  check_linked(parents_, node);
  if (node == kRoot) throw std::invalid_argument("the root is not a move");
  NodeId* link = &game().nodes[parents_[node]].next;
  while (*link != node) {
    assert(*link != kRoot);
    link = &game().nodes[*link].alternative;
  }
  return *link;
}

void GameEditor::require_legal(NodeId node, Move move) {
  if (const std::optional<Refusal> refusal = move_cursor_to(node).refusal(move))
    throw std::invalid_argument("the move is illegal: " + describe(at_cursor_, *refusal));
}

NodeId GameEditor::add_move(NodeId parent, Move move) {
  require_legal(parent, move);
  NodeId last = kRoot;
  NodeId id = game().nodes[parent].next;
  while (id != kRoot && !(game().nodes[id].legal && game().nodes[id].move == move))
    id = game().nodes[last = id].alternative;
  if (id == kRoot) {
    id = static_cast<NodeId>(game().nodes.size());
    parents_.push_back(parent);
    game().nodes.push_back({move, true});
    (last == kRoot ? game().nodes[parent].next : game().nodes[last].alternative) = id;
  }
  at_cursor_.play(move);
  return cursor_ = id;
}

NodeId GameEditor::add_move(NodeId parent, std::string_view text) {
  const std::variant<Move, MoveFault> parsed = parse_any_move(move_cursor_to(parent), text);
  if (const MoveFault* const fault = std::get_if<MoveFault>(&parsed))
    throw std::invalid_argument(fmt::format("{}: {}", to_valid_utf8(text), fault->message));
  return add_move(parent, std::get<Move>(parsed));
}

void GameEditor::remove(NodeId node) {
  NodeId& link = link_to(node);
  link = std::exchange(game().nodes[node].alternative, kRoot);
  for (std::vector<NodeId> waiting{node}; !waiting.empty();) {
    const NodeId id = waiting.back();
    waiting.pop_back();
    parents_[id] = kUnlinked;
    game().bad_moves.erase(id);
    const Node gone = std::exchange(game().nodes[id], {});
    if (gone.notes != 0) game().notes[gone.notes] = {};
    for (const NodeId other : {gone.next, gone.alternative}) {
      if (other != kRoot) waiting.push_back(other);
    }
  }
}

void GameEditor::promote(NodeId node) {
  NodeId& link = link_to(node);
  link = game().nodes[node].alternative;
  game().nodes[node].alternative = std::exchange(game().nodes[parents_[node]].next, node);
}

void GameEditor::set_notes(NodeId node, const Notes& notes) {
  check_linked(parents_, node);
  if (std::any_of(notes.nags.begin(), notes.nags.end(),
                  [](int nag) { return nag < 0 || nag > kHighestGlyph; }))
    throw std::invalid_argument("a glyph is a number from 0 to 255");
  Notes clean{checked_text(notes.comment), checked_text(notes.comment_before), notes.nags};
  mutable_notes(game(), node) = std::move(clean);
}

void GameEditor::set_tag(std::string_view name, std::string_view value) {
  if (!is_tag_name(name))
    throw std::invalid_argument(
        fmt::format("\"{}\" cannot be the name of a tag", to_valid_utf8(name)));
  name = standard_name(name);
  if (name == "FEN") throw std::invalid_argument("the tag FEN is changed by set_start");
  const std::string text = checked_text(value);
  xiangqi::set_tag(game(), name, text);
  if (name == "Result") override_result(game(), parse_result(text).value_or(Result::kUnknown));
}

void GameEditor::remove_tag(std::string_view name) {
  const std::string standard(standard_name(name));
  std::erase_if(game().tags, [&](const Tag& tag) { return tag.name == standard; });
  if (standard == "Result") override_result(game(), Result::kUnknown);
}

void GameEditor::set_result(Result result) { set_tag("Result", name(result)); }

void GameEditor::set_start(const Position& start, const RefereeSettings& settings) {
  Game& edited = game();
  const auto is_about_start = [](const Diagnostic& fault) {
    return fault.code == Code::kBadFen || fault.code == Code::kImpossiblePosition ||
           fault.code == Code::kUnreachablePosition;
  };
  const auto is_other_error = [&](const Diagnostic& fault) {
    return fault.severity == Severity::kError && !is_about_start(fault) &&
           !comes_from_replaying(fault);
  };
  if (edited.abandoned &&
      std::any_of(edited.diagnostics.begin(), edited.diagnostics.end(), is_other_error))
    throw std::invalid_argument("the game could not be read, so a start position cannot repair it");
  std::erase_if(edited.diagnostics, is_about_start);
  edited.start = start.setup();
  edited.abandoned = false;
  edited.bad_fen.clear();
  std::erase_if(edited.tags, [](const Tag& entry) { return entry.name == "FEN"; });
  if (edited.start != Setup::opening()) edited.tags.push_back({"FEN", format_fen(start)});
  written_.clear();
  read_again(settings);
}

void GameEditor::mirror() {
  if (!game().bad_moves.empty())
    throw std::invalid_argument("a game with a bad move cannot be mirrored");
  xiangqi::mirror(game());
  written_.clear();
  at_cursor_ = mirrored(at_cursor_);
}

void GameEditor::check(const RefereeSettings& settings) {
  if (!game().abandoned) recheck(game(), parents_, settings, false);
}

Game GameEditor::finish(const RefereeSettings& settings) const {
  Game copy = draft();
  if (!copy.abandoned) recheck(copy, parents_, settings, false);
  return copy;
}

}  // namespace xiangqi
