// The pipeline's first stage, which turns the input into steps, one after another.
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
  const Format* format = nullptr;     ///< Null to find it from the content.
  std::optional<Encoding> encoding;   ///< Likewise.
  std::optional<std::uint64_t> game;  ///< Only this one of each file.
  bool keep_originals = false;        ///< Fill `InputFile::library_bytes`.
};

/// A file, a stream or a member of an archive; or a folder or archive that holds such.
struct SourceFile : InputFile {
  const Format* format = nullptr;  ///< Null unless it is read for games.
  bool must_hold_game = true;      ///< False for a file of unknown type in a folder or an archive.
  bool is_named = false;           ///< It is not part of a folder or an archive.
  std::size_t input = 0;           ///< Which of the named inputs it belongs to.
  /// With `ReadSettings::game`: set once that game is taken, so that no more need be cut.
  std::shared_ptr<std::atomic<bool>> has_served{};
};

/// One step of the input: a chunk to read, or news of a file.
struct InputStep {
  enum class Kind : std::uint8_t {
    kChunk,
    kFileEnd,
    kSkipped,     ///< The file is plainly no record, and need not be one.
    kUnreadable,  ///< `message` says why.
    kGroupEnd,    ///< Of a folder or archive that was named.
  };
  Kind kind = Kind::kChunk;
  std::shared_ptr<const SourceFile> file;
  Chunk chunk;
  Message message;
  bool is_failure = false;  ///< Its fault is that of the input, such as a wrong checksum.
};

class Feeder {
 public:
  Feeder() = default;
  Feeder(const Feeder&) = delete;
  Feeder& operator=(const Feeder&) = delete;
  virtual ~Feeder() = default;

  /// Fills a step whose chunk is fresh; false when all is read.
  virtual bool next(InputStep& step) = 0;
  /// Whether the next call may have to wait for another process.
  [[nodiscard]] virtual bool may_wait() const { return false; }
  /// Work that would speed later calls, and that a thread may do while another has the feeder.
  [[nodiscard]] virtual std::function<void()> errand() { return nullptr; }
  /// The bytes taken from the input so far, before any unpacking.
  [[nodiscard]] virtual std::uint64_t bytes_read() const = 0;
};

// These fill a step and return true, so that a feeder can return what they do.
inline bool give(InputStep& step, InputStep::Kind kind, std::shared_ptr<const SourceFile> file) {
  step.kind = kind;
  step.file = std::move(file);
  step.is_failure = false;
  return true;
}

inline bool give_fault(InputStep& step, std::shared_ptr<const SourceFile> file, Diagnostic fault) {
  step.chunk.fault = std::move(fault);
  return give(step, InputStep::Kind::kChunk, std::move(file));
}

}  // namespace xiangqi
