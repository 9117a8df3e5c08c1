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
    if (covers_variations()) selection_.cover_variations();
    selection_.start(common().input, paths());
    WritingCommand::start();
  }

  void prepare_game(const CheckedRecord& checked, FilteredGame& game) const override {
    game.tested = selection_.test(checked);
    game.excused = game.tested.excused;
    game.muted = game.tested.muted;
    if (game.tested.may_be_selected && make_writable(checked, game)) {
      selection_.add_key(checked.record, game.tested);
      write_game(checked, game);
    }
    if (game.fault_scope >= FaultScope::kVariations || game.excused) keep_original(checked, game);
  }

  bool take_game(const SourceFile& file, std::uint64_t number, FilteredGame& game) override {
    const bool selected = number == 0 || selection_.selects(game.tested);
    if (game.excused) {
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
