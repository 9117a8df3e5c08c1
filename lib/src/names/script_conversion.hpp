// Converting text, names and games between simplified and traditional characters, with OpenCC's
// tables. Traditional characters are given in the forms used in Taiwan, which Big5 can encode.
// Converting a text a second time changes nothing.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "xiangqi/game.hpp"
#include "xiangqi/tidying.hpp"

namespace xiangqi {

constexpr ChineseScript other_script(ChineseScript script) {
  return script == ChineseScript::kSimplified ? ChineseScript::kTraditional
                                              : ChineseScript::kSimplified;
}
/// Turns either Chinese notation into the one in this script. Any other notation is returned
/// unchanged.
constexpr Notation notation_in_script(Notation notation, ChineseScript script) {
  if (notation != Notation::kChinese && notation != Notation::kChineseTraditional) return notation;
  return script == ChineseScript::kSimplified ? Notation::kChinese : Notation::kChineseTraditional;
}

/// Whether conversion is available. It is not in a library that was built without OpenCC.
[[nodiscard]] bool can_convert_scripts();

// The functions below throw `std::runtime_error` for Chinese text unless `can_convert_scripts()`.

/// Converts ordinary text, using the words around a character to choose its form. Wherever one of
/// `names` occurs in the text, it is converted as a person's name.
[[nodiscard]] std::string text_in_script(std::string_view text, ChineseScript script,
                                         std::span<const std::string> names = {});
/// Converts a person's name, which may have a team in front. Surnames keep their form: 于 and 范 do
/// not become 於 and 範, as they would in a word.
[[nodiscard]] std::string name_in_script(std::string_view name, ChineseScript script);

/// Decides whether a tag's value or a comment is to be converted. `tag_name` is empty for a
/// comment.
using TextChoice = std::function<bool(std::string_view tag_name, std::string_view text)>;

/// Converts the chosen tags and comments of a game to the script. The people whom the tags name are
/// converted as names, also where a comment mentions them. Returns whether any text changed.
bool convert_text_of(Game& game, ChineseScript script, const TextChoice& is_chosen);

}  // namespace xiangqi
