// Glyphs for the winning chances that a move loses, and writing an analysis into the game.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// "[%eval 0.35]"
[[nodiscard]] std::string evaluation_comment(const Evaluation& evaluation);
// For an error: "?!", "?" or "??", and PGN's number for that.
[[nodiscard]] std::string_view glyph_of(Judgement judgement);
[[nodiscard]] int nag_of(Judgement judgement);

[[nodiscard]] Judgement judgement_for(double loss);

/// Takes the place of what an earlier analysis wrote. `moves` are those of the main line, and get
/// their nodes. Comments name moves in `notation`.
void annotate(Game& game, std::span<JudgedMove> moves, Notation notation, Language language);

}  // namespace xiangqi
