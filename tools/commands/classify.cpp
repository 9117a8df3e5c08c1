#include "cli/opening_options.hpp"
#include "cli/writing_command.hpp"
#include "openings/tagging.hpp"
#include "text/display.hpp"

namespace xiangqi::cli {
namespace {

struct ClassifiedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + disagreement.bytes();
  }
  void clear() override {
    ConvertedGame::clear();
    verdict = {};
    disagreement.clear();
    recycle(disagreement.text());
  }

  OpeningVerdict verdict;
  NumberedText disagreement;  ///< Its line of the report.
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
    openings_.declare(options);
    options.flag("print-table", prints_table_, tr("Write the built-in table, and read no games"));
    WritingCommand::declare_own(options);
  }

  // The table goes to -o as any output does. The opening position stands in for the input.
  [[nodiscard]] bool defaults_to_opening() const override { return prints_table_; }
  [[nodiscard]] Content content() const override {
    return prints_table_ ? Content() : WritingCommand::content();
  }

  void start() override {
    if (prints_table_) return print_table();
    openings_.load(common().input, paths());
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
  }

  void print_table() {
    const InputOptions& input = common().input;
    if (!input.paths.empty() || input.moves || input.fen != "startpos" || input.game > 1 ||
        openings_.has_own_table() || replace_ || report_path_ || writes_folder())
      throw UsageError(tr("--print-table reads no games; give it alone, or with -o"));
    output().write(EccoTable::built_in_text());
  }

  void prepare_game(const CheckedRecord& checked, ClassifiedGame& game) const override {
    if (prints_table_) return;
    const EccoTable& table = openings_.table();
    if (checked.is_game) game.verdict = judge_opening(table, checked.record);
    if (make_writable(checked, game)) {
      if (report_ && game.verdict.code && game.verdict.disagrees)
        describe_disagreement(checked, *game.verdict.code, game.disagreement);
      set_opening_tags(checked.record, table, game.verdict, language_for_openings(), replace_);
      write_game(checked, game);
    }
    if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
  }

  void describe_disagreement(const CheckedRecord& checked, Ecco code, NumberedText& out) const {
    std::string& text = out.text();
    const auto add = [&](std::string_view prefix, const OpeningTags& tags) {
      append_json_member(text, std::string(prefix) + "ecco", tags.ecco);
      append_json_member(text, std::string(prefix) + "opening", tags.opening);
      append_json_member(text, std::string(prefix) + "variation", tags.variation);
    };
    append_json(text.append(R"({"file": )"), checked.file.name);
    text += R"(, "game": )";
    out.leave_gap(NumberedText::Number::kInFile);
    add("tagged_", opening_tags(checked.record));
    add("", {name(code), openings_.table().opening_name(code, language_for_openings()),
             openings_.table().variation_name(code, language_for_openings())});
    text += "}\n";
  }

  bool take_game(const SourceFile& file, std::uint64_t number, ClassifiedGame& game) override {
    if (prints_table_) return true;
    if (!deliver(file, number, game)) return false;
    if (!game.has_output) return true;
    without_code_ += game.verdict.code ? 0U : 1U;
    disagreeing_ += game.verdict.disagrees ? 1U : 0U;
    if (report_) report_->write(game.disagreement.fill(number, 0));
    return true;
  }

  void finish() override {
    if (!prints_table_) WritingCommand::finish();
    close_report(report_);
  }

  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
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

  OpeningOptions openings_;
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
