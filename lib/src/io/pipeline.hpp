// Running the pipeline on files, folders and archives, with threads.
#pragma once

#include <atomic>

#include "io/walker.hpp"
#include "pipeline/stages.hpp"

namespace xiangqi {

/// The result is the same for any number of threads. What the job throws is thrown again here.
void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job);
/// Any thread may end the run early by setting `stopped`. The run sets it too, if it ends early.
void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job,
                  std::atomic<bool>& stopped);

}  // namespace xiangqi
