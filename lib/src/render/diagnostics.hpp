// A diagnostic as people read it.
#pragma once

#include <string_view>
#include <vector>

#include "formats/writer.hpp"
#include "render/board_style.hpp"

namespace xiangqi {

struct DiagnosticStyle {
  Palette palette;
  bool boards = false;
  bool ranks_from_one = false;  ///< A board is labelled as the message names its points.
  Language language = Language::kEnglish;
};

/// "move 10 (Red), H7+6: ", to stand before the message.
[[nodiscard]] Message place_of(const Diagnostic& diagnostic);
/// Its suggestions, a sentence for each ply.
[[nodiscard]] std::vector<Message> advice_for(const Diagnostic& diagnostic);

/// In the form of a compiler's message, which editors can jump to.
void append_diagnostic(NumberedText& out, std::string_view file, bool is_game,
                       const Diagnostic& diagnostic, const DiagnosticStyle& style);

}  // namespace xiangqi
