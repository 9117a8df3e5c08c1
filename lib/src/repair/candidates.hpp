// Ids for the moves that a person can choose among to repair a line. The person passes an id back
// in `ReadOptions::chosen`, and the choice is found again when the file is next read.
//
// An id such as "5f0c…:12=h0g2" has four parts: the line's key, the index of a written move, "=" to
// replace that move or "+" to insert before it, and the chosen move.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "repair/explanations.hpp"

namespace xiangqi {

/// A hash of a line's start position, its written moves and its game's tags. The key is the same
/// each time that the file is read, until a move of the line is changed.
[[nodiscard]] std::string line_key(const Record& record, NodeId first, const Position& start);

/// The candidate that replaces the written move at `index`, or that is inserted before that move if
/// `is_missing`. `move.before` must hold the position before the move.
[[nodiscard]] Candidate make_candidate(const std::string& key, std::size_t index,
                                       const SpelledMove& move, bool is_missing);

/// A person's choice: the id that was passed in, and the edit that the id stands for.
struct ChosenMove {
  std::string id;
  Explanation explanation;
};
/// Finds the first of the ids that refers to the line beginning at `first` and names a legal move.
[[nodiscard]] std::optional<ChosenMove> find_chosen_move(std::span<const std::string> ids,
                                                         const Record& record, NodeId first,
                                                         const Position& start,
                                                         NotationChoice reading);

}  // namespace xiangqi
