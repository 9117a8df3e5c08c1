#include "collection/tag_edits.hpp"

#include <algorithm>
#include <utility>

#include "game/tags.hpp"
#include "messages/catalogue/edits.hpp"
#include "messages/failure.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Converts a tag name that the user typed to the spelling that readers produce, such as Red for
/// White. Throws `WrongArgument` for a tag that may not be edited.
std::string editable_name(std::string_view typed) {
  std::string name(trim(to_valid_utf8(typed)));
  if (name.empty()) throw WrongArgument(msg::kEditBadTagName(name));
  if (const KnownTag* const known = known_tag(name)) name = known->name;
  if (name == "FEN") throw WrongArgument(msg::kEditStart());
  if (name == "Variant" || describes_file({name, ""})) throw WrongArgument(msg::kEditFileTag(name));
  if (name == "White") return "Red";
  return name == "WhiteElo" ? "RedElo" : name;
}

}  // namespace

void TagEdits::set(std::string_view name, std::string_view value) {
  std::string standard = editable_name(name);
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (!is_letter(standard.front()) || !std::all_of(standard.begin(), standard.end(), fits))
    throw WrongArgument(msg::kEditBadTagName(standard));
  std::string text(trim(cleaned(to_valid_utf8(value))));
  if (standard == "Result") {
    const std::optional<Result> result = parse_result(text);
    if (!result) throw WrongArgument(msg::kEditNoResult(text));
    text = xiangqi::name(*result);
  }
  add({std::move(standard), std::move(text)});
}

void TagEdits::drop(std::string_view name) { add({editable_name(name), std::nullopt}); }

void TagEdits::add(Edit edit) {
  const Edit* const earlier = find(edit.name);
  if (earlier == nullptr) {
    edits_.push_back(std::move(edit));
  } else if (earlier->value != edit.value) {
    throw WrongArgument(msg::kEditTagTwice(edit.name));
  }
}

const TagEdits::Edit* TagEdits::find(std::string_view name) const {
  const auto found = std::find_if(edits_.begin(), edits_.end(), [&](const Edit& edit) {
    return same_but_for_case(edit.name, name);
  });
  return found == edits_.end() ? nullptr : &*found;
}

bool TagEdits::drops(std::string_view name) const {
  const Edit* const edit = find(name);
  return edit != nullptr && !edit->value;
}

void TagEdits::apply(Game& game) const {
  for (const Edit& edit : edits_) {
    const auto is_it = [&](const Tag& entry) {
      return same_but_for_case(entry.name, edit.name) ||
             same_but_for_case(without_rival_number(entry.name), edit.name);
    };
    // The new value takes the position of the first existing tag with that name.
    const auto place = std::find_if(game.tags.begin(), game.tags.end(), is_it) - game.tags.begin();
    std::erase_if(game.tags, is_it);
    if (edit.value) game.tags.insert(game.tags.begin() + place, {edit.name, *edit.value});
    if (edit.name != "Result") continue;
    game.result = parse_result(edit.value.value_or("*")).value_or(Result::kUnknown);
    game.second_result.reset();
  }
}

}  // namespace xiangqi
