// Reading the tags and moves of one game into a tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "formats/common/tokens.hpp"
#include "formats/loose_text/layout.hpp"
#include "formats/loose_text/numbering.hpp"
#include "game/record.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {

/// Text that is no move becomes an unreadable node, so that it ends only its own line of play and
/// the rest of the game is still there to be quoted.
class MovetextReader {
 public:
  enum class Bounds : std::uint8_t {
    kOpen,     ///< The game ends at its result, or where another begins.
    kClosed,   ///< The text holds nothing but this game's moves.
    kWxfFile,  ///< The moves end at }END.
  };
  struct Outcome {
    std::size_t end = 0;
    bool finished = false;  ///< It ended with a result or }END, so a footer may follow.
    bool has_tags = false;
    bool opens_with_ellipsis = false;
    bool comment_left_open = false;  ///< More text could still close it.
  };

  MovetextReader(Record& record, std::string_view text, std::size_t offset, Bounds bounds)
      : record_(record), text_(text), at_(offset), line_(offset), bounds_(bounds) {}

  Outcome read();

 private:
  struct Variation {
    NodeId resume;  // The move that it replaces.
    std::size_t open;
  };
  /// Where a comment ends; if it is never closed, where looking for that stopped.
  struct CommentEnd {
    std::size_t close;
    std::size_t after;
    bool closed;
  };

  bool read_token();
  bool read_sign(char32_t sign, std::size_t size);
  bool read_line_break();
  bool read_tag();
  bool add_tag(const TagText& tag, std::string_view name);
  bool read_odd_tag();
  bool read_padding();
  bool read_evaluation();
  bool read_column_sign(std::size_t size);
  bool read_wxf_aside();
  void note_result(std::string_view words, Span span);
  void finish();
  bool read_result();
  bool read_unreadable();
  bool read_close_brace(std::size_t size);
  void read_number_or_filler();
  void read_marks();
  bool read_nag(std::size_t size);
  void read_line_comment(std::size_t size);
  void read_comment(char32_t open, std::size_t size);
  void read_parenthesis();
  [[nodiscard]] bool opens_variation() const;
  void close_variation();
  void read_plain_moves();
  bool read_move();
  void add(const MovePattern& pattern, std::size_t end);
  void keep_comment(std::string_view text);
  void warn_of_moves(Span span, std::string_view message);
  [[nodiscard]] CommentEnd find_comment_end(char32_t open, std::size_t offset) const;
  [[nodiscard]] bool is_first_on_line() const {
    return record_.written.back().span.offset < line_ || record_.nodes.size() == 1;
  }
  [[nodiscard]] bool has_moves() const { return (record_.traits & trait::kAnySpelling) != 0; }
  [[nodiscard]] bool is_plain_comment() const;
  bool next_game_starts_here();
  bool heading_starts_here(std::size_t begin);
  bool numbering_restarts();

  // In commentary.cpp.
  bool read_commentary();
  bool read_quotation();
  bool goes_on_with_quotation(std::size_t begin);
  [[nodiscard]] bool in_quotation() const { return commentary_ && quotation_open_; }
  [[nodiscard]] std::optional<Span> find_doubtful_moves(Span span);
  [[nodiscard]] std::optional<Span> find_next_number(Span span);
  void keep_commentary(std::size_t begin, std::size_t end);
  void close_commentary(bool at_move);
  bool moves_resume(std::size_t begin, std::size_t offset, bool own_line);
  bool semicolon_parts_moves(std::size_t size);
  [[nodiscard]] std::size_t end_of_commentary(std::size_t begin, bool own_line);
  /// That of the main line, which must be the present one.
  [[nodiscard]] Numbering numbering();

  Record& record_;
  std::string_view text_;
  std::size_t at_;
  std::size_t line_;  // The start of the present line.
  Outcome outcome_;

  std::vector<Variation> variations_;
  std::string comment_before_;
  NodeId last_ = kRoot;
  Bounds bounds_;
  bool awaiting_first_move_ = false;

  bool after_blank_line_ = false;
  bool restart_ruled_out_ = false;
  std::size_t no_game_before_ = 0;     // Looking ahead found none, and need not be repeated.
  std::size_t no_closing_before_ = 0;  // Likewise for the end of a comment.
  std::size_t no_commentary_before_ = 0;
  std::size_t next_title_ = kNotFound;  // Where looking ahead found the next game's heading.

  std::optional<Span> commentary_;      // Since the last move.
  std::optional<Span> doubtful_moves_;  // In it, and perhaps meant to be played.
  std::size_t commentary_end_ = 0;
  bool quotation_open_ = false;  // Its last line broke off in a line of play that it supposes.
  Result stated_result_ = Result::kUnknown;  // By a remark after the last move.
  Span stated_result_span_;
  NodeId counted_ = kRoot;
  int plies_counted_ = 0;

  std::size_t warnings_ = 0;
  std::uint64_t known_tags_ = 0;
  std::uint64_t odd_tags_ = 0;  // Those of them that a proper tag may still replace.
  std::unordered_set<std::string> other_tags_;
};

}  // namespace xiangqi::pgn
