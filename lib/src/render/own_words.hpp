// Writing our own sentences into a report.
#pragma once

#include <string>
#include <string_view>

#include "formats/writer.hpp"
#include "messages/sentence.hpp"

namespace xiangqi {

/// As an argument, it stands for the game's number in its file, which is known only later. No file
/// name can hold it.
inline constexpr Text kGameNumber{"\0\0\0#", 4};
/// Appends the message, fit for a terminal, with a gap for its `kGameNumber`.
void append_numbered(NumberedText& out, const Message& message, Language language);

/// For a diagnostic's or a ruling's words, where a caller may have set the English by hand.
[[nodiscard]] inline std::string in_language(const std::string& words, const Message& data,
                                             Language language) {
  return data.empty() ? words : data.text(language);
}

}  // namespace xiangqi
