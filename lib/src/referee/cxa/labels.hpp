// Labelling each move of a repeated stretch as a check, a mate threat, a chase or idle. A move gets
// the first of these labels that fits (article 26.4).
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>

#include "referee/cxa/chase.hpp"
#include "rules/board.hpp"
#include "rules/position_access.hpp"

namespace xiangqi::cxa {

/// One move of a stretch, and the board on which it was made.
struct StretchPly {
  const Board& before;
  Move move;
  Side side;
  bool gives_check;
  std::uint64_t key;  ///< A hash of the move and its position, for caching.
  int plies_ago;      ///< 0 for the stretch's last move, 1 for the move before it, and so on.
};

/// The moves of a repeated stretch, none of which captures, and the position that they lead to.
struct StretchMoves {
  const Position& position;
  std::span<const Move> moves;
};

/// Calls `visit(ply)` for each move of the stretch, newest first, until it returns false. Returns
/// true if every call returned true.
template <class Visit>
bool for_each_ply(const StretchMoves& stretch, Visit&& visit) {
  Board board = stretch.position.board();
  std::uint64_t key = stretch.position.key();
  int plies_ago = 0;
  for (auto move = stretch.moves.rbegin(); move != stretch.moves.rend(); ++move) {
    const Piece piece = piece_on(board, move->to);
    const bool gives_check = general_is_attacked(board, opponent(piece.side()));
    const std::uint64_t key_after = key;
    key ^= key_change(piece, *move);
    unmove_piece(board, *move, Piece());
    // One key is rotated, because otherwise a move and its reverse would get the same hash.
    if (!visit(StretchPly{board, *move, piece.side(), gives_check, key ^ std::rotl(key_after, 1),
                          plies_ago++}))
      return false;
  }
  return true;
}

/// What a move does. `kMate` is a threat of mate, and `kIdle` is any move that does not attack.
enum class MoveLabel : std::uint8_t { kCheck, kMate, kChase, kIdle };

/// Why a move that seems to attack is idle.
enum class IdleReason : std::uint8_t {
  kNone,
  kGeneralAnswersCheck,  ///< The general moves out of check (article 26.1.2).
  kOldMate,              ///< The mate was already threatened before the move.
  kOldChase,             ///< The material could already be won before the move.
  kDrawingPost,          ///< The attacker is a lone piece that holds a draw (article 26.2).
  kSearchRanOut          ///< The search reached its limit before it proved a threat.
};

/// A move's label, with the evidence for it.
struct LabelResult {
  MoveLabel label = MoveLabel::kIdle;
  IdleReason idle_reason = IdleReason::kNone;
  /// The threatened mate or chase. For an idle move, the threat that does not count.
  Threat threat{};
};

/// Whether the general himself moves out of check. Such a move is idle unless it gives check
/// itself (article 26.1.2).
[[nodiscard]] bool general_answers_check(const Board& before, Move move);

/// Labels the moves of repetitions. It caches each result, and limits the work spent on one ruling.
class Labeller {
 public:
  explicit Labeller(Edition edition) : edition_(edition) {}
  /// Makes a labeller that copies results from the cache of `earlier` when it needs them, and never
  /// changes `earlier`.
  explicit Labeller(const Labeller* earlier) : edition_(earlier->edition_), earlier_(earlier) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Renews the budget for a new ruling. A cached label is charged what it first cost, so that no
  /// answer depends on what was asked before.
  void begin_ruling();

  /// The label of a move. The reference is valid until the next `begin_ruling`.
  [[nodiscard]] const LabelResult& label(const StretchPly& ply,
                                         Interpretation interpretation = Interpretation::kUsual);
  /// Whether a move that `label` calls a chase is a joint chase. Nothing if the search reached its
  /// limit.
  [[nodiscard]] std::optional<bool> is_joint(
      const StretchPly& ply, Interpretation interpretation = Interpretation::kUsual);

 private:
  /// What a cached search found out: a move's label, or whether its chase is joint.
  enum class Question : std::uint8_t { kLabel, kJoint };
  /// The answer to one `Question` about one move. Its context records what the search cost and
  /// which interpretations it asked about.
  struct CachedSearch {
    SearchContext context;
    LabelResult labelled{};
    bool is_joint = false;
    // The number of the last ruling whose budget was charged for this result.
    std::uint64_t ruling = 0;
  };

  /// The result of a search, from the cache if possible. Null once the ruling's budget is used up.
  [[nodiscard]] const CachedSearch* answer(const StretchPly& ply, Question question,
                                           Interpretation interpretation);

  Edition edition_;
  /// Another labeller whose cached results may be copied, or null.
  const Labeller* earlier_ = nullptr;
  std::unordered_map<std::uint64_t, CachedSearch> cache_;
  std::uint64_t ruling_ = 0;  ///< The number of the current ruling, counted from 1.
  /// How many more moves the searches for the current ruling may try.
  int moves_left_ = 0;
};

}  // namespace xiangqi::cxa
