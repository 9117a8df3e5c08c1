// Whether a move is a chase under the Chinese rules: whether it makes a new threat to win material
// (articles 24.3 and 24.17). `GainSearch` finds the threats, and this file decides which are new.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "referee/cxa/threat_search.hpp"

namespace xiangqi::cxa {

/// What the side that has just moved could do if it were allowed to move again.
struct Threat {
  /// The moves of both sides, beginning with the threatened move.
  std::vector<Move> line;
  Point victim;  ///< The present point of the piece that the line wins.
  /// The line only trades evenly, which article 26.5 counts as a chase.
  bool is_even_trade = false;
};

/// The pieces that must work together for the threat: without any one of them its first move would
/// gain nothing. The general is not tested. The result is empty if the search reaches its limit.
[[nodiscard]] std::vector<Point> pieces_needed(const Board& board, const Threat& threat);

/// Examines one move for a chase. The move must neither capture nor give check.
class ChaseFinder {
 public:
  ChaseFinder(const Board& before, Move move, SearchContext& context);

  /// A new threat to win material that the move makes, if there is one.
  [[nodiscard]] std::optional<Threat> find();
  /// Whether a threat that `find` returned is a "joint chase", which is a lesser offence. It is
  /// joint if no single piece has a new threat without help from the others (article 24.17).
  [[nodiscard]] bool is_joint(const Threat& threat);

  // The first threat that `find` rejected because it was not new, and the first that it rejected
  // because of `holds_drawing_post`. They serve to explain why a move is idle.
  [[nodiscard]] const std::optional<Threat>& old_threat() const { return old_threat_; }
  /// A threat that is no chase because the mover is holding a drawn ending (article 26.2).
  [[nodiscard]] const std::optional<Threat>& threat_from_drawing_post() const {
    return threat_from_drawing_post_;
  }

 private:
  /// What the mover could already win before his move, with a given `Tactic` or a simpler one.
  struct OldThreats {
    PointSet victims;  ///< The pieces that he was sure to win.
    /// The pieces that he was sure to win with a simpler tactic.
    PointSet simpler_victims;
    /// Each threat as a pair: `from` is the piece that begins the line, and `to` is its victim.
    std::vector<Move> pairs;
  };

  /// Finds a threat that is new. If `search` is on a board with disarmed pieces, `full_board` is
  /// the board with all pieces armed, and the gain must hold there too.
  [[nodiscard]] std::optional<Threat> find_new(GainSearch& search, const SearchBoard* full_board);
  /// The next gain that the search finds, skipping mates and mere offers to exchange.
  [[nodiscard]] std::optional<Gain> next_gain(GainSearch& search, Tactic tactic,
                                              const SearchBoard* full_board = nullptr) const;
  /// Makes a search with these options ignore the threats that existed before the move. Returns
  /// false if there were none.
  [[nodiscard]] bool set_aside_old_threats(GainOptions& options, Tactic tactic);
  /// Whether the piece on the point has a new threat when all its side's other pieces are disarmed.
  /// It is always false for a general or a soldier.
  [[nodiscard]] bool wins_alone(const Board& board, Point point);
  /// What the mover could already win with this tactic before his move. The result is cached.
  [[nodiscard]] const OldThreats& old_threats(Tactic tactic);
  /// Adds to `old` the threats that the tactic makes on this board.
  void add_old_threats(const SearchBoard& board, GainOptions options, Tactic tactic,
                       OldThreats& old);
  /// Whether the mover is the weaker side and has one attacking piece left, which may then attack
  /// advisors and elephants freely.
  [[nodiscard]] bool holds_drawing_post() const;

  /// The board before the move that is examined, and after it.
  Board before_;
  Board after_;
  Move move_;
  Side side_;
  SearchContext& context_;
  /// A cache for `old_threats`, indexed by `Tactic`.
  std::array<std::optional<OldThreats>, 3> old_;
  std::optional<Threat> old_threat_;
  std::optional<Threat> threat_from_drawing_post_;
};

}  // namespace xiangqi::cxa
