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
constexpr int kMostLinesOfWords = 12;

bool begins_other_game(const TextScan& scan, std::string_view text, std::size_t offset) {
  return offset == text.size() || pgn::opens_tags(text, offset) || record_begins(scan, offset) ||
         is_certain_start(text, offset);
}

}  // namespace

/// The next moves from the offset, as long as their numbers run on. There are enough to test where
/// they are legal.
std::vector<MovePattern> Branches::moves_ahead(std::size_t offset) const {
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
Line Branches::line_up_to(const Line& line, int ply) {
  Line shorter = line;
  for (int i = line.numbering.plies(); i > ply; --i, --cursor_.plies_left_to_try)
    shorter.last = cursor_.record.written[shorter.last].parent;
  shorter.numbering.go_back_to(ply);
  return shorter;
}

/// The ply at which the earlier siblings of this heading's branch began, if it has any.
std::optional<int> Branches::fork_for(const BranchHeading& heading) const {
  const auto fork = std::find_if(forks_.rbegin(), forks_.rend(),
                                 [&](Fork each) { return each.style == heading.style; });
  return heading.is_first || fork == forks_.rend() ? std::nullopt : std::optional(fork->ply);
}

bool Branches::is_next_branch(std::size_t offset) const {
  const std::optional<BranchHeading> heading =
      cursor_.numbering().is_bracketed() ? std::nullopt : branch_heading_at(cursor_.text, offset);
  return heading && (fork_for(*heading) > 0 || (heading->is_named && !heading->is_first));
}

bool Branches::read_heading(const BranchHeading& heading, bool in_quotation) {
  const std::string_view text = cursor_.text;
  const std::size_t begin = cursor_.at;
  const LeadIn own = scan_lead_in(text, heading.end);
  std::size_t below = begin;
  LeadIn first;
  for (int lines = 0; lines < kMostLinesOfWords && !first.ends_at_move; ++lines) {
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
    const int fork = fork_for(heading).value_or(cursor_.numbering().plies());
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
                                   : !first.number && supposes(line_at(text, begin));
  if (is_quoted) return false;
  cursor_.at = plays_own ? heading.end : below;
  if (!plays_own) cursor_.line = line_start(text, below);
  cursor_.number.reset();
  heading_ = {heading, Span::between(begin, cursor_.at)};
  return true;
}

bool Branches::begins_new_game(std::size_t offset) {
  const std::vector<MovePattern> moves = moves_ahead(offset);
  const std::size_t as_new = best_reach(Position(), moves);
  // The numbers may restart on each page of one game, so moves that are legal only as a
  // continuation are no new game.
  const std::size_t as_more = cursor_.reach_after(cursor_.play.last, moves);
  if (as_more == moves.size() && as_more > as_new) return false;
  // A puzzle may have a second solution, numbered from 1 again.
  const std::size_t as_branch =
      has_opening_pieces(cursor_.record) ? 0 : cursor_.reach_after(kRoot, moves);
  const bool has_ended = cursor_.record.result_span.size != 0;
  return as_branch == 0 || as_new > as_branch || (has_ended && as_new == moves.size());
}

bool Branches::fits_only_as_new_game(std::size_t offset) {
  constexpr std::size_t kFewestMoves = 6;
  const LeadIn first = scan_lead_in(cursor_.text, offset);
  if (cursor_.bounds != Bounds::kOpen || !first.ends_at_move ||
      best_reach(Position(), {&first.pattern, 1}) == 0)
    return false;
  const std::vector<MovePattern> moves = moves_ahead(offset);
  return moves.size() >= kFewestMoves && best_reach(Position(), moves) == moves.size() &&
         cursor_.reach_after(cursor_.play.last, moves) < moves.size();
}

/// The best line other than the current one for moves with this number. A candidate resumes an
/// earlier line at its end or, unless `only_resumes`, branches off at a move that has this number.
std::optional<Branches::Option> Branches::best_option(const MoveNumber& number,
                                                      const std::vector<MovePattern>& moves,
                                                      bool only_resumes) {
  constexpr std::ptrdiff_t kLinesLookedAt = 8;
  std::vector<const Line*> lines{&cursor_.play};
  if (main_line_) lines.push_back(&*main_line_);
  for (auto line = earlier_lines_.rbegin();
       line != earlier_lines_.rend() && line - earlier_lines_.rbegin() < kLinesLookedAt; ++line)
    lines.push_back(&*line);
  std::optional<Option> best;
  std::tuple<std::size_t, bool, bool> best_merit;
  std::vector<NodeId> tried{cursor_.play.last};
  for (const Line* const line : lines) {
    const bool resumes = line != &cursor_.play && line->numbering.fits(number);
    const std::optional<int> ply = resumes        ? line->numbering.plies()
                                   : only_resumes ? std::nullopt
                                                  : line->numbering.ply_of(number);
    if (!ply || cursor_.plies_left_to_try <= 0) continue;
    Option option{line_up_to(*line, *ply)};
    if (std::find(tried.begin(), tried.end(), option.line.last) != tried.end()) continue;
    tried.push_back(option.line.last);
    option.reach = cursor_.reach_after(option.line.last, moves);
    const bool is_expected = resumes || (line == &cursor_.play &&
                                         std::any_of(forks_.begin(), forks_.end(),
                                                     [&](Fork fork) { return fork.ply == ply; }));
    const std::tuple merit(option.reach, is_expected, line->is_main);
    const bool ties = best && best->reach == option.reach && option.reach > 0 && !is_expected &&
                      !std::get<1>(best_merit);
    if (!best || merit > best_merit) {
      best = std::move(option);
      best_merit = merit;
    }
    best->is_rivalled = best->is_rivalled || ties;
  }
  return best;
}

Branches::Placement Branches::place_without_number(const Heading& heading) {
  if (heading.mark.is_first || cursor_.numbering().fits(cursor_.next_number(cursor_.at))) return {};
  const std::optional<int> fork = fork_for(heading.mark);
  if (fork && *fork < cursor_.numbering().plies() && cursor_.plies_left_to_try > 0) {
    const std::vector<MovePattern> moves = moves_ahead(cursor_.at);
    Line line = line_up_to(cursor_.play, *fork);
    if (cursor_.reach_after(line.last, moves) >= cursor_.reach_after(cursor_.play.last, moves))
      return {.line = std::move(line)};
  }
  // A bare （二） with no （一） before it in this game may be the number of the next game in a
  // collection.
  if (!fork && !heading.mark.is_named && fits_only_as_new_game(cursor_.at))
    return {.new_game = heading.span.offset};
  cursor_.warn(Code::kUncertainReading, heading.span, msg::kBranchWithoutPlace());
  return {};
}

/// Whether this unexpected number shows that the text numbers every ply, as in "1. a 2. b 3. c" or
/// "1. a b 3. c d".
bool Branches::numbers_count_plies(const MoveNumber& number,
                                   const std::optional<NextNumber>& next) const {
  const Numbering& so_far = cursor_.numbering();
  const int plies = so_far.plies() - so_far.stretches().back().ply;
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
bool Branches::number_never_changes(const MoveNumber& number, const std::optional<NextNumber>& next,
                                    const std::vector<MovePattern>& moves) {
  if (!cursor_.numbering().is_constant() || number.value != cursor_.numbering().last_number() ||
      (next && next->number.value != number.value))
    return false;
  if (numbers_repeat_) return true;
  return (next ? !next->number.ellipsis : !cursor_.is_set_apart) &&
         cursor_.reach_after(cursor_.play.last, moves) >= best_reach(Position(), moves);
}

/// Places a move whose number is not the one that was due.
Branches::Placement Branches::place_odd_number(const MoveNumber& number) {
  const std::optional<NextNumber> next = cursor_.next_number(cursor_.at);
  if (!heading_ && cursor_.numbering().fits(next)) return {.has_wrong_number = true};
  if (!heading_ && numbers_count_plies(number, next)) {
    cursor_.play.numbering.count_plies();
    return {};
  }
  const std::vector<MovePattern> moves = moves_ahead(number.span.offset);
  if (!heading_ && number_never_changes(number, next, moves)) {
    numbers_repeat_ = true;
    cursor_.play.numbering.forget();
    return {};
  }
  if (number.value == 1 && !number.ellipsis && cursor_.bounds == Bounds::kOpen &&
      begins_new_game(number.span.offset))
    return {.new_game = heading_ ? heading_->span.offset : number.span.offset};
  return place_by_legality(number, moves);
}

/// Places a move whose number also fits an earlier place in the game, by comparing how many of the
/// moves are legal there and at the end of the current line.
Branches::Placement Branches::place_by_legality(const MoveNumber& number,
                                                const std::vector<MovePattern>& moves) {
  const bool is_apart = heading_ || cursor_.is_set_apart;
  // If the number is simply the next one, the previous number had an extra move under it. That is
  // no branch.
  if (!is_apart && number.value == cursor_.numbering().last_number() + 1 &&
      cursor_.numbering().ply_of(number))
    return {};
  std::optional<Option> other = best_option(number, moves, false);
  if (!other) return {};
  const std::size_t stay = cursor_.reach_after(cursor_.play.last, moves);
  // The same number twice in a row is often a typing mistake, and so is a repeated row of two
  // moves.
  const bool is_twice = number.value == cursor_.numbering().last_number() && !number.ellipsis &&
                        cursor_.numbering().number_is_due();
  const Written& last = cursor_.record.written[cursor_.play.last];
  const bool is_doubled = is_twice && !is_apart && moves.size() > 1 &&
                          is_same_move(moves[1], last.pattern) &&
                          is_same_move(moves[0], cursor_.record.written[last.parent].pattern);
  const bool leaves =
      !is_doubled && (heading_ || other->reach > stay ||
                      (other->reach == stay && (is_apart || (stay > 0 && !is_twice))));
  const bool ties = stay > 0 && (other->reach == stay || is_doubled);
  const bool is_announced =
      heading_ || (is_apart && number.value <= cursor_.numbering().last_number());
  if (leaves ? other->is_rivalled || (ties && !is_announced) : ties || (is_apart && stay > 0))
    cursor_.warn(Code::kUncertainReading, number.span,
                 leaves ? msg::kReadAsBranch(number.value) : msg::kReadAsSameLine(number.value));
  return leaves ? Placement{.line = std::move(other->line)} : Placement();
}

/// After Red's third move, another "3." may number Black's reply or an alternative third move for
/// Red. Returns true for the alternative.
bool Branches::replaces_reds_move(const MoveNumber& number) const {
  if (number.ellipsis || cursor_.numbering().number_is_due()) return false;
  if (heading_) return !heading_->mark.is_first;
  if (!cursor_.is_set_apart && !cursor_.is_first_on_line()) return false;
  const std::vector<MovePattern> moves = moves_in_a_row(cursor_.text, cursor_.at, 2, false);
  const auto has_reds_numeral = [](const MovePattern& move) {
    return (move.side_marks & side_mark::kRedNumeral) != 0;
  };
  const std::vector<Written>& written = cursor_.record.written;
  return moves.size() != 1 ||
         (has_reds_numeral(moves[0]) && cursor_.is_blacks_turn() &&
          !has_reds_numeral(written[written[cursor_.play.last].parent].pattern));
}

Branches::Placement Branches::place_move() {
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
                          !number.ellipsis && cursor_.bounds == Bounds::kOpen;
    return restarts && begins_new_game(number.span.offset)
               ? Placement{.new_game = number.span.offset}
               : Placement();
  }
  if (!so_far.fits(number) || replaces_reds_move(number)) return place_odd_number(number);
  if (!main_line_ || !cursor_.is_set_apart) return {};
  // The number fits the current branch, but it may also be the number at which an earlier line was
  // interrupted.
  const std::vector<MovePattern> moves = moves_ahead(number.span.offset);
  std::optional<Option> other = best_option(number, moves, true);
  if (!other) return {};
  const std::size_t stay = cursor_.reach_after(cursor_.play.last, moves);
  if (other->reach == stay && forks_.empty())
    cursor_.warn(Code::kUncertainReading, number.span, msg::kReadAsSameLine(number.value));
  return other->reach > stay ? Placement{.line = std::move(other->line)} : Placement();
}

void Branches::go_to(Placement placement) {
  if (placement.line) {
    cursor_.numbering().report_gaps(cursor_.record);
    if (cursor_.play.is_main && cursor_.record.nodes[cursor_.play.last].next == kRoot)
      main_line_ = cursor_.play;
    cursor_.plies_left_to_try -= std::ssize(cursor_.numbering().stretches());
    earlier_lines_.push_back(std::exchange(cursor_.play, std::move(*placement.line)));
    std::erase_if(forks_, [&](Fork fork) { return fork.ply > cursor_.numbering().plies(); });
    is_following_ = true;
    cursor_.awaiting_first_move = cursor_.record.nodes[cursor_.play.last].next != kRoot;
  }
  if (const std::optional<Heading> heading = std::exchange(heading_, std::nullopt)) {
    cursor_.keep_comment(trim(text_of(cursor_.record, heading->span)));
    constexpr std::size_t kMostForks = 64;
    if ((heading->mark.is_first || placement.line) && forks_.size() < kMostForks &&
        fork_for(heading->mark) != cursor_.numbering().plies())
      forks_.push_back({heading->mark.style, cursor_.numbering().plies()});
  }
  if (cursor_.number && !placement.has_wrong_number)
    cursor_.play.numbering.note(*cursor_.number, cursor_.is_blacks_turn());
}

bool Branches::follow(const MovePattern& move) {
  if (!is_following_) return false;
  const Record& record = cursor_.record;
  const NodeId first = record.nodes[cursor_.play.last].next;
  NodeId reply = first;
  while (reply != kRoot && !is_same_move(record.written[reply].pattern, move) &&
         --cursor_.plies_left_to_try > 0)
    reply = record.nodes[reply].alternative;
  is_following_ = reply != kRoot && is_same_move(record.written[reply].pattern, move);
  cursor_.play.is_main =
      cursor_.play.is_main && (first == kRoot || (is_following_ && reply == first));
  if (is_following_) cursor_.play.last = reply;
  return is_following_;
}

bool Branches::goes_on_after(std::size_t offset) {
  const std::string_view text = cursor_.text;
  offset = skip_blank(text, offset);
  for (int lines = 0; lines < kMostLinesOfWords && !begins_other_game(cursor_.scan, text, offset);
       ++lines) {
    const auto heading =
        cursor_.numbering().is_bracketed() ? std::nullopt : branch_heading_at(text, offset);
    if (heading && fork_for(*heading) > 0) return true;
    const LeadIn lead_in = scan_lead_in(text, heading ? heading->end : offset);
    if (lead_in.ends_at_move && lead_in.number) {
      const MoveNumber& number = *lead_in.number;
      if (cursor_.numbering().fills_gap(number)) return true;
      if (number.value == 1 && !number.ellipsis &&
          (has_opening_pieces(cursor_.record) || begins_new_game(number.span.offset)))
        return false;
      const std::optional<Option> other =
          best_option(number, moves_ahead(number.span.offset), false);
      return other && other->reach > 0;
    }
    if (lead_in.ends_at_move && !heading) break;
    offset = skip_blank(text, line_end(text, offset));
  }
  return false;
}

/// Reorders the moves of a score sheet in columns, which were read row by row, by their numbers.
void Branches::sort_columns() {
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
  cursor_.play = {static_cast<NodeId>(order.size()), std::move(sorted)};
}

void Branches::finish() {
  if (cursor_.numbering().stretches().size() > 2 && earlier_lines_.empty() &&
      cursor_.variations.empty())
    sort_columns();
  cursor_.numbering().report_gaps(cursor_.record);
}

}  // namespace xiangqi::loose_text
