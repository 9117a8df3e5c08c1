// The base of all commands that read games. It handles the input options, the diagnostics, the
// summary and the exit status. A command adds two steps: `prepare_game` works on a game on any
// thread, and `take_game` then receives the results one at a time, in the order of the input.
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
#include "cli/output/file_kind.hpp"
#include "cli/output/path_register.hpp"
#include "cli/output/sinks.hpp"
#include "cli/progress.hpp"
#include "xiangqi/files.hpp"

namespace xiangqi::cli {

/// The result of `prepare_game`, which waits until `take_game` receives it. A command that must
/// keep more about a game derives its own type from this one, and passes that type to `CommandFor`.
struct PreparedGame : JobOutput {
  [[nodiscard]] std::size_t bytes() const override;
  /// Resets this object for another game, so that its memory can be reused.
  virtual void clear();

  /// Whether taking this game will write anything to the output.
  [[nodiscard]] virtual bool prints() const { return !out.empty(); }

  NumberedText out;  ///< Text for the output.
  NumberedText log;  ///< Text for standard error.
  FaultScope fault_scope = FaultScope::kNone;
  std::vector<Code> errors;
  std::size_t warnings = 0;
  /// True if the user asked for games with errors to be dropped, as with --sound. This game's
  /// errors are then neither shown nor counted in the exit status.
  bool ignores_errors = false;
  /// True if the game's tags alone fail the user's tests. Its faults are counted but not shown.
  bool hides_faults = false;
};

/// A line that names a game and says what was found about it, with a code for scripts at its end.
[[nodiscard]] std::string line_about(const Game& game, const Message& finding,
                                     std::string_view code);

/// A command that reads games. A run calls `start`, then `prepare_game` and `take_game` (see
/// `CommandFor`) for each game, and then `finish`.
class GameCommand : public Command, private GameJob {
 public:
  void declare(Options& options) final;
  std::optional<ExitStatus> run(std::vector<std::string> inputs) final;

 protected:
  /// Adds the command's own options, which the help lists before the common options.
  virtual void declare_own(Options& options) = 0;
  /// Whether the command uses the opening position when it is given no input.
  [[nodiscard]] virtual bool defaults_to_opening() const { return false; }
  /// Checks the options, and opens any files that the command writes besides the main output.
  virtual void start() {}
  /// Reads the inputs, by calling `read`. Most commands read all of them at once.
  virtual void read_inputs() { read(common_.job); }
  virtual void finish() {}
  /// Whether the command has found something that makes the exit status 1, as a fault does.
  [[nodiscard]] virtual bool has_findings() const { return false; }
  /// Called when the input pauses. A command that holds games back should write them now.
  virtual void flush_held_games() {}
  [[nodiscard]] virtual OutputFormat output_format() const { return {}; }
  /// Whether the output might be read back as games. If it cannot be, then it would lose any games
  /// in the file that it replaces, and the run is refused before the work begins.
  [[nodiscard]] virtual bool may_write_games() const;
  /// Whether the output has any real content, beyond what would be written for no games at all.
  [[nodiscard]] virtual bool has_real_output() const { return !output_->is_empty(); }
  /// Adds items such as "3 written" to `counts`, which make the summary's first line, and whole
  /// lines to `notes`, which follow it.
  virtual void summarise(std::vector<std::string>& /*counts*/, std::string& /*notes*/) const {}
  /// Whether the summary is worth showing even for a single sound game.
  [[nodiscard]] virtual bool always_summarises() const { return false; }
  /// Lets a command change a game before its faults are counted and reported. Runs on any thread.
  virtual void before_counting_faults(Game& /*game*/) const {}
  /// Returns the text to which a game's diagnostics are appended, or null to drop them.
  [[nodiscard]] virtual NumberedText* diagnostics_in(PreparedGame& game) const { return &game.log; }

  [[nodiscard]] const CommonOptions& common() const { return common_; }
  [[nodiscard]] CommonOptions& common() { return common_; }
  [[nodiscard]] int threads() const;
  [[nodiscard]] bool output_has_colour() const;
  [[nodiscard]] bool output_is_terminal() const;
  /// The exit status so far.
  [[nodiscard]] ExitStatus status() const;
  [[nodiscard]] OutputFile& output() { return *output_; }
  [[nodiscard]] PathRegister& paths() { return *paths_; }
  /// Passes the games to `prepare_game` and `take_game`. The summary counts those of the last call.
  void read(const JobOptions& input);
  /// Ends the reading after the current game, although nothing is wrong.
  void stop_reading() { has_enough_ = true; }
  void show_boards_in_diagnostics() { diagnostic_style_.board = true; }
  void send_diagnostics_to_output() { diagnostic_style_.colour = output_has_colour(); }
  /// Leaves the file of -o untouched. A command calls this if it has nothing to write and an empty
  /// file would not be valid in its format.
  void keep_old_output() { keeps_old_output_ = true; }
  /// Queues text for standard error. If the output is a terminal, the text is shown at once.
  void log(std::string_view text);
  /// Logs a warning about the run itself, unless --quiet was given.
  void warn(std::string_view message);
  /// Reports a failure to read or write. The run goes on, but its exit status will be 2.
  void fail(std::string_view message);
  [[nodiscard]] FailureHandler failure_handler() {
    return [this](std::string_view message) { fail(message); };
  }
  /// Creates the folder of --out-dir, and returns a sink that writes files into it.
  [[nodiscard]] std::unique_ptr<FolderSink> open_out_dir(const std::string& folder);
  /// Moves a finished file to its final path, unless that would lose games (see
  /// output/replacing.hpp, which also explains the arguments). On failure, reports it and returns
  /// false.
  bool commit(OutputFile& file, std::string_view format, bool is_worth_keeping);
  /// Counts one more game with errors, for an error that is found after the game was taken.
  void count_late_error() { ++broken_games_; }
  /// For slow work within `take_game`: flushes what has been written so far, and shows `line` as
  /// the progress line if standard error is a terminal. Within `flush_held_games`, a command may
  /// say what share of the held games it has finished, from 0 to 1, and so get a progress bar.
  void show_progress(const std::string& line, std::optional<double> share_done = std::nullopt);
  /// Adds an error that only writing the game reveals.
  void add_error(const Game& game, PreparedGame& prepared, Code code, Message message) const;
  /// Logs a note if the game ends before `ply`, unless a bad move is the reason.
  void note_early_end(const JobInput& input, PreparedGame& game, std::optional<int> ply) const;

  /// Writes `game.out` to the output.
  void print(std::uint64_t number, PreparedGame& game);

 private:
  // `CommandFor` implements these three, and casts the `PreparedGame` to the command's own type.
  [[nodiscard]] virtual std::unique_ptr<PreparedGame> make_prepared() const = 0;
  virtual void prepare_untyped(const JobInput& input, PreparedGame& game) const = 0;
  virtual bool take_untyped(const InputFile& file, std::uint64_t number, PreparedGame& game) = 0;

  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const final;
  void prepare(const JobInput& input, JobOutput& job_output) const final;
  bool take(const InputFile& file, std::uint64_t number, JobOutput& job_output) final;
  void take_unreadable(const InputFile& file, const Message& error) final;
  void take_skipped(const InputFile& file) final;
  void pause(std::uint64_t bytes_read) final;

  [[nodiscard]] bool has_colour(bool terminal) const;
  /// Whether a game's faults are among the first few, which are shown. Otherwise it counts them.
  [[nodiscard]] bool has_room_for_faults(const PreparedGame& game);
  void open_output();
  void close_output();
  void flush_log();
  void print_summary();

  CommonOptions common_;
  ReportOptions diagnostic_style_;
  std::unique_ptr<PathRegister> paths_;
  std::set<std::string> unread_folders_;
  std::unique_ptr<OutputFile> output_;
  std::optional<Progress> progress_;
  std::uint64_t bytes_of_earlier_reads_ = 0;
  // How much of the input had been read at the pause before last, and at the last pause. The held
  // games come from the bytes in between.
  std::uint64_t bytes_finished_ = 0;
  std::uint64_t bytes_taken_ = 0;
  std::string log_;  // Text that is waiting to be written to standard error.

  std::uint64_t games_ = 0;
  std::uint64_t broken_games_ = 0;
  std::uint64_t broken_files_ = 0;
  std::uint64_t warnings_ = 0;
  std::uint64_t games_with_hidden_faults_ = 0;
  bool has_hidden_error_ = false;
  // Errors and warnings have separate limits, so that many warnings cannot hide the first errors.
  std::uint64_t games_shown_with_errors_ = 0;
  std::uint64_t games_shown_with_warnings_ = 0;
  std::uint64_t faults_past_limit_ = 0;
  std::uint64_t skipped_files_ = 0;
  std::vector<std::string> first_skipped_;  // The first few skipped files, for the summary.
  std::uint64_t failures_ = 0;  // Failures to read or write, as opposed to faults in records.
  bool stopped_ = false;        // The run was ended at an error.
  bool has_enough_ = false;     // The command needs no further game.
  bool keeps_old_output_ = false;
};

/// The base of a command that keeps a `Prepared` for each game. `Base` is `GameCommand`, or one of
/// the classes that add to it what several commands share.
template <std::derived_from<PreparedGame> Prepared, class Base = GameCommand>
class CommandFor : public Base {
 protected:
  /// Works on one game. Many threads call this at once. It is also called for a fault of a whole
  /// file, for which `input.is_game()` is false.
  virtual void prepare_game(const JobInput& input, Prepared& game) const = 0;
  /// Receives the prepared games one at a time, in the order of the input. `number` is the game's
  /// number in its file, or 0 for a fault of a whole file. Returns false to end the run.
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
