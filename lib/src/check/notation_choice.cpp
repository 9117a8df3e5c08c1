#include "check/notation_choice.hpp"

#include <algorithm>

#include "messages/catalogue/games.hpp"
#include "notation/trial.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Two rival interpretations of the moves of a game, such as ranks from 0 and ranks from 1.
struct ReadingQuestion {
  NotationChoice preferred;
  NotationChoice other;
  bool open = false;    // The spelling of the moves allows both interpretations.
  bool hinted = false;  // The record or the user said which is meant, so a tie is no guess.
};

/// Whether some move of the record has any of these traits.
bool has_trait(const Record& record, Traits traits) { return (record.traits & traits) != 0; }

/// Do ranks count from 0 or from 1? The evidence, strongest first:
///   - a rank 0 or a rank 10 in some move, unless both occur;
///   - the Notation tag;
///   - the habit of the writer: san counts from 1, except XBoard's, and coordinates from 0.
ReadingQuestion rank_question(const Record& record, NotationChoice reading,
                              std::optional<Notation> forced) {
  const std::string hint = lower_case(tag(record, "Notation"));
  const bool tag_says_one = hint == "uci1" || hint == "san";
  const bool tag_says = tag_says_one || hint == "uci" || hint == "iccs" || hint == "xboard";
  // XBoard writes a soldier's move without a letter, but a single move such as "e5" is too little
  // evidence that XBoard wrote the game.
  const bool lone_move = record.nodes.size() == 2;
  const bool xboard = (has_trait(record, trait::kNoLetter) && !lone_move) ||
                      tag(record, "Event") == "Computer Chess Game";

  ReadingQuestion question{reading, reading};
  question.open = has_trait(record, trait::kRankZero) == has_trait(record, trait::kRankTen);
  // A user who asks for san has not said whether it is the usual san or XBoard's, whose ranks count
  // from 0.
  question.hinted = tag_says || (forced && !xboard);
  if (!question.open) {
    question.preferred.ranks_from_one = has_trait(record, trait::kRankTen);
  } else {
    question.preferred.ranks_from_one =
        tag_says ? tag_says_one : has_trait(record, trait::kSan) && !xboard;
  }
  question.other.ranks_from_one = !question.preferred.ranks_from_one;
  return question;
}

/// Decides whether the letter P is a WXF soldier or a Vietnamese cannon. A move that is valid in
/// only one of the two notations decides. If both kinds of move occur, or neither, the Notation tag
/// decides, and WXF is the default.
ReadingQuestion letter_question(const Record& record) {
  const std::string hint = lower_case(tag(record, "Notation"));
  ReadingQuestion question{NotationChoice(),
                           {.vietnamese = true, .refused = trait::kUnreadable | trait::kWxf}};
  question.open = has_trait(record, trait::kWxf) == has_trait(record, trait::kVietnamese);
  question.hinted = hint == "wxf" || hint == "vietnamese";
  if (question.open ? hint == "vietnamese" : has_trait(record, trait::kVietnamese))
    std::swap(question.preferred, question.other);
  return question;
}

/// Says which interpretation of the ranks, or of the letters, was guessed.
Message explain_guess(NotationChoice chosen, Traits concerned) {
  if ((concerned & trait::kSan) != 0)
    return chosen.ranks_from_one ? msg::kReadWithRanksFromOne() : msg::kReadWithRanksFromZero();
  return chosen.vietnamese ? msg::kReadAsVietnamese() : msg::kReadAsWxf();
}

/// Plays the main line under both interpretations, and returns `question.other` only if more moves
/// are legal under it. A tie gets a warning if it matters, which is when some legal move has one of
/// the spellings in `concerned`.
NotationChoice choose_by_replay(Record& record, const Position* start,
                                const ReadingQuestion& question, Traits concerned) {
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

/// The notation in which the record is written, given the interpretation that was chosen.
std::optional<Notation> notation_of(const Record& record, NotationChoice reading) {
  if (has_trait(record, trait::kChinese)) {
    const bool traditional =
        has_trait(record, trait::kTraditional) ||
        (has_trait(record, trait::kStoneCannon) && !has_trait(record, trait::kSimplified));
    return traditional ? Notation::kChineseTraditional : Notation::kChinese;
  }
  if (has_trait(record, trait::kRelative))
    return reading.vietnamese ? Notation::kVietnamese : Notation::kWxf;
  if (has_trait(record, trait::kSan)) return Notation::kSan;
  if (!has_trait(record, trait::kCoordinates)) return record.notation;
  if (reading.ranks_from_one) return Notation::kUci1;
  return has_trait(record, trait::kIccsStyle) ? Notation::kIccs : Notation::kUci;
}

}  // namespace

NotationChoice choose_reading(Record& record, const Position* start,
                              std::optional<Notation> forced) {
  if (!has_trait(record, trait::kAnySpelling)) return {};
  NotationChoice reading = forced ? NotationChoice::of(*forced) : NotationChoice();
  if (!forced && has_trait(record, trait::kVietnamese | trait::kWxfOrVietnamese)) {
    reading = choose_by_replay(record, start, letter_question(record), trait::kWxfOrVietnamese);
  }
  if ((!forced || forced == Notation::kSan) &&
      has_trait(record, trait::kCoordinates | trait::kSan)) {
    reading = choose_by_replay(record, start, rank_question(record, reading, forced),
                               trait::kCoordinates | trait::kSan);
  }
  record.notation = notation_of(record, reading);
  return reading;
}

}  // namespace xiangqi
