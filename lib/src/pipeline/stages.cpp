#include "pipeline/stages.hpp"

#include <cassert>
#include <new>
#include <string>
#include <utility>

#include "messages/catalogue/files.hpp"

namespace xiangqi {
namespace {

constexpr std::size_t kBatchSteps = 256;
// What an output counts for besides its buffers, which bounds their number.
constexpr std::size_t kOutputOverheadBytes = 512;

/// Makes the chunk fresh. Only a batch's first one keeps a large buffer, or in time all would.
void recycle(Chunk& chunk, bool is_first) {
  std::string buffer = std::move(chunk.bytes);
  buffer.clear();
  chunk = {};
  if (is_first || buffer.capacity() <= kBatchBytes / 4) chunk.bytes = std::move(buffer);
}

}  // namespace

bool fill_batch(Batch& batch, Feeder& feeder, const std::atomic<bool>& stopped) {
  batch.step_count = batch.steps_collected = 0;
  std::size_t bytes = 0;
  while (bytes < kBatchBytes && batch.step_count < kBatchSteps && !stopped) {
    if (batch.step_count == batch.steps.size()) batch.steps.emplace_back();
    InputStep& step = batch.steps[batch.step_count];
    recycle(step.chunk, batch.step_count == 0);
    if (!feeder.next(step)) break;
    assert(step.file != nullptr);
    ++batch.step_count;
    bytes += step.chunk.bytes.size();
    // What has come is answered before any wait for more, and passing over a fault can be one.
    if (feeder.may_wait() || step.chunk.fault) break;
  }
  batch.bytes_read = feeder.bytes_read();
  return batch.step_count > 0;
}

void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver) {
  const Format* const format = chunk.format != nullptr ? chunk.format : file.format;
  sink.read(chunk, format == nullptr ? "" : reported_name(*format),
            format == nullptr ? nullptr : format->read, receiver);
}

void Worker::process(Batch& batch, const CollectEarly& collect_early) {
  for (std::size_t i = 0; i < batch.step_count && !stopped_; ++i) {
    if (batch.steps[i].kind == InputStep::Kind::kChunk) process_chunk(batch, i, collect_early);
  }
  if (collecting_error_) std::rethrow_exception(std::exchange(collecting_error_, nullptr));
}

void Worker::process_chunk(Batch& batch, std::size_t step, const CollectEarly& collect_early) {
  const SourceFile& file = *batch.steps[step].file;
  Chunk& chunk = batch.steps[step].chunk;
  // A stranger in a folder counts as a record only once one of its first games is plainly a game.
  // If that is not the very first, those that were passed over before it must be read again.
  bool convinced = chunk.must_hold_game || chunk.fault || !chunk.state.first_game;
  bool passed_over = false;
  const RecordSink::Receiver receive = [&](Record& record, bool is_game) {
    convinced = convinced || is_convincing(record);
    passed_over = passed_over || !convinced;
    if (!passed_over && !stopped_)
      make(batch, step, LentRecord(record, is_game, file, sink_), collect_early);
  };
  try {
    read_chunk(sink_, file, chunk, receive);
    if (std::exchange(passed_over, false) && convinced) read_chunk(sink_, file, chunk, receive);
  } catch (const std::bad_alloc&) {
    convinced = true;
    passed_over = false;
    sink_ = RecordSink(check_);  // This gives back what the game took.
    chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded, msg::kNoMemoryForGame());
    read_chunk(sink_, file, chunk, receive);
  }
}

void Worker::make(Batch& batch, std::size_t step, const JobInput& checked,
                  const CollectEarly& collect_early) {
  if (batch.made_count == batch.made.size()) batch.made.push_back({job_.make_output()});
  Batch::Made& made = batch.made[batch.made_count];
  made.step = step;
  made.is_game = checked.is_game();
  made.only_warns = !checked.is_game() && is_sound(checked.game);
  job_.prepare(checked, *made.output);
  ++batch.made_count;
  batch.made_bytes += kOutputOverheadBytes + made.output->bytes();
  if (batch.made_bytes <= most_bytes_) return;
  // A reader is still at work below us, and must not take the job's failure for its own.
  try {
    collect_early(step);
  } catch (...) {
    collecting_error_ = std::current_exception();
    stopped_ = true;
  }
}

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
