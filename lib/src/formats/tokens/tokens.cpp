#include "formats/tokens/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/tokens/phrases.hpp"
#include "text/move_characters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

using TokenKind = Token::Kind;

bool is_dot(char32_t folded) { return folded == '.' || folded == U'…'; }

/// Whether the character may be skipped before a move: a separator, a dot, ! or ?.
bool is_lead_in_filler(char32_t folded) {
  return is_separator(folded) || is_dot(folded) || folded == '!' || folded == '?';
}

template <class Test>
std::size_t skip_while(std::string_view text, std::size_t offset, Test test) {
  for (Character c = folded_at(text, offset); c.size != 0 && test(c.code);
       c = folded_at(text, offset))
    offset += c.size;
  return offset;
}

/// Moves the offset past any dots, and counts them.
int take_dots(std::string_view text, std::size_t& offset) {
  int dots = 0;
  offset = skip_while(text, offset, [&](char32_t code) {
    dots += code == '.' ? 1 : code == U'…' ? 3 : 0;
    return is_dot(code);
  });
  return dots;
}

/// Reads a number in digits and moves the offset past it. If `chinese` is set, numerals such as
/// 二十三 are read too.
int take_value(std::string_view text, std::size_t& offset, bool chinese) {
  int value = 0;
  offset = skip_while(text, offset, [&](char32_t code) {
    const std::size_t numeral = chinese ? move_characters::kNumerals[2].find(code) : kNotFound;
    value = std::min(value, 999'999);
    if (is_digit(code)) value = value * 10 + static_cast<int>(code - '0');
    if (numeral != kNotFound) value += static_cast<int>(numeral) + 1;
    if (chinese && code == U'十') value = std::max(value, 1) * 10;
    return is_digit(code) || numeral != kNotFound || (chinese && code == U'十');
  });
  return value;
}

/// Skips a side's name such as 红方 or "Black" and any colon. Returns the offset unchanged if no
/// name stands there.
std::size_t skip_side(std::string_view text, std::size_t offset) {
  const char first = offset < text.size() ? text[offset] : ' ';
  // A quick test of the first byte, which is one of these in every name below.
  if (!contains("\xE7\xE9\xC4"
                "RBX",
                {&first, 1}))
    return offset;
  const std::size_t size = match_prefix(
      text.substr(offset),
      "红方|紅方|红棋|紅棋|红|紅|黑方|黑棋|黑|Red|Black|Đỏ|Đen|Xanh|Bên Đỏ|Bên Đen|Bên Xanh");
  return size == 0
             ? offset
             : skip_while(text, offset + size, [](char32_t c) { return c == ' ' || c == ':'; });
}

/// Whether played moves follow the offset, rather than a sentence that quotes a move. Each move may
/// have its side's name before it.
bool only_moves_follow(std::string_view text, std::size_t offset) {
  MovePattern pattern;
  for (int moves = 0; moves < 3; ++moves) {
    const std::size_t move = skip_side(text, offset = skip_while(text, offset, is_lead_in_filler));
    const std::size_t size = scan_move(text.substr(move), pattern);
    if (size == 0) {
      const char32_t next = folded_at(text, offset).code;
      return moves > 0 && (next < ' ' || is_digit(next) || is_one_of(U"{(（;第", next));
    }
    // A side's name, a move and a Chinese full stop, as in "黑方车9平8。", are a sentence of
    // commentary.
    if (move > offset && is_han(folded_at(text, character_start(text, move - 1)).code) &&
        folded_at(text, move + size).code == U'。')
      return false;
    offset = move + size;
  }
  return true;
}

std::optional<MoveNumber> number_at(std::string_view text, std::size_t begin) {
  const Character first = folded_at(text, begin);
  const bool is_opened = first.code == '(' || first.code == U'（';
  const std::size_t word = is_one_of(U"第回NMH", first.code)
                               ? match_prefix(text.substr(begin), "第|回合|Nước|Move|Hiệp")
                               : 0;
  if (!is_digit(first.code) && !is_opened && word == 0) return std::nullopt;
  const std::size_t digits = skip_spaces(text, begin + (is_opened ? first.size : word));
  std::size_t end = digits;
  MoveNumber number;
  number.value = take_value(text, end, word != 0);
  if (end == digits) return std::nullopt;
  if (word != 0) {
    end = skip_spaces(text, end);
    const std::size_t unit = match_prefix(text.substr(end), "回合|步|着|著|手");
    end = skip_while(text, end + unit, [](char32_t c) { return c == ':' || c == ' '; });
    if ((first.code == U'第' && unit == 0) || !only_moves_follow(text, skip_blank(text, end)))
      return std::nullopt;
  } else if (const Character close = folded_at(text, end);
             close.code == ')' || close.code == U'）') {
    MovePattern pattern;
    number.bracketed =
        scan_move(
            text.substr(skip_side(text, skip_while(text, end + close.size, is_lead_in_filler))),
            pattern) != 0;
    if (number.bracketed) end += close.size;
  } else if (!is_opened && match_prefix(text.substr(end), "/ |- |: ") != 0 && number.value < 1000 &&
             only_moves_follow(text, end + 1)) {
    return MoveNumber{number.value, Span::between(begin, end + 1), true};
  }
  if (is_opened && !number.bracketed) return std::nullopt;
  const int dots = take_dots(text, end);
  number.marked = word != 0 || number.bracketed || dots > 0 || folded_at(text, end).code == U'、';
  number.ellipsis = dots > 2;
  number.span = Span::between(begin, end);
  return number;
}

/// Skips a side's name if it labels a played move. Otherwise returns the offset unchanged.
std::size_t side_label_end(std::string_view text, std::size_t offset) {
  const std::size_t end = skip_side(text, offset);
  return end > offset && only_moves_follow(text, offset) ? end : offset;
}

/// The glyph token for an evaluation sign such as ± or +/= at the offset.
std::optional<Token> evaluation_at(std::string_view text, std::size_t offset) {
  constexpr auto kSigns = std::to_array<std::pair<std::string_view, int>>(
      {{"=/∞", 44}, {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20},
       {"--+", 21}, {"+=", 14},  {"=+", 15},  {"+-", 18},  {"-+", 19},  {"=", 10},
       {"∞", 13},   {"⩲", 14},   {"⩱", 15},   {"±", 16},   {"∓", 17},   {"□", 7},
       {"⨀", 22},   {"⊙", 22},   {"↑", 36},   {"→", 40},   {"⇆", 132},  {"⇄", 132},
       {"△", 140},  {"∆", 140},  {"⁉", 5},    {"⁈", 6},    {"‼", 3},    {"⁇", 4}});
  for (const auto& [sign, nag] : kSigns) {
    std::size_t end = offset;
    std::size_t at = 0;
    for (; at < sign.size() && folded_at(text, end).code == character_at(sign, at).code;
         at += character_at(sign, at).size)
      end += character_at(text, end).size;
    // A sign counts only at the end of a word. Inside a word, □ or = may replace a character that
    // was lost.
    const char32_t next = folded_at(text, end).code;
    const bool stands_alone = next <= ' ' || is_separator(next) || is_one_of(U"(){}（;", next);
    if (at == sign.size() && stands_alone)
      return Token{.kind = TokenKind::kGlyph, .end = end, .nag = nag};
  }
  return std::nullopt;
}

/// The end of a word that is no move: the next space, separator or bracket, or a good move after a
/// garbled Chinese move.
std::size_t end_of_word(std::string_view text, std::size_t begin) {
  std::size_t end = begin + character_at(text, begin).size;
  for (Character c = folded_at(text, end); c.size != 0; c = folded_at(text, end += c.size)) {
    if (is_space(c.code) || is_separator(c.code) || is_one_of(U"{}()（[<", c.code)) break;
    // Chinese moves need no separator, so a garbled move also ends where a good move begins.
    const bool may_start_move =
        c.code >= 0x80 || (is_digit(c.code) && byte_at(text, end - 1) >= 0x80);
    if (may_start_move && end - begin >= 9 && end - begin < 24 &&
        scan_lead_in(text, end).ends_at_move)
      break;
  }
  return end;
}

/// The token at the offset, given that no move, result, move number or side's name stands there.
Token sign_or_word_at(std::string_view text, std::size_t offset) {
  const auto [code, size] = std::pair(folded_at(text, offset).code, folded_at(text, offset).size);
  std::size_t end = offset + size;
  if (is_dot(code)) {
    const int dots = take_dots(text, offset);
    return {dots > 1 ? TokenKind::kEllipsis : TokenKind::kSeparator, offset};
  }
  if (code == '!' || code == '?')
    return {TokenKind::kAnnotationMarks,
            skip_while(text, end, [](char32_t c) { return c == '!' || c == '?'; })};
  if (code == 0 || code == 0x1A)
    return {TokenKind::kPadding,
            skip_while(text, end, [](char32_t c) { return c == 0 || c == 0x1A; })};
  if (code == '$' && is_digit(folded_at(text, end).code)) {
    const int nag = take_value(text, end, false);
    return {.kind = TokenKind::kGlyph, .end = end, .nag = nag};
  }
  if (const std::size_t place = code == '(' ? match_prefix(text.substr(offset), "(T)|(S)") : 0) {
    Token token{TokenKind::kFrontOrRear, offset + place};
    token.pattern.tandem = to_lower(text[end]) == 't' ? Tandem::kFront : Tandem::kRear;
    return token;
  }
  if (is_one_of(U"(){}[（;|%", code)) return {.kind = TokenKind::kSign, .end = end, .sign = code};
  if (is_separator(code)) return {TokenKind::kSeparator, end};
  if (const std::optional<Token> glyph = evaluation_at(text, offset)) return *glyph;
  if ((code >= U'①' && code <= U'⒇') || (code >= U'㈠' && code <= U'㈩') ||
      (code >= U'❶' && code <= U'❿'))
    return {TokenKind::kFootnote, end};
  return {TokenKind::kWord, end_of_word(text, offset)};
}

/// Whether a move is spelled in a way that ordinary words and numbers never are.
bool is_unmistakable(const MovePattern& pattern, std::string_view word) {
  if ((pattern.traits & (trait::kChinese | trait::kCoordinates)) != 0) return true;
  if ((pattern.traits & trait::kSan) != 0) return (pattern.traits & trait::kNoLetter) == 0;
  return word.size() >= 4 && is_letter(folded_at(word, 0).code);
}

}  // namespace

std::size_t skip_blank(std::string_view text, std::size_t offset) {
  for (;;) {
    const Character next = folded_at(text, offset);
    if (next.size == 0 || !(is_space(next.code) || next.code == 0 || next.code == 0x1A))
      return offset;
    offset += next.size;
  }
}

std::optional<ScannedResult> result_at(std::string_view text, std::size_t offset) {
  const std::optional<ScannedResult> result = scan_result(text.substr(offset));
  if (!result) return std::nullopt;
  const char32_t next = folded_at(text, offset + result->size).code;
  const bool ends = next <= ' ' || is_separator(next) || is_one_of(U"[{()}（）;.!<|", next);
  return ends ? result : std::nullopt;
}

Token token_at(std::string_view text, std::size_t offset) {
  if (text[offset] == ' ') return {TokenKind::kSeparator, offset + 1};
  if (is_line_break(text[offset]))
    return {TokenKind::kLineBreak, offset + (text.substr(offset).starts_with("\r\n") ? 2 : 1)};
  Token token{TokenKind::kMove};
  if (const std::size_t size = scan_move(text.substr(offset), token.pattern)) {
    token.end = offset + size;
    return token;
  }
  if (const std::optional<ScannedResult> result = result_at(text, offset))
    return {.kind = TokenKind::kResult, .end = offset + result->size, .result = result->result};
  if (const std::optional<MoveNumber> number = number_at(text, offset)) {
    const std::size_t end = end_of(number->span);
    const char32_t after = folded_at(text, skip_spaces(text, end)).code;
    // Long digits with no move after them, such as 7747, may be moves in an unknown notation, so
    // they must not be skipped as a move number.
    const bool numbers_nothing =
        !number->marked && count_characters(text.substr(offset, end - offset)) >= 4 &&
        folded_at(text, end).code <= ' ' && (after < ' ' || is_digit(after)) &&
        !scan_lead_in(text, end).ends_at_move;
    return {.kind = numbers_nothing ? TokenKind::kDigits : TokenKind::kNumber,
            .end = end,
            .number = *number};
  }
  if (const std::size_t end = side_label_end(text, offset); end > offset) {
    const bool is_red = match_prefix(text.substr(offset), "红|紅|Red|Đỏ|Bên Đỏ") != 0;
    return {.kind = TokenKind::kSide, .end = end, .side = is_red ? Side::kRed : Side::kBlack};
  }
  return sign_or_word_at(text, offset);
}

LeadIn scan_lead_in(std::string_view text, std::size_t offset) {
  LeadIn lead_in;
  while (offset < text.size()) {
    const Character next = folded_at(text, offset);
    if (const std::size_t size =
            next.code == ' ' ? 0 : scan_move(text.substr(offset), lead_in.pattern)) {
      lead_in.ends_at_move = true;
      lead_in.move_end = offset + size;
      break;
    }
    if (is_dot(next.code)) {
      lead_in.ellipsis = take_dots(text, offset) > 1 || lead_in.ellipsis;
    } else if (is_lead_in_filler(next.code)) {
      offset += next.size;
    } else if (const auto number = lead_in.number ? std::nullopt : number_at(text, offset)) {
      lead_in.number = number;
      lead_in.ellipsis = number->ellipsis;
      offset = end_of(number->span);
    } else if (const std::size_t end = side_label_end(text, offset); end > offset) {
      offset = end;
    } else {
      break;
    }
  }
  if (lead_in.number) lead_in.number->ellipsis = lead_in.ellipsis;
  lead_in.end = offset;
  return lead_in;
}

bool is_first_number(std::string_view text, std::size_t offset) {
  const Character digit = folded_at(text, offset);
  if (digit.code != '1') return false;
  const char32_t next = folded_at(text, offset + digit.size).code;
  return next == '.' || next == U'、';
}

std::vector<MovePattern> moves_in_a_row(std::string_view text, std::size_t offset, std::size_t most,
                                        bool allow_numbers) {
  std::vector<MovePattern> patterns;
  while (patterns.size() < most) {
    const LeadIn lead_in = scan_lead_in(text, offset);
    if (!lead_in.ends_at_move || (lead_in.number && !allow_numbers)) break;
    patterns.push_back(lead_in.pattern);
    offset = lead_in.move_end;
  }
  return patterns;
}

std::optional<Span> find_two_moves(std::string_view text, std::size_t begin, std::size_t end) {
  text = text.substr(0, end);
  MovePattern pattern;
  char32_t previous = ' ';
  for (std::size_t offset = begin; offset < end;) {
    const Character here = folded_at(text, offset);
    const bool inside_word = (is_letter(previous) || is_digit(previous)) && here.code < 0x80;
    if (const std::size_t size =
            inside_word || here.code <= ' ' ? 0 : scan_move(text.substr(offset), pattern)) {
      LeadIn next = scan_lead_in(text, offset + size);
      // The second move may be on a later line, as some lists have one move or number a line.
      for (int lines = 0; lines < 2 && !next.ends_at_move && skip_blank(text, next.end) > next.end;
           ++lines) {
        next = scan_lead_in(text, skip_blank(text, next.end));
      }
      if (next.ends_at_move) return Span::between(offset, next.move_end);
    }
    previous = here.code;
    offset += here.size;
  }
  return std::nullopt;
}

std::optional<MoveInText> find_unmistakable_move(std::string_view text, std::size_t begin,
                                                 std::size_t end) {
  text = text.substr(0, end);
  MoveInText found;
  for (char32_t previous = ' '; begin < end;) {
    const Character here = folded_at(text, begin);
    const bool inside_word = (is_letter(previous) || previous == '#') && here.code < 0x80;
    const std::size_t size =
        inside_word || here.code <= ' ' ? 0 : scan_move(text.substr(begin), found.pattern);
    if (size != 0 && is_unmistakable(found.pattern, text.substr(begin, size))) {
      found.span = Span::between(begin, begin + size);
      return found;
    }
    // Digits are ignored in deciding whether we are inside a word, because a move may touch its
    // number, as in "1h2e2".
    if (!is_digit(here.code)) previous = here.code;
    begin += here.size;
  }
  return std::nullopt;
}

std::vector<Move> moves_in_digits(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || !is_digit(text[offset])) return {};
  const std::size_t end = std::min(text.find_first_not_of("0123456789", offset), text.size());
  if ((end - offset) % 4 != 0 || folded_at(text, skip_spaces(text, end)).code >= ' ') return {};
  std::vector<Move> moves;
  for (std::size_t at = offset; at < end; at += 4) {
    if (text[at] == '9' || text[at + 2] == '9') return {};
    moves.push_back(
        {{text[at] - '0', '9' - text[at + 1]}, {text[at + 2] - '0', '9' - text[at + 3]}});
  }
  return moves;
}

bool holds_binary_bytes(std::string_view text) {
  return contains(text, "\uFFFD") || std::any_of(text.begin(), text.end(), [](char c) {
           return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1B';
         });
}

bool is_divider_or_credit(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```") || line.starts_with("棋谱由") || line.starts_with("棋譜由"))
    return true;
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < line.size(); ++count) {
    const Character next = folded_at(line, offset);
    if (!is_one_of(U"-=─━", next.code)) return false;
    offset += next.size;
  }
  return count >= 3;
}

}  // namespace xiangqi
