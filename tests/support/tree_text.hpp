#pragma once

#include <string>

#include "game/tree.hpp"
#include "messages/names.hpp"

namespace xiangqi::testing {

/// A game's tree as text, such as "{start} h2e2 (c3c4 {why}) h9g7", for comparing whole games.
inline std::string tree_text(const Game& game, bool with_notes = true) {
  struct Writer {
    const Game& game;
    bool with_notes;
    std::string text;

    void add(const std::string& word) {
      text += (text.empty() || text.back() == '(' ? "" : " ") + word;
    }
    void comment(const std::string& words) {
      if (with_notes && !words.empty()) add('{' + words + '}');
    }
    void move(NodeId id) {
      const Notes& notes = notes_of(game, id);
      comment(notes.comment_before);
      add(game.nodes[id].legal ? name(game.nodes[id].move) : "?");
      for (const int nag : with_notes ? notes.nags : std::vector<int>())
        add('$' + std::to_string(nag));
      comment(notes.comment);
    }
    bool open(NodeId /*first*/) {
      add("(");
      return true;
    }
    void close() { text += ')'; }
    static bool advance_past(NodeId /*id*/) { return true; }
  } writer{game, with_notes, {}};
  writer.comment(notes_of(game, kRoot).comment);
  walk_tree(game, game.nodes[kRoot].next, writer);
  return writer.text;
}

}  // namespace xiangqi::testing
