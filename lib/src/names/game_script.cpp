#include "names/game_script.hpp"

#include <string>
#include <utility>
#include <vector>

#include "game/tags.hpp"
#include "names/players.hpp"
#include "names/script_conversion.hpp"

namespace xiangqi {
namespace {

bool names_person(std::string_view tag_name) {
  const std::string_view name = without_rival_number(tag_name);
  return name == "Red" || name == "Black" || name == "Annotator" || name == "Author";
}

/// The Chinese names of the people in the game's tags. Each is listed in both scripts, because a
/// title or a comment may use either.
std::vector<std::string> people_in(const Game& game, ChineseScript script) {
  std::vector<std::string> names;
  for (const Tag& entry : game.tags) {
    if (!names_person(entry.name)) continue;
    const std::string name = split_team(entry.value).name;
    if (surname_size(name) == 0) continue;
    names.push_back(name_in_script(name, script));
    names.push_back(name_in_script(names.back(), other_script(script)));
  }
  return names;
}

}  // namespace

bool convert_text_of(Game& game, ChineseScript script, const TextChoice& is_chosen) {
  const std::vector<std::string> names = people_in(game, script);
  bool changed = false;
  const auto convert = [&](std::string_view tag_name, std::string& text) {
    if (!is_chosen(tag_name, text)) return;
    std::string converted =
        names_person(tag_name) ? name_in_script(text, script) : text_in_script(text, script, names);
    changed = changed || converted != text;
    text = std::move(converted);
  };
  for (Tag& entry : game.tags) convert(entry.name, entry.value);
  for (Notes& notes : game.notes) {
    convert("", notes.comment);
    convert("", notes.comment_before);
  }
  return changed;
}

}  // namespace xiangqi
