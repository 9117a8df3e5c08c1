// Deciding where a move belongs when no parentheses say so, as in books. A move may continue the
// current line, open a branch, belong to another column of a score sheet, or begin the next game.
// The evidence is its number, any heading above it, and where it is legal.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formats/assemble/cursor.hpp"
#include "formats/tokens/phrases.hpp"

namespace xiangqi::loose_text {

/// Places the moves of one game, and remembers the lines of play that a later move may return to.
class BranchPlacer {
 public:
  explicit BranchPlacer(Cursor& cursor) : cursor_(cursor) {}

  /// Reads a branch's heading at the start of a line, and moves the cursor to the branch's first
  /// move. Returns false, leaving the cursor alone, if the heading introduces no played moves.
  bool read_heading(const BranchHeading& heading, bool in_quotation);
  /// Whether the heading of a second or later branch, such as "(二)", stands at the offset.
  [[nodiscard]] bool is_next_branch(std::size_t offset) const;
  /// Whether a branch's heading has been read and its first move has not.
  [[nodiscard]] bool is_under_heading() const { return heading_.has_value(); }

  /// Where the move at the cursor belongs. By default it continues the current line.
  struct Placement {
    /// If the move begins another game: the offset where that game starts.
    std::optional<std::size_t> new_game{};
    std::optional<PlayLine> line{};  ///< If the move continues another line: that line.
    /// The move's number is a typing mistake, and is to be ignored.
    bool has_wrong_number = false;
  };
  /// Decides where the move at the cursor belongs, and warns if the evidence conflicts.
  [[nodiscard]] Placement place_move();
  /// Carries out a placement: switches to its line, and records the move's heading and number.
  void go_to(Placement placement);
  /// A branch may begin by repeating moves that the tree already has. If `move` is such a repeat,
  /// this steps to the existing node and returns true.
  bool follow(const MovePattern& move);

  /// Whether the moves at the offset, which are numbered from 1, are more likely a new game than a
  /// part of the current game.
  [[nodiscard]] bool begins_new_game(std::size_t offset);
  /// Whether the unnumbered moves at the offset are legal from the opening position, but not as a
  /// continuation of the current game.
  [[nodiscard]] bool fits_only_as_new_game(std::size_t offset);
  /// Whether the game goes on after the result that ends at the offset, with another branch or
  /// another column of a score sheet.
  [[nodiscard]] bool game_continues_after(std::size_t offset);
  /// Called at the end of the game. Reorders the moves of a score sheet in columns, and reports
  /// gaps in the move numbers.
  void finish();

 private:
  /// A branch's heading that has been read, and is waiting for its first move.
  struct PendingHeading {
    BranchHeading mark;
    Span span;
  };
  /// The ply at which a set of sibling branches begins, and the `BranchHeading::style` of their
  /// headings.
  struct BranchPoint {
    std::size_t style;
    int ply;
  };
  /// A line that the next moves could continue.
  struct CandidateLine {
    PlayLine line;
    /// How many of the next moves are legal there.
    std::size_t legal_plies = 0;
    bool is_ambiguous = false;  ///< Another line fits just as well.
  };

  [[nodiscard]] std::vector<MovePattern> moves_ahead(std::size_t offset) const;
  [[nodiscard]] PlayLine line_up_to(const PlayLine& line, int ply);
  [[nodiscard]] std::optional<int> branch_point_for(const BranchHeading& heading) const;
  [[nodiscard]] std::optional<CandidateLine> best_candidate(const MoveNumber& number,
                                                            const std::vector<MovePattern>& moves,
                                                            bool only_resumes);
  [[nodiscard]] Placement place_without_number(const PendingHeading& heading);
  [[nodiscard]] Placement place_unexpected_number(const MoveNumber& number);
  [[nodiscard]] Placement place_by_legality(const MoveNumber& number,
                                            const std::vector<MovePattern>& moves);
  [[nodiscard]] bool number_never_changes(const MoveNumber& number,
                                          const std::optional<NextNumber>& next,
                                          const std::vector<MovePattern>& moves);
  [[nodiscard]] bool numbers_count_plies(const MoveNumber& number,
                                         const std::optional<NextNumber>& next) const;
  [[nodiscard]] bool replaces_reds_move(const MoveNumber& number) const;
  void sort_columns();

  Cursor& cursor_;
  std::optional<PendingHeading> heading_;  // The heading above the next move.
  /// Where each set of sibling branches begins, for the sets that the current line runs through.
  std::vector<BranchPoint> branch_points_;
  /// The lines of play that were left for another line, the most recently left last.
  std::vector<PlayLine> earlier_lines_;
  std::optional<PlayLine> main_line_;  // The main line, saved while a branch is being read.
  // True while a new branch has only repeated moves that the tree already has.
  bool is_following_ = false;
  // True once the game is found to give every move the same number.
  bool numbers_repeat_ = false;
};

}  // namespace xiangqi::loose_text
