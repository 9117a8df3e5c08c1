#include "pipeline/collector.hpp"

#include <cassert>
#include <utility>

#include "messages/catalogue/files.hpp"

namespace xiangqi {

bool Collector::collect(Batch& batch, std::size_t open_step) {
  assert(open_step >= batch.steps_collected && open_step <= batch.step_count);
  job_.resume(batch.bytes_read);
  std::size_t next = 0;
  for (std::size_t& i = batch.steps_collected; i < batch.step_count; ++i) {
    const InputStep& step = batch.steps[i];
    for (; next < batch.made_count && batch.made[next].step == i; ++next) {
      if (!take(step, batch.made[next])) return false;
    }
    if (i == open_step) break;
    if (!end(step)) return false;
  }
  // Outputs that were not used this time hold memory that nothing counts.
  batch.made.resize(std::exchange(batch.made_count, 0));
  batch.made_bytes = 0;
  job_.pause(batch.bytes_read);
  return true;
}

bool Collector::take(const InputStep& step, Batch::Made& made) {
  if (step.file != file_) {
    file_ = step.file;
    games_ = 0;
    file_spoke_ = false;
  }
  // How much more was cut depends on the threads, so none of it may show.
  if (file_->has_served && *file_->has_served && !step.is_failure) return true;
  // A large file of some other kind is no oversized game.
  const bool stranger = games_ == 0 && !file_->must_hold_game && step.chunk.fault_is_a_game &&
                        file_->format->is_catch_all;
  if (stranger) return true;
  const std::uint64_t number = made.is_game ? ++games_ : 0;
  if (!made.only_warns) {
    file_spoke_ = true;
    input_that_spoke_ = file_->input;
  }
  if (made.is_game && only_game_) {
    if (number != *only_game_) return true;
    // A library may be compressed, and then its own checksum comes last.
    const Format* const format = step.chunk.format != nullptr ? step.chunk.format : file_->format;
    if (file_->has_served && !format->library) *file_->has_served = true;
  }
  return job_.take(*file_, number, *made.output);
}

bool Collector::end(const InputStep& step) {
  const SourceFile& file = *step.file;
  const bool spoke = step.file == file_ && file_spoke_;
  switch (step.kind) {
    case InputStep::Kind::kChunk:
      // A stranger of a kind that we cannot read is both warned of and counted as skipped.
      if (step.chunk.fault && step.chunk.fault->code == Code::kUnsupportedFormat &&
          step.chunk.fault->severity == Severity::kWarning && file.format == nullptr)
        job_.take_skipped(file);
      return true;
    case InputStep::Kind::kSkipped: job_.take_skipped(file); return true;
    case InputStep::Kind::kUnreadable:
      file_ = step.file;
      games_ = 0;
      file_spoke_ = true;
      input_that_spoke_ = file.input;
      job_.take_unreadable(file, msg::kCannotRead(file.name, step.message));
      return true;
    case InputStep::Kind::kGroupEnd:
      return input_that_spoke_ == file.input || refuse(file, msg::kNoGameInAnyFile());
    case InputStep::Kind::kFileEnd: break;
  }
  if (spoke && only_game_ && games_ > 0 && games_ < *only_game_ && step.file->is_named) {
    return refuse(file, msg::kNoSuchGame(*only_game_, games_));
  }
  if (spoke) return true;
  if (file.must_hold_game) return refuse(file, msg::kNoGameInFile());
  job_.take_skipped(file);
  return true;
}

bool Collector::refuse(const SourceFile& file, Message message) {
  input_that_spoke_ = file.input;
  Chunk chunk;
  chunk.fault = make_diagnostic(Severity::kError, Code::kNoGame, std::move(message));
  const std::unique_ptr<JobOutput> output = job_.make_output();
  read_chunk(sink_, file, chunk, [&](Record& record, bool) {
    job_.prepare(LentRecord(record, false, file, sink_), *output);
  });
  return job_.take(file, 0, *output);
}

}  // namespace xiangqi
