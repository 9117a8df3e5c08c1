// What all commands that read games share: the input options, diagnostics, the summary and the
// exit status. A command adds the pipeline's last step.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "cli/output/path_register.hpp"
#include "cli/output/sinks.hpp"
#include "cli/progress.hpp"
#include "xiangqi/files.hpp"

namespace xiangqi::cli {

/// What is kept of a game between the thread that reads it and its turn in the output. A command
/// that must keep more derives a type of its own, and names it in `CommandFor`.
struct PreparedGame : JobOutput {
  [[nodiscard]] std::size_t bytes() const override;
  /// Makes it ready for another game; its memory is reused.
  virtual void clear();

  /// Whether its turn puts anything on the output.
  [[nodiscard]] virtual bool prints() const { return !out.empty(); }

  NumberedText out;  ///< For the output.
  NumberedText log;  ///< For standard error.
  FaultScope fault_scope = FaultScope::kNone;
  std::vector<Code> errors;
  std::size_t warnings = 0;
  /// The user asked for such games to be dropped, so its errors do not count.
  bool excused = false;
  /// Its tags show that the user did not ask for it, so its faults count but are not shown.
  bool muted = false;
};

/// What kind of file a command writes.
struct Content {
  std::string_view name;  ///< The name of its format; empty for plain text.
  std::string_view extension = ".txt";
  bool is_text = true;
  bool is_games = false;  ///< It is one of the formats of games.
};
inline constexpr Content kJsonLines{"JSON", ".jsonl"};

/// A run calls `start`, then the two steps of `CommandFor` for each game, then `finish`.
class GameCommand : public Command, private GameJob {
 public:
  void declare(Options& options) final;
  std::optional<ExitStatus> run(std::vector<std::string> inputs) final;

 protected:
  virtual void declare_own(Options& options) = 0;
  /// Whether, with nothing to read, it takes the opening position.
  [[nodiscard]] virtual bool defaults_to_opening() const { return false; }
  /// Checks the options and opens what it will write to.
  virtual void start() {}
  virtual void finish() {}
  /// For a command that holds games back: the input has paused, so it is to send them now.
  virtual void catch_up() {}
  [[nodiscard]] virtual Content content() const { return {}; }
  /// Whether the output can be read back as games. If not, it is known before the work that it
  /// would lose those of an old file.
  [[nodiscard]] virtual bool may_write_games() const;
  /// Whether the output has more than what is written for no games at all.
  [[nodiscard]] virtual bool has_product() const { return !output_->is_empty(); }
  /// Adds to the summary's first line, and may add lines of its own.
  virtual void summarise(std::vector<std::string>& /*counts*/, std::string& /*notes*/) const {}
  /// Whether the summary is worth showing even for a single sound game.
  [[nodiscard]] virtual bool always_summarises() const { return false; }
  /// Runs on any thread, for a change that bears on which faults the game has.
  virtual void before_judging(Game& /*game*/) const {}
  /// Where diagnostics go; null drops them.
  [[nodiscard]] virtual NumberedText* diagnostics_in(PreparedGame& game) const { return &game.log; }

  [[nodiscard]] const CommonOptions& common() const { return common_; }
  [[nodiscard]] CommonOptions& common() { return common_; }
  [[nodiscard]] int threads() const;
  [[nodiscard]] bool output_has_colour() const;
  [[nodiscard]] bool output_is_terminal() const;
  [[nodiscard]] OutputFile& output() { return *output_; }
  [[nodiscard]] PathRegister& paths() { return *paths_; }
  void show_boards_in_diagnostics() { diagnostic_style_.board = true; }
  void send_diagnostics_to_output() { diagnostic_style_.colour = output_has_colour(); }
  /// For when there is nothing to write and an empty file would not be valid.
  void keep_old_output() { keeps_old_output_ = true; }
  /// To standard error, in its turn.
  void log(std::string_view text);
  /// Logs a warning about the run itself, unless --quiet was given.
  void warn(std::string_view message);
  /// Reports something that makes the exit status 2, and lets the run go on.
  void fail(std::string_view message);
  [[nodiscard]] FailureHandler failure_handler() {
    return [this](std::string_view message) { fail(message); };
  }
  /// Makes the folder of --out-dir.
  [[nodiscard]] std::unique_ptr<FolderSink> open_out_dir(const std::string& folder);
  /// Puts a finished output in its place, by the rule for replacing a file. False if that failed.
  bool commit(OutputFile& file, std::string_view format, bool is_worth_keeping);
  /// Counts a game as one with errors, after it was taken as sound.
  void count_late_error() { ++broken_games_; }
  /// For slow work within `take_game`: shows what is written so far, and this line on a terminal.
  void show_progress(const std::string& line);
  /// Adds an error that only writing the game reveals.
  void add_error(const Game& game, PreparedGame& prepared, Code code, Message message) const;
  /// Says so if the game has no such ply, unless a bad move is the reason.
  void note_early_end(const JobInput& input, PreparedGame& game, std::optional<int> ply) const;

  /// Writes `game.out` to the output.
  void print(std::uint64_t number, PreparedGame& game);

 private:
  // `CommandFor` gives these their types.
  [[nodiscard]] virtual std::unique_ptr<PreparedGame> make_prepared() const = 0;
  virtual void prepare_untyped(const JobInput& input, PreparedGame& game) const = 0;
  virtual bool take_untyped(const InputFile& file, std::uint64_t number, PreparedGame& game) = 0;

  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const final;
  void prepare(const JobInput& input, JobOutput& product) const final;
  bool take(const InputFile& file, std::uint64_t number, JobOutput& product) final;
  void take_unreadable(const InputFile& file, const Message& error) final;
  void take_skipped(const InputFile& file) final;
  void pause(std::uint64_t bytes_read) final;

  [[nodiscard]] bool has_colour(bool terminal) const;
  void open_output();
  void close_output();
  void flush_log();
  void print_summary();
  [[nodiscard]] ExitStatus status() const;

  CommonOptions common_;
  ReportOptions diagnostic_style_;
  std::unique_ptr<PathRegister> paths_;
  std::set<std::string> unread_folders_;
  std::unique_ptr<OutputFile> output_;
  std::optional<Progress> progress_;
  std::string log_;  // Not yet on standard error.

  std::uint64_t games_ = 0;
  std::uint64_t broken_games_ = 0;
  std::uint64_t broken_files_ = 0;
  std::uint64_t warnings_ = 0;
  std::uint64_t muted_games_ = 0;
  bool muted_an_error_ = false;
  std::uint64_t skipped_files_ = 0;
  std::vector<std::string> first_skipped_;  // Their names, for the summary.
  std::uint64_t failures_ = 0;  // Of reading or writing, as opposed to faults of records.
  bool stopped_ = false;
  bool keeps_old_output_ = false;
};

/// The base of a command that keeps a `Prepared` for each game. `Base` is `GameCommand`, or one of
/// the classes that add to it what several commands share.
template <std::derived_from<PreparedGame> Prepared, class Base = GameCommand>
class CommandFor : public Base {
 protected:
  /// Runs on any thread, many at once. Faults of whole files come here too.
  virtual void prepare_game(const JobInput& input, Prepared& game) const = 0;
  /// Runs in input order; false ends the run. `number` is 0 for a fault of a whole file.
  virtual bool take_game(const InputFile& /*file*/, std::uint64_t number, Prepared& game) {
    this->print(number, game);
    return true;
  }

 private:
  [[nodiscard]] std::unique_ptr<PreparedGame> make_prepared() const final {
    return std::make_unique<Prepared>();
  }
  void prepare_untyped(const JobInput& input, PreparedGame& game) const final {
    prepare_game(input, static_cast<Prepared&>(game));
  }
  bool take_untyped(const InputFile& file, std::uint64_t number, PreparedGame& game) final {
    return take_game(file, number, static_cast<Prepared&>(game));
  }
};

}  // namespace xiangqi::cli
