#include <set>

#include "cli/keyed_command.hpp"
#include "cli/selection.hpp"
#include "collection/keys.hpp"
#include "messages/names.hpp"
#include "render/statistics/tables.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {
namespace {

void count_once(const std::vector<Code>& codes, std::map<Code, std::uint64_t>& counts) {
  for (const Code code : std::set(codes.begin(), codes.end())) ++counts[code];
}

/// What is counted of a game. All but `tested` is set only if it may be selected.
struct CountedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return PreparedGame::bytes() + group.capacity();
  }

  TestResult tested;
  int plies = 0;
  Result result = Result::kUnknown;
  std::optional<Reason> ending;
  std::string group;               ///< For --by.
  std::optional<Arrival> arrival;  ///< For --next.
};

class StatsCommand : public CommandFor<CountedGame> {
  [[nodiscard]] About about() const override {
    return {"stats",
            tr("Count games, results, endings and faults"),
            {{tr("Count a collection"), "xiangqi stats games/"},
             {tr("See which openings are played most"), "xiangqi stats games/ --by ECCO"},
             {tr("See how the central cannon is answered"),
              "xiangqi stats games/ --unique --opening C2=5 --next"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_, tr("Print one JSON object"));
    options.add("by", "KEY", tr("Group the games by a tag, year or plies"),
                [this](const std::string& text) { statistics_.grouped_by = repaired(text); });
    options.add(
        "next", "",
        tr("List the moves played from --position or --opening, or else from the opening position"),
        [this](const std::string&) { statistics_.next.emplace(); });
    selection_.declare(options);
  }

  void start() override {
    selection_.start(common().input, paths());
    key_ = statistics_.grouped_by;
    if (statistics_.next)
      targets_ = selection_.targets().empty() ? std::vector<Position>(1) : selection_.targets();
  }

  void prepare_game(const CheckedRecord& checked, CountedGame& game) const override {
    game.tested = selection_.test(checked);
    game.excused = game.tested.excused;
    game.muted = game.tested.muted;
    if (!game.tested.may_be_selected) return;
    const Game& record = checked.record;
    if (game.fault_scope < FaultScope::kMainLine) selection_.add_key(record, game.tested);
    game.plies = record.plies;
    game.result = record.result;
    game.ending = record.ending ? std::optional(record.ending->reason) : std::nullopt;
    if (key_) game.group = value_of_key(record, *key_);
    game.arrival = targets_.empty() ? std::nullopt : first_arrival(record, targets_);
  }

  bool take_game(const SourceFile& /*file*/, std::uint64_t number, CountedGame& game) override {
    if (number != 0 && !selection_.selects(game.tested)) return true;
    count_once(game.errors, statistics_.errors);
    count_once(game.warnings, statistics_.warnings);
    if (number == 0) return true;
    add_game(statistics_.total, game.plies, game.result);
    statistics_.sound += game.errors.empty() ? 1U : 0U;
    if (game.ending) ++statistics_.endings[*game.ending];
    if (key_) add_game(statistics_.groups[game.group], game.plies, game.result);
    if (game.arrival && game.arrival->next)
      add_continuation(game.arrival->target, *game.arrival->next, game);
    return true;
  }

  void add_continuation(std::size_t target, Move move, const CountedGame& game) {
    // A reflected game counts under the move as it would be in the position that was asked for.
    if (selection_.matches_mirror() && target % 2 == 1) {
      --target;
      move = mirrored(move);
    }
    Continuation& continuation = (*statistics_.next)[name(move)];
    if (continuation.text.empty()) {
      continuation.text =
          format_move(targets_[target], move, common().notation.value_or(Notation::kChinese));
      continuation.side = targets_[target].side_to_move();
    }
    add_game(continuation.tally, game.plies, game.result);
  }

  void finish() override {
    const auto& groups = statistics_.groups;
    if (key_ && groups.size() == 1 && groups.contains("") && !common().quiet)
      log(unknown_key_warning(*key_));
    output().write(json_ ? statistics_json(statistics_)
                         : statistics_text(statistics_, output_is_terminal(), program_language()));
  }
  [[nodiscard]] Content content() const override { return json_ ? kJsonLines : Content(); }
  [[nodiscard]] bool has_product() const override { return statistics_.total.games > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    selection_.summarise(counts, notes);
  }

  bool json_ = false;
  Selection selection_;
  std::optional<std::string> key_;
  std::vector<Position> targets_;
  Statistics statistics_;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<StatsCommand>(); }

}  // namespace xiangqi::cli
