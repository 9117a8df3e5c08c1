// Reading comments that are marked as such: in braces, in parentheses, or to the end of a line.
// Unmarked commentary is handled by commentary.hpp.
#pragma once

#include <cstddef>

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

/// Finds where the marked comments of one game end, and attaches them to its moves.
class CommentReader {
 public:
  explicit CommentReader(Cursor& cursor) : cursor_(cursor) {}

  /// The end of a comment. `close` is the offset of its closing mark and `after` the offset past
  /// that mark. If it is not `closed`, both are where the search stopped.
  struct CommentEnd {
    std::size_t close;
    std::size_t after;
    bool closed;
  };
  /// Finds the end of the comment whose opening mark stands at the offset.
  [[nodiscard]] CommentEnd find_end(std::size_t offset);
  /// Whether the parenthesis at the cursor opens a variation and not a comment. It does if a move
  /// comes first inside it, not counting numbers, glyphs and comments.
  [[nodiscard]] bool opens_variation();
  /// Whether the cursor is at a PGN comment with no braces inside it. Such a comment may quote
  /// JSON, but cannot be a JSON record, which always has nested braces.
  [[nodiscard]] bool is_plain_comment() const;

  /// Keeps the comment at the cursor and moves past it. If the comment is never closed, the cursor
  /// stays, and `after` is the end of the text to report as unreadable.
  CommentEnd read();
  /// Keeps the rest of the line, from the offset on, as a comment.
  void read_to_line_end(std::size_t offset);
  /// Takes a WXF file's /* comment */, or its DIAG{...}, which asks for a printed diagram. False if
  /// neither stands at the cursor.
  bool read_wxf_aside();

 private:
  Cursor& cursor_;
  // A search for a closing mark has failed up to this offset, and is not repeated.
  std::size_t no_closing_before_ = 0;
};

}  // namespace xiangqi::loose_text
