// Grading moves by the winning chances that they lose, and writing an analysis into the game.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// Formats an evaluation as a comment, such as "[%eval 0.35]".
[[nodiscard]] std::string evaluation_comment(const Evaluation& evaluation);
// The glyph of an error ("?!", "?" or "??"), and PGN's number (NAG) for that glyph. The judgement
// must not be `kNone`.
[[nodiscard]] std::string_view glyph_of(Judgement judgement);
[[nodiscard]] int nag_of(Judgement judgement);

/// Grades a move by the winning chances that it loses, on a scale from 0 to 100.
[[nodiscard]] Judgement judgement_for(double loss);

/// Writes evaluations, glyphs and better lines into the game, replacing those of an earlier
/// analysis. `moves` has an entry for each move of the main line, whose `node` is set here.
/// Comments spell moves in `notation`.
void annotate(Game& game, std::span<JudgedMove> moves, Notation notation, Language language);

}  // namespace xiangqi
