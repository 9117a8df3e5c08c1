// Listing every single slip that would explain why a line of play has an illegal move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "repair/written_line.hpp"

namespace xiangqi {

/// The kinds of mistake that a person makes in writing a game down.
enum class Slip : std::uint8_t {
  kCharacter,    ///< One character of a move is wrong, or the move is only question marks.
  kDoubling,     ///< A move, or a move and its reply, is written twice.
  kMissingMove,  ///< One move is left out.
  /// A move and its reply are left out. This slip is never repaired. It is searched for so that it
  /// is not mistaken for another slip.
  kMissingPair,
  kExchange,    ///< Two moves of one side are written in each other's place.
  kSideToMove,  ///< The start position gives the first move to the wrong side.
};

/// A hypothesis that one slip was made at one place in a line.
struct Explanation {
  Slip slip = Slip::kCharacter;
  /// The index of the first written move that is affected. A missing move belongs before this
  /// index. For a doubling, this is the index of the second copy.
  std::size_t index = 0;
  /// For a doubling, the number of doubled moves. For an exchange, the distance between the two
  /// moves. For a wrong character, the number of `MoveClues::fragments` to remove after the move.
  std::size_t plies = 0;
  std::vector<Move> moves{};  ///< The true moves, if the slip miswrote them or left them out.
  double prior = 0;           ///< How likely a writer is to make exactly this slip, in any game.
  /// The index of the first written move that is still illegal once the slip is undone, or the
  /// number of written moves if the whole line is then legal.
  std::size_t next_failure = 0;
};

/// The work that the search may still do for one game.
struct SearchBudget {
  std::int64_t moves_left = 0;  ///< Work is counted in moves tried. Zero allows no search.
  /// A thorough search must not overlook a rival explanation, because its result changes the game.
  /// So it finds nothing if the budget runs out. A quick search returns what it has found by then.
  /// A quick search also skips missing pairs, which cost more than all other slips together, and it
  /// tries a missing move far before the illegal move only if no other slip fits.
  bool is_thorough = false;
};

/// Remembers the results of `for_each_respelling`. Games share most of their move texts, and
/// parsing a text's respellings costs more than trying them on the board.
class RespellingCache {
 public:
  /// The moves that differ from the text in one character. The reference lasts until the next call.
  const std::vector<MovePattern>& respellings_of(std::string_view text, Side side,
                                                 Notation notation, bool may_resize);

 private:
  /// The cached respellings. A key is made of the side, the notation, `may_resize` and the move's
  /// text.
  std::unordered_map<std::string, std::vector<MovePattern>> by_text_;
  std::size_t bytes_ = 0;  // Roughly the memory that `by_text_` holds.
};

/// Finds the explanations that make the most moves legal. All of the results therefore have the
/// same `next_failure`. `played` holds the legal moves before the line's first illegal move.
[[nodiscard]] std::vector<Explanation> find_explanations(const WrittenLine& line,
                                                         const std::vector<Move>& played,
                                                         SearchBudget& budget,
                                                         RespellingCache& respellings);

/// Whether all the written moves would be legal if the setup had one more piece somewhere.
[[nodiscard]] bool is_legal_with_extra_piece(const Setup& setup, const WrittenLine& line);

/// The setup with the other side to move, or nothing if that position is impossible.
[[nodiscard]] std::optional<Position> with_other_side(Setup setup);

/// Edits the line into what would have been written without the slip.
void undo_slip(const Explanation& explanation, WrittenLine& line);

}  // namespace xiangqi
