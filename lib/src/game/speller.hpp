// How one record's diagnostics write moves and points.
#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"
#include "notation/style.hpp"

namespace xiangqi {

/// A record with move text is answered in its own notation. One that stores moves as points is
/// answered in the notation that the user asked for, or else in uci.
class Speller {
 public:
  Speller(const Record& record, Reading reading, std::optional<Notation> asked);

  /// A legal move.
  [[nodiscard]] SpelledMove spell(const Position& position, Move move) const;
  /// A move of the record, legal or not, with the position before it.
  [[nodiscard]] std::string quote(NodeId node, const Position& position) const;
  /// The message with its points in the ranks of the moves.
  [[nodiscard]] Message in_own_ranks(const Message& message) const {
    return with_ranks(message, ranks_from_one_);
  }
  [[nodiscard]] bool ranks_from_one() const { return ranks_from_one_; }

 private:
  const Record& record_;
  MoveStyle style_;
  bool ranks_from_one_;
};

}  // namespace xiangqi
