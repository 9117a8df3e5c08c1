// What `replay --explain` adds to a game's rulings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/move_list.hpp"

namespace xiangqi {

/// How the Chinese (CXA) rules judge a position for which the WXF rules give a different result.
struct OtherRuling {
  std::optional<Ruling> ruling;  ///< Nothing if play continues under the CXA rules.
};

/// What `replay --explain` adds to the ruling at one ply.
struct ExplainedRuling {
  int ply = 0;
  /// For a repetition, what each repeated move does, such as check or chase.
  std::vector<Message> effects;
  std::optional<OtherRuling> otherwise;
};

/// Explains the rulings up to the last listed ply. Rulings that need no explanation are left out.
[[nodiscard]] std::vector<ExplainedRuling> explain_rulings(const Game& game,
                                                           const MoveListStyle& style);
[[nodiscard]] Message describe_difference(int ply, const OtherRuling& other);
/// Appends the JSON members "explanations" and "cxa_differences", each after a comma.
void append_explanations_json(std::string& out, const std::vector<ExplainedRuling>& explanations,
                              Language language);

}  // namespace xiangqi
