// One line of play as it was written, apart from its tree, so that changes to it can be tried.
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

/// What the source shows of a move's place in the game.
struct PlaceClues {
  std::optional<int> ply;    ///< By the move number before it. Only differences mean anything.
  std::optional<Side> side;  ///< By its numerals, where Red's are Chinese and Black's are not.
  /// A slip can make one move read as scraps. For the first: the whole word, and how many follow.
  std::string_view word{};
  std::size_t scraps = 0;
};

struct WrittenLine {
  Position start;
  Reading reading;
  Notation notation = Notation::kUci;  ///< In which its moves may be respelled.
  bool may_turn_start = false;         ///< It begins at a position that the record gives.
  Result result = Result::kUnknown;    ///< The one that it should lead to.
  bool is_set_up =
      false;  ///< It is the main line, and begins at another than the opening position.
  /// Its moves were entered on a board and stored as points, so none of them was mistyped.
  bool is_stored = false;
  /// Its numbers or headings show several branches or columns that were read as one line.
  bool has_branches = false;
  /// It has no numbers between moves that are set out like columns, so their order is in doubt.
  bool may_have_columns = false;
  // By ply. A move that a repair has brought has no text.
  std::vector<MovePattern> patterns{};
  std::vector<std::string> texts{};
  std::vector<PlaceClues> clues{};
};

/// Fills in the moves from a node on. Clues that the record does not use steadily are left out.
void add_moves(WrittenLine& line, const Record& record, NodeId first);

/// Whether the text is only question marks, which stand for a move that could not be read.
[[nodiscard]] bool is_illegible(std::string_view text);

/// For a Chinese move.
[[nodiscard]] Side side_by_numeral(std::string_view text);

/// How often the move numbers jump.
[[nodiscard]] int count_jumps(std::span<const PlaceClues> clues);

struct PlayedLine {
  std::vector<Move> moves;  ///< As far as they are legal.
  bool ambiguous = false;   ///< Some move has two readings that get equally far.
};
[[nodiscard]] PlayedLine play_line(Position position, Patterns patterns, Reading reading);

}  // namespace xiangqi
