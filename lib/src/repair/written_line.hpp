// One line of play as it was written. The line is copied out of the record's tree, so that edits
// to it can be tried without changing the record.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/record.hpp"
#include "notation/trial.hpp"

namespace xiangqi {

/// What the source text says about one move, apart from which move it is.
struct MoveClues {
  /// The ply that the move number before the move implies. Only the differences between these
  /// values matter, since a record may start from any number.
  std::optional<int> ply;
  /// The side that the move's numerals imply: Red's are Chinese numerals, and Black's are digits.
  std::optional<Side> side;
  /// A wrong character can make the reader split one word, such as "H2X3", into several nodes. The
  /// first of those nodes has the whole word here. For any other move this is empty.
  std::string_view split_word{};
  std::size_t fragments = 0;  ///< The number of later nodes that are parts of `split_word`.
};

/// The main line or one variation, with the facts about its record that bear on finding slips.
struct WrittenLine {
  /// The position before the line's first move.
  Position start;
  /// How the game's ambiguous move texts are read, such as whether ranks count from 1.
  NotationChoice reading;
  Notation notation = Notation::kUci;  ///< The notation whose characters may replace a wrong one.
  Result result = Result::kUnknown;    ///< The game's result for the main line; else unknown.
  bool is_main_line = false;
  bool game_is_set_up = false;  ///< The game does not start with the pieces as at the opening.
  /// True if the record itself states the start position of this line, and so may have given the
  /// first move to the wrong side.
  bool side_may_be_wrong = false;
  /// True if the moves were entered on a board and stored as points, so that none was mistyped.
  bool is_stored = false;
  /// True if move numbers or headings show that several branches or columns were read as one line.
  bool has_branches = false;
  /// True if unnumbered moves are laid out like columns, so that their order is in doubt.
  bool may_have_columns = false;

  // Each of these three lists has one entry for each written move.
  std::vector<MovePattern> patterns{};
  std::vector<std::string> texts{};  ///< A move that a repair has supplied has an empty text.
  std::vector<MoveClues> clues{};
};

/// Copies the line that begins with the node `first`, which is played from `start`. Move numbers
/// and numerals are left out of the clues if the record does not use them consistently.
[[nodiscard]] WrittenLine read_written_line(const Record& record, NodeId first,
                                            const Position& start, NotationChoice reading);

/// Whether the text is only question marks, which a copyist writes for a move that is illegible.
[[nodiscard]] bool is_illegible(std::string_view text);

/// The side that the last character of a Chinese move implies: Red for 一 to 九, or else Black.
[[nodiscard]] Side side_by_numeral(std::string_view text);

/// Counts the move numbers that disagree with the number of moves since the previous move number.
[[nodiscard]] int count_number_jumps(std::span<const MoveClues> clues);

/// The result of `play_line`.
struct PlayedLine {
  std::vector<Move> moves;  ///< The moves before the first illegal move.
  bool ambiguous = false;   ///< Some written move fits two moves that lead equally far.
};
/// Plays written moves until one is illegal. Where a written move fits several legal moves, this
/// takes the move after which most of the later moves are legal.
[[nodiscard]] PlayedLine play_line(Position position, Patterns patterns, NotationChoice reading);

/// The position after the first `count` of the moves, or after all of them if there are fewer.
[[nodiscard]] Position position_after(Position position, std::span<const Move> moves,
                                      std::size_t count);

}  // namespace xiangqi
