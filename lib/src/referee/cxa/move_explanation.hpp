// What each move of a repetition does in the book's terms, with the line that proves it.
#pragma once

#include <vector>

#include "referee/cxa/labeller.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi::cxa {

/// Explains what each move of the stretch does, oldest first, with the line that proves its label.
[[nodiscard]] std::vector<Message> explain_moves(const StretchMoves& stretch, Notation notation,
                                                 const Labeller& grader);

}  // namespace xiangqi::cxa
