// The one place where records of every format are checked against the rules.
#pragma once

#include <utility>

#include "check/locator.hpp"
#include "check/policy.hpp"
#include "game/record.hpp"
#include "referee/history.hpp"

namespace xiangqi {

/// One for each thread: it keeps its memory from game to game.
class Checker {
 public:
  explicit Checker(CheckOptions options) : options_(std::move(options)) {}

  /// Resolves every move that can be reached, rules on the main line, and turns all findings into
  /// diagnostics. The tree is changed only if the options ask for repairs.
  void check(Record& record, Locator& locator);
  /// Only the last step, for a fault of a whole file.
  void publish_findings(Record& record, Locator& locator) const;

 private:
  void replay(Record& record, bool suggest);
  void replay_and_mend(Record& record, Locator& locator);
  void play(Record& record, const Position& start, bool suggest);

  CheckOptions options_;
  History history_;
};

}  // namespace xiangqi
