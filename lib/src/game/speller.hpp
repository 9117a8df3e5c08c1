// How one record's diagnostics write moves and points.
#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"
#include "notation/style.hpp"

namespace xiangqi {

/// Writes moves for the diagnostics of one record. If the record has move text, the record's own
/// notation is used. If it stores moves as points, the notation that the user asked for is used, or
/// else UCI.
class Speller {
 public:
  Speller(const Record& record, NotationChoice reading, std::optional<Notation> asked);

  /// Writes a legal move, such as a suggestion. `position` is the position before the move.
  [[nodiscard]] SpelledMove spell(const Position& position, Move move) const;
  /// The text of one of the record's own moves, legal or not. `position` is the position before the
  /// move.
  [[nodiscard]] std::string quote(NodeId node, const Position& position) const;
  /// The message with its points numbered as the notation numbers ranks: 0-9 or 1-10.
  [[nodiscard]] Message in_own_ranks(const Message& message) const {
    return with_ranks(message, ranks_from_one_);
  }
  /// Whether the diagnostics number ranks 1-10 rather than 0-9.
  [[nodiscard]] bool ranks_from_one() const { return ranks_from_one_; }

 private:
  const Record& record_;
  MoveStyle style_;
  bool ranks_from_one_;
};

}  // namespace xiangqi
