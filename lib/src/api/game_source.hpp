// The public options for reading, checked and put into the library's own terms.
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

struct ReadPlan {
  ReadSettings settings;
  CheckOptions check;
  std::string name;                  ///< Never empty.
  int threads = 1;                   ///< 0 for one on each core.
  std::function<bool()> keep_going;  ///< Never null.
  Language language = Language::kEnglish;
  std::function<void()> while_waiting;  ///< Never null.
  std::function<void(const SkippedFile&)> on_skipped;
};

// These throw `std::invalid_argument` for a wrong option.
[[nodiscard]] CheckOptions check_options_for(const ReadOptions& options);
[[nodiscard]] ReadPlan plan_for(const ReadOptions& options);

class GameSource : public GameJob {
 public:
  // As those of `GameReader`.
  [[nodiscard]] std::optional<Game> next();
  virtual void stop() = 0;
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

  /// In place of `next`: gives the handler every game, and throws at a file that cannot be read.
  virtual void for_each_game(const GameHandler& handler);

 protected:
  /// A game, why a file cannot be read, or a file that was passed over.
  using Item = std::variant<Game, Message, SkippedFile>;

  explicit GameSource(ReadPlan plan) : plan_(std::move(plan)) {}

  [[nodiscard]] const ReadPlan& plan() const { return plan_; }
  /// The next item, or nothing at the end and after `stop`.
  [[nodiscard]] virtual std::optional<Item> next_item() = 0;
  // The pipeline calls these in order. The game may be moved from. False ends the run.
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

/// Runs the pipeline on the caller's thread, a batch at a time, when it has no game left to give.
class SerialGameSource final : public GameSource {
 public:
  /// Makes the producer, which may keep the flag that stops the read.
  using ProducerFactory =
      std::function<std::unique_ptr<ChunkProducer>(const std::atomic<bool>& stopped)>;
  SerialGameSource(const ReadPlan& read_plan, const ProducerFactory& make_producer);

  void stop() override { stopped_ = true; }
  /// No game waits, and the memory of one is used for the next.
  void for_each_game(const GameHandler& handler) override;

 private:
  [[nodiscard]] std::optional<Item> next_item() override;
  bool deliver_game(Game& game) override;
  void deliver_failure(Message why) override;
  void deliver_skipped(SkippedFile skipped) override;
  bool advance();

  std::atomic<bool> stopped_ = false;
  std::unique_ptr<ChunkProducer> producer_;
  SerialPipeline pipeline_;
  std::deque<Item> waiting_;
  const GameHandler* handler_ = nullptr;  // During `for_each_game`.
};

struct GameReader::State {
  // The input that `games` reads, unless it reads a path.
  std::string bytes;
  std::unique_ptr<ByteSource> source;

  std::unique_ptr<GameSource> games;
};

}  // namespace xiangqi
