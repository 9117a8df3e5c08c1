// The io folder holds the parts of reading and writing that need an operating system, and so are
// not in `xiangqi::core`:
//
//   walker, read_ahead     turn paths, folders and archives into the pipeline's input events.
//   file_source, archive   give the bytes of a file, or of an archive's member.
//   pipeline               runs the stages of pipeline/stages.hpp on several threads.
//   reading.cpp            puts `GameReader` and `read_path` on top of that pipeline.
//   files.cpp, compressor  write output files safely, and compress them.
//   lost_games.cpp         finds the games that replacing a file would destroy.
//   scratch_store.cpp      keeps games in a temporary file while a job sorts or merges them.
#pragma once

#include <atomic>

#include "io/walker.hpp"
#include "pipeline/stages.hpp"

namespace xiangqi {

/// Reads the input and gives every game to the job. The result is the same for any number of
/// threads. An exception from the job ends the run, and is thrown again here.
void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job);
/// Like the function above, but any thread may end the run early by setting `stopped`. The run
/// itself may set `stopped` too.
void run_pipeline(const InputOptions& input, const CheckOptions& check, int threads, GameJob& job,
                  std::atomic<bool>& stopped);

}  // namespace xiangqi
