#include "names/players.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "names/player_words.hpp"
#include "names/search_form.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// A name as a sequence of code points in which each ideograph is replaced by its
/// `canonical_variant`. It keeps the offsets, so that the original text can be cut at any
/// character.
class CanonicalName {
 public:
  explicit CanonicalName(std::string_view text) : text_(text) {
    for (std::size_t offset = 0; offset < text.size();) {
      const Character next = folded_at(text, offset);
      codes_ += is_ideograph(next.code) ? canonical_variant(next.code) : next.code;
      offsets_.push_back(offset);
      offset += next.size;
    }
    offsets_.push_back(text.size());
  }

  /// The name's code points, with each ideograph in its canonical variant.
  [[nodiscard]] std::u32string_view codes() const { return codes_; }
  /// The original text before character number `i`.
  [[nodiscard]] std::string_view before(std::size_t i) const {
    return text_.substr(0, offsets_[i]);
  }
  /// The original text from character number `i` on.
  [[nodiscard]] std::string_view from(std::size_t i) const { return text_.substr(offsets_[i]); }

 private:
  std::string_view text_;
  std::u32string codes_;
  /// The byte offset in `text_` of each character, followed by the text's size.
  std::vector<std::size_t> offsets_;
};

/// A set of words, in canonical characters, that can be matched against the start of a text.
class WordList {
 public:
  explicit WordList(std::string_view words) {
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words))
      longest_ = std::max(longest_, words_.emplace(CanonicalName(word).codes()).first->size());
  }

  /// The length of the longest word that the text begins with, or 0.
  [[nodiscard]] std::size_t match(std::u32string_view text) const {
    std::size_t size = std::min(longest_, text.size());
    while (size > 0 && !words_.contains(text.substr(0, size))) --size;
    return size;
  }

 private:
  std::set<std::u32string, std::less<>> words_;
  /// The length of the longest word, in characters.
  std::size_t longest_ = 0;
};

/// The word lists of player_words.hpp, prepared for matching.
struct PlayerWords {
  WordList places{kTeamPlaces};
  WordList team_endings{kTeamEndings};
  WordList non_person_endings{kNonPersonEndings};
  WordList surnames{kSurnames};
  WordList common_surnames{kCommonSurnames};
};

const PlayerWords& player_words() {
  static const PlayerWords words;
  return words;
}

/// The run of Chinese characters that the text begins with, which may be empty.
std::u32string_view leading_ideographs(std::u32string_view text) {
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_ideograph)};
}

/// Whether the word's last character is one of `kNonPersonEndings`, such as 队 (team).
bool has_non_person_ending(std::u32string_view word) {
  return !word.empty() && player_words().non_person_endings.match(word.substr(word.size() - 1)) > 0;
}

/// The length of the surname in characters, if the text's leading ideographs are a surname and one
/// or two more characters. Otherwise 0.
std::size_t surname_length(std::u32string_view text) {
  const std::u32string_view word = leading_ideographs(text);
  if (word.empty()) return 0;
  const std::size_t surname = player_words().surnames.match(word.substr(0, word.size() - 1));
  return word.size() <= surname + 2 ? surname : 0;
}

/// Whether the text begins with what looks like a Chinese personal name, and not a title.
bool begins_with_person(std::u32string_view text) {
  const std::u32string_view word = leading_ideographs(text);
  // 人 ends titles such as 广东名人, but also the name of the player 郭福人. So it rules out a name
  // only when it comes straight after the surname.
  return surname_length(text) > 0 &&
         !(has_non_person_ending(word) && (word.size() == 2 || word.back() != U'人'));
}

/// Whether the text begins with an ASCII letter and has at least three characters.
bool begins_with_latin_word(std::u32string_view text) {
  return text.size() >= 3 && is_letter(text[0]);
}

/// The number of characters in the place names at the start of the text, with any team endings, as
/// in 中國-上海 and 浙江省隊. It is 0 if the text does not begin with a place.
std::size_t end_of_places(std::u32string_view text) {
  std::size_t end = player_words().places.match(text);
  while (end > 0 && end < text.size()) {
    const std::size_t next = end + (text[end] == ' ' || text[end] == '-' ? 1 : 0);
    const std::size_t size = std::max(player_words().places.match(text.substr(next)),
                                      player_words().team_endings.match(text.substr(next)));
    // In 廣東高雄飛, 高雄 looks like a second place but is the start of the name 高雄飛.
    const bool in_name = next + size + 1 == text.size() && begins_with_person(text.substr(next));
    if (size == 0 || in_name) break;
    end = next + size;
  }
  return end;
}

/// The number of characters in the team at the start of the text, or 0 if there is no team.
std::size_t end_of_team(std::u32string_view text) {
  const std::size_t end = end_of_places(text);
  if (end == 0 || end == text.size()) return 0;
  const std::u32string_view rest = text.substr(end);
  if (rest[0] == ' ') {
    // After a space, a name without a Chinese surname is accepted if it has three or more
    // characters. A shorter one may be part of a Japanese name: 山西 健一 is one person.
    const std::u32string_view name = rest.substr(1);
    const std::u32string_view word = leading_ideographs(name);
    const bool foreign = !word.empty() && name.size() >= 3 && !has_non_person_ending(word);
    return begins_with_person(name) || begins_with_latin_word(name) || foreign ? end : 0;
  }
  const std::u32string_view word = leading_ideographs(rest);
  const std::u32string_view after = rest.substr(word.size());
  if (after.size() < 2 || after[0] != ' ' || !is_ideograph(after[1]))
    return begins_with_person(rest) || begins_with_latin_word(rest) ? end : 0;
  // In 上海洪 智 the space is padding inside the name 洪智.
  if (word.size() == 1 && after.size() == 2)
    return begins_with_person(std::u32string{word[0], after[1]}) ? end : 0;
  // In 江蘇珍珠泉 徐超 the team includes a sponsor, but 江蘇伍霞 徐超 may be two players.
  return !begins_with_person(word) && begins_with_person(after.substr(1)) ? end + word.size() : 0;
}

/// How strongly a name by itself shows that it begins with a team.
enum TeamEvidence : int {
  /// Nothing like a Chinese name follows the place: 南京路上, 上海Tiger.
  kOnlyAPlace = -2,
  kRareName = 0,   ///< A rare surname and two characters follow the place: 北京臧如意.
  kShortName = 1,  ///< A common surname and one character: 廣東呂欽, but also 武漢黃鶴.
  kFullName = 2,   ///< A common surname and two characters: 廣東許銀川.
  kClearlySeparated = 4,  ///< A space, or an ending such as 隊, separates the team from the name.
};

/// Grades how strongly the name suggests that it begins with a team. Returns nothing if the name
/// does not begin with a known team or place.
std::optional<TeamEvidence> evidence_of_team(std::string_view name) {
  const std::string whole = unpadded(name);
  if (whole.empty() || !is_ideograph(character_at(whole, 0).code)) return std::nullopt;
  const CanonicalName spelling(whole);
  const std::size_t end = end_of_team(spelling.codes());
  if (end == 0) return std::nullopt;
  const std::u32string_view rest = spelling.codes().substr(end);
  if (rest[0] == ' ' || player_words().places.match(spelling.codes()) < end)
    return kClearlySeparated;
  const std::string person = unpadded(spelling.from(end));
  const CanonicalName letters(person);
  const std::u32string_view word = letters.codes();
  if (leading_ideographs(word) != word) return kOnlyAPlace;
  if (player_words().common_surnames.match(word) == 0)
    return word.size() == 2 ? kOnlyAPlace : kRareName;
  return word.size() == 2 ? kShortName : kFullName;
}

/// Whether a name without a known team looks like an online nickname, such as 闲云 or tiger88.
bool is_online_nickname(std::string_view name) {
  if (std::any_of(name.begin(), name.end(), is_digit<char>)) return true;
  if (!has_ideograph(name) || surname_size(name) > 0 || contains(name, " ")) return false;
  // A long text that ends in a person's name, such as 上海八建胡榮華, has a team that is not in our
  // lists.
  const CanonicalName spelling(name);
  const std::u32string_view codes = spelling.codes();
  return codes.size() < 4 ||
         player_words().common_surnames.match(codes.substr(codes.size() - 3)) == 0;
}

/// What the opponent's name adds to a `TeamEvidence`. A record usually names both players in the
/// same way, so an opponent with a team counts in favour, and one without counts against.
int evidence_of_opponent(std::string_view name) {
  const std::optional<TeamEvidence> team = evidence_of_team(name);
  if (team && team != kOnlyAPlace) return 1;
  if (player_form(name).empty()) return 0;
  return !team && is_online_nickname(unpadded(name)) ? -2 : -1;
}

/// Whether a search form is a placeholder for an unknown player, such as "?" or 不详.
bool is_placeholder_name(std::string_view form) {
  if (form.find_first_not_of("?-*._ ") == kNotFound) return true;
  const auto forms_of = [](bool chinese) {
    std::set<std::string, std::less<>> forms;
    for (std::size_t begin = 0; begin < kPlaceholderNames.size();) {
      const std::string_view word =
          kPlaceholderNames.substr(begin, kPlaceholderNames.find('|', begin) - begin);
      if (has_ideograph(word) == chinese) forms.insert(search_form(word));
      begin += word.size() + 1;
    }
    return forms;
  };
  // The two sets are built separately, because only the Chinese one needs OpenCC's tables.
  if (!has_ideograph(form)) {
    static const auto latin = forms_of(false);
    return latin.contains(form);
  }
  static const auto chinese_forms = forms_of(true);
  return chinese_forms.contains(form);
}

}  // namespace

std::string unpadded(std::string_view name) {
  struct Word {
    std::string text;
    std::size_t characters = 0;
    bool chinese = true;
  };
  std::vector<Word> words;
  bool apart = true;
  std::size_t characters = 0;
  for (std::size_t offset = 0; offset < name.size();) {
    const Character next = character_at(name, offset);
    const bool space = is_space(fold(next.code)) || (next.code >= 0x2000 && next.code <= 0x200B);
    if (!space) {
      if (apart) words.emplace_back();
      words.back().text += name.substr(offset, next.size);
      words.back().chinese = words.back().chinese && is_ideograph(next.code);
      ++words.back().characters;
      ++characters;
    }
    apart = space;
    offset += next.size;
  }
  // Join two Chinese words only if they are short enough to be one name. Longer words may be a team
  // and a player, or two players.
  const auto are_one = [&](const Word& a, const Word& b) {
    return a.chinese && b.chinese && (characters <= 3 || a.characters + b.characters == 2);
  };
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i)
    text.append(i == 0 || are_one(words[i - 1], words[i]) ? "" : " ").append(words[i].text);
  return text;
}

TeamAndName split_team(std::string_view name) {
  std::string whole = unpadded(name);
  if (whole.empty() || !is_ideograph(character_at(whole, 0).code)) return {"", std::move(whole)};
  const CanonicalName spelling(whole);
  const std::size_t end = end_of_team(spelling.codes());
  return {std::string(spelling.before(end)), unpadded(spelling.from(end))};
}

bool surely_has_team(std::string_view name, std::string_view opponent) {
  const std::optional<TeamEvidence> own = evidence_of_team(name);
  return own && *own + evidence_of_opponent(opponent) > 0;
}

std::string player_form(std::string_view name) {
  std::string form = search_form(split_team(name).name);
  if (is_placeholder_name(form)) form.clear();
  return form;
}

std::size_t surname_size(std::string_view name) {
  const CanonicalName spelling(name);
  return spelling.before(surname_length(spelling.codes())).size();
}

}  // namespace xiangqi
