// Telling commentary without braces from a garbled move. Text is prose only on evidence for that,
// and never if it has the shape of a move.
#pragma once

#include <optional>
#include <string_view>

#include "xiangqi/referee.hpp"

namespace xiangqi::loose_text {

/// Less evidence is needed for text that has a line to itself than for text among moves.
[[nodiscard]] bool is_prose(std::string_view text, bool own_line);
/// Whether the text opens with a stock remark such as 红优 or 如图.
[[nodiscard]] bool opens_with_remark(std::string_view text);
/// Whether the text opens with what may be a move with a slip in it.
[[nodiscard]] bool opens_like_move(std::string_view text);
/// The same, on enough evidence to overrule that a name could stand there.
[[nodiscard]] bool is_garbled_move(std::string_view text);

[[nodiscard]] constexpr bool ends_sentence(char32_t folded) {
  return folded == U'。' || folded == '.' || folded == '!' || folded == '?' || folded == U'；';
}
/// Whether a line ends as a sentence does, and a title does not.
[[nodiscard]] bool is_sentence(std::string_view line);
/// Whether moves after these words would be a quotation, as after "如改走".
[[nodiscard]] bool may_lead_to_quotation(std::string_view text);
/// Whether the last sentence, as far as it goes, speaks of what might have been played.
[[nodiscard]] bool supposes(std::string_view text);
/// Whether a line ends at a comma, a move or the like, so that the next line goes on with it.
[[nodiscard]] bool stops_short(std::string_view line);
/// The result that commentary states as a fact in its first or last clause.
[[nodiscard]] std::optional<Result> result_in_prose(std::string_view text);

}  // namespace xiangqi::loose_text
