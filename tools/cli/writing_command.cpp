#include "cli/writing_command.hpp"

#include <algorithm>

#include "cli/common_options.hpp"
#include "cli/output/replacing.hpp"
#include "game/edit.hpp"
#include "game/tags.hpp"
#include "io/compressor.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/writing.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {

std::size_t ConvertedGame::bytes() const {
  return PreparedGame::bytes() + original.capacity() + lost.capacity() * sizeof(Message);
}

void ConvertedGame::clear() {
  PreparedGame::clear();
  has_output = cut = false;
  lost.clear();
  recycle(original);
}

void WritingCommand::declare_own(Options& options) {
  add_format(options, "to", false, request_.format,
             tr("The format to write (default: by the extension of -o, or else pgn)"));
  std::vector<std::string> programs;
  programs.reserve(kNamedPrograms.size());
  for (const NamedProgram& program : kNamedPrograms) programs.emplace_back(program.name);
  options.choice("for", "PROGRAM", programs,
                 tr("Write PGN, or for Excel CSV, as this program needs it"),
                 [this](std::size_t i) { request_.program = kNamedPrograms[i]; });
  add_encoding(options, "output-encoding", false, request_.encoding,
               tr("The encoding of text (default: utf-8)"));
  options.choice("on-error", "ACTION", {"skip", "truncate", "stop"},
                 tr("What to do with a broken game (default: skip)"),
                 [this](std::size_t i) { on_error_ = static_cast<OnError>(i); });
  options.path("rejects", "DIR", rejects_path_,
               tr("Save the original bytes of each game that is not written whole"));
  declare_out_dir(options, folder_);
  options.flag("source-tag", source_tag_, tr("Add each game's file as the tag Source"));
  options.flag("mirror", mirror_, tr("Reflect games left to right"));
  options.flag("variations", request_.variations,
               tr("Cover the variations too in --to positions, moves, uci and fen"));
}

void WritingCommand::start() {
  common().check.explain_rulings = false;  // No format holds them.
  request_.notation = common().notation;
  request_.truncates = on_error_ == OnError::kTruncate;
  if (common().output)
    request_.format_by_name = format_for_output(without_compression(*common().output));
  const Format& format = plan_.emplace(request_).format();
  if (format.is_binary && !folder_ && output_is_terminal()) {
    throw UsageError(
        tr("{format} is a binary format; name a file with -o or a folder with --out-dir",
           format.name));
  }
  destination_.emplace(format, plan_->encoding(), folder_, common(), paths(), output(),
                       failure_handler());
  if (plan_->wants_one_game() && folder_) destination_->limit_to_one_game();
  if (rejects_path_) {
    rejects_.emplace("--rejects", *rejects_path_, paths(), failure_handler());
    common().input.keep_originals = true;
  }
}

void WritingCommand::open_report(const std::string& path, std::optional<OutputFile>& report,
                                 std::string_view option, int too_many_plies) {
  if (path != "-") {
    paths().claim_side_file(option, path);
    paths().add_own_file(report.emplace(path));
    if (report->replaces() && !common().force) refuse_to_replace_games(path, too_many_plies);
    report->compress_as_named();
  } else if (common().output || writes_folder()) {
    report.emplace(Stream::kOutput);
  } else {
    throw UsageError(tr("{option} and the output are both {file}; name two files", option, "-"));
  }
}

void WritingCommand::close_report(std::optional<OutputFile>& report) {
  if (report) commit(*report, nullptr, !report->is_empty());
}

void WritingCommand::add_source_tag(Game& game, const SourceFile& file) const {
  // A game that was merged before keeps the name of the file that it first came from.
  if (source_tag_ && tag(game, "Source").empty()) set_tag(game, "Source", file.name);
}

void WritingCommand::keep_original(const CheckedRecord& checked, ConvertedGame& game) const {
  if (rejects_ && checked.file.whole.empty()) game.original = checked.sink.original();
}

bool WritingCommand::make_writable(const CheckedRecord& checked, ConvertedGame& game) const {
  if (!checked.is_game || !plan_->accepts(game.fault_scope)) return false;
  if (game.fault_scope < FaultScope::kVariations) return true;
  game.cut = cut_bad_lines(checked.record, program_language());
  // With only warnings that were made errors, the game is written whole and is no reject.
  const auto leaves_whole = [](Code code) {
    return Policy::can_deny(code) || code == Code::kResultMismatch;
  };
  if (!game.cut && std::all_of(game.errors.begin(), game.errors.end(), leaves_whole))
    game.fault_scope = FaultScope::kVerdictOnly;
  return true;
}

void WritingCommand::write_game(const CheckedRecord& checked, ConvertedGame& game) const {
  write_game(checked.record, checked.file, checked.record.closing_result, game);
}

void WritingCommand::write_game(Game& record, const SourceFile& file, Result closing_result,
                                ConvertedGame& game) const {
  if (mirror_) mirror(record);
  add_source_tag(record, file);
  const GameOrigin origin{file.name, closing_result, common().input.fen && !mirror_};
  Output out{game.out, game.lost};
  const std::optional<Message> refusal = plan_->write(record, origin, out);
  game.has_output = !refusal;
  if (refusal)
    add_error(file, game, Code::kUnsupportedFormat,
              msg::kUnwritable(plan_->format().name, *refusal));
}

void WritingCommand::reject(const SourceFile& file, std::uint64_t number,
                            const ConvertedGame& game) {
  const bool library = !file.whole.empty();
  if (!rejects_ || (!library && game.original.empty())) return;
  // A file's rejected games stay together, so a library is saved once.
  const bool first = !rejects_->is_for(file);
  if (first) {
    const std::string extension = extension_of(file.relative_path);
    rejects_->open(file, extension.empty() ? std::string(file.format->extension) : extension);
  }
  if (rejects_->file() == nullptr) return;
  rejected_ += number != 0 ? 1 : 0;
  if (first || !library) rejects_->file()->write(library ? file.whole : game.original);
}

bool WritingCommand::deliver(const SourceFile& file, std::uint64_t number, ConvertedGame& game) {
  if (!screen(file, number, game)) return false;
  if (game.has_output) send(file, number, game);
  return true;
}

bool WritingCommand::screen(const SourceFile& file, std::uint64_t number,
                            const ConvertedGame& game) {
  const bool stops = on_error_ == OnError::kStop && !game.errors.empty();
  if (game.fault_scope >= FaultScope::kVariations && !game.errors.empty())
    reject(file, number, game);
  if (stops && rejects_) rejects_->finish();
  return !stops;
}

void WritingCommand::send(const SourceFile& file, std::uint64_t number, ConvertedGame& game) {
  Output out{game.out, game.lost};
  plan_->number(out, number, written_ + 1);
  if (!destination_->write(file, number, game.out.text())) return;
  ++written_;
  cut_ += game.cut ? 1 : 0;
  several_in_one_file_ = several_in_one_file_ || destination_->games_in_file() > 1;
  count_losses(game);
}

void WritingCommand::count_losses(const ConvertedGame& game) {
  // Each tag that is lost is a kind of its own, and a collection may have any number of them.
  constexpr std::size_t kMostKindsOfLoss = 60;
  for (const Message& loss : game.lost) {
    const std::string what = loss.text(program_language());
    ++lost_[lost_.size() < kMostKindsOfLoss || lost_.contains(what)
                ? what
                : msg::kLostFurtherTags().text(program_language())];
  }
}

void WritingCommand::finish() {
  destination_->finish();
  if (rejects_) rejects_->finish();
  if (plan_->format().one_game && written_ == 0) keep_old_output();
}

void WritingCommand::summarise(std::vector<std::string>& counts, std::string& notes) const {
  counts.push_back(
      cut_ > 0 ? tr("{count:commas} written ({cut:commas} cut at a bad move)", written_, cut_)
               : tr("{count:commas} written", written_));
  if (rejected_ > 0) {
    notes += tr_n("{count} rejected game saved in {folder}",
                  "{count:commas} rejected games saved in {folder}", rejected_,
                  printable(rejects_path_.value_or(""))) +
             '\n';
  }
  for (const auto& [what, games] : lost_) {
    // TRANSLATORS: {what} is something that the output's format cannot hold, such as "comments".
    notes += tr_n("lost in {count} game: {what}", "lost in {count:commas} games: {what}", games,
                  printable(what)) +
             '\n';
  }
  if (several_in_one_file_ && plan_->wants_one_game())
    notes +=
        tr("that program reads only a file's first game; --out-dir writes a file for each") + '\n';
}

}  // namespace xiangqi::cli
