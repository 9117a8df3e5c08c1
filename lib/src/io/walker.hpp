// The feeder that goes through files, folders and archives, in order and depth first.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "io/archive.hpp"
#include "io/inputs.hpp"

namespace xiangqi {

class Walker final : public Feeder {
 public:
  /// `cancelled` must outlive it. Once that is set it gives no more steps, and ends any wait.
  Walker(InputOptions options, const std::atomic<bool>& cancelled);
  Walker(const Walker&) = delete;
  Walker& operator=(const Walker&) = delete;
  ~Walker() override;

  bool next(InputStep& step) override;
  [[nodiscard]] bool may_wait() const override;
  [[nodiscard]] std::function<void()> errand() override;
  [[nodiscard]] std::uint64_t bytes_read() const override;

 private:
  struct Level;

  // These return whether they filled the step.
  bool advance(Level& level, InputStep& step);
  bool next_named(InputStep& step);
  bool next_in_folder(Level& level, InputStep& step);
  bool next_in_archive(Level& level, InputStep& step);
  bool next_in_file(Level& level, InputStep& step) const;
  bool open_path(const std::string& path, SourceFile file, FileKind kind, InputStep& step,
                 std::optional<WholeFile> whole = {});
  bool open_stream(SourceFile file, std::unique_ptr<FileSource> owned, ByteSource& source,
                   InputStep& step);
  bool begin(Level& level, const std::shared_ptr<SourceFile>& file, InputStep& step);
  bool begin_archive(Level& level, ArchiveKind packing, SourceFile& file, InputStep& step);
  bool begin_games(Level& level, const std::shared_ptr<SourceFile>& file, InputStep& step);
  bool begin_rest(Level& level, InputStep& step);
  bool end(Level& level, InputStep& step);
  bool fail(Level& level, const ReadFailure& failure, InputStep& step);

  [[nodiscard]] std::uint64_t bytes_read_by(const Level& level) const;
  Level& push();
  void pop();

  InputOptions options_;
  const std::atomic<bool>& cancelled_;
  std::size_t next_path_ = 0;
  std::uint64_t files_opened_ = 0;
  // A stack, the outermost first. Those past `depth_` are kept for their buffers.
  std::vector<std::unique_ptr<Level>> levels_;
  std::size_t depth_ = 0;
  std::uint64_t bytes_of_closed_files_ = 0;
};

}  // namespace xiangqi
