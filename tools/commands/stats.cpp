#include <set>

#include "cli/keyed_command.hpp"
#include "cli/matched_names.hpp"
#include "cli/selection.hpp"
#include "collection/keys.hpp"
#include "messages/names.hpp"
#include "render/statistics/tables.hpp"
#include "text/strings.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::cli {
namespace {

void count_once(const std::vector<Code>& codes, std::map<Code, std::uint64_t>& counts) {
  for (const Code code : std::set(codes.begin(), codes.end())) ++counts[code];
}

std::uint64_t legal_moves_in(const Game& game) {
  std::uint64_t count = 0;
  walk_lines(game, Coverage::kWholeTree, [&](const Stop& stop) {
    count += stop.path.empty() ? 0U : 1U;
    return Onward::kGoOn;
  });
  return count;
}

/// What is counted of a game. All but `tested` is set only if it may be selected.
struct CountedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return PreparedGame::bytes() + group.capacity() + player.name.capacity() +
           steps.capacity() * sizeof(TreeStep);
  }

  TestResult tested;
  Outcome outcome;
  std::optional<Reason> ending;
  MatchedPlayer player;
  std::string group;            ///< For --by.
  std::optional<Ecco> opening;  ///< For --openings.
  std::vector<TreeStep> steps;  ///< For --next.
  std::uint64_t plies_with_variations = 0;
};

struct Repertoire {
  MoveTree tree;
  Tally total{};
};

class StatsCommand : public CommandFor<CountedGame> {
  [[nodiscard]] About about() const override {
    return {"stats",
            tr("Count games, results, endings and faults"),
            {{tr("Count a collection"), "xiangqi stats games/"},
             {tr("See how a player does in each opening"),
              "xiangqi stats games/ --player 胡荣华 --openings"},
             {tr("See how the central cannon is answered"),
              "xiangqi stats games/ --unique --opening C2=5 --next"},
             {tr("Save the tree of a player's first moves as Black"),
              "xiangqi stats games/ --player 胡荣华 --side black --next --depth 10 --to pgn -o "
              "tree.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_, tr("Print one JSON object"));
    options.add("by", "KEY", tr("Group the games by a tag, year or plies"),
                [this](const std::string& text) { statistics_.grouped_by = repaired(text); });
    options.flag("openings", openings_wanted_,
                 tr("Group the games by the ECCO opening that their moves make"));
    options.flag("next", next_wanted_,
                 tr("List the moves played from --position or --opening, or else from the opening "
                    "position"));
    options.number("depth", "N", 1, kLargestNumber, tr("Make --next a tree, N plies deep"),
                   [this](int n) { depth_ = n; });
    options.number("min-games", "N", 1, kLargestNumber,
                   tr("Leave out the moves, openings and groups with fewer than N games"),
                   [this](int n) { min_games_ = static_cast<std::uint64_t>(n); });
    options.choice("to", "FORMAT", {"pgn"},
                   tr("Write the tree of --next as a game with variations"),
                   [this](std::size_t) { as_game_ = true; });
    options.flag("variations", variations_,
                 tr("Cover the variations too in --next and in the tests of positions, openings "
                    "and material"));
    selection_.declare(options);
  }

  void start() override {
    common().check.explain_rulings = false;
    if (variations_) selection_.cover_variations();
    selection_.start(common().input, paths());
    key_ = statistics_.grouped_by;
    statistics_.player = selection_.only_player();
    if (variations_) statistics_.plies_with_variations = 0;
    if (as_game_ && (json_ || key_))
      throw UsageError(
          tr("--to writes only the tree and the openings, so leave out --json and --by"));
    if (next_wanted_ || depth_ || as_game_) tree_.emplace(tree_request());
    if (min_games_ && !tree_ && !key_ && !openings_wanted_)
      throw UsageError(tr("--min-games needs --next, --openings or --by"));
  }

  [[nodiscard]] TreeRequest tree_request() const {
    const bool from_opening = selection_.targets().empty();
    return {.starts = from_opening ? std::vector<Position>(1) : selection_.targets(),
            .starts_are_mirrored = selection_.matches_mirror() && !from_opening,
            .joins_reflections = selection_.matches_mirror(),
            .depth = depth_.value_or(1),
            .coverage = variations_ ? Coverage::kWholeTree : Coverage::kMainLine};
  }

  void prepare_game(const CheckedRecord& checked, CountedGame& game) const override {
    game.tested = selection_.test(checked);
    game.excused = game.tested.excused;
    game.muted = game.tested.muted;
    game.steps = {};
    if (!game.tested.may_be_selected) return;
    const Game& record = checked.record;
    if (game.fault_scope < FaultScope::kMainLine) selection_.add_key(record, game.tested);
    game.player = statistics_.player ? find_player(selection_.query(), record) : MatchedPlayer();
    game.outcome = {record.plies, record.result, game.player.side};
    game.ending = record.ending ? std::optional(record.ending->reason) : std::nullopt;
    if (key_) game.group = value_of_key(record, *key_);
    if (openings_wanted_) game.opening = selection_.opening_table().classify(record);
    if (tree_) tree_->find_steps(record, game.steps);
    if (variations_) game.plies_with_variations = legal_moves_in(record);
  }

  bool take_game(const SourceFile& /*file*/, std::uint64_t number, CountedGame& game) override {
    if (number != 0 && !selection_.selects(game.tested)) return true;
    count_once(game.errors, statistics_.errors);
    count_once(game.warnings, statistics_.warnings);
    if (number == 0) return true;
    add_game(statistics_.total, game.outcome);
    statistics_.sound += game.errors.empty() ? 1U : 0U;
    if (std::optional<std::uint64_t>& plies = statistics_.plies_with_variations)
      *plies += game.plies_with_variations;
    if (statistics_.player) names_.add(game.player);
    if (game.ending) add_game(statistics_.endings[*game.ending], game.outcome);
    if (key_) add_game(groups_[game.group], game.outcome);
    if (openings_wanted_)
      add_game(openings_[std::string(game.opening ? name(*game.opening) : "")], game.outcome);
    if (tree_ && as_game_) {
      Repertoire& repertoire =
          repertoires_.try_emplace(game.outcome.player, Repertoire{*tree_}).first->second;
      repertoire.tree.add(game.steps, game.outcome);
      add_game(repertoire.total, game.outcome);
    } else if (tree_) {
      tree_->add(game.steps, game.outcome);
    }
    return true;
  }

  void finish() override {
    if (key_ && groups_.size() == 1 && groups_.contains("") && !common().quiet) {
      log(same_but_for_case(*key_, "ECCO") || same_but_for_case(*key_, "Opening")
              ? "xiangqi: warning: " +
                    tr("no game has the tag {name}; --openings finds the openings from the moves",
                       *key_) +
                    '\n'
              : unknown_key_warning(*key_));
    }
    const std::uint64_t min_games = min_games_.value_or(1);
    statistics_.groups = commonest_first(groups_, min_games);
    if (openings_wanted_) statistics_.openings = with_names(commonest_first(openings_, min_games));
    if (tree_ && as_game_) return write_as_games(*tree_);
    if (tree_) {
      statistics_.next = continuations_of(*tree_);
      statistics_.next_is_tree = depth_.has_value();
    }
    output().write(json_ ? statistics_json(statistics_)
                         : statistics_text(statistics_, output_is_terminal(), program_language()));
  }

  [[nodiscard]] std::vector<Group> with_names(std::vector<Group> groups) const {
    for (Group& group : groups) {
      const std::optional<Ecco> code = parse_ecco(group.value);
      if (!code) continue;
      group.opening = selection_.opening_table().opening_name(*code, language_for_openings());
      group.variation = selection_.opening_table().variation_name(*code, language_for_openings());
    }
    return groups;
  }

  [[nodiscard]] std::vector<Continuation> continuations_of(const MoveTree& tree) const {
    return tree.continuations(min_games_.value_or(1),
                              common().notation.value_or(Notation::kChinese));
  }

  void write_as_games(const MoveTree& empty) {
    GameWriter writer({.notation = common().notation});
    if (openings_wanted_)
      output().write(writer.add(openings_as_game(statistics_, program_language())).bytes);
    if (repertoires_.empty()) repertoires_.try_emplace(std::nullopt, Repertoire{empty});
    for (const auto& entry : repertoires_) {
      Statistics part = statistics_;
      part.total = entry.second.total;
      part.next = continuations_of(entry.second.tree);
      for (const Game& game : tree_as_games(part, empty.request().starts, program_language()))
        output().write(writer.add(game).bytes);
    }
    output().write(writer.finish());
  }

  [[nodiscard]] Content content() const override {
    if (as_game_) return {"pgn", ".pgn", true, format_named("pgn")};
    return json_ ? kJsonLines : Content();
  }
  [[nodiscard]] bool has_product() const override { return statistics_.total.games > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    selection_.summarise(counts, notes);
    names_.summarise(notes);
  }

  bool json_ = false;
  bool openings_wanted_ = false;
  bool next_wanted_ = false;
  bool as_game_ = false;
  bool variations_ = false;
  std::optional<int> depth_;
  std::optional<std::uint64_t> min_games_;
  std::optional<std::string> key_;
  Selection selection_;

  std::map<std::string, Tally> groups_;
  std::map<std::string, Tally> openings_;
  std::optional<MoveTree> tree_;
  /// For --to, in place of `tree_`, by the side that the player has. In one tree of both colours a
  /// move could be the player's or an opponent's.
  std::map<std::optional<Side>, Repertoire> repertoires_;
  MatchedNames names_;
  Statistics statistics_;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<StatsCommand>(); }

}  // namespace xiangqi::cli
