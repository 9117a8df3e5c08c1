// A comment as a page shows it: an engine's `[%eval 0.35]` is taken out of the words.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

/// A comment, split into its words and an engine's evaluation such as `[%eval 0.35]`.
struct ShownComment {
  std::string words;  ///< The comment without the evaluation, trimmed.
  /// The evaluation from Red's side: "+0.35", "0.00", "#3", "#-3", or "#0" if the side to move has
  /// lost. It is empty if the comment has no evaluation.
  std::string evaluation;
};

/// Extracts the first valid evaluation from a comment. Any other evaluation stays in the words.
[[nodiscard]] ShownComment shown_comment(std::string_view comment);

}  // namespace xiangqi
