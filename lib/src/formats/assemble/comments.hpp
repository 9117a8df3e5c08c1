// Text in braces and parentheses: where it ends, and whether it is a comment or a variation.
#pragma once

#include <cstddef>

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

class CommentReader {
 public:
  explicit CommentReader(Cursor& cursor) : cursor_(cursor) {}

  /// Where a comment ends; if it is never closed, where looking for that stopped.
  struct End {
    std::size_t close;
    std::size_t after;
    bool closed;
  };
  /// For the comment whose opening mark stands at the offset.
  [[nodiscard]] End find_end(std::size_t offset);
  /// Whether the first item in the parenthesis at the cursor, after numbers, glyphs and comments,
  /// is a move.
  [[nodiscard]] bool opens_variation();
  /// In PGN a comment may quote JSON. A real record has braces inside it, which a comment has not.
  [[nodiscard]] bool is_plain_comment() const;

  /// Keeps the comment at the cursor and passes it. If it is never closed, the cursor stays, and
  /// `after` is the end of the text that cannot be read.
  End read();
  /// Keeps the rest of the line, from the offset on.
  void read_to_line_end(std::size_t offset);
  /// Takes a WXF file's /* comment */, or its DIAG{...}, which asks for a printed diagram. False if
  /// neither stands at the cursor.
  bool read_wxf_aside();

 private:
  Cursor& cursor_;
  std::size_t no_closing_before_ = 0;  // A comment's end was looked for in vain up to here.
};

}  // namespace xiangqi::loose_text
