// Changing a game, for callers that know their nodes and text to be good.
#pragma once

#include <string>
#include <string_view>

#include "xiangqi/editor.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// A record's text in the one form that every format keeps: LF, composed accents, no byte order
/// mark.
[[nodiscard]] std::string cleaned(std::string_view text);

/// The node's notes, which are made if it has none. The reference lasts until the next call.
Notes& own_notes(Game& game, NodeId node);
/// Adds to a node's comment, on a line of its own. Blank text is dropped.
void add_comment(Game& game, NodeId node, std::string_view text);
void add_comment_before(Game& game, NodeId node, std::string_view text);
void add_nag(Game& game, NodeId node, int nag);

/// Glyphs stay.
void remove_comments(Game& game);

/// Cuts every line before its first bad move, and quotes the cut moves in a comment. A game whose
/// main line is cut, or may be incomplete, loses its result. Returns whether the game now lacks
/// anything, which is not so if its only error is a warning that the user denied.
bool cut_bad_lines(Game& game, Language language);

}  // namespace xiangqi
