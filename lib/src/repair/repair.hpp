// A change to the written moves of one line of play, which may make it legal.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "notation/trial.hpp"

namespace xiangqi {

struct Repair {
  /// The written move was another one.
  struct Replace {
    Move move;
    std::string text{};  ///< As it should have been written.
  };
  /// A move is missing before the written one.
  struct Insert {
    Move move;
  };
  /// The written move, and perhaps more, should not be there.
  struct Delete {
    std::size_t plies = 1;
  };
  /// The written move changes places with a later one.
  struct Exchange {
    std::size_t plies_later = 2;
  };

  std::size_t index = 0;  ///< Of the written move, within the line.
  std::variant<Replace, Insert, Delete, Exchange> edit;
};

struct RepairTrial {
  std::size_t played = 0;  ///< Written moves that could be played after the repair.
  bool completes = false;  ///< Those are all of them.
};
/// `position` is the one before the repair's index, and a move that the repair brings is legal
/// there.
[[nodiscard]] RepairTrial try_repair(const Repair& repair, Position position, Patterns line,
                                     Reading reading);

}  // namespace xiangqi
