// The text that pages show for a game, which is shared by the plain HTML and the viewer's JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/drawing.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// A file's name without its folders, which mean nothing to the page's readers. It is empty for
/// standard input and for a game from the command line.
[[nodiscard]] std::string_view shown_file_name(std::string_view path);

/// The opening's code and names that a page shows in addition to a record's tags. Each is empty if
/// the record has its own tag or the opening is unknown. The views refer to static data.
struct AddedOpening {
  std::string_view code;
  std::string_view name;
  std::string_view variation;
  /// Set on an English or Vietnamese page, so that a search for the Chinese name finds this game
  /// along with the games that are tagged in Chinese.
  std::string_view chinese_name;
};
[[nodiscard]] AddedOpening added_opening(const Game& game, Language language);
/// Whether the game lacks an ECCO tag or an Opening tag.
[[nodiscard]] bool lacks_opening(const Game& game);

/// The record's own notation, or else the notation that readers of the language expect.
[[nodiscard]] Notation shown_notation(const Game& game, Language language);
/// A game's heading on paper: its tag Title, or else its `title_of`, or else its file's name
/// without the extension.
[[nodiscard]] std::string printed_title(const Game& game);
/// What a problem asks at its start, such as "Red to move, mate in 2" if it has the tag MateIn.
[[nodiscard]] Message problem_task(const Game& game);
/// The scene at a ply, without a ruling. Pages do not show the ruling, so no rules are applied.
[[nodiscard]] Scene scene_for_page(const Game& game, std::optional<int> ply);
/// The ply of the main line that `filter --mark` has marked, if any.
[[nodiscard]] std::optional<int> marked_ply(const Game& game);
/// A move's annotation glyphs, such as "!?" or " ±", ready to be appended to the move's text.
[[nodiscard]] std::string glyphs_of(const Notes& notes);

/// Converts the text of a possibly illegal move to another notation. The text is returned unchanged
/// if converting it would require the move to be legal.
[[nodiscard]] std::string respelled(const Game& game, const std::string& written,
                                    const Setup& board, Notation notation);

/// The first line of a bad move's text, shortened for display. It is "…" if the move has no text.
[[nodiscard]] std::string text_as_written(const Game& game, NodeId node);

/// The text of a line from its first bad move on.
struct UnplayedMoves {
  std::string bad;
  std::string later;  ///< The moves after the bad move, separated by spaces.
};
/// The text of the line from `node`, which is its first bad move. Each move is `respelled`.
[[nodiscard]] UnplayedMoves unplayed_moves(const Game& game, NodeId node, const Position& before,
                                           Notation notation);

/// The turn and move that precede a fault's message, such as "move 10 (Red), H7+6: ". It is empty
/// if the fault is not about a move.
[[nodiscard]] std::string page_fault_place(const Game& game, Diagnostic fault, Notation notation,
                                           Language language);
/// Words a message for a page: with its moves and points in `notation`, and without any mention of
/// command-line flags.
[[nodiscard]] std::string page_text(const Message& message, Notation notation, Language language);

/// A comment, split into its words and an engine's evaluation such as `[%eval 0.35]`.
struct ShownComment {
  std::string words;  ///< The comment without the evaluation, trimmed.
  /// The evaluation from Red's side: "+0.35", "0.00", "#3", "#-3", or "#0" if the side to move has
  /// lost. It is empty if the comment has no evaluation.
  std::string evaluation;
};

/// Extracts the first valid evaluation from a comment. Any other evaluation stays in the words.
/// The mark of a search is dropped.
[[nodiscard]] ShownComment shown_comment(std::string_view whole);

}  // namespace xiangqi
