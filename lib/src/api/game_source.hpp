// What every public reading function is built on. A `ReadPlan` holds the caller's options, and a
// `GameSource` runs the pipeline and gives the resulting games to the caller.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "check/policy.hpp"
#include "pipeline/chunk_producer.hpp"
#include "pipeline/stages.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

/// `ReadOptions` after checking, with names resolved and defaults filled in.
struct ReadPlan {
  ReadSettings settings;
  CheckOptions check;
  std::string name;                  ///< The name of the stream; "-" if it has none.
  int threads = 1;                   ///< 0 means one thread for each core.
  std::function<bool()> keep_going;  ///< Never null.
  Language language = Language::kEnglish;
  std::function<void()> while_waiting;  ///< Never null.
  std::function<void(const SkippedFile&)> on_skipped;
};

// Throws `std::invalid_argument` for a wrong option.
[[nodiscard]] ReadPlan plan_for(const ReadOptions& options);

/// A job that copies each game out of the pipeline for a caller. The caller either pulls games with
/// `next`, or has them pushed to a handler by `for_each_game`.
class GameSource : public GameJob {
 public:
  // These three functions implement the `GameReader` functions of the same names.
  [[nodiscard]] std::optional<Game> next();
  virtual void stop() = 0;
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

  /// Gives every game to the handler. Throws `std::runtime_error` at a file that cannot be read.
  /// Use either this function or `next`, and not both.
  virtual void for_each_game(const GameHandler& handler);

 protected:
  /// One result of reading: a game, the reason why a file cannot be read, or a file that was
  /// skipped.
  using Item = std::variant<Game, Message, SkippedFile>;

  explicit GameSource(ReadPlan plan) : plan_(std::move(plan)) {}

  [[nodiscard]] const ReadPlan& plan() const { return plan_; }
  /// The next item, or nothing at the end and after `stop`.
  [[nodiscard]] virtual std::optional<Item> next_item() = 0;
  // The pipeline calls these functions in input order. `deliver_game` may move from the game, and
  // returns false to end the run.
  virtual bool deliver_game(Game& game) = 0;
  virtual void deliver_failure(Message why) = 0;
  virtual void deliver_skipped(SkippedFile skipped) = 0;

 private:
  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const final;
  void prepare(const JobInput& checked, JobOutput& output) const final;
  bool take(const InputFile& file, std::uint64_t number, JobOutput& output) final;
  void take_unreadable(const InputFile& file, const Message& error) final;
  void take_skipped(const InputFile& file) final;
  void resume(std::uint64_t bytes) final { bytes_read_ = bytes; }

  ReadPlan plan_;
  std::atomic<std::uint64_t> bytes_read_ = 0;
};

/// Roughly the memory that a game holds.
[[nodiscard]] std::size_t memory_of(const Game& game);

/// Runs the pipeline on the caller's thread. It processes one more batch whenever it has no game
/// left to give.
class SerialGameSource final : public GameSource {
 public:
  /// A function that makes the producer. The producer may keep the reference to `stopped`.
  using ProducerFactory =
      std::function<std::unique_ptr<ChunkProducer>(const std::atomic<bool>& stopped)>;
  SerialGameSource(const ReadPlan& read_plan, const ProducerFactory& make_producer);

  void stop() override { stopped_ = true; }
  /// Calls the handler straight from the pipeline, so no game is queued, and each game's memory is
  /// reused.
  void for_each_game(const GameHandler& handler) override;

 private:
  [[nodiscard]] std::optional<Item> next_item() override;
  bool deliver_game(Game& game) override;
  void deliver_failure(Message why) override;
  void deliver_skipped(SkippedFile skipped) override;
  /// Takes one batch through the pipeline. Returns false at the end of the input, and stops the
  /// source on an exception.
  bool advance();

  std::atomic<bool> stopped_ = false;
  std::unique_ptr<ChunkProducer> producer_;
  SerialPipeline pipeline_;
  /// The items that have been read, and that `next_item` has yet to return.
  std::deque<Item> waiting_;
  // Set by `for_each_game`; null when games are queued for `next`.
  const GameHandler* handler_ = nullptr;
};

struct GameReader::State {
  // The input that `games` reads. Both members are empty when it reads a path.
  std::string bytes;
  std::unique_ptr<ByteSource> source;

  std::unique_ptr<GameSource> games;
};

}  // namespace xiangqi
