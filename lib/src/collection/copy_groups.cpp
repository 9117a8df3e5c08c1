#include "collection/copy_groups.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "collection/compatibility.hpp"
#include "collection/copy_facts.hpp"
#include "collection/game_union.hpp"
#include "collection/words.hpp"
#include "game/record.hpp"
#include "game/tags.hpp"
#include "rules/geometry.hpp"
#include "search/duplicates.hpp"
#include "text/packed_values.hpp"

namespace xiangqi {
namespace {

/// How many bytes at the start of `main_line_bytes` go into `CopyKey::bucket`.
constexpr std::size_t kBucketBytes = kStartBytes + 2 * kMinTruncatedPlies;

/// Appends the tags, result, moves and comments of a record that its moves alone do not identify,
/// such as a diagram or a short lesson. The record is first normalised as merging would write it,
/// so that its key is the same after a merge. Tags about the source file are left out.
void append_whole_content(std::string& bytes, const Game& record, bool reflect) {
  GameUnion alone;
  alone.add(record, reflect);
  const Game game = alone.finish().game;
  std::vector<std::pair<std::string_view, std::string>> tags;
  for (const Tag& tag : game.tags) {
    if (!is_blank_tag(tag) && !describes_file(tag) && without_rival_number(tag.name) != "Source")
      tags.emplace_back(tag.name, without_spaces(tag.value));
  }
  std::sort(tags.begin(), tags.end());
  pack_number(bytes, tags.size());
  for (const auto& [name, value] : tags) {
    pack_text(bytes, name);
    pack_text(bytes, value);
  }
  pack_text(bytes, name(game.result));
  append_tree_bytes(bytes, game, false, [](const Notes& notes) {
    return without_spaces(notes.comment_before + notes.comment);
  });
}

/// Appends the result, and the unnormalised text of each tag that `states_a_fact`.
void append_facts_as_written(std::string& bytes, const Game& game) {
  bytes += static_cast<char>(game.result);
  for (const Tag& entry : game.tags) {
    if (!states_a_fact(entry.name)) continue;
    pack_text(bytes, entry.name);
    pack_text(bytes, entry.value);
  }
}

/// Records that are known to be copies of one game, with their combined facts.
struct CopyGroup {
  CopyFacts facts;
  std::array<CopyId, kFactCount> fact_sources{};  // The record that supplied each fact.
  std::string later_moves;  // The result of `later_moves` for the longest copy.
  int plies = 0;
  bool is_from_opening = false;
  /// The group's earliest record.
  CopyId first = 0;
};

/// Whether the group starts from the opening position and names neither player. Such a record may
/// be a lesson, or any of the games that began with its moves.
bool is_anonymous_from_opening(const CopyGroup& group) {
  return group.is_from_opening && group.facts[kRedName].empty() && group.facts[kBlackName].empty();
}

/// Which fact stands for the group's date. Two players may repeat a short draw within one year, so
/// the month counts too for a short game without a winner.
Fact fact_for_date(const CopyGroup& group) {
  if (group.facts[kYearOfDate].empty()) return kYearOfEvent;
  return group.facts[kWinner].empty() && group.plies < kTooLongToRepeat ? kMonthOfDate
                                                                        : kYearOfDate;
}

/// Always `kEdition`. It is a function so that it can be listed with `fact_for_date` and
/// `fact_for_round`.
Fact fact_for_edition(const CopyGroup& /*group*/) { return kEdition; }

/// Which fact stands for the group's round: the Round tag if known, or else the round in the
/// event's name.
Fact fact_for_round(const CopyGroup& group) {
  return group.facts[kRoundOfTag].empty() ? kRoundOfEvent : kRoundOfTag;
}

/// Merges the facts of `other` into `group`, which keeps the longer of the two main lines.
void merge_into_group(CopyGroup& group, CopyGroup& other) {
  for (std::size_t fact = 0; fact < kFactCount; ++fact) {
    if (combine_values(group.facts[fact], other.facts[fact]))
      group.fact_sources[fact] = other.fact_sources[fact];
  }
  if (other.plies <= group.plies) return;
  group.plies = other.plies;
  group.later_moves = std::move(other.later_moves);
}

/// How the main lines of two copies may differ.
enum class LineMatch : std::uint8_t { kEqual, kMayBeTruncated };

/// Whether the group can be merged at all. A game from the opening position that names no player
/// needs an equal main line of at least `kMinTruncatedPlies` plies.
bool may_join(const CopyGroup& group, LineMatch lines) {
  return !is_anonymous_from_opening(group) ||
         (lines == LineMatch::kEqual && ix(group.plies) >= kMinTruncatedPlies);
}

/// Encodes the facts and moves of each group as the input of `hash_compatible_sets`.
std::vector<FieldRanges> encode_fields(const std::vector<CopyGroup*>& groups, LineMatch lines) {
  std::vector<FieldRanges> records(groups.size());
  std::size_t field = 0;
  const auto add_field_ranges = [&](const auto& value_of) {
    PrefixTree tree;
    for (const CopyGroup* const group : groups) tree.add(value_of(*group));
    const std::vector<PrefixRange> ranges = tree.ranges();
    for (std::size_t i = 0; i < groups.size(); ++i) records[i].at(field) = ranges[i];
    ++field;
  };
  for (const Fact fact : {kRedName, kBlackName, kRedAccents, kBlackAccents, kWinner})
    add_field_ranges([&](const CopyGroup& group) { return std::string_view(group.facts[fact]); });
  for (const auto fact_for : {fact_for_date, fact_for_edition, fact_for_round}) {
    add_field_ranges([&](const CopyGroup& group) {
      const bool is_unique = lines == LineMatch::kEqual && group.plies >= kTooLongToRepeat;
      return is_unique ? std::string_view() : std::string_view(group.facts[fact_for(group)]);
    });
  }
  // No move contains the byte 0xFF, so appending it makes a line compatible only with equal lines.
  add_field_ranges([&](const CopyGroup& group) {
    return group.later_moves + (lines == LineMatch::kEqual ? "\xFF" : "");
  });
  return records;
}

/// Joins the groups that are compatible with each other and with exactly the same other groups, and
/// records in `firsts` which group absorbed which. `groups` must be sorted by first copy, and stays
/// sorted. Returns whether any groups were joined.
bool join_groups(std::vector<CopyGroup>& groups, LineMatch lines, std::vector<CopyId>& firsts) {
  std::vector<CopyGroup*> open;
  for (CopyGroup& group : groups) {
    if (may_join(group, lines)) open.push_back(&group);
  }
  if (open.size() < 2) return false;
  const std::vector<Hash> set_hashes = hash_compatible_sets(encode_fields(open, lines));
  std::vector<std::uint32_t> order(open.size());
  std::iota(order.begin(), order.end(), 0U);
  std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::tie(set_hashes[a].low, set_hashes[a].high, a) <
           std::tie(set_hashes[b].low, set_hashes[b].high, b);
  });
  std::uint32_t leader = order.front();
  for (const std::uint32_t i : order) {
    if (set_hashes[i] != set_hashes[leader]) leader = i;
    if (i == leader) continue;
    firsts[open[i]->first] = open[leader]->first;
    merge_into_group(*open[leader], *open[i]);
  }
  return std::erase_if(groups, [&](const CopyGroup& group) {
           return firsts[group.first] != group.first;
         }) > 0;
}

/// Explains why two groups with the same moves were not joined, and names the records that
/// conflict.
ApartPair why_apart(const CopyGroup& a, const CopyGroup& b) {
  const auto pair = [](CopyId one, CopyId other, ApartReason reason) {
    return ApartPair{std::min(one, other), std::max(one, other), reason};
  };
  for (const Fact fact : {kRedName, kBlackName, kRedAccents, kBlackAccents, kWinner}) {
    if (agree(a.facts[fact], b.facts[fact])) continue;
    return pair(a.fact_sources[fact], b.fact_sources[fact],
                fact == kWinner ? ApartReason::kOppositeWinners : ApartReason::kOtherPlayers);
  }
  const LineMatch lines = a.plies == b.plies ? LineMatch::kEqual : LineMatch::kMayBeTruncated;
  if (!may_join(a, lines) || !may_join(b, lines))
    return pair(a.first, b.first, ApartReason::kNoPlayers);
  for (const auto fact_for : {fact_for_date, fact_for_edition, fact_for_round}) {
    if (lines == LineMatch::kEqual && a.plies >= kTooLongToRepeat) break;
    if (agree(a.facts[fact_for(a)], b.facts[fact_for(b)])) continue;
    return pair(a.fact_sources[fact_for(a)], b.fact_sources[fact_for(b)],
                fact_for == fact_for_round ? ApartReason::kOtherRound : ApartReason::kOtherDate);
  }
  return pair(a.first, b.first, ApartReason::kFitsAnother);
}

/// Appends to `apart` the pairs of groups that stayed separate although their main lines are equal,
/// or one is a truncation of the other. Each group is paired with the nearest such group before it
/// in sorted order.
void list_apart(const std::vector<CopyGroup>& groups, std::vector<ApartPair>& apart) {
  constexpr std::size_t kMaxLookBack = 4;
  std::vector<const CopyGroup*> sorted;
  sorted.reserve(groups.size());
  for (const CopyGroup& group : groups) sorted.push_back(&group);
  std::sort(sorted.begin(), sorted.end(), [](const CopyGroup* a, const CopyGroup* b) {
    return std::tie(a->later_moves, a->facts, a->first) <
           std::tie(b->later_moves, b->facts, b->first);
  });
  std::vector<const CopyGroup*> open;
  for (const CopyGroup* const group : sorted) {
    while (!open.empty() && !group->later_moves.starts_with(open.back()->later_moves))
      open.pop_back();
    // Look back past groups that have no conflict with this group. Otherwise a vague record that is
    // compatible with both its neighbours would hide the conflict between them.
    for (std::size_t back = 1; back <= std::min(open.size(), kMaxLookBack); ++back) {
      const ApartPair pair = why_apart(*open[open.size() - back], *group);
      const bool conflict = pair.reason != ApartReason::kFitsAnother;
      if (conflict || back == 1) apart.push_back(pair);
      if (conflict) break;
    }
    open.push_back(group);
  }
}

}  // namespace

CopyKey copy_key(const Game& game, bool match_mirror) {
  CopyKey key;
  std::string bytes = main_line_bytes(game, false);
  if (match_mirror) {
    std::string reflection = main_line_bytes(game, true);
    key.reflected = reflection < bytes;
    if (key.reflected) bytes = std::move(reflection);
  }
  if (game.plies == 0) {
    append_whole_content(bytes, game, key.reflected);
    key.bucket = hash_of(bytes, 1);
    return key;
  }
  const std::size_t line_size = bytes.size();
  const std::size_t bucket_size = std::min(line_size, kBucketBytes);
  key.bucket = hash_of({bytes.data(), bucket_size});
  if (ix(game.plies) < kMinTruncatedPlies && has_opening_pieces(game) && !names_a_player(game)) {
    append_whole_content(bytes, game, key.reflected);
  } else {
    append_facts_as_written(bytes, game);
  }
  key.rest = hash_of(std::string_view(bytes).substr(bucket_size), line_size);
  return key;
}

std::string later_moves(const Game& game, bool reflect) {
  if (ix(game.plies) <= kMinTruncatedPlies) return {};
  return main_line_bytes(game, reflect).substr(kBucketBytes);
}

void CopyGroups::add(const CopyKey& key) {
  if (size() == std::numeric_limits<CopyId>::max())
    throw std::length_error("there are too many games to merge");
  entries_.push_back({key.bucket, key.rest, size()});
  reflected_.push_back(key.reflected);
}

void CopyGroups::group_bucket(const std::vector<CopyId>& distinct,
                              const std::function<Game(CopyId)>& load, FactReader& reader) {
  std::vector<CopyGroup> groups;
  groups.reserve(distinct.size());
  for (const CopyId copy : distinct) {
    const Game game = load(copy);
    groups.push_back({reader.facts_of(game),
                      {},
                      later_moves(game, reflected_[copy]),
                      game.plies,
                      has_opening_pieces(game),
                      copy});
    groups.back().fact_sources.fill(copy);
  }
  // Repeat, because a truncated copy can supply a name or a year that decides between complete
  // copies.
  do {
    join_groups(groups, LineMatch::kEqual, firsts_);
  } while (join_groups(groups, LineMatch::kMayBeTruncated, firsts_));
  list_apart(groups, apart_);
}

void CopyGroups::settle(const std::function<Game(CopyId)>& load) {
  std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
    return std::tie(a.bucket.low, a.bucket.high, a.rest.low, a.rest.high, a.copy) <
           std::tie(b.bucket.low, b.bucket.high, b.rest.low, b.rest.high, b.copy);
  });
  firsts_.resize(size());
  FactReader reader;
  std::vector<CopyId> distinct;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    if (distinct.empty() || entry.rest != entries_[i - 1].rest) distinct.push_back(entry.copy);
    firsts_[entry.copy] = distinct.back();
    if (i + 1 < entries_.size() && entries_[i + 1].bucket == entry.bucket) continue;
    if (distinct.size() > 1) {
      std::sort(distinct.begin(), distinct.end());
      group_bucket(distinct, load, reader);
    }
    distinct.clear();
  }
  entries_ = std::vector<Entry>();

  next_.assign(size(), 0);
  std::vector<CopyId> lasts(size());
  for (CopyId copy = 0; copy < size(); ++copy) {
    // `firsts_[copy]` is some earlier copy of the game, whose own entry is final by now.
    const CopyId first = firsts_[copy] = firsts_[firsts_[copy]];
    if (first != copy) next_[lasts[first]] = copy;
    lasts[first] = copy;
  }
  std::sort(apart_.begin(), apart_.end(), [](const ApartPair& a, const ApartPair& b) {
    return std::tie(a.second, a.first) < std::tie(b.second, b.first);
  });
}

}  // namespace xiangqi
