// Winning material by force: by a capture, an exchange played to its end, or checks (article 24.3).
//
// The attacker only captures or checks, and stops once he is ahead. The defender may let the line
// end, take back at once or after checks, take a piece that the line has laid open, or mate. What
// he could have won anyway does not count, or two sides could never chase each other.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "referee/cxa/balance.hpp"
#include "referee/cxa/mate_search.hpp"
#include "referee/cxa/trial_board.hpp"

namespace xiangqi::cxa {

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
      : start_(board), board_(board), side_(side), options_(std::move(options)) {}
  GainSearch(const GainSearch&) = delete;
  GainSearch& operator=(const GainSearch&) = delete;
  ~GainSearch() = default;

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

  [[nodiscard]] LineState begin(Tactic tactic);
  [[nodiscard]] bool is_gain(const LineState& state) {
    return state.balance.is_gain(board_.context());
  }

  /// The current line as a result, with the piece that it wins worked out.
  [[nodiscard]] Gain gain_so_far(const LineState& state) const;

  /// The attacker's turn: finds a move that leads to a gain.
  [[nodiscard]] std::optional<Gain> attack(const LineState& state);
  [[nodiscard]] std::optional<Gain> attack_by(Move move, const LineState& state, bool must_check);
  [[nodiscard]] bool counts(const TriedMove& capture, const LineState& state);
  [[nodiscard]] bool makes_up_for_loss(const TriedMove& capture) const;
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
  void count_loss(const TriedMove& capture, LineState& state, bool as_check);
  [[nodiscard]] bool is_spared(Move capture, LineState& state);
  /// Whether the defender could already win the attacker's piece with this origin before the line
  /// began.
  [[nodiscard]] bool hung_from_start(Point origin);
  /// Whether the line lets the defender force a mate that he could not force anyway.
  [[nodiscard]] bool allows_counter_mate();

  const SearchBoard start_;
  SearchBoard board_;
  Side side_;
  GainOptions options_;
  Tactic tactic_ = Tactic::kCapture;
  std::vector<Gain::LineMove> line_;
  PointSet examined_;  // The pieces that `hung_from_start` has examined.
  PointSet hanging_;   ///< The examined pieces for which `hung_from_start` is true.
  std::optional<MateSearch> counter_mate_;
  /// Whether the defender has a mate regardless of the line, once known.
  std::optional<bool> mated_anyway_;
};

/// Whether the piece on the point is hanging: its opponent, if he were to move, would win material
/// by capturing it.
[[nodiscard]] bool hangs(const SearchBoard& board, Point point);

}  // namespace xiangqi::cxa
