// The producer of the full library. It walks the paths that the user gave, in order, and goes depth
// first into folders, archives and compressed files. Each ordinary file that it reaches goes to a
// `FileChunker`.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/archive.hpp"
#include "pipeline/chunk_producer.hpp"
#include "platform/files.hpp"

namespace xiangqi {

/// What a run reads, and how.
struct InputOptions : ReadSettings {
  std::vector<std::string> paths;  ///< The path "-", or an empty list, means standard input.
  /// In place of paths: one game given as a position, moves or both.
  std::optional<std::string> fen;
  std::optional<std::string> moves;
  /// If set, the bytes come from this source, which the caller owns. The path is then only the
  /// source's name.
  ByteSource* source = nullptr;

  /// Files and folders to leave out when a folder holds them, because the run is writing them.
  std::vector<FileId> passed_over;
};

class Walker final : public ChunkProducer {
 public:
  /// `cancelled` must outlive the walker. Once `cancelled` is set, the walker gives no more events
  /// and stops waiting for a pipe.
  Walker(InputOptions options, const std::atomic<bool>& cancelled);
  Walker(const Walker&) = delete;
  Walker& operator=(const Walker&) = delete;
  ~Walker() override;

  bool next(InputEvent& event) override;
  [[nodiscard]] bool may_wait() const override;
  [[nodiscard]] std::function<void()> prefetch_task() override;
  [[nodiscard]] std::uint64_t bytes_read() const override;

 private:
  struct Level;

  // Each function that takes an `event` moves the walk on, and returns whether it filled the event.
  // A function that only enters a folder, for example, has nothing to report and returns false.

  /// Opens the next of the paths that the user gave.
  bool open_next_path(InputEvent& event);
  /// Pushes a level for a file or folder on disk. `preloaded` is the file, if it was read ahead.
  bool open_path(const std::string& path, SourceFile file, FileKind kind, InputEvent& event,
                 std::optional<PreloadedFile> preloaded = {});
  /// Pushes a level that reads `source`. If the source is a file on disk, `owned` owns it.
  bool open_stream(SourceFile file, std::unique_ptr<FileSource> owned, ByteSource& source,
                   InputEvent& event);
  /// Looks at the level's next bytes, and starts to read them as an archive or as a file of games.
  bool begin_content(Level& level, const std::shared_ptr<SourceFile>& file, InputEvent& event);
  /// Opens the level's bytes as an archive, or reports that archives are nested too deeply.
  bool begin_archive(Level& level, ArchiveKind kind, SourceFile& file, InputEvent& event);
  /// Starts on the bytes that follow an archive, as a file with a name like "games.zip@1234".
  bool begin_appended_file(Level& level, InputEvent& event);

  /// Calls whichever of `next_in_folder`, `next_in_archive` and `next_in_file` suits the level.
  bool advance(Level& level, InputEvent& event);
  bool next_in_folder(Level& level, InputEvent& event);
  bool next_in_archive(Level& level, InputEvent& event);
  bool next_in_file(Level& level, InputEvent& event) const;

  /// Reports the input's failure if that is still unreported. Otherwise reports the end of the
  /// level, and pops the level.
  bool close_level(Level& level, InputEvent& event);
  /// Fills the event with the failure of the level's file, and marks the failure as reported on
  /// every level that shares it.
  bool report_failure(Level& level, const ReadFailure& failure, InputEvent& event);

  /// How many bytes the level has taken from its file or from the caller's source. It is 0 for a
  /// folder or an archive's member.
  [[nodiscard]] std::uint64_t bytes_read_by(const Level& level) const;
  Level& push_level();
  void pop_level();

  InputOptions options_;
  const std::atomic<bool>& cancelled_;
  std::size_t next_path_ = 0;  // An index into `options_.paths`.
  std::uint64_t files_opened_ = 0;
  // The first `depth_` levels are the stack of what is open, outermost first. The levels after them
  // are closed, and are kept so that their buffers can be reused.
  std::vector<std::unique_ptr<Level>> levels_;
  std::size_t depth_ = 0;
  std::uint64_t bytes_of_closed_files_ = 0;
};

}  // namespace xiangqi
