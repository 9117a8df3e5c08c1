// Whether the copies of a game hold all that one record has: its lines, notes and tag values.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "xiangqi/comparing.hpp"

namespace xiangqi {

/// One thing of a record that the copies lack.
struct Lack {
  MissingKind kind;
  NodeId node = kRoot;  ///< The first move of a line, or the move with the notes.
  bool variation = false;
  std::string tag{};
  std::string text{};  ///< Not set for a line.
};

/// What none of the copies has. They must have the record's start position.
[[nodiscard]] std::vector<Lack> find_lacks(const Game& record, std::span<const Game* const> copies);

/// Whether the copy has the tag's value: under its name or as a rival value, and as it is or in a
/// fuller or tidied form.
[[nodiscard]] bool has_tag_value(const Game& copy, const Tag& wanted);

}  // namespace xiangqi
