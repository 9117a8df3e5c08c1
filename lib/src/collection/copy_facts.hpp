// What a record says of which game it is: who played, when, and who won.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "xiangqi/game.hpp"

namespace xiangqi {

enum Fact : std::uint8_t {
  kRedName,  ///< Without accents, so that Đỗ Quốc Hưng agrees with Do Quoc Hung.
  kBlackName,
  kRedAccents,  ///< The name again if it has accents, so that Hưng does not agree with Hùng.
  kBlackAccents,
  kWinner,  ///< Empty for a draw too, which sources often give for a result that they do not know.
  kYearOfDate,
  kMonthOfDate,  ///< With its year.
  kYearOfEvent,  ///< From Event or Title. It counts only if there is no date.
  kEdition,      ///< The 3 of 第三届五羊杯, which stands for a year.
  kRoundOfTag,
  kRoundOfEvent,
  kFactCount,
};

/// Each value is in a form in which two agree if one begins with the other. An unknown value is
/// empty, and so agrees with all.
using CopyFacts = std::array<std::string, kFactCount>;

[[nodiscard]] inline bool agree(std::string_view a, std::string_view b) {
  return a.starts_with(b) || b.starts_with(a);
}
/// Keeps the fuller of two values. If they disagree, it keeps one that agrees with no known value.
/// Returns whether `kept` changed.
bool combine_values(std::string& kept, std::string_view other);

/// Whether the record names at least one player.
[[nodiscard]] bool names_a_player(const Game& game);
/// Whether a tag's value goes into the facts.
[[nodiscard]] bool states_a_fact(std::string_view tag_name);

class FactReader {
 public:
  /// The rival values of a merged game count too, so it has the facts that its copies had together.
  [[nodiscard]] CopyFacts facts_of(const Game& game);

 private:
  struct NameForms {
    std::string plain;
    std::string accented;
  };
  const NameForms& forms_of(std::string_view name);

  // Players come again and again, and working out a name's form is slow.
  std::unordered_map<std::string, NameForms> names_;
};

}  // namespace xiangqi
