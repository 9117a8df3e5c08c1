#include "collection/likenesses.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "collection/copy_groups.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "search/duplicates.hpp"
#include "search/query.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// A record's main line, as `main_line_bytes` gives it but without the start.
struct RecordLine {
  std::string moves;
  std::size_t record;
};

/// Compares main lines by the moves that they share in any order, so that a transposition is no
/// difference.
class LineComparer {
 public:
  /// How many of the shorter line's moves the other lacks, over that same length. Returns nothing
  /// unless the lines are near copies.
  std::optional<int> near_difference(std::string_view one, std::string_view other) {
    constexpr std::size_t kMinPlies = 10;
    constexpr std::size_t kMaxExtraPlies = 4;
    if (one.size() > other.size()) std::swap(one, other);
    const std::size_t plies = one.size() / 2;
    // A short line may be no more than the opening that the two players always chose.
    const bool is_telling = plies >= kMinTruncatedPlies ||
                            (plies >= kMinPlies && other.size() / 2 <= plies + kMaxExtraPlies);
    if (!is_telling || other.starts_with(one)) return std::nullopt;
    // One or two missing moves shift the rest, so a few more of the longer line are looked at.
    other = other.substr(0, 2 * (plies + kMaxExtraPlies));
    for (std::size_t at = 0; at < other.size(); at += 2) ++count_of_move(other, at);
    std::size_t lacking = 0;
    for (std::size_t at = 0; at < one.size(); at += 2) {
      std::uint32_t& count = count_of_move(one, at);
      lacking += count == 0 ? 1 : 0;
      count -= count == 0 ? 0 : 1;
    }
    for (std::size_t at = 0; at < other.size(); at += 2) count_of_move(other, at) = 0;
    return lacking <= plies / 10 ? std::optional(static_cast<int>(lacking)) : std::nullopt;
  }

 private:
  std::uint32_t& count_of_move(std::string_view line, std::size_t at) {
    return counts_[byte_at(line, at) << 8U | byte_at(line, at + 1)];
  }

  std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(std::size_t{1} << 16U);
};

/// Adds the near copies among the lines of one pair of players.
void add_near_copies(std::vector<RecordLine>& lines, LineComparer& comparer,
                     std::vector<NearPair>& pairs) {
  // No two masters met this often. For more, only the neighbours in the order of moves are
  // compared.
  constexpr std::size_t kMaxLookBack = 300;
  constexpr std::size_t kMaxPairsOfGame = 3;
  std::sort(lines.begin(), lines.end(), [](const RecordLine& a, const RecordLine& b) {
    return std::tie(a.moves, a.record) < std::tie(b.moves, b.record);
  });
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::size_t limit = pairs.size() + kMaxPairsOfGame;
    for (std::size_t back = 1; back <= std::min(i, kMaxLookBack) && pairs.size() < limit; ++back) {
      const auto [first, second] = std::minmax(lines[i - back].record, lines[i].record);
      if (const std::optional<int> plies =
              comparer.near_difference(lines[i - back].moves, lines[i].moves))
        pairs.push_back({first, second, *plies});
    }
  }
}

/// The number of characters to change, add, remove or exchange with a neighbour.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

std::multiset<std::string_view> words_in_name(std::string_view name) {
  std::multiset<std::string_view> words;
  for (std::string_view word = take_word(name); !word.empty(); word = take_word(name))
    words.insert(word);
  return words;
}

/// Whether two results of `player_form` could be spellings of one name. Other names on one game are
/// more likely a record that is credited to the wrong player, which no table of names should
/// follow.
bool look_alike(const std::string& one, const std::string& other) {
  constexpr std::size_t kMaxCharacters = 60;
  const std::string plain_one = replaced(without_accents(one), ",", " ");
  const std::string plain_other = replaced(without_accents(other), ",", " ");
  const std::u32string a = code_points(plain_one);
  const std::u32string b = code_points(plain_other);
  const std::size_t longer = std::max(a.size(), b.size());
  if (std::min(a.size(), b.size()) < 2 || longer > kMaxCharacters) return false;
  const std::size_t allowed = has_ideograph(one) ? 1 : std::clamp<std::size_t>(longer / 4, 1, 3);
  return edit_distance(a, b) <= allowed || words_in_name(plain_one) == words_in_name(plain_other);
}

/// The side whose name is the one thing that keeps two records apart, if there is such a side.
std::optional<Side> side_with_other_name(const Game& one, const Game& other, FactReader& reader) {
  const CopyFacts a = reader.facts_of(one);
  const CopyFacts b = reader.facts_of(other);
  const auto agrees = [&](Fact fact) { return agree(a[fact], b[fact]); };
  const bool red_agrees = agrees(kRedName) && agrees(kRedAccents);
  const bool black_agrees = agrees(kBlackName) && agrees(kBlackAccents);
  if (red_agrees == black_agrees || !agrees(kWinner)) return std::nullopt;
  const bool is_same_day = agrees(kYearOfDate) && agrees(kRoundOfTag);
  if (!is_same_day && std::min(one.plies, other.plies) < kTooLongToRepeat) return std::nullopt;
  return red_agrees ? Side::kBlack : Side::kRed;
}

/// Gathers the evidence for spellings of one name. Names are kept as `player_form` gives them.
class Spellings {
 public:
  void add_evidence(std::string_view one, std::string_view other) {
    const std::array forms{player_form(one), player_form(other)};
    if (forms[0] == forms[1] || !look_alike(forms[0], forms[1])) return;
    for (std::size_t i = 0; i < forms.size(); ++i) ++names_[forms[i]].evidence[forms[1 - i]];
  }

  void count_game(const Game& game) {
    const std::array forms{player_form(name_of_player(game, Side::kRed)),
                           player_form(name_of_player(game, Side::kBlack))};
    for (const Side side : kSides) {
      const auto found = names_.find(forms[ix(side)]);
      if (found == names_.end()) continue;
      Name& name = found->second;
      ++name.games;
      ++name.written[std::string(trim(name_of_player(game, side)))];
      // Two players who have met are not one player.
      name.opponents.insert(forms[ix(opponent(side))]);
    }
  }

  [[nodiscard]] std::vector<NameSuggestion> suggestions() const {
    std::vector<NameSuggestion> rows;
    std::set<std::string> listed;
    for (const auto& [form, name] : names_) {
      const std::string* const better = better_form(form);
      if (better == nullptr) continue;
      const std::string* best = better;
      while (const std::string* const next = better_form(*best)) best = next;
      const Name& right = names_.at(*best);
      const std::string spelling = commonest_spelling(right);
      for (const auto& [written, games] : name.written) {
        if (listed.insert(search_form(written)).second)
          rows.push_back({written, split_team(written).team + spelling, name.evidence.at(*better),
                          name.games, right.games});
      }
    }
    std::stable_sort(
        rows.begin(), rows.end(),
        [](const NameSuggestion& a, const NameSuggestion& b) { return a.games > b.games; });
    return rows;
  }

 private:
  struct Name {
    std::map<std::string, std::uint64_t> evidence;  ///< For each other form, the games with both.
    std::map<std::string, std::uint64_t> written;   ///< The games with each exact spelling.
    std::set<std::string> opponents;
    std::uint64_t games = 0;
  };

  /// The commonest form that shares a game with this one and is commoner; null if there is none.
  [[nodiscard]] const std::string* better_form(const std::string& form) const {
    const auto weight = [&](const std::string& each) {
      return std::tie(names_.at(each).games, each);
    };
    const Name& name = names_.at(form);
    const std::string* best = &form;
    for (const auto& entry : name.evidence) {
      if (!name.opponents.contains(entry.first) && weight(entry.first) > weight(*best))
        best = &entry.first;
    }
    return best == &form ? nullptr : best;
  }

  static std::string commonest_spelling(const Name& name) {
    std::map<std::string, std::uint64_t> games;
    for (const auto& [written, count] : name.written) games[split_team(written).name] += count;
    const auto most =
        std::max_element(games.begin(), games.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    return most != games.end() ? most->first : "";
  }

  std::map<std::string, Name> names_;
};

}  // namespace

std::vector<NearPair> find_near_copies(std::span<const std::size_t> records,
                                       const GameLoader& load) {
  // A hash of each record's start and players, with the record.
  std::vector<std::pair<std::uint64_t, std::size_t>> by_players;
  for (const std::size_t record : records) {
    const Game game = load(record);
    const std::string red = player_form(name_of_player(game, Side::kRed));
    const std::string black = player_form(name_of_player(game, Side::kBlack));
    if (red.empty() || black.empty()) continue;
    std::string key = main_line_bytes(game, false).substr(0, kStartBytes);
    key.append(without_accents(red)).append("\n").append(without_accents(black));
    by_players.emplace_back(hash_of(key).low, record);
  }
  std::sort(by_players.begin(), by_players.end());

  std::vector<NearPair> pairs;
  LineComparer comparer;
  for (std::size_t first = 0, end = 0; first < by_players.size(); first = end) {
    while (end < by_players.size() && by_players[end].first == by_players[first].first) ++end;
    std::vector<RecordLine> lines;
    for (std::size_t i = first; i < end && end - first > 1; ++i)
      lines.push_back({main_line_bytes(load(by_players[i].second), false).substr(kStartBytes),
                       by_players[i].second});
    add_near_copies(lines, comparer, pairs);
  }
  std::sort(pairs.begin(), pairs.end(), [](const NearPair& a, const NearPair& b) {
    return std::tie(a.second, a.first) < std::tie(b.second, b.first);
  });
  return pairs;
}

std::vector<NameSuggestion> suggest_names(std::span<const ApartPair> apart,
                                          std::span<const std::size_t> games,
                                          const GameLoader& load) {
  Spellings spellings;
  FactReader reader;
  for (const ApartPair& pair : apart) {
    if (pair.reason != ApartReason::kOtherPlayers) continue;
    const Game one = load(pair.first);
    const Game other = load(pair.second);
    if (const std::optional<Side> side = side_with_other_name(one, other, reader))
      spellings.add_evidence(name_of_player(one, *side), name_of_player(other, *side));
  }
  for (const std::size_t game : games) spellings.count_game(load(game));
  return spellings.suggestions();
}

}  // namespace xiangqi
