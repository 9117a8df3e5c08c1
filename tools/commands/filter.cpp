#include <limits>
#include <map>
#include <utility>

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
    options.group(tr("Of the games that pass"));
    options.flag("mark", marks_,
                 tr("Mark the first move that matches, so that a page opens there"));
    options.number("limit", "N", 1, kLargestNumber, tr("Write only the first N"),
                   [this](int games) { limit_ = games; });
    options.number("sample", "N", 1, kLargestNumber, tr("Write N, drawn at random, in their order"),
                   [this](int games) { sample_size_ = games; });
    options.number("seed", "S", 0, std::numeric_limits<int>::max(),
                   tr("Draw another sample; the same S gives the same one"),
                   [this](int seed) { seed_ = seed; });
  }

  void start() override {
    selection_.start(common().job, paths(), covers_variations());
    if (seed_ && !sample_size_)
      throw UsageError(tr("{option} needs {other}", "--seed", "--sample"));
    if (limit_ && sample_size_)
      throw UsageError(tr("give either {option} or {other}, not both", "--limit", "--sample"));
    if (marks_ && selection_.is_inverted())
      throw UsageError(tr("give either {option} or {other}, not both", "--mark", "--invert"));
    // Marking an empty game refuses a filter that has nothing to mark, before any input is read.
    if (Game empty; marks_) selection_.filter().mark(empty);
    if (sample_size_) sample_.emplace(*sample_size_, seed_.value_or(0));
    WritingCommand::start();
  }

  void prepare_game(const JobInput& input, FilteredGame& game) const override {
    game.tested = selection_.test(input, game);
    if (game.tested.may_be_selected && make_writable(input, game)) {
      selection_.selector().add_key(input.game, game.tested);
      if (marks_) selection_.filter().mark(input.game);
      write_game(input.game, game);
    }
    keep_original(input, game);
  }

  bool take_game(const InputFile& file, std::uint64_t number, FilteredGame& game) override {
    const bool selected = number == 0 || selection_.selector().decide(game.tested);
    if (game.ignores_errors) {
      reject(file, number, game);
      return true;
    }
    game.has_output = game.has_output && selected;
    if (!handle_errors(file, number, game)) return false;
    if (!game.has_output) return true;
    if (sample_) {
      offer_to_sample(file, number, game.encoded);
    } else {
      send(file, number, game.encoded);
    }
    if (++passed_ == limit_) stop_reading();
    return true;
  }

  void offer_to_sample(const InputFile& file, std::uint64_t number, EncodedGame& encoded) {
    const std::optional<std::uint64_t> left_out = sample_->offer();
    if (left_out == passed_) return;
    if (left_out) sampled_.erase(*left_out);
    // `hold` would count the game's losses, although a later game may still take its place.
    std::vector<Message> lost = std::exchange(encoded.lost, {});
    sampled_[passed_] = {exporter().hold(file, number, encoded), std::move(lost)};
  }

  void finish() override {
    InputFile file;
    std::uint64_t number = 0;
    EncodedGame encoded;
    for (auto& [index, held] : sampled_) {
      exporter().recall(held.place, file, number, encoded);
      encoded.lost = std::move(held.lost);
      send(file, number, encoded);
    }
    WritingCommand::finish();
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    selection_.summarise(counts, notes);
    if (sample_) counts.push_back(tr("drawn from {count:commas}", passed_));
    if (passed_ == limit_)
      notes += tr("the limit was reached, and no further game was read") + '\n';
  }

  struct SampledGame {
    std::uint64_t place = 0;  ///< For `Exporter::recall`.
    std::vector<Message> lost;
  };

  Selection selection_;
  bool marks_ = false;
  std::optional<std::uint64_t> limit_;
  std::optional<std::size_t> sample_size_;
  std::optional<std::uint64_t> seed_;

  std::uint64_t passed_ = 0;  // The games that have passed the tests and can be written.
  std::optional<RandomSample> sample_;
  std::map<std::uint64_t, SampledGame> sampled_;  // By their number among those games.
};

}  // namespace

std::unique_ptr<Command> make_filter() { return std::make_unique<FilterCommand>(); }

}  // namespace xiangqi::cli
