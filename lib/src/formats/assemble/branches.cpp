#include "formats/assemble/branches.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/assemble/layout.hpp"
#include "formats/tokens/prose.hpp"
#include "formats/tokens/tag_text.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/readers.hpp"
#include "notation/trial.hpp"
#include "repair/splice.hpp"

namespace xiangqi::loose_text {
namespace {

// How many lines of prose may stand between a branch's first move and its heading, or the result
// before it.
constexpr int kMaxLinesOfWords = 12;

/// Whether the text ends at the offset, or another game certainly starts there.
bool begins_other_game(const TextScan& scan, std::string_view text, std::size_t offset) {
  return offset == text.size() || pgn::opens_tags(text, offset) || record_begins(scan, offset) ||
         is_certain_start(text, offset);
}

}  // namespace

/// The next moves from the offset, as long as their numbers run on. There are enough to test where
/// they are legal.
std::vector<MovePattern> BranchPlacer::moves_ahead(std::size_t offset) const {
  constexpr std::size_t kEnough = 24;
  std::vector<MovePattern> moves;
  for (int number = 0; moves.size() < kEnough;) {
    const LeadIn lead_in = scan_lead_in(cursor_.text, skip_blank(cursor_.text, offset));
    const int value = lead_in.number ? lead_in.number->value : number;
    if (!lead_in.ends_at_move || (number != 0 && value != number && value != number + 1)) break;
    moves.push_back(lead_in.pattern);
    number = value;
    offset = lead_in.move_end;
  }
  return moves;
}

/// A copy of the line that is cut back to its first `ply` moves.
PlayLine BranchPlacer::line_up_to(const PlayLine& line, int ply) {
  PlayLine shorter = line;
  for (int i = line.numbering.plies(); i > ply; --i, --cursor_.replay_budget)
    shorter.last = cursor_.record.written[shorter.last].parent;
  shorter.numbering.go_back_to(ply);
  return shorter;
}

/// The ply at which the earlier siblings of this heading's branch began, if it has any.
std::optional<int> BranchPlacer::branch_point_for(const BranchHeading& heading) const {
  const auto fork = std::find_if(branch_points_.rbegin(), branch_points_.rend(),
                                 [&](BranchPoint each) { return each.style == heading.style; });
  return heading.is_first || fork == branch_points_.rend() ? std::nullopt
                                                           : std::optional(fork->ply);
}

bool BranchPlacer::is_next_branch(std::size_t offset) const {
  const std::optional<BranchHeading> heading =
      cursor_.numbering().is_bracketed() ? std::nullopt : branch_heading_at(cursor_.text, offset);
  return heading &&
         (branch_point_for(*heading) > 0 || (heading->has_label_word && !heading->is_first));
}

bool BranchPlacer::read_heading(const BranchHeading& heading, bool in_quotation) {
  const std::string_view text = cursor_.text;
  const std::size_t begin = cursor_.at;
  const LeadIn own = scan_lead_in(text, heading.end);
  std::size_t below = begin;
  LeadIn first;
  for (int lines = 0; lines < kMaxLinesOfWords && !first.ends_at_move; ++lines) {
    below = skip_blank(text, line_end(text, below));
    if (begins_other_game(cursor_.scan, text, below) || branch_heading_at(text, below)) break;
    first = scan_lead_in(text, below);
  }
  // A heading often names the move that the next line begins with. That move must be played only
  // once.
  bool plays_own = own.ends_at_move;
  if (plays_own && first.ends_at_move && is_same_move(own.pattern, first.pattern)) {
    // But Black's reply may be spelled like Red's move. Both are played if the number below fits
    // only after the heading's move.
    const int fork = branch_point_for(heading).value_or(cursor_.numbering().plies());
    Numbering there = cursor_.numbering();
    there.go_back_to(std::min(fork, there.plies()));
    plays_own =
        !own.number && first.number && there.fits(*first.number, 1) && !there.fits(*first.number);
  }
  if (!plays_own && !first.ends_at_move) return false;
  const std::optional<NextNumber> next = cursor_.next_number(line_end(text, begin));
  const bool line_goes_on =
      cursor_.numbering().fits(next) &&
      (cursor_.numbering().number_is_due() || next->number.ellipsis || next->moves_before > 0);
  const bool is_quoted = plays_own ? !own.number && (in_quotation || line_goes_on)
                                   : !first.number && is_hypothetical(line_at(text, begin));
  if (is_quoted) return false;
  cursor_.at = plays_own ? heading.end : below;
  if (!plays_own) cursor_.line = line_start(text, below);
  cursor_.number.reset();
  heading_ = {heading, Span::between(begin, cursor_.at)};
  return true;
}

bool BranchPlacer::begins_new_game(std::size_t offset) {
  const std::vector<MovePattern> moves = moves_ahead(offset);
  const std::size_t as_new = best_reach(Position(), moves);
  // The numbers may restart on each page of one game, so moves that are legal only as a
  // continuation are no new game.
  const std::size_t as_more = cursor_.count_legal_after(cursor_.play_line.last, moves);
  if (as_more == moves.size() && as_more > as_new) return false;
  // A puzzle may have a second solution, numbered from 1 again.
  const std::size_t as_branch =
      has_opening_pieces(cursor_.record) ? 0 : cursor_.count_legal_after(kRoot, moves);
  const bool has_ended = cursor_.record.result_span.size != 0;
  return as_branch == 0 || as_new > as_branch || (has_ended && as_new == moves.size());
}

bool BranchPlacer::fits_only_as_new_game(std::size_t offset) {
  constexpr std::size_t kFewestMoves = 6;
  const LeadIn first = scan_lead_in(cursor_.text, offset);
  if (cursor_.bounds != GameBounds::kResultOrNextGame || !first.ends_at_move ||
      best_reach(Position(), {&first.pattern, 1}) == 0)
    return false;
  const std::vector<MovePattern> moves = moves_ahead(offset);
  return moves.size() >= kFewestMoves && best_reach(Position(), moves) == moves.size() &&
         cursor_.count_legal_after(cursor_.play_line.last, moves) < moves.size();
}

/// The best line other than the current one for moves with this number. A candidate resumes an
/// earlier line at its end or, unless `only_resumes`, branches off at a move that has this number.
std::optional<BranchPlacer::CandidateLine> BranchPlacer::best_candidate(
    const MoveNumber& number, const std::vector<MovePattern>& moves, bool only_resumes) {
  constexpr std::ptrdiff_t kLinesLookedAt = 8;
  std::vector<const PlayLine*> lines{&cursor_.play_line};
  if (main_line_) lines.push_back(&*main_line_);
  for (auto line = earlier_lines_.rbegin();
       line != earlier_lines_.rend() && line - earlier_lines_.rbegin() < kLinesLookedAt; ++line)
    lines.push_back(&*line);
  std::optional<CandidateLine> best;
  std::tuple<std::size_t, bool, bool> best_merit;
  std::vector<NodeId> tried{cursor_.play_line.last};
  for (const PlayLine* const line : lines) {
    const bool resumes = line != &cursor_.play_line && line->numbering.fits(number);
    const std::optional<int> ply = resumes        ? line->numbering.plies()
                                   : only_resumes ? std::nullopt
                                                  : line->numbering.ply_of(number);
    if (!ply || cursor_.replay_budget <= 0) continue;
    CandidateLine candidate{line_up_to(*line, *ply)};
    if (std::find(tried.begin(), tried.end(), candidate.line.last) != tried.end()) continue;
    tried.push_back(candidate.line.last);
    candidate.legal_plies = cursor_.count_legal_after(candidate.line.last, moves);
    const bool is_expected =
        resumes || (line == &cursor_.play_line &&
                    std::any_of(branch_points_.begin(), branch_points_.end(),
                                [&](BranchPoint fork) { return fork.ply == ply; }));
    const std::tuple merit(candidate.legal_plies, is_expected, line->is_main);
    const bool ties = best && best->legal_plies == candidate.legal_plies &&
                      candidate.legal_plies > 0 && !is_expected && !std::get<1>(best_merit);
    if (!best || merit > best_merit) {
      best = std::move(candidate);
      best_merit = merit;
    }
    best->is_ambiguous = best->is_ambiguous || ties;
  }
  return best;
}

/// Places an unnumbered move under a branch's heading, by where the earlier branches began.
BranchPlacer::Placement BranchPlacer::place_without_number(const PendingHeading& heading) {
  if (heading.mark.is_first || cursor_.numbering().fits(cursor_.next_number(cursor_.at))) return {};
  const std::optional<int> fork = branch_point_for(heading.mark);
  if (fork && *fork < cursor_.numbering().plies() && cursor_.replay_budget > 0) {
    const std::vector<MovePattern> moves = moves_ahead(cursor_.at);
    PlayLine line = line_up_to(cursor_.play_line, *fork);
    if (cursor_.count_legal_after(line.last, moves) >=
        cursor_.count_legal_after(cursor_.play_line.last, moves))
      return {.line = std::move(line)};
  }
  // A bare （二） with no （一） before it in this game may be the number of the next game in a
  // collection.
  if (!fork && !heading.mark.has_label_word && fits_only_as_new_game(cursor_.at))
    return {.new_game = heading.span.offset};
  cursor_.warn(Code::kUncertainReading, heading.span, msg::kBranchWithoutPlace());
  return {};
}

/// Whether this unexpected number shows that the text numbers every ply, as in "1. a 2. b 3. c" or
/// "1. a b 3. c d".
bool BranchPlacer::numbers_count_plies(const MoveNumber& number,
                                       const std::optional<NextNumber>& next) const {
  const Numbering& so_far = cursor_.numbering();
  const int plies = so_far.plies() - so_far.runs().back().ply;
  if (!so_far.is_constant() || so_far.count() == 0 ||
      number.value - so_far.last_number() != plies || plies > 2)
    return false;
  // A score sheet in three columns may also have 1, 3 and 5 in its first row, but then a lower
  // number follows below.
  const std::optional<NextNumber> below = cursor_.next_number(line_end(cursor_.text, cursor_.at));
  if (below && below->number.value < number.value && below->number.value > 1) return false;
  return next && next->number.value > 1 ? next->number.value - number.value == next->moves_before
                                        : plies == 1;
}

/// Whether this repeated number shows that the text gives every move the same number, as some
/// programs do.
bool BranchPlacer::number_never_changes(const MoveNumber& number,
                                        const std::optional<NextNumber>& next,
                                        const std::vector<MovePattern>& moves) {
  if (!cursor_.numbering().is_constant() || number.value != cursor_.numbering().last_number() ||
      (next && next->number.value != number.value))
    return false;
  if (numbers_repeat_) return true;
  return (next ? !next->number.ellipsis : !cursor_.follows_break) &&
         cursor_.count_legal_after(cursor_.play_line.last, moves) >= best_reach(Position(), moves);
}

/// Places a move whose number is not the one that was due.
BranchPlacer::Placement BranchPlacer::place_unexpected_number(const MoveNumber& number) {
  const std::optional<NextNumber> next = cursor_.next_number(cursor_.at);
  if (!heading_ && cursor_.numbering().fits(next)) return {.has_wrong_number = true};
  if (!heading_ && numbers_count_plies(number, next)) {
    cursor_.play_line.numbering.count_plies();
    return {};
  }
  const std::vector<MovePattern> moves = moves_ahead(number.span.offset);
  if (!heading_ && number_never_changes(number, next, moves)) {
    numbers_repeat_ = true;
    cursor_.play_line.numbering.discard_numbers();
    return {};
  }
  if (number.value == 1 && !number.ellipsis && cursor_.bounds == GameBounds::kResultOrNextGame &&
      begins_new_game(number.span.offset))
    return {.new_game = heading_ ? heading_->span.offset : number.span.offset};
  return place_by_legality(number, moves);
}

/// Places a move whose number also fits an earlier place in the game, by comparing how many of the
/// moves are legal there and at the end of the current line.
BranchPlacer::Placement BranchPlacer::place_by_legality(const MoveNumber& number,
                                                        const std::vector<MovePattern>& moves) {
  const bool is_apart = heading_ || cursor_.follows_break;
  // If the number is simply the next one, the previous number had an extra move under it. That is
  // no branch.
  if (!is_apart && number.value == cursor_.numbering().last_number() + 1 &&
      cursor_.numbering().ply_of(number))
    return {};
  std::optional<CandidateLine> other = best_candidate(number, moves, false);
  if (!other) return {};
  const std::size_t legal_here = cursor_.count_legal_after(cursor_.play_line.last, moves);
  // The same number twice in a row is often a typing mistake, and so is a repeated row of two
  // moves.
  const bool is_twice = number.value == cursor_.numbering().last_number() && !number.ellipsis &&
                        cursor_.numbering().number_is_due();
  const Written& last = cursor_.record.written[cursor_.play_line.last];
  const bool is_doubled = is_twice && !is_apart && moves.size() > 1 &&
                          is_same_move(moves[1], last.pattern) &&
                          is_same_move(moves[0], cursor_.record.written[last.parent].pattern);
  const bool leaves =
      !is_doubled &&
      (heading_ || other->legal_plies > legal_here ||
       (other->legal_plies == legal_here && (is_apart || (legal_here > 0 && !is_twice))));
  const bool ties = legal_here > 0 && (other->legal_plies == legal_here || is_doubled);
  const bool is_announced =
      heading_ || (is_apart && number.value <= cursor_.numbering().last_number());
  if (leaves ? other->is_ambiguous || (ties && !is_announced)
             : ties || (is_apart && legal_here > 0))
    cursor_.warn(Code::kUncertainReading, number.span,
                 leaves ? msg::kReadAsBranch(number.value) : msg::kReadAsSameLine(number.value));
  return leaves ? Placement{.line = std::move(other->line)} : Placement();
}

/// After Red's third move, another "3." may number Black's reply or an alternative third move for
/// Red. Returns true for the alternative.
bool BranchPlacer::replaces_reds_move(const MoveNumber& number) const {
  if (number.ellipsis || cursor_.numbering().number_is_due()) return false;
  if (heading_) return !heading_->mark.is_first;
  if (!cursor_.follows_break && !cursor_.is_first_on_line()) return false;
  const std::vector<MovePattern> moves = moves_in_a_row(cursor_.text, cursor_.at, 2, false);
  const auto has_reds_numeral = [](const MovePattern& move) {
    return (move.side_marks & side_mark::kRedNumeral) != 0;
  };
  const std::vector<Written>& written = cursor_.record.written;
  return moves.size() != 1 ||
         (has_reds_numeral(moves[0]) && cursor_.is_blacks_turn() &&
          !has_reds_numeral(written[written[cursor_.play_line.last].parent].pattern));
}

BranchPlacer::Placement BranchPlacer::place_move() {
  const Numbering& so_far = cursor_.numbering();
  if (!cursor_.number) {
    if (heading_) return place_without_number(*heading_);
    const bool may_be_new = cursor_.after_blank_line && cursor_.is_first_on_line() &&
                            cursor_.has_moves() && !so_far.is_known();
    return may_be_new && fits_only_as_new_game(cursor_.at) ? Placement{.new_game = cursor_.at}
                                                           : Placement();
  }
  const MoveNumber number = *cursor_.number;
  if (!so_far.is_known()) {
    const bool restarts = so_far.plies() > 1 && number.value == 1 && number.marked &&
                          !number.ellipsis && cursor_.bounds == GameBounds::kResultOrNextGame;
    return restarts && begins_new_game(number.span.offset)
               ? Placement{.new_game = number.span.offset}
               : Placement();
  }
  if (!so_far.fits(number) || replaces_reds_move(number)) return place_unexpected_number(number);
  if (!main_line_ || !cursor_.follows_break) return {};
  // The number fits the current branch, but it may also be the number at which an earlier line was
  // interrupted.
  const std::vector<MovePattern> moves = moves_ahead(number.span.offset);
  std::optional<CandidateLine> other = best_candidate(number, moves, true);
  if (!other) return {};
  const std::size_t legal_here = cursor_.count_legal_after(cursor_.play_line.last, moves);
  if (other->legal_plies == legal_here && branch_points_.empty())
    cursor_.warn(Code::kUncertainReading, number.span, msg::kReadAsSameLine(number.value));
  return other->legal_plies > legal_here ? Placement{.line = std::move(other->line)} : Placement();
}

void BranchPlacer::go_to(Placement placement) {
  if (placement.line) {
    cursor_.numbering().report_gaps(cursor_.record);
    if (cursor_.play_line.is_main && cursor_.record.nodes[cursor_.play_line.last].next == kRoot)
      main_line_ = cursor_.play_line;
    cursor_.replay_budget -= std::ssize(cursor_.numbering().runs());
    earlier_lines_.push_back(std::exchange(cursor_.play_line, std::move(*placement.line)));
    std::erase_if(branch_points_,
                  [&](BranchPoint fork) { return fork.ply > cursor_.numbering().plies(); });
    is_following_ = true;
    cursor_.awaiting_first_move = cursor_.record.nodes[cursor_.play_line.last].next != kRoot;
  }
  if (const std::optional<PendingHeading> heading = std::exchange(heading_, std::nullopt)) {
    cursor_.keep_comment(trim(text_of(cursor_.record, heading->span)));
    constexpr std::size_t kMaxBranchPoints = 64;
    if ((heading->mark.is_first || placement.line) && branch_points_.size() < kMaxBranchPoints &&
        branch_point_for(heading->mark) != cursor_.numbering().plies())
      branch_points_.push_back({heading->mark.style, cursor_.numbering().plies()});
  }
  if (cursor_.number && !placement.has_wrong_number)
    cursor_.play_line.numbering.record_number(*cursor_.number, cursor_.is_blacks_turn());
}

bool BranchPlacer::follow(const MovePattern& move) {
  if (!is_following_) return false;
  const Record& record = cursor_.record;
  const NodeId first = record.nodes[cursor_.play_line.last].next;
  NodeId reply = first;
  while (reply != kRoot && !is_same_move(record.written[reply].pattern, move) &&
         --cursor_.replay_budget > 0)
    reply = record.nodes[reply].alternative;
  is_following_ = reply != kRoot && is_same_move(record.written[reply].pattern, move);
  cursor_.play_line.is_main =
      cursor_.play_line.is_main && (first == kRoot || (is_following_ && reply == first));
  if (is_following_) cursor_.play_line.last = reply;
  return is_following_;
}

bool BranchPlacer::game_continues_after(std::size_t offset) {
  const std::string_view text = cursor_.text;
  offset = skip_blank(text, offset);
  for (int lines = 0; lines < kMaxLinesOfWords && !begins_other_game(cursor_.scan, text, offset);
       ++lines) {
    const auto heading =
        cursor_.numbering().is_bracketed() ? std::nullopt : branch_heading_at(text, offset);
    if (heading && branch_point_for(*heading) > 0) return true;
    const LeadIn lead_in = scan_lead_in(text, heading ? heading->end : offset);
    if (lead_in.ends_at_move && lead_in.number) {
      const MoveNumber& number = *lead_in.number;
      if (cursor_.numbering().fills_gap(number)) return true;
      if (number.value == 1 && !number.ellipsis &&
          (has_opening_pieces(cursor_.record) || begins_new_game(number.span.offset)))
        return false;
      const std::optional<CandidateLine> other =
          best_candidate(number, moves_ahead(number.span.offset), false);
      return other && other->legal_plies > 0;
    }
    if (lead_in.ends_at_move && !heading) break;
    offset = skip_blank(text, line_end(text, offset));
  }
  return false;
}

/// Reorders the moves of a score sheet in columns, which were read row by row, by their numbers.
void BranchPlacer::sort_columns() {
  Record& record = cursor_.record;
  Numbering sorted = cursor_.numbering();
  const std::vector<int> order = sorted.sort();
  std::vector<NodeId> nodes;
  for (NodeId id = record.nodes[kRoot].next; id != kRoot && !order.empty();
       id = record.nodes[id].next)
    nodes.push_back(id);
  if (order.empty() || nodes.size() != order.size()) return;
  std::vector<MovePattern> moves;
  moves.reserve(order.size());
  for (const int ply : order) moves.push_back(record.written[nodes[ix(ply)]].pattern);
  // Keep the written order if more moves are legal that way: then the numbers are wrong, and not
  // the moves.
  const Position start = start_position(record);
  if (best_reach(start, moves) < best_reach(start, line_patterns(record, nodes.front()))) return;
  NodeId last = kRoot;
  for (const int ply : order) last = record.nodes[last].next = nodes[ix(ply)];
  record.nodes[last].next = kRoot;
  drop_unlinked_nodes(record);
  // `drop_unlinked_nodes` has renumbered the main line as nodes 1 to N.
  cursor_.play_line = {static_cast<NodeId>(order.size()), std::move(sorted)};
}

void BranchPlacer::finish() {
  if (cursor_.numbering().runs().size() > 2 && earlier_lines_.empty() && cursor_.variations.empty())
    sort_columns();
  cursor_.numbering().report_gaps(cursor_.record);
}

}  // namespace xiangqi::loose_text
