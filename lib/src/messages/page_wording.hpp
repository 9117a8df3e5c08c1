// A message as a web page gives it. Its reader has no command line, and chooses the notation.
#pragma once

#include <functional>
#include <string>

#include "messages/sentence.hpp"

namespace xiangqi {

struct PageWording {
  /// The text of each move that has its position.
  std::function<std::string(const Setup& before, Move move)> spell;
  bool ranks_from_one = false;
};

/// The same message, with all those inside it, in words that name no command-line flag.
[[nodiscard]] Message reworded_for_page(const Message& message, const PageWording& wording);

}  // namespace xiangqi
