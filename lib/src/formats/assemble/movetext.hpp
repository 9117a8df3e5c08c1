// Reading the tags and moves of one game into a tree.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/assemble/commentary.hpp"
#include "formats/assemble/cursor.hpp"
#include "formats/assemble/next_game.hpp"
#include "formats/pgn/tag_reader.hpp"
#include "game/record.hpp"

namespace xiangqi::pgn {

/// Text that is no move becomes an unreadable node, so that it ends only its own line of play and
/// the rest of the game is still there to be quoted.
class MovetextReader {
 public:
  MovetextReader(const TextScan& scan, Record& record, std::string_view text, std::size_t offset,
                 Bounds bounds)
      : record_(record),
        text_(text),
        cursor_(scan, record, offset, bounds),
        tags_(record, text, cursor_),
        commentary_(record, text, cursor_),
        next_game_(record, text, cursor_, commentary_) {}
  MovetextReader(const MovetextReader&) = delete;
  MovetextReader& operator=(const MovetextReader&) = delete;

  MovetextSummary read();

 private:
  /// Where a comment ends; if it is never closed, where looking for that stopped.
  struct CommentEnd {
    std::size_t close;
    std::size_t after;
    bool closed;
  };

  // These take what stands at the cursor, and return false where the game ends.
  bool read_token();
  bool read_sign(char32_t sign, std::size_t size);
  bool read_line_break();
  bool read_tag();
  bool read_padding();
  bool read_result();
  bool read_unreadable();
  bool read_close_brace(std::size_t size);

  // These return false if what stands there is not theirs.
  bool read_move();
  bool read_evaluation();
  bool read_column_sign(std::size_t size);
  bool read_nag(std::size_t size);
  bool read_wxf_aside();

  void read_number_or_filler();
  [[nodiscard]] bool stands_for_move(std::size_t marks, std::size_t end);
  void read_marks();
  void read_line_comment(std::size_t size);
  void read_comment(char32_t open, std::size_t size);
  void read_parenthesis();
  void close_variation();
  void finish();

  /// Makes a node of the text up to `end`; an empty pattern makes an unreadable one.
  void add(const MovePattern& pattern, std::size_t end);
  [[nodiscard]] CommentEnd find_comment_end(char32_t open, std::size_t offset) const;
  [[nodiscard]] bool opens_variation() const;
  [[nodiscard]] bool is_plain_comment() const;

  Record& record_;
  std::string_view text_;
  Cursor cursor_;
  TagReader tags_;
  loose_text::CommentaryReader commentary_;
  loose_text::NextGameFinder next_game_;

  std::size_t no_closing_before_ = 0;  // A comment's end was looked for in vain up to here.
};

}  // namespace xiangqi::pgn
