#include "formats/assemble/numbering.hpp"

#include <algorithm>
#include <numeric>

#include "formats/tokens/tag_text.hpp"
#include "messages/catalogue/readers.hpp"

namespace xiangqi::loose_text {

int Numbering::count() const { return is_known() && !counts_plies_ ? next_count() : 0; }

int Numbering::count_of(const MoveNumber& number) const {
  return counts_plies_ ? number.value : 2 * number.value + (number.ellipsis ? 1 : 0);
}

int Numbering::length_of(std::size_t run) const {
  return (run + 1 < runs_.size() ? runs_[run + 1].ply : plies_) - runs_[run].ply;
}

bool Numbering::fits(const MoveNumber& number, int further_plies) const {
  if (!is_known()) return false;
  const int count = next_count() + further_plies;
  // Black's move may repeat the number of Red's without an ellipsis.
  const bool may_lack_ellipsis =
      !counts_plies_ && (number.value == last_number_ || pairs_may_begin_with_black_);
  return count_of(number) == count ||
         (may_lack_ellipsis && number.value == count / 2 && !number.ellipsis);
}

std::optional<NextNumber> Numbering::next_number(std::string_view text, std::size_t offset,
                                                 int most_moves) const {
  constexpr std::size_t kFarthest = 16'384;
  text = text.substr(0, character_start(text, offset + kFarthest));
  for (int moves = 0; offset < text.size() && moves <= most_moves;) {
    const LeadIn lead_in = scan_lead_in(text, offset);
    if (!lead_in.ends_at_move ||
        (lead_in.number && lead_in.number->bracketed && is_known() && !is_bracketed())) {
      offset = skip_blank(text, line_end(text, offset));
      if (pgn::opens_tag(text, offset)) break;
    } else if (lead_in.number) {
      return NextNumber{*lead_in.number, moves};
    } else {
      ++moves;
      offset = lead_in.move_end;
    }
  }
  return std::nullopt;
}

std::optional<int> Numbering::ply_of(const MoveNumber& number) const {
  // The numbers of a line with more runs are too erratic to use.
  constexpr std::size_t kMaxRuns = 256;
  for (std::size_t i = runs_.size(); i-- > 0 && runs_.size() <= kMaxRuns;) {
    const NumberRun& run = runs_[i];
    // In a game that Black begins, the first move may have its number without an ellipsis.
    const int into = i == 0 && number.value == run.first.value && run.count % 2 == 1
                         ? 0
                         : count_of(number) - run.count;
    if (into >= 0 && into < length_of(i)) return run.ply + into;
  }
  return std::nullopt;
}

bool Numbering::fills_gap(const MoveNumber& number) const {
  return runs_.size() > 1 && count_of(number) > runs_.front().count &&
         count_of(number) < next_count() && !ply_of(number);
}

void Numbering::record_number(const MoveNumber& number, bool is_blacks_turn) {
  const bool is_first = !is_known();
  if (!fits(number)) {
    runs_.push_back({plies_, count_of(number) | (is_first && is_blacks_turn ? 1 : 0), number});
  } else if (pairs_may_begin_with_black_ && !number.ellipsis && next_count() % 2 == 1 &&
             number.value != last_number_) {
    --runs_.back().count;
  }
  pairs_may_begin_with_black_ = is_first && is_blacks_turn && !number.ellipsis;
  last_number_ = number.value;
}

void Numbering::count_plies() {
  counts_plies_ = true;
  pairs_may_begin_with_black_ = false;
  runs_.back().count = runs_.back().first.value;
}

void Numbering::add_plies(int plies, std::optional<int> last_number) {
  plies_ += plies;
  if (!last_number) return;
  last_number_ = *last_number;
  pairs_may_begin_with_black_ = false;
}

void Numbering::go_back_to(int ply) {
  plies_ = ply;
  while (is_known() && runs_.back().ply > ply) runs_.pop_back();
  if (is_known()) last_number_ = counts_plies_ ? next_count() : next_count() / 2;
}

std::vector<int> Numbering::sort() {
  if (runs_.size() < 3 || runs_.front().ply != 0) return {};
  std::vector<std::size_t> order(runs_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return runs_[a].count < runs_[b].count; });
  if (order.front() != 0 || std::is_sorted(order.begin(), order.end())) return {};
  std::vector<int> plies;
  std::vector<NumberRun> sorted;
  int next = 0;
  for (const std::size_t i : order) {
    if (runs_[i].count < std::exchange(next, runs_[i].count + length_of(i))) return {};
    sorted.push_back({static_cast<int>(plies.size()), runs_[i].count, runs_[i].first});
    for (int ply = 0; ply < length_of(i); ++ply) plies.push_back(runs_[i].ply + ply);
  }
  runs_ = std::move(sorted);
  return plies;
}

void Numbering::report_gaps(Record& record) const {
  constexpr std::size_t kMaxDoubts = 20;
  for (std::size_t i = 1; i < runs_.size() && record.number_doubts.size() < kMaxDoubts; ++i) {
    const auto& [ply, count, number] = runs_[i];
    const int due = runs_[i - 1].count + length_of(i - 1);
    const bool is_uneven = counts_plies_ ? count != due : (count - due) % 2 != 0;
    // It is no gap if the numbers were too low for a while and now return to the true count.
    if ((count <= due && !is_uneven) || count - ply == runs_.front().count - runs_.front().ply)
      continue;
    doubt_numbers(record,
                  count - due < 2 ? msg::kUnevenMoves(number.value)
                                  : msg::kNumberGap(number.value, counts_plies_ ? due : due / 2),
                  number.span);
  }
}

}  // namespace xiangqi::loose_text
