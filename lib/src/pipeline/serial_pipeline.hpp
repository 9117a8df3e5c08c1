// The pipeline's stages, run in turn on the caller's thread.
#pragma once

#include <atomic>
#include <cstddef>

#include "pipeline/collector.hpp"

namespace xiangqi {

class SerialPipeline {
 public:
  /// All must outlive it. Any thread may end the run by setting `stopped`, as the run itself does
  /// when the job asks for that.
  SerialPipeline(Feeder& feeder, const ReadSettings& settings, const CheckOptions& check,
                 GameJob& job, std::atomic<bool>& stopped)
      : feeder_(feeder),
        stopped_(stopped),
        worker_(check, job, kWaitingBytes / 4, stopped),
        collector_(settings, check, job) {}

  /// Takes one batch through all stages; false if there was none. What the job or the input throws
  /// comes out here, and it must not be called again after that.
  bool advance() {
    if (!fill_batch(batch_, feeder_, stopped_)) return false;
    worker_.process(batch_, [this](std::size_t open_step) { collect(open_step); });
    collect(batch_.step_count);
    return true;
  }

 private:
  void collect(std::size_t open_step) {
    if (!stopped_ && !collector_.collect(batch_, open_step)) stopped_ = true;
  }

  Feeder& feeder_;
  std::atomic<bool>& stopped_;
  Batch batch_;
  Worker worker_;
  Collector collector_;
};

}  // namespace xiangqi
