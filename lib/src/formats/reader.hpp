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
  const TextSyntax* only = nullptr;  ///< That of the format that the user named.
  const TextSyntax* last = nullptr;  ///< That of the text just read; null before any.
  bool after_result = false;         ///< The last game was answered before its footer came.
  bool first_game = true;            ///< No game has been read yet.
  /// What `last` needs for its next game, such as the columns of a table. Only its reader knows
  /// the type.
  std::any carried{};
};

/// A part of a file that holds any number of whole games.
struct Chunk {
  std::string bytes;
  const Format* format = nullptr;  ///< That of this part, as a file may be joined from several.
  bool ends_text = true;           ///< No more of the same text follows.
  bool must_hold_game = true;      ///< False for a stranger in a folder.
  std::uint64_t offset = 0;        ///< In the file; for a compressed library, in its inflated body.
  LineAndColumn place;             ///< Of its first byte, for text.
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

  /// Fills a fresh chunk; false where its format ends, leaving what follows in the input.
  virtual bool next(Input& input, Chunk& chunk) = 0;
};

[[nodiscard]] Diagnostic make_diagnostic(Severity severity, Code code, Message message);
[[nodiscard]] Diagnostic damage_at(std::uint64_t offset, const Message& what);
/// For a reader of text: the sink adds the byte offset.
void report_damage(Record& record, std::size_t text_offset, Message what);
/// Makes the chunk stand for one game that is larger than the limit.
void refuse_large_game(Chunk& chunk);

/// For formats whose tags can have any name. Each costs far more memory than the few bytes that
/// cause it.
inline constexpr std::size_t kMostTags = 100'000;
void abandon_for_too_many_tags(Record& record, Span span);

/// Lends a reader its record and checks each one that the reader completes.
class RecordSink {
 public:
  /// `is_game` is false for a fault that belongs to no game.
  using Receiver = std::function<void(Record& record, bool is_game)>;

  explicit RecordSink(const CheckOptions& options)
      : checker_(options), language_(options.language), remembers_words_(options.remember_words) {}

  /// Runs a format's reader on a chunk.
  void read(const Chunk& chunk, std::string_view format, void (*reader)(const Chunk&, RecordSink&),
            const Receiver& receiver);
  /// The bytes that the record being received was read from.
  [[nodiscard]] std::string_view original() const;

  // For readers.
  /// Makes the chunk's text the one that records refer to.
  std::string_view decode();
  /// Empties the record for the next game.
  Record& begin();
  /// For a text format, `checked_end` is where bad bytes stop mattering.
  void finish(std::size_t checked_end = std::string_view::npos);
  /// Passes on what was reported of text that holds no game, if anything.
  void finish_without_game();

 private:
  void check_encoding(std::size_t checked_end);
  void add_damage_offsets();
  void deliver(bool is_game);

  Checker checker_;
  Language language_;
  Record record_;
  bool remembers_words_;
  std::size_t bytes_decoded_ = 0;
  std::unique_ptr<MoveWords> words_;
  DecodedText decoded_;
  std::string_view text_;
  Locator locator_;
  std::string_view format_;
  const Chunk* chunk_ = nullptr;
  const Receiver* receiver_ = nullptr;
};

}  // namespace xiangqi
