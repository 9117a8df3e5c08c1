// Going through files, folders and archives in order, and cutting what they hold into chunks.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "io/archive.hpp"

namespace xiangqi {

struct InputOptions {
  std::vector<std::string> paths;  ///< "-" is standard input.
  /// In place of paths: one game given as a position, moves or both.
  std::optional<std::string> fen;
  std::optional<std::string> moves;
  /// In place of paths: a source that the caller owns.
  ByteSource* source = nullptr;

  const Format* format = nullptr;
  std::optional<Encoding> encoding;
  std::optional<std::uint64_t> game;  ///< Only this one of each file.
  std::vector<FileId> passed_over;    ///< Files and folders being written.
  bool keep_originals = false;
};

struct SourceFile {
  std::string name;           ///< As given or walked, in UTF-8.
  std::string relative_path;  ///< Where it belongs in a mirrored tree; never outside it.
  const Format* format = nullptr;
  std::optional<FileId> id;  ///< If it is a file of its own.
  bool must_hold_game = true;
  bool is_named = false;     ///< It is not part of a folder or an archive.
  std::uint64_t serial = 0;  ///< Differs from every other file's in the run.
  std::size_t input = 0;     ///< Which of the named inputs it belongs to.
  std::string whole;         ///< A library's bytes, if originals are kept.
};

/// One step of the input: a chunk to read, or news of a file.
struct InputStep {
  enum class Kind : std::uint8_t {
    kChunk,
    kFileEnd,
    kSkipped,
    kUnreadable,  ///< `message` says why.
    kGroupEnd,    ///< Of a folder or archive that was named.
  };
  Kind kind = Kind::kChunk;
  std::shared_ptr<const SourceFile> file;
  Chunk chunk;
  Message message;
};

class Feeder {
 public:
  Feeder(const InputOptions& options, const std::atomic<bool>& cancelled);
  Feeder(const Feeder&) = delete;
  Feeder& operator=(const Feeder&) = delete;
  ~Feeder();

  /// Fills the step, reusing its memory; false when all is read.
  bool next(InputStep& step);
  /// Whether the next call may have to wait for another process.
  [[nodiscard]] bool may_wait() const;
  /// Bytes read from the file system so far.
  [[nodiscard]] std::uint64_t bytes_read() const;

 private:
  struct Level;

  // These return whether they filled the step.
  bool advance(Level& level, InputStep& step);
  bool next_named(InputStep& step);
  bool next_in_folder(Level& level, InputStep& step);
  bool next_in_archive(Level& level, InputStep& step);
  bool next_in_file(Level& level, InputStep& step) const;
  bool open_path(const std::string& path, SourceFile file, FileKind kind, InputStep& step);
  bool open_stream(SourceFile file, std::unique_ptr<FileSource> owned, ByteSource& source,
                   InputStep& step);
  bool begin(Level& level, const std::shared_ptr<SourceFile>& file, InputStep& step);
  bool begin_archive(Level& level, Packing packing, SourceFile& file, InputStep& step);
  bool begin_games(Level& level, SourceFile& file, InputStep& step);
  bool begin_rest(Level& level, InputStep& step);
  bool end(Level& level, InputStep& step);
  bool fail(Level& level, const ReadFailure& failure, InputStep& step);
  Level& push();
  void pop();

  const InputOptions& options_;
  const std::atomic<bool>& cancelled_;
  std::size_t next_path_ = 0;
  std::uint64_t files_opened_ = 0;
  std::vector<std::unique_ptr<Level>> levels_;  // Those past depth_ are kept for their buffers.
  std::size_t depth_ = 0;
  std::uint64_t bytes_of_closed_files_ = 0;
};

/// The bytes that reading the paths will take; nothing if a pipe is among them.
[[nodiscard]] std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths);

}  // namespace xiangqi
