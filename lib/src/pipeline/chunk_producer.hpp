// The pipeline's first stage, which turns the input into a sequence of events: chunks of games,
// ends of files and errors. `ChunkProducer` is the interface. `StreamProducer` implements it for
// one stream, and `Walker` (io/walker.hpp) for paths, folders and archives.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "formats/format.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

/// How each file is read, wherever it comes from.
struct ReadSettings {
  const Format* format = nullptr;    ///< Null to detect the format from the content.
  std::optional<Encoding> encoding;  ///< Nothing to detect the encoding from the content.
  std::optional<GameNumbers> games;  ///< Read only the games with these numbers in each file.
  bool keep_originals = false;       ///< Fill `InputFile::library_bytes`.
};

/// A file, a stream or a member of an archive, with what the pipeline knows about it. It can also
/// stand for a folder or an archive itself.
struct SourceFile : InputFile {
  const Format* format = nullptr;  ///< Null unless the file is read for games.
  bool must_hold_game = true;      ///< False for a file of unknown type in a folder or an archive.
  bool is_top_level = false;       ///< The file was not found inside a folder or an archive.
  /// Null unless `ReadSettings::game` asks for one game. The collector sets the flag when that game
  /// arrives, so that the producer can stop splitting the file.
  std::shared_ptr<std::atomic<bool>> wanted_game_found{};
};

/// One thing that a producer has to report: a chunk to read, or a fact about a file.
struct InputEvent {
  enum class Kind : std::uint8_t {
    kChunk,
    kFileEnd,
    kSkipped,     ///< The file is clearly no game record, and is not required to be one.
    kUnreadable,  ///< The file cannot be opened or read, and `message` says why.
    kGroupEnd,    ///< The end of a folder or an archive that the user named.
  };
  Kind kind = Kind::kChunk;
  std::shared_ptr<const SourceFile> file;
  Chunk chunk;
  Message message;
  /// The chunk's fault comes from reading the bytes, as with a wrong checksum, and not from their
  /// content.
  bool is_read_failure = false;
};

/// Gives the events of an input in order. Only one thread at a time may use a producer.
class ChunkProducer {
 public:
  ChunkProducer() = default;
  ChunkProducer(const ChunkProducer&) = delete;
  ChunkProducer& operator=(const ChunkProducer&) = delete;
  virtual ~ChunkProducer() = default;

  /// Fills `event`, whose chunk must be empty. Returns false at the end of the input.
  virtual bool next(InputEvent& event) = 0;
  /// Whether the next call of `next` may have to wait for another process, as on a pipe.
  [[nodiscard]] virtual bool may_wait() const { return false; }
  /// Returns a task that loads input ahead of time, or null if there is nothing to load. A thread
  /// may run the task while another thread uses the producer.
  [[nodiscard]] virtual std::function<void()> prefetch_task() { return nullptr; }
  /// The bytes taken from the input so far, before any unpacking.
  [[nodiscard]] virtual std::uint64_t bytes_read() const = 0;
};

// These functions fill an event and always return true, so that `next` can end with `return
// emit_event(...)`.
inline bool emit_event(InputEvent& event, InputEvent::Kind kind,
                       std::shared_ptr<const SourceFile> file) {
  event.kind = kind;
  event.file = std::move(file);
  event.is_read_failure = false;
  return true;
}

inline bool emit_fault(InputEvent& event, std::shared_ptr<const SourceFile> file,
                       Diagnostic fault) {
  event.chunk.fault = std::move(fault);
  return emit_event(event, InputEvent::Kind::kChunk, std::move(file));
}

/// Describes an input that the user gave by its path. The path "-" is standard input.
[[nodiscard]] SourceFile source_file_for_path(const std::string& path);

/// Fills `event` with the reason why `file` could not be read to its end, and returns true.
/// `ends_archive` says that the file is a member of an archive whose later members are lost too.
bool emit_failure(InputEvent& event, std::shared_ptr<const SourceFile> file,
                  const ReadFailure& failure, bool ends_archive = false);

/// Reads one file that is not an archive: chooses its format, and splits it into chunks. Both
/// producers use this class, so a file is read in the same way whether it comes from memory, from a
/// disk or from inside an archive.
class FileChunker {
 public:
  /// Looks at the first bytes of `input`, and records the format and the like in `file`.
  /// `follows_archive` says that the bytes were appended to an archive. The input must outlive the
  /// chunker.
  FileChunker(Input& input, const std::shared_ptr<SourceFile>& file, const ReadSettings& settings,
              bool follows_archive = false);

  /// Set if the first bytes already show that the file cannot be read, as for a damaged archive.
  /// The chunker does not report this failure, nor a later failure of the input: the producer must.
  [[nodiscard]] const std::optional<ReadFailure>& failure_at_start() const {
    return failure_at_start_;
  }

  /// Fills `event` with the next chunk, or with the reason why a file of this type is refused or
  /// skipped. Returns false when there is nothing more.
  bool next(InputEvent& event);
  /// Fills `event` with the end of the file. Returns false if the file was not read for games.
  bool emit_file_end(InputEvent& event) const;

 private:
  Input& input_;
  std::shared_ptr<const SourceFile> file_;
  std::optional<ReadFailure> failure_at_start_;
  std::optional<Diagnostic> refusal_;   // Why the file's type is refused, until `next` reports it.
  bool is_skipped_ = false;             // The file is to be skipped, until `next` reports that.
  std::unique_ptr<Splitter> splitter_;  // Null if the file is not read for games.
  bool has_content_ = false;            // Some chunk so far held more than white space.
};

/// The producer of the core library, which has no access to files and no libarchive. It reads a
/// single stream of bytes, and refuses an archive. The full library uses `Walker` instead.
class StreamProducer final : public ChunkProducer {
 public:
  /// `source` must outlive the producer. Nothing is read before the first call of `next`.
  StreamProducer(ByteSource& source, const std::string& name, ReadSettings settings);

  bool next(InputEvent& event) override;
  [[nodiscard]] std::uint64_t bytes_read() const override {
    return input_.offset() + input_.buffered().size();
  }

 private:
  /// What the next call of `next` has to do.
  enum class Stage : std::uint8_t { kDetectFormat, kEmitChunks, kEmitFileEnd, kDone };

  ReadSettings settings_;
  std::shared_ptr<SourceFile> file_;
  Input input_;
  std::unique_ptr<FileChunker> chunker_;
  Stage stage_ = Stage::kDetectFormat;
};

}  // namespace xiangqi
