#include "game/edit.hpp"

#include <algorithm>
#include <vector>

#include "game/replay_stamp.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/repairs.hpp"
#include "notation/quoted_moves.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\n") == kNotFound; }

/// Appends `line` to the comment, after a line break unless the comment is empty.
void append_line(std::string& comment, const std::string& line) {
  comment.append(comment.empty() ? "" : "\n").append(line);
}

/// Writes the moves that are cut, with their notes, as the text of one comment.
class CutMovesWriter : public PositionKeeper {
 public:
  CutMovesWriter(const Game& game, Language language)
      : PositionKeeper(game, game.final_position.value_or(Position())), language_(language) {}

  /// Returns the comment that quotes the moves from `first` on.
  std::string quote(NodeId first, bool with_alternatives) {
    text_ = msg::kCommentCut().text(language_);
    walk_tree(game(), first, *this, with_alternatives);
    return std::move(text_);
  }
  void move(NodeId id) {
    const Notes& notes = notes_of(game(), id);
    if (!notes.comment_before.empty()) add("<" + notes.comment_before + ">");
    // A legal move is cut too, if it is in a variation of the main line's bad move.
    const Node& node = game().nodes[id];
    add(node.legal ? format_move(position(), node.move, game().notation.value_or(Notation::kUci))
                   : game().bad_moves.at(id));
    for (const int nag : notes.nags) add("$" + std::to_string(nag));
    if (!notes.comment.empty()) add("<" + notes.comment + ">");
  }
  bool open(NodeId first) {
    add("(");
    return PositionKeeper::open(first);
  }
  void close() {
    text_ += ')';
    PositionKeeper::close();
  }
  bool advance_past(NodeId id) { return advance_past_even_if_bad(id); }

 private:
  /// Appends a word to the comment, after a space unless a variation has just been opened.
  void add(std::string_view word) { text_.append(text_.ends_with('(') ? "" : " ").append(word); }

  Language language_;
  std::string text_;
};

/// Unlinks the bad replies to a node, and quotes them in a comment. The good replies keep their
/// order. Returns false if there was no bad reply.
bool cut_bad_replies(Game& game, CutMovesWriter& cut_writer, NodeId parent) {
  bool cut = false;
  NodeId first_good = kRoot;
  NodeId* link = &game.nodes[parent].next;
  for (NodeId id = *link, following = kRoot; id != kRoot; id = following) {
    following = game.nodes[id].alternative;
    if (game.nodes[id].legal) {
      *link = id;
      link = &game.nodes[id].alternative;
      if (first_good == kRoot) first_good = id;
    } else {
      add_comment(game, first_good != kRoot ? first_good : parent, cut_writer.quote(id, false));
      game.nodes[id].alternative = kRoot;  // A removed node must not link to one that stays.
      cut = true;
    }
  }
  *link = kRoot;
  return cut;
}

}  // namespace

std::string normalised_text(std::string_view text) {
  // Fast path: most text has no CR and no byte order mark (which begins with the byte EF), and so
  // needs no extra copies.
  if (text.find('\r') == kNotFound && text.find('\xEF') == kNotFound) return composed(text);
  return composed(with_lf(replaced(text, kByteOrderMark, "")));
}

Notes& mutable_notes(Game& game, NodeId node) {
  std::uint32_t& index = game.nodes[node].notes;
  if (index == 0) {
    index = static_cast<std::uint32_t>(game.notes.size());
    game.notes.emplace_back();
  }
  return game.notes[index];
}

void add_comment(Game& game, NodeId node, std::string_view text) {
  if (const std::string line = normalised_text(text); !is_blank(line))
    append_line(mutable_notes(game, node).comment, line);
}

void add_comment_before(Game& game, NodeId node, std::string_view text) {
  if (const std::string line = normalised_text(text); !is_blank(line))
    append_line(mutable_notes(game, node).comment_before, line);
}

void add_nag(Game& game, NodeId node, int nag) { mutable_notes(game, node).nags.push_back(nag); }

void remove_comments(Game& game) {
  for (Notes& notes : game.notes) {
    notes.comment.clear();
    notes.comment_before.clear();
  }
}

std::string without_match_mark(std::string_view comment) {
  return replaced(replaced(comment, std::string(kMatchMark) + ' ', ""), kMatchMark, "");
}

void move_match_mark(Game& game, NodeId node) {
  for (Notes& notes : game.notes) {
    if (contains(notes.comment, kMatchMark)) notes.comment = without_match_mark(notes.comment);
  }
  // The node gets notes of its own, because a caller's game may share them among several nodes.
  Notes marked = notes_of(game, node);
  marked.comment.insert(0, std::string(kMatchMark) + (marked.comment.empty() ? "" : " "));
  game.nodes[node].notes = static_cast<std::uint32_t>(game.notes.size());
  game.notes.push_back(std::move(marked));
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

bool is_from_damaged_file(const Game& game) {
  return std::any_of(game.diagnostics.begin(), game.diagnostics.end(),
                     [](const Diagnostic& fault) { return fault.code == Code::kDamagedFile; });
}

void withdraw_result(Game& game, Language language) {
  if (game.result == Result::kUnknown) return;
  add_comment(game, last_legal_node(game),
              msg::kCommentRecordedResult(name(game.result)).text(language));
  game.result = Result::kUnknown;
  game.second_result.reset();
  set_tag(game, "Result", "*");
}

bool cut_bad_lines(Game& game, Language language) {
  CutMovesWriter cut_writer(game, language);
  const NodeId last = last_legal_node(game);
  const NodeId bad = game.nodes[last].next;
  if (bad != kRoot) {
    // Cut the bad move's alternatives too, because promoting one to the main line would give a game
    // that nobody played.
    add_comment(game, last, cut_writer.quote(bad, true));
    game.nodes[last].next = kRoot;
  }
  bool cut = bad != kRoot || is_from_damaged_file(game);
  if (cut) withdraw_result(game, language);
  for_each_in_preorder(game,
                       [&](NodeId id) { cut = cut_bad_replies(game, cut_writer, id) || cut; });
  game.bad_moves.clear();
  return cut;
}

}  // namespace xiangqi
