// What all commands that read games share: the input options, diagnostics, the summary and the
// exit status. A command adds the pipeline's last step.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "cli/output/file_names.hpp"
#include "cli/output/path_register.hpp"
#include "cli/progress.hpp"
#include "io/output_file.hpp"
#include "io/pipeline.hpp"
#include "render/reports.hpp"
#include "repair/cut.hpp"
#include "search/duplicates.hpp"
#include "search/query.hpp"

namespace xiangqi::cli {

/// What is kept of a game between the thread that reads it and its turn in the output.
struct Outcome : Product {
  [[nodiscard]] std::size_t bytes() const override;

  NumberedText out;
  NumberedText log;  ///< Diagnostics.
  FaultScope scope = FaultScope::kNone;
  std::vector<Code> errors;
  std::vector<Code> warnings;
  bool excused =
      false;  ///< The user asked for such games to be dropped, so its errors do not count.

  // For writing.
  bool has_output = false;
  bool cut = false;
  std::string original;
  std::vector<Message> lost;

  // For selecting.
  Match match = Match::kYes;
  std::optional<Hash> key;
  bool annotated = false;

  // For counting.
  int plies = 0;
  Result result = Result::kUnknown;
  std::optional<Reason> ending;
  std::string group;
  std::optional<Arrival> arrival;
};

class GameCommand : public Command, private Job {
 public:
  void declare(Options& options) final;
  std::optional<ExitStatus> run(std::vector<std::string> inputs) final;

 protected:
  virtual void declare_own(Options& options) = 0;
  /// Whether, with nothing to read, it takes the opening position.
  [[nodiscard]] virtual bool defaults_to_opening() const { return false; }
  /// Checks the options and opens what it will write to.
  virtual void start() {}
  /// Runs on any thread. Faults of whole files come here too.
  virtual void prepare_game(const CheckedRecord& found, Outcome& outcome) const = 0;
  /// Runs in input order; false ends the run. By default it writes `outcome.out`.
  virtual bool take_game(const SourceFile& file, std::uint64_t number, Outcome& outcome);
  virtual void finish() {}
  [[nodiscard]] virtual Content content() const { return {}; }
  /// Whether the output has more than what is written for no games at all.
  [[nodiscard]] virtual bool has_product() const { return !output_->is_empty(); }
  /// Adds to the summary's first line, and may add lines of its own.
  virtual void summarise(std::vector<std::string>& /*counts*/, std::string& /*notes*/) const {}
  /// Whether the summary is worth showing even for a single sound game.
  [[nodiscard]] virtual bool always_summarises() const { return false; }
  /// Where diagnostics go; null drops them.
  [[nodiscard]] virtual NumberedText* diagnostics_in(Outcome& outcome) const {
    return &outcome.log;
  }

  [[nodiscard]] const CommonOptions& common() const { return common_; }
  [[nodiscard]] CommonOptions& common() { return common_; }
  [[nodiscard]] int threads() const;
  [[nodiscard]] Palette palette_for_output() const;
  [[nodiscard]] bool output_is_terminal() const;
  [[nodiscard]] OutputFile& output() { return *output_; }
  [[nodiscard]] PathRegister& paths() { return *paths_; }
  void show_boards_in_diagnostics() { diagnostic_style_.boards = true; }
  void send_diagnostics_to_output() { diagnostic_style_.palette = palette_for_output(); }
  /// For when there is nothing to write and an empty file would not be valid.
  void keep_old_output() { keeps_old_output_ = true; }
  /// Reports something that makes the exit status 2, and lets the run go on.
  void fail(std::string_view message);
  /// Adds an error that only writing the game reveals.
  void add_error(const CheckedRecord& found, Outcome& outcome, Code code,
                 std::string message) const;

 private:
  [[nodiscard]] std::unique_ptr<Product> make_product() const final;
  void prepare(const CheckedRecord& found, Product& product) const final;
  bool take(const SourceFile& file, std::uint64_t number, Product& product) final;
  void take_unreadable(const SourceFile& file, std::string_view why) final;
  void take_skipped(const SourceFile& file) final;
  void pause(std::uint64_t bytes_read) final;

  [[nodiscard]] Palette palette_for(bool terminal) const;
  void open_output();
  void close_output();
  void log(std::string_view text);
  void flush_log();
  void print_summary();
  [[nodiscard]] ExitStatus status() const;

  CommonOptions common_;
  DiagnosticStyle diagnostic_style_;
  std::unique_ptr<PathRegister> paths_;
  std::set<std::string> unread_folders_;
  std::unique_ptr<OutputFile> output_;
  std::optional<Progress> progress_;
  std::string log_;

  std::uint64_t games_ = 0;
  std::uint64_t broken_games_ = 0;
  std::uint64_t broken_files_ = 0;
  std::uint64_t warnings_ = 0;
  std::uint64_t skipped_files_ = 0;
  std::uint64_t failures_ = 0;
  bool stopped_ = false;
  bool keeps_old_output_ = false;
};

}  // namespace xiangqi::cli
