#include "collection/copy_facts.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "collection/keys.hpp"
#include "collection/words.hpp"
#include "game/tags.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "search/dates.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// Neither of these bytes occurs in UTF-8. `kEndOfValue` ends a value so that it is a prefix of no
// longer value. `kDisputed` replaces values that contradict each other.
constexpr char kEndOfValue = '\xFF';
constexpr std::string_view kDisputed = "\xFE";

/// Reverses a name, so that the bare name is a prefix of the name with an unrecognised team in
/// front, and the two agree.
std::string name_backwards(std::string_view form) {
  std::string backwards = marked_words(form);
  std::reverse(backwards.begin(), backwards.end());
  // A single character is too little to identify a player, so it must not match longer names.
  if (count_characters(form) == 1) backwards += kEndOfValue;
  return backwards;
}

/// The first and last year of a date, such as "2010-2011". A date that spans several years, such as
/// a season, agrees only with a date that spans the same years.
std::string year_of(std::optional<DateRange> days) {
  return days ? fmt::format("{}-{}", days->earliest / 10000, days->latest / 10000) : "";
}

/// `year_of`, followed by the month if the date lies within one month, as in "2010-2010.05".
std::string month_of(std::optional<DateRange> days) {
  const bool is_known = days && days->earliest / 100 == days->latest / 100;
  return year_of(days) + (is_known ? fmt::format(".{:02}", days->earliest / 100 % 100) : "");
}

/// The year that an event's title mentions, encoded by `year_of`. Empty if the title has no year
/// from 1900 on.
std::string year_in_title(std::string_view title) {
  // A number that reads as a year before 1900 is more likely the number of a game.
  constexpr int kEarliest = 19000101;
  // A title such as 84全国个人赛 begins with a two-digit year but omits the 年.
  constexpr std::array<std::string_view, 6> kEvents{"全国", "全國", "个人", "個人", "团体", "團體"};
  const bool begins_with_year =
      title.size() > 2 && parse_number(title.substr(0, 2)) &&
      std::any_of(kEvents.begin(), kEvents.end(),
                  [&](std::string_view word) { return title.substr(2).starts_with(word); });
  const std::optional<DateRange> days =
      parse_date(begins_with_year ? std::string(title.substr(0, 2)) + "年" : std::string(title))
          .range;
  return days && days->earliest >= kEarliest ? year_of(days) : "";
}

/// Encodes a round by its numbers, so that 第三轮 agrees with "03", and both agree with "3.1"
/// (round 3, board 1).
std::string round_in(std::string_view value) {
  if (is_placeholder(value)) return {};
  const std::string text = with_digits(folded(trim(value)));
  std::string round;
  for (std::size_t at = 0; (at = text.find_first_of("123456789", at)) != kNotFound;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    round.append(text, at, end - at) += '.';
    at = end;
  }
  return round.empty() && !contains(text, "0") ? search_form(text) + kEndOfValue : round;
}

/// The number between 第 and a word, as in 第三届, encoded like a round. `word` and `other` are the
/// word's simplified and traditional forms.
std::string ordinal_before(std::string_view title, std::string_view word, std::string_view other) {
  const std::size_t end = std::min(title.find(word), title.find(other));
  const std::size_t begin = end == kNotFound ? kNotFound : title.rfind("第", end);
  if (begin == kNotFound) return {};
  const std::string text = with_digits(without_spaces(folded(title.substr(begin, end - begin))));
  const std::string_view number = std::string_view(text).substr(std::string_view("第").size());
  return parse_number(number) ? round_in(number) : "";
}

/// Finds the round in a title such as 全国联赛第22轮. XQF files put it there, because the format
/// has no field for the round.
std::string round_in_title(std::string_view title) {
  const std::string text = lower_case(title);
  for (const std::string_view word : {"round ", "vòng ", "vong "}) {
    const std::size_t at = text.find(word);
    if (at == kNotFound) continue;
    std::string_view rest = std::string_view(text).substr(at + word.size());
    rest = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (!rest.empty()) return round_in(rest);
  }
  return ordinal_before(title, "轮", "輪");
}

/// The value of the fact `kWinner`: "r" or "b", or empty for a draw or an unknown result.
std::string_view winner_of(std::optional<Result> result) {
  if (result == Result::kRedWins) return "r";
  return result == Result::kBlackWins ? "b" : "";
}

}  // namespace

bool combine_values(std::string& kept, std::string_view other) {
  if (kept.starts_with(other) || kept == kDisputed) return false;
  kept = other.starts_with(kept) ? other : kDisputed;
  return true;
}

bool names_a_player(const Game& game) {
  return !player_form(tag(game, "Red")).empty() || !player_form(tag(game, "Black")).empty();
}

bool states_a_fact(std::string_view tag_name) {
  const std::string_view name = without_rival_number(tag_name);
  return name == "Red" || name == "Black" || name == "Result" || name == "Date" ||
         name == "Round" || name == "Event" || name == "Title";
}

const FactReader::NameForms& FactReader::forms_of(std::string_view name) {
  constexpr std::size_t kMaxNames = 20'000;
  if (names_.size() == kMaxNames) names_.clear();
  const auto [entry, is_new] = names_.try_emplace(std::string(name));
  if (is_new) {
    const std::string form = player_form(name);
    const bool accented = has_accents(form);
    entry->second = {name_backwards(accented ? without_accents(form) : form),
                     accented ? name_backwards(with_uniform_accents(form)) : ""};
  }
  return entry->second;
}

CopyFacts FactReader::facts_of(const Game& game) {
  CopyFacts facts;
  const auto set_name = [&](std::string_view side, Fact plain, Fact accented) {
    const NameForms& forms = forms_of(tag(game, side));
    facts[plain] = forms.plain;
    facts[accented] = forms.accented;
  };
  set_name("Red", kRedName, kRedAccents);
  set_name("Black", kBlackName, kBlackAccents);
  facts[kWinner] = winner_of(game.result);
  for (const Tag& entry : game.tags) {
    const std::string_view name = without_rival_number(entry.name);
    if (name == "Result" && name != entry.name)
      combine_values(facts[kWinner], winner_of(parse_result(entry.value)));
    if (name == "Date") {
      const std::optional<DateRange> days = parse_date(entry.value).range;
      combine_values(facts[kYearOfDate], year_of(days));
      combine_values(facts[kMonthOfDate], month_of(days));
    }
    if (name == "Round") combine_values(facts[kRoundOfTag], round_in(entry.value));
    if (name != "Event" && name != "Title") continue;
    combine_values(facts[kEdition], ordinal_before(entry.value, "届", "屆"));
    combine_values(facts[kRoundOfEvent], round_in_title(entry.value));
  }
  // Search the titles for a year only if there is no date, because that search is slow.
  for (const Tag& entry : game.tags) {
    const std::string_view name = without_rival_number(entry.name);
    if (facts[kYearOfDate].empty() && (name == "Event" || name == "Title"))
      combine_values(facts[kYearOfEvent], year_in_title(entry.value));
  }
  return facts;
}

}  // namespace xiangqi
