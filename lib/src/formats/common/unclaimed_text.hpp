// Handling text that no reader claims, such as the words before, after and between games. Such text
// is recognised as boilerplate, kept as a comment, or reported. It is never dropped silently.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// Finds evidence that a range of the text holds a game: a FEN, or two moves however far apart.
/// Returns the first move or the FEN's board.
[[nodiscard]] std::optional<Span> find_record_evidence(std::string_view text, std::size_t begin,
                                                       std::size_t end);

/// Whether the text after a game says nothing about it, having only blank lines, dividers, a
/// program's credit or engine commands.
[[nodiscard]] bool is_boilerplate_footer(std::string_view footer);

/// Warns that the text was skipped, unless it is boilerplate.
void report_skipped_text(Record& record, Span span);
/// Text after a game becomes a comment on its last move, with a warning if it holds moves.
void keep_footer(Record& record, Span footer);
/// Text before a game becomes a comment on its start position, with a warning if it holds moves.
void keep_heading(Record& record, Span heading);
/// Checks the forum post around an embedded game. Ordinary words are skipped silently, but moves,
/// positions, binary bytes and the start of a truncated record get a warning.
void check_surrounding_post(Record& record, Span post);

}  // namespace xiangqi
