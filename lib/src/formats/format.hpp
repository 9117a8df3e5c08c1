// What a format is, and which one a name or a file has. format_table.hpp lists them.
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

/// Writes the part of a file that comes before its games but depends on them all.
class IndexWriter {
 public:
  IndexWriter() = default;
  IndexWriter(const IndexWriter&) = delete;
  IndexWriter& operator=(const IndexWriter&) = delete;
  virtual ~IndexWriter() = default;

  /// Takes each game in order, and may change its bytes.
  virtual void add(std::string& game) = 0;
  [[nodiscard]] virtual std::string front() = 0;
};

/// The largest file of a format that is a `library`.
inline constexpr std::uint64_t kMostLibraryBytes = std::uint64_t{1} << 30U;

/// What a file's extension says of it.
enum class Extension : std::uint8_t {
  kOther,        ///< In a folder, read only if it holds a game.
  kRecord,       ///< Always read.
  kShared,       ///< Of a format that we read, but also of unrelated ones.
  kUnsupported,  ///< A xiangqi format that we cannot read.
};

/// How a binary format shows, in any file and in the middle of one.
struct Signature {
  std::string_view start{};                             ///< Its first few bytes.
  bool (*stands_at)(std::string_view bytes) = nullptr;  ///< Strict enough for any place in a file.
};

/// A row of format_table.hpp.
struct Format {
  std::string_view name;
  std::string_view extension;          ///< Files that we write get this one.
  std::string_view other_extension{};  ///< Counts only in reading.
  Extension extension_kind = Extension::kOther;
  bool is_chosen_by_extension = true;  ///< For output. False if it could as well mean another.

  // A format that is read has one of these recognisers.
  const TextSyntax* syntax = nullptr;  ///< For text, which may be mixed with that of other formats.
  bool (*recognises)(std::string_view head) = nullptr;  ///< For a binary format.
  Signature signature{};                                ///< If that has one.

  /// Null for a format that is only written.
  std::unique_ptr<Splitter> (*splitter)(const Format& format,
                                        std::optional<Encoding> forced) = nullptr;
  void (*read)(const Chunk& chunk, RecordSink& sink) = nullptr;
  /// Null for a format that is only read.
  void (*write)(const Game& game, const WriterSettings& options, Output& out) = nullptr;

  bool is_text = true;     ///< It can be written in any encoding.
  bool is_binary = false;  ///< It is no text at all, and not for a terminal.
  /// It takes whatever no other format claims, so a file is not shown to be a record by having it.
  bool is_catch_all = false;
  bool holds_text = true;          ///< It has room for some tags or comments.
  bool holds_two_results = false;  ///< It can write `Game::second_result`.
  bool holds_bad_moves = false;    ///< It can write a broken game whole.
  bool has_notation = false;       ///< The notation of its moves may be chosen.
  bool one_game = false;           ///< A file holds no more.
  bool one_game_a_line = false;    ///< Naming it makes each line a game, whatever it looks like.
  bool library = false;            ///< A game has no bytes of its own to set aside.
  std::string_view heading{};      ///< Written once, before all games.
  std::unique_ptr<IndexWriter> (*index_writer)() = nullptr;
};

[[nodiscard]] std::span<const Format> formats();
[[nodiscard]] const Format* format_named(std::string_view name);
/// The format that a file name asks for, if its extension is known.
[[nodiscard]] const Format* format_for_output(std::string_view path);

/// Text, whose reader tells the formats in it apart game by game.
[[nodiscard]] const Format& any_text();
/// CSV as Excel needs it. It is only written.
[[nodiscard]] const Format& excel_csv();
/// For one game whose position and moves were given apart, and not in a file. It has no splitter:
/// `given_game_bytes` makes its one chunk.
[[nodiscard]] const Format& given_game_format();
[[nodiscard]] std::string given_game_bytes(const std::optional<std::string>& fen,
                                           std::string_view moves);

/// The binary format that the bytes begin in, if any.
[[nodiscard]] const Format* binary_format_of(std::string_view head);
/// Where, from the offset on, a binary record or an archive was appended; or npos.
[[nodiscard]] std::size_t find_binary_file(std::string_view bytes, std::size_t offset);
/// Looks at the first bytes without consuming them. If they are binary but of no known format, the
/// one that the path claims gets to say what is damaged.
[[nodiscard]] const Format& detect_format(Input& input, std::string_view path);
/// Whether the first bytes rule out text.
[[nodiscard]] bool looks_binary(std::string_view head);
/// Whether the bytes are only white space and byte order marks.
[[nodiscard]] bool is_blank_file(std::string_view bytes);
/// Whether the first bytes of a file, in any encoding, are text that leads to a game.
[[nodiscard]] bool opens_with_game(std::string_view bytes);
/// For a file that need not hold a game: whether a checked record is plainly one. Prose, tables
/// and source code can hold a word like "a1", a FEN, or a line like [remote "origin"].
[[nodiscard]] bool is_clearly_a_game(const Record& record);
/// The name under which faults of a whole file in this format are reported.
[[nodiscard]] std::string_view reported_name(const Format& format);

[[nodiscard]] Extension classify_extension(std::string_view path);

}  // namespace xiangqi
