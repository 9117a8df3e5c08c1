// Moves, results, numbers and signs in any text, for readers and for telling what they must not
// pass over. Each function looks at decoded text from an offset.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "game/record.hpp"
#include "game/tags.hpp"
#include "text/compiler.hpp"
#include "text/utf8.hpp"

namespace xiangqi {

[[nodiscard]] constexpr bool is_separator(char32_t folded) {
  return folded == ' ' || folded == '\t' || folded == ',' || folded == '\v' || folded == '\f' ||
         folded == U'、' || folded == U'。' || folded == U'；';
}
/// Past spaces of any width, within the line.
XIANGQI_ALWAYS_INLINE inline std::size_t skip_spaces(std::string_view text, std::size_t offset) {
  while (offset < text.size()) {
    const unsigned byte = byte_at(text, offset);
    if (byte > ' ' && byte < 0x80) break;
    const Character next = byte == ' ' ? Character{' ', 1} : folded_at(text, offset);
    if (next.code != ' ' && next.code != '\t') break;
    offset += next.size;
  }
  return offset;
}
/// Past white space, line breaks and end-of-file padding.
[[nodiscard]] std::size_t skip_blank(std::string_view text, std::size_t offset);

/// A result that stands as a word of its own.
[[nodiscard]] std::optional<ScannedResult> result_at(std::string_view text, std::size_t offset);

/// A sign such as ± that stands for a glyph.
struct EvaluationSign {
  int nag = 0;
  std::size_t size = 0;
};
[[nodiscard]] std::optional<EvaluationSign> evaluation_at(std::string_view text,
                                                          std::size_t offset);

/// What may stand before a move, within a line: separators, marks, a number, dots.
struct LeadIn {
  std::size_t end = 0;
  std::optional<int> number;
  bool ends_at_move = false;
};
[[nodiscard]] LeadIn scan_lead_in(std::string_view text, std::size_t offset);
/// Whether "1." or "1、" stands here.
[[nodiscard]] bool is_first_number(std::string_view text, std::size_t offset);

/// The moves that stand in a row from the offset, within the line.
[[nodiscard]] std::vector<MovePattern> moves_in_a_row(std::string_view text, std::size_t offset,
                                                      std::size_t most, bool allow_numbers);
/// The first two moves in a row in a part of the text.
[[nodiscard]] std::optional<Span> find_two_moves(std::string_view text, std::size_t begin,
                                                 std::size_t end);

/// Where a move stands, and what it says.
struct MoveInText {
  Span span;
  MovePattern pattern;
};
/// The next move in a spelling that words and numbers do not have by chance, as "a1" or "12.5" do.
[[nodiscard]] std::optional<MoveInText> find_plain_move(std::string_view text, std::size_t begin,
                                                        std::size_t end);

/// Whether it has control characters or undecodable bytes, as binary data does.
[[nodiscard]] bool holds_noise(std::string_view text);
/// Three or more of -, = or the like, or the credit that dpxq and XQStudio append.
[[nodiscard]] bool is_rule_or_credit(std::string_view line);

}  // namespace xiangqi
