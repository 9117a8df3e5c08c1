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

/// For blanking out markup and escapes. Every offset stays as it is, so that diagnostics can still
/// quote the file. The record is made to refer to the changed text.
[[nodiscard]] char* edit_text(TextScan& scan, Record& record);

/// Whether a record of a format other than loose text begins here, which may be anywhere in a line.
[[nodiscard]] bool record_begins(std::string_view text, std::size_t offset);
/// The first such place in a part of the text.
[[nodiscard]] std::optional<std::size_t> find_record(std::string_view text, std::size_t begin,
                                                     std::size_t end);
/// Whether a web page, a table, or another program's JSON or XML begins with this line.
[[nodiscard]] bool document_begins(std::string_view text, std::size_t offset);

}  // namespace xiangqi
