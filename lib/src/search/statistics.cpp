#include "search/statistics.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "messages/names.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {
namespace {

/// Whether a move is on Red's left half of the board, since openings are usually written on the
/// right half, as in 炮二平五. Returns nothing for a move along the central file, which is its own
/// mirror image.
std::optional<bool> is_on_unusual_side(Move move) {
  constexpr int kCentre = kFiles / 2;
  if (move.from.file() != kCentre) return move.from.file() < kCentre;
  if (move.to.file() != kCentre) return move.to.file() < kCentre;
  return std::nullopt;
}

}  // namespace

MoveTree::MoveTree(TreeRequest request)
    : request_(std::move(request)), branches_(request_.starts.size()) {
  assert(!request_.starts.empty());
  for (const Position& start : request_.starts)
    is_symmetric_.push_back(start.key() == mirrored(start).key());
}

void MoveTree::find_moves(const Game& game, std::vector<TreeMove>& moves) const {
  const std::vector<Position>& starts = request_.starts;
  std::size_t start = 0;
  std::size_t arrival = 0;  // The ply at which the current line reached that start position.
  // One entry for the start position and each move since: whether the line is counted as its mirror
  // image, or nothing while the line is still symmetrical. The list is empty until the line reaches
  // a start position.
  std::vector<std::optional<bool>> reflected;
  walk_lines(game, request_.coverage, [&](const LineStep& step) {
    const std::size_t ply = step.path.size();
    if (ply <= arrival) reflected.clear();
    if (reflected.empty()) {
      const auto found = std::find_if(starts.begin(), starts.end(), [&](const Position& position) {
        return position.key() == step.position.key();
      });
      if (found == starts.end()) return WalkAction::kGoOn;
      start = static_cast<std::size_t>(found - starts.begin());
      arrival = ply;
      const bool is_reflection = request_.starts_are_mirrored && start % 2 == 1;
      start -= is_reflection ? 1 : 0;
      reflected.emplace_back(is_reflection);
      moves.push_back({static_cast<std::uint32_t>(start), 0, {}, step.variation == 0});
      if (request_.joins_reflections && is_symmetric_[start]) reflected.back().reset();
      return WalkAction::kGoOn;
    }
    const std::size_t depth = ply - arrival;
    const Move move = step.path.back().move;
    reflected.resize(depth);
    reflected.push_back(reflected.back() ? reflected.back() : is_on_unusual_side(move));
    moves.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(depth),
                     reflected.back().value_or(false) ? mirrored(move) : move,
                     step.variation == 0});
    return std::cmp_less(depth, request_.depth) ? WalkAction::kGoOn : WalkAction::kLeaveLine;
  });
}

MoveTree::BranchId MoveTree::reply_to(BranchId parent, const TreeMove& step) {
  const BranchId first = branches_[parent].first_reply;
  for (BranchId id = first; id != kNoBranch; id = branches_[id].alternative) {
    if (branches_[id].move == step.move) return id;
  }
  branches_[parent].first_reply = static_cast<BranchId>(branches_.size());
  branches_.push_back({.move = step.move, .start = step.start, .alternative = first});
  return branches_[parent].first_reply;
}

void MoveTree::add(const std::vector<TreeMove>& moves, const Outcome& outcome) {
  ++games_;
  std::vector<BranchId> path;
  for (const TreeMove& step : moves) {
    assert(step.depth <= path.size());
    path.resize(step.depth);
    path.push_back(step.depth == 0 ? step.start : reply_to(path.back(), step));
    Branch& branch = branches_[path.back()];
    // Count each game once. The main line comes first, so a variation that repeats it adds nothing.
    if (std::exchange(branch.last_game, games_) == games_) continue;
    add_game(branch.tally, {outcome.plies, step.in_main_line ? outcome.result : Result::kUnknown,
                            outcome.player});
  }
}

std::vector<Tally> MoveTree::start_tallies() const {
  std::vector<Tally> tallies;
  for (std::size_t root = 0; root < request_.starts.size(); ++root)
    tallies.push_back(branches_[root].tally);
  return tallies;
}

void MoveTree::push_replies(BranchId parent, std::uint64_t min_games,
                            std::vector<BranchId>& stack) const {
  const auto first = static_cast<std::ptrdiff_t>(stack.size());
  for (BranchId id = branches_[parent].first_reply; id != kNoBranch;
       id = branches_[id].alternative) {
    if (branches_[id].tally.games >= min_games) stack.push_back(id);
  }
  std::sort(stack.begin() + first, stack.end(), [&](BranchId a, BranchId b) {
    const Branch& one = branches_[a];
    const Branch& other = branches_[b];
    if (one.tally.games != other.tally.games) return one.tally.games < other.tally.games;
    return name(one.move) > name(other.move);
  });
}

std::vector<Continuation> MoveTree::continuations(std::uint64_t min_games,
                                                  Notation notation) const {
  std::vector<Continuation> moves;
  for (BranchId root = 0; root < request_.starts.size(); ++root) {
    std::vector<BranchId> waiting;
    std::vector<std::size_t> depths;  // The depth of each branch in `waiting`.
    push_replies(root, min_games, waiting);
    depths.resize(waiting.size(), 1);
    Position position;
    std::vector<Played> path;
    while (!waiting.empty()) {
      const BranchId id = waiting.back();
      const std::size_t depth = depths.back();
      waiting.pop_back();
      depths.pop_back();
      const Branch& branch = branches_[id];
      for (; path.size() >= depth; path.pop_back()) position.undo(path.back());
      if (depth == 1) position = request_.starts[branch.start];
      moves.push_back({branch.start, depth, branch.move,
                       format_move(position, branch.move, notation), position.side_to_move(),
                       position.move_number(), branch.tally});
      path.push_back(position.play(branch.move));
      push_replies(id, min_games, waiting);
      depths.resize(waiting.size(), depth + 1);
    }
  }
  return moves;
}

}  // namespace xiangqi
