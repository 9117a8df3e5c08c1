#include "cli/game_command.hpp"

namespace xiangqi::cli {
namespace {

class ValidateCommand : public CommandFor<PreparedGame> {
  [[nodiscard]] About about() const override {
    return {
        "validate",
        tr("Check records and report every fault"),
        {{tr("Check a folder, with a board for each bad move"), "xiangqi validate --boards games/"},
         {tr("List the files that hold a broken game"),
          "xiangqi validate --json games.zip | jq -r 'select(.ok | not).file'"},
         {tr("Save the report"), "xiangqi validate games/ -o report.txt"},
         {tr("Check a few moves"), "xiangqi validate --moves 'C2=5 H8+7 H2+4'"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_, tr("Print one JSON object a line for every game"));
    options.add("boards", "", tr("Draw the position at each fault"),
                [this](const std::string&) { show_boards_in_diagnostics(); });
  }

  void start() override {
    send_diagnostics_to_output();
    common().job.explain_rulings = json_;
  }
  [[nodiscard]] OutputFormat output_format() const override {
    return json_ ? kJsonLines : OutputFormat();
  }
  [[nodiscard]] bool always_summarises() const override { return true; }
  [[nodiscard]] NumberedText* diagnostics_in(PreparedGame& game) const override {
    return json_ ? nullptr : &game.out;
  }

  void prepare_game(const JobInput& input, PreparedGame& game) const override {
    if (!json_) return;
    append_verdict_json(game.out, input.game, language_for_scripts());
    game.out.text() += '\n';
  }

  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_validate() { return std::make_unique<ValidateCommand>(); }

}  // namespace xiangqi::cli
