// The last stage of reading text builds games from its tokens. This is where that work stands in
// one game; the reader of moves shares it with its helpers for commentary and branches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/assemble/numbering.hpp"
#include "formats/pgn/place.hpp"
#include "formats/text_scan.hpp"
#include "game/record.hpp"

namespace xiangqi::loose_text {

enum class Bounds : std::uint8_t {
  kOpen,     ///< The game ends at its result, or where another begins.
  kClosed,   ///< The text holds nothing but this game's moves.
  kWxfFile,  ///< The moves end at }END.
};

/// What reading a game showed, besides the record.
struct MovetextSummary {
  std::size_t end = 0;
  bool finished = false;  ///< It ended with a result or }END, so a footer may follow.
  bool has_tags = false;
  bool comment_left_open = false;  ///< More text could still close it.
};

/// The main line, or a branch that is written without parentheses.
struct Line {
  NodeId last = kRoot;  ///< The move that the next one follows.
  Numbering numbering;
  bool is_main = true;
};

struct Cursor : pgn::Place {
  /// A variation in parentheses.
  struct Variation {
    NodeId resume;     ///< The move that it replaces.
    std::size_t open;  ///< Its parenthesis.
    int count = 0;     ///< That of its next move, once it has had a number: see `Numbering`.
  };

  Cursor(TextScan& whole, Record& game, Span span, Bounds limits)
      : Place{span.offset, span.offset},
        scan(whole),
        record(game),
        text(whole.text.substr(0, end_of(span))),
        bounds(limits) {}

  /// Whether no move stands earlier on the present line of text.
  [[nodiscard]] bool is_first_on_line() const {
    return last_move_end <= line || record.nodes.size() == 1;
  }
  /// Unreadable ones do not count.
  [[nodiscard]] bool has_moves() const { return (record.traits & trait::kAnySpelling) != 0; }
  [[nodiscard]] const Numbering& numbering() const { return play.numbering; }
  [[nodiscard]] std::optional<NextNumber> next_number(std::size_t offset) const {
    return numbering().next_number(text, offset);
  }
  [[nodiscard]] bool is_blacks_turn() const;

  /// Gives the text to the last move, or to the first of a variation that has none yet.
  void keep_comment(std::string_view words);
  void warn(Code code, Span span, Message message);
  /// How many of the moves are legal after the node. It gives 0 once a game has asked too often.
  [[nodiscard]] std::size_t reach_after(NodeId node, const std::vector<MovePattern>& moves);

  TextScan& scan;
  Record& record;
  std::string_view text;
  Bounds bounds;
  MovetextSummary summary;
  std::size_t last_move_end = 0;
  bool after_blank_line = false;
  /// A blank line, commentary or a result stands between the last move and the next.
  bool is_set_apart = false;
  std::optional<MoveNumber> number;  ///< Of the next move.

  Line play;
  std::vector<Variation> variations;  ///< Those that are open, the innermost last.
  bool awaiting_first_move = false;   ///< Of a variation.
  std::string comment_before;         ///< For that move.
  std::int64_t plies_left_to_try = 4'000'000;
  int warnings = 0;
};

}  // namespace xiangqi::loose_text
