// What a format needs for reading: a splitter that cuts a file into chunks, and a function that
// turns one chunk into records. Splitting is serial and cheap; chunks are independent.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "record/replayer.hpp"
#include "text/decoded_text.hpp"

namespace xiangqi {

/// What the reader of loose text carries from one game to the next.
struct TextState {
  bool one_game_a_line = false;
  bool after_result = false;
  bool first_game = true;
};

/// A part of a file that holds any number of whole games.
struct Chunk {
  std::string bytes;
  std::uint64_t offset = 0;  ///< In the file; for a compressed library, in its inflated body.
  LineAndColumn place;
  EncodingHints hints;
  TextState state;
  std::vector<Tag> tags;  ///< A library's own fields, for its games.
  /// Instead of bytes: something that stopped the splitter.
  std::optional<Diagnostic> fault;
  bool fault_is_a_game = false;
};

class Splitter {
 public:
  Splitter() = default;
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;
  virtual ~Splitter() = default;

  /// Fills a fresh chunk; false at the end of the file.
  virtual bool next(Input& input, Chunk& chunk) = 0;
};

[[nodiscard]] Diagnostic make_diagnostic(Severity severity, Code code, std::string message);
[[nodiscard]] Diagnostic damage_at(std::uint64_t offset, std::string_view what);
/// Makes the chunk stand for one game that is larger than the limit.
void refuse_large_game(Chunk& chunk);

/// Lends a reader its record and checks each one that the reader completes.
class RecordSink {
 public:
  /// `is_game` is false for a fault that belongs to no game.
  using Receiver = std::function<void(Record& record, bool is_game)>;

  explicit RecordSink(const CheckOptions& options) : replayer_(options) {}

  /// Runs a format's reader on a chunk.
  void read(const Chunk& chunk, std::string_view format, void (*reader)(const Chunk&, RecordSink&),
            const Receiver& receiver);
  /// The bytes that the record being received was read from.
  [[nodiscard]] std::string_view original() const;

  // For readers.
  /// Makes the chunk's text the one that records refer to.
  std::string_view decode();
  /// Where in the file a place of that text is.
  [[nodiscard]] std::uint64_t byte_offset(std::size_t offset) const {
    return chunk_->offset + decoded_.byte_offset(offset);
  }
  Record& begin();
  /// For a text format, `judged_end` is where bad bytes stop mattering.
  void finish(std::size_t judged_end = std::string_view::npos);
  void finish_without_game();

 private:
  void judge_encoding(std::size_t judged_end);

  Replayer replayer_;
  Record record_;
  DecodedText decoded_;
  std::string_view text_;
  Locator locator_;
  std::string_view format_;
  const Chunk* chunk_ = nullptr;
  const Receiver* receiver_ = nullptr;
};

}  // namespace xiangqi
