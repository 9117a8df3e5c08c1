// Judging a game's moves by their evaluations, and writing that into the game.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// In plies, as it is written into a game.
inline constexpr std::size_t kLongestBetterLine = 8;

/// "0.35" or "#-3".
[[nodiscard]] std::string format_evaluation(const Evaluation& evaluation);
/// "[%eval 0.35]"
[[nodiscard]] std::string evaluation_comment(const Evaluation& evaluation);
// For an error: "?!", "?" or "??", and PGN's number for that.
[[nodiscard]] std::string_view glyph_of(Judgement judgement);
[[nodiscard]] int nag_of(Judgement judgement);

/// Takes the place of what an earlier analysis wrote. The main line must be legal, with an
/// evaluation of its start and one after each move. Comments name moves in `notation`.
std::vector<JudgedMove> annotate(Game& game, std::span<const Evaluation> evaluations,
                                 Notation notation, Language language);

}  // namespace xiangqi
