// Text that no reader claims. It is understood, kept as a comment, or reported, and never dropped.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A sign that a part of the text holds a record: a FEN, or two moves however far apart.
[[nodiscard]] std::optional<Span> find_trace(std::string_view text, std::size_t begin,
                                             std::size_t end);

/// Whether a footer says nothing about the game: blank, rules, a program's credit, engine commands.
[[nodiscard]] bool is_routine_footer(std::string_view footer);

/// Warns that text was passed over.
void report_unread(Record& record, Span span);
/// Text after a game becomes a comment on its last move, with a warning if it holds moves.
void keep_footer(Record& record, Span footer);
/// Text before a game becomes its first comment in the same way.
void keep_heading(Record& record, Span heading);
/// The post around a board is no part of the game, and is reported only if it holds more than
/// words.
void account_for_post(Record& record, Span post);

}  // namespace xiangqi
