#include "names/script_conversion.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "game/tags.hpp"
#include "names/players.hpp"
#include "names/search_form.hpp"
#include "names/variant_tables.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Our additions to OpenCC's tables for one direction of conversion. They have the same format as
/// those tables, and take priority over them.
struct ExtraScriptRules {
  /// Rows that convert single characters.
  std::string_view characters;
  /// Rows that convert words of two or more characters.
  std::string_view phrases;
  /// Characters that are converted differently in a person's name.
  std::string_view forms_in_person_names;
  // Characters that OpenCC allows in the target script, but that are treated as foreign to it.
  std::string_view too_rare{};
};

// Our additions to OpenCC's tables for converting to simplified characters. The special characters
// for Red's pieces (俥, 傌, 硨) become the ordinary ones. In a game record 著 mostly means "a
// move", which the mainland writes 着, so the words in which it stays are listed.
constexpr ExtraScriptRules kExtraToSimplified{
    "俥 车\n傌 马\n硨 车\n著 着 著",
    "著名 著名\n著作 著作\n著者 著者\n著述 著述\n著作用 着作用\n原著法 原着法\n著書 著书\n著书 "
    "著书\n著稱 著称\n"
    "著称 著称\n名著 名著\n原著 原著\n所著 所著\n合著 合著\n巨著 巨著\n卓著 卓著\n昭著 昭著\n"
    "拙著 拙著\n編著 编著\n编著 编著\n專著 专著\n专著 专著\n論著 论著\n论著 论著\n遺著 遗著\n"
    "遗著 遗著\n顯著 显著\n显著 显著",
    "著 著\n乾 乾\n藉 藉\n昇 昇\n陞 陞\n堃 堃\n甯 甯", "於麽"};
/// Our additions to OpenCC's tables for converting to traditional characters.
constexpr ExtraScriptRules kExtraToTraditional{"着 著 着", "于幼华 于幼華\n于红木 于紅木",
                                               "种 种\n筑 筑\n冲 沖\n云 雲\n丰 豐"};

// Simplified characters that traditional text also uses, as in the surnames 于 and 余 or in 征東.
// Each is converted only as part of a known word. OpenCC's tables also allow 胜, 万 and others in
// traditional text, but nobody writes those there.
constexpr std::u32string_view kInBothScripts =
    U"于余征后里范郁朴涂岳游栗党斗占丑咸采杰岩托云几干台凶准划丰伙仆佣尸咨吁厘辟淀熏";

/// Xiangqi words that OpenCC's tables lack. The character `code` is converted if it follows one of
/// the characters in `before`, or precedes one of those in `after`.
struct WordContext {
  char32_t code;
  std::u32string_view before;
  std::u32string_view after;
};
/// The neighbours that show a character of `kInBothScripts` to be in a word where it must be
/// converted, as 后 is in 后炮.
constexpr std::array kWordContexts{
    WordContext{
        U'后',
        U"车马炮兵卒相象仕士将帅子换河弃执局着步合一二三四五六七八九123456789１２３４５６７８９",
        U"车马炮兵卒相象仕士局再取补黑红"},
    WordContext{U'于', U"弈", U"第不12"},
    WordContext{U'占', U"车炮马子", U"势肋要定卒中右左绝"},
    WordContext{U'斗', U"智激", U"顺炮勇"},
    WordContext{U'里', U"棋局", U""},
    WordContext{U'几', U"这前", U"着盘招轮无"},
    WordContext{U'余', U"0", U"着略"}};

/// Whether `kWordContexts` says that `code` is to be converted when it has these neighbours.
bool is_in_known_word(char32_t previous, char32_t code, char32_t following) {
  return std::any_of(kWordContexts.begin(), kWordContexts.end(), [&](const WordContext& clue) {
    return clue.code == code &&
           (is_one_of(clue.before, previous) || is_one_of(clue.after, following));
  });
}

/// Whether to ignore a phrase of OpenCC's. It lists 于 before many single characters, as in 于国
/// and 于飞. Those are not words, and they begin many people's names.
bool is_ignored_phrase(std::string_view phrase) {
  return phrase.starts_with("于") && count_characters(phrase) == 2 && phrase != "于是" &&
         phrase != "于此";
}

template <class Visit>
void for_each_code_point(std::string_view text, const Visit& visit) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character next = character_at(text, offset);
    visit(next.code);
    offset += next.size;
  }
}

/// A mapping of single characters. A character that is not in it maps to itself.
class CharacterMap {
 public:
  /// Adds the rows of a table. Only a character's first row is used, and only the first value in
  /// it.
  void add(std::string_view table) {
    for_each_table_row(table, [&](std::string_view key, std::string_view values) {
      map_.try_emplace(character_at(key, 0).code, character_at(take_word(values), 0).code);
    });
  }
  [[nodiscard]] bool has(char32_t code) const { return map_.contains(code); }
  [[nodiscard]] char32_t operator()(char32_t code) const {
    const auto found = map_.find(code);
    return found == map_.end() ? code : found->second;
  }

 private:
  std::unordered_map<char32_t, char32_t> map_;
};

/// The rules for converting single characters into one script.
class ScriptCharacters {
 public:
  explicit ScriptCharacters(ChineseScript script) {
    const bool traditional = script == ChineseScript::kTraditional;
    const ExtraScriptRules& own = traditional ? kExtraToTraditional : kExtraToSimplified;
    if (traditional) taiwan_forms_.add(kVariantTables[kToTaiwanTable]);
    forms_in_person_names_.add(own.forms_in_person_names);
    if (traditional) in_both_scripts_ = kInBothScripts;
    const std::string_view table =
        kVariantTables[traditional ? kToTraditionalTable : kToSimplifiedTable];
    std::unordered_set<char32_t> results;
    for (const std::string_view rows : {own.characters, table}) {
      usual_forms_.add(rows);
      for_each_table_row(rows, [&](std::string_view key, std::string_view values) {
        foreign_.insert(character_at(key, 0).code);
        for_each_code_point(values, [&](char32_t code) {
          results.insert({code, taiwan_forms_(code)});
        });
      });
    }
    for (const char32_t code : results) foreign_.erase(code);
    for_each_code_point(own.too_rare, [&](char32_t code) { foreign_.insert(code); });
  }

  /// Whether the character is never used in this script. Some, such as 后 and 里, are used in both.
  [[nodiscard]] bool is_foreign(char32_t code) const { return foreign_.contains(code); }
  /// The character's usual form in this script.
  [[nodiscard]] char32_t usual(char32_t code) const {
    return usual_forms_.has(code) ? taiwan_forms_(usual_forms_(code)) : code;
  }
  /// The character's form in a person's name.
  [[nodiscard]] char32_t in_name(char32_t code) const {
    if (forms_in_person_names_.has(code)) return forms_in_person_names_(code);
    return needs_word(code) ? code : usual(code);
  }
  /// Whether the character changes only as part of a word.
  [[nodiscard]] bool needs_word(char32_t code) const { return is_one_of(in_both_scripts_, code); }
  /// The final form of a character that came out of the table of phrases.
  [[nodiscard]] char32_t in_phrase(char32_t code) const {
    return is_foreign(code) ? usual(code) : taiwan_forms_(code);
  }

 private:
  /// From a character of the other script to its usual form in this script.
  CharacterMap usual_forms_;
  /// From OpenCC's standard traditional forms to those of Taiwan.
  CharacterMap taiwan_forms_;
  /// The characters that are converted differently in a person's name, with their forms there. For
  /// example, 乾 stays 乾 and does not become 干.
  CharacterMap forms_in_person_names_;
  /// The characters that this script never uses, and that are therefore always converted.
  std::unordered_set<char32_t> foreign_;
  /// The characters that are converted only as part of a known word. Empty when converting to
  /// simplified.
  std::u32string_view in_both_scripts_;
};

/// The phrases whose conversion into one script differs from that of their single characters.
class ScriptPhrases {
 public:
  ScriptPhrases(std::string_view own, std::string_view table) {
    phrases_.reserve(count_line_breaks(table));
    for (const std::string_view rows : {own, table}) {
      for_each_table_row(rows, [&](std::string_view key, std::string_view values) {
        if (is_ignored_phrase(key)) return;
        phrases_.try_emplace(key, take_word(values));
        std::size_t& longest = longest_[key.substr(0, kStartBytes)];
        longest = std::max(longest, key.size());
      });
    }
  }

  /// The longest phrase that the text begins with, and what it becomes; both empty if none.
  [[nodiscard]] std::pair<std::string_view, std::string_view> match(std::string_view text) const {
    const auto longest = longest_.find(text.substr(0, kStartBytes));
    if (longest == longest_.end()) return {};
    for (std::size_t size = character_start(text, longest->second); size >= kStartBytes;
         size = character_start(text, size - 1)) {
      if (const auto found = phrases_.find(text.substr(0, size)); found != phrases_.end())
        return *found;
    }
    return {};
  }

 private:
  /// Phrases are indexed by this many leading bytes: two ideographs, which every phrase has.
  static constexpr std::size_t kStartBytes = 6;
  std::unordered_map<std::string_view, std::string_view> phrases_;
  // The size of the longest phrase that begins with each two ideographs.
  std::unordered_map<std::string_view, std::size_t> longest_;
};

// The rules for converting single characters into the script. They are built on first use, so that
// a run which converts nothing does not pay for them.
const ScriptCharacters& characters_of(ChineseScript script) {
  static const ScriptCharacters simplified(ChineseScript::kSimplified);
  static const ScriptCharacters traditional(ChineseScript::kTraditional);
  return script == ChineseScript::kSimplified ? simplified : traditional;
}

/// The table of phrases for converting into the script, which is built on first use.
const ScriptPhrases& phrases_of(ChineseScript script) {
  if (script == ChineseScript::kSimplified) {
    static const ScriptPhrases simplified(kExtraToSimplified.phrases, kPhrasesToSimplified);
    return simplified;
  }
  static const ScriptPhrases traditional(kExtraToTraditional.phrases, kPhrasesToTraditional);
  return traditional;
}

/// Whether the text is already mostly in this script, judging by the characters that only one
/// script has. If so, the characters that both scripts have are left alone, as 里 must be in 萬里.
bool is_mostly_in(std::string_view text, ChineseScript script) {
  const ScriptCharacters& own = characters_of(script);
  const ScriptCharacters& other = characters_of(other_script(script));
  std::ptrdiff_t lead = 0;
  for_each_code_point(text, [&](char32_t code) {
    if (code >= 0x80) lead += (other.is_foreign(code) ? 1 : 0) - (own.is_foreign(code) ? 1 : 0);
  });
  return lead > 0;
}

/// Converts a person's name that has no team in front.
std::string bare_name_in_script(std::string_view name, ChineseScript script) {
  const ScriptCharacters& characters = characters_of(script);
  const bool is_in_script_already = is_mostly_in(name, script);
  std::string out;
  for_each_code_point(name, [&](char32_t code) {
    append_utf8(out, is_in_script_already && !characters.is_foreign(code)
                         ? code
                         : characters.in_name(code));
  });
  return out;
}

/// Converts the text to the script once, from left to right. At each place it tries one of `names`,
/// then the longest phrase, and then the single character.
std::string convert_one_pass(std::string_view text, ChineseScript script,
                             std::span<const std::string> names) {
  const ScriptCharacters& characters = characters_of(script);
  const ScriptPhrases& phrases = phrases_of(script);
  const bool is_in_script_already = is_mostly_in(text, script);
  std::string out;
  out.reserve(text.size());
  char32_t previous = 0;
  while (!text.empty()) {
    const Character next = character_at(text, 0);
    std::size_t taken = next.size;
    const auto person = std::find_if(names.begin(), names.end(), [&](const std::string& known) {
      return !known.empty() && text.starts_with(known);
    });
    if (!is_ideograph(next.code) || (is_in_script_already && !characters.is_foreign(next.code))) {
      out += text.substr(0, taken);
    } else if (person != names.end()) {
      out += bare_name_in_script(*person, script);
      taken = person->size();
    } else if (const auto [phrase, result] = phrases.match(text); !phrase.empty()) {
      for_each_code_point(result,
                          [&](char32_t code) { append_utf8(out, characters.in_phrase(code)); });
      taken = phrase.size();
    } else {
      const bool stays = characters.needs_word(next.code) &&
                         !is_in_known_word(previous, next.code, character_at(text, taken).code);
      append_utf8(out, stays ? next.code : characters.usual(next.code));
    }
    previous = character_at(text, character_start(text, taken - 1)).code;
    text.remove_prefix(taken);
  }
  return out;
}

/// Applies `convert` until the text stops changing. One pass is not always enough: a few characters
/// convert to others that convert again, and a converted character may complete a phrase.
template <class Convert>
std::string convert_until_stable(std::string_view text, const Convert& convert) {
  constexpr int kMaxRounds = 4;
  std::string out(text);
  if (!has_ideograph(text)) return out;
  // This throws if the library was built without OpenCC's tables.
  static_cast<void>(canonical_variant(U'棋'));
  for (int round = 0; round < kMaxRounds; ++round) {
    std::string next = convert(out);
    if (next == out) break;
    out = std::move(next);
  }
  return out;
}

}  // namespace

bool can_convert_scripts() { return !kVariantTables[kToTraditionalTable].empty(); }

std::string text_in_script(std::string_view text, ChineseScript script,
                           std::span<const std::string> names) {
  return convert_until_stable(
      text, [&](std::string_view part) { return convert_one_pass(part, script, names); });
}

std::string name_in_script(std::string_view name, ChineseScript script) {
  // The team is converted as ordinary text, in which 沈阳 becomes 瀋陽. `split_team` removes
  // padding, so first find where the team ends in the original name.
  std::size_t end = 0;
  const std::string team = split_team(name).team;
  for (std::size_t offset = 0; offset < team.size();) {
    const std::string_view character =
        std::string_view(team).substr(offset, character_at(team, offset).size);
    if (character != " ") end = name.find(character, end) + character.size();
    offset += character.size();
  }
  return text_in_script(name.substr(0, end), script) +
         convert_until_stable(name.substr(end), [&](std::string_view part) {
           return bare_name_in_script(part, script);
         });
}

namespace {

/// Whether the tag holds a person's name: Red, Black, Annotator or Author, also with a number as in
/// Red_2.
bool names_person(std::string_view tag_name) {
  const std::string_view name = without_rival_number(tag_name);
  return name == "Red" || name == "Black" || name == "Annotator" || name == "Author";
}

/// The Chinese names of the people in the game's tags. Each is listed in both scripts, because a
/// title or a comment may use either.
std::vector<std::string> people_in(const Game& game, ChineseScript script) {
  std::vector<std::string> names;
  for (const Tag& entry : game.tags) {
    if (!names_person(entry.name)) continue;
    const std::string name = split_team(entry.value).name;
    if (surname_size(name) == 0) continue;
    names.push_back(name_in_script(name, script));
    names.push_back(name_in_script(names.back(), other_script(script)));
  }
  return names;
}

}  // namespace

bool convert_text_of(Game& game, ChineseScript script, const TextChoice& is_chosen) {
  const std::vector<std::string> names = people_in(game, script);
  bool changed = false;
  const auto convert = [&](std::string_view tag_name, std::string& text) {
    if (!is_chosen(tag_name, text)) return;
    std::string converted =
        names_person(tag_name) ? name_in_script(text, script) : text_in_script(text, script, names);
    changed = changed || converted != text;
    text = std::move(converted);
  };
  for (Tag& entry : game.tags) convert(entry.name, entry.value);
  for (Notes& notes : game.notes) {
    convert("", notes.comment);
    convert("", notes.comment_before);
  }
  return changed;
}

}  // namespace xiangqi
