#include "cli/writing_command.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "cli/output/replacing.hpp"
#include "cli/suggestions.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

std::vector<std::string> names_of(const std::vector<WritableFormat>& formats) {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const WritableFormat& format : formats) names.emplace_back(format.name);
  return names;
}

}  // namespace

std::size_t ConvertedGame::bytes() const {
  return PreparedGame::bytes() + encoded.bytes.bytes() + original.capacity() +
         encoded.lost.capacity() * sizeof(Message);
}

void ConvertedGame::clear() {
  PreparedGame::clear();
  has_output = is_written_whole = false;
  encoded.clear();
  if (!original.empty()) std::string().swap(original);
}

std::size_t KeptGame::bytes() const {
  std::size_t total = ConvertedGame::bytes() + game.nodes.capacity() * sizeof(Node);
  for (const Notes& notes : game.notes) total += sizeof(Notes) + notes.comment.size();
  return total;
}

void KeptGame::clear() {
  ConvertedGame::clear();
  game = {};
}

void WritingCommand::declare_own(Options& options) {
  options.borrow([&] { declare_writing_options(options); });
}

void WritingCommand::declare_writing_options(Options& options) {
  add_name(options, "to", "FORMAT", names_of(writable_formats()), writing_.format,
           tr("The format to write (default: by the extension of -o, or else pgn)"));
  add_name(options, "for", "PROGRAM", names_of(writable_programs()), writing_.program,
           tr("Write PGN, or for Excel CSV, as this program needs it"));
  add_encoding(options, "output-encoding", writable_encodings(), writing_.encoding,
               tr("The encoding of text (default: utf-8)"));
  options.choice("on-error", "ACTION", {"skip", "truncate", "keep", "stop"},
                 tr("What to do with a broken game (default: skip)"), [this](std::size_t i) {
                   constexpr std::array kActions{BrokenGame::kRefuse, BrokenGame::kTruncate,
                                                 BrokenGame::kKeep, BrokenGame::kRefuse};
                   writing_.on_error = kActions.at(i);
                   stops_on_error_ = i == kActions.size() - 1;
                 });
  options.path("rejects", "DIR", rejects_path_,
               tr("Save the original bytes of each game that is not written whole"));
  declare_out_dir(options, folder_);
  options.flag("source-tag", source_tag_, tr("Add each game's file as the tag Source"));
  options.flag("title-from-file", title_from_file_,
               tr("Give a game without a title the name of its file"));
  options.flag("mirror", mirror_, tr("Reflect games left to right"));
  options.flag("variations", writing_.variations,
               tr("Cover the variations too in --to positions, moves, uci and fen"));
}

void WritingCommand::start() {
  if (mirror_ && writing_.on_error == BrokenGame::kKeep)
    throw UsageError(
        tr("a bad move cannot be reflected, so --mirror does not go with --on-error keep"));
  common().job.explain_rulings = false;  // No format holds the explanations.
  writing_.notation = common().notation;
  writing_.language = program_language();
  writing_.start_is_known = common().job.fen && !mirror_;
  if (common().output) writing_.file_name = without_compression(*common().output);
  // This exporter is made even with --out-dir, so that wrong options are refused before any folder
  // is created.
  exporter_ = std::make_unique<Exporter>(writing_, stream_sink_.emplace(output()),
                                         FileLayout::kOneStream, scratch_store);
  if (folder_) {
    folder_sink_ = open_out_dir(*folder_);
    exporter_ =
        std::make_unique<Exporter>(writing_, *folder_sink_, FileLayout::kLikeInput, scratch_store);
  } else if (exporter_->format().binary && output_is_terminal()) {
    refuse_binary_on_terminal(exporter_->format().name);
  }
  warn_of_mistyped_extension();
  if (rejects_path_) {
    rejects_.emplace("--rejects", *rejects_path_, paths(), failure_handler());
    common().job.keep_originals = true;
  }
}

void WritingCommand::warn_of_mistyped_extension() {
  const std::string& name = writing_.file_name;
  // A misleading extension, such as ".png", is refused instead.
  if (!writing_.format.empty() || !writing_.program.empty() || has_format_extension(name) ||
      has_misleading_extension(name, exporter_->format().extension, true))
    return;
  std::vector<std::string> extensions;
  for (const WritableFormat& format : writable_formats()) extensions.emplace_back(format.extension);
  const std::string extension = extension_of(name);
  if (const std::optional<std::string> nearest = nearest_name(extension, extensions)) {
    warn(with_suggestion(
        tr("{extension} names no format, so {file} is written as PGN", extension, name), nearest));
  }
}

void WritingCommand::open_report(const std::string& path, std::optional<OutputFile>& report,
                                 std::string_view option, const OutputFormat& format,
                                 int too_many_plies) {
  if (path != "-") {
    paths().claim_side_file(option, path);
    paths().add_own_file(report.emplace(path));
    if (report->replaces() && !common().force) refuse_to_replace_games(path, too_many_plies);
    refuse_misleading_name(path, format);
    report->compress_as_named();
  } else if (common().output || folder_) {
    report.emplace(Stream::kOutput);
  } else {
    throw UsageError(tr("{option} and the output are both {file}; name two files", option, "-"));
  }
}

void WritingCommand::close_report(std::optional<OutputFile>& report) {
  if (report) commit(*report, "", !report->is_empty());
}

void WritingCommand::convert(const JobInput& input, ConvertedGame& converted) const {
  if (make_writable(input, converted)) write_game(input.game, converted);
  keep_original(input, converted);
}

bool WritingCommand::make_writable(const JobInput& input, ConvertedGame& converted) const {
  Game& game = input.game;
  if (!input.is_game() || !exporter_->make_writable(game, converted.encoded)) return false;
  // Whether an error leaves all of the game's text in the output. An error such as bytes that are
  // not in the encoding may have cost the game some text.
  const auto leaves_whole = [&](Code code) {
    const bool is_kept = game.abandoned || !game.bad_moves.empty();
    return can_deny(code) || code == Code::kResultMismatch ||
           (is_kept && code != Code::kBadEncoding && code != Code::kDamagedFile);
  };
  converted.is_written_whole =
      !converted.encoded.cut &&
      std::all_of(converted.errors.begin(), converted.errors.end(), leaves_whole);
  return true;
}

void WritingCommand::write_game(Game& game, ConvertedGame& converted) const {
  mirror_if_asked(game);
  add_tags_from_file(game);
  encode(game, converted);
}

void WritingCommand::mirror_if_asked(Game& game) const {
  if (mirror_) mirror(game);
}

void WritingCommand::add_tags_from_file(Game& game) const {
  if (source_tag_) add_source_tag(game);
  if (title_from_file_) add_title_from_file(game);
}

void WritingCommand::encode(const Game& game, ConvertedGame& converted) const {
  converted.has_output = exporter_->encode(game, converted.encoded);
  if (converted.has_output) return;
  converted.is_written_whole = false;
  add_error(game, converted, Code::kUnsupportedFormat, converted.encoded.refusal);
}

void WritingCommand::keep_original(const JobInput& input, ConvertedGame& converted) const {
  const bool may_be_rejected =
      converted.fault_scope >= FaultScope::kVariations || converted.ignores_errors;
  if (rejects_ && may_be_rejected && input.file.library_bytes.empty())
    converted.original = input.original_bytes();
}

bool WritingCommand::deliver(const InputFile& file, std::uint64_t number,
                             ConvertedGame& converted) {
  if (!handle_errors(file, number, converted)) return false;
  if (converted.has_output) send(file, number, converted.encoded);
  return true;
}

bool WritingCommand::handle_errors(const InputFile& file, std::uint64_t number,
                                   const ConvertedGame& converted) {
  if (converted.errors.empty()) return true;
  if (!converted.encoded.refusal.empty() && !converted.ignores_errors) ++left_out_;
  if (converted.fault_scope >= FaultScope::kVariations && !converted.is_written_whole)
    reject(file, number, converted);
  if (stops_on_error_ && rejects_) rejects_->finish();
  return !stops_on_error_;
}

void WritingCommand::reject(const InputFile& file, std::uint64_t number,
                            const ConvertedGame& converted) {
  const bool is_library = !file.library_bytes.empty();
  if (!rejects_ || (!is_library && converted.original.empty())) return;
  // The rejected games of one input go into one file. A CBL library's games have no bytes of their
  // own, so the whole library is saved, once.
  const bool is_first = std::exchange(last_rejected_file_, file.serial) != file.serial;
  if (is_first) {
    const std::string own = extension_of(file.relative_path);
    rejects_file_is_open_ =
        rejects_->begin_file(file.relative_path, 1, own.empty() ? file.usual_extension : own);
  }
  if (!rejects_file_is_open_) return;
  rejected_ += number != 0 ? 1 : 0;
  if (is_first || !is_library)
    rejects_->write(is_library ? file.library_bytes : converted.original);
}

void WritingCommand::send(const InputFile& file, std::uint64_t number, EncodedGame& encoded) {
  if (exporter_->is_full()) refuse_second_game(exporter_->format().name);
  exporter_->send(file, number, encoded);
}

void WritingCommand::finish() {
  exporter_->finish();
  if (folder_sink_) folder_sink_->finish();
  if (rejects_) rejects_->finish();
  // An empty file would not be valid in a format whose file is one game.
  if (exporter_->format().one_game && writing_.program.empty() && !has_real_output())
    keep_old_output();
}

void WritingCommand::summarise(std::vector<std::string>& counts, std::string& notes) const {
  const ExportTotals& totals = exporter_->totals();
  counts.push_back(totals.cut > 0 ? tr("{count:commas} written ({cut:commas} cut at a bad move)",
                                       totals.written, totals.cut)
                                  : tr("{count:commas} written", totals.written));
  if (rejected_ > 0) {
    notes += tr_n("{count} rejected game saved in {folder}",
                  "{count:commas} rejected games saved in {folder}", rejected_,
                  printable(rejects_path_.value_or(""))) +
             '\n';
  }
  if (left_out_ > 0 && !rejects_ && !stops_on_error_) {
    notes += tr_n("{count} broken game was left out; --rejects DIR saves such games",
                  "{count:commas} broken games were left out; --rejects DIR saves such games",
                  left_out_) +
             '\n';
  }
  for (const auto& [what, games] : std::map(totals.lost.begin(), totals.lost.end())) {
    // TRANSLATORS: {what} is something that the output's format cannot hold, such as "comments".
    notes += tr_n("lost in {count} game: {what}", "lost in {count:commas} games: {what}", games,
                  printable(what)) +
             '\n';
  }
  if (totals.hides_games)
    notes +=
        tr("that program reads only a file's first game; --out-dir writes a file for each") + '\n';
}

}  // namespace xiangqi::cli
