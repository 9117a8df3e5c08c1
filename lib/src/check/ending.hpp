// Comparing a record's result with how its game ended.
#pragma once

#include "game/record.hpp"
#include "game/speller.hpp"
#include "referee/history.hpp"

namespace xiangqi {

/// The number of occurrences of a position at which engines stop a game. A record that ends with so
/// many was probably ended by the repetition, even if the rule set requires more.
inline constexpr int kEngineRepetitions = 3;

/// Adds a ruling to `game.rulings`, unless the previous ruling has the same reason and result. If
/// `explained` is false, the ruling lacks its explanation, which is costly to make.
void note_ruling(Game& game, const Verdict& verdict, const Position& position,
                 const History& history, bool explained);

/// Sets `record.ending`, and reports a recorded result that contradicts the ending. `position` and
/// `history` are those after the last legal move of the main line. The result is checked only if
/// `line_is_whole`, which means that every move of the main line was legal.
void judge_ending(Record& record, const Speller& speller, const Position& position,
                  History& history, const RefereeSettings& settings, bool line_is_whole,
                  bool explained);

/// Reports a Result tag that differs from the result after the moves.
void compare_results(Record& record);

}  // namespace xiangqi
