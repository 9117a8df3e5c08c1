// 炮二平五, 前车进一, 三兵平五.
#include <array>

#include "notation/spellings.hpp"
#include "rules/geometry.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

enum class Role : std::uint8_t { kOther, kPiece, kNumeral, kDigit, kPlace, kDirection };

struct Glyph {
  Role role = Role::kOther;
  std::int8_t value = 0;
  Traits script = 0;
};

/// Every character of the notation, found through an index by code point.
class Glyphs {
 public:
  constexpr Glyphs() {
    constexpr std::array<std::u32string_view, 7> kPieces{
        U"帅帥将將", U"仕士", U"相象", U"马馬傌", U"车車俥硨", U"炮砲包礮", U"兵卒"};
    for (const Kind kind : kKinds) add(kPieces[ix(kind) - 1], Role::kPiece, static_cast<int>(kind));
    for (const std::u32string_view numerals : {U"一二三四五六七八九", U"壹贰叁肆伍陆柒捌玖"})
      add_numbers(numerals, Role::kNumeral);
    for (const std::u32string_view digits : {U"123456789", U"１２３４５６７８９"})
      add_numbers(digits, Role::kDigit);
    add(U"貳", Role::kNumeral, 2);
    add(U"參叄", Role::kNumeral, 3);
    add(U"陸", Role::kNumeral, 6);
    add(U"前", Role::kPlace, static_cast<int>(Place::kFront));
    add(U"中", Role::kPlace, static_cast<int>(Place::kMiddle));
    add(U"后後", Role::kPlace, static_cast<int>(Place::kRear));
    add(U"进進", Role::kDirection, static_cast<int>(Direction::kForward));
    add(U"退", Role::kDirection, static_cast<int>(Direction::kBack));
    add(U"平", Role::kDirection, static_cast<int>(Direction::kSideways));
    mark(U"帥將馬傌車俥硨礮進後貳參叄陸", trait::kTraditional);
    mark(U"帅将马车进贰陆", trait::kSimplified);
    mark(U"砲", trait::kStoneCannon);
  }

  /// Reads one character, advancing the offset.
  Glyph take(std::string_view text, std::size_t& offset) const {
    const Character character = character_at(text, offset);
    offset += character.size;
    return glyphs_[character.size < 4 ? index_[character.code] : 0];
  }

 private:
  constexpr void add(std::u32string_view codes, Role role, int value) {
    for (const char32_t code : codes) {
      index_[code] = ++count_;
      glyphs_[count_] = {role, static_cast<std::int8_t>(value), 0};
    }
  }
  constexpr void add_numbers(std::u32string_view codes, Role role) {
    for (int i = 0; i < 9; ++i) add(codes.substr(ix(i), 1), role, i + 1);
  }
  constexpr void mark(std::u32string_view codes, Traits script) {
    for (const char32_t code : codes) glyphs_[index_[code]].script = script;
  }

  std::array<std::uint8_t, 0x10000> index_{};
  std::array<Glyph, 80> glyphs_{};
  std::uint8_t count_ = 0;
};
constexpr Glyphs kGlyphs;

bool is_number(Glyph glyph) { return glyph.role == Role::kNumeral || glyph.role == Role::kDigit; }
bool is_soldier(Glyph glyph) {
  return glyph.role == Role::kPiece && static_cast<Kind>(glyph.value) == Kind::kSoldier;
}

/// The heads that name one of several pieces; `file` is the third character, if there is one.
bool read_tandem_head(Glyph first, Glyph second, Glyph file, MovePattern& pattern) {
  if (first.role == Role::kPiece && second.role == Role::kPlace && !is_number(file))
    std::swap(first, second);
  if (is_number(second) && !is_number(file)) {
    file = second;
  } else if (second.role == Role::kPiece) {
    pattern.kind = static_cast<Kind>(second.value);
  } else {
    return false;
  }
  if (is_number(file)) pattern.file = small(file.value);
  if (first.role == Role::kPlace) {
    pattern.place = static_cast<Place>(first.value);
    return pattern.place != Place::kMiddle || pattern.kind == Kind::kSoldier;
  }
  if (!is_number(first) || first.value > 5 || pattern.kind != Kind::kSoldier) return false;
  pattern.ordinal = small(first.value);
  pattern.place = is_number(file) ? Place::kOnFile : Place::kInList;
  // "1兵七进一" is a move number and a move.
  return first.role == Role::kNumeral || (is_soldier(second) && !is_number(file));
}

}  // namespace

std::size_t scan_chinese(std::string_view text, MovePattern& pattern) {
  std::size_t size = 0;
  const Glyph first = kGlyphs.take(text, size);
  const Glyph second = kGlyphs.take(text, size);
  Glyph direction = kGlyphs.take(text, size);
  Glyph third;
  if (is_number(direction)) {
    third = direction;
    direction = kGlyphs.take(text, size);
  }
  const Glyph number = kGlyphs.take(text, size);
  if (direction.role != Role::kDirection || !is_number(number)) return 0;

  pattern = {};
  pattern.traits =
      trait::kChinese | first.script | second.script | direction.script | number.script;
  pattern.direction = static_cast<Direction>(direction.value);
  pattern.number = small(number.value);
  if (first.role == Role::kPiece && is_number(second) && !is_number(third)) {
    pattern.kind = static_cast<Kind>(first.value);
    pattern.file = small(second.value);
    return size;
  }
  return read_tandem_head(first, second, third, pattern) ? size : 0;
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

void append_chinese(std::string& out, const RelativeMove& move, bool traditional) {
  const Side side = move.piece.side();
  if (move.on_file == 1) {
    out.append(chinese_name(move.piece, traditional)).append(chinese_number(side, move.file));
  } else {
    if (!move.one_file || move.on_file > 3) {
      out += chinese_number(Side::kRed, move.list_ordinal);
    } else if (move.ordinal == move.on_file) {
      out += traditional ? "後" : "后";
    } else {
      out += move.ordinal == 1 ? "前" : "中";
    }
    out += chinese_name(move.piece, traditional);
  }
  const std::string_view directions = traditional ? "退平進" : "退平进";
  out.append(directions.substr(ix(static_cast<int>(move.direction) + 1) * 3, 3))
      .append(chinese_number(side, move.number));
}

}  // namespace xiangqi
