// The formats folder reads and writes every file format. The formats are in its subfolders, and
// each has a row in format_table.hpp. The files directly in this folder are what all formats share:
//
//   format.hpp       describes a format, and finds the format for a name or for a file's content.
//   input.hpp        buffers the bytes that are read.
//   reader.hpp       is the interface for reading: a file is split into chunks, then into records.
//   text_scan.hpp    is the further interface for text formats, which one file may mix.
//   joined.hpp       splits a file that was made by joining several files.
//   writer.hpp       is the interface for writing, and for reporting what a format loses.
//   write_plan.hpp   turns the user's options into calls of a writer.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text_scan.hpp"
#include "formats/writer.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi {

/// Makes the index of a library: the part of the file that comes before the games, but depends on
/// all of them.
class IndexWriter {
 public:
  IndexWriter() = default;
  IndexWriter(const IndexWriter&) = delete;
  IndexWriter& operator=(const IndexWriter&) = delete;
  virtual ~IndexWriter() = default;

  /// Takes the bytes of each game in order, and may change them.
  virtual void add(std::string& game) = 0;
  /// The bytes that go before the first game. Call this after the last `add`.
  [[nodiscard]] virtual std::string front() = 0;
};

/// The size limit for a file whose format has `Format::library` set.
inline constexpr std::uint64_t kMaxLibraryBytes = std::uint64_t{1} << 30U;

/// What a file's extension says about the file's content.
enum class Extension : std::uint8_t {
  kOther,        ///< Says nothing. In a folder, such a file is read only if it holds a game.
  kRecord,       ///< A game record, which is always read.
  kShared,       ///< Used by a format that we read, but also by unrelated formats.
  kUnsupported,  ///< A xiangqi format that we cannot read.
};

/// The magic bytes by which a binary format is recognised, whatever the file's name, and even in
/// the middle of a file.
struct Signature {
  std::string_view start{};  ///< The first few bytes, for a quick test.
  /// The full test of whether the format begins here. It is strict enough to try at any offset of a
  /// file.
  bool (*stands_at)(std::string_view bytes) = nullptr;
};

/// Everything that the library knows about one format. format_table.hpp has a row for each.
struct Format {
  std::string_view name;
  std::string_view extension;          ///< The extension of the files that we write.
  std::string_view other_extension{};  ///< A second extension, which matters only for reading.
  /// What `extension` and `other_extension` say about the content of a file that is read.
  Extension extension_kind = Extension::kOther;
  /// Whether an output name with this extension selects the format. False for an extension such as
  /// ".txt", which could as well mean another format.
  bool is_chosen_by_extension = true;

  // A format that can be read sets either `syntax` or `recognises`.
  /// Set for a text format, whose games may be mixed with those of other text formats.
  const TextSyntax* syntax = nullptr;
  /// Set for a binary format. It tests a file's first bytes.
  bool (*recognises)(std::string_view head) = nullptr;
  Signature signature{};  ///< Set for a binary format that has magic bytes.

  /// `splitter` cuts a file into chunks, and `read` turns one chunk into records. Both are null for
  /// a format that is only written.
  std::unique_ptr<Splitter> (*splitter)(const Format& format,
                                        std::optional<Encoding> forced) = nullptr;
  void (*read)(const Chunk& chunk, RecordSink& sink) = nullptr;
  /// Null for a format that is only read.
  void (*write)(const Game& game, const WriterSettings& options, Output& out) = nullptr;

  bool is_text = true;     ///< The format can be written in any encoding.
  bool is_binary = false;  ///< The output is no text at all, and must not go to a terminal.
  /// The format gets every file that no other format claims, so detecting it does not prove that a
  /// file is a game record.
  bool is_catch_all = false;
  bool holds_text = true;          ///< The format has room for some tags or comments.
  bool holds_two_results = false;  ///< The writer can write `Game::second_result`.
  bool holds_bad_moves = false;    ///< The writer can write a broken game with its bad moves.
  bool has_notation = false;       ///< The user may choose the notation of the moves.
  bool one_game = false;           ///< A file holds only one game.
  /// If the user names this format, each line is read as a game, whatever it looks like.
  bool one_game_a_line = false;
  /// The file is a container such as CBL, whose games cannot be copied out as byte ranges of the
  /// file.
  bool library = false;
  std::string_view heading{};  ///< Written once, before all games.
  /// Null unless the file begins with an index of its games.
  std::unique_ptr<IndexWriter> (*index_writer)() = nullptr;
};

[[nodiscard]] std::span<const Format> formats();
/// The format with this name, in any case, or null.
[[nodiscard]] const Format* format_named(std::string_view name);
/// The format that an output file's extension selects, or null.
[[nodiscard]] const Format* format_for_output(std::string_view path);

/// The format of any text file. Its reader detects the actual format anew for each game.
[[nodiscard]] const Format& any_text();
/// The variant of CSV that Excel needs. It is only written.
[[nodiscard]] const Format& excel_csv();
/// The format of one game that was given as a FEN and a list of moves, and not in a file. It has no
/// splitter: `given_game_bytes` makes its only chunk.
[[nodiscard]] const Format& given_game_format();
/// Joins a FEN and moves into the bytes that `given_game_format` reads.
[[nodiscard]] std::string given_game_bytes(const std::optional<std::string>& fen,
                                           std::string_view moves);

/// The binary format of a file that begins with these bytes, or null.
[[nodiscard]] const Format* binary_format_of(std::string_view head);
/// The first position at or after `offset` where a binary record or an archive begins, or npos.
[[nodiscard]] std::size_t find_binary_file(std::string_view bytes, std::size_t offset);
/// Detects the format from the first bytes, without consuming them. If the bytes are binary but
/// match no format, and the path has the extension of a binary format, that format is returned, so
/// that its reader can say what is damaged.
[[nodiscard]] const Format& detect_format(Input& input, std::string_view path);
/// Whether the first bytes rule out text.
[[nodiscard]] bool looks_binary(std::string_view head);
/// Whether the bytes are only white space and byte order marks.
[[nodiscard]] bool is_blank_file(std::string_view bytes);
/// Whether the first bytes of a file, in any encoding, are text that leads to a game.
[[nodiscard]] bool opens_with_game(std::string_view bytes);
/// Whether a checked record is clearly a game. This is asked about a file of unknown type, because
/// prose, tables and source code can hold a word like "a1", a FEN, or a line like [remote
/// "origin"].
[[nodiscard]] bool is_clearly_a_game(const Record& record);
/// The name under which faults of a whole file in this format are reported.
[[nodiscard]] std::string_view reported_name(const Format& format);

[[nodiscard]] Extension classify_extension(std::string_view path);

}  // namespace xiangqi
