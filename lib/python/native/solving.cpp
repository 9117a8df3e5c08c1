// The library's solver, for xiangqi/_solving.py.
#include <utility>

#include "interpreter_lock.hpp"
#include "parts.hpp"
#include "record.hpp"

namespace xiangqi::python {
namespace {

/// Runs `work(game, options)` on a copy of the record's game, and returns that copy. Other Python
/// threads run meanwhile, and Ctrl-C interrupts the search.
template <class Work>
Game with_solver(Record& record, const nb::dict& given, Work&& work) {
  InterpreterLock lock;
  SolveOptions options;
  options.checks_only = option<bool>(given, "checks_only");
  options.max_moves = option<std::optional<int>>(given, "max_moves");
  options.nodes = option<std::optional<std::uint64_t>>(given, "nodes").value_or(options.nodes);
  options.language = language_of(option<std::string>(given, "language"));
  options.referee = record.settings();
  options.on_progress = [&](std::uint64_t /*nodes*/) {
    lock.check_signals();
    return true;
  };
  Game game = record.checked();
  lock.released([&] { work(game, options); });
  return game;
}

/// A solved game for Python: (the game, its line of the report, the finding as a message).
nb::tuple solved_values(Game game, const Solution& solution, const std::string& json,
                        const RefereeSettings& settings) {
  const Message finding =
      describe(position_at(game, kRoot), solution, game.notation.value_or(Notation::kUci));
  return nb::make_tuple(Record(std::move(game), settings), text_of(json), message_values(finding));
}

/// Returns None for a game that is no problem, unless `any_start`.
nb::object solve_record(Record& record, const nb::dict& given, bool any_start) {
  std::optional<Solution> solution;
  Game solved = with_solver(record, given, [&](Game& game, const SolveOptions& options) {
    solution = solve_problem(game, options);
    if (!solution && any_start) solution = solve(position_at(game, kRoot), options);
  });
  if (!solution) return nb::none();
  const std::string json = solution_json(solved, *solution);
  return solved_values(std::move(solved), *solution, json, record.settings());
}

nb::list extract_from_record(Record& record, const nb::dict& given) {
  std::vector<ExtractedProblem> problems;
  const Game source =
      with_solver(record, given, [&](const Game& game, const SolveOptions& options) {
        problems = extract_problems(game, options);
      });
  nb::list values;
  for (const ExtractedProblem& each : problems)
    values.append(
        solved_values(each.problem, each.solution, solution_json(source, each), record.settings()));
  return values;
}

}  // namespace

void bind_solving(nb::module_& module) {
  module.def("solve_record", &solve_record);
  module.def("extract_from_record", &extract_from_record);
}

}  // namespace xiangqi::python
