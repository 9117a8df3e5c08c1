#include "collection/copy_groups.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "collection/words.hpp"
#include "names/players.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// The parts of a record's description.
constexpr std::size_t kRedPart = 0;
constexpr std::size_t kBlackPart = 1;
constexpr std::size_t kWinnerPart = 2;
constexpr std::size_t kLinePart = 3;

/// Backwards, so that a name behind a team that no table knows starts with the name alone. A
/// missing name is empty, and so starts every other.
std::string name_backwards(std::string_view name) {
  const std::string form = player_form(name);
  std::string backwards = marked_words(form);
  std::reverse(backwards.begin(), backwards.end());
  // One character is not enough to know a name by, and this byte is in no UTF-8.
  if (count_characters(form) == 1) backwards += '\xFF';
  return backwards;
}

/// A draw conflicts with no win: sources often have it for a result that they do not know.
constexpr Extent winner_extent(Result result) {
  if (result == Result::kRedWins) return {1, 2};
  return result == Result::kBlackWins ? Extent{2, 3} : Extent{0, 3};
}

/// Players come again and again, and working out a name's form is slow.
class NameCache {
 public:
  const std::string& backwards(std::string_view name) {
    constexpr std::size_t kMostNames = 20'000;
    if (forms_.size() == kMostNames) forms_.clear();
    const auto [entry, is_new] = forms_.try_emplace(std::string(name));
    if (is_new) entry->second = name_backwards(name);
    return entry->second;
  }

 private:
  std::unordered_map<std::string, std::string> forms_;
};

/// Copies of one game, or the game that they make.
struct CopyGroup {
  Description fullest;
  std::array<CopyId, std::tuple_size_v<Description>> witnesses;  // The copy that each part is from.
  CopyId first;
};

void join_group(CopyGroup& group, const Description& description, CopyId copy) {
  for (std::size_t part = 0; part < description.size(); ++part) {
    if (description[part].begin <= group.fullest[part].begin) continue;
    group.fullest[part] = description[part];
    group.witnesses[part] = copy;
  }
}

ApartCopies why_apart(const CopyGroup& a, const CopyGroup& b) {
  const auto pair = [](CopyId one, CopyId other, ApartReason reason) {
    return ApartCopies{std::min(one, other), std::max(one, other), reason};
  };
  for (const std::size_t part : {kRedPart, kBlackPart, kWinnerPart}) {
    if (fits(a.fullest[part], b.fullest[part])) continue;
    return pair(a.witnesses[part], b.witnesses[part],
                part == kWinnerPart ? ApartReason::kOppositeWinners : ApartReason::kOtherPlayers);
  }
  return pair(a.first, b.first, ApartReason::kFitsAnother);
}

/// Pairs each group with the one sorted before it, among those whose line is its own or cut from
/// it.
void list_apart(std::vector<CopyGroup>& groups, std::vector<ApartCopies>& apart) {
  constexpr std::size_t kMostUncrowded = 10;
  constexpr std::size_t kFarthestLook = 4;
  const auto key = [](const CopyGroup& group) {
    const Description& parts = group.fullest;
    return std::tuple(parts[kLinePart].begin, parts[kRedPart].begin, parts[kBlackPart].begin,
                      parts[kWinnerPart].begin);
  };
  std::sort(groups.begin(), groups.end(),
            [&](const CopyGroup& a, const CopyGroup& b) { return key(a) < key(b); });
  const std::size_t before = apart.size();
  std::vector<const CopyGroup*> open;
  for (const CopyGroup& group : groups) {
    while (!open.empty() && !covers(open.back()->fullest[kLinePart], group.fullest[kLinePart]))
      open.pop_back();
    // A record that fits both must not hide the conflict between those on either side of it.
    for (std::size_t back = 1; back <= std::min(open.size(), kFarthestLook); ++back) {
      ApartCopies pair = why_apart(*open[open.size() - back], group);
      pair.is_crowded = apart.size() - before >= kMostUncrowded;
      const bool conflict = pair.reason != ApartReason::kFitsAnother;
      if (conflict || back == 1) apart.push_back(pair);
      if (conflict) break;
    }
    open.push_back(&group);
  }
}

std::vector<Description> describe_copies(const std::vector<CopyId>& copies,
                                         const std::vector<bool>& reflected,
                                         const std::function<Game(CopyId)>& load,
                                         NameCache& names) {
  std::vector<Description> descriptions(copies.size());
  std::array<PrefixTree, std::tuple_size_v<Description>> trees;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    const Game game = load(copies[i]);
    trees[kRedPart].add(names.backwards(tag(game, "Red")));
    trees[kBlackPart].add(names.backwards(tag(game, "Black")));
    trees[kLinePart].add(later_moves(game, reflected[copies[i]]));
    descriptions[i][kWinnerPart] = winner_extent(game.result);
  }
  for (const std::size_t part : {kRedPart, kBlackPart, kLinePart}) {
    const std::vector<Extent> extents = trees[part].extents();
    for (std::size_t i = 0; i < copies.size(); ++i) descriptions[i][part] = extents[i];
  }
  return descriptions;
}

}  // namespace

void CopyGroups::add(const CopyKey& key) {
  if (size() == std::numeric_limits<CopyId>::max())
    throw std::length_error("there are too many games to merge");
  entries_.push_back({key.family, key.rest, size()});
  reflected_.push_back(key.reflected);
}

void CopyGroups::settle_family(const std::vector<CopyId>& distinct,
                               const std::vector<Description>& descriptions) {
  const std::vector<Hash> fitted = hashes_of_fits(descriptions);
  std::vector<std::uint32_t> order(distinct.size());
  std::iota(order.begin(), order.end(), 0U);
  std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::tie(fitted[a].low, fitted[a].high, a) < std::tie(fitted[b].low, fitted[b].high, b);
  });
  std::vector<CopyGroup> groups;
  groups.reserve(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const CopyId copy = distinct[order[i]];
    if (i == 0 || fitted[order[i]] != fitted[order[i - 1]])
      groups.push_back({descriptions[order[i]], {copy, copy, copy, copy}, copy});
    join_group(groups.back(), descriptions[order[i]], copy);
    firsts_[copy] = groups.back().first;
  }
  list_apart(groups, apart_);
}

void CopyGroups::settle(const std::function<Game(CopyId)>& load) {
  std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
    return std::tie(a.family.low, a.family.high, a.rest.low, a.rest.high, a.copy) <
           std::tie(b.family.low, b.family.high, b.rest.low, b.rest.high, b.copy);
  });
  firsts_.resize(size());
  NameCache names;
  std::vector<CopyId> distinct;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    if (distinct.empty() || entry.rest != entries_[i - 1].rest) distinct.push_back(entry.copy);
    firsts_[entry.copy] = distinct.back();
    if (i + 1 < entries_.size() && entries_[i + 1].family == entry.family) continue;
    if (distinct.size() > 1) {
      std::sort(distinct.begin(), distinct.end());
      settle_family(distinct, describe_copies(distinct, reflected_, load, names));
    }
    distinct.clear();
  }
  entries_ = std::vector<Entry>();

  next_.assign(size(), 0);
  std::vector<CopyId> lasts(size());
  for (CopyId copy = 0; copy < size(); ++copy) {
    // So far a record may point only to the first of its kind, which points to the first of all.
    const CopyId first = firsts_[copy] = firsts_[firsts_[copy]];
    if (first != copy) next_[lasts[first]] = copy;
    lasts[first] = copy;
  }
  std::sort(apart_.begin(), apart_.end(), [](const ApartCopies& a, const ApartCopies& b) {
    return std::tie(a.second, a.first) < std::tie(b.second, b.first);
  });
}

}  // namespace xiangqi
