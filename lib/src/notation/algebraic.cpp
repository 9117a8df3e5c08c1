// Reading and writing the notations that name points of the board: ICCS (H2-E2), UCI with ranks
// from 0 (h2e2) or from 1 (h3e3), and SAN (Che3).
#include <optional>

#include "notation/spellings.hpp"
#include "rules/board.hpp"
#include "rules/letters.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Reads the files, ranks and signs of a move from left to right. A rank of 0 or 10 is noted in the
/// pattern's traits, because it shows whether the game counts ranks from 0 or from 1.
class CoordinateCursor {
 public:
  CoordinateCursor(const AsciiPrefix& text, MovePattern& pattern)
      : text_(text), pattern_(pattern) {}

  /// The number of characters read so far.
  [[nodiscard]] std::size_t at() const { return at_; }
  /// Skips the next character if it is one of these two, and says whether it did.
  bool skip(char one, char other) {
    if (text_[at_] != one && text_[at_] != other) return false;
    ++at_;
    return true;
  }
  /// Reads a file's letter as 0-8, or returns `kNotGiven`. `first` is the letter of file 0: 'a' or
  /// 'A'.
  std::uint8_t file(char first) {
    return text_[at_] >= first && text_[at_] < first + kFiles ? to_uint8(text_[at_++] - first)
                                                              : kNotGiven;
  }
  /// Reads a rank as it is written, 0-10, or returns `kNotGiven`.
  std::uint8_t rank() {
    if (!is_digit(text_[at_])) return kNotGiven;
    const int digit = text_[at_++] - '0';
    if (text_[at_] == '0' && digit == 1) {
      ++at_;
      pattern_.traits |= trait::kRankTen;
      return 10;
    }
    pattern_.traits |= static_cast<Traits>(trait::kRankZero * static_cast<unsigned>(digit == 0));
    return to_uint8(digit);
  }

 private:
  const AsciiPrefix& text_;
  MovePattern& pattern_;
  std::size_t at_ = 0;
};

/// Appends a rank from 0 to 10 in decimal digits.
void append_rank(std::string& out, int rank) {
  if (rank == 10) out += '1';
  out += digit_for(rank % 10);
}

/// Appends a point such as "h2". `first_file` is the letter of file 0, and `first_rank` is the
/// number of the lowest rank: 0 or 1.
void append_point(std::string& out, Point point, char first_file, int first_rank) {
  out += static_cast<char>(first_file + point.file());
  append_rank(out, first_rank + point.rank());
}

/// Appends the origin's file, rank or both, if another piece of the kind could move to the target.
void append_san_origin(std::string& out, const Position& position, Move move, int first_rank) {
  bool rivals = false;
  bool same_file = false;
  bool same_rank = false;
  for_each_point(position.board(), position[move.from], [&](Point other) {
    if (other == move.from || !position.is_legal({other, move.to})) return;
    rivals = true;
    same_file = same_file || other.file() == move.from.file();
    same_rank = same_rank || other.rank() == move.from.rank();
  });
  if (rivals && (!same_file || same_rank)) out += static_cast<char>('a' + move.from.file());
  if (same_file) append_rank(out, first_rank + move.from.rank());
}

}  // namespace

std::size_t scan_coordinates(const AsciiPrefix& text, MovePattern& pattern) {
  const char first = is_upper(text[0]) ? 'A' : 'a';
  pattern = {trait::kCoordinates};
  CoordinateCursor cursor(text, pattern);
  pattern.file = cursor.file(first);
  pattern.rank = cursor.rank();
  if (pattern.file == kNotGiven || pattern.rank == kNotGiven) return 0;
  if (first == 'A' || text[cursor.at()] == '-') pattern.traits |= trait::kIccsStyle;
  if (!cursor.skip('-', 'x') && first == 'A') cursor.skip('X', 'X');
  pattern.to_file = cursor.file(first);
  pattern.to_rank = cursor.rank();
  if (pattern.to_file == kNotGiven || pattern.to_rank == kNotGiven) return 0;
  cursor.skip('+', '#');
  const std::size_t end = cursor.at();
  if (text.ends_at(end) || text[end] == '.') return end;
  // Moves may follow each other without a space, as in h2e2h9g7. But a FEN can begin in the same
  // way, so a slash nearby means that this is no move.
  for (std::size_t i = end; i < AsciiPrefix::kSize; ++i) {
    if (text[i] == '/') return 0;
  }
  return cursor.file(first) != kNotGiven && is_digit(text[end + 1]) ? end : 0;
}

std::size_t scan_san(const AsciiPrefix& text, MovePattern& pattern) {
  pattern = {trait::kSan};
  CoordinateCursor cursor(text, pattern);
  if (const std::optional<Kind> kind =
          is_upper(text[0]) ? kind_for_letter(text[0]) : std::nullopt) {
    pattern.kind = *kind;
    cursor.skip(text[0], text[0]);
  } else if (is_lower(text[0])) {
    pattern.traits |= trait::kNoLetter;
  } else {
    return 0;  // Text such as "1c4" is a move number followed by a move.
  }
  pattern.file = cursor.file('a');
  pattern.rank = cursor.rank();
  const bool joined = cursor.skip('x', '-');
  pattern.to_file = cursor.file('a');
  if (pattern.to_file == kNotGiven && !joined) {
    std::swap(pattern.file, pattern.to_file);
    std::swap(pattern.rank, pattern.to_rank);
  } else {
    pattern.to_rank = cursor.rank();
  }
  cursor.skip('+', '#');
  return pattern.to_file != kNotGiven && pattern.to_rank != kNotGiven && text.ends_at(cursor.at())
             ? cursor.at()
             : 0;
}

char* put_coordinates(char* out, Move move, Notation notation) {
  const auto put = [&](Point point) {
    const int rank = point.rank() + (notation == Notation::kUci1 ? 1 : 0);
    *out++ = static_cast<char>((notation == Notation::kIccs ? 'A' : 'a') + point.file());
    if (rank == 10) *out++ = '1';
    *out++ = digit_for(rank == 10 ? 0 : rank);
  };
  put(move.from);
  if (notation == Notation::kIccs) *out++ = '-';
  put(move.to);
  return out;
}

void append_san(std::string& out, const Position& position, Move move, bool xboard) {
  const Kind kind = position[move.from].kind();
  const int first_rank = xboard ? 0 : 1;
  const bool captures = static_cast<bool>(position[move.to]);
  if (xboard && kind == Kind::kSoldier) {
    // XBoard expects the file of origin whenever a soldier beside the target could also move there.
    const bool rivals = (on_rank(position.board(), position[move.from], move.to.rank()) &
                         (0b101U << ix(move.to.file())) >> 1U) != 0;
    if (captures || rivals || move.from.file() != move.to.file())
      out += static_cast<char>('a' + move.from.file());
  } else {
    out += wxf_letter(kind);
    append_san_origin(out, position, move, first_rank);
  }
  if (captures) out += 'x';
  append_point(out, move.to, 'a', first_rank);
  Position after = position;
  after.play(move);
  if (after.in_check()) out += after.has_legal_move() ? '+' : '#';
}

}  // namespace xiangqi
