#include "cli/merge_report.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "cli/language.hpp"
#include "game/tags.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {
namespace {

constexpr std::string_view kOpeningOfLine = R"({"games": [)";

Game named_copy(const HeldCopies& held, CopyId id) {
  HeldCopy copy;
  held.read(id, copy);
  Game game = game_of(copy);
  game.file = held.file_of(copy).name;
  game.number = copy.number;
  return game;
}

/// Leaves the object open.
void begin_copy_json(std::string& json, std::string_view file, std::uint64_t number) {
  append_json(json.append(json.ends_with('[') ? "" : ", ").append(R"({"file": )"), file);
  json.append(R"(, "game": )").append(std::to_string(number));
}

}  // namespace

std::string apart_json(const HeldCopies& held, const ApartCopies& pair) {
  constexpr std::array<std::string_view, 6> kReasons{"other-players", "opposite-winners",
                                                     "fits-another",  "other-date",
                                                     "other-round",   "no-players"};
  std::string json(kOpeningOfLine);
  for (const CopyId id : {pair.first, pair.second}) {
    const Game game = named_copy(held, id);
    begin_copy_json(json, game.file, game.number);
    append_json_member(json, "red", tag(game, "Red"));
    append_json_member(json, "black", tag(game, "Black"));
    append_json_member(json, "date", tag(game, "Date"));
    append_json_member(json, "round", tag(game, "Round"));
    append_json_member(json, "result", name(game.result));
    json += '}';
  }
  json += R"(], "kind": "apart")";
  append_json_member(json, "reason", kReasons.at(ix(pair.reason)));
  return json + "}\n";
}

std::string merged_json(const HeldCopies& held, const CopyGroups& groups, CopyId first,
                        const RivalValues& rivals) {
  std::string json(kOpeningOfLine);
  HeldCopy copy;
  groups.for_each_copy(first, [&](CopyId id, bool /*reflect*/) {
    held.read(id, copy);
    begin_copy_json(json, held.file_of(copy).name, copy.number);
    json += '}';
  });
  json += R"(], "kind": "merged", "rivals": {)";
  for (const auto& [tag_name, values] : rivals) {
    append_json(json.append(json.ends_with('{') ? "" : ", "), tag_name);
    json += ": [";
    for (const std::string& value : values)
      append_json(json.append(json.ends_with('[') ? "" : ", "), value);
    json += ']';
  }
  return json + "}}\n";
}

void RivalCounts::add(const RivalValues& rivals) {
  // A collection may have any number of tags.
  constexpr std::size_t kMostCountedTags = 1'000;
  games_ += rivals.empty() ? 0U : 1U;
  for (const auto& rival : rivals) {
    if (by_tag_.size() < kMostCountedTags || by_tag_.contains(rival.first)) ++by_tag_[rival.first];
  }
}

std::string RivalCounts::note() const {
  constexpr std::size_t kMostNamedTags = 8;
  if (games_ == 0) return {};
  std::vector<std::pair<std::string, std::uint64_t>> counts(by_tag_.begin(), by_tag_.end());
  std::stable_sort(counts.begin(), counts.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  std::vector<std::string> tags;
  for (std::size_t i = 0; i < std::min(counts.size(), kMostNamedTags); ++i)
    tags.push_back(fmt::format("{} {}", printable(counts[i].first), counts[i].second));
  if (counts.size() > tags.size()) tags.emplace_back("...");
  return tr_n("rival tag values in {count} game ({tags:commas}), kept in tags such as {example}",
              "rival tag values in {count:commas} games ({tags:commas}), kept in tags such as "
              "{example}",
              games_, tags, printable(rival_tag_name(counts.front().first, 2))) +
         '\n';
}

}  // namespace xiangqi::cli
