// A comment as a page shows it: an engine's `[%eval 0.35]` is taken out of the words.
#pragma once

#include <string>
#include <string_view>

namespace xiangqi {

struct ShownComment {
  std::string words;  ///< Trimmed.
  /// From Red's side: "+0.35", "0.00", "#3", "#-3", or "#0" where the side to move has lost. Empty
  /// if there is none.
  std::string evaluation;
};

/// It takes the first evaluation that it can read. Any other stays among the words.
[[nodiscard]] ShownComment shown_comment(std::string_view comment);

}  // namespace xiangqi
