// Changing a game's notes and lines. Unlike `GameEditor`, these functions do not check their
// arguments: the nodes must exist, and the text must be UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/editor.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Normalises text from a record to the form that every format can keep: LF line breaks, composed
/// accents and no byte order mark.
[[nodiscard]] std::string normalised_text(std::string_view text);

/// Returns a node's notes for changing, and creates them if the node has none. The reference is
/// valid until the next call.
Notes& mutable_notes(Game& game, NodeId node);
/// Adds to a node's comment, on a line of its own. Blank text is dropped.
void add_comment(Game& game, NodeId node, std::string_view text);
/// Like `add_comment`, for the comment that is shown before the node's move.
void add_comment_before(Game& game, NodeId node, std::string_view text);
/// Adds a numeric annotation glyph to a node's move, such as 1 for "!".
void add_nag(Game& game, NodeId node, int nag);

/// The words in a comment that mark the move at which a game matched a search.
inline constexpr std::string_view kMatchMark = "[%match]";
/// The comment without `kMatchMark` and the space after it.
[[nodiscard]] std::string without_match_mark(std::string_view comment);
/// Puts the game's one `kMatchMark` at the start of this node's comment.
void move_match_mark(Game& game, NodeId node);

/// Removes every comment, but keeps the glyphs.
void remove_comments(Game& game);

[[nodiscard]] bool is_from_damaged_file(const Game& game);
/// For a game whose end is missing: moves the result to a comment on the last legal move.
void withdraw_result(Game& game, Language language);

/// Saves the sound part of a broken game: cuts every line before its first bad move, and quotes the
/// cut moves in a comment. If the main line is cut, or the file was damaged, the game loses its
/// result. Returns whether the game now lacks anything. That is false if its only error is a
/// warning that the user turned into an error.
bool cut_bad_lines(Game& game, Language language);

}  // namespace xiangqi
