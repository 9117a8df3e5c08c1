#include "pipeline/stages.hpp"

#include <cassert>
#include <new>
#include <string>
#include <utility>

#include "messages/catalogue/files.hpp"

namespace xiangqi {
namespace {

/// The most input events in one batch.
constexpr std::size_t kBatchEvents = 256;
// Each output counts as this many bytes besides its buffers, so that the limit on bytes also limits
// the number of outputs.
constexpr std::size_t kOutputOverheadBytes = 512;

/// Empties a chunk for reuse. Only the first chunk of a batch may keep a large buffer, because
/// otherwise every chunk would hold a large buffer sooner or later.
void recycle(Chunk& chunk, bool is_first) {
  std::string buffer = std::move(chunk.bytes);
  buffer.clear();
  chunk = {};
  if (is_first || buffer.capacity() <= kBatchBytes / 4) chunk.bytes = std::move(buffer);
}

}  // namespace

bool fill_batch(Batch& batch, ChunkProducer& producer, const std::atomic<bool>& stopped) {
  batch.event_count = batch.events_collected = 0;
  std::size_t bytes = 0;
  while (bytes < kBatchBytes && batch.event_count < kBatchEvents && !stopped) {
    if (batch.event_count == batch.events.size()) batch.events.emplace_back();
    InputEvent& event = batch.events[batch.event_count];
    recycle(event.chunk, batch.event_count == 0);
    if (!producer.next(event)) break;
    assert(event.file != nullptr);
    ++batch.event_count;
    bytes += event.chunk.bytes.size();
    // Process what has arrived before waiting for more, because the program that writes to our pipe
    // may be waiting for the answer. Skipping the input after a fault can involve such a wait too.
    if (producer.may_wait() || event.chunk.fault) break;
  }
  batch.bytes_read = producer.bytes_read();
  return batch.event_count > 0;
}

void read_chunk(RecordSink& sink, const SourceFile& file, const Chunk& chunk,
                const RecordSink::Receiver& receiver) {
  const Format* const format = chunk.format != nullptr ? chunk.format : file.format;
  sink.read(chunk, format == nullptr ? "" : reported_name(*format),
            format == nullptr ? nullptr : format->read, receiver);
}

void Worker::process(Batch& batch, const CollectEarly& collect_early) {
  for (std::size_t i = 0; i < batch.event_count && !stopped_; ++i) {
    if (batch.events[i].kind == InputEvent::Kind::kChunk) process_chunk(batch, i, collect_early);
  }
  if (collecting_error_) std::rethrow_exception(std::exchange(collecting_error_, nullptr));
}

void Worker::process_chunk(Batch& batch, std::size_t event, const CollectEarly& collect_early) {
  const SourceFile& file = *batch.events[event].file;
  Chunk& chunk = batch.events[event].chunk;
  // A file of unknown type in a folder is accepted only if a record in its first chunk is clearly a
  // game. Records are skipped until then. If a later record settles the question, the chunk is read
  // a second time, to deliver all its records in order.
  bool file_holds_games = chunk.must_hold_game || chunk.fault || !chunk.state.first_game;
  bool skipped_records = false;
  const RecordSink::Receiver receive = [&](Record& record, bool is_game) {
    file_holds_games = file_holds_games || is_clearly_a_game(record);
    skipped_records = skipped_records || !file_holds_games;
    if (!skipped_records && !stopped_)
      prepare_output(batch, event, RecordJobInput(record, is_game, file, sink_), collect_early);
  };
  try {
    read_chunk(sink_, file, chunk, receive);
    if (std::exchange(skipped_records, false) && file_holds_games)
      read_chunk(sink_, file, chunk, receive);
  } catch (const std::bad_alloc&) {
    file_holds_games = true;
    skipped_records = false;
    sink_ = RecordSink(check_);  // Free the memory that the game took.
    chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded, msg::kNoMemoryForGame());
    read_chunk(sink_, file, chunk, receive);
  }
}

void Worker::prepare_output(Batch& batch, std::size_t event, const JobInput& checked,
                            const CollectEarly& collect_early) {
  if (batch.prepared_count == batch.prepared.size()) batch.prepared.push_back({job_.make_output()});
  Batch::Prepared& prepared = batch.prepared[batch.prepared_count];
  prepared.event = event;
  prepared.is_game = checked.is_game();
  prepared.is_file_warning = !checked.is_game() && is_sound(checked.game);
  job_.prepare(checked, *prepared.output);
  ++batch.prepared_count;
  batch.prepared_bytes += kOutputOverheadBytes + prepared.output->bytes();
  if (batch.prepared_bytes <= max_output_bytes_) return;
  // A format's reader is further up the call stack, and could mistake an exception from the job for
  // its own failure. So keep the exception until the reader has returned.
  try {
    collect_early(event);
  } catch (...) {
    collecting_error_ = std::current_exception();
    stopped_ = true;
  }
}

bool Collector::collect(Batch& batch, std::size_t open_event) {
  assert(open_event >= batch.events_collected && open_event <= batch.event_count);
  job_.resume(batch.bytes_read);
  std::size_t next = 0;
  for (std::size_t& i = batch.events_collected; i < batch.event_count; ++i) {
    const InputEvent& event = batch.events[i];
    for (; next < batch.prepared_count && batch.prepared[next].event == i; ++next) {
      if (!deliver_output(event, batch.prepared[next])) return false;
    }
    if (i == open_event) break;
    if (!finish_event(event)) return false;
  }
  // Free the outputs that were not used this time, because `prepared_bytes` does not count their
  // memory.
  batch.prepared.resize(std::exchange(batch.prepared_count, 0));
  batch.prepared_bytes = 0;
  job_.pause(batch.bytes_read);
  return true;
}

bool Collector::deliver_output(const InputEvent& event, Batch::Prepared& prepared) {
  if (event.file != file_) {
    file_ = event.file;
    games_ = 0;
    file_has_output_ = false;
  }
  // Drop what follows the last wanted game. How far the producer had read ahead depends on the
  // timing of threads, and the result must not depend on that.
  if (file_->wanted_game_found && *file_->wanted_game_found && !event.is_read_failure) return true;
  // A large file of unknown type that has shown no game is skipped, and not reported as a game that
  // exceeds the size limit.
  const bool is_unrelated_file = games_ == 0 && !file_->must_hold_game &&
                                 event.chunk.fault_is_a_game && file_->format->is_catch_all;
  if (is_unrelated_file) return true;
  const std::uint64_t number = prepared.is_game ? ++games_ : 0;
  if (!prepared.is_file_warning) {
    file_has_output_ = true;
    last_input_with_output_ = file_->input_index;
  }
  if (prepared.is_game && wanted_games_) {
    if (!wanted_games_->contains(number)) {
      last_input_with_other_game_ = file_->input_index;
      return true;
    }
    last_input_with_wanted_game_ = file_->input_index;
    // Tell the producer to stop reading this file, unless the file is a library. A library may be
    // compressed, and its checksum then comes at its very end.
    const Format* const format = event.chunk.format != nullptr ? event.chunk.format : file_->format;
    if (file_->wanted_game_found && !format->library && number == wanted_games_->last())
      *file_->wanted_game_found = true;
  }
  return job_.take(*file_, number, *prepared.output);
}

bool Collector::finish_event(const InputEvent& event) {
  const SourceFile& file = *event.file;
  const bool has_output = event.file == file_ && file_has_output_;
  switch (event.kind) {
    case InputEvent::Kind::kChunk:
      // A file in a folder whose format we cannot read gets a warning, and also counts as skipped.
      if (event.chunk.fault && event.chunk.fault->code == Code::kUnsupportedFormat &&
          event.chunk.fault->severity == Severity::kWarning && file.format == nullptr)
        job_.take_skipped(file);
      return true;
    case InputEvent::Kind::kSkipped: job_.take_skipped(file); return true;
    case InputEvent::Kind::kUnreadable:
      file_ = event.file;
      games_ = 0;
      file_has_output_ = true;
      last_input_with_output_ = file.input_index;
      job_.take_unreadable(file, msg::kCannotRead(file.name, event.message));
      return true;
    case InputEvent::Kind::kGroupEnd:
      if (last_input_with_other_game_ == file.input_index &&
          last_input_with_wanted_game_ != file.input_index)
        return report_no_game(file, msg::kNoFileHasSuchGame());
      return last_input_with_output_ == file.input_index ||
             report_no_game(file, msg::kNoGameInAnyFile());
    case InputEvent::Kind::kFileEnd: break;
  }
  if (has_output && wanted_games_ && games_ > 0 && event.file->is_top_level) {
    if (const std::optional<std::uint64_t> missing = wanted_games_->first_beyond(games_))
      return report_no_game(file, msg::kNoSuchGame(*missing, games_));
  }
  if (has_output) return true;
  if (file.must_hold_game) return report_no_game(file, msg::kNoGameInFile());
  job_.take_skipped(file);
  return true;
}

bool Collector::report_no_game(const SourceFile& file, Message message) {
  last_input_with_output_ = file.input_index;
  Chunk chunk;
  chunk.fault = make_diagnostic(Severity::kError, Code::kNoGame, std::move(message));
  const std::unique_ptr<JobOutput> output = job_.make_output();
  read_chunk(sink_, file, chunk, [&](Record& record, bool) {
    job_.prepare(RecordJobInput(record, false, file, sink_), *output);
  });
  return job_.take(file, 0, *output);
}

}  // namespace xiangqi
