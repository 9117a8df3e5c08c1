#include "referee/cxa/labels.hpp"

#include <cassert>
#include <optional>
#include <utility>

#include "referee/cxa/chase.hpp"
#include "referee/cxa/threat_search.hpp"

namespace xiangqi::cxa {
namespace {

/// Maps a board so that a given move is always Red's, and always on the same wing. A search meets
/// its lines in the order of the board's points, and which line it meets first can tip a fine
/// judgement. With this mapping, a move gets the same label when the colours are swapped or the
/// board is mirrored. Applying it twice to a point, move or threat gives back the original.
class CanonicalView {
 public:
  CanonicalView(const Board& before, Move move);

  [[nodiscard]] Point operator()(Point point) const {
    return {mirrors_ ? kFiles - 1 - point.file() : point.file(), own_rank(mover_, point.rank())};
  }
  [[nodiscard]] Move operator()(Move move) const { return {(*this)(move.from), (*this)(move.to)}; }
  [[nodiscard]] Board operator()(const Board& board) const;
  [[nodiscard]] Threat operator()(Threat threat) const;

 private:
  /// The side that makes the move, which the view turns into Red.
  Side mover_;
  /// Whether the view also swaps left and right.
  bool mirrors_ = false;
};

CanonicalView::CanonicalView(const Board& before, Move move)
    : mover_(piece_on(before, move.from).side()) {
  const auto files_of = [](Move of) { return std::pair(of.from.file(), of.to.file()); };
  if (files_of(move) != files_of(mirrored(move))) {
    mirrors_ = files_of(move) > files_of(mirrored(move));
    return;
  }
  // A move along the centre file is its own mirror image, so the first point at which the board
  // differs from its mirror image decides.
  const Board upright = (*this)(before);
  for (const Point point : kPoints) {
    const std::size_t here = piece_on(upright, point).index();
    const std::size_t there = piece_on(upright, mirrored(point)).index();
    if (here == there) continue;
    mirrors_ = here > there;
    return;
  }
}

Board CanonicalView::operator()(const Board& board) const {
  Board turned;
  for (const Side side : kSides) {
    for_each_point(board, side, [&](Point point) {
      put(turned, (*this)(point),
          {side == mover_ ? Side::kRed : Side::kBlack, piece_on(board, point).kind()});
    });
  }
  return turned;
}

Threat CanonicalView::operator()(Threat threat) const {
  for (Move& move : threat.line) move = (*this)(move);
  threat.victim = (*this)(threat.victim);
  return threat;
}

/// Looks for a mate that the mover threatens. The threat is new if the mate can begin with a move
/// that did not mate before (articles 24.2 and 26.3). An old threat gives an idle label.
std::optional<LabelResult> find_mate(const Board& before, const Board& after, Move move,
                                     SearchContext& context) {
  const Side side = piece_on(before, move.from).side();
  const int checks = context.checks_to_mate();
  SearchBoard board(after, context);
  if (!MateThreat(board, side).mates(checks)) return std::nullopt;
  // A capture that is only an offer to exchange may not be part of the mate.
  std::vector<Move> exchange_offers;
  for (const Move capture : board.captures(side)) {
    if (is_exchange_offer(board, capture)) exchange_offers.push_back(capture);
  }
  MateThreat now(board, side, std::move(exchange_offers));
  SearchBoard earlier_board(before, context);
  earlier_board.overlook_check(side);
  MateThreat earlier(earlier_board, side);
  std::optional<LabelResult> old;
  const SearchBoard::Moves firsts = board.possible_checks(side);
  for (int needed = 1; needed <= checks; ++needed) {
    for (const Move first : firsts) {
      if (!now.mates_by(first, needed)) continue;
      const Move same{first.from == move.to ? move.from : first.from, first.to};
      const bool is_old = (can_reach(before, same) && earlier.mates_by(same, checks)) ||
                          (!general_is_attacked(before, side) && earlier.mates(checks) &&
                           context.follows(Interpretation::kFewerNewThreats));
      if (!is_old)
        return LabelResult{MoveLabel::kMate, IdleReason::kNone, {now.line(first, needed), {}}};
      if (!old)
        old = LabelResult{MoveLabel::kIdle, IdleReason::kOldMate, {now.line(first, needed), {}}};
    }
  }
  return old;
}

/// Searches for a threat of mate and then for a chase. A move with neither is idle.
LabelResult search_for_label(const Board& before, const Board& after, Move move,
                             SearchContext& context) {
  const std::optional<LabelResult> mate = find_mate(before, after, move, context);
  if (mate && mate->label == MoveLabel::kMate) return *mate;
  ChaseFinder finder(before, move, context);
  if (std::optional<Threat> chase = finder.find())
    return {MoveLabel::kChase, IdleReason::kNone, std::move(*chase)};
  if (mate) return *mate;
  if (const std::optional<Threat>& threat = finder.threat_from_drawing_post())
    return {MoveLabel::kIdle, IdleReason::kDrawingPost, *threat};
  if (const std::optional<Threat>& threat = finder.old_threat())
    return {MoveLabel::kIdle, IdleReason::kOldChase, *threat};
  return {};
}

/// Labels a legal move that captures nothing.
LabelResult label_move(const Board& before, Move move, SearchContext& context) {
  Board after = before;
  move_piece(after, move);
  if (general_is_attacked(after, opponent(piece_on(before, move.from).side())))
    return {MoveLabel::kCheck};
  if (general_answers_check(before, move))
    return {MoveLabel::kIdle, IdleReason::kGeneralAnswersCheck};
  LabelResult labelled = search_for_label(before, after, move, context);
  // A search that used up its budget may have missed a defence, so its result is discarded.
  if (context.is_out_of_budget()) return {MoveLabel::kIdle, IdleReason::kSearchRanOut};
  return labelled;
}

// The budgets for one label and for one ruling, in moves tried. No move in the rule book's examples
// needs more than a tenth of `kBudgetPerLabel`.
constexpr int kBudgetPerLabel = 200'000;
constexpr int kBudgetPerRuling = 600'000;
/// A cache with more results than this is emptied before the next ruling.
constexpr std::size_t kMaxCachedSearches = 10'000;

}  // namespace

bool general_answers_check(const Board& before, Move move) {
  const Piece piece = piece_on(before, move.from);
  return piece.kind() == Kind::kGeneral && general_is_attacked(before, piece.side());
}

void Labeller::begin_ruling() {
  if (cache_.size() > kMaxCachedSearches) cache_.clear();
  ++ruling_;
  moves_left_ = kBudgetPerRuling;
}

// NOLINTNEXTLINE(misc-no-recursion): see `answer`.
const LabelResult& Labeller::label(const StretchPly& ply, Interpretation interpretation) {
  static const LabelResult ran_out{MoveLabel::kIdle, IdleReason::kSearchRanOut};
  const CachedSearch* found = answer(ply, Question::kLabel, Interpretation::kUsual);
  if (found != nullptr && found->context.consulted(interpretation))
    found = answer(ply, Question::kLabel, interpretation);
  return found != nullptr ? found->labelled : ran_out;
}

std::optional<bool> Labeller::is_joint(const StretchPly& ply, Interpretation interpretation) {
  const CachedSearch* const found = answer(ply, Question::kJoint, interpretation);
  if (found == nullptr || found->context.is_out_of_budget()) return std::nullopt;
  return found->is_joint;
}

// NOLINTNEXTLINE(misc-no-recursion): whether a chase is joint needs its label, and no more.
const Labeller::CachedSearch* Labeller::answer(const StretchPly& ply, Question question,
                                               Interpretation interpretation) {
  assert(ruling_ > 0);
  const std::uint64_t key = ply.key + 2 * ix(interpretation) + ix(question);
  auto known = cache_.find(key);
  if (known != cache_.end() && known->second.ruling == ruling_) return &known->second;
  if (moves_left_ <= 0) return nullptr;
  if (known == cache_.end() && earlier_ != nullptr && earlier_->cache_.contains(key))
    known = cache_.emplace(key, earlier_->cache_.at(key)).first;
  if (known == cache_.end()) {
    CachedSearch fresh{SearchContext(interpretation, kBudgetPerLabel, edition_)};
    const CanonicalView turned(ply.before, ply.move);
    if (question == Question::kLabel) {
      fresh.labelled = label_move(turned(ply.before), turned(ply.move), fresh.context);
      fresh.labelled.threat = turned(fresh.labelled.threat);
    } else {
      const LabelResult& chase = label(ply, interpretation);
      assert(chase.label == MoveLabel::kChase);
      fresh.is_joint = ChaseFinder(turned(ply.before), turned(ply.move), fresh.context)
                           .is_joint(turned(chase.threat));
    }
    known = cache_.emplace(key, std::move(fresh)).first;
  }
  known->second.ruling = ruling_;
  // Even a label that needs no search is charged 50 moves, so that the work is bounded however long
  // the stretch is.
  moves_left_ -= kBudgetPerLabel - known->second.context.moves_left() + 50;
  return &known->second;
}

}  // namespace xiangqi::cxa
