// Writing the solver's findings into a problem, and taking them out again.
#pragma once

#include "problems/judge.hpp"
#include "xiangqi/editor.hpp"

namespace xiangqi {

/// The notation in which a comment quotes a move: the record's own, or else the language's.
[[nodiscard]] Notation notation_for_comments(const Game& game, Language language);

/// Removes the comments and moves that `add_solver_lines` wrote, in any language. Moves that a
/// person has since annotated or built on count as that person's, and are kept.
void remove_solver_lines(GameEditor& editor);

/// Adds the lines with their comments. The record's own moves and notes stay as they are.
void add_solver_lines(GameEditor& editor, const std::vector<SolverLine>& lines, Language language);

/// Sets the tags MateIn and Verdict. A value that the solver did not write, and that differs, moves
/// to the tag RecordedMateIn or RecordedVerdict. So does an earlier MateIn if there is no new one.
void set_solver_tags(GameEditor& editor, const Solution& solution);

}  // namespace xiangqi
