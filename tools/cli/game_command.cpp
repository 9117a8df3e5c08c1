#include "cli/game_command.hpp"

#include <system_error>

#include "cli/output/replacing.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/catalogue/reports.hpp"
#include "platform/system.hpp"
#include "render/diagnostics.hpp"
#include "render/own_words.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {

void recycle(std::string& text) {
  constexpr std::size_t kLargestKeptText = std::size_t{32} << 10U;
  if (text.capacity() > kLargestKeptText) std::string().swap(text);
  text.clear();
}

std::size_t PreparedGame::bytes() const {
  return sizeof(PreparedGame) + out.bytes() + log.bytes() + errors.capacity() + warnings.capacity();
}

void PreparedGame::clear() {
  for (NumberedText* const text : {&out, &log}) {
    text->clear();
    recycle(text->text());
  }
  errors.clear();
  warnings.clear();
  excused = muted = false;
}

void GameCommand::declare(Options& options) {
  declare_own(options);
  declare_common_options(options, common_);
}

int GameCommand::threads() const {
  return common_.threads > 0 ? common_.threads : available_cores();
}

bool GameCommand::output_is_terminal() const {
  return !common_.output && is_terminal(Stream::kOutput);
}

Palette GameCommand::palette_for(bool terminal) const {
  if (common_.colour != CommonOptions::Colour::kAuto)
    return Palette(common_.colour == CommonOptions::Colour::kAlways);
  return Palette(terminal && environment_variable("NO_COLOR").empty() &&
                 environment_variable("TERM") != "dumb");
}

Palette GameCommand::palette_for_output() const { return palette_for(output_is_terminal()); }

void GameCommand::open_output() {
  paths_ = std::make_unique<PathRegister>(common_.input, common_.force);
  paths_->claim_output(common_.output);
  output_ = common_.output ? std::make_unique<OutputFile>(*common_.output)
                           : std::make_unique<OutputFile>(Stream::kOutput);
  output_->compress_as_named();
}

bool GameCommand::may_write_games() const {
  // Plain text, such as a list of moves, may read as a game. A record's name shows that the old
  // file is no earlier list of that kind.
  const bool is_plain_text = content().name.empty();
  return content().format != nullptr ||
         (is_plain_text && classify_extension(common_.output.value_or("")) != Extension::kRecord);
}

bool GameCommand::commit(OutputFile& file, const Format* format, bool is_worth_keeping) {
  const std::optional<std::string> refusal = commit_or_keep_beside(
      file, {common_.force ? MayReplace::kAnything : MayReplace::kIfNoGameIsLost, format,
             is_worth_keeping, threads()});
  if (refusal) fail(*refusal);
  return !refusal;
}

void GameCommand::close_output() {
  output_->finish();
  // A run that went wrong, or made nothing, must not cost the user the file that was there.
  const bool fruitless = status() != kSound && !has_product() && output_->replaces();
  keeps_old_output_ = keeps_old_output_ || stopped_ || failures_ > 0 || fruitless;
  keeps_old_output_ = keeps_old_output_ || !commit(*output_, content().format, has_product());
  if (keeps_old_output_ || !common_.output || common_.quiet) return;
  if (const std::optional<std::string> warning = broken_promise(*common_.output, content()))
    log("xiangqi: warning: " + printable(*warning) + "\n");
}

std::optional<ExitStatus> GameCommand::run(std::vector<std::string> inputs) {
  InputOptions& input = common_.input;
  const bool given = input.fen || input.moves;
  if (given && !inputs.empty())
    throw UsageError(tr("--fen and --moves take the place of INPUT, so give one or the other"));
  if (given && input.game > 1) throw UsageError(tr("--fen and --moves give only one game"));
  if (!given && inputs.empty()) {
    if (defaults_to_opening()) {
      input.fen = "startpos";
    } else if (is_terminal(Stream::kInput)) {
      return std::nullopt;
    }
  }
  input.paths = std::move(inputs);
  if (common_.output == "-") common_.output.reset();
  diagnostic_style_.palette = palette_for(is_terminal(Stream::kError));
  diagnostic_style_.language = program_language();
  common_.check.language = program_language();
  common_.check.shown_notation = common_.notation;
  open_output();
  start();
  if (output_->replaces() && !common_.force && !may_write_games())
    refuse_to_replace_games(output_->name());
  if (!common_.quiet) unread_folders_ = paths_->unread_folders();
  if (!common_.quiet && is_terminal(Stream::kError)) progress_.emplace(input.paths);
  try {
    run_pipeline(input, common_.check, threads(), *this);
    progress_.reset();
    if (!stopped_) finish();
    close_output();
  } catch (const std::system_error& error) {
    progress_.reset();
    flush_log();
    // Whoever reads the output has seen enough, as `head` does.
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

ExitStatus GameCommand::status() const {
  if (failures_ > 0) return kFailed;
  return broken_games_ + broken_files_ > 0 ? kFaulty : kSound;
}

std::unique_ptr<Product> GameCommand::make_product() const { return make_prepared(); }

void GameCommand::prepare(const CheckedRecord& checked, Product& product) const {
  auto& game = static_cast<PreparedGame&>(product);
  game.clear();
  game.fault_scope = worst_fault_scope(checked.record);
  DiagnosticStyle style = diagnostic_style_;
  style.ranks_from_one = checked.record.ranks_from_one;
  for (const Diagnostic& diagnostic : checked.record.diagnostics) {
    const bool error = diagnostic.severity == Severity::kError;
    (error ? game.errors : game.warnings).push_back(diagnostic.code);
    NumberedText* const text = error || !common_.quiet ? diagnostics_in(game) : nullptr;
    if (text != nullptr)
      append_diagnostic(*text, checked.file.name, checked.is_game, diagnostic, style);
  }
  prepare_untyped(checked, game);
}

void GameCommand::add_error(const SourceFile& file, PreparedGame& game, Code code,
                            Message message) const {
  game.errors.push_back(code);
  game.fault_scope = FaultScope::kStart;
  append_diagnostic(game.log, file.name, true,
                    make_diagnostic(Severity::kError, code, std::move(message)), diagnostic_style_);
}

void GameCommand::note_early_end(const CheckedRecord& checked, PreparedGame& game,
                                 std::optional<int> ply) const {
  if (ply <= checked.record.plies || game.fault_scope >= FaultScope::kMainLine || common_.quiet)
    return;
  game.log.text().append(printable(checked.file.name)).append(": note: ");
  append_numbered(game.log, msg::kGameEndsEarly(kGameNumber, checked.record.plies),
                  program_language());
  game.log.text() += '\n';
}

bool GameCommand::take(const SourceFile& file, std::uint64_t number, Product& product) {
  auto& game = static_cast<PreparedGame&>(product);
  if (paths_->is_own_file(file)) return true;
  games_ += number != 0 ? 1 : 0;
  if (!game.excused) {
    if (!game.errors.empty()) ++(number != 0 ? broken_games_ : broken_files_);
    warnings_ += game.warnings.size();
    if (!game.muted) log(game.log.fill(number, 0));
  }
  if (progress_ && !game.out.empty() && output_is_terminal()) progress_->clear();
  stopped_ = !take_untyped(file, number, game);
  if (game.muted && !game.excused) {
    // The fault that ends a run is always shown.
    if (stopped_) log(game.log.fill(number, 0));
    muted_games_ += stopped_ ? 0 : 1;
    muted_an_error_ = muted_an_error_ || !game.errors.empty();
  }
  return !stopped_;
}

void GameCommand::print(std::uint64_t number, PreparedGame& game) {
  output_->write(game.out.fill(number, 0));
}

void GameCommand::take_unreadable(const SourceFile& file, const Message& why) {
  fail(msg::kCannotRead(file.name, why).text(program_language()));
}

void GameCommand::take_skipped(const SourceFile& file) {
  if (paths_->is_own_file(file)) return;
  constexpr std::size_t kNamedInSummary = 3;
  ++skipped_files_;
  if (common_.lists_skipped) {
    const std::string why = file.why_unread.empty() ? tr("no game was found in it")
                                                    : file.why_unread.text(program_language());
    log(tr("{file}: skipped: {why}", printable(file.name), why) + '\n');
  } else if (first_skipped_.size() < kNamedInSummary) {
    first_skipped_.push_back(printable(file.name));
  }
}

void GameCommand::fail(std::string_view message) {
  ++failures_;
  log("xiangqi: error: " + printable(message) + "\n");
}

void GameCommand::log(std::string_view text) {
  if (text.empty()) return;
  log_ += text;
  // Where both streams show, a diagnostic belongs next to its game.
  if (!output_is_terminal()) return;
  output_->flush();
  flush_log();
}

void GameCommand::flush_log() {
  if (log_.empty()) return;
  if (progress_) progress_->clear();
  say(log_);
  log_.clear();
}

void GameCommand::show_progress(const std::string& line) {
  flush_log();
  if (progress_ && output_is_terminal()) progress_->clear();
  output_->flush();
  if (progress_) progress_->update(line);
}

void GameCommand::pause(std::uint64_t bytes_read) {
  catch_up();
  flush_log();
  output_->flush();
  if (progress_) progress_->update(games_, bytes_read);
}

void GameCommand::print_summary() {
  // Even a quiet run must explain its exit status.
  if (muted_games_ > 0 && (muted_an_error_ || !common_.quiet)) {
    log_ +=
        tr_n("not shown: the faults of {count} game that its tags rule out; validate lists them",
             "not shown: the faults of {count:commas} games that their tags rule out; validate "
             "lists them",
             muted_games_) +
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
  say(line + '\n' + notes);
}

}  // namespace xiangqi::cli
