#include "cli/writing_command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "game/tags.hpp"
#include "io/compressor.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {
namespace {

bool needs_old_encoding(Program program) {
  return program == Program::kXqwizard || program == Program::kCcbridge;
}

}  // namespace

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
  add_format(options, "to", false, format_,
             "The format to write (default: by the extension of -o, or else pgn)");
  options.choice("for", "PROGRAM", {"xqwizard", "ccbridge", "xboard", "pychess", "excel"},
                 "Write PGN, or for Excel CSV, as this program needs it", [this](std::size_t i) {
                   for_excel_ = i + 1 > static_cast<std::size_t>(Program::kPychess);
                   if (!for_excel_) program_ = static_cast<Program>(i + 1);
                 });
  add_encoding(options, "output-encoding", encoding_, "The encoding of text (default: utf-8)");
  options.choice("on-error", "ACTION", {"skip", "truncate", "stop"},
                 "What to do with a broken game (default: skip)",
                 [this](std::size_t i) { on_error_ = static_cast<OnError>(i); });
  options.path("rejects", "DIR", rejects_path_,
               "Save the original bytes of each game that is not written whole");
  declare_out_dir(options, folder_);
  options.flag("source-tag", source_tag_, "Add each game's file as the tag Source");
  options.flag("mirror", mirror_, "Reflect games left to right");
}

void WritingCommand::check_program() const {
  if (format_->name != "pgn") throw UsageError("--for with that program applies only to PGN");
  const Notation notation = common().notation.value_or(
      needs_old_encoding(program_) ? Notation::kChinese : Notation::kSan);
  const Encoding encoding = encoding_.value_or(Encoding::kUtf8);
  if (!needs_old_encoding(program_)) {
    if (notation != Notation::kSan)
      throw UsageError("that program reads only san, so leave out --notation");
    if (is_utf16(encoding) || (program_ == Program::kPychess && encoding != Encoding::kUtf8))
      throw UsageError("that program cannot read this encoding");
    return;
  }
  if (notation != Notation::kChinese && notation != Notation::kChineseTraditional &&
      notation != Notation::kWxf && notation != Notation::kIccs) {
    throw UsageError(
        "that program reads only the notations chinese, chinese-traditional, wxf and iccs");
  }
  if (encoding == Encoding::kUtf8 || is_utf16(encoding))
    throw UsageError("that program reads only the encodings gbk and big5");
}

void WritingCommand::choose_format() {
  if (for_excel_) {
    if (format_ != nullptr && format_->name != excel_csv().name)
      throw UsageError("--for excel applies only to CSV, so leave out --to");
    if (encoding_.value_or(Encoding::kUtf8) != Encoding::kUtf8)
      throw UsageError("--for excel writes UTF-8, so leave out --output-encoding");
    format_ = &excel_csv();
  }
  if (format_ == nullptr && common().output)
    format_ = format_for_output(without_compression(*common().output));
  if (format_ == nullptr || format_->write == nullptr) format_ = format_named("pgn");
}

void WritingCommand::start() {
  choose_format();
  if (encoding_ && !format_->is_text)
    throw UsageError(fmt::format("{} has an encoding of its own, so leave out --output-encoding",
                                 format_->name));
  if (!encoding_ && needs_old_encoding(program_)) encoding_ = Encoding::kGbk;
  if (program_ != Program::kAny) check_program();
  if (!format_->is_text && format_->name != "cbf" && !folder_ && output_is_terminal()) {
    throw UsageError(fmt::format(
        "{} is a binary format; name a file with -o or a folder with --out-dir", format_->name));
  }
  destination_.emplace(*format_, encoding_.value_or(Encoding::kUtf8), folder_, common(), paths(),
                       output());
  if (mirror_) paths().expect_reflections();
  if (needs_old_encoding(program_) && folder_) destination_->limit_to_one_game();
  if (rejects_path_) {
    rejects_.emplace("--rejects", *rejects_path_, paths());
    common().input.keep_originals = true;
  }
}

void WritingCommand::keep_original(const CheckedRecord& checked, ConvertedGame& game) const {
  if (rejects_ && checked.file.whole.empty()) game.original = checked.sink.original();
}

bool WritingCommand::make_writable(const CheckedRecord& checked, ConvertedGame& game) const {
  const FaultScope most =
      on_error_ == OnError::kTruncate ? FaultScope::kMainLine : FaultScope::kVariations;
  if (!checked.is_game || game.fault_scope > most) return false;
  if (game.fault_scope < FaultScope::kVariations) return true;
  game.cut = cut_bad_lines(checked.record);
  // With only warnings that were made errors, the game is written whole and is no reject.
  const auto leaves_whole = [](Code code) {
    return Policy::can_deny(code) || code == Code::kResultMismatch;
  };
  if (!game.cut && std::all_of(game.errors.begin(), game.errors.end(), leaves_whole))
    game.fault_scope = FaultScope::kVerdictOnly;
  return true;
}

void WritingCommand::write_game(const CheckedRecord& checked, ConvertedGame& game) const {
  Record& record = checked.record;
  if (mirror_) mirror(record);
  // A game that was merged before keeps the name of the file that it first came from.
  if (source_tag_ && tag(record, "Source").empty()) set_tag(record, "Source", checked.file.name);
  WriterSettings options{common().notation, program_, encoding_ == Encoding::kBig5,
                         common().input.fen && !mirror_, checked.file.name};
  Output out{game.out, game.lost};
  if (record.closing_result != Result::kUnknown && record.closing_result != record.result) {
    options.closing_result = record.closing_result;
    if (format_->name != "pgn") lose(out, "the second of two different results");
  }
  try {
    format_->write(record, options, out);
  } catch (const Unwritable& refusal) {
    game.out.clear();
    add_error(checked, game, Code::kUnsupportedFormat,
              fmt::format("it cannot be written as {}: {}", format_->name, refusal.reason.text()));
    return;
  }
  game.has_output = true;
  if (!game.out.has_gaps()) encode_output(game);
}

void WritingCommand::encode_output(ConvertedGame& game) const {
  if (encoding_.value_or(Encoding::kUtf8) == Encoding::kUtf8) return;
  std::string bytes;
  if (!encode(game.out.text(), *encoding_, bytes))
    game.lost.push_back(fmt::format("characters that {} lacks (written as ?)", name(*encoding_)));
  game.out.text() = std::move(bytes);
}

void WritingCommand::reject(const SourceFile& file, std::uint64_t number,
                            const ConvertedGame& game) {
  const bool library = !file.whole.empty();
  if (!rejects_ || (!library && game.original.empty())) return;
  // A file's rejected games stay together, so a library is saved once.
  const bool first = !rejects_->is_for(file);
  if (first) {
    const std::string extension = extension_of(file.relative_path);
    if (const auto refusal = rejects_->open(
            file, extension.empty() ? std::string(file.format->extension) : extension))
      fail(*refusal);
  }
  if (rejects_->file() == nullptr) return;
  rejected_ += number != 0 ? 1 : 0;
  if (first || !library) rejects_->file()->write(library ? file.whole : game.original);
}

bool WritingCommand::deliver(const SourceFile& file, std::uint64_t number, ConvertedGame& game) {
  const bool stops = on_error_ == OnError::kStop && !game.errors.empty();
  if (game.fault_scope >= FaultScope::kVariations && !game.errors.empty())
    reject(file, number, game);
  if (stops && rejects_) rejects_->finish();
  if (stops || !game.has_output) return !stops;
  if (game.out.has_gaps()) {
    game.out.fill(number, written_ + 1);
    encode_output(game);
  }
  const Destination::Receipt receipt = destination_->write(file, number, game.out.text());
  if (receipt.refusal) fail(*receipt.refusal);
  if (!receipt.written) return true;
  ++written_;
  cut_ += game.cut ? 1 : 0;
  several_in_one_file_ = several_in_one_file_ || destination_->games_in_file() > 1;
  constexpr std::size_t kMostKindsOfLoss = 60;
  for (const Message& loss : game.lost) {
    const std::string what = loss.text();
    ++lost_[lost_.size() < kMostKindsOfLoss || lost_.contains(what) ? what : "further tags"];
  }
  return true;
}

void WritingCommand::finish() {
  destination_->finish();
  if (rejects_) rejects_->finish();
  if (format_->one_game && written_ == 0) keep_old_output();
}

void WritingCommand::summarise(std::vector<std::string>& counts, std::string& notes) const {
  counts.push_back(with_commas(written_) + " written" +
                   (cut_ > 0 ? fmt::format(" ({} cut at a bad move)", with_commas(cut_)) : ""));
  if (rejected_ > 0)
    notes += fmt::format("{} saved in {}\n", counted(rejected_, "rejected game"),
                         printable(rejects_path_.value_or("")));
  for (const auto& [what, games] : lost_)
    notes += fmt::format("lost in {}: {}\n", counted(games, "game"), printable(what));
  if (several_in_one_file_ && needs_old_encoding(program_))
    notes += "that program reads only a file's first game; --out-dir writes a file for each\n";
}

}  // namespace xiangqi::cli
