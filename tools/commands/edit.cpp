#include <algorithm>

#include "cli/table_file.hpp"
#include "cli/writing_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

struct EditedGame : ConvertedGame {
  EditCounts counts;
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
    options.number("from-ply", "N", -kLargestNumber, kLargestNumber,
                   tr("Begin at the position after ply N; a negative N counts from the end"),
                   [this](int ply) {
                     tidier_.from_ply(ply);
                     cuts_ = true;
                   });
    options.number("to-ply", "N", -kLargestNumber, kLargestNumber,
                   tr("End at the position after ply N; a negative N counts from the end"),
                   [this](int ply) {
                     tidier_.to_ply(ply);
                     cuts_ = true;
                   });
    options.flag("no-variations", no_variations_, tr("Keep only the main line"));
    options.flag("no-comments", no_comments_, tr("Remove comments; glyphs such as ! stay"));
    options
        .add("drop-tag", "NAME", tr("Remove a tag"),
             [this](const std::string& text) {
               tidier_.drop_tag(text);
               edits_tags_ = true;
             })
        .repeatable = true;
    options
        .add("set-tag", "NAME=VALUE", tr("Add or replace a tag"),
             [this](const std::string& text) { add_tag_to_set(text); })
        .repeatable = true;
    options
        .add("replace", "OLD=NEW", tr("Replace text in tags and comments"),
             [this](const std::string& text) { add_replacement(text); })
        .repeatable = true;
    options.flag("normalize", normalizes_,
                 tr("Write dates as 1990.01.02, and take padding and teams out of names"));
    options.path("rename", "FILE", table_path_,
                 tr("Rename people by a table with an old and a new name in each row"));
    options.choice("script", "SCRIPT", {"simplified", "traditional"},
                   tr("Convert the Chinese of tags, comments and moves"), [this](std::size_t i) {
                     tidier_.script(static_cast<ChineseScript>(i));
                     has_script_ = true;
                   });
  }

  void add_tag_to_set(std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos)
      throw UsageError(tr("\"{text}\" is not NAME=VALUE, such as Site=Hanoi", to_valid_utf8(text)));
    tidier_.set_tag(text.substr(0, sign), text.substr(sign + 1));
    edits_tags_ = true;
  }

  /// In OLD, "\=" stands for an equals sign, as in the move C2\=5.
  void add_replacement(std::string_view text) {
    std::size_t sign = text.find('=');
    while (sign != std::string_view::npos && text.substr(0, sign).ends_with('\\'))
      sign = text.find('=', sign + 1);
    if (sign == std::string_view::npos)
      throw UsageError(tr("\"{text}\" is not OLD=NEW, such as Hanoi=Hà Nội", to_valid_utf8(text)));
    tidier_.replace(replaced(text.substr(0, sign), "\\=", "="),
                    replaced(text.substr(sign + 1), "\\=", "="));
    replaces_ = true;
  }

  void start() override {
    if (!no_variations_ && !no_comments_ && !edits_tags_ && !normalizes_ && !table_path_ &&
        !has_script_ && !cuts_ && !replaces_ && !adds_tags_from_file()) {
      throw UsageError(
          tr("give an edit: --set-tag, --drop-tag, --replace, --no-comments, --no-variations, "
             "--normalize, --rename, --script, --from-ply or --to-ply"));
    }
    if (table_path_) load_table(*table_path_);
    if (no_comments_) tidier_.no_comments();
    if (normalizes_) tidier_.normalize();
    if (std::optional<Notation>& notation = common().notation)
      notation = tidier_.notation_for(*notation);
    WritingCommand::start();
  }

  void load_table(const std::string& path) {
    load_table_file({"--rename", path, tr("it is too large for a table of names"),
                     tr("standard input cannot hold both the games and the table of names")},
                    common().job, paths(),
                    [this](std::string_view bytes) { tidier_.rename(bytes); });
  }

  /// Removes the variations first, so that faults inside them are not reported.
  void before_counting_faults(Game& game) const override {
    if (no_variations_) remove_variations(game);
  }

  void prepare_game(const JobInput& input, EditedGame& game) const override {
    if (make_writable(input, game)) {
      game.counts = tidier_.edit(input.game);
      write_game(input.game, game);
    }
    keep_original(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, EditedGame& game) override {
    if (!deliver(file, number, game)) return false;
    if (!game.has_output) return true;
    totals_ += game.counts;
    if (game.encoded.cut && no_comments_)
      exporter().count_loss(
          tr("the text that was cut at a bad move, since it is kept as a comment"));
    return true;
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    if (replaces_)
      notes +=
          tr_n("text was replaced in {count} tag or comment",
               "text was replaced in {count:commas} tags and comments", totals_.texts_replaced) +
          '\n';
    if (normalizes_) summarise_normalizing(notes);
    if (table_path_) summarise_renaming(notes);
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
    notes += tr("names: a team taken out of {teams:commas}, only spaces out of {padded:commas}",
                totals_.teams_moved, totals_.names_unpadded) +
             '\n';
    if (totals_.teams_left == 0) return;
    notes += tr_n("{count} name keeps its team, as RedTeam or BlackTeam has another",
                  "{count:commas} names keep their team, as RedTeam or BlackTeam has another",
                  totals_.teams_left) +
             '\n';
  }

  void summarise_renaming(std::string& notes) const {
    constexpr std::size_t kMaxRowsListed = 5;
    notes +=
        tr_n("{count} name renamed", "{count:commas} names renamed", totals_.names_renamed) + '\n';
    const std::vector<NameRow> rows = tidier_.unused_rows(totals_);
    const std::size_t unused = rows.size();
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min(unused, kMaxRowsListed); ++i) {
      listed.push_back(
          tr("{name} (line {line})", printable(shortened(rows[i].old_name, 30)), rows[i].line));
    }
    if (unused > kMaxRowsListed) listed.emplace_back("…");
    if (unused == 0) return;
    notes +=
        tr_n("{count} row of the table was never used: {rows:commas}",
             "{count:commas} rows of the table were never used: {rows:commas}", unused, listed) +
        '\n';
  }

  GameTidier tidier_;
  bool no_variations_ = false;
  bool no_comments_ = false;
  bool edits_tags_ = false;
  bool cuts_ = false;
  bool replaces_ = false;
  bool normalizes_ = false;
  bool has_script_ = false;
  std::optional<std::string> table_path_;
  EditCounts totals_;
};

}  // namespace

std::unique_ptr<Command> make_edit() { return std::make_unique<EditCommand>(); }

}  // namespace xiangqi::cli
