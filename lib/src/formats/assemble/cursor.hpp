// The state of reading one game's moves, which movetext.cpp shares with its helpers for comments,
// commentary and branches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/assemble/numbering.hpp"
#include "formats/pgn/reader.hpp"
#include "formats/text_scan.hpp"
#include "game/record.hpp"

namespace xiangqi::loose_text {

/// What marks the end of a game's moves.
enum class GameBounds : std::uint8_t {
  kResultOrNextGame,  ///< The game ends at its result, or where another begins.
  kEndOfSpan,         ///< The text holds nothing but this game's moves.
  kWxfFile,           ///< The moves end at }END.
};

/// What `read_movetext` found out, besides what it put in the record.
struct MovetextSummary {
  /// The offset after the game's text.
  std::size_t end = 0;
  bool finished = false;  ///< The game ended with a result or }END, so a footer may follow.
  bool has_tags = false;
  /// A comment runs to the end of the text, so more text could still close it.
  bool comment_left_open = false;
};

/// A line of play that is being read: the main line, or a branch that is written without
/// parentheses.
struct PlayLine {
  NodeId last = kRoot;  ///< The line's last move so far, which the next move will follow.
  Numbering numbering;
  bool is_main = true;
};

/// The offset in the text and the place in the move tree that reading has reached.
struct Cursor : pgn::TextCursor {
  /// A variation in parentheses.
  struct Variation {
    /// The move that the variation is an alternative to. Reading goes on from there after it.
    NodeId resume;
    std::size_t open;  ///< The offset of the opening parenthesis.
    /// `Numbering::count` for the variation's next move; 0 until it has had a number.
    int count = 0;
  };

  Cursor(TextScan& whole, Record& game, Span span, GameBounds limits)
      : TextCursor{span.offset, span.offset},
        scan(whole),
        record(game),
        text(whole.text.substr(0, end_of(span))),
        bounds(limits) {}

  /// Whether no move stands earlier on the present line of text.
  [[nodiscard]] bool is_first_on_line() const {
    return last_move_end <= line || record.nodes.size() == 1;
  }
  /// Whether the game has a move that could be parsed. Unreadable nodes do not count.
  [[nodiscard]] bool has_moves() const { return (record.traits & trait::kAnySpelling) != 0; }
  [[nodiscard]] const Numbering& numbering() const { return play_line.numbering; }
  /// Looks ahead from the offset for the next numbered move: see `Numbering::next_number`.
  [[nodiscard]] std::optional<NextNumber> next_number(std::size_t offset) const {
    return numbering().next_number(text, offset);
  }
  /// Whether Black makes the next move of `play_line`, judging by the count of its plies.
  [[nodiscard]] bool is_blacks_turn() const;

  /// Adds the words to the last move's comment. At the start of a variation they are saved for its
  /// first move.
  void keep_comment(std::string_view words);
  /// Reports a warning, unless the game already has a hundred.
  void warn(Code code, Span span, Message message);
  /// How many of the moves, from the first on, are legal after the node. Returns 0 once
  /// `replay_budget` is used up.
  [[nodiscard]] std::size_t count_legal_after(NodeId node, const std::vector<MovePattern>& moves);

  TextScan& scan;
  Record& record;
  std::string_view text;
  GameBounds bounds;
  MovetextSummary summary;
  /// The offset after the last move that was read.
  std::size_t last_move_end = 0;
  bool after_blank_line = false;  ///< The previous line of text is blank.
  /// A blank line, commentary or a result stands between the last move and the next.
  bool follows_break = false;
  std::optional<MoveNumber> number;  ///< The number that has been read for the next move.

  /// The line of play that the next move continues.
  PlayLine play_line;
  std::vector<Variation> variations;  ///< The variations that are open, the innermost last.
  bool awaiting_first_move = false;   ///< A variation has been opened and has no move yet.
  std::string comment_before;  ///< The comment that precedes the first move of that variation.
  /// How many more plies may be replayed to test where moves are legal. It bounds the time that one
  /// game can take.
  std::int64_t replay_budget = 4'000'000;
  int warnings = 0;  ///< How many times `warn` has been called.
};

}  // namespace xiangqi::loose_text
