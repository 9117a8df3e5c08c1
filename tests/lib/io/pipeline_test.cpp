// What the pipeline promises a job: order, and bounded memory.
#include "io/pipeline.hpp"

#include <atomic>
#include <new>

#include "game/tags.hpp"
#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// A job whose outputs each report a given size. It records the most outputs that ever waited at
/// once.
class SizedOutputJob : public GameJob {
 public:
  explicit SizedOutputJob(std::size_t weight) : weight_(weight) {}

  /// Runs this job on `games` small games whose Event tags count from 1.
  void run(std::size_t games, int threads) {
    std::string text;
    for (std::size_t i = 1; i <= games; ++i)
      text += "[Event \"" + std::to_string(i) + "\"]\n[Red \"a\"]\nh2e2 *\n";
    MemorySource source(text);
    InputOptions input;
    input.source = &source;
    run_pipeline(input, {}, threads, *this);
  }

  /// How many outputs the job has taken.
  std::size_t taken = 0;
  /// The most outputs that were ever prepared but not yet taken.
  std::size_t most_waiting = 0;
  /// The number of the game at which the job asks to stop; 0 for never.
  std::size_t stop_at = 0;
  /// The number of the game at which the job throws; 0 for never.
  std::size_t throw_at = 0;

 private:
  /// An output that claims to take `weight` bytes.
  struct Weighed : JobOutput {
    [[nodiscard]] std::size_t bytes() const override { return weight; }
    std::size_t weight = 0;
    std::string event;
  };
  [[nodiscard]] std::unique_ptr<JobOutput> make_output() const override {
    return std::make_unique<Weighed>();
  }
  void prepare(const JobInput& checked, JobOutput& output) const override {
    static_cast<Weighed&>(output).weight = weight_;
    static_cast<Weighed&>(output).event = tag(checked.game, "Event");
    ++prepared_;
  }
  bool take(const InputFile& /*file*/, std::uint64_t number, JobOutput& output) override {
    most_waiting = std::max(most_waiting, prepared_ - taken);
    if (++taken == throw_at) throw std::bad_alloc();
    const bool in_order =
        number == taken && static_cast<Weighed&>(output).event == std::to_string(taken);
    EXPECT_TRUE(in_order) << taken;
    return in_order && taken != stop_at;
  }
  void take_unreadable(const InputFile& /*file*/, const Message& why) override {
    FAIL() << why.text();
  }

  std::size_t weight_;
  mutable std::atomic<std::size_t> prepared_ = 0;
};

TEST(Pipeline, TheMemoryOfWaitingOutputsIsBounded) {
  constexpr std::size_t kWeight = 100'000;
  for (const int threads : {1, 2, 7, 1000}) {
    SizedOutputJob job(kWeight);
    job.run(30'000, threads);
    EXPECT_EQ(job.taken, 30'000) << threads;
    EXPECT_LT(job.most_waiting * kWeight, std::size_t{32} << 20U) << threads;
  }
}

TEST(Pipeline, TheNumberOfWaitingOutputsIsBoundedEvenIfTheyReportNoSize) {
  SizedOutputJob job(0);
  job.run(120'000, 1000);
  EXPECT_EQ(job.taken, 120'000);
  EXPECT_LT(job.most_waiting, 42'000);
}

TEST(Pipeline, AJobCanStopOrThrowWhileThreadsWaitForTheirTurn) {
  for (const int threads : {1, 6}) {
    SizedOutputJob stopping(1'000'000);
    stopping.stop_at = 9'000;
    stopping.run(30'000, threads);
    EXPECT_EQ(stopping.taken, 9'000);

    SizedOutputJob throwing(1'000'000);
    throwing.throw_at = 9'000;
    EXPECT_THROW(throwing.run(30'000, threads), std::bad_alloc);
    EXPECT_EQ(throwing.taken, 9'000);
  }
}

}  // namespace
}  // namespace xiangqi::testing
