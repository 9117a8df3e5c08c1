#include <algorithm>
#include <chrono>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "cli/writing_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

/// The summary's lines for the players who made the most moves, and for the worst errors.
std::string summary_of(const ErrorTally& tally) {
  constexpr std::size_t kMaxPlayersShown = 12;
  using Entry = std::pair<const ErrorTally::PlayerKey, ErrorTally::Player>;
  const auto& players = tally.players();
  std::vector<const Entry*> shown;
  shown.reserve(players.size());
  for (const auto& entry : players) shown.push_back(&entry);
  std::stable_sort(shown.begin(), shown.end(),
                   [](const auto* a, const auto* b) { return a->second.moves > b->second.moves; });
  shown.resize(std::min(shown.size(), kMaxPlayersShown));

  std::string text;
  for (const auto* const entry : shown) {
    const auto& [key, player] = *entry;
    const std::vector<std::string> counts{
        tr_n("{count} move", "{count:commas} moves", player.moves),
        tr_n("{count} inaccuracy", "{count:commas} inaccuracies", player.judged[1]),
        tr_n("{count} mistake", "{count:commas} mistakes", player.judged[2]),
        tr_n("{count} blunder", "{count:commas} blunders", player.judged[3])};
    const std::string who = key.first.empty() ? tr("{side} (no name)", key.second) : key.first;
    const double mean = player.loss / static_cast<double>(player.moves);
    text += printable(tr("{player}: {counts:commas}; mean loss {loss}%", who, counts,
                         fmt::format("{:.1f}", mean)));
    text += '\n';
  }
  if (const std::size_t more = players.size() - shown.size(); more > 0) {
    text += tr_n("and {count} more player; --report lists all",
                 "and {count:commas} more players; --report lists all", more) +
            '\n';
  }
  if (!tally.worst().empty()) text += tr("the worst moves:") + '\n';
  for (const auto& [game, turn, move, best, judged] : tally.worst()) {
    const std::string line =
        judged.loses_by_repetition
            ? tr("{game}, {turn}: {move} loses by repetition; best was {best}", game, turn, move,
                 best)
            // TRANSLATORS: As in "a.pgn, game 2, move 9 (Red): Wang R2+6?? (1.20 to -4.31); best
            // was C2=5".
            : tr("{game}, {turn}: {move} ({before} to {after}); best was {best}", game, turn, move,
                 format_evaluation(judged.before), format_evaluation(judged.after), best);
    text.append("  ").append(printable(line)) += '\n';
  }
  return text;
}

/// The pipeline hands games to its threads in batches, which would leave engines idle. So those
/// threads only read. Each game then waits in `waiting_`, in order, while a pool of engines works
/// on it.
class AnalyseCommand : public CommandFor<KeptGame, WritingCommand> {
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
               if (sign == std::string::npos)
                 throw UsageError(tr("give a name and a value, as in Hash=256"));
               engine_.settings.emplace_back(trim_spaces(text.substr(0, sign)),
                                             text.substr(sign + 1));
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
    const EnginePool::Startup& engine = pool_.emplace(engine_, threads()).startup();
    paths().add_side_input(engine.path);
    WritingCommand::start();
    if (!engine.passed_over.empty()) warn(engine.passed_over.text(program_language()));
    if (engine_.program.empty() && !common().quiet)
      log("xiangqi: " + printable(tr("using the engine {engine}", engine.program)) + "\n");
    if (report_path_) open_report(*report_path_, report_);
    if (problems_path_) open_problems(*problems_path_);
    for (const std::string& option : engine.unknown_settings) {
      warn(tr("the engine {engine} lists no option \"{name}\", and may ignore it", engine.program,
              option));
    }
  }

  void open_problems(const std::string& path) {
    if (path == report_path_) {
      throw UsageError(tr("{option} and {other} are both {file}; name two files", "--problems",
                          "--report", path));
    }
    const std::string ending = extension_of(path);
    if (ending != ".pgn" && (ending == ".html" || has_format_extension(path)))
      throw UsageError(tr("--problems writes PGN, so give {file} the ending .pgn", path));
    open_report(path, problems_, "--problems", {"pgn", ".pgn", true, true},
                int{kLongestBetterLine} + 1);
  }

  /// The game is also encoded without analysis, to be written so if the engine fails.
  void prepare_game(const JobInput& input, KeptGame& game) const override {
    convert(input, game);
    if (game.has_output) game.game = input.game;
  }

  struct Waiting {
    InputFile file;
    Game game;
    EncodedGame plain;  ///< The game without analysis.
    bool had_errors = false;
    bool is_queued = false;  ///< False for a broken game that is kept as it was.
  };

  bool take_game(const InputFile& file, std::uint64_t number, KeptGame& game) override {
    if (!handle_errors(file, number, game)) {
      flush_held_games();
      return false;
    }
    if (!game.has_output) return true;
    game.game.number = number;
    const bool is_playable = !game.game.abandoned && game.game.bad_moves.empty();
    if (is_playable) pool_->submit(game.game, common().reading.referee);
    waiting_.push_back({{file.name, file.relative_path, file.serial},
                        std::move(game.game),
                        game.encoded,
                        !game.errors.empty(),
                        is_playable});
    send_until(4 * pool_->size());
    return true;
  }

  void flush_held_games() override { send_until(0); }

  /// Writes the games whose analysis is ready, and waits for more until at most `left` remain.
  void send_until(std::size_t left) {
    while (!waiting_.empty()) {
      const bool must_wait = waiting_.size() > left;
      if (!waiting_.front().is_queued ||
          pool_->wait_for_oldest(std::chrono::milliseconds(must_wait ? 100 : 0))) {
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
    Game& game = waiting.game;
    if (!waiting.is_queued) return send(waiting.file, game.number, waiting.plain);
    const Notation notation =
        common().notation.value_or(game.notation.value_or(Notation::kChinese));
    std::vector<JudgedMove> moves;
    try {
      moves = pool_->annotate_oldest(game, notation, program_language());
    } catch (const EngineError& error) {
      const std::string why =
          tr("game {number} is written without analysis: {why}", std::to_string(game.number),
             error_text(error, program_language()));
      return send_plain(waiting, printable(game.file + ": error: " + why) + " [engine-failed]\n");
    }
    const std::string errors = tally_.add(game, moves, notation);
    if (report_) report_->write(errors);
    if (problems_) {
      for (const Game& problem : errors_as_problems(game, moves, notation))
        problems_->write(xiangqi::write_game(problem, "pgn", notation).bytes);
    }
    ConvertedGame analysed;
    analysed.encoded.cut = waiting.plain.cut;
    encode(game, analysed);
    if (!analysed.has_output) return send_plain(waiting, analysed.log.fill(game.number));
    ++analysed_;
    send(waiting.file, game.number, analysed.encoded);
  }

  /// Logs why the analysis failed, and writes the game without analysis.
  void send_plain(Waiting& waiting, std::string_view why) {
    log(why);
    if (!waiting.had_errors) count_late_error();
    send(waiting.file, waiting.game.number, waiting.plain);
  }

  void finish() override {
    flush_held_games();
    WritingCommand::finish();
    if (report_) report_->write(tally_.players_json());
    close_report(report_);
    close_report(problems_);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    counts.push_back(
        tr("{count:commas} analysed by {engine}", analysed_, printable(pool_->startup().name)));
    const EnginePool::Counts engine_counts = pool_->counts();
    if (engine_counts.restarts > 0) {
      notes +=
          tr_n("the engine failed and was restarted {count} time",
               "the engine failed and was restarted {count:commas} times", engine_counts.restarts) +
          '\n';
    }
    if (engine_counts.cut_short > 0) {
      notes += tr_n("{count} search showed no progress and was cut short; see --patience",
                    "{count:commas} searches showed no progress and were cut short; see --patience",
                    engine_counts.cut_short) +
               '\n';
    }
    notes += summary_of(tally_);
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
