#include "openings/tagging.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "game/tags.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The code that a tag's value begins with. Some programs write the code and the name together, in
/// the ECCO tag or the Opening tag: "C70 五七炮对屏风马进３卒".
std::optional<Ecco> leading_ecco(std::string_view value) {
  constexpr std::size_t kSize = 3;
  if (value.size() <= kSize) return parse_ecco(value);
  if (!is_letter(value[0])) return parse_ecco(take_word(value));
  const bool ends = !is_letter(value[kSize]) && !is_digit(value[kSize]);
  return ends ? parse_ecco(value.substr(0, kSize)) : std::nullopt;
}

/// Replaces all tags of this name with one tag, or inserts the tag at index `place` if there was
/// none. An empty value only removes the old tags. Returns the index at which the next tag should
/// go.
std::size_t put_opening_tag(std::vector<Tag>& tags, std::size_t place, std::string_view name,
                            std::string_view value) {
  for (std::size_t i = tags.size(); i-- > 0;) {
    if (tags[i].name != name) continue;
    tags.erase(tags.begin() + static_cast<std::ptrdiff_t>(i));
    place = i;
  }
  if (value.empty()) return place;
  tags.insert(tags.begin() + static_cast<std::ptrdiff_t>(place),
              {std::string(name), std::string(value)});
  return place + 1;
}

/// The index after the last ECCO, Opening or Variation tag, or the end if there is no such tag.
std::size_t opening_tags_end(const std::vector<Tag>& tags) {
  const auto last = std::find_if(tags.rbegin(), tags.rend(), [](const Tag& entry) {
    const std::string_view name = entry.name;
    return name == "ECCO" || name == "Opening" || name == "Variation";
  });
  return last == tags.rend() ? tags.size() : static_cast<std::size_t>(tags.rend() - last);
}

}  // namespace

OpeningTags opening_tags(const Game& game) {
  OpeningTags own;
  for (const Tag& entry : game.tags) {
    const std::string_view name = entry.name;
    std::string_view* const field = name == "ECCO"        ? &own.ecco
                                    : name == "Opening"   ? &own.opening
                                    : name == "Variation" ? &own.variation
                                                          : nullptr;
    if (field == nullptr || !field->empty()) continue;
    if (const std::string_view value = trim(entry.value); !is_unknown(value) && value != "？")
      *field = value;
  }
  return own;
}

OpeningVerdict judge_opening(const EccoTable& table, const Game& game) {
  const std::optional<Ecco> code = table.classify(game);
  if (!code) return {};
  const OpeningTags own = opening_tags(game);
  if (!own.ecco.empty() && leading_ecco(own.ecco) != code) return {code, true};
  if (own.opening.empty()) return {code};
  if (const std::optional<Ecco> in_name = leading_ecco(own.opening)) return {code, in_name != code};
  return {code, table.is_misnamed(game, own.opening, own.variation)};
}

void set_opening_tags(Game& game, const EccoTable& table, OpeningVerdict verdict, Language language,
                      bool replace) {
  if (!verdict.code || (verdict.disagrees && !replace)) return;
  const Ecco code = *verdict.code;
  const OpeningTags own = opening_tags(game);
  // Add the table's variation only if the Opening tag has the table's name for the opening, and use
  // the same language as that tag.
  std::optional<Language> variation_in = language;
  if (!replace && !own.opening.empty() && own.opening != table.opening_name(code, language))
    variation_in = table.language_of(code, own.opening);
  // If the table has no names, keep the game's own names unless they are wrong.
  const bool renames =
      replace && (verdict.disagrees || !table.opening_name(code, language).empty());
  const bool sets_code = replace || own.ecco.empty();
  const bool sets_opening = renames || own.opening.empty();
  const bool sets_variation = renames || own.variation.empty();

  std::size_t place = opening_tags_end(game.tags);
  const auto put = [&](std::string_view name, std::string_view value) {
    if (renames || !value.empty()) place = put_opening_tag(game.tags, place, name, value);
  };
  if (sets_code) put("ECCO", name(code));
  if (sets_opening) put("Opening", table.opening_name(code, language));
  if (sets_variation && variation_in) put("Variation", table.variation_name(code, *variation_in));
}

}  // namespace xiangqi
