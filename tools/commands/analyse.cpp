#include <algorithm>
#include <chrono>
#include <deque>
#include <utility>

#include "cli/error_tally.hpp"
#include "cli/writing_command.hpp"
#include "engine/annotation.hpp"
#include "engine/pool.hpp"
#include "engine/problem.hpp"
#include "formats/format.hpp"
#include "game/edit.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/engines.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::cli {
namespace {

/// `out` has it without analysis, which is what is written if the engine fails.
struct GameToAnalyse : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    // Its tags and notes are about as large as their written form.
    return ConvertedGame::bytes() + out.bytes() + game.nodes.capacity() * sizeof(Node);
  }
  void clear() override {
    ConvertedGame::clear();
    game = {};
  }

  Game game;
  Result closing_result = Result::kUnknown;
};

/// The pipeline hands games out in batches, which would leave engines idle. So its threads only
/// read, and each game waits here, in order, while a pool of engines works on it.
class AnalyseCommand : public CommandFor<GameToAnalyse, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"analyse",
            tr("Have an engine judge every move, and write the games"),
            {{tr("Mark the mistakes in a game, and show what was better"),
              "xiangqi analyse game.pgn -o analysed.pgn"},
             {tr("Run four engines, and list every mistake as JSON"),
              "xiangqi analyse games/ --engine pikafish -j 4 --report report.json -o all.pgn"},
             {tr("Set an option of the engine"),
              "xiangqi analyse game.pgn --engine pikafish --option \"Hash=256\""}}};
  }

  void declare_own(Options& options) override {
    options.path("engine", "FILE", program_,
                 tr("The program of a UCI or UCCI engine (default: a known one that is found)"));
    declare_limit(options, "depth", "N", SearchLimit::kDepth, 200,
                  tr("Search each position this many plies deep"));
    declare_limit(options, "nodes", "N", SearchLimit::kNodes, 2'000'000'000,
                  tr("Or search this many nodes (default: 50000)"));
    declare_limit(options, "time", "MS", SearchLimit::kMilliseconds, 86'400'000,
                  tr("Or search for this many milliseconds"));
    options
        .add("option", "NAME=VALUE", tr("Set an option of the engine"),
             [this](const std::string& text) {
               const std::size_t sign = text.find('=');
               if (sign == kNotFound)
                 throw UsageError(tr("give a name and a value, as in Hash=256"));
               engine_.settings.emplace_back(trim(text.substr(0, sign)), text.substr(sign + 1));
             })
        .repeatable = true;
    options.choice("protocol", "NAME", {"uci", "ucci"},
                   tr("What the engine speaks (default: found out)"),
                   [this](std::size_t i) { engine_.protocol = static_cast<EngineProtocol>(i); });
    options.number("patience", "MS", 1, 86'400'000,
                   tr("How long the engine may show no progress (default: 15000)"),
                   [this](int time) { engine_.patience = std::chrono::milliseconds(time); });
    options.path("report", "FILE", report_path_,
                 tr("List the errors, and each player's totals, in this file as JSON"));
    options.path("problems", "FILE", problems_path_,
                 tr("Write each error in this file as a problem, in PGN"));
    WritingCommand::declare_own(options);
  }

  void declare_limit(Options& options, std::string name, std::string value, SearchLimit limit,
                     int most, std::string help) {
    options.number(std::move(name), std::move(value), 1, most, std::move(help),
                   [this, limit](int amount) {
                     if (engine_.amount && engine_.limit != limit)
                       throw UsageError(tr("give only one of --depth, --nodes and --time"));
                     engine_.limit = limit;
                     engine_.amount = amount;
                   });
  }

  void start() override {
    engine_.program = program_.value_or("");
    const Evaluator& first = pool_.emplace(engine_, threads()).first();
    paths().add_side_input(first.launch().program.text());
    WritingCommand::start();
    const std::string& program = first.launch().options.program;
    if (!first.passed_over().empty() && !common().quiet)
      log("xiangqi: warning: " + printable(first.passed_over().text(program_language())) + "\n");
    if (engine_.program.empty() && !common().quiet)
      log("xiangqi: " + printable(tr("using the engine {engine}", program)) + "\n");
    if (report_path_) open_report(*report_path_, report_);
    if (problems_path_) open_problems(*problems_path_);
    for (const std::string& option : first.unknown_settings()) {
      const std::string words =
          tr("the engine {engine} lists no option \"{name}\", and may ignore it", program, option);
      if (!common().quiet) log("xiangqi: warning: " + printable(words) + "\n");
    }
  }

  void open_problems(const std::string& path) {
    if (path == report_path_) {
      throw UsageError(tr("{option} and {other} are both {file}; name two files", "--problems",
                          "--report", path));
    }
    const std::string ending = lower_case(path.substr(std::min(path.rfind('.'), path.size())));
    const auto has_ending = [&](const Format& format) { return format.extension == ending; };
    if (ending != ".pgn" &&
        (ending == ".html" || std::any_of(formats().begin(), formats().end(), has_ending)))
      throw UsageError(tr("--problems writes PGN, so give {file} the ending .pgn", path));
    open_report(path, problems_, "--problems", int{kLongestBetterLine} + 1);
  }

  void prepare_game(const CheckedRecord& checked, GameToAnalyse& game) const override {
    if (make_writable(checked, game)) write_game(checked, game);
    if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
    if (!game.has_output) return;
    game.game = static_cast<const Game&>(checked.record);
    game.closing_result = checked.record.closing_result;
  }

  struct Waiting {
    SourceFile file;
    std::uint64_t number = 0;
    GameToAnalyse held;
    std::shared_ptr<const EnginePool::Order> order;
  };

  bool take_game(const SourceFile& file, std::uint64_t number, GameToAnalyse& game) override {
    if (!screen(file, number, game)) {
      catch_up();
      return false;
    }
    if (!game.has_output) return true;
    Waiting& waiting = waiting_.emplace_back();
    waiting.file.name = file.name;
    waiting.file.relative_path = file.relative_path;
    waiting.file.serial = file.serial;
    waiting.number = number;
    GameToAnalyse& held = waiting.held;
    held.out = game.out;
    held.lost = game.lost;
    held.errors = game.errors;
    held.cut = game.cut;
    held.closing_result = game.closing_result;
    held.game = std::move(game.game);
    waiting.order =
        pool_->submit({start_position(held.game), main_line(held.game), common().check.referee});
    send_until(4 * pool_->size());
    return true;
  }

  void catch_up() override { send_until(0); }

  /// Sends the games that are ready, and waits for others until only so many are left.
  void send_until(std::size_t left) {
    while (!waiting_.empty()) {
      const bool must_wait = waiting_.size() > left;
      if (pool_->await(*waiting_.front().order, std::chrono::milliseconds(must_wait ? 100 : 0))) {
        send_analysed(waiting_.front());
        waiting_.pop_front();
      } else if (!must_wait) {
        return;
      }
      show_progress(tr("games analysed: {games:commas}; positions: {positions:commas}", analysed_,
                       pool_->counts().positions));
    }
  }

  void send_analysed(Waiting& waiting) {
    GameToAnalyse& held = waiting.held;
    const EnginePool::Order& order = *waiting.order;
    if (!order.failure.empty()) {
      const Message why = msg::kNotAnalysed(std::to_string(waiting.number), order.failure);
      return send_plain(waiting, printable(waiting.file.name) +
                                     ": error: " + printable(why.text(program_language())) +
                                     " [engine-failed]\n");
    }
    Game& game = held.game;
    const Notation notation =
        common().notation.value_or(game.notation.value_or(Notation::kChinese));
    std::vector<JudgedMove> moves = order.analysis.judged();
    annotate(game, moves, notation, program_language());
    const std::string errors = tally_.add(waiting.file.name, waiting.number, game, moves, notation);
    if (report_) report_->write(errors);
    if (problems_) write_problems(game, moves, notation);
    // The first writing reflected it, as the comments need; the second will do so again.
    if (mirrors()) mirror(game);
    ConvertedGame written;
    written.cut = held.cut;
    write_game(game, waiting.file, held.closing_result, written);
    if (!written.has_output) return send_plain(waiting, written.log.fill(waiting.number, 0));
    ++analysed_;
    send(waiting.file, waiting.number, written);
  }

  void write_problems(const Game& game, std::span<const JudgedMove> moves, Notation notation) {
    std::size_t ply = 0;
    for_each_main_move(game, [&](NodeId, const Position& position) {
      const JudgedMove& judged = moves[ply++];
      // A problem's FEN has no history, so a repetition makes none.
      if (judged.judgement == Judgement::kNone || judged.loses_by_repetition) return;
      const Game problem = error_as_problem(game, position, judged, notation);
      problems_->write(xiangqi::write_game(problem, "pgn", notation).bytes);
    });
  }

  void send_plain(Waiting& waiting, std::string_view why) {
    log(why);
    if (waiting.held.errors.empty()) count_late_error();
    send(waiting.file, waiting.number, waiting.held);
  }

  void finish() override {
    catch_up();
    WritingCommand::finish();
    if (report_) report_->write(tally_.players_json());
    close_report(report_);
    close_report(problems_);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    counts.push_back(
        tr("{count:commas} analysed by {engine}", analysed_, printable(pool_->first().name())));
    const Evaluator::Mishaps mishaps = pool_->counts().mishaps;
    if (mishaps.restarts > 0) {
      notes += tr_n("the engine failed and was restarted {count} time",
                    "the engine failed and was restarted {count:commas} times", mishaps.restarts) +
               '\n';
    }
    if (mishaps.cut_short > 0) {
      notes += tr_n("{count} search showed no progress and was cut short; see --patience",
                    "{count:commas} searches showed no progress and were cut short; see --patience",
                    mishaps.cut_short) +
               '\n';
    }
    notes += tally_.summary();
  }

  std::optional<std::string> program_;
  EngineOptions engine_;
  std::optional<std::string> report_path_;
  std::optional<std::string> problems_path_;

  std::optional<OutputFile> report_;
  std::optional<OutputFile> problems_;
  std::optional<EnginePool> pool_;
  std::deque<Waiting> waiting_;
  ErrorTally tally_;
  std::uint64_t analysed_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_analyse() { return std::make_unique<AnalyseCommand>(); }

}  // namespace xiangqi::cli
