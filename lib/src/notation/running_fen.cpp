#include "notation/running_fen.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

#include "rules/board.hpp"
#include "rules/letters.hpp"

namespace xiangqi {

namespace {

/// The layout of a rank's text in a FEN, which depends only on which points are occupied.
struct RankLayout {
  /// An offset past the end of any rank's text, where the letters of empty points are written.
  static constexpr std::uint8_t kUnusedOffset = 14;

  /// The rank's text with the digits for runs of empty points filled in.
  std::array<char, 10> counts{};
  /// For each file, the offset of its piece's letter in the text.
  std::array<std::uint8_t, kFiles> places{};
  std::uint8_t size = 0;
};
constexpr auto kRankLayouts = [] {
  std::array<RankLayout, std::size_t{1} << ix(kFiles)> layouts{};
  for (LineMask occupied = 0; occupied < layouts.size(); ++occupied) {
    RankLayout& layout = layouts[occupied];
    for (int file = 0; file < kFiles; ++file) {
      const bool is_empty = (occupied & bit(file)) == 0;
      layout.places[ix(file)] = is_empty ? RankLayout::kUnusedOffset : layout.size;
      if (is_empty && file > 0 && (occupied & bit(file - 1)) == 0) {
        ++layout.counts[layout.size - 1U];
      } else {
        layout.counts[layout.size++] = '1';
      }
    }
  }
  return layouts;
}();

}  // namespace

// A letter is written for every point, even an empty one, because the processor could not predict a
// branch on whether the point is occupied.
XIANGQI_ALWAYS_INLINE inline void RunningFen::update_rank_text(int rank) {
  const RankLayout& layout = kRankLayouts[occupied_[ix(rank)]];
  RankText& text = ranks_[ix(rank)];
  std::memcpy(text.letters.data(), layout.counts.data(), layout.counts.size());
  for (std::size_t file = 0; file < kFiles; ++file)
    text.letters[layout.places[file]] =
        fen_letter(setup_.pieces[Point(static_cast<int>(file), 0).index() + ix(rank)]);
  text.letters[layout.size] = rank > 0 ? '/' : ' ';
  text.size = static_cast<unsigned char>(layout.size + 1);
}

void RunningFen::start(const Setup& setup) {
  setup_ = setup;
  for (int rank = 0; rank < kRanks; ++rank) {
    LineMask occupied = 0;
    for (int file = 0; file < kFiles; ++file) occupied |= setup[{file, rank}] ? bit(file) : 0;
    occupied_[ix(rank)] = occupied;
    update_rank_text(rank);
  }
}

void RunningFen::play(Move move) {
  const Piece captured = std::exchange(setup_[move.to], std::exchange(setup_[move.from], Piece()));
  setup_.quiet_plies = (setup_.quiet_plies + 1) * static_cast<int>(!captured);
  setup_.move_number += static_cast<int>(setup_.side_to_move);
  setup_.side_to_move = opponent(setup_.side_to_move);
  occupied_[ix(move.from.rank())] &= ~bit(move.from.file());
  occupied_[ix(move.to.rank())] |= bit(move.to.file());
  update_rank_text(move.from.rank());
  update_rank_text(move.to.rank());
}

char* RunningFen::put(char* out) const {
  constexpr std::size_t kLongestNumber = 11;
  for (auto rank = ranks_.rbegin(); rank != ranks_.rend(); ++rank) {
    std::memcpy(out, &*rank, sizeof *rank);
    out += rank->size;
  }
  *out++ = setup_.side_to_move == Side::kRed ? 'w' : 'b';
  out = std::copy_n(" - - ", 5, out);
  out = std::to_chars(out, out + kLongestNumber, setup_.quiet_plies).ptr;
  *out++ = ' ';
  return std::to_chars(out, out + kLongestNumber, setup_.move_number).ptr;
}

}  // namespace xiangqi
