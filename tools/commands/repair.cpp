#include <algorithm>

#include "cli/writing_command.hpp"
#include "render/repairs.hpp"

namespace xiangqi::cli {
namespace {

struct RepairedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + report.bytes();
  }
  void clear() override {
    ConvertedGame::clear();
    report.clear();
    recycle(report.text());
    repaired = guessed = false;
  }

  NumberedText report;
  bool repaired = false;
  bool guessed = false;
};

class RepairCommand : public CommandFor<RepairedGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"repair",
            tr("Mend slips in records, and write the games"),
            {{tr("Mend what is certain, and set the rest aside"),
              "xiangqi repair games/ -o mended.pgn --rejects broken"},
             {tr("Guess at the rest, and list each repair as JSON"),
              "xiangqi repair broken/ --guess --report guesses.json -o guessed.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("guess", guess_, tr("Also take the likeliest of several repairs"));
    options.path("report", "FILE", report_path_,
                 tr("List the repairs in this file as JSON, and not on standard error"));
    WritingCommand::declare_own(options);
  }

  void start() override {
    common().check.repair = guess_ ? RepairMode::kGuess : RepairMode::kSure;
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void prepare_game(const CheckedRecord& checked, RepairedGame& game) const override {
    if (make_writable(checked, game)) write_game(checked, game);
    if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
    // The repairs of a game that is left out were made in vain.
    const std::vector<AppliedRepair>& repairs = checked.record.repairs;
    if (!game.has_output || repairs.empty()) return;
    game.repaired = true;
    game.guessed = std::any_of(repairs.begin(), repairs.end(),
                               [](const AppliedRepair& repair) { return repair.guessed; });
    if (report_) {
      append_repairs_json(game.report, checked.file.name, checked.record, language_for_scripts());
    } else if (!common().quiet) {
      append_repairs(game.log, checked.file.name, checked.record, program_language());
    }
  }

  bool take_game(const SourceFile& file, std::uint64_t number, RepairedGame& game) override {
    if (!deliver(file, number, game)) return false;
    repaired_ += game.repaired ? 1 : 0;
    guessed_ += game.guessed ? 1 : 0;
    if (report_) report_->write(game.report.fill(number, 0));
    return true;
  }

  void finish() override {
    WritingCommand::finish();
    close_report(report_);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    counts.push_back(guessed_ > 0 ? tr("{count:commas} repaired ({guessed:commas} by a guess)",
                                       repaired_, guessed_)
                                  : tr("{count:commas} repaired", repaired_));
  }

  bool guess_ = false;
  std::optional<std::string> report_path_;
  std::optional<OutputFile> report_;
  std::uint64_t repaired_ = 0;
  std::uint64_t guessed_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_repair() { return std::make_unique<RepairCommand>(); }

}  // namespace xiangqi::cli
