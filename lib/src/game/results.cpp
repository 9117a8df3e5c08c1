#include "game/results.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "text/display.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

// No result in words is longer than this many bytes.
constexpr std::size_t kLongestResult = 48;

/// Steps through the start of a text, one expected part after another.
class PhraseScanner {
 public:
  explicit PhraseScanner(std::string_view text) : text_(text) {}

  /// The number of bytes consumed so far.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Consumes the first of the choices that the text continues with, and returns whether there was
  /// one. The choices are separated by "|".
  bool accept(std::string_view choices) {
    for (std::size_t at = 0; at < choices.size();) {
      const std::size_t end = std::min(choices.find('|', at), choices.size());
      if (accept_literal(choices.substr(at, end - at))) return true;
      at = end + 1;
    }
    return false;
  }

  /// Like `accept`, but matches whole words in any case, and skips the spaces before them. The
  /// choices must be in lower case.
  bool accept_words(std::string_view choices) {
    PhraseScanner ahead = *this;
    ahead.skip_spaces();
    if (ahead.size_ == text_.size()) return false;
    // This runs for every word of a heading, so rule out most choices quickly by their first byte.
    const char first = to_lower(text_[ahead.size_]);
    for (std::size_t at = 0; at < choices.size();) {
      const std::size_t end = std::min(choices.find('|', at), choices.size());
      if (choices[at] == first && accept_word_sequence(choices.substr(at, end - at))) return true;
      at = end + 1;
    }
    return false;
  }

  void skip_spaces() {
    while (accept(" ")) {
    }
  }

 private:
  /// Consumes `wanted` if the text continues with it, and returns whether it did. A full-width
  /// character in the text matches its ASCII form.
  bool accept_literal(std::string_view wanted) {
    std::size_t size = size_;
    for (std::size_t at = 0; at < wanted.size(); at += character_at(wanted, at).size) {
      const Character next = folded_at(text_, size);
      if (next.code != character_at(wanted, at).code) return false;
      size += next.size;
    }
    size_ = size;
    return true;
  }

  /// Consumes the words of `wanted` if the text continues with all of them, in any case, and
  /// returns whether it did.
  bool accept_word_sequence(std::string_view wanted) {
    PhraseScanner trial = *this;
    for (std::string_view word = take_word(wanted); !word.empty(); word = take_word(wanted)) {
      trial.skip_spaces();
      const std::size_t begin = trial.size_;
      while (trial.size_ < kLongestResult && is_latin_letter(character_at(text_, trial.size_).code))
        trial.size_ += character_at(text_, trial.size_).size;
      const std::string_view found = text_.substr(begin, trial.size_ - begin);
      if (is_ascii(found) ? !same_but_for_case(found, word) : case_folded(found) != word)
        return false;
    }
    *this = trial;
    return true;
  }

  std::string_view text_;
  std::size_t size_ = 0;
};

/// Scans a score, such as "1-0", "0 : 1", "½-½", "0.5 - 0.5" or a lone "1/2".
std::optional<Result> scan_score(PhraseScanner& phrase) {
  constexpr std::string_view kHalf = "1/2|½|0.5|0,5";
  const auto accept_second_score = [&](std::string_view points) {
    PhraseScanner trial = phrase;
    trial.skip_spaces();
    if (!trial.accept("-|:|比")) return false;
    trial.skip_spaces();
    if (!trial.accept(points)) return false;
    phrase = trial;
    return true;
  };
  if (phrase.accept("*")) return Result::kUnknown;
  if (phrase.accept("1/2")) {
    accept_second_score(kHalf);
    return Result::kDraw;
  }
  if (phrase.accept(kHalf))
    return accept_second_score(kHalf) ? std::optional(Result::kDraw) : std::nullopt;
  if (phrase.accept("1"))
    return accept_second_score("0") ? std::optional(Result::kRedWins) : std::nullopt;
  if (phrase.accept("0") && accept_second_score("1")) return Result::kBlackWins;
  return std::nullopt;
}

/// Scans a result in Chinese, such as 红胜, 黑先负, 先和, 黑方认输 or 双方议和. A result names a
/// side, which a draw may leave out, and then says whether that side won, drew or lost.
std::optional<Result> scan_chinese_result(PhraseScanner& phrase) {
  const bool black = phrase.accept("黑|后手|後手");
  const bool has_colour = black || phrase.accept("红|紅");
  const bool named = phrase.accept(has_colour ? "先|方|棋" : "先手|先") || has_colour;
  const Side side = black ? Side::kBlack : Side::kRed;
  const bool both = !named && phrase.accept("双方|雙方");
  if (phrase.accept("同意和棋|同意作和|握手言和|议和|議和|言和|战和|戰和|弈和|成和|作和|判和|和棋|"
                    "和局|平局") ||
      (!both && phrase.accept("和")))
    return Result::kDraw;
  if (!named) return std::nullopt;
  if (phrase.accept(
          "获胜|獲勝|胜出|勝出|胜利|勝利|取胜|取勝|多子胜|多子勝|绝杀胜|絕殺勝|胜|勝|赢|贏"))
    return win_for(side);
  const bool forfeits = phrase.accept("局超时|局超時|步超时|步超時|超时|超時|弃权|棄權");
  if (!forfeits) phrase.accept("投子|推枰|停钟|停鐘|中盘|中盤");
  const bool loses =
      phrase.accept("认输|認輸|认负|認負|判负|判負|告负|告負|作负|作負|投降|负|負|输|輸");
  return loses || forfeits ? std::optional(win_for(opponent(side))) : std::nullopt;
}

/// Scans a result in English or Vietnamese, such as "Black resigns", "Đỏ thắng" or "HÒA".
std::optional<Result> scan_latin_result(PhraseScanner& phrase) {
  if (phrase.accept_words(
          "draw agreed|draw by agreement|game drawn|drawn|draw|hòa cờ|hoà cờ|cờ hòa|"
          "cờ hoà|hai bên hòa|hai bên hoà|hai bên đồng ý hòa|hai bên đồng ý hoà|"
          "tiên hòa|tiên hoà|hòa|hoà"))
    return Result::kDraw;
  phrase.accept_words("bên|quân");
  const bool red = phrase.accept_words("red|white|đỏ|trắng|tiên");
  if (!red && !phrase.accept_words("black|đen|xanh|hậu")) return std::nullopt;
  const Side side = red ? Side::kRed : Side::kBlack;
  const bool wins = phrase.accept_words("wins|won|win|thắng cuộc|thắng");
  if (!wins &&
      !phrase.accept_words("resigns|resigned|loses|lost|forfeits|timed out|xin thua|"
                           "chịu thua|nhận thua|đầu hàng|thua cuộc|thua|bại|hết giờ|rụng kim"))
    return std::nullopt;
  phrase.accept_words("on time|by resignation|by checkmate|do hết giờ|vì hết giờ");
  return win_for(wins ? side : opponent(side));
}

/// Whether the texts before and after a score look like the players' names. A score anywhere else
/// in a heading may be the score of a whole match.
bool are_names(std::string_view before, std::string_view after) {
  const char32_t first = folded_at(after, 0).code;
  return !before.empty() && !before.ends_with(':') && !before.ends_with("：") &&
         !contains(before, "黑") && !contains(before, "Black") &&
         (is_han(first) || is_latin_letter(first));
}

/// Whether `before` is an opening bracket and `after` a closing one, ASCII or Chinese. They need
/// not be of one kind.
bool are_brackets(char32_t before, char32_t after) {
  return std::u32string_view(U"(（[【").find(before) != kNotFound &&
         std::u32string_view(U")）]】").find(after) != kNotFound;
}

/// Whether a phrase such as 先胜 or 先和, with these characters around it, is a result and not part
/// of a sentence such as 领先胜出 or 先和大家.
bool stands_between_names(char32_t before, char32_t after) {
  return std::u32string_view(U"领領抢搶争爭率首优優事预預祖原").find(before) == kNotFound &&
         std::u32string_view(U"后後一两兩二三出利大你我他她各").find(after) == kNotFound;
}

}  // namespace

std::optional<ScannedResult> scan_result(std::string_view text) {
  // Fast path: nearly every result is "1-0", "1/2-1/2" or "0-1", and no text that follows can
  // change its meaning.
  for (const Result usual : {Result::kRedWins, Result::kDraw, Result::kBlackWins}) {
    if (text.starts_with(name(usual))) return ScannedResult{usual, name(usual).size()};
  }
  const char32_t first = folded_at(text, 0).code;
  PhraseScanner phrase(text);
  std::optional<Result> result;
  if (is_digit(first) || first == '*' || first == U'½') {
    result = scan_score(phrase);
  } else if (is_han(first)) {
    result = scan_chinese_result(phrase);
  } else if (is_latin_letter(first)) {
    result = scan_latin_result(phrase);
  }
  if (!result) return std::nullopt;
  return ScannedResult{*result, phrase.size()};
}

std::optional<Result> parse_result(std::string_view text) {
  const std::optional<ScannedResult> scanned = scan_result(text);
  if (scanned && scanned->size == text.size()) return scanned->result;
  // Chinese events give two points for a win and one for a draw.
  const std::string score = replaced(replaced(folded(text), " ", ""), ":", "-");
  if (score == "1-1") return Result::kDraw;
  if (score == "2-0" || score == "0-2") return win_for(score == "2-0" ? Side::kRed : Side::kBlack);
  return std::nullopt;
}

bool says_how_game_ended(std::string_view result) {
  constexpr std::array<std::string_view, 21> kWays{
      "认",      "認",    "超",   "弃",  "棄",   "判",  "议",  "議", "投", "resign", "time",
      "forfeit", "agree", "mate", "giờ", "hàng", "xin", "kim", "杀", "殺", "同意"};
  if (!is_han(folded_at(result, 0).code) && !is_latin_letter(folded_at(result, 0).code))
    return false;
  const std::string words = case_folded(result);
  return std::any_of(kWays.begin(), kWays.end(),
                     [&](std::string_view way) { return contains(words, way); });
}

bool is_open_result(std::string_view text) {
  constexpr std::array<std::string_view, 11> kWords{
      "", "-", "?", "*", "未知", "不详", "不詳", "未完", "多种", "unknown", "không rõ"};
  return std::find(kWords.begin(), kWords.end(), case_folded(trim(text))) != kWords.end();
}

std::optional<Result> result_in_heading(std::string_view line) {
  if (contains(line, "。")) return std::nullopt;
  // 先胜 and 先和 are also people's given names. So a result that touches other words is only
  // remembered in `inside`, and counts only if nothing else in the line conflicts with it.
  std::optional<Result> inside;
  int conflicts = static_cast<int>(contains(line, "，"));
  char32_t previous = ' ';
  for (std::size_t at = 0; at < line.size();) {
    const Character here = folded_at(line, at);
    const bool in_word = is_latin_letter(previous) && is_latin_letter(here.code);
    const ScannedResult found =
        scan_result(line.substr(at, in_word ? 0 : kNotFound)).value_or(ScannedResult{});
    const std::string_view words = line.substr(at, std::max<std::size_t>(found.size, here.size));
    const char32_t next = folded_at(line, at + words.size()).code;

    const bool apart = std::max(previous, next) <= ' ';
    if (found.size != 0 && is_digit(here.code) && apart && words != "1/2" &&
        are_names(trim(line.substr(0, at)), trim(line.substr(at + words.size()))))
      return found.result;
    const bool in_words = found.size != 0 && (is_han(here.code) || is_latin_letter(here.code));
    const bool names_turn =
        in_words && (contains(words, "先") || case_folded(words).starts_with("tiên "));
    if (in_words && (are_brackets(previous, next) || (apart && names_turn))) return found.result;
    if (names_turn && is_han(here.code) && stands_between_names(previous, next) &&
        (next != 0 || here.code != U'先')) {
      conflicts += static_cast<int>(inside && inside != found.result);
      inside = found.result;
    } else if (apart &&
               contains("|胜|勝|负|負|和|对|對|", std::string("|").append(words).append("|"))) {
      ++conflicts;
    }
    previous = here.code;
    at += here.size;
  }
  return conflicts == 0 ? inside : std::nullopt;
}

}  // namespace xiangqi
