#include "check/consistency.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>
#include <utility>

#include "game/tags.hpp"
#include "messages/catalogue/readers.hpp"
#include "referee/ruling.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

/// Whether the text contains any of these lower-case words, ignoring case.
bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string plain = case_folded(text);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return contains(plain, word); });
}

/// Whether the text has a name of jieqi (xiangqi with face-down pieces), in Chinese, pinyin or
/// Vietnamese.
bool mentions_jieqi(std::string_view text) {
  return mentions(text, {"揭棋", "jieqi", "cờ úp", "coup", "co up"});
}

/// Whether the value of a Variant or Game tag is a name of Western chess.
bool names_chess(std::string_view value) {
  return contains(
      "|chess|chess960|fischerandom|western chess|international chess|国际象棋|國際象棋|cờ vua|",
      '|' + case_folded(value) + '|');
}

/// Whether the board in the record's FEN has this number of ranks and contains any of the letters.
bool has_board(const Record& record, std::ptrdiff_t ranks, std::string_view letters) {
  std::string_view fen =
      tag(record, "FEN").empty() ? text_of(record, record.start_span) : tag(record, "FEN");
  const std::string_view board = take_word(fen);
  return std::count(board.begin(), board.end(), '/') == ranks - 1 &&
         board.find_first_of(letters) != kNotFound;
}

/// Whether the moves look like Western chess. They must be in algebraic notation, stay within eight
/// files and ranks, and name no piece that only xiangqi has. They must also include a queen move or
/// castling, or begin as a game of chess does.
bool has_chess_moves(const Record& record) {
  bool has_queen_or_castling = false;
  std::size_t opening_moves = 0;
  for (NodeId id = 1; id < record.nodes.size(); ++id) {
    const std::string_view word = text_of(record, record.written[id].span);
    const MovePattern& move = record.written[id].pattern;
    has_queen_or_castling = has_queen_or_castling || word.starts_with("O-O") ||
                            (word.size() > 2 && word[0] == 'Q' && is_lower(word[1]) &&
                             word.find_first_of("12345678") != kNotFound);
    if ((move.traits & trait::kUnreadable) != 0) continue;
    if ((move.traits & trait::kSan) == 0 || word.find_first_of("ACEHi09") != kNotFound)
      return false;
    const bool is_pawn_or_knight =
        (word.size() == 2 && is_lower(word[0])) || (word.size() == 3 && word[0] == 'N');
    opening_moves += id <= 2 && is_pawn_or_knight && (move.to_rank + 1U) / 2 == id + 1 ? 1U : 0U;
  }
  return (record.traits & trait::kSan) != 0 &&
         (has_queen_or_castling || (opening_moves == 2 && record.start_span.size == 0));
}

/// Recognises jieqi (xiangqi with face-down pieces) and Western chess, whose records resemble
/// xiangqi. For such a record, one error that names the game replaces all other findings.
/// `has_error` says that the record could not be played as xiangqi.
void report_other_game(Record& record, bool has_error) {
  const bool is_tagged = record.variant_span.size != 0;
  if (!is_tagged && !has_error) {
    // A short game of jieqi can be legal as xiangqi, so the title alone is reason for a warning.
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

/// Whether the record has no variations, and no move has a numeral or a piece name of the wrong
/// side. This quick test spares nearly every game the work of `side_evidence`.
bool marks_always_fit(const Record& record) {
  if (record.has_variations) return false;
  std::array<SideMarks, 2> marks{};
  for (std::size_t id = 1; id < record.written.size(); id += 2) {
    marks[0] |= record.written[id].pattern.side_marks;
    marks[1] |= record.written[id - 1].pattern.side_marks;
  }
  if (record.written.size() % 2 == 1) marks[1] |= record.written.back().pattern.side_marks;
  const Side first = record.start.side_to_move;
  return (marks[0] & side_mark::of(opponent(first))) == 0 && (marks[1] & side_mark::of(first)) == 0;
}

/// What one kind of side mark, either numerals or piece names, shows about the main line.
struct SideEvidence {
  bool tells_sides = false;  ///< The record consistently uses different marks for the two sides.
  /// The move from which on the marks are those of the wrong side, or the root if there is none.
  NodeId change = kRoot;
  Side mover = Side::kRed;  ///< The side that plays the move `change`.
};

/// Compares the marks of one kind with the side that plays each move of the main line.
SideEvidence side_evidence(const Record& record, SideMarks kind) {
  constexpr int kConvincingRun = 6;
  SideEvidence found;
  int fitting = 0;
  int misfits = 0;  // Moves with the wrong mark that were followed by a move with the right mark.
  int run = 0;      // The number of consecutive moves with the wrong mark, up to the current move.
  SideMarks seen = 0;
  SideMarks seen_in_run = 0;
  Side side = record.start.side_to_move;
  for (NodeId id = record.nodes[kRoot].next; id != kRoot && run < kConvincingRun;
       id = record.nodes[id].next, side = opponent(side)) {
    const auto marks = static_cast<SideMarks>(record.written[id].pattern.side_marks & kind);
    if (marks == 0) continue;
    seen |= marks;
    if ((marks & side_mark::of(side)) != 0) {
      ++fitting;
      misfits += std::exchange(run, 0);
      seen_in_run = 0;
    } else {
      if (run++ == 0) found = {false, id, side};
      seen_in_run |= marks;
    }
  }
  found.tells_sides = seen == kind && misfits * 10 <= fitting;
  // The sides have changed if both sides use each other's marks. A wrong mark on only the last move
  // counts if it is a numeral and at least three earlier moves had the right numerals.
  const bool has_changed =
      seen_in_run == kind || (run > 0 && kind == side_mark::kNumerals && fitting >= 3);
  if (!found.tells_sides || !has_changed) found.change = kRoot;
  return found;
}

/// Warns if the main line's numerals, or else its piece names, change sides part way through. A
/// Chinese move names no colour, so after a lost move the rest can still be legal for the wrong
/// sides.
void check_sides(Record& record) {
  if ((record.traits & trait::kChinese) == 0 || marks_always_fit(record)) return;
  SideEvidence evidence = side_evidence(record, side_mark::kNumerals);
  if (!evidence.tells_sides) evidence = side_evidence(record, side_mark::kNames);
  if (evidence.change == kRoot) return;
  report(record, Severity::kWarning, Code::kUncertainReading, msg::kSidesChange(evidence.mover),
         record.written[evidence.change].span);
}

}  // namespace

bool has_fault_in_play(std::span<const Finding> findings) {
  return std::any_of(findings.begin(), findings.end(), [](const Finding& finding) {
    const Diagnostic& fault = finding.diagnostic;
    return fault.severity == Severity::kError &&
           (fault.ply != 0 || fault.code == Code::kImpossiblePosition);
  });
}

void check_consistency(Record& record) {
  const bool has_error = record.abandoned || has_fault_in_play(record.findings);
  if (!has_error) {
    // A repair that added or removed a move accounts for any doubt about the move numbers.
    const bool moves_have_shifted =
        std::any_of(record.repairs.begin(), record.repairs.end(), [](const AppliedRepair& repair) {
          return repair.kind == RepairKind::kMissingMove ||
                 repair.kind == RepairKind::kDoubledMove || repair.kind == RepairKind::kDoubledPair;
        });
    if (record.number_doubts.empty() || moves_have_shifted) {
      check_sides(record);
    } else {
      record.findings.insert(record.findings.end(), record.number_doubts.begin(),
                             record.number_doubts.end());
    }
    if (record.may_be_truncated &&
        !(record.final_position && forced_ending(*record.final_position))) {
      report(record, Severity::kWarning, Code::kUncertainReading, msg::kLastGameWithoutResult(),
             record.nodes.size() > 1 ? record.written.back().span : record.result_span);
    }
  } else if (!record.abandoned && !record.number_doubts.empty()) {
    // A gap in the move numbers suggests that a line of text was lost. If the gap comes before the
    // first error, it is the likely cause of that error, so report it too.
    const Finding& doubt = record.number_doubts.front();
    const auto is_earlier = [&](const Finding& finding) {
      return finding.diagnostic.severity == Severity::kError &&
             finding.span.offset < doubt.span.offset;
    };
    if (doubt.diagnostic.data.id() == msg::kNumberGap.id() &&
        std::none_of(record.findings.begin(), record.findings.end(), is_earlier))
      record.findings.insert(record.findings.begin(), doubt);
  }
  report_other_game(record, has_error);
}

}  // namespace xiangqi
