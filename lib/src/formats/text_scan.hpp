// What the readers of all text formats share: a place in the text, and how to tell where another
// format begins. A reader takes one game, and must stop wherever that happens.
#pragma once

#include <cstddef>
#include <optional>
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
  TextState state;
  bool ends_text = true;
  bool must_hold_game = true;

  std::size_t page_end = 0;   ///< Up to here the text is a web page whose markup is blanked.
  bool among_boards = false;  ///< In a web page, between one DhtmlXQ board and the next.
  // What was searched for in vain, and need not be again.
  std::size_t no_game_before = 0;
  std::optional<std::size_t> next_html_end{};

  std::string copy{};
};

/// How the games of a format are found and read in text. The format's row in the table points to
/// it.
struct TextSyntax {
  std::string_view name;  ///< Under which its games are reported.
  /// A record that opens with one of these bytes may begin anywhere in a line, and ends any other
  /// game there. If there are none, it begins only with a line, and only if nothing else does.
  std::string_view first_bytes{};
  bool (*begins)(std::string_view text, std::size_t offset) = nullptr;
  /// Takes one game, or some text that holds none, from the scan's place.
  TextPart (*read)(TextScan& scan, Record& record) = nullptr;

  /// After one of its games: whether the text at the scan's place is its too, though nothing
  /// begins.
  bool (*goes_on)(TextScan& scan) = nullptr;
  bool has_footer = true;        ///< Words may follow a game that belong to it.
  bool stands_in_posts = false;  ///< The words around a game are no part of it.
  /// If the user names the format, it gets a file's first text even if that does not begin rightly,
  /// and can say what is damaged.
  bool judges_any_start = false;
};

/// For blanking out markup and escapes. Every offset stays as it is, so that diagnostics can still
/// quote the file. The record is made to refer to the changed text.
[[nodiscard]] char* edit_text(TextScan& scan, Record& record);

/// The syntax of the record that begins here, which may be anywhere in a line; or null.
[[nodiscard]] const TextSyntax* record_at(std::string_view text, std::size_t offset);
[[nodiscard]] inline bool record_begins(std::string_view text, std::size_t offset) {
  return record_at(text, offset) != nullptr;
}
/// The first such place in a part of the text.
[[nodiscard]] std::optional<std::size_t> find_record(std::string_view text, std::size_t begin,
                                                     std::size_t end);
/// The same for what begins only with a line: a web page, another program's JSON or XML, a table.
[[nodiscard]] const TextSyntax* document_at(std::string_view text, std::size_t offset);
[[nodiscard]] inline bool document_begins(std::string_view text, std::size_t offset) {
  return document_at(text, offset) != nullptr;
}

}  // namespace xiangqi
