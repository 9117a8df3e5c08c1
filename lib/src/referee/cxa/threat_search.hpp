// What a side could force if it were to move: a mate (`MateThreat`), or a gain of material
// (`GainSearch`). The Chinese rules define mate threats and chases in these terms.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "referee/cxa/search_board.hpp"
#include "rules/geometry.hpp"
#include "solver/mate_search.hpp"

namespace xiangqi::cxa {

/// Asks the solver for a mate by an unbroken series of checks (article 24.2), from wherever the
/// board now stands. The given side moves first, whoever is really to move. Each `checks` parameter
/// is the most checks allowed, the mating move included.
class MateThreat final : private SupposedRules {
 public:
  /// The mate may not use any of the `barred` captures.
  MateThreat(const SearchBoard& board, Side side, std::vector<Move> barred = {})
      : board_(board),
        barred_captures_(std::move(barred)),
        search_(side, AttackMoves::kChecks, budget_,
                board.has_usual_rules() && barred_captures_.empty() ? nullptr : this) {}

  /// Whether the side can force mate with at most this many consecutive checks.
  [[nodiscard]] bool mates(int checks);
  /// Whether the side can force a mate that begins with the pseudo-legal move `first`.
  [[nodiscard]] bool mates_by(Move first, int checks);
  /// The moves of a mate that begins with `first`, against the longest defence. `checks` must be
  /// the least for which `mates_by` is true.
  [[nodiscard]] std::vector<Move> line(Move first, int checks);

 private:
  [[nodiscard]] bool allows(const Board& board, Move move) const override;
  [[nodiscard]] bool in_check(const Board& board, Side side) const override {
    return board_.in_check(board, side);
  }

  /// Runs a question to the solver on the budget of the board's context.
  template <class Question>
  auto within_budget(Question&& question) {
    constexpr int kMovesPerNode = 4;
    SearchContext& context = board_.context();
    const std::uint64_t before = budget_.spent();
    budget_.renew(ix(std::max(context.moves_left(), 0) / kMovesPerNode));
    auto answer = question();
    // The node that was refused is charged too, which uses up the context's budget.
    const auto nodes = static_cast<int>(budget_.spent() - before) + (budget_.is_used_up() ? 1 : 0);
    context.spend_moves(nodes * kMovesPerNode);
    return answer;
  }

  const SearchBoard& board_;
  /// Captures that the mating side may not use as checks.
  std::vector<Move> barred_captures_;
  NodeBudget budget_{0};
  MateSearch search_;
};

/// The material that the attacker has won in a line, minus what he has lost (articles 1.2 and
/// 26.6). The rules have three classes of piece: chariots, horses and cannons; advisors and
/// elephants; and soldiers that have crossed the river. Each function takes the piece's `origin`,
/// because a soldier counts only if it had crossed the river before the line began.
class MaterialBalance {
 public:
  /// Adds a piece that the attacker has captured to the balance.
  void win(Piece piece, Point origin) { count(piece, origin, 1); }
  /// Subtracts a piece that the attacker has lost from the balance.
  void lose(Piece piece, Point origin) { count(piece, origin, -1); }
  /// Like `lose`, for a piece that the attacker sacrificed by capturing or checking with it.
  void sacrifice(Piece piece, Point origin) {
    lose(piece, origin);
    sacrificed_soldier_ = sacrificed_soldier_ || piece.kind() == Kind::kSoldier;
  }
  /// Makes an even trade count as a gain. That is the rule for an attacker that is pinned or is
  /// needed as a protector (article 26.5).
  void accept_even_trade() { even_trade_counts_ = true; }

  /// Whether the balance is a gain only because of `accept_even_trade`.
  [[nodiscard]] bool is_even_trade() const { return even_trade_counts_ && score() == 1; }

  /// Whether the attacker is ahead in material. The context decides whether two advisors or
  /// elephants outweigh a horse.
  [[nodiscard]] bool is_gain(SearchContext& context) const {
    const bool rate_matters = horses_ * advisors_and_elephants_ < 0 &&
                              distance(advisors_and_elephants_, 0) >= 2 * distance(horses_, 0);
    return rate_matters && context.follows(Interpretation::kTwoAdvisorsBeatHorse)
               ? advisors_and_elephants_ > 0
               : score() > 0;
  }
  /// The balance as a number, which is positive for a gain. The weights are such that no number of
  /// pieces of one class makes up for a piece of a higher class. The exception is that sacrificing
  /// a soldier is a gain only if it wins a chariot.
  [[nodiscard]] int score() const {
    constexpr int kHorse = 200;
    constexpr int kAdvisorOrElephant = 20;
    const int sacrifice_cost = sacrificed_soldier_ ? 2 * kHorse - kAdvisorOrElephant / 2 : 0;
    return kHorse * horses_ + kAdvisorOrElephant * advisors_and_elephants_ + 2 * soldiers_ +
           static_cast<int>(even_trade_counts_) - sacrifice_cost;
  }

 private:
  /// Adds the piece to the total of its class if `sign` is 1, or subtracts it if `sign` is -1.
  void count(Piece piece, Point origin, int sign) {
    switch (piece.kind()) {
      case Kind::kChariot: horses_ += 2 * sign; break;
      case Kind::kHorse:
      case Kind::kCannon: horses_ += sign; break;
      case Kind::kSoldier: soldiers_ += across_river(piece.side(), origin) ? sign : 0; break;
      default: advisors_and_elephants_ += sign;
    }
  }

  int horses_ = 0;  // In units of a horse. A cannon counts as one, and a chariot as two.
  int advisors_and_elephants_ = 0;
  /// Soldiers won minus soldiers lost, counting only those that had crossed the river.
  int soldiers_ = 0;
  bool sacrificed_soldier_ = false;
  bool even_trade_counts_ = false;
};

/// The value of one piece on the scale of `MaterialBalance::score`.
inline int material_value(Piece piece, Point origin) {
  MaterialBalance balance;
  balance.win(piece, origin);
  return balance.score();
}

/// The kinds of move that the attacker may use. Each tactic includes those before it: one capture
/// and recaptures on that point; any series of captures; and captures mixed with checks.
enum class Tactic : std::uint8_t { kCapture, kExchanges, kChecks };

/// The kinds of move that the defender may use against a capture.
enum class Defence : std::uint8_t {
  kRecaptureOnly,  ///< He may only recapture at once.
  kProtect,        ///< He may also recapture after giving checks, or give mate.
  kAny,            ///< He may also capture a piece that the attacker's line has left open.
};

/// Restrictions on a `GainSearch`. Pieces are identified by their origins (see `SearchBoard`).
struct GainOptions {
  Defence defence = Defence::kAny;
  /// Pieces that the attacker may capture, but that add nothing to his balance.
  PointSet worthless{};
  /// Threats that existed before the move, as (attacker, victim). A line that the attacker starts
  /// gains nothing by taking that victim.
  std::vector<Move> old_threats{};
  /// Captures that are only offers to exchange. The attacker may make them only as a recapture.
  std::vector<Move> exchange_offers{};
  std::vector<Move> barred_first_moves{};  ///< Moves that may not begin a line.
  /// A piece of the attacker's that the defender may capture even though it could already be won at
  /// the start. Normally such captures are ignored.
  std::optional<Point> exposed_piece{};
  /// Whether a mate that the defender already threatened at the start counts as a defence.
  bool mate_is_pending = false;
};

/// A line that wins material, against the defence that loses least.
struct Gain {
  struct LineMove : TriedMove {
    /// The move captures a piece that adds to the attacker's balance.
    bool counts = false;
    /// The move is a check that the defender gives to delay a recapture.
    bool is_counter_check = false;
  };
  std::vector<LineMove> line;
  MaterialBalance balance;
  bool is_mate = false;  ///< The line ends in mate against every defence.
  /// The origin of the piece that the line wins, after even trades are cancelled out. Unset for a
  /// mate.
  Point victim{};
  /// Pieces that the defender could give up instead, at the same cost.
  std::vector<Point> other_victims{};
};

/// Searches for a way to win material by force: by a capture, by a series of exchanges, or by
/// checks (article 24.3).
///
/// The attacker only captures or checks, and stops once he is ahead. The defender may let the line
/// end, recapture at once or after checks, capture a piece that the line has left open, or give
/// mate. What the defender could have won anyway is ignored, or else two sides could never chase
/// each other.
class GainSearch {
 public:
  /// `side` is the attacker. He moves first, whoever is really to move.
  GainSearch(const SearchBoard& board, Side side, GainOptions options = {})
      : start_(board), board_(board), options_(std::move(options)), side_(side) {}
  GainSearch(const GainSearch&) = delete;
  GainSearch& operator=(const GainSearch&) = delete;
  ~GainSearch() = default;

  /// The board as it was before the search played any move.
  [[nodiscard]] const SearchBoard& start() const { return start_; }
  [[nodiscard]] GainOptions& options() { return options_; }

  /// A line that wins material against every defence, if the tactic allows one.
  [[nodiscard]] std::optional<Gain> find(Tactic tactic);
  /// Like `find`, but the line must begin with `first`, which is a capture or a check.
  [[nodiscard]] std::optional<Gain> find_by(Move first, Tactic tactic);
  /// Whether the attacker comes out ahead if the defender begins with this capture.
  [[nodiscard]] bool punishes(Move capture);

 private:
  /// What the search knows about the line that it is trying.
  struct LineState {
    MaterialBalance balance{};
    int checks = 0;  // How many more checks the attacker may give while he is not ahead.
    // How many more checks without a capture the defender may give.
    int counter_checks = 0;
    // The defender has begun to give checks in order to win `taker`.
    bool was_checked = false;
    // The origin of the attacker's piece that captured last, before any such checks.
    std::optional<Point> taker{};
    // The point on which the defender's last move captured, if it did.
    std::optional<Point> lost_on{};
    MaterialBalance before_loss{};  // The balance just before that capture by the defender.
    // The attacker's pieces that the defender may not capture (see `is_spared`).
    PointSet spared{};
  };

  /// Sets the tactic for a new search, and returns the state before any move.
  [[nodiscard]] LineState begin(Tactic tactic);
  /// Whether the attacker is ahead in material at this point of the line.
  [[nodiscard]] bool is_gain(const LineState& state) {
    return state.balance.is_gain(board_.context());
  }

  /// The current line as a result, with the piece that it wins worked out.
  [[nodiscard]] Gain gain_so_far(const LineState& state) const;

  /// The attacker's turn: finds a move that leads to a gain.
  [[nodiscard]] std::optional<Gain> attack(const LineState& state);
  /// Tries one move of the attacker's, and returns the gain that it forces, if any. With
  /// `must_check`, a move that gives no check fails.
  [[nodiscard]] std::optional<Gain> attack_by(Move move, const LineState& state, bool must_check);
  /// Whether a capture by the attacker adds to his balance under the search's options.
  [[nodiscard]] bool counts(const TriedMove& capture, const LineState& state);
  /// Whether the attacker's recapture takes a piece worth at least the one that he has just lost.
  [[nodiscard]] bool makes_up_for_loss(const TriedMove& capture) const;
  /// Whether the capture is by a soldier that has no help from other pieces, and so is no chase.
  [[nodiscard]] bool soldier_acts_alone(const TriedMove& capture);

  /// The defender's turn: returns the smallest gain that he must allow, or nothing if he can
  /// escape.
  [[nodiscard]] std::optional<Gain> defend(LineState state);
  // Each `holds_against` function tries some of the defender's moves. It returns false if one of
  // them refutes the attack. Otherwise it keeps in `least` the line in which the defender loses
  // least.
  [[nodiscard]] bool holds_against_evasions(LineState state, Gain& least);
  [[nodiscard]] bool holds_against_captures(LineState& state, Gain& least);
  [[nodiscard]] bool holds_against(Move move, const LineState& state, Gain& least, bool as_check);
  /// Subtracts from the balance the piece that the defender has just captured.
  void count_loss(const TriedMove& capture, LineState& state, bool as_check);
  /// Whether the defender is barred from this capture, because its victim was protected by the
  /// chasing piece.
  [[nodiscard]] bool is_spared(Move capture, LineState& state);
  /// Whether the defender could already win the attacker's piece with this origin before the line
  /// began.
  [[nodiscard]] bool was_hanging_at_start(Point origin);
  /// Whether the line lets the defender force a mate that he could not force anyway.
  [[nodiscard]] bool allows_counter_mate();

  /// The search for a mate by the defender, which is created when it is first needed.
  std::optional<MateThreat> counter_mate_;
  const SearchBoard start_;
  SearchBoard board_;
  GainOptions options_;
  /// The moves of both sides in the line that is being tried.
  std::vector<Gain::LineMove> line_;
  PointSet examined_;  // The pieces that `was_hanging_at_start` has examined.
  PointSet hanging_;   ///< The examined pieces for which `was_hanging_at_start` is true.
  Side side_;
  Tactic tactic_ = Tactic::kCapture;
  /// Whether the defender has a mate regardless of the line, once known.
  std::optional<bool> mated_anyway_;
};

/// Whether the piece on the point is hanging: its opponent, if he were to move, would win material
/// by capturing it.
[[nodiscard]] bool hangs(const SearchBoard& board, Point point);

/// Whether an attack is only an offer to exchange (articles 26.9 and 26.10). It is if the victim is
/// of the same kind as the attacker, and could capture first without losing material or being
/// mated. No move may have been played on `board`.
[[nodiscard]] bool is_exchange_offer(const SearchBoard& board, Move capture);

}  // namespace xiangqi::cxa
