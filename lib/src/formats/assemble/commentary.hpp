// Reading commentary that has no braces, as books and forums print it among the moves. The hard
// part is telling the moves that commentary quotes from the moves that were played.
#pragma once

#include <cstddef>
#include <optional>

#include "formats/assemble/cursor.hpp"

namespace xiangqi::loose_text {

/// Reads the commentary of one game. Each `read` function either moves the cursor past the text
/// that it takes, or returns false.
class CommentaryReader {
 public:
  explicit CommentaryReader(Cursor& cursor)
      : cursor_(cursor), record_(cursor.record), text_(cursor.text) {}

  /// Called at text that is no move. Keeps the text as a comment if it is prose.
  bool read();
  /// Called at the first move of a line. Keeps the line as a comment if its moves are only quoted.
  bool read_quotation();
  /// Keeps a part of the text as commentary, and moves the cursor to its end.
  void keep(std::size_t begin, std::size_t end);
  /// Whether the semicolon that ends at the offset only separates two moves. Otherwise it begins a
  /// comment, as in PGN.
  bool semicolon_separates_moves(std::size_t offset);

  /// Whether there has been commentary since the last move.
  [[nodiscard]] bool is_open() const { return open_.has_value(); }
  /// Whether the commentary's last line broke off in the middle of a hypothetical line of play, as
  /// "如改走：" does.
  [[nodiscard]] bool in_quotation() const { return open_ && quotation_open_; }
  /// Ends the commentary, and reports any played move that it may have swallowed. `line_goes_on` is
  /// true if the move at the cursor continues the current line of play.
  void close(bool line_goes_on);

  /// Remembers a result that a remark states, such as 红胜. It counts only if no move follows and
  /// the game has no other result.
  void note_result(Span remark);
  /// Called at the end of the game, to apply a remembered result. Returns whether a remark after
  /// the last move stated a result.
  bool finish();

 private:
  bool read_continued_quotation(std::size_t begin);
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
  // The cursor's text, by reference because unwrapping may replace it with a copy.
  const std::string_view& text_;

  std::optional<Span> open_;  // The commentary since the last move.
  // Moves in that commentary that may have been meant as played.
  std::optional<Span> doubtful_moves_;
  Span last_line_;  // The latest line of commentary.
  // The text up to this offset was found not to be commentary, and is not tested again.
  std::size_t no_commentary_before_ = 0;
  bool quotation_open_ = false;       // See `in_quotation`.
  bool last_line_is_quoted_ = false;  // The latest line continued a hypothetical line of play.
  // True once the game is found to be a table with a remark at the end of its rows.
  bool has_column_of_notes_ = false;
  /// The result that `note_result` found last, or `kUnknown`.
  Result stated_result_ = Result::kUnknown;
  Span stated_result_span_;
  // The offset of the last move before the remark that stated the result.
  std::size_t stated_after_ = 0;
};

}  // namespace xiangqi::loose_text
