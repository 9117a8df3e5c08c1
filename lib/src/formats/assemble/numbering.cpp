#include "formats/assemble/numbering.hpp"

#include <algorithm>

#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {
namespace {

/// The character that ends at the offset; its size is 0 at the floor.
Character character_before(std::string_view text, std::size_t floor, std::size_t offset) {
  if (offset <= floor) return {};
  return folded_at(text, std::max(floor, character_start(text, offset - 1)));
}

std::optional<MoveNumber> number_of(const Record& record, NodeId node) {
  if (node == kRoot) return std::nullopt;
  const Span parent = record.written[record.written[node].parent].span;
  return number_before(record.text, end_of(parent), record.written[node].span.offset);
}

}  // namespace

std::optional<MoveNumber> number_before(std::string_view text, std::size_t floor,
                                        std::size_t offset) {
  int dots = 0;
  Character c = character_before(text, floor, offset);
  for (; is_separator(c.code) || c.code == '.' || c.code == U'…';
       c = character_before(text, floor, offset)) {
    offset -= c.size;
    dots += c.code == U'…' ? 3 : static_cast<int>(c.code == '.' || c.code == U'、');
  }
  MoveNumber number{0, offset, dots > 0, dots > 1};
  // The digits are read backwards. Those of an absurd number are passed, and not added.
  for (int scale = 1; is_digit(c.code); c = character_before(text, floor, number.begin)) {
    number.value += scale * static_cast<int>(c.code - '0');
    scale = scale < 1'000'000 ? scale * 10 : 0;
    number.begin -= c.size;
  }
  const bool ends_a_word =
      c.code == '$' || (!number.dotted && (is_han(c.code) || is_letter(c.code)));
  return number.begin == offset || ends_a_word ? std::nullopt : std::optional(number);
}

std::optional<NextNumber> next_number(std::string_view text, std::size_t offset) {
  constexpr std::size_t kFarthest = 16'384;
  constexpr int kMostUnnumbered = 3;
  const std::size_t end = character_start(text, offset + kFarthest);
  text = text.substr(0, end);
  int moves = 0;
  for (MovePattern pattern; offset < end && moves <= kMostUnnumbered;) {
    const LeadIn lead_in = scan_lead_in(text, offset);
    if (!lead_in.ends_at_move) {
      offset = skip_blank(text, line_end(text, offset));
      if (pgn::opens_tag(text, offset)) break;
    } else if (const std::optional<MoveNumber> number = number_before(text, offset, lead_in.end)) {
      return NextNumber{*number, moves};
    } else {
      ++moves;
      offset = lead_in.end + scan_move(text.substr(lead_in.end), pattern);
    }
  }
  return std::nullopt;
}

Numbering::Numbering(const Record& record, NodeId last, int plies, bool black_first)
    : half_moves_(plies + static_cast<int>(black_first)) {
  constexpr int kPliesLookedBack = 3;
  for (; last != kRoot && !last_number_ && plies_since_ < kPliesLookedBack; ++plies_since_) {
    last_number_ = number_of(record, last);
    last = record.written[last].parent;
  }
  if (!last_number_) return;
  const bool is_blacks = (half_moves_ - plies_since_) % 2 == 1;
  pairs_start_with_black_ = black_first && is_blacks && !last_number_->ellipsis;
  // A few programs number every ply.
  const auto is_numbered = [&](NodeId node, int value) {
    const std::optional<MoveNumber> number = number_of(record, node);
    return number && number->value == value && !number->ellipsis;
  };
  const NodeId earlier = record.written[last].parent;
  counts_plies_ = is_numbered(last, last_number_->value - 1) &&
                  (earlier == kRoot ? !black_first : is_numbered(earlier, last_number_->value - 2));
}

bool Numbering::fits(MoveNumber number, int further_plies) const {
  if (!last_number_) return false;
  // The number must have risen by as much as the plies since the last one call for.
  const int steps = number.value - last_number_->value;
  const int plies = plies_since_ + further_plies;
  const int now = half_moves_ + further_plies;
  if (counts_plies_) return steps == plies;
  if (pairs_start_with_black_ && !number.ellipsis && plies == 2 * steps) return true;
  return steps == now / 2 - (now - plies) / 2 && (now % 2 == 1 || !number.ellipsis);
}

}  // namespace xiangqi::loose_text
