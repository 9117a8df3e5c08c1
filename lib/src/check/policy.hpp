// The options for checking a record, including which diagnostics are allowed or denied.
#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

/// Which diagnostics the user allows, so that they are dropped, and which the user denies, so that
/// they become errors.
class Policy {
 public:
  /// Drops warnings with this code. An error is dropped only if `can_allow_error` says so.
  void allow(Code code) { allowed_.set(static_cast<std::size_t>(code)); }
  /// Makes diagnostics with this code errors, unless they are dropped by `allow`.
  void deny(Code code) { denied_.set(static_cast<std::size_t>(code)); }
  /// Applies `deny` to every code.
  void deny_all() { denied_.set(); }
  [[nodiscard]] bool allows(Code code) const { return allowed_[static_cast<std::size_t>(code)]; }

  /// The final severity of a diagnostic that was found with severity `found`, or nothing if the
  /// diagnostic is dropped. `kPlayedOn` is reported only if it is denied.
  [[nodiscard]] std::optional<Severity> severity(Code code, Severity found) const {
    if (allows(code) && (found == Severity::kWarning || can_allow_error(code))) return std::nullopt;
    if (denied_[static_cast<std::size_t>(code)]) return Severity::kError;
    return code == Code::kPlayedOn ? std::nullopt : std::optional(found);
  }

 private:
  /// Whether the user may allow this code even where it is an error.
  static constexpr bool can_allow_error(Code code) {
    return code == Code::kUnreachablePosition || code == Code::kResultMismatch;
  }
  std::bitset<kCodeCount> allowed_;
  std::bitset<kCodeCount> denied_;
};

/// How a `Checker` referees, reports and repairs records.
struct CheckOptions {
  RefereeSettings referee;
  Policy policy;
  std::optional<Notation> notation;  ///< If set, the only notation in which moves are accepted.
  /// Whether the diagnostic of a bad move includes advice from the search for slips.
  bool suggest = true;
  /// Whether a game's rulings get their `why` and `data`, which cost more than all the refereeing.
  bool explain_rulings = true;
  /// Whether readers cache parsed words. Only a test turns this off, to show that it changes
  /// nothing.
  bool remember_words = true;
  /// The notation for moves in diagnostics, if the source has no move text of its own.
  std::optional<Notation> shown_notation;
  /// A diagram without moves is accepted even if its side to move or its position is impossible.
  bool for_drawing = false;
  RepairMode repair = RepairMode::kNone;
  /// The ids of the repairs that a person chose; see `ReadOptions::chosen`.
  std::vector<std::string> chosen;
  /// The language of diagnostics, and of the comments that repairs add.
  Language language = Language::kEnglish;
};

}  // namespace xiangqi
