// Telling prose from a garbled move, for commentary that has no braces. Text counts as prose only
// if it shows signs of being prose, and never if it has the shape of a move.
#pragma once

#include <optional>
#include <string_view>

#include "xiangqi/referee.hpp"

namespace xiangqi::loose_text {

/// Whether the text is commentary. Text that has a line to itself (`own_line`) needs less evidence
/// than text among moves.
[[nodiscard]] bool is_prose(std::string_view text, bool own_line);
/// Whether the text opens with a stock remark such as 红优 or 如图.
[[nodiscard]] bool opens_with_remark(std::string_view text);
/// Whether the text opens with something that may be a mistyped move, such as 马8苹7.
[[nodiscard]] bool opens_like_move(std::string_view text);
/// A stricter `opens_like_move`, for places where a name such as "P3" could also stand.
[[nodiscard]] bool is_garbled_move(std::string_view text);

[[nodiscard]] constexpr bool ends_sentence(char32_t folded) {
  return folded == U'。' || folded == '.' || folded == '!' || folded == '?' || folded == U'；';
}
/// Whether the line ends with a full stop or the like, which tells a sentence from a title.
[[nodiscard]] bool is_sentence(std::string_view line);
/// Whether moves after these words could be quoted rather than played, as after "如改走" ("if
/// instead").
[[nodiscard]] bool may_lead_to_quotation(std::string_view text);
/// Whether the last sentence, which may be unfinished, is about moves that might have been played.
[[nodiscard]] bool is_hypothetical(std::string_view text);
/// Whether the line breaks off at a comma, a move or a word such as 则, so that its sentence goes
/// on in the next line.
[[nodiscard]] bool ends_mid_sentence(std::string_view line);
/// The result that commentary states as a fact in its first or last clause.
[[nodiscard]] std::optional<Result> result_in_prose(std::string_view text);

}  // namespace xiangqi::loose_text
