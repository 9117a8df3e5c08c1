#include <algorithm>

#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

struct RepairedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + repairs.capacity() * sizeof(AppliedRepair);
  }

  std::vector<AppliedRepair> repairs;
};

class RepairCommand : public CommandFor<RepairedGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"repair",
            tr("Repair slips in records, and write the games"),
            {{tr("Repair what is certain, and set the rest aside"),
              "xiangqi repair games/ -o repaired.pgn --rejects broken"},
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
    common().reading.repair = guess_ ? RepairMode::kGuess : RepairMode::kSure;
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void prepare_game(const JobInput& input, RepairedGame& game) const override {
    convert(input, game);
    // Do not report the repairs of a game that is left out of the output.
    game.repairs = game.has_output ? input.game.repairs : std::vector<AppliedRepair>();
  }

  bool take_game(const InputFile& file, std::uint64_t number, RepairedGame& game) override {
    if (game.repairs.empty()) return deliver(file, number, game);
    Game listed;
    listed.file = file.name;
    listed.number = number;
    listed.repairs = std::move(game.repairs);
    if (!report_ && !common().quiet) log(format_repairs(listed, program_language()));
    if (!deliver(file, number, game)) return false;
    ++repaired_;
    const auto is_guess = [](const AppliedRepair& repair) { return repair.guessed; };
    guessed_ += std::any_of(listed.repairs.begin(), listed.repairs.end(), is_guess) ? 1U : 0U;
    if (report_) report_->write(repairs_json(listed, language_for_scripts()));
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
