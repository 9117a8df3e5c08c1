// The moves that a person can choose among to mend a line, and finding the choice again on the next
// read. An id is the line's key, the index of a written move, "=" to replace that or "+" to come
// before it, and the move: "5f0c…:12=h0g2".
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "repair/explanations.hpp"

namespace xiangqi {

/// The same on each read, until a move of the line is changed.
[[nodiscard]] std::string line_key(const Record& record, NodeId first, const Position& start);

/// The move must have its position.
[[nodiscard]] Candidate make_candidate(const std::string& key, std::size_t index,
                                       const SpelledMove& move, bool is_missing);

struct ChosenMove {
  std::string id;
  Explanation explanation;
};
/// The first of the ids that names this line and a move that is legal there.
[[nodiscard]] std::optional<ChosenMove> find_chosen(std::span<const std::string> ids,
                                                    const std::string& key,
                                                    const WrittenLine& line);

}  // namespace xiangqi
