#include "openings/table_text.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "game/edit.hpp"
#include "messages/catalogue/edits.hpp"
#include "messages/catalogue/openings.hpp"
#include "messages/failure.hpp"
#include "rules/geometry.hpp"
#include "text/detect.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// Limits on a table's size. Without them, nested abbreviations could expand to fill the memory.
constexpr std::size_t kMaxPatternMoves = 200;
constexpr std::size_t kMaxPatterns = 10'000;

/// Counts how many of the text's first 200 non-ASCII characters also occur in the built-in table.
std::size_t count_opening_characters(std::string_view text) {
  constexpr std::size_t kEnough = 200;
  std::size_t known = 0;
  for (std::size_t offset = 0, seen = 0; offset < text.size() && seen < kEnough;) {
    const std::size_t size = character_at(text, offset).size;
    seen += size > 1 ? 1 : 0;
    if (size > 1 && contains(kEccoText, text.substr(offset, size))) ++known;
    offset += size;
  }
  return known;
}

/// Detects the encoding of a table of openings. Throws `WrongArgument` if two encodings fit about
/// equally well.
Encoding ecco_text_encoding(std::string_view bytes) {
  if (const std::optional<Encoding> wide = detect_utf16(bytes)) return *wide;
  if (bytes.starts_with(kByteOrderMark) || is_utf8(bytes)) return Encoding::kUtf8;
  // Choose the encoding that gives the most characters of opening names. UTF-8 is still a
  // candidate, because the file may be UTF-8 with one damaged line.
  Encoding best = Encoding::kUtf8;
  std::size_t most = 0;
  for (const Encoding encoding : {Encoding::kUtf8, Encoding::kGb18030, Encoding::kBig5}) {
    const std::size_t known = count_opening_characters(decode(bytes, encoding));
    if (known > most) best = encoding;
    most = std::max(most, known);
  }
  if (most > 0 || !may_be_text(bytes)) return best;
  const Detection found = detect(bytes);
  if (found.rival)
    throw WrongArgument(msg::kNamesUnsureEncoding(name(found.encoding), name(*found.rival)));
  return found.encoding;
}

std::vector<std::string_view> split_and_trim(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(separator, begin), text.size());
    parts.push_back(trim(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  return parts;
}

/// One word of a pattern: either a choice of moves, or one of the signs "[", "~" and "]".
struct PatternWord {
  MoveChoice moves;
  char sign = 0;
};
using PatternWords = std::vector<PatternWord>;

/// Parses the UTF-8 text of a table of openings, line by line. A fault throws `WrongArgument`.
class EccoTextReader {
 public:
  EccoContent read(std::string_view text) && {
    for (std::size_t offset = 0; offset < text.size(); offset = next_line(text, offset)) {
      ++line_;
      read_line(trim(line_at(text, offset)));
    }
    if (content_.rows.empty()) throw WrongArgument(msg::kEccoEmpty());
    for (EccoNames& names : content_.names) fill_missing_names(names);
    return std::move(content_);
  }

 private:
  using Fields = std::vector<std::string_view>;

  /// Parses one line: a code's row, an abbreviation, the "plies" setting or a name. Blank lines and
  /// comments are skipped.
  void read_line(std::string_view line) {
    if (line.empty() || line.starts_with('#') || line.starts_with("＃")) return;
    const auto is_control = [](char c) { return c >= '\0' && c < ' ' && c != '\t'; };
    if (contains(line, "\uFFFD") || std::any_of(line.begin(), line.end(), is_control))
      throw WrongArgument(msg::kEccoBadBytes(line_));
    const std::string plain = replaced(line, "｜", "|");
    Fields fields = split_and_trim(plain, '|');
    const bool has_bar = fields.size() > 1;
    while (fields.size() > 2 && fields.back().empty()) fields.pop_back();
    const bool pair = has_bar && fields.size() == 2;
    const bool triple = has_bar && fields.size() <= 3;
    fields.resize(3);

    const std::string key = lower_case(folded(fields[0]));
    if (const std::optional<Ecco> code = parse_ecco(key); code && triple) {
      content_.rows.push_back({*code, {pattern(fields[1]), pattern(fields[2])}});
    } else if (key.starts_with('$') && pair) {
      if (!abbreviations_.try_emplace(key, words(fields[1])).second)
        throw WrongArgument(msg::kEccoTwice(line_, shortened(fields[0], 30)));
    } else if (key == "plies" && pair) {
      read_ply_limit(fields[1]);
    } else if (const std::optional<Language> language = language_named(key);
               language && triple && !fields[1].empty() && !content_.rows.empty()) {
      add_name(*language, {std::string(fields[1]), std::string(fields[2])});
    } else {
      throw WrongArgument(msg::kEccoBadLine(line_, shortened(line, 60)));
    }
  }

  /// Parses the value of the "plies" setting: how many plies of a game are used to classify it.
  void read_ply_limit(std::string_view text) {
    constexpr std::size_t kMaxPlies = 2 * SideMoves::kMax;
    if (std::exchange(has_plies_, true)) throw WrongArgument(msg::kEccoTwice(line_, "plies"));
    content_.plies = ix(parse_number(folded(text)).value_or(0));
    if (content_.plies < 1 || content_.plies > kMaxPlies)
      throw WrongArgument(msg::kEccoBadPlies(line_, kMaxPlies));
  }

  /// Gives the code of the latest row its name in a language. Throws `WrongArgument` if the code
  /// has a different name there already.
  void add_name(Language language, EccoName given) {
    const Ecco code = content_.rows.back().code;
    EccoName& known = content_.names[code.index][ix(language)];
    if (!known.opening.empty() &&
        (known.opening != given.opening || known.variation != given.variation)) {
      throw WrongArgument(
          msg::kEccoTwice(line_, std::string(name(code)).append(" ").append(name(language))));
    }
    known = std::move(given);
  }

  /// Gives each language that has no name the name from the nearest language that has one: the
  /// other Chinese script, or else English, or else any.
  static void fill_missing_names(EccoNames& names) {
    const auto lend = [&](Language from, Language to) {
      if (names[ix(to)].opening.empty()) names[ix(to)] = names[ix(from)];
    };
    lend(Language::kChineseTraditional, Language::kChinese);
    lend(Language::kChinese, Language::kEnglish);
    lend(Language::kVietnamese, Language::kEnglish);
    lend(Language::kEnglish, Language::kVietnamese);
    lend(Language::kEnglish, Language::kChinese);
    lend(Language::kChinese, Language::kChineseTraditional);
  }

  /// Splits a pattern into words, and expands its abbreviations. An abbreviation must be defined
  /// before it is used, so expansion cannot loop.
  PatternWords words(std::string_view text) {
    if (++patterns_ > kMaxPatterns) throw WrongArgument(msg::kEccoTooMany(line_, kMaxPatterns));
    const std::string spaced = separate_signs(text);
    PatternWords found;
    std::size_t size = 0;
    const auto add = [&](const PatternWord& word) {
      size += std::max<std::size_t>(word.moves.size(), 1);
      if (size > kMaxPatternMoves) throw WrongArgument(msg::kEccoTooLong(line_));
      found.push_back(word);
    };
    std::string_view rest = spaced;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
      if (word.starts_with('$')) {
        const auto known = abbreviations_.find(lower_case(word));
        if (known == abbreviations_.end())
          throw WrongArgument(msg::kEccoUndefined(line_, shortened(word, 30)));
        for (const PatternWord& part : known->second) add(part);
      } else if (contains("[~]", word)) {
        add({{}, word.front()});
      } else {
        add({parse_move_choice(word)});
      }
    }
    return found;
  }

  /// Prepares a pattern for splitting at spaces. It folds full-width characters to ASCII, puts
  /// spaces around each of "[", "~" and "]", and removes the spaces around a slash.
  static std::string separate_signs(std::string_view text) {
    std::string plain = folded(text);
    if (!is_ascii(plain))
      plain = replaced(replaced(replaced(plain, "【", "["), "】", "]"), "〜", "~");
    std::string spaced;
    for (const char c : plain) {
      if (c == '/') spaced.resize(spaced.find_last_not_of(" \t") + 1);
      if (is_space(c) && spaced.ends_with('/')) continue;
      const bool sign = c == '[' || c == '~' || c == ']';
      spaced.append(sign ? 1 : 0, ' ').append(1, c).append(sign ? 1 : 0, ' ');
    }
    return spaced;
  }

  /// Parses a word of alternative moves, X/Y. Throws `WrongArgument` for a bad move.
  [[nodiscard]] MoveChoice parse_move_choice(std::string_view word) const {
    MoveChoice moves;
    for (const std::string_view text : split_and_trim(word, '/')) {
      MovePattern written;
      const bool whole = !text.empty() && scan_move(text, written) == text.size();
      const std::optional<MoveToken> token = whole ? move_token(written) : std::nullopt;
      if (!token)
        throw WrongArgument(msg::kEccoBadMove(line_, shortened(text.empty() ? word : text, 30)));
      moves.push_back(*token);
    }
    std::sort(moves.begin(), moves.end());
    return moves;
  }

  /// Parses one side's pattern of moves, such as "C2=5 [H2+3 H8+7 ~ P3+1]".
  SidePattern pattern(std::string_view text) {
    SidePattern side;
    MoveGroup group;
    char last_sign = ']';
    for (PatternWord& word : words(text)) {
      const bool outside = last_sign == ']';
      if (word.sign == 0 && last_sign == '~') {
        group.allowed.insert(group.allowed.end(), word.moves.begin(), word.moves.end());
      } else if (word.sign == 0) {
        add_needed(group, std::move(word.moves));
      } else if (word.sign == '[' ? outside : !group.needed.empty() && word.sign != last_sign) {
        last_sign = word.sign;
      } else {
        throw WrongArgument(msg::kEccoBadBrackets(line_));
      }
      if (last_sign == ']') side.add(std::exchange(group, {}));
    }
    if (last_sign != ']') throw WrongArgument(msg::kEccoBadBrackets(line_));
    return side;
  }

  /// Adds a needed move. Throws `WrongArgument` if the group is full, or if the alternatives partly
  /// overlap those of another needed move.
  void add_needed(MoveGroup& group, MoveChoice moves) const {
    if (group.needed.size() == SideMoves::kMax) throw WrongArgument(msg::kEccoTooLong(line_));
    for (const MoveChoice& other : group.needed) {
      if (other != moves &&
          std::find_first_of(moves.begin(), moves.end(), other.begin(), other.end()) != moves.end())
        throw WrongArgument(msg::kEccoOverlap(line_));
    }
    group.needed.push_back(std::move(moves));
  }

  EccoContent content_;
  /// The words that each abbreviation stands for, by its name in lower case with its "$".
  std::map<std::string, PatternWords> abbreviations_;
  /// The number of the line that is being read, counted from 1.
  std::size_t line_ = 0;
  /// How many patterns and abbreviations have been read, which `kMaxPatterns` limits.
  std::size_t patterns_ = 0;
  /// Whether the table's "plies" setting has been read.
  bool has_plies_ = false;
};

}  // namespace

bool is_ecco_text(std::string_view head) {
  constexpr std::size_t kTop = 80;
  const std::string_view title = kEccoText.substr(0, kEccoText.find('.'));
  head = head.substr(0, kTop);
  const std::optional<Encoding> wide = detect_utf16(head);
  return wide ? contains(decode(head, *wide), title) : contains(line_at(head, 0), title);
}

EccoContent read_ecco_text(std::string_view bytes) {
  return EccoTextReader().read(normalised_text(decode(bytes, ecco_text_encoding(bytes))));
}

}  // namespace xiangqi
