#include "xiangqi/edit_session.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <variant>

#include "check/recheck.hpp"
#include "game/edit.hpp"
#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/editing.hpp"
#include "messages/catalogue/edits.hpp"
#include "notation/typed_moves.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Adds a line after the node, and returns its last node. If the main line then ends in mate, a
/// game without a result gets one.
NodeId add_entered_line(GameEditor& editor, NodeId node, const std::vector<Move>& moves) {
  for (const Move move : moves) node = editor.add_move(node, move);
  const Position end = editor.position_at(node);
  const Game& game = editor.draft();
  if (game.result != Result::kUnknown || end.has_legal_move()) return node;
  for (NodeId id = node; id != kRoot; id = editor.parent(id)) {
    if (game.nodes[editor.parent(id)].next != id) return node;
  }
  editor.set_result(end.side_to_move() == Side::kRed ? Result::kBlackWins : Result::kRedWins);
  return node;
}

/// The last node of these moves, if the game has them all after `node`.
std::optional<NodeId> end_of_known_line(const Game& game, NodeId node,
                                        const std::vector<Move>& moves) {
  for (const Move move : moves) {
    node = game.nodes[node].next;
    while (node != kRoot && !(game.nodes[node].legal && game.nodes[node].move == move))
      node = game.nodes[node].alternative;
    if (node == kRoot) return std::nullopt;
  }
  return node;
}

Game without_faults_of_source(Game game, Language language) {
  ensure_replayed(game);
  if (game.abandoned) return game;
  if (is_from_damaged_file(game)) withdraw_result(game, language);
  std::erase_if(game.diagnostics,
                [](const Diagnostic& fault) { return !comes_from_replaying(fault); });
  return game;
}

}  // namespace

EditSession::EditSession(Game game, const RefereeSettings& settings, Language language)
    : original_(without_faults_of_source(std::move(game), language)),
      editor_(original_),
      settings_(settings) {
  const Game& draft = editor_.draft();
  if (draft.final_position) current_ = draft.nodes[last_legal_node(draft)].next;
}

void EditSession::go_to(NodeId node) {
  static_cast<void>(editor_.parent(node));  // This throws for an unknown node.
  current_ = node;
}

MoveAddress EditSession::address() const {
  std::vector<std::size_t> choices;
  const std::vector<Node>& nodes = editor_.draft().nodes;
  for (NodeId id = current_; id != kRoot; id = editor_.parent(id)) {
    std::size_t& choice = choices.emplace_back(0);
    for (NodeId other = nodes[editor_.parent(id)].next; other != id;
         other = nodes[other].alternative)
      ++choice;
  }
  MoveAddress address{choices.size()};
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i] > 0) address.variations[choices.size() - i] = choices[i];
  }
  return address;
}

void EditSession::go_to(const MoveAddress& address) {
  current_ = kRoot;
  for (std::size_t ply = 1; ply <= address.ply; ++ply) {
    const std::vector<NodeId> moves = replies(editor_.draft(), current_);
    const std::size_t choice = address.variations.contains(ply) ? address.variations.at(ply) : 0;
    if (choice >= moves.size()) return;
    current_ = moves[choice];
  }
}

void EditSession::apply(Change change, std::string subject) {
  const NodeId before = std::exchange(current_, change(editor_));
  const bool replaces_last =
      !subject.empty() && can_undo() && !can_redo() && steps_.back().subject == subject;
  steps_.resize(done_ - (replaces_last ? 1 : 0));
  steps_.push_back({std::move(change), before, std::move(subject)});
  done_ = steps_.size();
  ++revision_;
}

void EditSession::undo() {
  if (!can_undo()) return;
  GameEditor earlier = original_;
  for (std::size_t i = 0; i + 1 < done_; ++i) steps_[i].change(earlier);
  editor_ = std::move(earlier);
  current_ = steps_[--done_].current_before;
  ++revision_;
}

void EditSession::redo() {
  if (!can_redo()) return;
  current_ = steps_[done_].change(editor_);
  ++done_;
  ++revision_;
}

Message EditSession::why_no_move_after(NodeId node) const {
  if (!editor_.draft().final_position) return msg::kEditWithoutStart();
  return node == kRoot || editor_.draft().nodes[node].legal ? Message() : msg::kEditAfterBadMove();
}

Message EditSession::play(Move move, Placement placement) {
  const NodeId before = placement == Placement::kAfter ? current_ : editor_.parent(current_);
  if (Message why = why_no_move_after(before); !why.empty()) return why;
  const Position position = editor_.position_at(before);
  if (const std::optional<Refusal> refusal = position.refusal(move))
    return explain_refusal(position, *refusal);
  enter({move}, placement);
  return {};
}

Message EditSession::play(std::string_view text, Notation notation, Placement placement) {
  const NodeId before = placement == Placement::kAfter ? current_ : editor_.parent(current_);
  if (Message why = why_no_move_after(before); !why.empty()) return why;
  const std::variant<std::vector<Move>, Message> read =
      read_typed_moves(editor_.position_at(before), to_valid_utf8(text), notation);
  if (const Message* const why = std::get_if<Message>(&read)) return *why;
  const auto& moves = std::get<std::vector<Move>>(read);
  if (placement == Placement::kReplace && moves.size() > 1) return msg::kEditOneReplacement();
  enter(moves, placement);
  return {};
}

void EditSession::enter(const std::vector<Move>& moves, Placement placement) {
  const NodeId node = current_;
  if (placement == Placement::kAfter) {
    if (const std::optional<NodeId> known = end_of_known_line(editor_.draft(), node, moves)) {
      current_ = *known;
    } else {
      apply([=](GameEditor& editor) { return add_entered_line(editor, node, moves); });
    }
    return;
  }
  apply([=, settings = settings_](GameEditor& editor) {
    for (const Move move : moves) {
      if (placement == Placement::kReplace) {
        editor.replace_move(node, move, settings);
      } else {
        editor.insert_move(node, move, settings);
      }
    }
    return node;
  });
}

Message EditSession::delete_move() {
  const NodeId before = editor_.parent(current_);
  if (Message why = why_no_move_after(before); !why.empty()) return why;
  apply([before, node = current_, settings = settings_](GameEditor& editor) {
    // The next move becomes current, so that a second call removes the other half of a pair.
    const NodeId next = editor.draft().nodes[node].next;
    editor.delete_move(node, settings);
    return next != kRoot ? next : before;
  });
  return {};
}

void EditSession::delete_line() {
  apply([node = current_](GameEditor& editor) {
    const NodeId before = editor.parent(node);
    editor.remove(node);
    return before;
  });
}

void EditSession::promote() {
  NodeId first = current_;
  while (first != kRoot && editor_.draft().nodes[editor_.parent(first)].next == first)
    first = editor_.parent(first);
  if (first == kRoot) return;
  apply([first, node = current_](GameEditor& editor) {
    editor.promote(first);
    return node;
  });
}

void EditSession::set_notes(const Notes& notes) {
  const bool is_glyph = notes.nags != notes_of(editor_.draft(), current_).nags;
  apply(
      [notes, node = current_](GameEditor& editor) {
        editor.set_notes(node, notes);
        return node;
      },
      is_glyph ? "" : "notes " + std::to_string(current_));
}

Message EditSession::set_tag(std::string_view name, std::string_view value) {
  const Tag entry{to_valid_utf8(name), to_valid_utf8(value)};
  const KnownTag* const known = known_tag(entry.name);
  const std::string standard(known != nullptr ? known->name : entry.name);
  // Another value of Game or Variant could make the record one of another game, which is not read.
  const bool names_game = (standard == "Game" || standard == "Variant") && !entry.value.empty();
  if (names_game || describes_file({standard, entry.value}))
    return msg::kEditTagSetByWriter(entry.name);
  if (!entry.value.empty() && !is_tag_name(entry.name)) return msg::kEditBadTagName(entry.name);
  // A tag that is removed and set again changes its place, so a removal is a step of its own.
  apply(
      [entry, node = current_](GameEditor& editor) {
        if (entry.value.empty()) {
          editor.remove_tag(entry.name);
        } else {
          editor.set_tag(entry.name, entry.value);
        }
        return node;
      },
      entry.value.empty() ? "" : "tag " + entry.name);
  return {};
}

void EditSession::set_result(Result result) {
  apply([result, node = current_](GameEditor& editor) {
    editor.set_result(result);
    return node;
  });
}

Message EditSession::set_start(const Setup& start) {
  if (Message why = explain_setup(start); !why.empty()) return why;
  try {
    apply([position = std::get<Position>(Position::from(start)),
           settings = settings_](GameEditor& editor) {
      editor.set_start(position, settings);
      return kRoot;
    });
  } catch (const std::invalid_argument&) {
    return msg::kEditUnreadGame();
  }
  return {};
}

}  // namespace xiangqi
