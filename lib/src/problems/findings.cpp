// A solution in words, and as JSON.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/problems.hpp"
#include "messages/names.hpp"
#include "text/json_line.hpp"
#include "xiangqi/solving.hpp"

namespace xiangqi {
namespace {

/// Says which lengths have no mate.
Message describe_lengths_ruled_out(const Solution& solution) {
  // The searches reach the length of a mate that they find, which is then not ruled out.
  const int most = solution.mate_at_most.value_or(kLongestMate + 1) - 1;
  const int by_checks = std::min(solution.checks_to, most);
  const int by_any = std::min(solution.quiet_moves_to, most);
  if (by_any == kLongestMate) return msg::kNoMateAtAll();
  if (by_checks == 0) return msg::kNothingRuledOut();
  if (by_checks == by_any) return msg::kNoMateWithin(by_any);
  const Message checks =
      by_checks == kLongestMate ? msg::kNoMateByChecks() : msg::kNoMateByChecksWithin(by_checks);
  return by_any == 0 ? checks : msg::kNoQuietMateWithin(checks, by_any);
}

/// Says what is known of a problem that has no proved shortest mate.
Message describe_without_mate(const Solution& solution) {
  Message finding = describe_lengths_ruled_out(solution);
  if (solution.mate_at_most) finding = msg::kMateAtMost(*solution.mate_at_most, finding);
  if (!solution.recorded_mate_in) return finding;
  if (solution.is_flawed) return msg::kMateNotForced(*solution.recorded_mate_in, finding);
  const bool is_proved =
      solution.mate_at_most && solution.mate_at_most <= solution.recorded_mate_in;
  return is_proved ? finding : msg::kMateNotProved(*solution.recorded_mate_in, finding);
}

Message describe_mate(const Position& start, const Solution& solution, int length,
                      Notation notation) {
  const auto spell = [&](Move move) {
    if (!start.is_legal(move))
      throw std::invalid_argument("the solution is not that of the position");
    return SpelledMove{move, format_move(start, move, notation)};
  };
  std::vector<SpelledMove> keys;
  keys.reserve(solution.keys.size());
  for (const Move key : solution.keys) keys.push_back(spell(key));
  const std::optional<int> recorded = solution.recorded_mate_in;
  switch (solution.verdict) {
    case ProblemVerdict::kWrongKey:
      return msg::kWrongKey(spell(solution.recorded.at(0)), length, keys);
    case ProblemVerdict::kShorter:
      return recorded ? msg::kShorterMate(*recorded, length, keys)
                      : msg::kRecordLeavesMate(length, keys);
    case ProblemVerdict::kLonger: return msg::kLongerMate(recorded.value_or(0), length, keys);
    default:
      return keys.size() == 1 ? msg::kOneKey(keys.front(), length)
                              : msg::kSeveralKeys(keys, length);
  }
}

ReportJson moves_as_json(const std::vector<Move>& moves) {
  ReportJson list = ReportJson::array();
  for (const Move move : moves) list.push_back(name(move));
  return list;
}

ReportJson length_as_json(std::optional<int> length) {
  return length ? ReportJson(*length) : ReportJson();
}

ReportJson solution_as_json(const Game& game, const Setup& start, const Solution& solution) {
  return {{"file", game.file},
          {"game", game.number},
          {"mate_in", length_as_json(solution.mate_in)},
          {"keys", moves_as_json(solution.keys)},
          {"line", moves_as_json(solution.line)},
          {"recorded", moves_as_json(solution.recorded)},
          {"quiet_moves_to", solution.quiet_moves_to},
          {"verdict", name(solution.verdict)},
          {"flawed", solution.is_flawed},
          {"objection", or_null(solution.objection.empty() ? "" : solution.objection.id())},
          {"recorded_mate_in", length_as_json(solution.recorded_mate_in)},
          {"checks_to", solution.checks_to},
          {"mate_at_most", length_as_json(solution.mate_at_most)},
          {"nodes", solution.nodes},
          {"title", or_null(title_of(game))},
          {"fen", format_fen(start)}};
}

}  // namespace

std::string_view name(ProblemVerdict verdict) {
  constexpr std::array<std::string_view, 7> kVerdictNames{
      "unique", "several-keys", "wrong-key", "shorter", "longer", "no-mate", "unknown"};
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

Message describe(const Position& start, const Solution& solution, Notation notation) {
  check_notation(notation);
  if (!solution.mate_in) return describe_without_mate(solution);
  const Message finding = describe_mate(start, solution, *solution.mate_in, notation);
  return solution.objection.empty() ? finding
                                    : msg::kFindingAndObjection(finding, solution.objection);
}

std::string solution_json(const Game& game, const Solution& solution) {
  return json_line(solution_as_json(game, game.start, solution));
}

std::string solution_json(const Game& game, const ExtractedProblem& extracted) {
  ReportJson object = solution_as_json(game, extracted.problem.start, extracted.solution);
  object["ply"] = extracted.ply;
  object["played"] = extracted.was_played;
  return json_line(object);
}

}  // namespace xiangqi
