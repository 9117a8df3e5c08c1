// Diagnostics and repairs as people read them, laid out like a compiler's messages so that editors
// can jump to them. The entry points are public, in xiangqi/drawing.hpp.
#pragma once

#include <vector>

#include "messages/sentence.hpp"
#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// As a message's argument, this stands for the game's number in its file, which is known only
/// later. No file name can hold these bytes.
inline constexpr Text kGameNumber{"\0\0\0#", 4};
/// Appends the message, made fit for a terminal, with a gap in place of its `kGameNumber`.
void append_numbered(NumberedText& out, const Message& message, Language language);

/// The words that stand before a diagnostic's message, such as "move 10 (Red), H7+6: ".
[[nodiscard]] Message place_of(const Diagnostic& diagnostic);
/// The diagnostic's suggestions, as a sentence for each ply.
[[nodiscard]] std::vector<Message> advice_for(const Diagnostic& diagnostic);

}  // namespace xiangqi
