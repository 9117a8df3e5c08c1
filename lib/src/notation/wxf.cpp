// Reading WXF notation: C2=5, R+-2, 23=2, and the older and unofficial forms.
#include <array>
#include <optional>

#include "notation/spellings.hpp"
#include "rules/geometry.hpp"
#include "rules/letters.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// What an ASCII character can mean in WXF. It is looked up in a table, because the processor could
/// not predict branches on the pieces and signs of a game.
struct WxfCharacter {
  Kind kind{};
  bool is_piece = false;
  bool is_operator = false;  ///< The character is a sign of direction: + - = or a dot.
  Direction direction = Direction::kSideways;
  /// The character also has a meaning in Vietnamese notation.
  bool vietnamese_too = false;
};
/// The meaning in WXF of each ASCII character, indexed by its code.
constexpr auto kWxfCharacters = [] {
  std::array<WxfCharacter, 128> meanings{};
  for (char c = 'A'; c <= 'z'; ++c) {
    const std::optional<Kind> kind = kind_for_letter(c);
    if (is_letter(c) && kind) meanings[ix(c)] = {*kind, true};
  }
  for (const char c : {'+', '-', '=', '.'}) meanings[ix(c)].is_operator = true;
  meanings['+'].direction = Direction::kForward;
  meanings['-'].direction = Direction::kBack;
  for (const char c : {'P', 'B', 'C', 'p', 'b', 'c', '.', '-'})
    meanings[ix(c)].vietnamese_too = true;
  return meanings;
}();

const WxfCharacter& wxf_meaning(char c) { return kWxfCharacters[ix(c)]; }
bool is_plus_or_minus(char c) { return c == '+' || c == '-'; }
/// The front piece for '+', and the rear piece for '-'.
Tandem tandem_for_sign(char sign) { return sign == '+' ? Tandem::kFront : Tandem::kRear; }

/// Reads the first two characters of a move, in the forms that only soldiers in tandem have, such
/// as P=, Pa, ++, +7 and 23. Returns false if they are no such form.
bool read_soldier_prefix(const AsciiPrefix& text, MovePattern& pattern) {
  const char first = text[0];
  const char second = text[1];
  const bool letter_first = to_lower(first) == 'p';
  if ((letter_first && (second == '.' || second == '=')) ||
      (first == '.' && to_lower(second) == 'p')) {
    pattern.tandem = Tandem::kMiddle;
  } else if (letter_first && second >= 'a' && second <= 'e') {
    pattern.tandem = Tandem::kInList;
    pattern.ordinal = to_uint8(second - 'a' + 1);
  } else if (is_plus_or_minus(first) && first == second) {
    pattern.tandem = tandem_for_sign(first);
  } else if ((is_plus_or_minus(first) && text.digit(1) != 0) ||
             (is_plus_or_minus(second) && text.digit(0) != 0)) {
    pattern.tandem = tandem_for_sign(is_plus_or_minus(first) ? first : second);
    pattern.file = text.digit(is_plus_or_minus(first) ? 1 : 0);
  } else if (text.digit(0) != 0 && text.digit(1) != 0) {
    // In the rules of 2018 two digits are the soldier's number from the front and its file. In
    // those of 1997 a doubled digit was the middle soldier on that file, which 66 to 99 can still
    // only mean.
    pattern.ordinal = text.digit(0);
    pattern.file = text.digit(1);
    pattern.tandem = pattern.ordinal <= 5 ? Tandem::kOnFile : Tandem::kMiddle;
    return pattern.ordinal <= 5 || first == second;
  } else {
    return false;
  }
  return true;
}

/// Reads the first two characters of a move that picks one of several pieces on a file, such as +R,
/// fR or R+. Returns false if they are no such form.
bool read_tandem_prefix(const AsciiPrefix& text, MovePattern& pattern) {
  if (is_plus_or_minus(text[0]) && wxf_meaning(text[1]).is_piece) {
    pattern.kind = wxf_meaning(text[1]).kind;
    pattern.tandem = tandem_for_sign(text[0]);
  } else if ((text[0] == 'f' || text[0] == 'r') && wxf_meaning(text[1]).is_piece) {
    pattern.kind = wxf_meaning(text[1]).kind;
    pattern.tandem = text[0] == 'f' ? Tandem::kFront : Tandem::kRear;
  } else if (wxf_meaning(text[0]).is_piece && is_plus_or_minus(text[1])) {
    pattern.kind = wxf_meaning(text[0]).kind;
    pattern.tandem = tandem_for_sign(text[1]);
    if (pattern.kind == Kind::kSoldier)
      pattern.tandem = text[1] == '+' ? Tandem::kInnerFront : Tandem::kInnerRear;
  } else {
    return read_soldier_prefix(text, pattern);
  }
  return true;
}

/// Reads a general's move that leaves out the file, such as K+1.
std::size_t scan_general_without_file(const AsciiPrefix& text, MovePattern& pattern) {
  if (wxf_meaning(text[0]).kind != Kind::kGeneral || text.digit(2) == 0 || !text.ends_at(3))
    return 0;
  pattern = {trait::kWxf, Kind::kGeneral, kNotGiven, Tandem::kSole};
  pattern.direction = wxf_meaning(text[1]).direction;
  pattern.number = text.digit(2);
  return 3;
}

/// Reads a sideways move without its sign, as some books print it: C25 for C2=5.
std::size_t scan_short_form(const AsciiPrefix& text, MovePattern& pattern) {
  const WxfCharacter& piece = wxf_meaning(text[0]);
  const bool straight = piece.kind == Kind::kGeneral || piece.kind >= Kind::kChariot;
  if (text.digit(2) == 0 || !straight || text.digit(1) == 0 || !text.ends_at(3)) return 0;
  pattern = {trait::kWxf, piece.kind, text.digit(1)};
  pattern.number = text.digit(2);
  return 3;
}

}  // namespace

std::size_t scan_wxf(const AsciiPrefix& text, MovePattern& pattern) {
  const WxfCharacter& operation = wxf_meaning(text[2]);
  if (!operation.is_operator) {
    return wxf_meaning(text[1]).is_operator ? scan_general_without_file(text, pattern)
                                            : scan_short_form(text, pattern);
  }
  if (text.digit(3) == 0 || !text.ends_at(4)) return 0;
  pattern = {trait::kWxf};
  pattern.direction = operation.direction;
  pattern.number = text.digit(3);
  const WxfCharacter& piece = wxf_meaning(text[0]);
  if (!piece.is_piece || text.digit(1) == 0) return read_tandem_prefix(text, pattern) ? 4 : 0;
  pattern.kind = piece.kind;
  pattern.file = text.digit(1);
  const unsigned shared =
      static_cast<unsigned>(piece.vietnamese_too) & static_cast<unsigned>(operation.vietnamese_too);
  pattern.traits = std::array{trait::kWxf, trait::kWxfOrVietnamese}[shared];
  return 4;
}

}  // namespace xiangqi
