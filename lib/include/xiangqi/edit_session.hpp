// Editing a game on a screen: a current move, edits at that move, and undo.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/editor.hpp"

namespace xiangqi {

/// Where a move that the user enters goes.
enum class Placement : std::uint8_t {
  kAfter,    ///< After the current move: as the next move, or else as a variation.
  kReplace,  ///< In place of the current move.
  kBefore,   ///< Before the current move, which stays the current move.
};

/// A move's place in a tree. Unlike a `NodeId`, it still holds after the game is written and read.
struct MoveAddress {
  std::size_t ply = 0;
  /// The variations on the way: for a ply, which of the moves at that ply is taken. 0 is the first.
  std::map<std::size_t, std::size_t> variations{};
};

/// A `GameEditor` for a user interface. A function that returns a `Message` says with it why the
/// user's input was refused, and then changes nothing. The message is empty otherwise. A mistake
/// of the calling code, such as an unknown node, throws as in `GameEditor`.
class EditSession {
 public:
  /// The game may be broken. The current move is then its first bad move, and otherwise the start.
  /// The faults of the game's source are dropped, as the edited game is a record of its own. If
  /// that source was damaged, the result becomes a comment in `language`, as in a conversion.
  explicit EditSession(Game game = GameEditor().draft(), const RefereeSettings& settings = {},
                       Language language = Language::kEnglish);

  [[nodiscard]] const GameEditor& editor() const { return editor_; }
  [[nodiscard]] const RefereeSettings& settings() const { return settings_; }
  /// The move that edits apply to; `kRoot` for the start.
  [[nodiscard]] NodeId current() const { return current_; }
  /// A number that changes whenever the game does.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] MoveAddress address() const;
  void go_to(NodeId node);
  /// Goes to the move at the address, or as far towards it as the game has moves.
  void go_to(const MoveAddress& address);

  /// Enters a move. One that ends the main line in mate also sets the result, if there is none.
  Message play(Move move, Placement placement = Placement::kAfter);
  /// Enters one move or several, which may have move numbers. A move is read in `notation` if it
  /// can be, and otherwise in any notation.
  Message play(std::string_view text, Notation notation, Placement placement = Placement::kAfter);
  /// Removes the current move alone, as `GameEditor::delete_move` does.
  Message delete_move();
  /// Removes the current move and all that follows it.
  void delete_line();
  /// Makes the variation that the current move is in the main line of its first move's position.
  void promote();
  /// Changes of the same notes, or of the same tag, are undone together if they come in a row.
  void set_notes(const Notes& notes);
  /// An empty value removes the tag.
  Message set_tag(std::string_view name, std::string_view value);
  void set_result(Result result);
  Message set_start(const Setup& start);

  [[nodiscard]] bool can_undo() const { return done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < steps_.size(); }
  /// These do nothing if there is nothing to undo or to redo.
  void undo();
  void redo();

 private:
  /// Changes the game, and returns the move that is then current.
  using Change = std::function<NodeId(GameEditor&)>;
  struct Step {
    Change change;
    NodeId current_before;
    std::string subject;  ///< A step replaces the last one if they have the same subject.
  };

  void apply(Change change, std::string subject = {});
  /// Why no move can be entered after this node.
  [[nodiscard]] Message why_no_move_after(NodeId node) const;
  void enter(const std::vector<Move>& moves, Placement placement);

  // Undo makes the remaining steps again on the original game. That takes little time, and far less
  // memory than copies of a large tree would.
  GameEditor original_;
  GameEditor editor_;
  RefereeSettings settings_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
  NodeId current_ = kRoot;
  std::uint64_t revision_ = 0;
};

// The functions below are for the browser app of this same release, and their output may change
// with it. tools/web/app/editor-protocol.ts declares the formats.

/// The JSON from which the app shows a session: the board, the current line and its notes. Its size
/// and its cost depend on that line, and not on the rest of the tree.
[[nodiscard]] std::string format_editor_json(const EditSession& session, const Message& refusal,
                                             Notation notation, Language language);
/// The JSON that says what is wrong with a FEN as a start position.
[[nodiscard]] std::string format_setup_json(std::string_view fen, Notation notation,
                                            Language language);

}  // namespace xiangqi
