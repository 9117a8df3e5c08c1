// Reading and writing Vietnamese notation: P2-5, Xt.1, and the spelled-out "Pháo 2 bình 5".
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "notation/spellings.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// A table from lower-case Vietnamese words to what they mean in a move.
template <class Value, std::size_t Size>
using VietnameseWords = std::array<std::pair<std::string_view, Value>, Size>;

constexpr VietnameseWords<Kind, 10> kPieceWords{{{"tướng", Kind::kGeneral},
                                                 {"sĩ", Kind::kAdvisor},
                                                 {"sỹ", Kind::kAdvisor},
                                                 {"tượng", Kind::kElephant},
                                                 {"mã", Kind::kHorse},
                                                 {"xe", Kind::kChariot},
                                                 {"pháo", Kind::kCannon},
                                                 {"tốt", Kind::kSoldier},
                                                 {"binh", Kind::kSoldier},
                                                 {"chốt", Kind::kSoldier}}};
/// The words for front, middle and rear, which choose among like pieces on one file.
constexpr VietnameseWords<Tandem, 3> kTandemWords{
    {{"trước", Tandem::kFront}, {"giữa", Tandem::kMiddle}, {"sau", Tandem::kRear}}};
constexpr VietnameseWords<Direction, 5> kDirectionWords{{{"tấn", Direction::kForward},
                                                         {"tiến", Direction::kForward},
                                                         {"thoái", Direction::kBack},
                                                         {"lùi", Direction::kBack},
                                                         {"bình", Direction::kSideways}}};

constexpr std::string_view kOperators = "/-.";  // The signs for back, sideways and forward.

/// The meaning of the word in the table, ignoring case; nothing if the table lacks the word.
template <class Value, std::size_t Size>
std::optional<Value> look_up(const VietnameseWords<Value, Size>& words, std::string_view word) {
  const std::string plain = case_folded(word);
  for (const auto& [known, value] : words) {
    if (plain == known) return value;
  }
  return std::nullopt;
}

/// The kind of piece for a letter of Vietnamese notation, such as X for a chariot or P for a
/// cannon.
std::optional<Kind> kind_for(char letter) {
  // Lower-case letters count too, except v, so that a version such as "v1.2" is not read as a move.
  switch (is_lower(letter) && letter != 'v' ? letter - 'a' + 'A' : letter) {
    case 'S': return Kind::kAdvisor;
    case 'T':
    case 'V': return Kind::kElephant;
    case 'M': return Kind::kHorse;
    case 'X': return Kind::kChariot;
    case 'P': return Kind::kCannon;
    case 'B':
    case 'C': return Kind::kSoldier;
    default: return std::nullopt;
  }
}

/// The tandem mark for the first letter of trước (front), giữa (middle) or sau (rear).
std::optional<Tandem> tandem_for_letter(char letter) {
  switch (letter) {
    case 't': return Tandem::kFront;
    case 'g': return Tandem::kMiddle;
    case 's': return Tandem::kRear;
    default: return std::nullopt;
  }
}

}  // namespace

std::size_t scan_vietnamese(const AsciiPrefix& text, MovePattern& pattern) {
  const std::optional<Kind> kind = kind_for(text[0]);
  if (!kind) return 0;
  const bool general = to_lower(text[0]) == 't' && (text[1] == 'g' || text[1] == 'G');
  pattern = {trait::kVietnamese, general ? Kind::kGeneral : *kind};
  std::size_t at = general ? 2 : 1;
  if (const std::optional<Tandem> place = tandem_for_letter(text[at])) {
    pattern.tandem = *place;
    ++at;
  } else if (kind == Kind::kSoldier && text.digit(at) != 0 && text.digit(at + 1) != 0) {
    pattern.tandem = Tandem::kOnFile;
    pattern.ordinal = text.digit(at++);
  }
  if (text.digit(at) != 0) pattern.file = text.digit(at++);
  const std::size_t operation = kOperators.find(text[at]);
  if (pattern.file == kNotGiven && pattern.tandem == Tandem::kAny) {
    if (!general) return 0;
    pattern.tandem = Tandem::kSole;
  }
  if (operation == kNotFound || text.digit(at + 1) == 0 || !text.ends_at(at + 2)) return 0;
  pattern.direction = static_cast<Direction>(static_cast<int>(operation) - 1);
  pattern.number = text.digit(at + 1);
  return at + 2;
}

std::size_t scan_vietnamese_words(std::string_view text, MovePattern& pattern) {
  if (!is_letter(text[0]) || std::string_view("tsmxpbc").find(to_lower(text[0])) == kNotFound)
    return 0;
  const std::size_t longest = character_start(text, 64);
  const std::string_view line = line_at(text.substr(0, longest), 0);
  std::string_view rest = line;
  const std::string_view piece = take_word(rest);
  const std::string_view which = take_word(rest);
  std::string_view way = take_word(rest);
  std::string_view last = take_word(rest);
  // A general's move may leave out the file. The third word is then the number, not the direction.
  const bool has_no_file = AsciiPrefix(way).digit(0) != 0;
  if (has_no_file) last = std::exchange(way, which);
  const AsciiPrefix number(last);
  if (number.digit(0) == 0 || !number.ends_at(1)) return 0;
  const std::optional<Kind> kind = look_up(kPieceWords, piece);
  const std::optional<Direction> direction = look_up(kDirectionWords, way);
  if (!kind || !direction) return 0;
  pattern = {trait::kVietnamese, *kind};
  pattern.direction = *direction;
  pattern.number = number.digit(0);
  if (has_no_file) {
    if (kind != Kind::kGeneral) return 0;
    pattern.tandem = Tandem::kSole;
  } else if (const AsciiPrefix file(which); file.digit(0) != 0 && file.bytes(1) == which.size()) {
    pattern.file = file.digit(0);
  } else if (const std::optional<Tandem> place = look_up(kTandemWords, which)) {
    pattern.tandem = *place;
  } else {
    return 0;
  }
  return static_cast<std::size_t>(last.data() - text.data()) + number.bytes(1);
}

MovePattern as_vietnamese(MovePattern wxf) {
  wxf.traits = trait::kVietnamese;
  wxf.kind = wxf.kind == Kind::kSoldier ? Kind::kCannon : Kind::kSoldier;
  wxf.direction =
      wxf.direction == Direction::kSideways ? Direction::kForward : Direction::kSideways;
  return wxf;
}

void append_vietnamese(std::string& out, const RelativeMove& move) {
  constexpr std::array<std::string_view, 8> kLetters{"", "Tg", "S", "T", "M", "X", "P", "B"};
  out += kLetters[ix(move.piece.kind())];
  if (move.on_file > 3) {
    out += digit_for(move.ordinal);
  } else if (move.on_file > 1) {
    const char behind_the_first = move.ordinal == move.on_file ? 's' : 'g';
    out += move.ordinal == 1 ? 't' : behind_the_first;
  }
  if (move.on_file == 1 || move.on_file > 3 || !move.one_file) out += digit_for(move.file);
  out += kOperators[ix(static_cast<int>(move.direction) + 1)];
  out += digit_for(move.number);
}

}  // namespace xiangqi
