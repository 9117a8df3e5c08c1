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

int Numbering::length_of(std::size_t stretch) const {
  return (stretch + 1 < stretches_.size() ? stretches_[stretch + 1].ply : plies_) -
         stretches_[stretch].ply;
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
  constexpr std::size_t kMostStretches = 256;
  for (std::size_t i = stretches_.size(); i-- > 0 && stretches_.size() <= kMostStretches;) {
    const Stretch& stretch = stretches_[i];
    // In a game that Black begins, the first move may have its number without an ellipsis.
    const int into = i == 0 && number.value == stretch.first.value && stretch.count % 2 == 1
                         ? 0
                         : count_of(number) - stretch.count;
    if (into >= 0 && into < length_of(i)) return stretch.ply + into;
  }
  return std::nullopt;
}

bool Numbering::fills_gap(const MoveNumber& number) const {
  return stretches_.size() > 1 && count_of(number) > stretches_.front().count &&
         count_of(number) < next_count() && !ply_of(number);
}

void Numbering::note(const MoveNumber& number, bool is_blacks_turn) {
  const bool is_first = !is_known();
  if (!fits(number)) {
    stretches_.push_back({plies_, count_of(number) | (is_first && is_blacks_turn ? 1 : 0), number});
  } else if (pairs_may_begin_with_black_ && !number.ellipsis && next_count() % 2 == 1 &&
             number.value != last_number_) {
    --stretches_.back().count;
  }
  pairs_may_begin_with_black_ = is_first && is_blacks_turn && !number.ellipsis;
  last_number_ = number.value;
}

void Numbering::count_plies() {
  counts_plies_ = true;
  pairs_may_begin_with_black_ = false;
  stretches_.back().count = stretches_.back().first.value;
}

void Numbering::add_plies(int plies, std::optional<int> last_number) {
  plies_ += plies;
  if (!last_number) return;
  last_number_ = *last_number;
  pairs_may_begin_with_black_ = false;
}

void Numbering::go_back_to(int ply) {
  plies_ = ply;
  while (is_known() && stretches_.back().ply > ply) stretches_.pop_back();
  if (is_known()) last_number_ = counts_plies_ ? next_count() : next_count() / 2;
}

std::vector<int> Numbering::sort() {
  if (stretches_.size() < 3 || stretches_.front().ply != 0) return {};
  std::vector<std::size_t> order(stretches_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return stretches_[a].count < stretches_[b].count;
  });
  if (order.front() != 0 || std::is_sorted(order.begin(), order.end())) return {};
  std::vector<int> plies;
  std::vector<Stretch> sorted;
  int next = 0;
  for (const std::size_t i : order) {
    if (stretches_[i].count < std::exchange(next, stretches_[i].count + length_of(i))) return {};
    sorted.push_back({static_cast<int>(plies.size()), stretches_[i].count, stretches_[i].first});
    for (int ply = 0; ply < length_of(i); ++ply) plies.push_back(stretches_[i].ply + ply);
  }
  stretches_ = std::move(sorted);
  return plies;
}

void Numbering::report_gaps(Record& record) const {
  constexpr std::size_t kMostDoubts = 20;
  for (std::size_t i = 1; i < stretches_.size() && record.number_doubts.size() < kMostDoubts; ++i) {
    const auto& [ply, count, number] = stretches_[i];
    const int due = stretches_[i - 1].count + length_of(i - 1);
    const bool is_uneven = counts_plies_ ? count != due : (count - due) % 2 != 0;
    // It is no gap if the numbers were too low for a while and now return to the true count.
    if ((count <= due && !is_uneven) ||
        count - ply == stretches_.front().count - stretches_.front().ply)
      continue;
    doubt_numbers(record,
                  count - due < 2 ? msg::kUnevenMoves(number.value)
                                  : msg::kNumberGap(number.value, counts_plies_ ? due : due / 2),
                  number.span);
  }
}

}  // namespace xiangqi::loose_text
