#include "check/notation_choice.hpp"

#include <algorithm>

#include "messages/catalogue/games.hpp"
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

/// Do ranks count from 0 or from 1? The evidence, strongest first:
///   - a rank 0 or a rank 10 in some move, unless both occur;
///   - the Notation tag;
///   - the habit of the writer: san counts from 1, except XBoard's, and coordinates from 0.
OpenQuestion rank_question(const Record& record, Reading reading, std::optional<Notation> forced) {
  const std::string hint = lower_case(tag(record, "Notation"));
  const bool tag_says_one = hint == "uci1" || hint == "san";
  const bool tag_says = tag_says_one || hint == "uci" || hint == "iccs" || hint == "xboard";
  // XBoard gives a soldier no letter, but a lone "e5" is too little to go by.
  const bool lone_move = record.nodes.size() == 2;
  const bool xboard = (has(record, trait::kNoLetter) && !lone_move) ||
                      tag(record, "Event") == "Computer Chess Game";

  OpenQuestion question{reading, reading};
  question.open = has(record, trait::kRankZero) == has(record, trait::kRankTen);
  // Asking for san does not say whose san it is.
  question.hinted = tag_says || (forced && !xboard);
  if (!question.open) {
    question.preferred.ranks_from_one = has(record, trait::kRankTen);
  } else {
    question.preferred.ranks_from_one =
        tag_says ? tag_says_one : has(record, trait::kSan) && !xboard;
  }
  question.other.ranks_from_one = !question.preferred.ranks_from_one;
  return question;
}

/// Is P a WXF soldier or a Vietnamese cannon? A move that only one of them could have written
/// decides, unless both kinds occur; then the Notation tag does, and WXF is the default.
OpenQuestion letter_question(const Record& record) {
  const std::string hint = lower_case(tag(record, "Notation"));
  OpenQuestion question{Reading(),
                        {.vietnamese = true, .refused = trait::kUnreadable | trait::kWxf}};
  question.open = has(record, trait::kWxf) == has(record, trait::kVietnamese);
  question.hinted = hint == "wxf" || hint == "vietnamese";
  if (question.open ? hint == "vietnamese" : has(record, trait::kVietnamese))
    std::swap(question.preferred, question.other);
  return question;
}

Message explain_guess(Reading chosen, Traits concerned) {
  if ((concerned & trait::kSan) != 0)
    return chosen.ranks_from_one ? msg::kReadWithRanksFromOne() : msg::kReadWithRanksFromZero();
  return chosen.vietnamese ? msg::kReadAsVietnamese() : msg::kReadAsWxf();
}

/// Plays the main line both ways, and takes the other reading only if it gets further. A tie is
/// warned of if it matters: some move that was played has a spelling in `concerned`.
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
    report(record, Severity::kWarning, Code::kUncertainReading,
           explain_guess(question.preferred, concerned), record.written[first].span);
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
