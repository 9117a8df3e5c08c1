// The interface between the text formats and the loop that reads them (mixed_text/text_reader.cpp).
// Each format describes itself with a `TextSyntax`. Its reader gets a `TextScan`, takes one game
// from the scan's offset, and returns a `TextPart`. One file may mix formats, so a reader must stop
// wherever a record of another format begins.
#pragma once

#include <any>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi {

/// What a reader reports about the text that it has just taken.
struct TextPart {
  /// False if the text held no game.
  bool is_game = true;
  std::size_t end = 0;    ///< Where the game's own text ends. A footer may follow.
  bool is_whole = false;  ///< The game is complete: no later text could change it.
  /// A closing brace or quote is missing, and text that has not arrived yet could supply it.
  bool may_grow = false;
};

/// The state of reading one chunk of decoded text.
struct TextScan {
  std::string_view text;
  /// The offset to read from. A reader leaves it where the next game may begin.
  std::size_t at = 0;
  /// Every syntax that has a `begins` function. A reader uses this list to see where a record of
  /// another format begins, without depending on that format.
  std::span<const TextSyntax* const> syntaxes;
  TextState state;
  /// No more text follows this chunk.
  bool ends_text = true;
  /// False for a file of unknown type found in a folder, which is skipped if it holds no game.
  bool must_hold_game = true;

  /// The end of the web page whose markup has been replaced by spaces, or 0.
  std::size_t page_end = 0;
  /// The offset up to which `unwrap_pasted` has already processed the text.
  std::size_t unwrapped_end = 0;
  /// Whatever the current syntax's reader wants to remember from game to game within this chunk.
  std::any reader_cache{};
  std::string copy{};  ///< A writable copy of the text, made by the first call of `edit_text`.
};

/// How the games of a format are found and read in text. The format's row in format_table.hpp
/// points to its syntax.
struct TextSyntax {
  std::string_view name;  ///< The format name that its games are reported under.
  /// If true, a record opens with `[`, `{` or `<`, may begin in the middle of a line, and ends
  /// whatever game was being read. If false, a record begins only at the start of a line, and only
  /// if no syntax of the first kind begins there.
  bool begins_anywhere = false;
  /// Whether a record of this syntax begins at the offset.
  bool (*begins)(std::string_view text, std::size_t offset) = nullptr;
  /// Reads one game, or some text that holds no game, from `scan.at`. It may set `state.last` to
  /// the syntax of the text that follows.
  TextPart (*read)(TextScan& scan, Record& record) = nullptr;

  /// Whether the text at `scan.at` continues this syntax although `begins` is false there, as the
  /// next row of a table does. It is called after a game of this syntax.
  bool (*continues_syntax)(TextScan& scan) = nullptr;
  /// This syntax gets all text until its reader sets another, as inside a JSON array.
  bool needs_closing = false;
  bool has_footer = true;  ///< Text after a game may belong to that game, and is kept as a comment.
  /// Records are pasted into forum posts, so the words around a game are not kept as comments.
  bool is_embedded_in_posts = false;
  /// If the user names this format, its reader gets the start of the file even where `begins` is
  /// false, so that it can say what is damaged.
  bool reads_damaged_start = false;
};

/// `scan.reader_cache` as the reader's own type. It is reset whenever the syntax changes.
template <class Cache>
Cache& reader_cache_as(TextScan& scan) {
  auto* const reader_cache = std::any_cast<Cache>(&scan.reader_cache);
  return reader_cache != nullptr ? *reader_cache : scan.reader_cache.emplace<Cache>();
}

/// Returns the text for writing, so that markup and escapes can be overwritten in place. Offsets do
/// not change, so diagnostics can still quote the file. Both the scan and the record refer to the
/// writable copy from then on.
[[nodiscard]] inline char* edit_text(TextScan& scan, Record& record) {
  if (scan.copy.empty()) scan.text = scan.copy = scan.text;
  record.text = scan.text;
  return scan.copy.data();
}

/// The first syntax that begins at the offset and whose `begins_anywhere` equals `anywhere`, or
/// null.
inline const TextSyntax* syntax_at(const TextScan& scan, std::size_t offset, bool anywhere) {
  for (const TextSyntax* const syntax : scan.syntaxes) {
    if (syntax->begins_anywhere == anywhere && syntax->begins(scan.text, offset)) return syntax;
  }
  return nullptr;
}

/// Whether a record that may start in the middle of a line, such as a DhtmlXQ board, begins here.
[[nodiscard]] inline bool record_begins(const TextScan& scan, std::size_t offset) {
  const char c = offset < scan.text.size() ? scan.text[offset] : ' ';
  return (c == '[' || c == '{' || c == '<') && syntax_at(scan, offset, true) != nullptr;
}
/// Whether something that starts only at the start of a line begins here: a web page, a table, or
/// another program's JSON or XML.
[[nodiscard]] inline bool document_begins(const TextScan& scan, std::size_t offset) {
  return syntax_at(scan, offset, false) != nullptr;
}

}  // namespace xiangqi
