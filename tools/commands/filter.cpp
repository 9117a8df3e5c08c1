#include "cli/selection.hpp"
#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

struct FilteredGame : ConvertedGame {
  TestResult tested;
};

class FilterCommand : public CommandFor<FilteredGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"filter",
            tr("Write the games that pass some tests"),
            {{tr("Clean a collection"), "xiangqi filter games/ --sound --unique -o clean.pgn"},
             {tr("Find a player's losses in one opening"),
              "xiangqi filter games/ --player 胡荣华 --result loss --opening 'C2=5 H8+7'"},
             {tr("List endings of a chariot against the full defence"),
              "xiangqi filter games/ --material KRvKAABB --to csv"}}};
  }

  void declare_own(Options& options) override {
    WritingCommand::declare_own(options);
    options.named("variations").help =
        tr("Cover the variations too in the tests of positions, openings and material, and in --to "
           "positions, moves, uci and fen");
    selection_.declare(options);
  }

  void start() override {
    selection_.start(common().job, paths(), covers_variations());
    WritingCommand::start();
  }

  void prepare_game(const JobInput& input, FilteredGame& game) const override {
    game.tested = selection_.test(input, game);
    if (game.tested.may_be_selected && make_writable(input, game)) {
      selection_.selector().add_key(input.game, game.tested);
      write_game(input.game, game);
    }
    keep_original(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, FilteredGame& game) override {
    const bool selected = number == 0 || selection_.selector().decide(game.tested);
    if (game.ignores_errors) {
      reject(file, number, game);
      return true;
    }
    game.has_output = game.has_output && selected;
    return deliver(file, number, game);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    selection_.summarise(counts, notes);
  }

  Selection selection_;
};

}  // namespace

std::unique_ptr<Command> make_filter() { return std::make_unique<FilterCommand>(); }

}  // namespace xiangqi::cli
