// What the readers of all text formats share: a place in the text, and how to tell where another
// format begins. A reader takes one game, and must stop wherever that happens.
#pragma once

#include <any>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi {

/// What a reader made of the text that it took.
struct TextPart {
  bool is_game = true;
  std::size_t end = 0;    ///< Of the game's own text; a footer may follow.
  bool is_whole = false;  ///< Nothing that is still to come could change it.
  bool may_grow = false;  ///< A closing mark is missing, which more text could bring.
};

struct TextScan {
  std::string_view text;
  std::size_t at = 0;  ///< A reader leaves it where the next game may begin.
  /// Every syntax that has a `begins`. Through this list one format knows where another begins.
  std::span<const TextSyntax* const> syntaxes;
  TextState state;
  bool ends_text = true;
  bool must_hold_game = true;

  std::size_t page_end = 0;       ///< Up to here the text is a web page whose markup is blanked.
  std::size_t unwrapped_end = 0;  ///< Up to here `unwrap_pasted` has been over the text.
  std::any memo{};                ///< What `state.last` has found out about this chunk's text.
  std::string copy{};             ///< The text, once `edit_text` has been called.
};

/// How the games of a format are found and read in text. The format's row in the table points to
/// it.
struct TextSyntax {
  std::string_view name;  ///< Under which its games are reported.
  /// Its records open with `[`, `{` or `<`, may begin anywhere in a line, and end any other game
  /// there. Otherwise a record begins only with a line, and only if nothing else does.
  bool begins_anywhere = false;
  bool (*begins)(std::string_view text, std::size_t offset) = nullptr;
  /// Takes one game, or some text that holds none, from the scan's place. It may set `state.last`
  /// to the syntax of the text that follows.
  TextPart (*read)(TextScan& scan, Record& record) = nullptr;

  /// After one of its games: whether the text at the scan's place is its too, though nothing
  /// begins.
  bool (*goes_on)(TextScan& scan) = nullptr;
  bool needs_closing = false;    ///< It gets all the text until its reader names another syntax.
  bool has_footer = true;        ///< Words may follow a game that belong to it.
  bool stands_in_posts = false;  ///< The words around a game are no part of it.
  /// If the user names the format, it gets a file's first text even if that does not begin rightly,
  /// and can say what is damaged.
  bool judges_any_start = false;
};

/// The scan's memo as a reader's own type. It starts afresh whenever the syntax changes.
template <class Memo>
Memo& memo_of(TextScan& scan) {
  Memo* const memo = std::any_cast<Memo>(&scan.memo);
  return memo != nullptr ? *memo : scan.memo.emplace<Memo>();
}

/// For blanking out markup and escapes. Every offset stays as it is, so that diagnostics can still
/// quote the file. The record is made to refer to the changed text.
[[nodiscard]] inline char* edit_text(TextScan& scan, Record& record) {
  if (scan.copy.empty()) scan.text = scan.copy = scan.text;
  record.text = scan.text;
  return scan.copy.data();
}

/// The first syntax of either kind that begins at the offset, or null.
inline const TextSyntax* syntax_at(const TextScan& scan, std::size_t offset, bool anywhere) {
  for (const TextSyntax* const syntax : scan.syntaxes) {
    if (syntax->begins_anywhere == anywhere && syntax->begins(scan.text, offset)) return syntax;
  }
  return nullptr;
}

/// Whether a record of another format begins here, which may be anywhere in a line.
[[nodiscard]] inline bool record_begins(const TextScan& scan, std::size_t offset) {
  const char c = offset < scan.text.size() ? scan.text[offset] : ' ';
  return (c == '[' || c == '{' || c == '<') && syntax_at(scan, offset, true) != nullptr;
}
/// The same for what begins only with a line: a web page, another program's JSON or XML, a table.
[[nodiscard]] inline bool document_begins(const TextScan& scan, std::size_t offset) {
  return syntax_at(scan, offset, false) != nullptr;
}

}  // namespace xiangqi
