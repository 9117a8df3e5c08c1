// Commentary without braces, as books and forums print it among the moves.
#pragma once

#include <cstddef>
#include <optional>

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

/// Each `read` function moves the cursor past the text that it takes, or returns false.
class CommentaryReader {
 public:
  explicit CommentaryReader(Cursor& cursor)
      : cursor_(cursor), record_(cursor.record), text_(cursor.text) {}

  /// At text that is no move: keeps it as a comment if it is prose.
  bool read();
  /// At the first move of a line: takes the line as commentary if its moves are only quoted.
  bool read_quotation();
  /// Keeps a part of the text as commentary, and moves the cursor to its end.
  void keep(std::size_t begin, std::size_t end);
  /// At a semicolon that ends at the offset: whether it stands between moves, and begins no
  /// comment.
  bool semicolon_parts_moves(std::size_t offset);

  /// Whether there has been commentary since the last move.
  [[nodiscard]] bool is_open() const { return open_.has_value(); }
  /// Whether its last line broke off in a line of play that it supposes.
  [[nodiscard]] bool in_quotation() const { return open_ && quotation_open_; }
  /// Ends the commentary, and reports any move that may have been taken for a part of it.
  /// `line_goes_on` says that the move at the cursor follows the last one.
  void close(bool line_goes_on);

  /// A remark such as 红胜 gives the result, if no move follows and nothing else gives one.
  void note_result(Span remark);
  /// At the end of the game. Returns whether such a remark ends it.
  bool finish();

 private:
  bool goes_on_with_quotation(std::size_t begin);
  bool read_sentence_of_moves(std::size_t begin, const LeadIn& lead_in);
  [[nodiscard]] bool always_ends_commentary(char32_t folded, int depth) const;
  bool moves_resume(std::size_t begin, std::size_t offset, bool own_line);
  [[nodiscard]] std::optional<std::size_t> end_of_note(std::size_t begin, bool own_line) const;
  [[nodiscard]] std::size_t end_of_commentary(std::size_t begin, bool own_line);
  [[nodiscard]] bool is_short_remark(std::string_view words, std::size_t end);
  [[nodiscard]] std::optional<Span> find_doubtful_moves(Span span) const;
  [[nodiscard]] std::optional<Span> find_next_number(Span span) const;
  [[nodiscard]] std::optional<Span> find_next_move(Span span);

  Cursor& cursor_;
  Record& record_;
  const std::string_view& text_;  // The cursor's, which unwrapping may move.

  std::optional<Span> open_;              // The commentary since the last move.
  std::optional<Span> doubtful_moves_;    // In it, and perhaps meant to be played.
  Span last_line_;                        // Of it.
  std::size_t no_commentary_before_ = 0;  // Looking ahead found none, and need not be repeated.
  bool quotation_open_ = false;
  bool last_line_is_quoted_ = false;
  bool has_column_of_notes_ = false;
  Result stated_result_ = Result::kUnknown;
  Span stated_result_span_;
  std::size_t stated_after_ = 0;  // The offset of the move before that remark.
};

}  // namespace xiangqi::loose_text
