#include "check/sides.hpp"

#include <array>
#include <utility>

#include "messages/catalogue/readers.hpp"

namespace xiangqi {
namespace {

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

}  // namespace

void check_sides(Record& record) {
  if ((record.traits & trait::kChinese) == 0 || marks_always_fit(record)) return;
  Evidence evidence = weigh(record, side_mark::kNumerals);
  if (!evidence.tells_sides) evidence = weigh(record, side_mark::kNames);
  if (evidence.change == kRoot) return;
  report(record, Severity::kWarning, Code::kUncertainReading, msg::kSidesChange(evidence.mover),
         record.written[evidence.change].span);
}

}  // namespace xiangqi
