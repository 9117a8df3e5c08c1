#include "notation/quoted_moves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "notation/spellings.hpp"
#include "text/move_characters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// A move that a comment quotes: its place in the comment in bytes, and what it says.
struct MoveInComment {
  std::size_t offset = 0;
  std::size_t size = 0;
  MovePattern pattern;
};

/// Whether the character can be part of a Latin word or a URL, so that no move begins right after
/// it.
bool is_in_word(char32_t code) {
  return is_letter(code) || (code >= 0xC0 && code < 0x2000) || is_one_of(U"/=_", code);
}

/// Corrects a character that OCR commonly gets wrong in a Chinese move. Many comments were scanned
/// from books, and have l for 1 or 乎 for 平.
char32_t correct_ocr_error(char32_t code) {
  constexpr std::u32string_view kMisread = U"lI—乎土迟饱";
  constexpr std::u32string_view kMeant = U"11一平士退炮";
  const std::size_t index = kMisread.find(code);
  return index != kNotFound ? kMeant[index] : code;
}

/// Reads a Chinese move that has OCR errors, or spaces or a line break inside it. Returns its size
/// in bytes, or 0.
std::size_t scan_untidy_chinese(std::string_view text, MovePattern& pattern) {
  constexpr std::size_t kMaxCharacters = 5;
  constexpr std::size_t kMaxBytes = 40;
  std::string packed;
  std::array<std::size_t, kMaxCharacters> ends{};
  std::size_t count = 0;
  for (std::size_t at = 0; at < std::min(text.size(), kMaxBytes) && count < kMaxCharacters;) {
    const Character next = character_at(text, at);
    if (!is_space(fold(next.code))) {
      append_utf8(packed, correct_ocr_error(next.code));
      ends.at(count++) = at + next.size;
    }
    at += next.size;
  }
  const std::size_t size = scan_chinese(packed, pattern);
  // Refuse the forms that begin with an ordinal, because in "1 兵七进一" the 1 is a move number.
  if (size == 0 || pattern.ordinal != 0) return 0;
  return ends.at(count_characters(packed.substr(0, size)) - 1);
}

/// Whether a word that scans as a move is very likely to be one. Scores, times and ECCO codes, such
/// as 12-3, 10.5 and C25, all scan as WXF.
bool is_surely_a_move(std::string_view word, const MovePattern& pattern, bool accepts_san) {
  const std::string plain = folded(word);
  if ((pattern.traits & trait::kSan) != 0) return accepts_san;
  if ((pattern.traits & (trait::kWxf | trait::kWxfOrVietnamese)) == 0) return true;
  return plain.size() == 4 && std::any_of(plain.begin(), plain.end(), is_letter<char>);
}

/// The size in bytes of the move that `text` begins with, or 0. `previous` is the character before
/// it.
std::size_t scan_quoted_move(std::string_view text, char32_t previous, bool accepts_san,
                             MovePattern& pattern) {
  const char32_t first = folded_at(text, 0).code;
  if (first >= 0x3400) {
    // 两车一进一退 is prose ("one chariot advances and one retreats"), though 车一进一 is a move.
    if (text.substr(character_at(text, 0).size).starts_with("一进一退")) return 0;
    const std::size_t size = scan_chinese(text, pattern);
    return size != 0 ? size : scan_untidy_chinese(text, pattern);
  }
  if (text.size() < 2 || is_space(first) || is_in_word(previous) || is_digit(previous)) return 0;
  const std::size_t size = scan_latin(text, pattern);
  return size != 0 && is_surely_a_move(text.substr(0, size), pattern, accepts_san) ? size : 0;
}

/// All the moves that a comment quotes, in order. SAN is looked for only if `accepts_san`.
std::vector<MoveInComment> find_quoted_moves(std::string_view text, bool accepts_san) {
  std::vector<MoveInComment> moves;
  char32_t previous = ' ';
  for (std::size_t at = 0; at < text.size();) {
    MovePattern pattern;
    const std::size_t size = scan_quoted_move(text.substr(at), previous, accepts_san, pattern);
    if (size != 0) moves.push_back({at, size, pattern});
    const Character next = folded_at(text, at);
    previous = size != 0 ? ' ' : next.code;
    at += size != 0 ? size : next.size;
  }
  return moves;
}

/// False if the pattern is a soldier's or elephant's move that such a piece can never make. The
/// other kinds are not tested, as they do not help to tell WXF from Vietnamese.
bool is_possible_shape(const MovePattern& move) {
  const int files = std::abs(move.file - move.number);
  if (move.kind == Kind::kElephant) return move.direction != Direction::kSideways && files == 2;
  if (move.kind != Kind::kSoldier) return true;
  return move.direction == Direction::kSideways
             ? files == 1
             : move.direction == Direction::kForward && move.number == 1;
}

/// Chooses between the WXF and Vietnamese meanings of a move. P2-6 is impossible in WXF, and C2.5
/// in Vietnamese. If both meanings are possible, as for C2-1, `is_vietnamese` decides.
MovePattern likelier_meaning(const MovePattern& wxf, bool is_vietnamese) {
  const MovePattern vietnamese = as_vietnamese(wxf);
  if (is_possible_shape(wxf) != is_possible_shape(vietnamese))
    return is_possible_shape(wxf) ? wxf : vietnamese;
  return is_vietnamese ? vietnamese : wxf;
}

/// The numeral for the file at the same distance from the other edge; 0 for any other character.
char32_t mirrored_numeral(char32_t code) {
  for (const std::u32string_view row : move_characters::kNumerals) {
    if (const std::size_t index = row.find(code); index != kNotFound) return row[8 - index];
  }
  return 0;
}

/// Mirrors the file numbers in a move in a relative notation. The last numeral is the target's
/// file, unless it counts steps. The numeral before it is the piece's file, if the move gives that.
void mirror_numerals(std::u32string& word, const MovePattern& move) {
  const bool changes_file = move.direction == Direction::kSideways || move.kind == Kind::kAdvisor ||
                            move.kind == Kind::kElephant || move.kind == Kind::kHorse;
  const std::array<bool, 2> is_file{changes_file, move.file != kNotGiven};
  const bool is_chinese = (move.traits & trait::kChinese) != 0;
  std::size_t seen = 0;
  for (std::size_t i = word.size(); i-- > 0 && seen < is_file.size();) {
    const char32_t opposite = mirrored_numeral(is_chinese ? correct_ocr_error(word[i]) : word[i]);
    if (opposite != 0 && is_file.at(seen++)) word[i] = opposite;
  }
}

/// Mirrors the file letters in a move that names points: a becomes i, b becomes h, and so on.
void mirror_letters(std::u32string& word, bool is_san) {
  for (char32_t& code : word) {
    const char32_t letter = fold(code);
    // In SAN a capital letter is a piece and not a file, so it is left alone.
    const char32_t first = is_upper(letter) && !is_san ? 'A' : 'a';
    if (letter >= first && letter <= first + 8) code = code + 8 - 2 * (letter - first);
  }
}

}  // namespace

std::string with_mirrored_moves(std::string_view text, std::optional<Notation> notation) {
  const std::vector<MoveInComment> moves = find_quoted_moves(text, notation == Notation::kSan);
  const auto quotes = [&](Traits traits) {
    return std::any_of(moves.begin(), moves.end(), [&](const MoveInComment& move) {
      return (move.pattern.traits & traits) != 0;
    });
  };
  const bool is_vietnamese =
      quotes(trait::kVietnamese) || (!quotes(trait::kWxf) && notation == Notation::kVietnamese);
  std::string mirrored;
  std::size_t copied = 0;
  for (const auto& [offset, size, pattern] : moves) {
    std::u32string word;
    for (std::size_t at = offset; at < offset + size; at += character_at(text, at).size)
      word += character_at(text, at).code;
    if ((pattern.traits & trait::kRelative) == 0) {
      mirror_letters(word, (pattern.traits & trait::kSan) != 0);
    } else {
      const bool has_two_readings = (pattern.traits & trait::kWxfOrVietnamese) != 0;
      mirror_numerals(word, has_two_readings ? likelier_meaning(pattern, is_vietnamese) : pattern);
    }
    mirrored += text.substr(copied, offset - copied);
    for (const char32_t code : word) append_utf8(mirrored, code);
    copied = offset + size;
  }
  return mirrored.append(text.substr(copied));
}

}  // namespace xiangqi
