// Repetitions under the rules of the Chinese Xiangqi Association (CXA). Article numbers are those
// of its rule book of 2011, and docs/rulings.md has examples.
//
// When a position repeats, each move of the repeated stretch gets a label. It is a check; or a mate
// threat; or a chase, which is a new threat to win material; or else it is "idle". A side may not
// attack on every move, whatever the mixture of checks, mate threats and chases. The side with the
// worse offence loses, and equal offences draw.
//
// Labels depend on what a side could force if it moved again, so they need a search. The rule book
// also leaves some questions open. So a stretch is graded again under each other `Interpretation`,
// and the ruling is marked as uncertain if that changes the result.
//
// The files, from the bottom up:
//   search_board   the board on which lines are tried, and the limit on a search
//   threat_search  whether a side can force mate, or win material
//   chase          whether a move makes a new threat to win material
//   labels         the label of each move of a stretch
//   cxa_rules      each side's offence, and the result
//   explanation    the sentences that explain a ruling and each of its moves
#pragma once

#include <memory>

#include "referee/cxa/inquiry.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi {

[[nodiscard]] std::unique_ptr<RepetitionRules> cxa_rules(cxa::Edition edition);

}  // namespace xiangqi
