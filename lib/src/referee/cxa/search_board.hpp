// What the searches of the Chinese rules work with: a board on which moves are tried and taken
// back, a budget of moves, and answers to the questions that the rule book leaves open.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "rules/board.hpp"

namespace xiangqi::cxa {

/// The edition of the rule book.
enum class Edition : std::uint8_t { k2011, k2020 };

/// A way to answer the questions that the rule book leaves open. Each interpretation differs from
/// `kUsual` in one answer, and a ruling is certain if they all give the same result.
enum class Interpretation : std::uint8_t {
  kUsual,
  kFewerNewThreats,  ///< A threat is old if its victim was open to any attack before.
  /// A threat is old only if the same piece could really carry it out before.
  kMoreNewThreats,
  /// The exception in article 26.2, for a piece that holds a draw, never applies.
  kNoDrawingPost,
  kProtectorsArePinned,   ///< A protector does not chase if it would lose more than it takes.
  kTwoAdvisorsBeatHorse,  ///< Two advisors or elephants are worth more than a horse.
  kLongerLines,           ///< A line may have more checks than usual.
};

/// What the searches for one question share: the edition and interpretation to follow, and a budget
/// of moves that they may try.
class SearchContext {
 public:
  /// The limit is on moves tried, not on time, so that a ruling is the same on every machine.
  SearchContext(Interpretation interpretation, int moves, Edition edition = Edition::k2011)
      : interpretation_(interpretation), edition_(edition), moves_left_(moves) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Whether the search is to follow this interpretation. The question is recorded for `consulted`,
  /// so ask only where the answer makes a difference.
  [[nodiscard]] bool follows(Interpretation other) {
    consulted_ |= mask_of(other);
    return other == interpretation_;
  }
  /// Whether `follows(other)` was ever asked. If not, a search under that interpretation would give
  /// the same result, and need not be run.
  [[nodiscard]] bool consulted(Interpretation other) const {
    return (consulted_ & mask_of(other)) != 0;
  }
  // The most checks that a line may have, to give mate and to win material.
  [[nodiscard]] int checks_to_mate() { return follows(Interpretation::kLongerLines) ? 10 : 8; }
  [[nodiscard]] int checks_to_gain() { return follows(Interpretation::kLongerLines) ? 4 : 3; }

  /// Charges one move to the budget. Returns false if the budget is used up.
  [[nodiscard]] bool spend_move() { return --moves_left_ >= 0; }
  void spend_moves(int moves) { moves_left_ -= moves; }
  /// Whether the budget of moves is used up.
  [[nodiscard]] bool is_out_of_budget() const { return moves_left_ < 0; }
  [[nodiscard]] int moves_left() const { return moves_left_; }

 private:
  static constexpr unsigned mask_of(Interpretation other) {
    return 1U << static_cast<unsigned>(other);
  }

  Interpretation interpretation_;
  Edition edition_;
  int moves_left_;
  /// One bit for each interpretation that `follows` was asked about.
  unsigned consulted_ = 0;
};

/// A set of points of the board, as a mask of ranks for each file.
class PointSet {
 public:
  [[nodiscard]] bool has(Point point) const {
    return (on_file(point.file()) & bit(point.rank())) != 0;
  }
  [[nodiscard]] LineMask on_file(int file) const { return ranks_[ix(file)]; }
  void add(Point point) { add_on_file(point.file(), bit(point.rank())); }
  void add_on_file(int file, LineMask ranks) {
    ranks_[ix(file)] |= static_cast<std::uint16_t>(ranks);
  }
  void add(const PointSet& other) {
    for (int file = 0; file < kFiles; ++file) add_on_file(file, other.on_file(file));
  }

 private:
  std::array<std::uint16_t, kFiles> ranks_{};
};

/// A move that has been played on a `SearchBoard`, with all that is needed to take it back.
struct TriedMove {
  Move move;
  Point mover;  ///< The origin of the piece that moved.
  Piece captured;
  Point victim;  ///< The origin of the captured piece, if there is one.
};

inline bool has(const std::vector<Move>& moves, Move move) {
  return std::find(moves.begin(), moves.end(), move) != moves.end();
}

/// Whether the move is a capture in which both pieces were still on their origins.
inline bool is_capture_between_origins(const TriedMove& tried) {
  return tried.captured && tried.move == Move{tried.mover, tried.victim};
}

/// Whether the move is one of `captures`, which were listed for the board before any move was
/// tried.
inline bool is_listed_capture(const TriedMove& tried, const std::vector<Move>& captures) {
  return is_capture_between_origins(tried) && has(captures, tried.move);
}

/// A board on which a search plays moves and takes them back. A piece is identified by its
/// "origin": the point on which it stood when the board was made.
class SearchBoard {
 public:
  SearchBoard(const Board& board, SearchContext& context);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] SearchContext& context() const { return *context_; }
  /// The origin of the piece that now stands on the point.
  [[nodiscard]] Point origin_of(Point point) const { return origins_[point.index()]; }
  /// The piece that had this origin, even if it has since moved or been captured.
  [[nodiscard]] Piece piece_with_origin(Point origin) const {
    return starting_pieces_[origin.index()];
  }

  // Makes the piece unable to move or attack, so that it only stands in the way. This must be
  // called before any move is played.
  void disarm(Point point);
  /// Lets the side play on as if the check that it is now in had not been given. This must be
  /// called before any move is played.
  void overlook_check(Side side);

  /// False once a piece is disarmed or a check is overlooked.
  [[nodiscard]] bool has_usual_rules() const { return disarmed_.empty() && overlooked_.empty(); }

  // The functions that take a `board` also answer for one that was reached by moves from this one.

  /// Whether the side is in check, not counting a check that `overlook_check` set aside.
  [[nodiscard]] bool in_check(const Board& board, Side side) const {
    return general_is_attacked(board, side) &&
           (overlooked_.empty() || has_other_check(board, side));
  }
  [[nodiscard]] bool in_check(Side side) const { return in_check(board_, side); }
  /// Whether a pseudo-legal move may be tried: its piece is not disarmed, and it captures no
  /// general, who may be under attack while a check is overlooked.
  [[nodiscard]] bool allows(const Board& board, Move move) const;

  /// Plays the move without testing it, and without charging the budget.
  TriedMove play(Move move);
  void take_back(const TriedMove& tried);

  /// Plays the move, calls `test(tried_move)` and takes the move back. Returns true if the move is
  /// legal and the test passes. Returns false once the search's budget is used up.
  template <class Test>
  // NOLINTNEXTLINE(misc-no-recursion): the searches that it serves bound their depth.
  bool try_move_and_test(Move move, Test&& test) {
    if (!context_->spend_move()) return false;
    const Side side = piece_on(board_, move.from).side();
    const TriedMove tried = play(move);
    const bool holds = !in_check(side) && test(tried);
    take_back(tried);
    return holds;
  }

  /// Whether a pseudo-legal move leaves its own general safe. The test counts against the search's
  /// budget, and is false once that is used up.
  [[nodiscard]] bool is_legal(Move move) {
    return try_move_and_test(move, [](const TriedMove&) { return true; });
  }

  /// A list of pseudo-legal moves. `try_move_and_test` tests whether each is legal.
  using Moves = std::vector<Move>;
  /// The side's pseudo-legal captures, except by disarmed pieces and except of the general.
  [[nodiscard]] Moves captures(Side side) const;
  /// The side's pseudo-legal captures of the piece on the point, except by disarmed pieces.
  [[nodiscard]] Moves captures_on(Side side, Point point) const;
  /// Every move that gives check, along with some that do not.
  [[nodiscard]] Moves possible_checks(Side side) const;
  /// Every move that gets the side out of check, along with some that do not. Captures come first.
  [[nodiscard]] Moves possible_evasions(Side side) const;

 private:
  /// Whether the side is in check from any piece that `overlook_check` did not set aside.
  [[nodiscard]] bool has_other_check(Board board, Side side) const;
  /// The moves that `allows` passes, in the order of the board's points. Which line a search meets
  /// first can tip a fine judgement, so the order must not depend on the move generator.
  [[nodiscard]] Moves allowed_in_order(Moves moves) const;

  Board board_;
  SearchContext* context_;
  /// For each occupied point, the point on which its piece stood when the board was made.
  std::array<Point, Point::kIndexLimit> origins_{};
  /// The piece that stood on each point when the board was made.
  std::array<Piece, Point::kIndexLimit> starting_pieces_;
  /// The points of the pieces that `disarm` has made unable to move or attack.
  std::vector<Point> disarmed_;
  /// The checking pieces that `overlook_check` set aside.
  std::vector<Point> overlooked_;
};

}  // namespace xiangqi::cxa
