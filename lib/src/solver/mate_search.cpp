#include "solver/mate_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "rules/forcing_moves.hpp"
#include "rules/move_generator.hpp"
#include "rules/position_access.hpp"

namespace xiangqi {
namespace {

/// The hash key of a position with the attacker to move, whichever side that is.
std::uint64_t key_of_pieces(const Board& board) {
  std::uint64_t key = 0;
  for (const Side side : kSides) {
    for_each_point(board, side, [&](Point point) {
      key ^= kPieceKeys[piece_on(board, point).index()][point.index()];
    });
  }
  return key;
}

/// Takes the top of a stack off again when it goes out of scope.
template <class Item>
class StackFrame {
 public:
  explicit StackFrame(std::vector<Item>& stack) : stack_(stack), first_(stack.size()) {}
  StackFrame(const StackFrame&) = delete;
  StackFrame& operator=(const StackFrame&) = delete;
  ~StackFrame() {
    stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(first_), stack_.end());
  }

  /// The index of the first item that was added after the frame was made.
  [[nodiscard]] std::size_t first() const { return first_; }

 private:
  std::vector<Item>& stack_;
  std::size_t first_;
};

/// Whether the side is sure to have a legal move after any one quiet move of the opponent. It is if
/// two of its pieces have a step that cannot expose their general, because both ends of the step
/// are off his lines and his horse legs. One move can capture or block only one of the two.
bool is_safe_from_stalemate(const Board& board, Side side) {
  const Point general = general_of(board, side);
  const auto is_off_lines = [&](Point point) {
    return point.file() != general.file() && point.rank() != general.rank();
  };
  const PseudoLegalMoves generator(board, side);
  std::optional<Point> first_block;
  bool is_safe = false;
  for_each_point(board, side, [&](Point from) {
    const bool is_leg =
        distance(from.file(), general.file()) == 1 && distance(from.rank(), general.rank()) == 1;
    if (is_safe || is_leg || !is_off_lines(from)) return;
    std::optional<Point> own_block;
    generator.for_each_target(from, [&](Point to) {
      const Move move{from, to};
      const bool is_slider = is_sliding_piece(piece_on(board, from).kind());
      const bool is_long = distance(from.file(), to.file()) + distance(from.rank(), to.rank()) > 1;
      if (piece_on(board, to) || !is_off_lines(to) || (is_slider && is_long)) return;
      own_block = leg_or_eye(move) == from ? to : leg_or_eye(move);
      is_safe = is_safe || (first_block && first_block != own_block);
    });
    if (!first_block) first_block = own_block;
  });
  return is_safe;
}

/// The length of a mate that takes one move more.
int one_longer(int length) { return length == kNever ? kNever : std::min(length + 1, kNever - 1); }

}  // namespace

MateSearch::MateSearch(Side attacker, AttackMoves attack, NodeBudget& budget,
                       const SupposedRules* rules, MateTable table)
    : attacker_(attacker),
      defender_(opponent(attacker)),
      attack_(attack),
      budget_(budget),
      rules_(rules),
      table_(std::move(table)) {
  assert(rules == nullptr || attack == AttackMoves::kChecks);
}

std::optional<int> MateSearch::shortest_mate(const Board& board, int most) {
  board_ = board;
  const std::uint64_t key = key_of_pieces(board);
  for (int length = 1; length <= most;) {
    const int found = attack(key, length);
    if (found <= length) return found;
    if (budget_.is_used_up() || table_.rules_out_every_length(found)) break;
    length = found;
  }
  return std::nullopt;
}

int MateSearch::least_length(const Board& board) const {
  const MateEntry* const entry = table_.find(key_of_pieces(board));
  const int length = entry != nullptr ? entry->at_least : 1;
  return table_.rules_out_every_length(length) ? kNever : length;
}

bool MateSearch::mates_by(const Board& board, Move first, int length) {
  board_ = board;
  return length > 0 &&
         attack_by(key_of_pieces(board), first, length, attack_ == AttackMoves::kChecks) <= length;
}

std::vector<Move> MateSearch::first_moves(const Board& board) {
  board_ = board;
  add_attacks(attack_ == AttackMoves::kAllMoves);
  return std::exchange(moves_, {});
}

std::optional<Move> MateSearch::escape(const Board& board, int length) {
  board_ = board;
  const int found = defend(key_of_pieces(board) ^ kBlackToMoveKey, length, in_check(defender_));
  return found > length && !budget_.is_used_up() ? std::optional(escape_) : std::nullopt;
}

std::vector<Move> MateSearch::line(Board board, Side to_move, int length) {
  std::vector<Move> moves;
  for (; length > 0; to_move = opponent(to_move)) {
    std::optional<Move> best;
    if (to_move == attacker_) {
      const std::vector<Move> choices = first_moves(board);
      const auto found = std::find_if(choices.begin(), choices.end(),
                                      [&](Move move) { return mates_by(board, move, length); });
      if (found != choices.end()) best = *found;
      --length;
    } else {
      best = escape(board, length - 1);
    }
    if (!best) break;
    move_piece(board, moves.emplace_back(*best));
  }
  return moves;
}

XIANGQI_ALWAYS_INLINE inline bool MateSearch::in_check(Side side) const {
  if (rules_ != nullptr) [[unlikely]]
    return rules_->in_check(board_, side);
  return general_is_attacked(board_, side);
}

void MateSearch::add_allowed_moves(Side side) {
  const auto first = static_cast<std::ptrdiff_t>(moves_.size());
  add_possible_moves(board_, side, moves_);
  if (rules_ == nullptr) return;
  const auto is_barred = [&](Move move) { return !rules_->allows(board_, move); };
  moves_.erase(std::remove_if(moves_.begin() + first, moves_.end(), is_barred), moves_.end());
}

void MateSearch::add_attacks(bool with_quiet_moves) {
  if (with_quiet_moves || rules_ != nullptr) return add_allowed_moves(attacker_);
  add_possible_checks(board_, attacker_, moves_);
}

void MateSearch::add_defences(bool is_check) {
  if (!is_check || rules_ != nullptr) return add_allowed_moves(defender_);
  add_possible_evasions(board_, defender_, moves_);
}

XIANGQI_ALWAYS_INLINE inline std::uint64_t MateSearch::key_after(std::uint64_t key,
                                                                 Move move) const {
  return key ^ key_change(piece_on(board_, move.from), move) ^
         kPieceKeys[piece_on(board_, move.to).index()][move.to.index()];
}

bool MateSearch::is_pseudo_legal_defence(Move move) const {
  const Piece piece = piece_on(board_, move.from);
  return piece && piece.side() == defender_ && can_reach(board_, move, piece, defender_);
}

XIANGQI_ALWAYS_INLINE inline bool MateSearch::is_legal_defence(Move move) {
  const Piece captured = move_piece(board_, move);
  const bool is_legal = !in_check(defender_);
  unmove_piece(board_, move, captured);
  return is_legal;
}

// NOLINTBEGIN(misc-no-recursion): the length that is asked for bounds the depth.

int MateSearch::attack(std::uint64_t key, int length) {
  const MateEntry* const known = table_.find(key);
  MateEntry entry = known != nullptr ? *known : MateEntry{key};
  while (entry.is_mate == 0 && entry.at_least <= length) {
    const std::uint64_t before = budget_.spent();
    try_attacks(entry);
    if (budget_.is_used_up()) return kNever;
    entry.add_work(budget_.spent() - before);
    table_.store(entry);
  }
  return entry.at_least;
}

void MateSearch::try_attacks(MateEntry& entry) {
  if (!budget_.spend()) return;
  const int length = entry.at_least;
  const bool may_be_quiet = attack_ == AttackMoves::kAllMoves;
  // A last move that gives no check must stalemate, which is seldom possible.
  const bool with_quiet =
      may_be_quiet && (length > 1 || !is_safe_from_stalemate(board_, defender_));
  const StackFrame frame(moves_);
  add_attacks(with_quiet);
  const std::size_t count = moves_.size() - frame.first();
  int least = may_be_quiet && !with_quiet ? 2 : kNever;
  for (std::size_t i = 0; i < count; ++i) {
    // With quiet moves the list is not the same at every length, so no move is dropped.
    const auto flag = static_cast<std::uint16_t>(!may_be_quiet && i < 16 ? 1U << i : 0);
    if ((entry.dropped_moves & flag) != 0) continue;
    const int found = attack_by(entry.key, moves_[frame.first() + i], length, !with_quiet);
    if (found <= length) {
      entry.is_mate = 1;
      return;
    }
    if (found == kNever) entry.dropped_moves |= flag;
    least = std::min(least, found);
  }
  entry.at_least = static_cast<std::int16_t>(least);
}

XIANGQI_ALWAYS_INLINE inline int MateSearch::attack_by(std::uint64_t key, Move move, int length,
                                                       bool must_check) {
  const std::uint64_t next_key = key_after(key, move);
  const Piece captured = move_piece(board_, move);
  const bool is_check = in_check(defender_);
  const bool is_allowed = (is_check || !must_check) && !in_check(attacker_);
  const int found = is_allowed ? one_longer(defend(next_key, length - 1, is_check)) : kNever;
  unmove_piece(board_, move, captured);
  return found;
}

int MateSearch::defend(std::uint64_t key, int length, bool is_check) {
  if (!budget_.spend()) return kNever;
  if (length == 0) return can_move(is_check) ? 1 : 0;
  const bool has_usual_escape = !is_check && length == 1;
  if (const Move usual = usual_escapes_[1];
      has_usual_escape && is_pseudo_legal_defence(usual) && is_legal_defence(usual)) {
    if (const int found = defend_by(key, usual, length); found > length) return found;
  }
  const StackFrame frame(defences_);
  const int known = look_up_defences(key, length, is_check);
  if (known > length) return known;
  if (!order_defences(frame.first(), is_check)) return kNever;
  const int longest = std::max(known, search_defences(key, length, frame.first()));
  if (has_usual_escape && longest > length) usual_escapes_[1] = escape_;
  return longest;
}

XIANGQI_ALWAYS_INLINE inline int MateSearch::defend_by(std::uint64_t key, Move move, int length) {
  const std::uint64_t next_key = key_after(key, move);
  const Piece captured = move_piece(board_, move);
  const int found = attack(next_key, length);
  unmove_piece(board_, move, captured);
  escape_ = move;
  return found;
}

bool MateSearch::can_move(bool is_check) {
  escape_ = usual_escapes_[0];
  if (!is_check && is_pseudo_legal_defence(escape_) && is_legal_defence(escape_)) return true;
  const StackFrame frame(moves_);
  add_defences(is_check);
  for (std::size_t i = frame.first(); i < moves_.size(); ++i) {
    if (!is_legal_defence(moves_[i])) continue;
    escape_ = moves_[i];
    if (!is_check) usual_escapes_[0] = escape_;
    return true;
  }
  return false;
}

int MateSearch::look_up_defences(std::uint64_t key, int length, bool is_check) {
  const StackFrame frame(moves_);
  add_defences(is_check);
  int longest = 0;
  for (std::size_t i = frame.first(); i < moves_.size(); ++i) {
    const Move move = moves_[i];
    const MateEntry* const entry = table_.find(key_after(key, move));
    if (entry == nullptr) {
      defences_.push_back({move, 1, 0, 0});
    } else if (entry->is_mate == 0 && entry->at_least <= length) {
      // A defence that has held out for longer comes before any that `rate` can find.
      defences_.push_back({move, entry->at_least, 1000 * entry->at_least, entry->work});
    } else if (entry->at_least > longest) {
      longest = entry->at_least;
      escape_ = move;
    }
  }
  return longest;
}

bool MateSearch::order_defences(std::size_t first, bool is_check) {
  const auto is_new = [](const Defence& defence) { return defence.at_least == 1; };
  // Counting the attacker's checks after each defence is slow, and pays only for a first choice.
  const bool counts_checks =
      is_check && rules_ == nullptr && defences_.size() - first > 1 &&
      std::all_of(defences_.begin() + static_cast<std::ptrdiff_t>(first), defences_.end(), is_new);
  std::size_t end = first;
  for (std::size_t i = first; i < defences_.size(); ++i) {
    Defence defence = defences_[i];
    if (is_new(defence) && !rate(defence, counts_checks)) continue;
    if (defence.at_least == kNever) {
      escape_ = defence.move;
      return false;
    }
    // An insertion sort, because std::stable_sort allocates and std::sort may order ties
    // differently on another system.
    std::size_t place = end++;
    for (; place > first && defences_[place - 1].promise < defence.promise; --place)
      defences_[place] = defences_[place - 1];
    defences_[place] = defence;
  }
  defences_.resize(end);
  return true;
}

XIANGQI_ALWAYS_INLINE inline bool MateSearch::rate(Defence& defence, bool counts_checks) {
  // The weights were tuned on real problems. The captures are indexed by `Kind`.
  static constexpr std::array kForCapture{0, 0, 2, 2, 6, 10, 6, 4};
  constexpr int kForGeneralsMove = 2;
  constexpr int kForCounterCheck = 14;
  constexpr int kPerCheckAllowed = -2;
  const bool is_general = piece_on(board_, defence.move.from).kind() == Kind::kGeneral;
  const Piece captured = move_piece(board_, defence.move);
  const bool is_legal = !in_check(defender_);
  if (is_legal) {
    defence.promise = kForCapture[ix(captured.kind())] + (is_general ? kForGeneralsMove : 0) +
                      (in_check(attacker_) ? kForCounterCheck : 0);
  }
  if (is_legal && counts_checks) {
    const StackFrame frame(moves_);
    add_possible_checks(board_, attacker_, moves_);
    const auto checks = static_cast<int>(moves_.size() - frame.first());
    defence.promise += kPerCheckAllowed * checks;
    if (checks == 0 && attack_ == AttackMoves::kChecks) defence.at_least = kNever;
  }
  unmove_piece(board_, defence.move, captured);
  return is_legal;
}

int MateSearch::search_defences(std::uint64_t key, int length, std::size_t first) {
  // A guess at the work of proving that a defence holds out: its work so far, and more if it has
  // far to go. The most promising defence keeps its turn until its cost is five times another's.
  constexpr std::uint64_t kPatience = 5;
  const auto cost = [&](const Defence& defence) {
    return (defence.work + 8) * static_cast<std::uint64_t>(8 + length - defence.at_least);
  };
  int longest = 0;
  while (first < defences_.size()) {
    std::size_t chosen = first;
    std::uint64_t least = cost(defences_[first]) / kPatience;
    for (std::size_t i = first + 1; i < defences_.size(); ++i) {
      if (cost(defences_[i]) >= least) continue;
      least = cost(defences_[i]);
      chosen = i;
    }
    const int step = first + 1 < defences_.size() ? defences_[chosen].at_least : length;
    const std::uint64_t before = budget_.spent();
    const int found = defend_by(key, defences_[chosen].move, step);
    if (found > length) return found;
    if (found > step) {
      defences_[chosen].at_least = found;
      defences_[chosen].work += budget_.spent() - before;
      continue;
    }
    // The defence fails, so it leaves the list. The others keep their order.
    longest = std::max(longest, found);
    for (; chosen > first; --chosen) defences_[chosen] = defences_[chosen - 1];
    ++first;
  }
  return longest;
}

// NOLINTEND(misc-no-recursion)

}  // namespace xiangqi
