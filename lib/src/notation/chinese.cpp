// Reading and writing Chinese notation, such as 炮二平五, 前车进一 and 三兵平五.
#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "notation/spellings.hpp"
#include "rules/geometry.hpp"
#include "text/compiler.hpp"
#include "text/move_characters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// What a character does in a move. A numeral is 一 to 九, a digit is 1 to 9, and a place is 前, 中
/// or 后.
enum class CharacterRole : std::uint8_t { kOther, kPiece, kNumeral, kDigit, kPlace, kDirection };

/// What one character of Chinese notation means.
struct MoveCharacter {
  CharacterRole role = CharacterRole::kOther;
  /// A `Kind`, number, `Tandem` or `Direction`, depending on the role.
  std::int8_t value = 0;
  // The high byte of the `Traits` that the character implies, which tell its script.
  std::uint8_t script = 0;
  /// The side that alone uses this character for a piece, as Red does 兵; otherwise 0.
  SideMarks side = 0;
};

/// A perfect hash table of the characters of Chinese notation. Apart from the ASCII digits, each
/// has three bytes in UTF-8, and one multiplication maps those bytes to a slot that no other
/// shares.
class MoveCharacterTable {
 public:
  constexpr MoveCharacterTable() {
    using namespace move_characters;
    for (const Kind kind : kKinds)
      add(kPieces[ix(kind) - 1], CharacterRole::kPiece, static_cast<int>(kind));
    for (std::size_t row = 1; row < kNumerals.size(); ++row)
      add_numbers(kNumerals[row],
                  row < kDigitRows ? CharacterRole::kDigit : CharacterRole::kNumeral);
    constexpr std::array kTandems{Tandem::kFront, Tandem::kMiddle, Tandem::kRear};
    for (int i = 0; i < 3; ++i) {
      add(kPlaces[ix(i)], CharacterRole::kPlace, static_cast<int>(kTandems[ix(i)]));
      add(kDirections[ix(i)], CharacterRole::kDirection, i - 1);
    }
    set_script(U"帥將馬傌車俥硨礮進後貳參叄陸", trait::kTraditional);
    set_script(U"帅将马车进贰陆", trait::kSimplified);
    set_script(U"砲", trait::kStoneCannon);
    for (const char32_t code : kRedNames)
      slots_[slot_of(key_of(code))].glyph.side = side_mark::kRedName;
    for (const char32_t code : kBlackNames)
      slots_[slot_of(key_of(code))].glyph.side = side_mark::kBlackName;
  }

  /// Looks up the character in the next three bytes, all of which must be readable.
  [[nodiscard]] MoveCharacter at(const char* bytes) const {
    const std::uint32_t key =
        load<std::uint16_t>(bytes) | std::uint32_t{load<std::uint8_t>(bytes + 2)} << 16U;
    const Slot& slot = slots_[slot_of(key)];
    return slot.key == key ? slot.glyph : MoveCharacter();
  }

  /// Reads the character at `offset`. The offset advances only if the character is of the notation.
  MoveCharacter take(std::string_view text, std::size_t& offset) const {
    if (offset < text.size() && text[offset] >= '1' && text[offset] <= '9') {
      return {CharacterRole::kDigit, static_cast<std::int8_t>(text[offset++] - '0'), 0};
    }
    const MoveCharacter glyph =
        offset + 3 <= text.size() ? at(text.data() + offset) : MoveCharacter();
    offset += glyph.role == CharacterRole::kOther ? 0 : 3;
    return glyph;
  }

  /// Whether two characters hash to the same slot, so that the hash is not perfect.
  [[nodiscard]] constexpr bool collides() const { return collides_; }

 private:
  struct Slot {
    std::uint32_t key = ~0U;
    MoveCharacter glyph;
  };

  static constexpr std::size_t slot_of(std::uint32_t key) { return key * 0xB8378D83U >> 24U; }
  /// The three bytes of the character's UTF-8, packed into one number as `at` loads them.
  static constexpr std::uint32_t key_of(char32_t code) {
    const std::array front{static_cast<std::uint8_t>(0xE0U | code >> 12U),
                           static_cast<std::uint8_t>(0x80U | (code >> 6U & 0x3FU))};
    return std::bit_cast<std::uint16_t>(front) | (0x80U | (code & 0x3FU)) << 16U;
  }

  /// Enters each of the characters in the table, all with the same role and value.
  constexpr void add(std::u32string_view codes, CharacterRole role, int value) {
    for (const char32_t code : codes) {
      Slot& slot = slots_[slot_of(key_of(code))];
      collides_ =
          collides_ || (slot.glyph.role != CharacterRole::kOther && slot.key != key_of(code));
      slot = {key_of(code), {role, static_cast<std::int8_t>(value), 0}};
    }
  }
  /// Enters nine characters in the table as the numbers 1 to 9.
  constexpr void add_numbers(std::u32string_view codes, CharacterRole role) {
    for (int i = 0; i < 9; ++i) add(codes.substr(ix(i), 1), role, i + 1);
  }
  /// Marks these characters as belonging to the simplified or the traditional script.
  constexpr void set_script(std::u32string_view codes, Traits script) {
    for (const char32_t code : codes)
      slots_[slot_of(key_of(code))].glyph.script = static_cast<std::uint8_t>(script >> 8U);
  }

  std::array<Slot, 256> slots_{};
  bool collides_ = false;
};
constexpr MoveCharacterTable kMoveCharacters;
static_assert(!kMoveCharacters.collides(), "a new character needs another multiplier in slot_of");

/// Whether the character is a number from 1 to 9, as a Chinese numeral or as a digit.
bool is_number(MoveCharacter glyph) {
  return glyph.role == CharacterRole::kNumeral || glyph.role == CharacterRole::kDigit;
}
bool is_soldier(MoveCharacter glyph) {
  return glyph.role == CharacterRole::kPiece && static_cast<Kind>(glyph.value) == Kind::kSoldier;
}

/// Reads the part before the direction, in a move that picks one of several pieces on a file: 前车,
/// 车前, 前九, 三兵 or 前兵九. `file` is the third character, if the part has one. Returns false if
/// the characters are no such form.
bool read_tandem_prefix(MoveCharacter first, MoveCharacter second, MoveCharacter file,
                        MovePattern& pattern) {
  if (first.role == CharacterRole::kPiece && second.role == CharacterRole::kPlace &&
      !is_number(file))
    std::swap(first, second);
  if (is_number(second) && !is_number(file)) {
    file = second;
  } else if (second.role == CharacterRole::kPiece) {
    pattern.kind = static_cast<Kind>(second.value);
  } else {
    return false;
  }
  if (is_number(file)) pattern.file = to_uint8(file.value);
  if (first.role == CharacterRole::kPlace) {
    pattern.tandem = static_cast<Tandem>(first.value);
    return pattern.tandem != Tandem::kMiddle || pattern.kind == Kind::kSoldier;
  }
  if (!is_number(first) || first.value > 5 || pattern.kind != Kind::kSoldier) return false;
  pattern.ordinal = to_uint8(first.value);
  pattern.tandem = is_number(file) ? Tandem::kOnFile : Tandem::kInList;
  // Refuse "1兵七进一", in which the 1 is a move number and not the soldier's ordinal.
  return first.role == CharacterRole::kNumeral || (is_soldier(second) && !is_number(file));
}

/// The pattern for the usual form of a move: piece, file, direction and number, as in 炮二平五.
MovePattern usual_form_pattern(MoveCharacter piece, MoveCharacter file, MoveCharacter direction,
                               MoveCharacter number) {
  const auto script =
      static_cast<unsigned>(piece.script | file.script | direction.script | number.script);
  MovePattern pattern{static_cast<Traits>(trait::kChinese | script << 8U),
                      static_cast<Kind>(piece.value),
                      to_uint8(file.value),
                      Tandem::kAny,
                      0,
                      static_cast<Direction>(direction.value),
                      to_uint8(number.value)};
  pattern.side_marks = static_cast<SideMarks>(
      piece.side | file.side |
      (number.role == CharacterRole::kNumeral ? side_mark::kRedNumeral : side_mark::kBlackNumeral));
  return pattern;
}

/// Reads a move of four or five characters. Returns its size in bytes, or 0.
std::size_t scan_full_form(std::string_view text, MovePattern& pattern) {
  std::size_t size = 0;
  const MoveCharacter first = kMoveCharacters.take(text, size);
  const MoveCharacter second = kMoveCharacters.take(text, size);
  MoveCharacter direction = kMoveCharacters.take(text, size);
  const MoveCharacter third = is_number(direction)
                                  ? std::exchange(direction, kMoveCharacters.take(text, size))
                                  : MoveCharacter();
  const MoveCharacter number = kMoveCharacters.take(text, size);
  if (direction.role != CharacterRole::kDirection || !is_number(number)) return 0;
  pattern = usual_form_pattern(first, second, direction, number);
  if (first.role == CharacterRole::kPiece && is_number(second) && !is_number(third)) return size;
  pattern.kind = Kind::kSoldier;
  pattern.file = kNotGiven;
  return read_tandem_prefix(first, second, third, pattern) ? size : 0;
}

/// Reads a general's move that leaves out the file, such as 帅进一. Returns its size in bytes, or
/// 0.
std::size_t scan_short_general(std::string_view text, MovePattern& pattern) {
  std::size_t size = 0;
  const MoveCharacter piece = kMoveCharacters.take(text, size);
  if (piece.role != CharacterRole::kPiece || static_cast<Kind>(piece.value) != Kind::kGeneral)
    return 0;
  const MoveCharacter direction = kMoveCharacters.take(text, size);
  const MoveCharacter number = kMoveCharacters.take(text, size);
  if (direction.role != CharacterRole::kDirection || !is_number(number)) return 0;
  pattern = usual_form_pattern(piece, {}, direction, number);
  pattern.file = kNotGiven;
  pattern.tandem = Tandem::kSole;
  return size;
}

/// Whether `rest`, which follows what looks like a general's short move, shows that it was ordinary
/// prose. For example, 将进一步 means "will further", and 将进10强 "will reach the top ten".
bool continues_as_prose(std::string_view rest) {
  while (is_digit(folded_at(rest, 0).code)) rest.remove_prefix(character_at(rest, 0).size);
  const char32_t next = character_at(rest, 0).code;
  MovePattern move;
  return next >= 0x3400 && next <= 0x9FFF && scan_full_form(rest, move) == 0 &&
         scan_short_general(rest, move) == 0;
}

/// Returns the offset after any  spaces, and after pinyin such as "(jìn)", which some web sites put
/// after each character.
std::size_t skip_inside_move(std::string_view text, std::size_t offset) {
  if (const Character open = character_at(text, offset); open.code == '(' || open.code == U'（') {
    std::size_t end = offset + open.size;
    while (is_latin_letter(character_at(text, end).code) && end < offset + 16)
      end += character_at(text, end).size;
    const Character close = character_at(text, end);
    if (end > offset + open.size + 1 && (close.code == ')' || close.code == U'）'))
      offset = end + close.size;
  }
  for (int spaces = 0; spaces < 32 && folded_at(text, offset).code == ' '; ++spaces)
    offset += character_at(text, offset).size;
  return offset;
}

/// Reads a move with spaces or pinyin inside it, as in "炮 8 进 1". Returns its size in bytes, or
/// 0.
std::size_t scan_spaced_form(std::string_view text, MovePattern& pattern) {
  std::string packed;
  std::size_t end = 0;
  for (MoveCharacter glyph, before; packed.size() < 15; before = glyph) {
    const std::size_t begin = packed.empty() ? 0 : skip_inside_move(text, end);
    const bool is_apart = begin > std::exchange(end, begin);
    glyph = kMoveCharacters.take(text, end);
    // A leading number is refused, because in "1 兵七进一" it is a move number.
    if (glyph.role == CharacterRole::kOther || (begin == 0 && is_number(glyph))) return 0;
    packed += text.substr(begin, end - begin);
    if (before.role != CharacterRole::kDirection) continue;
    // In "炮8平 2. 马二进三" the move is cut short, and the digit is the next move's number.
    const char32_t next = folded_at(text, end).code;
    if (is_apart && glyph.role == CharacterRole::kDigit &&
        (is_digit(next) || next == '.' || next == U'、'))
      return 0;
    return scan_full_form(packed, pattern) != 0 ? end : 0;
  }
  return 0;
}

/// The slow path of `scan_chinese`, which reads every form of move.
XIANGQI_NEVER_INLINE std::size_t scan_any_form(std::string_view text, MovePattern& pattern) {
  if (const std::size_t size = scan_full_form(text, pattern)) return size;
  const std::size_t size = scan_short_general(text, pattern);
  if (size == 0) return scan_spaced_form(text, pattern);
  return continues_as_prose(text.substr(size)) ? 0 : size;
}

}  // namespace

std::size_t scan_chinese(std::string_view text, MovePattern& pattern) {
  // Nearly every move is four characters of three bytes each. Their offsets are then known in
  // advance, so the four lookups can run in parallel.
  constexpr std::size_t kUsualSize = 12;
  if (text.size() >= kUsualSize) {
    const MoveCharacter piece = kMoveCharacters.at(text.data());
    const MoveCharacter file = kMoveCharacters.at(text.data() + 3);
    const MoveCharacter direction = kMoveCharacters.at(text.data() + 6);
    const MoveCharacter number = kMoveCharacters.at(text.data() + 9);
    if (piece.role == CharacterRole::kPiece && is_number(file) &&
        direction.role == CharacterRole::kDirection && is_number(number)) {
      pattern = usual_form_pattern(piece, file, direction, number);
      return kUsualSize;
    }
  }
  return scan_any_form(text, pattern);
}

std::string_view chinese_name(Piece piece, bool traditional) {
  constexpr std::string_view kSimplified = "　帅仕相马车炮兵　将士象马车炮卒";
  constexpr std::string_view kTraditional = "　帥仕相馬車炮兵　將士象馬車炮卒";
  return (traditional ? kTraditional : kSimplified).substr(piece.index() * 3, 3);
}

std::string_view chinese_number(Side side, int number) {
  constexpr std::string_view kNumbers = "一二三四五六七八九１２３４５６７８９";
  return kNumbers.substr((ix(side) * 9 + ix(number - 1)) * 3, 3);
}

char* put_chinese(char* out, const RelativeMove& move, bool traditional) {
  const auto put = [&](std::string_view character) { out = std::copy_n(character.data(), 3, out); };
  const Side side = move.piece.side();
  if (move.on_file == 1) {
    put(chinese_name(move.piece, traditional));
    put(chinese_number(side, move.file));
  } else {
    if (!move.one_file || move.on_file > 3) {
      put(chinese_number(Side::kRed, move.list_ordinal));
    } else if (move.ordinal == move.on_file) {
      put(traditional ? "後" : "后");
    } else {
      put(move.ordinal == 1 ? "前" : "中");
    }
    put(chinese_name(move.piece, traditional));
  }
  const std::string_view directions = traditional ? "退平進" : "退平进";
  put(directions.substr(ix(static_cast<int>(move.direction) + 1) * 3));
  put(chinese_number(side, move.number));
  return out;
}

}  // namespace xiangqi
