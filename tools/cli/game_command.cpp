#include "cli/game_command.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "cli/output/replacing.hpp"
#include "xiangqi/system.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {

std::size_t PreparedGame::bytes() const {
  return sizeof(PreparedGame) + out.bytes() + log.bytes() + errors.capacity();
}

void PreparedGame::clear() {
  out.clear();
  log.clear();
  errors.clear();
  warnings = 0;
  ignores_errors = hides_faults = false;
}

std::string line_about(const Game& game, const Message& finding, std::string_view code) {
  // A book with a file for each game has the title in the file's name already.
  const std::string title = title_of(game);
  const std::string number = std::to_string(game.number);
  const std::string which = game.file.find(title) != std::string::npos
                                ? tr("game {number}", number)
                                : tr("game {number} ({name})", number, title);
  return printable(game.file + ": " +
                   tr("{game}: {finding}", which, finding.text(program_language()))) +
         " [" + std::string(code) + "]\n";
}

void GameCommand::declare(Options& options) {
  declare_own(options);
  declare_common_options(options, common_);
}

int GameCommand::threads() const {
  return common_.reading.threads > 0 ? common_.reading.threads : available_cores();
}

bool GameCommand::output_is_terminal() const {
  return !common_.output && is_terminal(Stream::kOutput);
}

bool GameCommand::has_colour(bool terminal) const {
  if (common_.colour != CommonOptions::Colour::kAuto)
    return common_.colour == CommonOptions::Colour::kAlways;
  return terminal && environment_variable("NO_COLOR").empty() &&
         environment_variable("TERM") != "dumb";
}

bool GameCommand::output_has_colour() const { return has_colour(output_is_terminal()); }

std::unique_ptr<FolderSink> GameCommand::open_out_dir(const std::string& folder) {
  if (common_.output) throw UsageError(tr("give either -o or --out-dir, not both"));
  return std::make_unique<FolderSink>("--out-dir", folder, *paths_, failure_handler());
}

void GameCommand::open_output() {
  paths_ = std::make_unique<PathRegister>(common_.job, common_.force);
  paths_->claim_output(common_.output);
  output_ = common_.output ? std::make_unique<OutputFile>(*common_.output)
                           : std::make_unique<OutputFile>(Stream::kOutput);
  output_->compress_as_named();
}

bool GameCommand::may_write_games() const {
  // Plain text, such as a list of moves, may be read back as a game. But if the output is named
  // like a record, such as "a.pgn", the old file is a real record and not an earlier such list.
  const bool is_plain_text = output_format().name.empty();
  return output_format().is_games ||
         (is_plain_text && !has_record_extension(common_.output.value_or("")));
}

bool GameCommand::commit(OutputFile& file, std::string_view format, bool is_worth_keeping) {
  const std::optional<std::string> refusal = commit_or_keep_beside(
      file, {common_.force ? MayReplace::kAnything : MayReplace::kIfNoGameIsLost, format,
             is_worth_keeping, threads()});
  if (refusal) fail(*refusal);
  return !refusal;
}

void GameCommand::close_output() {
  output_->finish();
  // A run that went wrong, or made nothing, must not cost the user the file that was there.
  const bool failed_without_output =
      status() != kSound && !has_real_output() && output_->replaces();
  keeps_old_output_ = keeps_old_output_ || stopped_ || failures_ > 0 || failed_without_output;
  const OutputFormat written = output_format();
  keeps_old_output_ = keeps_old_output_ ||
                      !commit(*output_, written.is_games ? written.name : "", has_real_output());
}

std::optional<ExitStatus> GameCommand::run(std::vector<std::string> inputs) {
  JobOptions& input = common_.job;
  const bool given = input.fen || input.moves;
  if (given && !inputs.empty())
    throw UsageError(
        tr("--fen and --moves take the place of INPUT, so give one or the other; a value with "
           "spaces needs quotes"));
  if (given && input.games && !input.games->contains(1))
    throw UsageError(tr("--fen and --moves give only one game"));
  if (!given && inputs.empty()) {
    if (defaults_to_opening()) {
      input.fen = "startpos";
    } else if (is_terminal(Stream::kInput)) {
      return std::nullopt;
    }
  }
  input.paths = std::move(inputs);
  if (common_.output == "-") common_.output.reset();
  diagnostic_style_.colour = has_colour(is_terminal(Stream::kError));
  diagnostic_style_.language = program_language();
  common_.reading.language = program_language();
  common_.job.shown_notation = common_.notation;
  open_output();
  start();
  if (output_->replaces() && !common_.force && !may_write_games())
    refuse_to_replace_games(output_->name());
  if (common_.output) refuse_misleading_name(*common_.output, output_format());
  if (!common_.quiet) unread_folders_ = paths_->unread_folders();
  if (!common_.quiet && is_terminal(Stream::kError)) progress_.emplace(input.paths);
  try {
    read_inputs();
    progress_.reset();
    if (!stopped_) finish();
    close_output();
  } catch (const std::system_error& error) {
    progress_.reset();
    flush_log();
    // The program that reads our output has closed the pipe, as `head` does. That is no failure.
    if (error.code() == std::errc::broken_pipe) return status();
    throw;
  } catch (const UsageError&) {
    progress_.reset();
    flush_log();
    throw;
  }
  print_summary();
  return status();
}

void GameCommand::read(const JobOptions& input) {
  games_ = 0;
  bytes_of_earlier_reads_ = bytes_taken_;
  run_job(*this, input, common_.reading);
}

ExitStatus GameCommand::status() const {
  if (failures_ > 0) return kFailed;
  return broken_games_ + broken_files_ > 0 || has_findings() ? kFaulty : kSound;
}

std::unique_ptr<JobOutput> GameCommand::make_output() const { return make_prepared(); }

void GameCommand::prepare(const JobInput& input, JobOutput& job_output) const {
  auto& game = static_cast<PreparedGame&>(job_output);
  game.clear();
  before_counting_faults(input.game);
  game.fault_scope = fault_scope(input.game);
  for (const Diagnostic& diagnostic : input.game.diagnostics) {
    const bool error = diagnostic.severity == Severity::kError;
    if (error) game.errors.push_back(diagnostic.code);
    game.warnings += error ? 0 : 1;
    NumberedText* const text = error || !common_.quiet ? diagnostics_in(game) : nullptr;
    if (text != nullptr) append_diagnostic(*text, input.game, diagnostic, diagnostic_style_);
  }
  prepare_untyped(input, game);
}

void GameCommand::add_error(const Game& game, PreparedGame& prepared, Code code,
                            Message message) const {
  prepared.errors.push_back(code);
  prepared.fault_scope = FaultScope::kStart;
  Diagnostic error;
  error.code = code;
  error.data = std::move(message);
  append_diagnostic(prepared.log, game, error, diagnostic_style_);
}

void GameCommand::note_early_end(const JobInput& input, PreparedGame& game,
                                 std::optional<int> ply) const {
  if (ply <= input.game.plies || game.fault_scope >= FaultScope::kMainLine || common_.quiet) return;
  // The game's number is not known yet. "#" marks its place, wherever a translation puts it.
  const std::string words =
      tr("game {number} ends at ply {ply}, so its last position is taken", "#", input.game.plies);
  const std::size_t sign = words.find('#');
  game.log.text().append(printable(input.file.name)).append(": note: ").append(words, 0, sign);
  game.log.leave_gap(NumberedText::Number::kInFile);
  game.log.text().append(words, sign + 1) += '\n';
}

bool GameCommand::has_room_for_faults(const PreparedGame& game) {
  constexpr std::uint64_t kMaxGamesShown = 5;
  const std::size_t faults = game.errors.size() + (common_.quiet ? 0 : game.warnings);
  if (game.log.empty() || faults == 0 || common_.shows_all_faults) return true;
  std::uint64_t& shown =
      game.errors.empty() ? games_shown_with_warnings_ : games_shown_with_errors_;
  if (shown == kMaxGamesShown) {
    faults_past_limit_ += faults;
    return false;
  }
  ++shown;
  return true;
}

bool GameCommand::take(const InputFile& file, std::uint64_t number, JobOutput& job_output) {
  auto& game = static_cast<PreparedGame&>(job_output);
  if (paths_->is_own_file(file)) return true;
  games_ += number != 0 ? 1 : 0;
  if (!game.ignores_errors) {
    if (!game.errors.empty()) ++(number != 0 ? broken_games_ : broken_files_);
    warnings_ += game.warnings;
    if (!game.hides_faults && has_room_for_faults(game)) log(game.log.fill(number));
  }
  if (progress_ && game.prints() && output_is_terminal()) progress_->clear();
  stopped_ = !take_untyped(file, number, game);
  if (game.hides_faults && !game.ignores_errors) {
    // The fault that ends a run is always shown.
    if (stopped_) log(game.log.fill(number));
    games_with_hidden_faults_ += stopped_ ? 0 : 1;
    has_hidden_error_ = has_hidden_error_ || !game.errors.empty();
  }
  return !stopped_ && !has_enough_;
}

void GameCommand::print(std::uint64_t number, PreparedGame& game) {
  output_->write(game.out.fill(number));
}

void GameCommand::take_unreadable(const InputFile& /*file*/, const Message& error) {
  fail(error.text(program_language()));
}

void GameCommand::take_skipped(const InputFile& file) {
  if (paths_->is_own_file(file)) return;
  constexpr std::size_t kNamedInSummary = 3;
  ++skipped_files_;
  if (common_.lists_skipped) {
    const std::string why = file.why_skipped.empty() ? tr("no game was found in it")
                                                     : file.why_skipped.text(program_language());
    log(tr("{file}: skipped: {why}", printable(file.name), why) + '\n');
  } else if (first_skipped_.size() < kNamedInSummary) {
    first_skipped_.push_back(printable(file.name));
  }
}

void GameCommand::warn(std::string_view message) {
  if (!common_.quiet) log("xiangqi: warning: " + printable(message) + "\n");
}

void GameCommand::fail(std::string_view message) {
  ++failures_;
  log("xiangqi: error: " + printable(message) + "\n");
}

void GameCommand::log(std::string_view text) {
  if (text.empty()) return;
  log_ += text;
  // A terminal shows both streams, so flush both to keep a diagnostic next to its game.
  if (!output_is_terminal()) return;
  output_->flush();
  flush_log();
}

void GameCommand::flush_log() {
  if (log_.empty()) return;
  if (progress_) progress_->clear();
  write_to_standard_error(log_);
  log_.clear();
}

void GameCommand::show_progress(const std::string& line, std::optional<double> share_done) {
  flush_log();
  if (progress_ && output_is_terminal()) progress_->clear();
  output_->flush();
  if (!progress_) return;
  const double held_bytes =
      static_cast<double>(bytes_taken_ - bytes_finished_) * share_done.value_or(0);
  progress_->update(line,
                    share_done ? bytes_finished_ + static_cast<std::uint64_t>(held_bytes) : 0);
}

void GameCommand::pause(std::uint64_t bytes_read) {
  bytes_finished_ =
      std::exchange(bytes_taken_, std::max(bytes_taken_, bytes_of_earlier_reads_ + bytes_read));
  flush_held_games();
  flush_log();
  output_->flush();
  if (progress_) progress_->update(games_, bytes_taken_);
}

void GameCommand::print_summary() {
  // Even a quiet run must explain its exit status.
  if (games_with_hidden_faults_ > 0 && (has_hidden_error_ || !common_.quiet)) {
    log_ +=
        tr_n("not shown: the faults of {count} game that its tags rule out; validate lists them",
             "not shown: the faults of {count:commas} games that their tags rule out; validate "
             "lists them",
             games_with_hidden_faults_) +
        '\n';
  }
  if (faults_past_limit_ > 0) {
    log_ += tr_n("not shown: {count} more fault; --all-faults shows every fault",
                 "not shown: {count:commas} more faults; --all-faults shows every fault",
                 faults_past_limit_) +
            '\n';
  }
  flush_log();
  if (common_.quiet) return;
  std::vector<std::string> counts;
  std::string notes;
  summarise(counts, notes);
  // TRANSLATORS: This and the next are counts in the summary "12 games: 2 with errors, 1 warning".
  if (broken_games_ > 0) counts.push_back(tr("{count:commas} with errors", broken_games_));
  if (broken_files_ > 0)
    counts.push_back(tr_n("{count} faulty file", "{count:commas} faulty files", broken_files_));
  if (warnings_ > 0)
    counts.push_back(tr_n("{count} warning", "{count:commas} warnings", warnings_));
  if (skipped_files_ > 0)
    counts.push_back(tr_n("{count} file skipped", "{count:commas} files skipped", skipped_files_));
  if (!first_skipped_.empty()) {
    const std::uint64_t more = skipped_files_ - first_skipped_.size();
    notes +=
        more == 0
            ? tr("skipped: {files:commas}", first_skipped_)
            : tr("skipped: {files:commas} and {count:commas} more; --list-skipped names them all",
                 first_skipped_, more);
    notes += '\n';
  }
  for (const std::string& folder : unread_folders_)
    notes += tr("{folder} was not read, as it is being written to", printable(folder)) + '\n';
  if (stopped_) notes += tr("stopped at the first error") + '\n';
  if (common_.output && keeps_old_output_)
    notes += tr("{file} was not written", printable(*common_.output)) + '\n';
  // One sound game needs no summary: its output says it all.
  if (games_ == 1 && status() == kSound && skipped_files_ == 0 && notes.empty() &&
      !always_summarises())
    return;
  std::string line;
  if (!counts.empty()) {
    line = tr_n("{count} game: {counts:commas}", "{count:commas} games: {counts:commas}", games_,
                counts);
  } else if (games_ > 0 && status() == kSound) {
    line = tr_n("{count} game: sound", "{count:commas} games: all sound", games_);
  } else {
    line = tr_n("{count} game", "{count:commas} games", games_);
  }
  write_to_standard_error(line + '\n' + notes);
}

}  // namespace xiangqi::cli
