#include "xiangqi/notation.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <stdexcept>

#include "messages/names.hpp"
#include "messages/sentence.hpp"
#include "notation/resolve.hpp"
#include "notation/spellings.hpp"
#include "notation/style.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Fills in the members of `move` that tell its piece from others of the same kind on its file.
/// `ranks_on(file)` must give the mask of such pieces on a file.
template <class RanksOn>
void fill_tandem_marks(Point from, RelativeMove& move, const RanksOn& ranks_on) {
  const Side side = move.piece.side();
  const LineMask ranks = ranks_on(from.file());
  const LineMask ahead =
      side == Side::kRed ? ranks >> ix(from.rank() + 1) : ranks & (bit(from.rank()) - 1);
  move.on_file = count_of(ranks);
  move.ordinal = move.list_ordinal = count_of(ahead) + 1;
  for (int number = 1; number <= kFiles; ++number) {
    const int count = count_of(ranks_on(file_from_number(side, number)));
    if (count < 2 || number == move.file) continue;
    move.one_file = false;
    if (number < move.file) move.list_ordinal += count;
  }
}

/// Whether the other advisor or elephant on the same file could also move in this direction to this
/// file. That happens only in a position that no game reaches. Otherwise the direction alone tells
/// the two pieces apart.
bool twin_has_same_move(const Position& position, Move move) {
  const LineMask others =
      on_file(position.board(), position[move.from], move.from.file()) ^ bit(move.from.rank());
  const Point twin(move.from.file(), lowest_bit_index(others));
  const int rank = twin.rank() + move.to.rank() - move.from.rank();
  return Point::on_board(move.to.file(), rank) && position.is_legal({twin, {move.to.file(), rank}});
}

/// Describes a move in relative terms, as if no other piece of its kind stood on its file.
XIANGQI_ALWAYS_INLINE inline RelativeMove to_relative_unmarked(Piece piece, Move move) {
  const Side side = piece.side();
  const int ranks = (move.to.rank() - move.from.rank()) * forward(side);
  // The number is picked from an array, because the processor could not predict a branch here.
  const std::array numbers{file_number(side, move.to.file()), distance(ranks, 0)};
  return {piece, file_number(side, move.from.file()),
          static_cast<Direction>(static_cast<int>(ranks > 0) - static_cast<int>(ranks < 0)),
          numbers[ix(move.from.file() == move.to.file())]};
}

/// Describes a legal move in relative terms. Returns nothing if its piece shares a file with
/// another of its kind and the side has more of that kind than a real set, as the notations have no
/// marks for that.
std::optional<RelativeMove> to_relative(const Position& position, Move move, Dialect dialect) {
  const Piece piece = position[move.from];
  RelativeMove result = to_relative_unmarked(piece, move);
  if (count_of(on_file(position.board(), piece, move.from.file())) == 1) return result;
  if (position.count(piece) > full_count(piece.kind())) return std::nullopt;
  if (!is_advisor_or_elephant(piece) || dialect == Dialect::kWxfFile ||
      twin_has_same_move(position, move)) {
    fill_tandem_marks(move.from, result,
                      [&](int file) { return on_file(position.board(), piece, file); });
  }
  return result;
}

/// The WXF sign for a sideways move: "=" as standard, or "." in a dialect.
char sideways_sign(MoveStyle style) { return style.dialect == Dialect::kStandard ? '=' : '.'; }

/// Copies the text of a move to `out`, and returns the end of the copy.
char* put_text(char* out, const std::string& text) {
  assert(text.size() <= kLongestMove);
  return out + text.copy(out, kLongestMove);
}

/// Writes a move to `out` in Chinese, WXF or Vietnamese notation, and returns the end of the text.
char* put_relative(char* out, const RelativeMove& move, MoveStyle style) {
  if (style.notation == Notation::kVietnamese) {
    std::string text;
    append_vietnamese(text, move);
    return put_text(out, text);
  }
  if (style.notation != Notation::kWxf)
    return put_chinese(out, move, style.notation == Notation::kChineseTraditional);
  char* const end = put_wxf(out, move, sideways_sign(style));
  if (style.dialect == Dialect::kXqwizard && is_digit(out[0])) {
    out[0] = 'P';
    out[1] = static_cast<char>('a' + move.list_ordinal - 1);
  }
  return end;
}

/// The slow path of `put_move`, which handles every notation and every piece.
XIANGQI_NEVER_INLINE char* put_any_move(char* out, const Position& position, Move move,
                                        MoveStyle style) {
  switch (style.notation) {
    case Notation::kIccs:
    case Notation::kUci:
    case Notation::kUci1: return put_coordinates(out, move, style.notation);
    case Notation::kSan: {
      std::string text;
      append_san(text, position, move, style.dialect == Dialect::kXboard);
      return put_text(out, text);
    }
    default: break;
  }
  const std::optional<RelativeMove> described = to_relative(position, move, style.dialect);
  return described ? put_relative(out, *described, style)
                   : put_coordinates(out, move, Notation::kIccs);
}

void append_coordinates(std::string& out, Move move, Notation notation) {
  std::array<char, kLongestMove> text{};
  out.append(text.data(), put_coordinates(text.data(), move, notation));
}

/// Whether the notation gives a piece, a file and a direction (Chinese, WXF, Vietnamese) rather
/// than points.
bool is_relative(Notation notation) {
  return (NotationChoice::of(notation).refused & trait::kCoordinates) != 0;
}

/// The text of a move in Chinese, WXF or Vietnamese notation.
std::string relative_text(const RelativeMove& move, Notation notation) {
  std::array<char, kLongestMove> text{};
  return {text.data(), put_relative(text.data(), move, {notation})};
}

/// Writes a move without relying on its being legal, or on the board's being a valid position.
std::string format_unchecked(const Setup& board, Move move, Notation notation) {
  const Piece piece = board[move.from];
  std::string text;
  if (notation == Notation::kSan) {
    // Write both points, because which part SAN may leave out depends on which moves are legal.
    if (piece) text += wxf_letter(piece.kind());
    append_coordinates(text, move, Notation::kUci1);
    return text;
  }
  const bool is_expressible =
      piece &&
      is_move_shape(piece, move.to.file() - move.from.file(), move.to.rank() - move.from.rank()) &&
      std::count(board.pieces.begin(), board.pieces.end(), piece) <= full_count(piece.kind());
  if (!is_relative(notation) || !is_expressible) {
    append_coordinates(text, move, is_relative(notation) ? Notation::kUci : notation);
    return text;
  }
  RelativeMove described = to_relative_unmarked(piece, move);
  const auto ranks_on = [&](int file) {
    LineMask ranks = 0;
    for (int rank = 0; rank < kRanks; ++rank) {
      if (board[Point(file, rank)] == piece) ranks |= bit(rank);
    }
    return ranks;
  };
  if (!is_advisor_or_elephant(piece) && count_of(ranks_on(move.from.file())) > 1)
    fill_tandem_marks(move.from, described, ranks_on);
  return relative_text(described, notation);
}

/// Throws `std::invalid_argument` for a notation that was cast from a wrong number.
void check_notation(Notation notation) {
  if (ix(notation) >= kNotations.size()) throw std::invalid_argument("there is no such notation");
}

/// Scans a word that must be one move, followed at most by ! and ? signs. Any other word gives an
/// unreadable pattern.
MovePattern scan_whole_move(std::string_view word) {
  MovePattern pattern;
  const std::size_t size = scan_move(word, pattern);
  const bool whole = size != 0 && folded(word.substr(size)).find_first_not_of("!?") == kNotFound;
  return whole ? pattern : MovePattern();
}

/// The notations that a move with these traits can be in, the likeliest first.
std::vector<Notation> notations_for(Traits traits) {
  const auto has = [&](Traits trait) { return (traits & trait) != 0; };
  if (has(trait::kWxfOrVietnamese)) return {Notation::kWxf, Notation::kVietnamese};
  if (has(trait::kWxf)) return {Notation::kWxf};
  if (has(trait::kVietnamese)) return {Notation::kVietnamese};
  if (has(trait::kSan)) return {Notation::kSan};
  // Ranks from 1 are tried only if the move has a rank 10. As a second guess they would turn a
  // mistyped move into a different legal one.
  if (has(trait::kCoordinates)) return {has(trait::kRankTen) ? Notation::kUci1 : Notation::kUci};
  return {Notation::kChinese};
}

/// Finds the one legal move that the text means in this notation, or else says why there is none.
std::variant<Move, BadMove> read_move(const Position& position, std::string_view text,
                                      Notation notation) {
  check_notation(notation);
  const std::string whole = to_valid_utf8(text);
  const std::string_view word = trim(whole);
  const MovePattern pattern = scan_whole_move(word);
  NotationChoice choice = NotationChoice::of(notation);
  Candidates moves = legal_readings(position, pattern, choice);
  if (moves.empty() && notation == Notation::kSan) {
    const NotationChoice xboard{false, false, choice.refused};
    moves = legal_readings(position, pattern, xboard);
    if (!moves.empty() || (pattern.traits & trait::kRankZero) != 0) choice = xboard;
  }
  if (moves.empty() && (pattern.traits & trait::kCoordinates) != 0) {
    // Accept the coordinates that `append_move` writes for a move that the notation cannot express.
    const Candidates plain = legal_readings(position, pattern, {});
    if (!plain.empty() && format_move(position, plain[0], notation) == word) return plain[0];
  }
  if (moves.size() == 1) return moves[0];
  BadMove bad = fault_of(position, pattern, choice);
  bad.why = with_ranks(bad.why, choice.ranks_from_one);
  return bad;
}

/// Like `read_move`, but tells the notation from the text. A fault is that of the likeliest
/// notation.
std::variant<Move, BadMove> read_any_move(const Position& position, std::string_view text) {
  const std::vector<Notation> notations =
      notations_for(scan_whole_move(trim(to_valid_utf8(text))).traits);
  for (const Notation notation : notations) {
    const std::variant<Move, BadMove> parsed = read_move(position, text, notation);
    if (const Move* const move = std::get_if<Move>(&parsed)) return *move;
  }
  return read_move(position, text, notations.front());
}

/// Converts a result to the public type, whose fault is English text.
std::variant<Move, MoveFault> to_public_result(const std::variant<Move, BadMove>& read) {
  if (const BadMove* const bad = std::get_if<BadMove>(&read))
    return MoveFault{bad->cause, bad->why.text(), bad->refusal, bad->candidates};
  return std::get<Move>(read);
}

}  // namespace

std::string format_point(Point point) { return name(Point::at(point.file(), point.rank())); }

std::optional<Point> parse_point(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int file = to_lower(text[0]) - 'a';
  const int rank = text[1] - '0';
  return Point::on_board(file, rank) ? std::optional(Point(file, rank)) : std::nullopt;
}

std::optional<Notation> notation_named(std::string_view text) {
  for (const Notation notation : kNotations) {
    if (same_but_for_case(text, name(notation))) return notation;
  }
  return std::nullopt;
}

NotationChoice NotationChoice::of(Notation notation) {
  const auto only = [](unsigned spellings) {
    return static_cast<Traits>(trait::kUnreadable | (trait::kAnySpelling & ~spellings));
  };
  switch (notation) {
    case Notation::kIccs:
    case Notation::kUci:
    case Notation::kUci1: return {notation == Notation::kUci1, false, only(trait::kCoordinates)};
    case Notation::kWxf: return {false, false, only(trait::kWxf | trait::kWxfOrVietnamese)};
    case Notation::kVietnamese:
      return {false, true, only(trait::kVietnamese | trait::kWxfOrVietnamese)};
    case Notation::kSan: return {true, false, only(trait::kSan | trait::kCoordinates)};
    default: return {false, false, only(trait::kChinese)};
  }
}

std::variant<Move, MoveFault> parse_move(const Position& position, std::string_view text,
                                         Notation notation) {
  return to_public_result(read_move(position, text, notation));
}

std::variant<Move, MoveFault> parse_any_move(const Position& position, std::string_view text) {
  return to_public_result(read_any_move(position, text));
}

Message explain_move(const Position& position, std::string_view text,
                     std::optional<Notation> notation) {
  const std::variant<Move, BadMove> read =
      notation ? read_move(position, text, *notation) : read_any_move(position, text);
  return std::holds_alternative<Move>(read) ? Message() : std::get<BadMove>(read).why;
}

char* put_move(char* out, const Position& position, Move move, MoveStyle style) {
  // Fast path: most moves are by a piece that has no other of its kind on its file, so needs no
  // mark.
  const Piece piece = position[move.from];
  if (count_of(on_file(position.board(), piece, move.from.file())) == 1) [[likely]] {
    if (style.notation == Notation::kWxf)
      return put_wxf(out, to_relative_unmarked(piece, move), sideways_sign(style));
    if (style.notation == Notation::kChinese || style.notation == Notation::kChineseTraditional)
      return put_chinese(out, to_relative_unmarked(piece, move),
                         style.notation != Notation::kChinese);
  }
  return put_any_move(out, position, move, style);
}

void append_move(std::string& out, const Position& position, Move move, MoveStyle style) {
  std::array<char, kLongestMove> text{};
  out.append(text.data(),
             static_cast<std::size_t>(put_move(text.data(), position, move, style) - text.data()));
}

std::string format_attempt(const Position& position, Move move, Notation notation) {
  return position.is_legal(move) ? format_move(position, move, notation)
                                 : format_unchecked(position.setup(), move, notation);
}

std::string format_attempt(const Setup& board, Move move, Notation notation) {
  const auto made = Position::from(board, Position::Unreachable::kAllow);
  const Position* const position = std::get_if<Position>(&made);
  return position != nullptr ? format_attempt(*position, move, notation)
                             : format_unchecked(board, move, notation);
}

std::optional<Move> points_in(std::string_view text, Notation written) {
  const MovePattern pattern = scan_whole_move(text);
  const int lowest = NotationChoice::of(written).ranks_from_one ? 1 : 0;
  if ((pattern.traits & trait::kCoordinates) == 0 ||
      !Point::on_board(pattern.file, pattern.rank - lowest) ||
      !Point::on_board(pattern.to_file, pattern.to_rank - lowest))
    return std::nullopt;
  return Move{{pattern.file, pattern.rank - lowest}, {pattern.to_file, pattern.to_rank - lowest}};
}

std::optional<std::string> transliterated(std::string_view text, Side side, Notation written,
                                          Notation wanted) {
  MovePattern pattern = scan_whole_move(text);
  if ((pattern.traits & trait::kRelative) == 0 || !is_relative(wanted)) return std::nullopt;
  if ((pattern.traits & trait::kWxfOrVietnamese) != 0 && written == Notation::kVietnamese)
    pattern = as_vietnamese(pattern);
  const bool is_marked = pattern.tandem == Tandem::kFront || pattern.tandem == Tandem::kRear;
  const bool is_plain = pattern.tandem == Tandem::kAny && pattern.file != kNotGiven;
  if (!is_plain && !(is_marked && pattern.file == kNotGiven)) return std::nullopt;
  RelativeMove move{{side, pattern.kind}, pattern.file, pattern.direction, pattern.number};
  if (is_marked) {
    move.on_file = 2;
    move.ordinal = pattern.tandem == Tandem::kFront ? 1 : 2;
  }
  return relative_text(move, wanted);
}

std::string format_move(const Position& position, Move move, Notation notation) {
  check_notation(notation);
  if (const std::optional<Refusal> refusal = position.refusal(move))
    throw std::invalid_argument("the move is illegal: " + describe(position, *refusal));
  std::string text;
  append_move(text, position, move, {notation});
  return text;
}

}  // namespace xiangqi
