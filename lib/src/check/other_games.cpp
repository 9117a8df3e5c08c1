#include "check/other_games.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "game/tags.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string plain = case_folded(text);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return contains(plain, word); });
}

bool mentions_jieqi(std::string_view text) {
  return mentions(text, {"揭棋", "jieqi", "cờ úp", "coup", "co up"});
}

bool names_chess(std::string_view value) {
  return contains(
      "|chess|chess960|fischerandom|western chess|international chess|国际象棋|國際象棋|cờ vua|",
      '|' + case_folded(value) + '|');
}

/// The board of the record's FEN, with that many ranks and one of the letters.
bool has_board(const Record& record, std::ptrdiff_t ranks, std::string_view letters) {
  std::string_view fen =
      tag(record, "FEN").empty() ? text_of(record, record.start_span) : tag(record, "FEN");
  const std::string_view board = take_word(fen);
  return std::count(board.begin(), board.end(), '/') == ranks - 1 &&
         board.find_first_of(letters) != kNotFound;
}

/// Moves in algebraic notation that stay on eight files and ranks, name no piece that only xiangqi
/// has, and have a queen, castling, or the first moves of a game of chess.
bool has_chess_moves(const Record& record) {
  bool has_sign = false;
  std::size_t openers = 0;
  for (NodeId id = 1; id < record.nodes.size(); ++id) {
    const std::string_view word = text_of(record, record.written[id].span);
    const MovePattern& move = record.written[id].pattern;
    has_sign = has_sign || word.starts_with("O-O") ||
               (word.size() > 2 && word[0] == 'Q' && is_lower(word[1]) &&
                word.find_first_of("12345678") != kNotFound);
    if ((move.traits & trait::kUnreadable) != 0) continue;
    if ((move.traits & trait::kSan) == 0 || word.find_first_of("ACEHi09") != kNotFound)
      return false;
    const bool is_pawn_or_knight =
        is_lower(word[0]) ? word.size() == 2 : word[0] == 'N' && word.size() == 3;
    openers += id <= 2 && is_pawn_or_knight && (move.to_rank + 1U) / 2 == id + 1 ? 1U : 0U;
  }
  return (record.traits & trait::kSan) != 0 &&
         (has_sign || (openers == 2 && record.start_span.size == 0));
}

}  // namespace

void name_other_game(Record& record, bool has_error) {
  const bool is_tagged = record.variant_span.size != 0;
  if (!is_tagged && !has_error) {
    // The first moves of jieqi are legal in xiangqi too.
    if (const std::string_view title = tag(record, "Title");
        contains(title, "揭棋") || contains(title, "ờ úp") || contains(title, "ờ Úp"))
      report(record, Severity::kWarning, Code::kUncertainReading, msg::kOtherVariant(),
             Span{record.span.offset, 0});
    return;
  }
  const std::string named =
      is_tagged ? std::string(tag(record, "Variant")).append(" ").append(tag(record, "Game")) : "";
  const bool is_jieqi =
      mentions_jieqi(named) ||
      (has_error && (has_board(record, kRanks, "Xx") ||
                     mentions(std::string(tag(record, "Title")).append(tag(record, "Event")),
                              {"揭棋", "jieqi", "cờ úp"})));
  const bool is_chess =
      (is_tagged && (names_chess(tag(record, "Variant")) || names_chess(tag(record, "Game")))) ||
      (has_error && !record.text.empty() &&
       !describes_file({"Variant", std::string(tag(record, "Variant"))}) &&
       (has_board(record, 8, "Kk") || has_chess_moves(record)));
  if (is_jieqi || is_chess) {
    record.findings.clear();
    report(record, Severity::kError, Code::kUnsupportedFormat,
           is_jieqi ? msg::kJieqi() : msg::kWesternChess(),
           is_tagged ? record.variant_span : Span{record.span.offset, 0});
  } else if (is_tagged && !is_unknown(tag(record, "Variant")) &&
             !describes_file({"Variant", std::string(tag(record, "Variant"))})) {
    report(record, Severity::kWarning, Code::kUncertainReading, msg::kOtherVariant(),
           record.variant_span);
  }
}

}  // namespace xiangqi
