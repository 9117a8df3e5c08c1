#include "formats/jsonl/jsonl.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/names.hpp"
#include "notation/fen.hpp"
#include "text/display.hpp"

namespace xiangqi::jsonl {
namespace {

/// Appends a comma and the JSON member `"key": "value"`. Appends nothing if the value is empty.
void append_member(std::string& text, std::string_view key, std::string_view value) {
  if (value.empty()) return;
  text.append(", \"").append(key).append("\": ");
  append_json(text, value);
}

/// A visitor for `walk_tree` that writes the contents of the "moves" array.
class MoveWriter : public PositionKeeper {
 public:
  MoveWriter(const Game& game, Notation notation, std::string& text)
      : PositionKeeper(game, start_position(game)), notation_(notation), text_(text) {}

  void move(NodeId id) {
    const Node& node = game().nodes[id];
    const Notes& notes = notes_of(game(), id);
    text_.append(text_.back() == '[' ? "" : ", ");
    if (node.legal) {
      text_.append(R"({"uci": ")").append(name(node.move)).append(R"(", "text": ")");
      append_move(text_, position(), node.move, {notation_});
      text_ += '"';
    } else {
      text_ += is_stored_as_points(game(), id) ? R"({"uci": )" : R"({"text": )";
      append_json(text_, game().bad_moves.at(id));
    }
    append_member(text_, "comment_before", notes.comment_before);
    append_member(text_, "comment", notes.comment);
    for (std::size_t i = 0; i < notes.nags.size(); ++i)
      text_.append(i == 0 ? R"(, "nags": [)" : ", ").append(std::to_string(notes.nags[i]));
    if (!notes.nags.empty()) text_ += ']';
    after_variation_ = false;
  }
  bool open(NodeId first) {
    text_ += after_variation_ ? ", [" : R"(, "variations": [[)";
    return PositionKeeper::open(first);
  }
  void close() {
    text_ += ']';
    after_variation_ = true;
    PositionKeeper::close();
  }
  bool advance_past(NodeId id) {
    text_ += after_variation_ ? "]}" : "}";
    return advance_past_even_if_bad(id);
  }

 private:
  Notation notation_;
  std::string& text_;
  /// True if the current move's "variations" array is open and already holds a line.
  bool after_variation_ = false;
};

}  // namespace

void write(const Game& game, const WriterSettings& options, Output& out) {
  std::string& text = out.body.text();
  text.append(R"({"version": )").append(std::to_string(kVersion));
  append_member(text, "file", file_of(game));
  text += R"(, "game": )";
  out.body.leave_gap(NumberedText::Number::kInFile);
  append_tags_json(text.append(R"(, "tags": )"), game);
  const Notation notation = record_notation(game, options);
  append_member(text, "start_fen", game.bad_fen.empty() ? format_fen(game.start) : game.bad_fen);
  // To keep a contradiction between two results, write the second result here. The first result is
  // in the Result tag, so the game reads back with both.
  append_member(
      text, "result",
      name(options.keeps_faults ? game.second_result.value_or(game.result) : game.result));
  append_member(text, "notation", game.nodes[kRoot].next == kRoot ? "" : name(notation));
  if (!game.bad_moves.empty() && !is_stored_as_points(game, game.bad_moves.begin()->first))
    text += R"(, "read_from": "text")";
  append_member(text, "comment", notes_of(game, kRoot).comment);
  text += R"(, "moves": [)";
  MoveWriter writer(game, notation, text);
  walk_tree(game, game.nodes[kRoot].next, writer);
  text += "]}\n";
}

}  // namespace xiangqi::jsonl
