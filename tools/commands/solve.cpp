#include <array>
#include <atomic>
#include <chrono>
#include <mutex>
#include <utility>

#include "cli/writing_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// A game that waits for the solver, and then what the solver made of it.
struct HeldGame {
  InputFile file;
  bool had_errors = false;
  bool was_cut = false;  ///< The game was cut at a bad move.
  Game game{};
  std::optional<Solution> solution{};
  std::vector<ExtractedProblem> extracted{};
};

/// The pipeline hands hundreds of games to a thread at once, which would leave one thread with a
/// whole book. So those threads only read. The games are held until the input pauses, and the
/// threads then take them one by one.
class SolveCommand : public CommandFor<KeptGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"solve",
            tr("Prove mating problems, and write the games"),
            {{tr("Check a book of problems, and list the flawed ones"),
              "xiangqi solve book/ --report verdicts.jsonl -o checked.pgn"},
             {tr("Solve one position"), "xiangqi solve --fen '4k4/9/9/R8/1R7/9/9/9/9/3K5 w'"},
             {tr("Make problems from played games"),
              "xiangqi solve games/ --extract -o problems.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("checks-only", solving_.checks_only, tr("Look only for mates by unbroken checks"));
    options.number("max", "N", 1, kLongestMate,
                   tr("Look for mates in at most N moves, and search all moves that far"),
                   [this](int length) { solving_.max_moves = length; });
    options.number("nodes", "N", 1, 2'000'000'000,
                   tr("How many positions a search may visit (default: 20000000)"),
                   [this](int nodes) { solving_.nodes = static_cast<std::uint64_t>(nodes); });
    options.flag("extract", extracts_,
                 tr("Write the unique mates in the games as problems instead"));
    options.path("report", "FILE", report_path_,
                 tr("List each problem's verdict in this file as JSON"));
    WritingCommand::declare_own(options);
  }

  void start() override {
    solving_.language = program_language();
    solving_.referee = common().reading.referee;
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void prepare_game(const JobInput& input, KeptGame& game) const override {
    if (make_writable(input, game)) {
      mirror_if_asked(input.game);
      add_tags_from_file(input.game);
      game.has_output = true;
      game.game = input.game;
    }
    keep_original(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, KeptGame& game) override {
    if (!handle_errors(file, number, game)) {
      flush_held_games();
      return false;
    }
    if (!game.has_output) return true;
    game.game.number = number;
    held_.push_back({{file.name, file.relative_path, file.serial},
                     !game.errors.empty(),
                     game.encoded.cut,
                     std::move(game.game)});
    return true;
  }

  void flush_held_games() override {
    std::vector<HeldGame> games = std::exchange(held_, {});
    std::atomic<std::size_t> finished = 0;
    std::mutex progress_mutex;
    const auto show = [&] {
      const std::lock_guard lock(progress_mutex);
      const auto seconds =
          std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - started_);
      show_progress(tr("games finished: {games:commas} in {seconds:commas} s", searched_ + finished,
                       seconds.count()),
                    static_cast<double>(finished) / static_cast<double>(games.size()));
    };
    SolveOptions options = solving_;
    options.on_progress = [&](std::uint64_t /*nodes*/) {
      show();
      return true;
    };
    parallel_for(games.size(), threads(), [&](std::size_t index) {
      HeldGame& held = games[index];
      if (extracts_) {
        held.extracted = extract_problems(held.game, options);
      } else {
        held.solution = solve_problem(held.game, options);
      }
      ++finished;
      show();
    });
    searched_ += games.size();
    for (const HeldGame& held : games) extracts_ ? send_extracted(held) : send_solved(held);
  }

  void send_extracted(const HeldGame& held) {
    for (const ExtractedProblem& extracted : held.extracted) {
      ++(extracted.was_played ? played_ : not_played_);
      if (report_) report_->write(solution_json(held.game, extracted));
      encode_and_send(held, extracted.problem, false);
    }
  }

  void send_solved(const HeldGame& held) {
    encode_and_send(held, held.game, held.was_cut);
    if (!held.solution) return;
    const Solution& solution = *held.solution;
    ++verdicts_.at(static_cast<std::size_t>(solution.verdict));
    flawed_ += solution.is_flawed ? 1 : 0;
    if (solution.mate_in > solution.quiet_moves_to) ++proved_by_checks_;
    if (report_) report_->write(solution_json(held.game, solution));
    const bool is_listed =
        solution.is_flawed || solution.verdict == ProblemVerdict::kUnknown || common().job.fen;
    if (is_listed && !common().quiet) log(listing_of(held.game, solution));
  }

  /// The problem's line in the list of flawed and undecided problems.
  [[nodiscard]] std::string listing_of(const Game& game, const Solution& solution) const {
    const Notation notation =
        common().notation.value_or(game.notation.value_or(Notation::kChinese));
    return line_about(game, describe(position_at(game, kRoot), solution, notation),
                      name(solution.verdict));
  }

  void encode_and_send(const HeldGame& held, const Game& game, bool was_cut) {
    ConvertedGame converted;
    converted.encoded.cut = was_cut;
    encode(game, converted);
    if (converted.has_output) return send(held.file, game.number, converted.encoded);
    log(converted.log.fill(game.number));
    if (!held.had_errors) count_late_error();
  }

  void finish() override {
    flush_held_games();
    WritingCommand::finish();
    close_report(report_);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    if (extracts_) {
      notes += tr("problems found: {count:commas}; the first move was played in {played:commas}",
                  played_ + not_played_, played_) +
               '\n';
      return;
    }
    std::uint64_t problems = 0;
    std::vector<std::string> verdicts;
    for (std::size_t i = 0; i < verdicts_.size(); ++i) {
      problems += verdicts_[i];
      if (verdicts_[i] > 0)
        verdicts.push_back(count_of_verdict(static_cast<ProblemVerdict>(i), verdicts_[i]));
    }
    if (problems == 0 && searched_ > 0)
      notes += tr("no game starts from a position of its own; --extract finds problems in played "
                  "games") +
               '\n';
    if (problems == 0) return;
    counts.push_back(tr_n("{count} problem", "{count:commas} problems", problems));
    if (flawed_ > 0) counts.push_back(tr("{count:commas} flawed", flawed_));
    notes += tr("verdicts: {counts:commas}", verdicts) + '\n';
    if (verdicts_.back() > 0)
      notes += tr("a larger --nodes may decide the unknown problems") + '\n';
    if (proved_by_checks_ > 0 && !solving_.checks_only) {
      notes += tr_n(
                   "{count} mate is proved among checks, but quiet moves were not searched to its "
                   "length; see --nodes",
                   "{count:commas} mates are proved among checks, but quiet moves were not "
                   "searched to their length; see --nodes",
                   proved_by_checks_) +
               '\n';
    }
  }

  static std::string count_of_verdict(ProblemVerdict verdict, std::uint64_t count) {
    // TRANSLATORS: Each of these counts the problems with one verdict. Keep the English word in
    // brackets, as it is the value of the tag Verdict.
    const std::array counts{
        tr("{count:commas} unique", count),    tr("{count:commas} several-keys", count),
        tr("{count:commas} wrong-key", count), tr("{count:commas} shorter", count),
        tr("{count:commas} longer", count),    tr("{count:commas} no-mate", count),
        tr("{count:commas} unknown", count)};
    return counts.at(static_cast<std::size_t>(verdict));
  }

  SolveOptions solving_;
  bool extracts_ = false;
  std::optional<std::string> report_path_;

  std::optional<OutputFile> report_;
  std::vector<HeldGame> held_;
  std::uint64_t searched_ = 0;  // Games that the solver has finished, before those in `held_`.
  Clock::time_point started_ = Clock::now();
  std::array<std::uint64_t, static_cast<std::size_t>(ProblemVerdict::kUnknown) + 1> verdicts_{};
  std::uint64_t flawed_ = 0;
  std::uint64_t proved_by_checks_ = 0;
  // The extracted problems whose first move was played in the game, and the others.
  std::uint64_t played_ = 0;
  std::uint64_t not_played_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<SolveCommand>(); }

}  // namespace xiangqi::cli
