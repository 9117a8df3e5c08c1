#include "check/notation_choice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/trial.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// One of the two questions that a game's spelling can leave open.
struct OpenQuestion {
  Reading preferred;
  Reading other;
  bool open = false;    // Both are possible.
  bool hinted = false;  // The record or the user said which is meant, so a tie is no guess.
};

bool has(const Record& record, Traits traits) { return (record.traits & traits) != 0; }

OpenQuestion rank_question(const Record& record, Reading reading, std::optional<Notation> forced) {
  const std::string hint = lower_case(tag(record, "Notation"));
  const bool from_one = hint == "uci1" || hint == "san";
  const bool hinted = from_one || hint == "uci" || hint == "iccs" || hint == "xboard";
  const bool lone_move = record.nodes.size() == 2;
  const bool xboard = (has(record, trait::kNoLetter) && !lone_move) ||
                      tag(record, "Event") == "Computer Chess Game";
  OpenQuestion question{reading, reading,
                        has(record, trait::kRankZero) == has(record, trait::kRankTen), hinted};
  if (!question.open) {
    question.preferred.ranks_from_one = has(record, trait::kRankTen);
  } else {
    question.preferred.ranks_from_one = hinted ? from_one : has(record, trait::kSan) && !xboard;
  }
  question.hinted = hinted || (forced && !xboard);
  question.other.ranks_from_one = !question.preferred.ranks_from_one;
  return question;
}

OpenQuestion letter_question(const Record& record) {
  const std::string hint = lower_case(tag(record, "Notation"));
  OpenQuestion question{{},
                        {false, true, trait::kUnreadable | trait::kWxf},
                        has(record, trait::kWxf) == has(record, trait::kVietnamese),
                        hint == "wxf" || hint == "vietnamese"};
  if (question.open ? hint == "vietnamese" : has(record, trait::kVietnamese))
    std::swap(question.preferred, question.other);
  return question;
}

std::string_view words_for(Reading reading, Traits concerned) {
  if ((concerned & trait::kSan) != 0) return reading.ranks_from_one ? "ranks 1-10" : "ranks 0-9";
  return reading.vietnamese ? "Vietnamese notation" : "WXF notation";
}

Reading settle(Record& record, const Position* start, const OpenQuestion& question,
               Traits concerned) {
  if (!question.open || start == nullptr) return question.preferred;
  const NodeId first = record.nodes[kRoot].next;
  const std::vector<MovePattern> patterns = line_patterns(record, first);
  const std::size_t other = reach(*start, patterns, question.other);
  if (other == 0) return question.preferred;
  const std::size_t preferred = reach(*start, patterns, question.preferred);
  if (other > preferred) return question.other;
  const bool differ =
      std::any_of(patterns.begin(), patterns.begin() + static_cast<std::ptrdiff_t>(other),
                  [&](const MovePattern& pattern) { return (pattern.traits & concerned) != 0; });
  if (other == preferred && differ && !question.hinted) {
    report(
        record, Severity::kWarning, Code::kUncertainReading,
        fmt::format("the moves were read with {}, but are as legal, and different, with {}; a "
                    "Notation tag or "
                    "--input-notation settles it",
                    words_for(question.preferred, concerned), words_for(question.other, concerned)),
        record.written[first].span);
  }
  return question.preferred;
}

std::optional<Notation> notation_of(const Record& record, Reading reading) {
  if (has(record, trait::kChinese)) {
    const bool traditional = has(record, trait::kTraditional) ||
                             (has(record, trait::kStoneCannon) && !has(record, trait::kSimplified));
    return traditional ? Notation::kChineseTraditional : Notation::kChinese;
  }
  if (has(record, trait::kRelative))
    return reading.vietnamese ? Notation::kVietnamese : Notation::kWxf;
  if (has(record, trait::kSan)) return Notation::kSan;
  if (!has(record, trait::kCoordinates)) return record.notation;
  if (reading.ranks_from_one) return Notation::kUci1;
  return has(record, trait::kIccsStyle) ? Notation::kIccs : Notation::kUci;
}

}  // namespace

Reading choose_reading(Record& record, const Position* start, std::optional<Notation> forced) {
  if (!has(record, trait::kAnySpelling)) return {};
  Reading reading = forced ? Reading::of(*forced) : Reading();
  if (!forced && has(record, trait::kVietnamese | trait::kWxfOrVietnamese)) {
    reading = settle(record, start, letter_question(record), trait::kWxfOrVietnamese);
  }
  if ((!forced || forced == Notation::kSan) && has(record, trait::kCoordinates | trait::kSan)) {
    reading = settle(record, start, rank_question(record, reading, forced),
                     trait::kCoordinates | trait::kSan);
  }
  record.notation = notation_of(record, reading);
  return reading;
}

}  // namespace xiangqi
