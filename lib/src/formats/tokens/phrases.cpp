#include "formats/tokens/phrases.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/tokens/tokens.hpp"
#include "text/display.hpp"
#include "text/scripts.hpp"

namespace xiangqi {

std::size_t match_prefix(std::string_view text, std::string_view choices) {
  for (std::size_t at = 0; at < choices.size() && !text.empty();) {
    const std::size_t size = std::min(choices.find('|', at), choices.size()) - at;
    if (same_but_for_case(text.substr(0, size), choices.substr(at, size))) return size;
    at += size + 1;
  }
  return 0;
}

std::optional<BranchHeading> branch_heading_at(std::string_view text, std::size_t offset) {
  constexpr std::array<std::u32string_view, 8> kOrdinals{
      U"123456789", U"一二三四五六七八九十", U"甲乙丙丁戊己", U"ABCDEF", U"abcdef",
      U"ⅠⅡⅢⅣⅤⅥ",    U"㈠㈡㈢㈣㈤㈥㈦㈧㈨",   U"①②③④⑤⑥⑦⑧⑨"};
  // Numerals from this row on, such as ①, count without punctuation.
  constexpr std::size_t kFirstEnclosed = 6;
  const auto take = [&](std::string_view choices) {
    const std::size_t size = match_prefix(text.substr(offset), choices);
    offset = skip_spaces(text, offset + size);
    return size != 0;
  };
  const bool is_bracketed = take("(|（|【|[|〔");
  const bool is_variation =
      match_prefix(text.substr(offset), "变着|變著|变例|變例|biến|variation") != 0;
  const bool is_counted = take("第");
  const bool is_named = !is_counted && take(
                                           "变化|變化|变着|變著|变例|變例|着法|著法|走法|下法|方案|"
                                           "变|變|biến thể|biến|phương án|cách|"
                                           "variation|line|option");
  const Character ordinal = folded_at(text, offset);
  const auto* const row = std::find_if(kOrdinals.begin(), kOrdinals.end(), [&](auto ordinals) {
    return is_one_of(ordinals, ordinal.code);
  });
  // A heading such as "变着：" has no numeral, so it gets a style of its own and is never a first
  // branch.
  if (is_named && is_variation && (ordinal.code == ':' || ordinal.code < ' '))
    return BranchHeading{offset + (ordinal.code == ':' ? ordinal.size : 0), kOrdinals.size() * 3,
                         false, true};
  const auto family = static_cast<std::size_t>(row - kOrdinals.begin());
  const char32_t after = folded_at(text, offset + ordinal.size).code;
  // An ASCII numeral must stand alone: the A of "After" and the 1 of "12." are no branch numerals.
  if (row == kOrdinals.end() ||
      (ordinal.code < 0x80 && (is_latin_letter(after) || is_digit(after))))
    return std::nullopt;
  offset += ordinal.size;
  if (is_counted && !take("种|種|变|變")) return std::nullopt;
  if (is_counted || is_named)
    take("下法|着法|著法|走法|应法|應法|攻法|变化|變化|选择|選擇|方案|化");
  const bool is_closed = take(")|）|】|]|〕");
  const bool has_stop = take("、|.|．|:|：");
  const bool is_marked = is_bracketed ? is_closed : is_closed || (has_stop && family != 0);
  if (!is_marked && !is_counted && !is_named && family < kFirstEnclosed) return std::nullopt;
  const std::size_t form = is_counted || is_named ? 2 : is_bracketed ? 1 : 0;
  return BranchHeading{offset, family * 3 + form, row->front() == ordinal.code, form == 2};
}

bool opens_with_game_number(std::string_view line) {
  const bool is_chinese = line.starts_with("第");
  std::size_t at = match_prefix(line, "第|game |ván ");
  const std::size_t digits = at;
  for (Character c = folded_at(line, at);
       at > 0 && (is_digit(c.code) || is_one_of(U" 一二三四五六七八九十百", c.code));
       c = folded_at(line, at))
    at += c.size;
  return at > digits && (!is_chinese || match_prefix(line.substr(at), "局|盘|盤") != 0);
}

std::optional<Side> side_in_words(std::string_view text) {
  constexpr std::size_t kLookAhead = 400;
  const std::string words = case_folded(text.substr(0, character_start(text, kLookAhead)));
  if (words == "red" || words == "black") return words == "red" ? Side::kRed : Side::kBlack;
  std::optional<Side> found;
  for (std::size_t at = 0; at < words.size(); at += character_at(words, at).size) {
    std::string_view rest = std::string_view(words).substr(at);
    const auto take = [&](std::string_view choices) {
      const std::size_t size = match_prefix(rest, choices);
      rest.remove_prefix(size);
      return size != 0;
    };
    const bool names_turn = take(
        "轮到|輪到|轮|輪|先手:|先行:|先走:|走棋方:|行棋方:|lượt đi:|lượt:|lượt|to move:|turn:");
    take(" ");
    const bool is_red = take("红|紅|red|đỏ");
    if (!is_red && !take("黑|black|đen|xanh")) continue;
    take("方|棋");
    const bool only_moves = take(" đi.") || (rest == " đi" && take(" đi"));
    if (!only_moves && !take("'s turn|’s turn|'s move|’s move") &&
        !take("先行|先走|先|走棋|走子|走|行棋| to move| to play| moves first| plays first| đi "
              "trước| đi tiên| tiên") &&
        !names_turn)
      continue;
    // If the phrase runs on, as in 黑先弃后取 or 红先手, it describes the play and not whose turn
    // it is.
    const char32_t next = character_at(rest, 0).code;
    if ((is_han(next) && !is_one_of(U"胜勝和负負杀殺", next)) || is_latin_letter(next) ||
        scan_lead_in(rest, 0).ends_at_move)
      continue;
    const Side side = is_red ? Side::kRed : Side::kBlack;
    if (found && found != side) return std::nullopt;
    found = side;
  }
  return found;
}

}  // namespace xiangqi
