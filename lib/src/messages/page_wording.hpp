// Rewording a message for a web page. The reader of a page has no command line, and chooses the
// notation of the moves.
#pragma once

#include <functional>
#include <string>

#include "messages/sentence.hpp"

namespace xiangqi {

/// How a web page writes the moves and points in a message.
struct PageWording {
  /// Writes a move in the page's notation. It is called for each move in the message whose position
  /// is known.
  std::function<std::string(const Setup& before, Move move)> spell;
  bool ranks_from_one = false;
};

/// A copy of the message, and of the messages nested in it, that names no command-line flag and has
/// its moves in the page's notation.
[[nodiscard]] Message reworded_for_page(const Message& message, const PageWording& wording);

}  // namespace xiangqi
