// Where a move belongs when no parentheses say so. Its number, a heading above it and legality are
// the evidence that it goes on with its line, opens a branch, stands in another column, or begins
// the next game.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formats/assemble/cursor.hpp"
#include "formats/tokens/phrases.hpp"

namespace xiangqi::loose_text {

class Branches {
 public:
  explicit Branches(Cursor& cursor) : cursor_(cursor) {}

  /// At the start of a line: takes the heading of a branch up to its first move. False, with the
  /// cursor where it was, if no branch begins there.
  bool read_heading(const BranchHeading& heading, bool in_quotation);
  /// Whether a heading stands here that is of a branch, and not of the first.
  [[nodiscard]] bool is_next_branch(std::size_t offset) const;
  [[nodiscard]] bool is_under_heading() const { return heading_.has_value(); }

  /// Where the move at the cursor belongs.
  struct Placement {
    std::optional<std::size_t> new_game{};  ///< Where that begins.
    std::optional<Line> line{};             ///< Another than the present one.
    bool has_wrong_number = false;
  };
  [[nodiscard]] Placement place_move();
  void go_to(Placement placement);
  /// A branch may begin by repeating moves that its line has. If this is one, the cursor's line
  /// follows it.
  bool follow(const MovePattern& move);

  /// Whether moves that are numbered from 1 at the offset are likelier the next game than more of
  /// this one.
  [[nodiscard]] bool begins_new_game(std::size_t offset);
  /// Whether several moves without numbers are legal from the opening, and not as more of this
  /// game.
  [[nodiscard]] bool fits_only_as_new_game(std::size_t offset);
  /// Whether a branch or a column of this game follows the result that ends at the offset.
  [[nodiscard]] bool goes_on_after(std::size_t offset);
  /// At the end of the game: puts columns in order, and reports gaps in the numbers.
  void finish();

 private:
  struct Heading {
    BranchHeading mark;
    Span span;
  };
  /// Where the first of several branches began.
  struct Fork {
    std::size_t style;
    int ply;
  };
  struct Option {
    Line line;
    std::size_t reach = 0;
    bool is_rivalled = false;  ///< Another place fits just as well.
  };

  [[nodiscard]] std::vector<MovePattern> moves_ahead(std::size_t offset) const;
  [[nodiscard]] Line line_up_to(const Line& line, int ply);
  [[nodiscard]] std::optional<int> fork_for(const BranchHeading& heading) const;
  [[nodiscard]] std::optional<Option> best_option(const MoveNumber& number,
                                                  const std::vector<MovePattern>& moves,
                                                  bool only_resumes);
  [[nodiscard]] Placement place_without_number(const Heading& heading);
  [[nodiscard]] Placement place_odd_number(const MoveNumber& number);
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
  std::optional<Heading> heading_;  // Above the next move.
  std::vector<Fork> forks_;
  std::vector<Line> earlier_lines_;
  std::optional<Line> main_line_;  // While another is being read.
  bool is_following_ = false;
  bool numbers_repeat_ = false;
};

}  // namespace xiangqi::loose_text
