#include "notation/fen.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>
#include <utility>

#include "messages/catalogue/positions.hpp"
#include "rules/board.hpp"
#include "rules/letters.hpp"
#include "rules/setup.hpp"
#include "text/display.hpp"
#include "text/move_characters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// What is wrong with a part of a FEN, or nothing if that part was read.
using Fault = std::optional<Message>;

/// Shortens a part of a FEN for quoting in a message.
std::string excerpt(std::string_view text) { return shortened(text, 20); }

/// Explains that the character `sign`, at this file and rank of a FEN's board, is no piece or does
/// not show its piece's side.
Message explain_bad_piece(std::string_view sign, std::size_t file, int rank) {
  const Side side = is_upper(sign[0]) ? Side::kRed : Side::kBlack;
  if (file >= kFiles) {
    return is_letter(sign[0]) ? msg::kFenBadLetterPastEdge(sign, rank, side)
                              : msg::kFenBadSignPastEdge(sign, rank);
  }
  const Point point(static_cast<int>(file), rank);
  if (!shows_colour(character_at(sign, 0).code, {})) return msg::kFenColourUnknown(sign, point);
  return is_letter(sign[0]) ? msg::kFenBadLetter(sign, point, side) : msg::kFenBadSign(sign, point);
}

/// Puts the pieces of one rank of a FEN, such as "1c5c1", into the setup.
Fault read_rank(std::string_view text, int rank, Setup& setup) {
  std::size_t file = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const char c = text[offset];
    if (c >= '1' && c <= '9') {
      file += static_cast<std::size_t>(c - '0');
      continue;
    }
    const Piece piece = is_letter(c) ? piece_for_letter(c) : Piece();
    if (!piece)
      return explain_bad_piece(text.substr(offset, character_at(text, offset).size), file, rank);
    if (file < kFiles) setup[{static_cast<int>(file), rank}] = piece;
    ++file;
  }
  if (file == kFiles) return std::nullopt;
  return msg::kFenRankLength(rank, rank < 5 ? Side::kRed : Side::kBlack, excerpt(text), file);
}

/// Puts the pieces of a FEN's first field, which has ten ranks between slashes, into the setup.
Fault read_board(std::string_view text, Setup& setup) {
  const auto ranks = static_cast<std::size_t>(std::count(text.begin(), text.end(), '/')) + 1;
  if (ranks != kRanks) return msg::kFenRankCount(ranks);
  for (int rank = kRanks - 1; rank >= 0; --rank) {
    const std::size_t end = std::min(text.find('/'), text.size());
    if (Fault fault = read_rank(text.substr(0, end), rank, setup)) return fault;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return std::nullopt;
}

/// Whether the FEN may have Chinese characters, or a side to move joined to its board.
bool may_be_nonstandard(std::string_view fen) {
  const std::string_view board = fen.substr(0, fen.find(' '));
  return !is_ascii(fen) || board.ends_with('w') || board.ends_with('r') || board.ends_with('b');
}

/// Rewrites a FEN in the standard form. Chinese piece characters become letters, and a space is put
/// before a side to move that is joined to the board.
std::string standardise_fen(std::string_view fen) {
  constexpr std::size_t kLongestBoard = 400;
  const std::string_view whole = fen;
  const std::u32string board = code_points(take_word(fen));
  if (board.size() > kLongestBoard) return std::string(whole);
  std::string plain;
  std::size_t file = 0;
  for (const char32_t& code : board) {
    const bool ends_board =
        file == kFiles && std::count(plain.begin(), plain.end(), '/') == kRanks - 1;
    if (ends_board && is_one_of(U"wrb红紅黑", code) && (code >= 0x80 || &code == &board.back()))
      plain += ' ';
    file = code == '/' ? 0 : file + (is_digit(code) ? code - '0' : 1);
    const Piece piece = shows_colour(code, board) ? piece_for_character(code, board) : Piece();
    append_utf8(plain, piece ? static_cast<char32_t>(fen_letter(piece)) : code);
  }
  return plain.append(fen);
}

/// Reads the fields after the board: the side to move, up to two dashes and the two counters. They
/// are all optional.
Fault read_fields(std::string_view text, Setup& setup) {
  std::string_view word = take_word(text);
  if (word.empty()) return std::nullopt;
  const std::optional<Side> side = side_for(word);
  if (!side) return msg::kFenBadSide(excerpt(word));
  setup.side_to_move = *side;
  word = take_word(text);
  for (int dashes = 0; dashes < 2 && word == "-"; ++dashes) word = take_word(text);
  for (int* const counter : {&setup.quiet_plies, &setup.move_number}) {
    if (word.empty()) break;
    const std::optional<int> number = parse_number(word);
    if (!number) return msg::kFenBadCounter(excerpt(word));
    *counter = *number;
    word = take_word(text);
  }
  setup.move_number = std::max(setup.move_number, 1);
  if (word.empty()) return std::nullopt;
  return msg::kFenExtraField(excerpt(word));
}

}  // namespace

std::variant<Setup, Message> read_fen(std::string_view text) {
  if (text == kOpeningFen) return Setup::opening();
  std::string plain;
  if (may_be_nonstandard(text)) text = plain = standardise_fen(folded(to_valid_utf8(text)));
  const std::string_view board = take_word(text);
  if (board == "startpos" && take_word(text).empty()) return Setup::opening();
  if (board.empty()) return msg::kFenEmpty();
  Setup setup;
  Fault fault = read_board(board, setup);
  if (!fault) fault = read_fields(text, setup);
  if (fault) return std::move(*fault);
  return setup;
}

std::variant<Setup, FenFault> parse_fen(std::string_view text) {
  const std::variant<Setup, Message> read = read_fen(text);
  if (const Message* const why = std::get_if<Message>(&read)) return FenFault{why->text()};
  return std::get<Setup>(read);
}

Message explain_fen(std::string_view text) {
  const std::variant<Setup, Message> read = read_fen(text);
  return std::holds_alternative<Setup>(read) ? Message() : std::get<Message>(read);
}

std::optional<Side> side_for(std::string_view word) {
  if (same_but_for_case(word, "w") || same_but_for_case(word, "r")) return Side::kRed;
  if (same_but_for_case(word, "b")) return Side::kBlack;
  const std::u32string codes = code_points(word);
  if (codes.empty() || !is_one_of(U"红紅黑", codes[0]) ||
      codes.find_first_not_of(U"方棋先走行", 1) != kNotFound)
    return std::nullopt;
  return codes[0] == U'黑' ? Side::kBlack : Side::kRed;
}

bool shows_colour(char32_t code, std::u32string_view board) {
  const auto shows = [&](std::u32string_view codes) {
    return board.find_first_of(codes) != kNotFound;
  };
  return !is_one_of(U"车車马馬炮", code) || shows(U"俥傌硨") ||
         (shows(U"車馬") && shows(U"车马")) || (code == U'炮' && shows(U"砲包礮"));
}

Piece piece_for_character(char32_t code, std::u32string_view board) {
  using namespace move_characters;
  for (const Kind kind : kKinds) {
    if (!is_one_of(kPieces[ix(kind) - 1], code)) continue;
    // In Taiwan Red has 俥 and 傌. Writers of simplified characters give Red 車 and 馬 instead.
    const bool is_red = is_one_of(kRedNames, code) || code == U'炮' ||
                        (is_one_of(U"車馬", code) && board.find_first_of(U"俥傌硨") == kNotFound);
    return {is_red ? Side::kRed : Side::kBlack, kind};
  }
  return {};
}

bool states_side(std::string_view fen) {
  if (fen == kOpeningFen) return true;
  std::string plain;
  if (may_be_nonstandard(fen)) fen = plain = standardise_fen(folded(to_valid_utf8(fen)));
  return take_word(fen) == "startpos" || !take_word(fen).empty();
}

void append_fen(std::string& out, const Setup& setup) {
  RunningFen fen;
  fen.start(setup);
  std::array<char, RunningFen::kMaxFenBytes> text{};
  out.append(text.data(), fen.put(text.data()));
}

std::string format_fen(const Setup& setup) {
  check_enumerators(setup);
  std::string text;
  append_fen(text, setup);
  return text;
}

std::string format_fen(const Position& position) {
  std::string text;
  text.reserve(96);
  append_fen(text, position.setup());
  return text;
}

std::string format_fen_with_h_and_e(const Setup& setup) {
  std::string fen = format_fen(setup);
  for (std::size_t i = 0; fen[i] != ' '; ++i) {
    const std::size_t found = std::string_view("NnBb").find(fen[i]);
    if (found != kNotFound) fen[i] = std::string_view("HhEe")[found];
  }
  return fen;
}

namespace {

/// The layout of a rank's text in a FEN, which depends only on which points are occupied.
struct RankLayout {
  /// An offset past the end of any rank's text, where the letters of empty points are written.
  static constexpr std::uint8_t kUnusedOffset = 14;

  /// The rank's text with the digits for runs of empty points filled in.
  std::array<char, 10> counts{};
  /// For each file, the offset of its piece's letter in the text.
  std::array<std::uint8_t, kFiles> places{};
  std::uint8_t size = 0;
};
/// The `RankLayout` for every mask of occupied files.
constexpr auto kRankLayouts = [] {
  std::array<RankLayout, std::size_t{1} << ix(kFiles)> layouts{};
  for (LineMask occupied = 0; occupied < layouts.size(); ++occupied) {
    RankLayout& layout = layouts[occupied];
    for (int file = 0; file < kFiles; ++file) {
      const bool is_empty = (occupied & bit(file)) == 0;
      layout.places[ix(file)] = is_empty ? RankLayout::kUnusedOffset : layout.size;
      if (is_empty && file > 0 && (occupied & bit(file - 1)) == 0) {
        ++layout.counts[layout.size - 1U];
      } else {
        layout.counts[layout.size++] = '1';
      }
    }
  }
  return layouts;
}();

}  // namespace

// A letter is written for every point, even an empty one, because the processor could not predict a
// branch on whether the point is occupied.
XIANGQI_ALWAYS_INLINE inline void RunningFen::update_rank_text(int rank) {
  const RankLayout& layout = kRankLayouts[occupied_[ix(rank)]];
  RankText& text = ranks_[ix(rank)];
  std::memcpy(text.letters.data(), layout.counts.data(), layout.counts.size());
  for (std::size_t file = 0; file < kFiles; ++file)
    text.letters[layout.places[file]] =
        fen_letter(setup_.pieces[Point(static_cast<int>(file), 0).index() + ix(rank)]);
  text.letters[layout.size] = rank > 0 ? '/' : ' ';
  text.size = static_cast<unsigned char>(layout.size + 1);
}

void RunningFen::start(const Setup& setup) {
  setup_ = setup;
  for (int rank = 0; rank < kRanks; ++rank) {
    LineMask occupied = 0;
    for (int file = 0; file < kFiles; ++file) occupied |= setup[{file, rank}] ? bit(file) : 0;
    occupied_[ix(rank)] = occupied;
    update_rank_text(rank);
  }
}

void RunningFen::play(Move move) {
  const Piece captured = std::exchange(setup_[move.to], std::exchange(setup_[move.from], Piece()));
  setup_.quiet_plies = (setup_.quiet_plies + 1) * static_cast<int>(!captured);
  setup_.move_number += static_cast<int>(setup_.side_to_move);
  setup_.side_to_move = opponent(setup_.side_to_move);
  occupied_[ix(move.from.rank())] &= ~bit(move.from.file());
  occupied_[ix(move.to.rank())] |= bit(move.to.file());
  update_rank_text(move.from.rank());
  update_rank_text(move.to.rank());
}

char* RunningFen::put(char* out) const {
  constexpr std::size_t kLongestNumber = 11;
  for (auto rank = ranks_.rbegin(); rank != ranks_.rend(); ++rank) {
    std::memcpy(out, &*rank, sizeof *rank);
    out += rank->size;
  }
  *out++ = setup_.side_to_move == Side::kRed ? 'w' : 'b';
  out = std::copy_n(" - - ", 5, out);
  out = std::to_chars(out, out + kLongestNumber, setup_.quiet_plies).ptr;
  *out++ = ' ';
  return std::to_chars(out, out + kLongestNumber, setup_.move_number).ptr;
}

}  // namespace xiangqi
