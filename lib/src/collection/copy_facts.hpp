// The facts that identify which game a record is: who played, when, and who won.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// The indexes into `CopyFacts`.
enum Fact : std::uint8_t {
  kRedName,  ///< The name without accents, so that Đỗ Quốc Hưng agrees with Do Quoc Hung.
  kBlackName,
  /// The name with its accents, if it has any, so that Hưng does not agree with Hùng.
  kRedAccents,
  kBlackAccents,
  /// Empty for a draw, because sources often write a draw when they do not know the result.
  kWinner,
  kYearOfDate,
  kMonthOfDate,  ///< The year and the month of the Date tag.
  kYearOfEvent,  ///< The year in the Event or Title tag. It counts only if there is no date.
  kEdition,  ///< The edition of an event, such as the 3 of 第三届五羊杯, which implies a year.
  /// The round that the Round tag gives.
  kRoundOfTag,
  /// The round that the Event or Title tag mentions, as in 全国联赛第22轮.
  kRoundOfEvent,
  kFactCount,
};

/// The value of each `Fact` for one record. Values are encoded so that two values agree if one is a
/// prefix of the other. An unknown value is empty, and so agrees with every value.
using CopyFacts = std::array<std::string, kFactCount>;

/// Whether two values of a fact can both be true, which is so if either is a prefix of the other.
[[nodiscard]] inline bool agree(std::string_view a, std::string_view b) {
  return a.starts_with(b) || b.starts_with(a);
}
/// Sets `kept` to the more complete of two values of a fact. If the values disagree, `kept` becomes
/// a special value that agrees with no known value. Returns whether `kept` changed.
bool combine_values(std::string& kept, std::string_view other);

/// Whether the record names at least one player.
[[nodiscard]] bool names_a_player(const Game& game);
/// Whether `FactReader` reads the tag with this name.
[[nodiscard]] bool states_a_fact(std::string_view tag_name);

/// Extracts the facts from records, and caches the work on players' names.
class FactReader {
 public:
  /// The extra values of a merged game, such as Date_2, count too. A merged game therefore has the
  /// same facts as its copies had together.
  [[nodiscard]] CopyFacts facts_of(const Game& game);

 private:
  /// A player's name, encoded as the facts `kRedName` (`plain`) and `kRedAccents` (`accented`).
  struct NameForms {
    std::string plain;
    std::string accented;
  };
  const NameForms& forms_of(std::string_view name);

  // A cache, because the same players recur and normalising a name is slow.
  std::unordered_map<std::string, NameForms> names_;
};

}  // namespace xiangqi
