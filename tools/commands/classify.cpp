#include "cli/table_file.hpp"
#include "cli/writing_command.hpp"

namespace xiangqi::cli {
namespace {

struct ClassifiedGame : ConvertedGame {
  OpeningFinding finding;
  std::vector<Tag> own_tags;  ///< The game's tags as they were read, kept only for the report.
};

class ClassifyCommand : public CommandFor<ClassifiedGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"classify",
            tr("Tag each game with the ECCO code and the name of its opening"),
            {{tr("Name the opening of every game"), "xiangqi classify games/ -o named.pgn"},
             {tr("Replace old tags with English names, and list those that were wrong"),
              "xiangqi classify club.pgn --replace --lang en --report wrong.jsonl -o named.pgn"},
             {tr("Save the table of openings, to edit it for --table"),
              "xiangqi classify --print-table -o openings.txt"}}};
  }

  void declare_own(Options& options) override {
    options.flag("replace", replace_, tr("Replace a record's own ECCO, Opening and Variation"));
    options.path("report", "FILE", report_path_,
                 tr("List in this file, as JSON, the games whose tags disagree with their moves"));
    declare_opening_table(options, table_path_);
    options.flag("print-table", prints_table_, tr("Write the built-in table, and read no games"));
    WritingCommand::declare_own(options);
  }

  // --print-table reads no games, but it runs as usual so that -o works. The opening position
  // stands in for the input.
  [[nodiscard]] bool defaults_to_opening() const override { return prints_table_; }
  [[nodiscard]] OutputFormat output_format() const override {
    return prints_table_ ? OutputFormat() : WritingCommand::output_format();
  }

  [[nodiscard]] bool has_real_output() const override {
    return prints_table_ || WritingCommand::has_real_output();
  }

  void start() override {
    if (prints_table_) return print_table();
    table_ = table_path_ ? load_opening_table(*table_path_, common().job, paths()) : OpeningTable();
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void print_table() {
    const JobOptions& input = common().job;
    if (!input.paths.empty() || input.moves || input.fen != "startpos" || input.games ||
        table_path_ || replace_ || report_path_ || folder())
      throw UsageError(tr("--print-table reads no games; give it alone, or with -o"));
    output().write(OpeningTable::built_in_text());
  }

  void prepare_game(const JobInput& input, ClassifiedGame& game) const override {
    if (prints_table_) return;
    game.finding = table_->judge(input.game);
    if (make_writable(input, game)) {
      if (report_ && game.finding.tags_disagree) game.own_tags = input.game.tags;
      table_->set_tags(input.game, game.finding, language_for_openings(),
                       replace_ ? OwnTags::kReplace : OwnTags::kKeep);
      write_game(input.game, game);
    }
    keep_original(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, ClassifiedGame& game) override {
    if (prints_table_) return true;
    if (!deliver(file, number, game)) return false;
    if (!game.has_output) return true;
    without_code_ += game.finding.code.empty() ? 1U : 0U;
    disagreeing_ += game.finding.tags_disagree ? 1U : 0U;
    if (report_ && game.finding.tags_disagree) {
      Game listed;
      listed.file = file.name;
      listed.number = number;
      listed.tags = std::move(game.own_tags);
      report_->write(table_->finding_json(listed, game.finding, language_for_openings()));
    }
    return true;
  }

  void finish() override {
    if (!prints_table_) WritingCommand::finish();
    close_report(report_);
  }

  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    if (prints_table_) return;
    WritingCommand::summarise(counts, notes);
    if (disagreeing_ > 0 && replace_) {
      notes += tr_n("in {count} game the tags disagreed with the moves, and were replaced",
                    "in {count:commas} games the tags disagreed with the moves, and were replaced",
                    disagreeing_) +
               '\n';
    } else if (disagreeing_ > 0) {
      notes += tr_n(
                   "in {count} game the tags disagree with the moves, and were kept; see --replace "
                   "and --report",
                   "in {count:commas} games the tags disagree with the moves, and were kept; see "
                   "--replace and --report",
                   disagreeing_) +
               '\n';
    }
    if (without_code_ == 0) return;
    notes += tr_n(
                 "{count} game got no code: a set-up position, no moves, an early bad move, or no "
                 "row that fits",
                 "{count:commas} games got no code: a set-up position, no moves, an early bad "
                 "move, or no row that fits",
                 without_code_) +
             '\n';
  }

  std::optional<std::string> table_path_;
  std::optional<OpeningTable> table_;
  bool replace_ = false;
  bool prints_table_ = false;
  std::optional<std::string> report_path_;
  std::optional<OutputFile> report_;
  std::uint64_t disagreeing_ = 0;
  std::uint64_t without_code_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_classify() { return std::make_unique<ClassifyCommand>(); }

}  // namespace xiangqi::cli
