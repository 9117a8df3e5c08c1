// Grading what each side does during a repetition.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board.hpp"

namespace xiangqi {

/// In rising order of offence.
enum class Grade : std::uint8_t { kIdle, kChase, kCheck };

struct Conduct {
  Grade grade = Grade::kIdle;
  Point victim;  ///< For a chase: where the chased piece stands now.
};

/// Follows a run of moves without a capture, and remembers how long each side has been checking
/// and each piece has been chased, so that a stretch of any length is graded at once.
class ConductLog {
 public:
  /// Starts from the board after `ply` plies.
  ConductLog(const Board& board, int ply) : board_(board), first_ply_(ply), ply_(ply) {}

  [[nodiscard]] int first_ply() const { return first_ply_; }
  [[nodiscard]] int ply() const { return ply_; }
  void follow(Move move);
  /// The side's conduct in the plies after `start`, an even number of plies ago.
  [[nodiscard]] Conduct conduct(Side side, int start) const;

 private:
  /// Plies `first` to `last`, every other one.
  struct Run {
    int first = 0;
    int last = -2;
  };
  void extend(Run& run) const;

  Board board_;
  int first_ply_;
  int ply_;
  std::array<Run, 2> checks_{};
  std::array<Run, Point::kIndexLimit> chases_{};  // By the victim's point: a run moves with it.
};

}  // namespace xiangqi
