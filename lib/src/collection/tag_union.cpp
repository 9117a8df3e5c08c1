#include "collection/tag_union.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "collection/words.hpp"
#include "game/tags.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// "1990" for "1990.??.??".
std::string_view known_part(std::string_view value) {
  return value.substr(0, value.find_last_not_of("?.-/ ") + 1);
}

bool names_player(const Tag& tag) { return tag.name == "Red" || tag.name == "Black"; }

bool is_fuller(const Tag& one, const Tag& than) {
  if (names_player(one)) {
    // The names of copies agree, so the longer has a team. Keeping the shorter could also make the
    // merged game fit a game that its copies did not.
    const auto sizes = [](const Tag& tag) {
      return std::pair(player_form(tag.value).size(), search_form(tag.value).size());
    };
    return sizes(one) > sizes(than);
  }
  const std::string whole = marked_words(known_part(one.value));
  const std::string part = marked_words(known_part(than.value));
  return whole.size() > part.size() && whole.starts_with(part);
}

}  // namespace

bool is_blank_tag(const Tag& tag) {
  return known_part(tag.value).empty() ||
         (tag.name == "Result" && (parse_result(tag.value) || is_open_result(tag.value)));
}

void TagUnion::choose(Tag& kept, Tag& other) {
  if (kept.value == other.value) return;
  const bool blank = is_blank_tag(kept) || describes_file(kept);
  if (blank || is_blank_tag(other)) {
    if (blank && (!is_blank_tag(other) || other.value < kept.value))
      kept.value = std::move(other.value);
    return;
  }
  std::set<std::string>& rivals = rivals_[kept.name];
  if (rivals.contains(other.value)) return;
  if (is_fuller(other, kept)) std::swap(kept.value, other.value);
  rivals.insert(std::move(other.value));
}

void TagUnion::add(std::vector<Tag> tags) {
  if (tags_.empty()) {
    tags_ = std::move(tags);
    return;
  }
  // Copies from one source have the same tags in the same order, and need no look-up.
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

std::vector<Tag> TagUnion::finish(RivalValues& rivals) {
  for (const Tag& tag : tags_) {
    const auto lost = rivals_.find(tag.name);
    if (lost == rivals_.end()) continue;
    // A part of the kept value, or the same in another script, is no rival: nothing is lost, and it
    // would lose in any order.
    const std::string words = marked_words(tag.value);
    const std::string kept_form = search_form(tag.value);
    std::erase_if(lost->second, [&](const std::string& value) {
      const std::string form = search_form(value);
      return (names_player(tag) ? kept_form.ends_with(form) : kept_form == form) ||
             (contains(words, marked_words(known_part(value))) &&
              is_fuller(tag, {tag.name, value}));
    });
  }
  for (auto& [name, values] : rivals_) {
    if (!values.empty()) rivals[name].merge(values);
  }
  return std::move(tags_);
}

}  // namespace xiangqi
