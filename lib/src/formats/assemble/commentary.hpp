// Commentary without braces, as books and forums print it among the moves.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/assemble/cursor.hpp"
#include "game/record.hpp"

namespace xiangqi::loose_text {

/// Each `read` function moves the cursor past the text that it takes, or returns false.
class CommentaryReader {
 public:
  CommentaryReader(Record& record, std::string_view text, pgn::Cursor& cursor)
      : record_(record), text_(text), cursor_(cursor) {}

  /// At text that is no move: keeps it as a comment if it is prose.
  bool read();
  /// At the first move of a line: takes the line as commentary if its moves are only quoted.
  bool read_quotation();
  /// At a semicolon of this many bytes: whether it stands between moves, and begins no comment.
  bool semicolon_parts_moves(std::size_t size);

  /// Whether there has been commentary since the last move.
  [[nodiscard]] bool is_open() const { return open_.has_value(); }
  /// Whether its last line broke off in a line of play that it supposes.
  [[nodiscard]] bool in_quotation() const { return open_ && quotation_open_; }
  /// At the first move after commentary: if the numbers leave a gap, a move was taken for words.
  void close(bool at_move);

  /// A remark such as 红胜 gives the result, if no move follows and nothing else gives one.
  void note_result(std::string_view words, Span span);
  void forget_result() { stated_result_ = Result::kUnknown; }
  [[nodiscard]] bool states_result() const { return stated_result_ != Result::kUnknown; }

  /// At the end of the game.
  void finish();

 private:
  bool goes_on_with_quotation(std::size_t begin);
  bool moves_resume(std::size_t begin, std::size_t offset, bool own_line);
  [[nodiscard]] std::size_t end_of_commentary(std::size_t begin, bool own_line);
  [[nodiscard]] std::optional<Span> find_doubtful_moves(Span span);
  [[nodiscard]] std::optional<Span> find_next_number(Span span);
  void keep(std::size_t begin, std::size_t end);

  Record& record_;
  std::string_view text_;
  pgn::Cursor& cursor_;

  std::optional<Span> open_;            // The commentary since the last move.
  std::optional<Span> doubtful_moves_;  // In it, and perhaps meant to be played.
  std::size_t commentary_end_ = 0;
  std::size_t no_commentary_before_ = 0;  // Looking ahead found none, and need not be repeated.
  bool quotation_open_ = false;
  Result stated_result_ = Result::kUnknown;
  Span stated_result_span_;
};

}  // namespace xiangqi::loose_text
