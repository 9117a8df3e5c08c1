// Reading the result of a game, which may be a score such as "1-0", or words in Chinese, English or
// Vietnamese.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "xiangqi/referee.hpp"

namespace xiangqi {

constexpr Result win_for(Side side) {
  return side == Side::kRed ? Result::kRedWins : Result::kBlackWins;
}

/// A game's result that was found at the start of a text.
struct ScannedResult {
  Result result;
  /// How many bytes of the text the result takes.
  std::size_t size;
};
/// The result that the text begins with, whatever follows it.
[[nodiscard]] std::optional<ScannedResult> scan_result(std::string_view text);
/// Parses text that is a result and nothing else. It also accepts the scores "2-0", "1-1" and
/// "0-2".
[[nodiscard]] std::optional<Result> parse_result(std::string_view text);
/// Whether a result in words also says how the game ended, as 黑方超时 does.
[[nodiscard]] bool says_how_game_ended(std::string_view result);
/// Whether the text says that the result is not known, as "*" and "未知" do.
[[nodiscard]] bool is_open_result(std::string_view text);
/// The result that a heading gives, as in "甲 先胜 乙", "A 1-0 B" or "A - B (Red wins)".
[[nodiscard]] std::optional<Result> result_in_heading(std::string_view line);

}  // namespace xiangqi
