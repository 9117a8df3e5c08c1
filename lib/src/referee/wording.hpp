// Verdicts in a player's words.
#pragma once

#include <string>
#include <vector>

#include "referee/history.hpp"

namespace xiangqi {

/// The position must be the one that the verdict is on.
[[nodiscard]] Ruling word_ruling(const Verdict& verdict, const Position& position,
                                 const History& history);

/// One line for each move of a repetition's stretch.
[[nodiscard]] std::vector<std::string> word_stretch(const Verdict& verdict,
                                                    const Position& position,
                                                    const History& history);

}  // namespace xiangqi
