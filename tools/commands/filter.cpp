#include "cli/selection.hpp"
#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

class Filter : public WritingCommand {
  [[nodiscard]] About about() const override {
    return {"filter",
            "Write the games that pass some tests",
            {{"Clean a collection", "xiangqi filter games/ --sound --unique -o clean.pgn"},
             {"Find a player's losses in one opening",
              "xiangqi filter games/ --player 胡荣华 --result loss --opening 'C2=5 H8+7'"},
             {"List endings of a chariot against the full defence",
              "xiangqi filter games/ --material KRvKAABB --to csv"}}};
  }

  void declare_own(Options& options) override {
    WritingCommand::declare_own(options);
    selection_.declare(options);
  }

  void start() override {
    selection_.start();
    WritingCommand::start();
  }

  void prepare_game(const CheckedRecord& found, Outcome& outcome) const override {
    const bool may_be_selected = selection_.test(found, outcome);
    if (may_be_selected && make_writable(found, outcome)) {
      selection_.add_key(found.record, outcome);
      write_game(found, outcome);
    }
    if (outcome.scope >= FaultScope::kVariations || outcome.excused) keep_original(found, outcome);
  }

  bool take_game(const SourceFile& file, std::uint64_t number, Outcome& outcome) override {
    const bool selected = number == 0 || selection_.selects(outcome);
    if (outcome.excused) {
      reject(file, number, outcome);
      return true;
    }
    outcome.has_output = outcome.has_output && selected;
    return WritingCommand::take_game(file, number, outcome);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    selection_.summarise(counts, notes);
  }

  Selection selection_;
};

}  // namespace

std::unique_ptr<Command> make_filter() { return std::make_unique<Filter>(); }

}  // namespace xiangqi::cli
