#include "openings/side_pattern.hpp"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <utility>

#include "notation/routes.hpp"

namespace xiangqi {
namespace {

constexpr MoveToken pack_token(Kind kind, int file, Direction direction, int number) {
  const int way = static_cast<int>(direction) + 1;
  return static_cast<MoveToken>(((static_cast<int>(kind) * 10 + file) * 3 + way) * 10 + number);
}

bool is_among(MoveToken token, const MoveChoice& choice) {
  return std::find(choice.begin(), choice.end(), token) != choice.end();
}

}  // namespace

MoveToken move_token(Piece piece, Move move) {
  const Side side = piece.side();
  const int ranks = (move.to.rank() - move.from.rank()) * forward(side);
  const Direction way = ranks > 0 ? Direction::kForward : Direction::kBack;
  const bool along_file = move.from.file() == move.to.file();
  return pack_token(piece.kind(), file_number(side, move.from.file()),
                    ranks == 0 ? Direction::kSideways : way,
                    along_file ? distance(ranks, 0) : file_number(side, move.to.file()));
}

std::optional<MoveToken> move_token(const MovePattern& written) {
  if ((written.traits & trait::kRelative) == 0 || written.tandem != Tandem::kAny ||
      written.file < 1 || written.file > kFiles)
    return std::nullopt;
  const int way = static_cast<int>(written.direction);
  const bool leaps = written.kind >= Kind::kAdvisor && written.kind <= Kind::kHorse;
  const int files = leaps || way == 0 ? written.number - written.file : 0;
  int ranks = written.number;
  if (leaps) ranks = written.kind == Kind::kHorse ? 3 - distance(files, 0) : distance(files, 0);
  if (ranks < 0 || !is_move_shape(Piece(Side::kRed, written.kind), files, ranks * way))
    return std::nullopt;
  return pack_token(written.kind, written.file, written.direction, written.number);
}

void SidePattern::add(MoveGroup group) {
  assert(group.needed.size() <= SideMoves::kMax);
  needed_ += group.needed.size();
  for (const MoveChoice& choice : group.needed)
    filter_ |= choice.size() == 1 ? filter_bit_of(choice.front()) : 0;
  groups_.push_back(std::move(group));
}

std::optional<std::size_t> SidePattern::moves_missing(const SideMoves& moves) const {
  std::size_t missing = needed_;
  std::size_t next = 0;
  for (const MoveGroup& group : groups_) {
    const std::size_t size = group.needed.size();
    std::bitset<SideMoves::kMax> made;
    for (std::size_t left = size; left > 0;) {
      if (next == moves.count) return missing;
      const MoveToken token = moves.tokens[next++];
      std::size_t i = 0;
      while (i < size && (made[i] || !is_among(token, group.needed[i]))) ++i;
      if (i < size) {
        made[i] = true;
        --left;
        --missing;
      } else if (!is_among(token, group.allowed)) {
        return std::nullopt;
      }
    }
  }
  return missing;
}

}  // namespace xiangqi
