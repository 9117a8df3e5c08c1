#include <algorithm>

#include "cli/keyed_command.hpp"
#include "cli/selection.hpp"
#include "cli/table_file.hpp"
#include "xiangqi/text.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::cli {
namespace {

struct CountedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return PreparedGame::bytes() + measured.bytes;
  }

  TestResult tested;
  MeasuredGame measured;  ///< Set only if the game may be selected.
};

class StatsCommand : public CommandFor<CountedGame> {
  [[nodiscard]] About about() const override {
    return {"stats",
            tr("Count games, results, endings and faults"),
            {{tr("Count a collection"), "xiangqi stats games/"},
             {tr("See how a player does in each opening"),
              "xiangqi stats games/ --player 胡荣华 --openings"},
             {tr("Save a tournament's crosstable for Excel"),
              "xiangqi stats cup.pgn --crosstable --for excel -o cup.csv"},
             {tr("See how the central cannon is answered"),
              "xiangqi stats games/ --unique --opening C2=5 --next"},
             {tr("Save the tree of a player's first moves as Black"),
              "xiangqi stats games/ --player 胡荣华 --side black --next --depth 10 --to pgn -o "
              "tree.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_, tr("Print one JSON object"));
    options.add("by", "KEY",
                tr("Group the games by a tag, year, plies, folder, player or opponent"),
                [this](const std::string& text) { counting_.by = to_valid_utf8(text); });
    options.flag("crosstable", counting_.crosstable,
                 tr("Give the standings, with the points of each player against each other"));
    options.flag("openings", counting_.openings,
                 tr("Group the games by the ECCO opening that their moves make"));
    options.flag("next", counting_.next,
                 tr("List the moves played from --position or --opening, or else from the opening "
                    "position"));
    options.number("depth", "N", 1, kLargestNumber, tr("Make --next a tree, N plies deep"),
                   [this](int n) { counting_.depth = n; });
    options.number("min-games", "N", 1, kLargestNumber,
                   tr("Leave out the moves, openings and groups with fewer than N games"),
                   [this](int n) { min_games_ = static_cast<std::uint64_t>(n); });
    options.choice("to", "FORMAT", {"csv", "pgn"},
                   tr("Write the tables as CSV, or the tree of --next as a game"),
                   [this](std::size_t i) { (i == 0 ? csv_ : counting_.as_games) = true; });
    options.choice("for", "PROGRAM", {"excel"},
                   tr("Write the tables as CSV, as this program needs it"),
                   [this](std::size_t) { csv_ = for_excel_ = true; });
    options.flag("variations", counting_.variations,
                 tr("Cover the variations too in --next and in the tests of positions, openings "
                    "and material"));
    options.borrow([&] { selection_.declare(options); });
  }

  void start() override {
    common().job.explain_rulings = false;
    selection_.start(common().job, paths(), counting_.variations);
    if (counting_.as_games && (json_ || csv_ || counting_.by || counting_.crosstable))
      throw UsageError(
          tr("--to pgn writes only the tree and the openings, so leave out the options for other "
             "tables"));
    if (json_ && csv_)
      throw UsageError(tr("give either {option} or {other}, not both", "--json", "--to csv"));
    if (counting_.crosstable && lower_case(counting_.by.value_or("player")) != "player")
      throw UsageError(tr("give either {option} or {other}, not both", "--crosstable", "--by"));
    const std::string ending = extension_of(without_compression(common().output.value_or("")));
    csv_ = csv_ || (ending == ".csv" && !json_ && !counting_.as_games);
    const bool has_rows = counting_.next || counting_.depth || counting_.as_games || counting_.by ||
                          counting_.openings || counting_.crosstable;
    if (min_games_ && !has_rows)
      throw UsageError(tr("--min-games needs --next, --openings or --by"));
    counting_.min_games = min_games_.value_or(1);
    counting_.player = selection_.only_player();
    counting_.notation = common().notation.value_or(Notation::kChinese);
    counting_.opening_language = language_for_openings();
    counter_.emplace(counting_, selection_.filter());
  }

  void prepare_game(const JobInput& input, CountedGame& game) const override {
    game.tested = selection_.test(input, game);
    if (input.is_game() && !game.tested.may_be_selected) return;
    if (game.fault_scope < FaultScope::kMainLine)
      selection_.selector().add_key(input.game, game.tested);
    counter_->measure(input.game, game.measured);
  }

  bool take_game(const InputFile& /*file*/, std::uint64_t number, CountedGame& game) override {
    if (number == 0 || selection_.selector().decide(game.tested)) counter_->add(game.measured);
    return true;
  }

  void finish() override {
    if (counting_.by && counter_->no_game_has_key()) {
      const std::string& key = *counting_.by;
      warn(lower_case(key) == "ecco" || lower_case(key) == "opening"
               ? tr("no game has the tag {name}; --openings finds the openings from the moves", key)
               : unknown_key_warning(key));
    }
    if (csv_) return output().write(counter_->csv(for_excel_));
    if (!counting_.as_games) {
      output().write(json_ ? counter_->json()
                           : counter_->text(output_is_terminal(), program_language()));
      return;
    }
    StreamSink sink(output());
    Exporter exporter({.notation = common().notation}, sink);
    for (const Game& game : counter_->as_games(program_language())) exporter.add(game);
    exporter.finish();
  }

  [[nodiscard]] OutputFormat output_format() const override {
    if (counting_.as_games) return {"pgn", ".pgn", true, true};
    if (csv_) return {"CSV", ".csv"};
    return json_ ? kJsonLines : OutputFormat();
  }
  [[nodiscard]] bool has_real_output() const override { return counter_->games() > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    selection_.summarise(counts, notes);
    summarise_players(notes);
  }

  /// --player matches part of a name, which may fit several people. This says so if their results
  /// have been mixed, or if both players of a game match.
  void summarise_players(std::string& notes) const {
    if (const std::uint64_t games = counter_->games_with_both_matching(); games > 0) {
      notes += tr_n(
                   "{count} game is not in the player's record, as both its players match; --side "
                   "chooses one",
                   "{count:commas} games are not in the player's record, as both their players "
                   "match; --side chooses one",
                   games) +
               '\n';
    }
    const std::vector<MatchedName> names = counter_->matched_names();
    if (names.size() < 2) return;
    constexpr std::size_t kMaxShown = 5;
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < std::min(names.size(), kMaxShown); ++i) {
      shown.push_back(printable(shortened(names[i].name, 40))
                          .append(" (")
                          .append(std::to_string(names[i].games))
                          .append(")"));
    }
    if (names.size() > kMaxShown) shown.emplace_back("…");
    notes +=
        tr("--player matches {count:commas} names: {names:commas}", names.size(), shown) + '\n';
  }

  bool json_ = false;
  bool csv_ = false;
  bool for_excel_ = false;
  StatisticsOptions counting_;
  std::optional<std::uint64_t> min_games_;
  Selection selection_;
  std::optional<GameCounter> counter_;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<StatsCommand>(); }

}  // namespace xiangqi::cli
