// How strictly a record is checked.
#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

/// Which diagnostics the user accepts, and which he makes errors.
class Policy {
 public:
  void allow(Code code) { allowed_.set(static_cast<std::size_t>(code)); }
  void deny(Code code) { denied_.set(static_cast<std::size_t>(code)); }
  void deny_all() { denied_.set(); }
  [[nodiscard]] bool allows(Code code) const { return allowed_[static_cast<std::size_t>(code)]; }

  /// What becomes of a diagnostic that is found with this severity; nothing if it is dropped.
  [[nodiscard]] std::optional<Severity> severity(Code code, Severity found) const {
    if (allows(code) && (found == Severity::kWarning || can_allow_error(code))) return std::nullopt;
    if (denied_[static_cast<std::size_t>(code)]) return Severity::kError;
    return code == Code::kPlayedOn ? std::nullopt : std::optional(found);
  }

 private:
  static constexpr bool can_allow_error(Code code) {
    return code == Code::kUnreachablePosition || code == Code::kResultMismatch;
  }
  std::bitset<kCodeCount> allowed_;
  std::bitset<kCodeCount> denied_;
};

struct CheckOptions {
  RefereeSettings referee;
  Policy policy;
  std::optional<Notation> notation;  ///< The only one to accept.
  bool suggest = true;
  /// Otherwise a game's rulings have no `why` and `data`, which cost more than all its refereeing.
  bool explain_rulings = true;
  bool remember_words = true;  ///< Only a test turns it off, to show that it changes nothing.
  /// For the moves in diagnostics, where the source has no move text of its own.
  std::optional<Notation> shown_notation;
  /// A diagram without moves is accepted even if its side to move is impossible.
  bool for_drawing = false;
  RepairMode repair = RepairMode::kNone;
  std::vector<std::string> chosen;         ///< As `ReadOptions::chosen`.
  Language language = Language::kEnglish;  ///< Of diagnostics, and of the comments of repairs.
};

}  // namespace xiangqi
