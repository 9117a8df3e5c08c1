#include <cassert>

#include "cli/table_file.hpp"
#include "cli/writing_command.hpp"
#include "collection/edit_plan.hpp"
#include "messages/catalogue/edits.hpp"
#include "names/script_conversion.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {
namespace {

struct EditedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    std::size_t total = ConvertedGame::bytes();
    for (const NumberedText& text : held_diagnostics) total += text.bytes();
    return total;
  }
  void clear() override {
    ConvertedGame::clear();
    outcome = {};
    held_diagnostics.clear();
  }

  EditOutcome outcome;
  /// Each apart, until it is known which concern only a variation that is removed.
  std::vector<NumberedText> held_diagnostics;
};

class EditCommand : public CommandFor<EditedGame, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"edit",
            tr("Change tags, names, dates, comments or the script in every game"),
            {{tr("Make dates and names uniform"),
              "xiangqi edit games/ --normalize --script simplified -o tidy.pgn"},
             {tr("Correct names by a table from a spreadsheet"),
              "xiangqi edit club.pgn --normalize --rename names.csv -o named.pgn"},
             {tr("Publish the bare games of an event"),
              R"(xiangqi edit club.pgn --no-comments --set-tag "Event=Spring Open")"}}};
  }

  void declare_own(Options& options) override {
    WritingCommand::declare_own(options);
    options.group(tr("Edits, which apply in this order"));
    options.flag("no-variations", edits_.no_variations, tr("Keep only the main line"));
    options.flag("no-comments", edits_.no_comments, tr("Remove comments; glyphs such as ! stay"));
    options
        .add("drop-tag", "NAME", tr("Remove a tag"),
             [this](const std::string& text) { edits_.tags.drop(text); })
        .repeatable = true;
    options
        .add("set-tag", "NAME=VALUE", tr("Add or replace a tag"),
             [this](const std::string& text) { add_tag_to_set(text); })
        .repeatable = true;
    options.flag("normalize", edits_.normalizes,
                 tr("Write dates as 1990.01.02, and take padding and teams out of names"));
    options.path("rename", "FILE", table_path_,
                 tr("Rename people by a table with an old and a new name in each row"));
    options.choice("script", "SCRIPT", {"simplified", "traditional"},
                   tr("Convert the Chinese of tags, comments and moves"),
                   [this](std::size_t i) { edits_.script = static_cast<ChineseScript>(i); });
  }

  void add_tag_to_set(std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == kNotFound)
      throw UsageError(tr("\"{text}\" is not NAME=VALUE, such as Site=Hanoi", repaired(text)));
    edits_.tags.set(text.substr(0, sign), text.substr(sign + 1));
  }

  void start() override {
    if (!edits_.no_variations && !edits_.no_comments && edits_.tags.empty() && !edits_.normalizes &&
        !table_path_ && !edits_.script) {
      throw UsageError(
          tr("give an edit: --set-tag, --drop-tag, --no-comments, --no-variations, --normalize, "
             "--rename or --script"));
    }
    if (table_path_) load_table(*table_path_);
    if (std::optional<Notation>& notation = common().notation; notation && edits_.script)
      notation = notation_in_script(*notation, *edits_.script);
    WritingCommand::start();
  }

  void load_table(const std::string& path) {
    load_table_file({"--rename", path, tr("it is too large for a table of names"),
                     tr("standard input cannot hold both the games and the table of names")},
                    common().input, paths(), [this](std::string_view bytes) {
                      rows_used_.resize(edits_.names.emplace(bytes).rows().size());
                    });
  }

  [[nodiscard]] NumberedText* diagnostics_in(PreparedGame& game) const override {
    if (!edits_.no_variations) return &game.log;
    return &static_cast<EditedGame&>(game).held_diagnostics.emplace_back();
  }

  /// Before the game is judged, as what is wrong with its variations no longer matters.
  void leave_variations_out(Record& record, EditedGame& game) const {
    game.errors.clear();
    game.warnings.clear();
    auto held = game.held_diagnostics.begin();
    for (const Diagnostic& diagnostic : record.diagnostics) {
      const bool error = diagnostic.severity == Severity::kError;
      if (!diagnostic.variation) (error ? game.errors : game.warnings).push_back(diagnostic.code);
      if (!error && common().quiet) continue;
      assert(held != game.held_diagnostics.end());
      if (diagnostic.variation) held->clear();
      ++held;
    }
    remove_variations(record);
    game.fault_scope = worst_fault_scope(record);
  }

  void prepare_game(const CheckedRecord& checked, EditedGame& game) const override {
    Record& record = checked.record;
    if (edits_.no_variations) leave_variations_out(record, game);
    if (make_writable(checked, game)) {
      if (game.cut && edits_.no_comments) game.lost.push_back(msg::kLostCutText());
      game.outcome = apply_edits(edits_, record);
      if (edits_.tags.covers("Result")) record.closing_result = record.result;
      write_game(checked, game);
    }
    if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
  }

  bool take_game(const SourceFile& file, std::uint64_t number, EditedGame& game) override {
    for (NumberedText& text : game.held_diagnostics) log(text.fill(number, 0));
    if (!deliver(file, number, game)) return false;
    if (!game.has_output) return true;
    totals_ += game.outcome.counts;
    for (const std::size_t row : game.outcome.rows_used) rows_used_[row] = true;
    return true;
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    if (edits_.normalizes) summarise_normalizing(notes);
    if (edits_.names) summarise_renaming(*edits_.names, notes);
    if (const std::uint64_t games = totals_.results_against_mate; games > 0) {
      notes += tr_n("in {count} game the new result contradicts the last position",
                    "in {count:commas} games the new result contradicts the last position", games) +
               '\n';
    }
  }

  void summarise_normalizing(std::string& notes) const {
    notes += tr("dates: {rewritten:commas} rewritten; left as they were: {ambiguous:commas} "
                "ambiguous, {other:commas} unreadable or more than a date",
                totals_.dates_rewritten, totals_.dates_ambiguous, totals_.dates_not_plain) +
             '\n';
    notes += tr("names: {teams:commas} parted from a team, {padded:commas} only unpadded",
                totals_.teams_moved, totals_.names_unpadded) +
             '\n';
    if (totals_.teams_left == 0) return;
    notes += tr_n("{count} name keeps its team, as RedTeam or BlackTeam has another",
                  "{count:commas} names keep their team, as RedTeam or BlackTeam has another",
                  totals_.teams_left) +
             '\n';
  }

  void summarise_renaming(const NameTable& table, std::string& notes) const {
    constexpr std::size_t kMostRowsListed = 5;
    notes +=
        tr_n("{count} name renamed", "{count:commas} names renamed", totals_.names_renamed) + '\n';
    std::size_t unused = 0;
    std::vector<std::string> listed;
    for (const NameTable::Row& row : table.rows()) {
      if (rows_used_[row.first] || ++unused > kMostRowsListed) continue;
      listed.push_back(tr("{name} (line {line})", printable(shortened(row.from, 30)), row.line));
    }
    if (unused > kMostRowsListed) listed.emplace_back("…");
    if (unused == 0) return;
    notes +=
        tr_n("{count} row of the table was never used: {rows:commas}",
             "{count:commas} rows of the table were never used: {rows:commas}", unused, listed) +
        '\n';
  }

  EditPlan edits_;
  std::optional<std::string> table_path_;
  EditCounts totals_;
  std::vector<bool> rows_used_;
};

}  // namespace

std::unique_ptr<Command> make_edit() { return std::make_unique<EditCommand>(); }

}  // namespace xiangqi::cli
