// Between simplified and traditional characters, by OpenCC's tables. Traditional ones come in the
// forms of Taiwan, which Big5 has. Converting twice changes nothing.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "xiangqi/tidying.hpp"

namespace xiangqi {

constexpr ChineseScript other_script(ChineseScript script) {
  return script == ChineseScript::kSimplified ? ChineseScript::kTraditional
                                              : ChineseScript::kSimplified;
}
/// The Chinese notation of the script; any other stays.
constexpr Notation notation_in_script(Notation notation, ChineseScript script) {
  if (notation != Notation::kChinese && notation != Notation::kChineseTraditional) return notation;
  return script == ChineseScript::kSimplified ? Notation::kChinese : Notation::kChineseTraditional;
}

/// False in a library built without OpenCC.
[[nodiscard]] bool can_convert_scripts();

// These throw as `search_form` does.

/// Goes by words. Any of the `names` that the text holds is converted as a name.
[[nodiscard]] std::string text_in_script(std::string_view text, ChineseScript script,
                                         std::span<const std::string> names = {});
/// For a person, perhaps behind a team. 于 and 范 are surnames there, and not 於 and 範.
[[nodiscard]] std::string name_in_script(std::string_view name, ChineseScript script);

}  // namespace xiangqi
