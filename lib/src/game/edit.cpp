#include "game/edit.hpp"

#include <vector>

#include "game/replay_stamp.hpp"
#include "notation/quoted_moves.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\n") == kNotFound; }

void append_line(std::string& comment, const std::string& line) {
  comment.append(comment.empty() ? "" : "\n").append(line);
}

}  // namespace

std::string cleaned(std::string_view text) {
  // Copying it three times over is what most text does not need. EF begins a byte order mark.
  if (text.find('\r') == kNotFound && text.find('\xEF') == kNotFound) return composed(text);
  return composed(with_lf(replaced(text, kByteOrderMark, "")));
}

Notes& own_notes(Game& game, NodeId node) {
  std::uint32_t& index = game.nodes[node].notes;
  if (index == 0) {
    index = static_cast<std::uint32_t>(game.notes.size());
    game.notes.emplace_back();
  }
  return game.notes[index];
}

void add_comment(Game& game, NodeId node, std::string_view text) {
  if (const std::string line = cleaned(text); !is_blank(line))
    append_line(own_notes(game, node).comment, line);
}

void add_comment_before(Game& game, NodeId node, std::string_view text) {
  if (const std::string line = cleaned(text); !is_blank(line))
    append_line(own_notes(game, node).comment_before, line);
}

void add_nag(Game& game, NodeId node, int nag) { own_notes(game, node).nags.push_back(nag); }

void remove_comments(Game& game) {
  for (Notes& notes : game.notes) {
    notes.comment.clear();
    notes.comment_before.clear();
  }
}

void remove_variations(Game& game) {
  ensure_replayed(game);
  std::vector<bool> on_main_line(game.nodes.size());
  NodeId id = kRoot;
  do {
    on_main_line[id] = true;
    game.nodes[id].alternative = kRoot;
    id = game.nodes[id].next;
  } while (id != kRoot);
  std::erase_if(game.bad_moves, [&](const auto& bad) {
    return bad.first >= on_main_line.size() || !on_main_line[bad.first];
  });
  std::erase_if(game.diagnostics, [](const Diagnostic& fault) { return fault.variation; });
}

void mirror(Game& game) {
  game.start = mirrored(game.start);
  for (Node& node : game.nodes) node.move = mirrored(node.move);
  for (Notes& notes : game.notes) {
    notes.comment = with_mirrored_moves(notes.comment, game.notation);
    notes.comment_before = with_mirrored_moves(notes.comment_before, game.notation);
  }
  if (game.final_position) game.final_position = mirrored(*game.final_position);
}

}  // namespace xiangqi
