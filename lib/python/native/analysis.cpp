// The library's pool of engines, for xiangqi/_analysis.py.
#include <chrono>
#include <memory>
#include <utility>

#include "interpreter_lock.hpp"
#include "parts.hpp"
#include "record.hpp"

namespace xiangqi::python {
namespace {

EngineOptions engine_options(const nb::dict& given) {
  EngineOptions options;
  const auto program = option<nb::bytes>(given, "engine");
  options.program.assign(program.c_str(), program.size());
  options.settings = option<decltype(options.settings)>(given, "options");
  options.patience = std::chrono::milliseconds(option<int>(given, "patience"));
  if (const auto protocol = option<std::optional<std::string>>(given, "protocol"))
    options.protocol = protocol == "uci" ? EngineProtocol::kUci : EngineProtocol::kUcci;
  for (const auto& [key, limit] :
       {std::pair("depth", SearchLimit::kDepth), std::pair("nodes", SearchLimit::kNodes),
        std::pair("time", SearchLimit::kMilliseconds)}) {
    const auto amount = option<std::optional<int>>(given, key);
    if (!amount) continue;
    if (options.amount) throw std::invalid_argument("give only one of depth, nodes and time");
    options.limit = limit;
    options.amount = amount;
  }
  return options;
}

nb::tuple evaluation_values(const Evaluation& evaluation) {
  return nb::make_tuple(evaluation.centipawns, evaluation.mate, codes_of(evaluation.line));
}

/// An `EnginePool` that lets other Python threads run while it waits, and that Ctrl-C interrupts.
class Engines {
 public:
  Engines(const nb::dict& options, int jobs) {
    const EngineOptions engine = engine_options(options);
    lock_.released([&] { pool_ = std::make_unique<EnginePool>(engine, jobs); });
  }

  /// Queues the game for analysis. Returns false instead if it has a bad start or a bad move.
  bool submit(Record& record) {
    const Game& game = record.checked();
    if (game.abandoned || !game.bad_moves.empty()) return false;
    pool().submit(game, record.settings());
    return true;
  }

  /// Waits for the oldest game in the queue, which must be `record`. Returns an annotated copy of
  /// the game, its judged moves, and its errors as problems.
  nb::tuple finish_oldest(Record& record, OptionalName notation_name, std::string_view language) {
    Game game = record.checked();
    const Notation notation =
        notation_of(notation_name).value_or(game.notation.value_or(Notation::kChinese));
    EnginePool& engines = pool();
    lock_.released([&] {
      while (!engines.wait_for_oldest(std::chrono::milliseconds(50))) lock_.check_signals();
    });
    const std::vector<JudgedMove> judged =
        engines.annotate_oldest(game, notation, language_of(language));
    nb::list moves;
    for (const JudgedMove& move : judged) {
      moves.append(nb::make_tuple(code_of(game.nodes[move.node].move),
                                  evaluation_values(move.before), evaluation_values(move.after),
                                  move.loss, name(move.judgement), move.loses_by_repetition));
    }
    nb::list problems;
    for (Game& problem : errors_as_problems(game, judged, notation))
      problems.append(Record(std::move(problem), record.settings()));
    return nb::make_tuple(Record(std::move(game), record.settings()), moves, problems);
  }

  void close() {
    if (!lock_.busy()) pool_.reset();
  }

 private:
  EnginePool& pool() {
    if (!pool_ || lock_.busy())
      throw std::runtime_error("the engines are closed, or already at work");
    return *pool_;
  }

  InterpreterLock lock_;
  std::unique_ptr<EnginePool> pool_;
};

}  // namespace

void bind_analysis(nb::module_& module) {
  const nb::exception<EngineError> error(module, "EngineError", PyExc_RuntimeError);
  nb::class_<Engines>(module, "Engines", nb::is_final())
      .def(nb::init<const nb::dict&, int>())
      .def("submit", &Engines::submit)
      .def("finish_oldest", &Engines::finish_oldest, nb::arg(), nb::arg().none(), nb::arg())
      .def("close", &Engines::close);
}

}  // namespace xiangqi::python
