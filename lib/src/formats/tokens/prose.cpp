#include "formats/tokens/prose.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/phrases.hpp"
#include "formats/tokens/tokens.hpp"
#include "text/display.hpp"
#include "text/move_characters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {
namespace {

using move_characters::kDirections;
using move_characters::kNumerals;
using move_characters::kPieces;
using move_characters::kPlaces;

// Characters that are frequent in commentary and occur in no move.
constexpr std::u32string_view kProseCharacters =
    U"的了是不这這在有也很红紅黑方棋局势勢优優好着著手先此如图圖注评評则則改走可应應以为為攻守变變"
    U"略";
// Characters such as 如 ("if") and 改 ("instead") that introduce moves that were not played.
constexpr std::u32string_view kHypotheticalCharacters = U"如若则則走可应應宜改或否误誤拟擬伏";

bool contains_any_character(std::u32string_view set, std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    if (is_one_of(set, folded_at(text, at).code)) return true;
  }
  return false;
}

bool is_punctuation(char32_t folded) {
  return ends_sentence(folded) || is_one_of(U",:;、…()（）[]【】“”\"「」《》", folded);
}
/// Whether the character is white space, a control character or punctuation.
bool ends_chinese_word(char32_t folded) { return folded <= ' ' || is_punctuation(folded); }

/// Compares the first word of a text with the four parts of a Chinese move: piece, file, direction
/// and number.
class ChineseWord {
 public:
  explicit ChineseWord(std::string_view text) {
    for (std::size_t at = 0; length_ < word_.size() && !ends_chinese_word(folded_at(text, at).code);
         at += character_at(text, at).size)
      word_[length_++] = folded_at(text, at).code;
  }

  /// True if three of the four parts are in their places, or two in a word of about a move's
  /// length.
  [[nodiscard]] bool is_like_move() const {
    if (has_three_parts()) return true;
    if (length_ == 1) return is(kPieces, 0) && word_[0] != U'将' && word_[0] != U'將';
    // An opening's name such as 中炮开局 begins as the move 中炮平五 does, but is no move.
    if (word_[0] == U'中' && is(kPieces, 1) && !is(kDirections, 2) &&
        is_one_of(kProseCharacters, word_[3]))
      return false;
    return length_ <= 5 && (has_head() || has_tail(2) || has_short_tail() || has_scattered_parts());
  }

 private:
  /// Whether the word's character at index `i` is in the list, such as `kPieces`.
  template <class List>
  [[nodiscard]] bool is(const List& list, std::size_t i) const {
    return move_characters::has(list, word_[i]);
  }
  /// Whether the word begins as a move does: 炮二 or 前炮.
  [[nodiscard]] bool has_head() const {
    return (is(kPlaces, 0) && is(kPieces, 1)) || (is(kPieces, 0) && is(kNumerals, 1));
  }
  /// Whether a direction and a number, such as 平五, stand at index `i`.
  [[nodiscard]] bool has_tail(std::size_t i) const {
    return is(kDirections, i) && is(kNumerals, i + 1);
  }
  /// Whether the word is a move without its second character, such as 炮平五. The common phrase
  /// 将进一步 ("will further") is excluded.
  [[nodiscard]] bool has_short_tail() const { return has_tail(1) && word_[3] != U'步'; }

  /// Whether the word has three of a move's four parts, as the mistyped 马8苹7 does.
  [[nodiscard]] bool has_three_parts() const {
    return (has_head() && (is(kDirections, 2) || is(kNumerals, 3) || has_tail(3))) ||
           (has_tail(2) &&
            (is(kPieces, 0) || is(kPlaces, 0) || is(kNumerals, 1) || is(kPieces, 1))) ||
           (has_short_tail() && (is(kPieces, 0) || is(kNumerals, 0)));
  }
  /// Whether two parts of a move are there although the characters between them are wrong.
  [[nodiscard]] bool has_scattered_parts() const {
    if (length_ != 4)
      return has_tail(3) && (is(kPieces, 0) || (is(kNumerals, 2) && !is(kPieces, 1)));
    return (is(kPieces, 0) && is(kNumerals, 3)) || (is_digit(word_[1]) && is_digit(word_[3])) ||
           (is(kPieces, 0) && is(kDirections, 2) && !is_han(word_[3]));
  }

  std::array<char32_t, 6> word_{};
  std::size_t length_ = 0;
};

bool opens_like_chinese_move(std::string_view text) { return ChineseWord(text).is_like_move(); }

/// Whether the word is short and mixes letters with digits or operators, as the garbled moves
/// "P2-", "h2e" and "M8,7" do.
bool looks_like_coded_move(std::string_view word) {
  const std::string plain = folded(word);
  const bool has_operator =
      plain.size() == 4 && contains("-+=/.", plain.substr(2, 1)) && is_letter(plain[3]);
  return plain.size() <= 7 && is_ascii(plain) &&
         (has_operator || std::any_of(plain.begin(), plain.end(), is_digit<char>)) &&
         std::any_of(plain.begin(), plain.end(), is_letter<char>);
}

/// Whether the text opens like a Vietnamese move in words, perhaps mistyped: "Pháo 2 bằng 5" or "Mã
/// tám tấn bảy".
bool opens_like_spelled_move(std::string_view text) {
  constexpr std::string_view kPieceWords = "|tướng|sĩ|sỹ|tượng|mã|xe|pháo|tốt|binh|chốt|";
  constexpr std::string_view kDirectionWords = "|tấn|tiến|thoái|lùi|bình|tan|tien|thoai|lui|binh|";
  text = text.substr(0, text.find_first_of(",.;:!?"));
  std::array<std::string_view, 5> words;
  for (std::string_view& word : words) word = take_word(text);
  const auto is_file = [&](std::size_t i) { return words[i].size() == 1 && is_digit(words[i][0]); };
  const auto is_among = [&](std::string_view list, std::size_t i) {
    return !words[i].empty() && contains(list, "|" + case_folded(words[i]) + "|");
  };
  const int in_place = static_cast<int>(is_among(kPieceWords, 0)) + static_cast<int>(is_file(1)) +
                       static_cast<int>(is_among(kDirectionWords, 2)) +
                       static_cast<int>(is_file(3));
  return in_place >= (words[4].empty() || is_file(3) ? 2 : 3);
}

/// Counts of what a text contains. The characters of quoted moves count only in `moves`.
struct TextComposition {
  int moves = 0;
  /// The number of Chinese characters.
  int han = 0;
  int longest_han_run = 0;
  int latin_words = 0;
  bool punctuated = false;
  bool has_garbled_move = false;
};

TextComposition composition_of(std::string_view text) {
  TextComposition composition;

  int run = 0;
  char32_t previous = U'。';
  MovePattern pattern;
  for (std::size_t at = 0; at < text.size();) {
    const Character here = folded_at(text, at);
    const bool begins_word = !is_latin_letter(previous);
    const bool may_be_move = here.code > ' ' && (begins_word || is_han(here.code));
    const std::size_t move = may_be_move ? scan_move(text.substr(at), pattern) : 0;
    // Look for a garbled move only where a real move could stand: after a sentence or a space.
    const bool is_where_moves_stand =
        ends_sentence(previous) || (previous <= ' ' && !is_latin_letter(here.code));
    const bool is_last_word = previous <= ' ' && !contains(text.substr(at, 16), " ");
    if (move == 0 && here.code > ' ' && (is_where_moves_stand || is_last_word))
      composition.has_garbled_move =
          composition.has_garbled_move || opens_like_move(text.substr(at));
    composition.moves += static_cast<int>(move != 0);
    run = move == 0 && is_han(here.code) ? run + 1 : 0;
    composition.han += static_cast<int>(run > 0);
    composition.longest_han_run = std::max(composition.longest_han_run, run);
    composition.latin_words +=
        static_cast<int>(move == 0 && begins_word && is_latin_letter(here.code));
    composition.punctuated = composition.punctuated || (move == 0 && is_punctuation(here.code));
    previous = move != 0 ? U'、' : here.code;
    at += move != 0 ? move : here.size;
  }
  return composition;
}

/// Whether the text has enough Chinese characters, punctuation or `kProseCharacters` to be
/// commentary.
bool is_chinese_prose(std::string_view text, const TextComposition& composition, bool own_line) {
  constexpr int kLongerThanAnyMove = 6;
  const bool has_prose_character = contains_any_character(kProseCharacters, text);
  if (composition.moves > 0) {
    return (has_prose_character && (composition.punctuated || composition.han >= 2)) ||
           (composition.punctuated && composition.han >= kLongerThanAnyMove);
  }
  if (composition.han < 2) return false;
  return has_prose_character || (composition.punctuated &&
                                 (own_line || composition.longest_han_run >= kLongerThanAnyMove));
}

/// Whether the text has enough words in Latin letters to be commentary. Punctuation or a line of
/// its own lowers the number needed.
bool is_latin_prose(const TextComposition& composition, bool own_line) {
  const int words = composition.latin_words;
  if (composition.moves > 0)
    return words >= (composition.punctuated ? 3 - static_cast<int>(own_line) : 4);
  return words >= (own_line ? 2 : 4) - (composition.punctuated ? 1 : 0);
}

/// The text without punctuation and white space at its two ends. Punctuation inside the text stays.
std::string_view without_punctuation(std::string_view text) {
  std::size_t begin = text.size();
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    if (ends_chinese_word(folded_at(text, at).code)) continue;
    begin = std::min(begin, at);
    end = at + character_at(text, at).size;
  }
  return begin < end ? text.substr(begin, end - begin) : "";
}

/// The last sentence of the text. An ASCII full stop ends a sentence only between words, because
/// moves and move numbers have dots too.
std::string_view last_sentence(std::string_view text) {
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    const Character here = folded_at(text, at);
    const std::size_t next = skip_blank(text, at + here.size);
    const bool is_latin_stop = ends_sentence(here.code) && here.code < 0x80 &&
                               next > at + here.size && at > 0 && !is_digit(text[at - 1]) &&
                               text[at - 1] != '.' && is_latin_letter(folded_at(text, next).code) &&
                               !scan_lead_in(text, next).ends_at_move;
    if (here.code == U'。' || is_latin_stop) begin = next;
  }
  return text.substr(begin);
}

/// The clause without a leading word such as 至此 or "and so".
std::string_view without_connective(std::string_view clause) {
  clause = trim(clause);
  clause.remove_prefix(match_prefix(clause,
                                    "至此|最终|最終|最后|最後|遂|只好|只得|and so |and |so |then "
                                    "|finally |Đến đây |đến đây |và |cuối cùng "));
  return clause;
}

/// The one side that the sentence names, as a word that can be put before "resigns" or the like.
/// Empty if the sentence names neither side or both.
std::string_view only_side_named(std::string_view sentence) {
  const std::string words = case_folded(sentence);
  const bool red = contains_any_character(U"红紅", words) || contains(words, "đỏ");
  const bool black = contains(words, "黑") || contains(words, "đen");
  if (red == black) return {};
  if (contains_any_character(U"红紅黑", words)) return red ? "红" : "黑";
  return red ? "đỏ " : "đen ";
}

}  // namespace

bool opens_like_move(std::string_view text) {
  const LeadIn lead_in = scan_lead_in(text, 0);
  if (lead_in.ends_at_move) return false;
  const std::string_view rest = text.substr(lead_in.end);
  if (!is_latin_letter(folded_at(rest, 0).code))
    return opens_like_chinese_move(text) || opens_like_chinese_move(rest);
  constexpr std::size_t kLookAhead = 64;
  const std::string_view head =
      rest.substr(0, rest.size() <= kLookAhead ? kLookAhead : rest.rfind(' ', kLookAhead) + 1);
  std::string_view words = head;
  return looks_like_coded_move(take_word(words)) || opens_like_spelled_move(head) ||
         opens_like_chinese_move(rest);
}

bool is_garbled_move(std::string_view text) {
  if (!opens_like_move(text)) return false;
  const std::string_view word = take_word(text);
  // An ASCII word must have nearly the exact shape of a move, because names such as "No12" or "P3"
  // also mix letters and digits.
  return !is_ascii(word) ||
         (word.size() >= 4 && word.size() <= 5 && is_letter(word[0]) && is_digit(word[1]) &&
          !is_digit(word[2]) && is_digit(word.back())) ||
         scan_lead_in(text, 0).ends_at_move;
}

bool opens_with_remark(std::string_view text) {
  while (is_punctuation(folded_at(text, 0).code)) text.remove_prefix(character_at(text, 0).size);
  constexpr std::array<std::string_view, 36> kChinese{
      "红优", "紅優", "黑优", "黑優", "均势", "均勢", "正着", "正著", "好棋",
      "妙手", "败着", "敗著", "缓手", "緩手", "如图", "如圖", "图",   "圖",
      "余略", "餘略", "下略", "绝杀", "絕殺", "杀",   "殺",   "将军", "將軍",
      "认输", "認輸", "认负", "認負", "困毙", "困斃", "注",   "红方", "黑方"};
  constexpr std::string_view kLatin = "|check|mate|checkmate|resigns|diagram|hình|chiếu|đỏ|đen|";
  if (std::any_of(kChinese.begin(), kChinese.end(),
                  [&](std::string_view remark) { return text.starts_with(remark); }))
    return true;
  const std::string_view word = without_punctuation(take_word(text));
  return !word.empty() && word.size() < 12 && contains(kLatin, "|" + case_folded(word) + "|");
}

bool is_prose(std::string_view text, bool own_line) {
  const bool has_markup = contains(text, "</") || contains(text, "<br") || text.starts_with('<');
  if (has_markup || contains(text, "}") || holds_binary_bytes(text) ||
      find_board(text, 0, text.size()))
    return false;
  const TextComposition composition = composition_of(text);
  if (composition.has_garbled_move) return false;
  return (composition.moves == 0 && opens_with_remark(text)) ||
         is_chinese_prose(text, composition, own_line) || is_latin_prose(composition, own_line);
}

bool is_sentence(std::string_view line) {
  line = trim(line);
  return !line.empty() &&
         ends_sentence(folded_at(line, character_start(line, line.size() - 1)).code);
}

bool may_lead_to_quotation(std::string_view text) {
  const TextComposition composition = composition_of(text);
  return composition.moves > 0 || contains_any_character(kHypotheticalCharacters, text) ||
         contains_any_character(U":,", text) || (composition.han == 0 && !opens_with_remark(text));
}

bool is_hypothetical(std::string_view text) {
  constexpr std::string_view kWords =
      "如改|如走|如果|如红|如紅|如黑|若|改走|否则|否則|可走|应走|應走|宜|另|误走|誤走|假如|假使|倘|"
      "要是|"
      "也可|亦可| có thể | nếu | hoặc | giả sử | lẽ ra | if | instead| better | would | could | "
      "should | unless | "
      "otherwise";
  constexpr std::size_t kLookAhead = 600;
  text.remove_prefix(character_start_from(text, text.size() - std::min(text.size(), kLookAhead)));
  const std::string words = " " + case_folded(last_sentence(text)) + " ";
  for (std::size_t at = 0; at < words.size(); at += character_at(words, at).size) {
    if (match_prefix(std::string_view(words).substr(at), kWords) != 0) return true;
  }
  return trim(text).ends_with("如") || words.starts_with(" had ");
}

bool ends_mid_sentence(std::string_view line) {
  line = trim(line);
  const std::size_t last = character_start(line, line.size() - 1);
  const std::size_t tail =
      character_start(line, line.size() - std::min<std::size_t>(line.size(), 12));
  const std::optional<MoveInText> move = find_unmistakable_move(line, tail, line.size());
  return is_one_of(U"走则則如:,、;；", folded_at(line, last).code) || line.ends_with(" thì") ||
         (move && end_of(move->span) == line.size());
}

std::optional<Result> result_in_prose(std::string_view text) {
  text = without_punctuation(text);
  std::size_t first_end = text.size();
  std::size_t last_clause = 0;
  std::size_t sentence_begin = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).size) {
    const Character here = folded_at(text, at);
    if (!is_punctuation(here.code)) continue;
    first_end = std::min(first_end, at);
    last_clause = at + here.size;
    if (ends_sentence(here.code)) sentence_begin = last_clause;
  }
  const auto in_words = [](std::string_view clause) {
    clause = without_connective(clause);
    // In prose, a bare "1/2" or "*" could mean anything, so neither is a result.
    const std::optional<ScannedResult> result = scan_result(clause);
    if (!result || clause == "1/2" || result->result == Result::kUnknown)
      return std::optional<Result>();
    // "Red wins in 4 moves" is a result, and "Red wins a horse" is none.
    const std::string_view rest = clause.substr(result->size);
    const bool says_when =
        match_prefix(rest, " in | after | on move | at move | sau | ở ") != 0 &&
        (contains(rest, "move") || contains(rest, "nước") || contains(rest, "hiệp"));
    return rest.empty() || says_when || match_prefix(rest, " the game") == rest.size()
               ? std::optional(result->result)
               : std::nullopt;
  };
  if (const std::optional<Result> result = in_words(text)) return result;
  if (const std::optional<Result> result = in_words(text.substr(0, first_end))) return result;
  const std::string_view sentence = text.substr(sentence_begin);
  const bool is_supposed =
      is_hypothetical(text) || contains_any_character(kHypotheticalCharacters, sentence) ||
      contains(sentence, "以下") || find_unmistakable_move(sentence, 0, sentence.size());
  if (is_supposed) return std::nullopt;
  const std::string_view clause = without_connective(text.substr(last_clause));
  if (const std::optional<Result> result = in_words(clause)) return result;
  // In "黑方少子，认输" the last clause has no subject, so use the only side that the sentence
  // names.
  const std::string_view side = only_side_named(sentence);
  return side.empty() || !says_how_game_ended(clause) ? std::nullopt
                                                      : in_words(std::string(side).append(clause));
}

}  // namespace xiangqi::loose_text
