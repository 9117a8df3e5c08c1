// Formatting what checking a game found. The text form is laid out like a compiler's messages, so
// that editors can jump to each fault. The JSON form is for scripts. The entry points are public,
// in xiangqi/drawing.hpp.
#pragma once

#include <string>
#include <vector>

#include "messages/sentence.hpp"
#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// A placeholder argument for the game's number in its file, which is not yet known when a message
/// is formatted. It contains NUL bytes, so no file name can be mistaken for it.
inline constexpr Text kGameNumber{"\0\0\0#", 4};
/// Appends the message with control characters escaped. A `kGameNumber` in the message becomes a
/// gap, which `NumberedText::fill` fills later.
void append_numbered(NumberedText& out, const Message& message, Language language);

/// The words that stand before a diagnostic's message, such as "move 10 (Red), H7+6: ".
[[nodiscard]] Message place_of(const Diagnostic& diagnostic);
/// Words the diagnostic's suggestions, as one sentence for each ply that has suggestions.
[[nodiscard]] std::vector<Message> advice_for(const Diagnostic& diagnostic);

/// Appends a message as the JSON members "id" and "args", each after a comma.
void append_message_json(std::string& text, const Message& data);
void append_ruling_json(std::string& text, const Ruling& ruling, Language language);

}  // namespace xiangqi
