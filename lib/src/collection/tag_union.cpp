#include "collection/tag_union.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "collection/words.hpp"
#include "game/tags.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The value without its unknown ending, such as "1990" for "1990.??.??".
std::string_view known_part(std::string_view value) {
  return value.substr(0, value.find_last_not_of("?.-/ ") + 1);
}

/// Whether the tag is Red or Black, whatever its value.
bool names_player(const Tag& tag) { return tag.name == "Red" || tag.name == "Black"; }

/// Whether the value of `one` is a more complete form of the value of `than`.
bool is_fuller(const Tag& one, const Tag& than) {
  if (names_player(one)) {
    // The names in copies of a game agree, so the longer name is the one with a team. Keeping the
    // shorter name could also make the merged game compatible with a game that its copies were not.
    const auto sizes = [](const Tag& tag) {
      return std::pair(player_form(tag.value).size(), search_form(tag.value).size());
    };
    return sizes(one) > sizes(than);
  }
  if (one.name == "Source") return false;
  const std::string whole = marked_words(known_part(one.value));
  const std::string part = marked_words(known_part(than.value));
  return whole.size() > part.size() && whole.starts_with(part);
}

/// Whether `value` is the kept value in another Chinese script or with different accents.
bool is_respelling_of(const std::string& value, const Tag& kept) {
  const std::string form = without_accents(search_form(value));
  const std::string kept_form = without_accents(search_form(kept.value));
  return names_player(kept) ? kept_form.ends_with(form) : kept_form == form;
}

}  // namespace

bool is_blank_tag(const Tag& tag) {
  return known_part(tag.value).empty() ||
         (tag.name == "Result" && (parse_result(tag.value) || is_open_result(tag.value)));
}

bool is_implied_by(const std::string& value, const Tag& kept) {
  if (kept.name == "Source") return value == kept.value;
  const std::string form = without_spaces(value);
  if (form == without_spaces(kept.value)) return true;
  if (names_player(kept)) return form == without_spaces(split_team(kept.value).name);
  return kept.name == "Date" &&
         marked_words(kept.value).starts_with(marked_words(known_part(value)));
}

void TagUnion::choose(Tag& kept, Tag& other) {
  if (kept.value == other.value) return;
  const bool blank = is_blank_tag(kept) || describes_file(kept);
  if (blank || is_blank_tag(other)) {
    if (blank && (!is_blank_tag(other) || other.value < kept.value))
      kept.value = std::move(other.value);
    return;
  }
  std::set<std::string>& rivals = others_[kept.name];
  if (rivals.contains(other.value)) return;
  if (is_fuller(other, kept)) std::swap(kept.value, other.value);
  rivals.insert(std::move(other.value));
}

void TagUnion::take_numbered_values(std::vector<Tag>& tags) {
  const auto has_number = [](const Tag& tag) { return without_rival_number(tag.name) != tag.name; };
  if (std::none_of(tags.begin(), tags.end(), has_number)) return;
  // Note_2 is a second value of Note only if the record also has a Note tag. Result_2 always
  // counts, because a game has a result even without the tag.
  std::set<std::string, std::less<>> names{"Result"};
  for (const Tag& tag : tags) {
    if (!is_blank_tag(tag)) names.insert(tag.name);
  }
  std::erase_if(tags, [&](const Tag& tag) {
    const auto name = has_number(tag) ? names.find(without_rival_number(tag.name)) : names.end();
    if (name != names.end()) others_[*name].insert(tag.value);
    return name != names.end();
  });
}

void TagUnion::add_rival_result(Result result) { others_["Result"].emplace(name(result)); }

void TagUnion::add(std::vector<Tag> tags) {
  // A lone copy keeps its tags as they are.
  if (++copies_ == 2) take_numbered_values(tags_);
  if (copies_ >= 2) take_numbered_values(tags);
  if (tags_.empty()) {
    tags_ = std::move(tags);
    return;
  }
  // A fast path: copies from one source have the same tags in the same order.
  if (std::equal(tags.begin(), tags.end(), tags_.begin(), tags_.end(),
                 [](const Tag& a, const Tag& b) { return a.name == b.name; })) {
    for (std::size_t i = 0; i < tags.size(); ++i) {
      if (!describes_file(tags[i])) choose(tags_[i], tags[i]);
    }
    return;
  }
  if (places_.empty()) {
    for (std::size_t i = 0; i < tags_.size(); ++i) places_[tags_[i].name].push_back(i);
  }
  std::unordered_map<std::string_view, std::size_t> uses;
  for (Tag& tag : tags) {
    if (describes_file(tag)) continue;
    auto& [name, places] = *places_.try_emplace(tag.name).first;
    if (const std::size_t use = uses[name]++; use < places.size()) {
      choose(tags_[places[use]], tag);
    } else {
      places.push_back(tags_.size());
      tags_.push_back(std::move(tag));
    }
  }
}

void TagUnion::append_values(const std::string& name, const std::set<std::string>& values) {
  // A game with too many tags could not be read back, so the last numbered tag holds all the
  // remaining values.
  constexpr std::size_t kMaxNumbered = 1'000;
  std::unordered_set<std::string> seen;
  std::size_t number = 1;
  for (const std::string& value : values) {
    if (!seen.insert(name == "Source" ? value : without_spaces(value)).second) continue;
    if (number < kMaxNumbered) {
      tags_.push_back({rival_tag_name(name, ++number), value});
    } else {
      tags_.back().value.append(" | ").append(value);
    }
  }
}

std::vector<Tag> TagUnion::finish(Result result, RivalValues& rivals) {
  if (others_.empty()) return std::move(tags_);
  others_["Result"].erase(std::string(name(result)));
  rivals = others_;
  for (const Tag& tag : tags_) {
    const auto others = others_.find(tag.name);
    if (others == others_.end() || is_blank_tag(tag)) continue;
    const auto is_implied = [&](const std::string& value) { return is_implied_by(value, tag); };
    std::erase_if(others->second, is_implied);
    std::erase_if(rivals[tag.name], [&](const std::string& value) {
      return is_implied(value) || is_respelling_of(value, tag);
    });
  }
  std::erase_if(rivals, [](const auto& entry) { return entry.second.empty(); });
  for (const auto& [tag_name, values] : others_) append_values(tag_name, values);
  return std::move(tags_);
}

}  // namespace xiangqi
