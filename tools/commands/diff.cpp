#include <algorithm>
#include <array>

#include "cli/game_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

struct ComparedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override {
    std::size_t total = PreparedGame::bytes() + indexed.bytes.capacity();
    for (const Missing& each : difference.missing) total += sizeof(Missing) + 2 * each.text.size();
    return total;
  }
  [[nodiscard]] bool prints() const override { return !difference.missing.empty(); }

  IndexedGame indexed;    ///< For a game of B.
  Difference difference;  ///< For a game of A.
  std::vector<Tag> tags;  ///< Those of a game of A, kept only if something is missing.
};

/// Reads B into an index first, and then looks up each game of A.
class DiffCommand : public CommandFor<ComparedGame> {
  [[nodiscard]] About about() const override {
    return {"diff",
            tr("List the games, lines, comments and tags of A that B lacks"),
            {{tr("Prove that a conversion lost nothing"), "xiangqi diff books/ books.cbl"},
             {tr("List as JSON what a merged file lacks"), "xiangqi diff old.pgn all.pgn --json"}}};
  }

  void declare_own(Options& options) override {
    options.flag("json", json_, tr("Print a line of JSON for each thing that is missing"));
    options.flag("match-mirror", match_mirror_, tr("Treat a left-right reflection as a copy"));
  }

  void start() override {
    JobOptions& job = common().job;
    if (job.paths.size() != 2 || (job.paths[0] == "-" && job.paths[1] == "-"))
      throw UsageError(
          tr("name two files or folders: the original, and the one that should have all of it"));
    job.explain_rulings = false;
    // A position that no game reaches is an error, but its moves must be compared all the same.
    common().reading.allow.push_back(Code::kUnreachablePosition);
    index_.emplace(match_mirror_, scratch_store);
  }

  void read_inputs() override {
    JobOptions side = common().job;
    side.paths = {common().job.paths[1]};
    side.games.reset();
    read(side);
    index_->finish_adding();
    is_reading_a_ = true;
    side = common().job;
    side.paths.pop_back();
    read(side);
  }

  void prepare_game(const JobInput& input, ComparedGame& game) const override {
    game.difference = {};
    // A broken game is compared like any other. A fault of a whole file of A may hide games.
    game.ignores_errors = input.is_game() || !is_reading_a_;
    if (!input.is_game()) return;
    if (!is_reading_a_) return GameIndex::prepare(input.game, game.indexed);
    game.difference = index_->compare(input.game, common().notation);
    if (!game.difference.missing.empty()) game.tags = input.game.tags;
  }

  bool take_game(const InputFile& file, std::uint64_t number, ComparedGame& game) override {
    if (number == 0 && !is_reading_a_) log(game.log.fill(number));
    if (number != 0 && !is_reading_a_) index_->add_prepared(file.name, number, game.indexed);
    if (game.difference.missing.empty()) return true;
    Game listed;
    listed.file = file.name;
    listed.number = number;
    listed.tags = std::move(game.tags);
    if (json_) output().write(difference_json(listed, game.difference));
    for (const Missing& missing : game.difference.missing) {
      ++missing_.at(static_cast<std::size_t>(missing.kind));
      if (!json_) output().write(line_about(listed, missing.data, name(missing.kind)));
    }
    return true;
  }

  [[nodiscard]] bool has_findings() const override {
    return std::any_of(missing_.begin(), missing_.end(),
                       [](std::uint64_t count) { return count > 0; });
  }
  [[nodiscard]] OutputFormat output_format() const override {
    return json_ ? kJsonLines : OutputFormat();
  }
  [[nodiscard]] bool may_write_games() const override { return false; }
  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& /*notes*/) const override {
    const std::array texts{
        tr_n("{count} game missing", "{count:commas} games missing", missing_[0]),
        tr_n("{count} line missing", "{count:commas} lines missing", missing_[1]),
        tr_n("{count} comment missing", "{count:commas} comments missing", missing_[2]),
        tr_n("{count} glyph missing", "{count:commas} glyphs missing", missing_[3]),
        tr_n("{count} tag value missing", "{count:commas} tag values missing", missing_[4])};
    for (std::size_t kind = 0; kind < texts.size(); ++kind) {
      if (missing_[kind] > 0) counts.push_back(texts[kind]);
    }
    if (status() == kSound) counts.push_back(tr("nothing is missing"));
  }

  bool json_ = false;
  bool match_mirror_ = false;
  std::optional<GameIndex> index_;
  bool is_reading_a_ = false;
  std::array<std::uint64_t, 5> missing_{};  // Indexed by `MissingKind`.
};

}  // namespace

std::unique_ptr<Command> make_diff() { return std::make_unique<DiffCommand>(); }

}  // namespace xiangqi::cli
