// What a format needs for reading: a splitter that cuts a file into chunks, and a function that
// turns one chunk into records. Splitting is serial and cheap; chunks are independent.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/checker.hpp"
#include "formats/decode/decoded_text.hpp"
#include "formats/input.hpp"
#include "notation/move_words.hpp"

namespace xiangqi {

struct Format;
struct TextSyntax;

/// What the reader of text carries from one game to the next.
struct TextState {
  const TextSyntax* only = nullptr;  ///< The syntax of the format that the user named, or null.
  /// The syntax of the text that was read last; null at the start.
  const TextSyntax* last = nullptr;
  /// The previous game was delivered as soon as its result arrived, so the text that comes next may
  /// still be that game's footer.
  bool after_result = false;
  bool first_game = true;  ///< No game has been read yet.
  /// What the reader of `last` needs for its next game, such as the columns of a table. Only that
  /// reader knows the type.
  std::any carried{};
};

/// A part of a file that holds any number of whole games.
struct Chunk {
  std::string bytes;
  /// The chunk's own format. A file that was joined from several files may have several.
  const Format* format = nullptr;
  bool ends_text = true;  ///< No later chunk continues this text.
  /// False for a file of unknown type found in a folder, which is skipped if it holds no game.
  bool must_hold_game = true;
  /// The chunk's offset in the file. For a compressed library, it is the offset in the inflated
  /// data.
  std::uint64_t offset = 0;
  LineAndColumn place;  ///< For text, the line and column of the chunk's first byte.
  EncodingHints hints;
  TextState state;
  std::vector<Tag> tags;  ///< Tags from a library's header, which are added to each of its games.
  /// If set, the chunk has no bytes to read, and only reports this fault from the splitter.
  std::optional<Diagnostic> fault;
  /// The fault stands for one game, and not for the whole file, so it gets a game's number.
  bool fault_is_a_game = false;
};

/// Cuts the input into chunks. Each format supplies a splitter.
class Splitter {
 public:
  Splitter() = default;
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;
  virtual ~Splitter() = default;

  /// Fills an empty chunk. Returns false where the splitter's format ends, and leaves any further
  /// bytes in the input.
  virtual bool next(Input& input, Chunk& chunk) = 0;
};

[[nodiscard]] Diagnostic make_diagnostic(Severity severity, Code code, Message message);
/// The error "the file is damaged at byte `offset`", followed by `what`.
[[nodiscard]] Diagnostic damage_at(std::uint64_t offset, const Message& what);
/// Reports damage at an offset in the decoded text. `RecordSink` later converts that offset to a
/// byte offset in the file.
void report_damage(Record& record, std::size_t text_offset, Message what);
/// Replaces the chunk's bytes with the error that one game is larger than `kMaxGameBytes`.
void refuse_large_game(Chunk& chunk);

/// The limit on a game's tags, for formats that allow any tag name. Each tag takes far more memory
/// than the few bytes of input that it comes from.
inline constexpr std::size_t kMaxTags = 100'000;
void abandon_for_too_many_tags(Record& record, Span span);

/// Connects a format's reader to the rest of the pipeline. For each game, the reader calls `begin`,
/// fills in the record, and calls `finish`. The sink then checks the record and passes it to a
/// receiver. One record is reused for all games.
class RecordSink {
 public:
  /// Gets each checked record. `is_game` is false for a fault that belongs to no game.
  using Receiver = std::function<void(Record& record, bool is_game)>;

  explicit RecordSink(const CheckOptions& options)
      : checker_(options), language_(options.language), remembers_words_(options.remember_words) {}

  /// Runs a format's reader on a chunk.
  void read(const Chunk& chunk, std::string_view format, void (*reader)(const Chunk&, RecordSink&),
            const Receiver& receiver);
  /// The undecoded bytes of the current record. Call this only from the receiver.
  [[nodiscard]] std::string_view original() const;

  // The functions below are for a format's reader.
  /// Decodes the chunk to UTF-8 and returns the text. The spans of later records refer to this
  /// text.
  std::string_view decode();
  /// Empties the record for the next game, and returns it.
  Record& begin();
  /// Checks the record and passes it to the receiver. For a text format, invalid bytes are reported
  /// only if they come before the offset `checked_end`.
  void finish(std::size_t checked_end = std::string_view::npos);
  /// Ends a stretch of text that held no game. The receiver is called only if there is a diagnostic
  /// about that text.
  void finish_without_game();

 private:
  /// Sets the record's encoding, and reports invalid bytes or a doubt about that encoding.
  void check_encoding(std::size_t checked_end);
  /// Gives each `kDamagedFile` finding its byte offset in the file, if the finding lacks that
  /// offset.
  void add_damage_offsets();
  /// Completes the record with `complete_game`, and passes the record to the receiver.
  void deliver(bool is_game);

  Checker checker_;
  Language language_;
  Record record_;
  /// True if `words_` may be created: see `CheckOptions::remember_words`.
  bool remembers_words_;
  std::size_t bytes_decoded_ = 0;
  /// The cache of scanned moves. It is null until enough text has been decoded to make a cache
  /// worthwhile.
  std::unique_ptr<MoveWords> words_;
  DecodedText decoded_;
  std::string_view text_;
  Locator locator_;
  std::string_view format_;
  const Chunk* chunk_ = nullptr;
  const Receiver* receiver_ = nullptr;
};

}  // namespace xiangqi
