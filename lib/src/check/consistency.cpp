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

/// Nearly every game passes here: no move has a mark of the other side.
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

/// What one kind of marks shows.
struct Evidence {
  bool tells_sides = false;  ///< The record uses them steadily for the two sides.
  NodeId change = kRoot;     ///< The move from which they are those of the other side.
  Side mover = Side::kRed;
};

Evidence weigh(const Record& record, SideMarks kind) {
  constexpr int kSteadyRun = 6;
  Evidence found;
  int fitting = 0;
  int strays = 0;  // Earlier moves that did not fit.
  int run = 0;
  SideMarks seen = 0;
  SideMarks seen_in_run = 0;
  Side side = record.start.side_to_move;
  for (NodeId id = record.nodes[kRoot].next; id != kRoot && run < kSteadyRun;
       id = record.nodes[id].next, side = opponent(side)) {
    const auto marks = static_cast<SideMarks>(record.written[id].pattern.side_marks & kind);
    if (marks == 0) continue;
    seen |= marks;
    if ((marks & side_mark::of(side)) != 0) {
      ++fitting;
      strays += std::exchange(run, 0);
      seen_in_run = 0;
    } else {
      if (run++ == 0) found = {false, id, side};
      seen_in_run |= marks;
    }
  }
  found.tells_sides = seen == kind && strays * 10 <= fitting;
  // One last move is evidence only by its numeral, and after several that fit.
  const bool has_changed =
      seen_in_run == kind || (run > 0 && kind == side_mark::kNumerals && fitting >= 3);
  if (!found.tells_sides || !has_changed) found.change = kRoot;
  return found;
}

void check_sides(Record& record) {
  if ((record.traits & trait::kChinese) == 0 || marks_always_fit(record)) return;
  Evidence evidence = weigh(record, side_mark::kNumerals);
  if (!evidence.tells_sides) evidence = weigh(record, side_mark::kNames);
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

/// Legal is not the same as right: the record also states its move numbers, sides and result.
void report_doubts(Record& record) {
  const bool has_error = record.abandoned || has_fault_in_play(record.findings);
  if (!has_error) {
    // A move that was supplied or dropped explains the numbers.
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
    if (record.may_be_cut && !(record.final_position && forced_ending(*record.final_position))) {
      report(record, Severity::kWarning, Code::kUncertainReading, msg::kLastGameWithoutResult(),
             record.nodes.size() > 1 ? record.written.back().span : record.result_span);
    }
  } else if (!record.abandoned && !record.number_doubts.empty()) {
    // A lost line is the likely cause of an error after it.
    const Finding& doubt = record.number_doubts.front();
    const auto is_earlier = [&](const Finding& finding) {
      return finding.diagnostic.severity == Severity::kError &&
             finding.span.offset < doubt.span.offset;
    };
    if (doubt.diagnostic.data.id() == msg::kNumberGap.id() &&
        std::none_of(record.findings.begin(), record.findings.end(), is_earlier))
      record.findings.insert(record.findings.begin(), doubt);
  }
  name_other_game(record, has_error);
}

}  // namespace xiangqi
