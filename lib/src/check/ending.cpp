#include "check/ending.hpp"

#include <algorithm>

#include "messages/catalogue/games.hpp"

namespace xiangqi {
namespace {

/// Whether the game's latest ruling has the same reason and result as the verdict.
bool repeats_last_ruling(const Game& game, const Verdict& verdict) {
  return !game.rulings.empty() && game.rulings.back().reason == verdict.reason &&
         game.rulings.back().result == verdict.result;
}

/// Turns a verdict into a `Ruling`, which gets its explanation only if `explained` is set.
Ruling ruling_for(const Verdict& verdict, const Position& position, const History& history,
                  bool explained) {
  return explained ? history.ruling(verdict, position) : Ruling{history.ply(),
                                                                verdict.reason,
                                                                verdict.result,
                                                                {},
                                                                {},
                                                                rule_set_of(history.rules())};
}

/// Reports that the recorded result is missing, or that it contradicts the ruling.
void report_result(Record& record, const Speller& speller, Severity severity, Code code,
                   const Ruling& ruling) {
  const Message why = speller.in_own_ranks(ruling.data);
  // Only a ruling on repetition or the move limit depends on the rule set, so only its message
  // names the basis of the ruling.
  const Message basis = code == Code::kRulingMismatch ? rules_citation(ruling) : Message();
  const Span span = record.result_span.size != 0 ? record.result_span : record.written.back().span;
  report(record, severity, code,
         record.result == Result::kUnknown
             ? msg::kResultMissing(ruling.reason, ruling.result, why)
             : msg::kResultContradicted(record.result, ruling.reason, ruling.result, why, basis),
         span);
  record.findings.back().is_never_error = !ruling.certain;
}

}  // namespace

void note_ruling(Game& game, const Verdict& verdict, const Position& position,
                 const History& history, bool explained) {
  if (!repeats_last_ruling(game, verdict))
    game.rulings.push_back(ruling_for(verdict, position, history, explained));
}

void judge_ending(Record& record, const Speller& speller, const Position& position,
                  History& history, const RefereeSettings& settings, bool line_is_whole,
                  bool explained) {
  const std::optional<Verdict> forced = forced_ending(position);
  std::optional<Verdict> verdict = forced ? forced : history.verdict(position);
  if (forced && !record.rulings.empty() && record.rulings.back().ply == record.plies)
    record.rulings.pop_back();
  if (verdict) {
    record.ending = ruling_for(*verdict, position, history, explained);
    if (!repeats_last_ruling(record, *verdict)) record.rulings.push_back(*record.ending);
  }
  if (!line_is_whole || (verdict && verdict->result == record.result)) return;

  if (forced) {
    const bool missing = record.result == Result::kUnknown;
    report_result(record, speller, missing ? Severity::kWarning : Severity::kError,
                  missing ? Code::kResultMissing : Code::kResultMismatch,
                  history.ruling(*forced, position));
    return;
  }
  if (record.result == Result::kUnknown) return;
  const bool is_ruled = verdict.has_value();
  if (!is_ruled)
    verdict = history.repetition(position, std::min(settings.repetitions, kEngineRepetitions));
  // If neither side breaks a rule by repeating, the players may agree on any result, unless the
  // rule set has already required Red to vary.
  const bool any_result_fits = verdict && verdict->reason == Reason::kRepetition &&
                               (verdict->result == Result::kDraw || !is_ruled);
  if (verdict && !any_result_fits && verdict->result != record.result) {
    report_result(record, speller, Severity::kWarning, Code::kRulingMismatch,
                  history.ruling(*verdict, position));
  }
}

void compare_results(Record& record) {
  if (record.closing_result == Result::kUnknown || record.closing_result == record.result) return;
  report(record, Severity::kError, Code::kResultMismatch,
         msg::kTwoResults(record.result, record.closing_result), record.result_span);
}

}  // namespace xiangqi
