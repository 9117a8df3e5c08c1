#include "rules/forcing_moves.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "rules/move_generator.hpp"

namespace xiangqi {
namespace {

/// Some of the points on the file and the rank through a centre.
struct Cross {
  LineMask ranks = 0;  ///< The points on the centre's file.
  LineMask files = 0;  ///< The points on the centre's rank.
};

/// Like `tables::kTargets`, but `[piece][origin][rank]` is a mask of files.
using TargetsByRank = std::array<std::array<std::array<std::uint16_t, kRanks>, Point::kIndexLimit>,
                                 Piece::kIndexLimit>;

const TargetsByRank& targets_by_rank() {
  static const TargetsByRank table = [] {
    TargetsByRank result{};
    for (std::size_t piece = 0; piece < result.size(); ++piece) {
      for (const Point from : kPoints) {
        for (int file = 0; file < kFiles; ++file) {
          for (LineMask ranks = tables::kTargets[piece][from.index()][ix(file)]; ranks != 0;
               ranks &= ranks - 1)
            result[piece][from.index()][ix(lowest_bit_index(ranks))] |=
                static_cast<std::uint16_t>(bit(file));
        }
      }
    }
    return result;
  }();
  return table;
}

/// Like `for_each_point`, but with two loops in place of nine. The processor cannot predict when a
/// loop ends, and here that is most of the cost.
template <class Visit>
XIANGQI_ALWAYS_INLINE inline void for_each_piece(const Board& board, Side side, Visit&& visit) {
  constexpr int kFilesInWord = 6;
  std::array<std::uint64_t, 2> words{};
  for (int file = 0; file < kFiles; ++file)
    words[ix(file / kFilesInWord)] |= std::uint64_t{on_file(board, side, file)}
                                      << ix(file % kFilesInWord * kRanks);
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (std::uint64_t left = words[word]; left != 0; left &= left - 1)
      visit(kPoints[word * kFilesInWord * kRanks + ix(std::countr_zero(left))]);
  }
}

/// A horse's eight moves, as files and ranks.
constexpr std::array<std::pair<int, int>, 8> kHorseSteps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// Which of the `kHorseSteps` from a centre end on a point that a horse can reach, with a bit for
/// each step. The index is `Point::kIndexLimit` + the index of the horse's point - the centre's.
constexpr auto kSharedHorseTargets = [] {
  std::array<std::uint8_t, 2 * Point::kIndexLimit> masks{};
  for (std::size_t i = 0; i < kHorseSteps.size(); ++i) {
    for (const auto& [files, ranks] : kHorseSteps) {
      const int offset = (kHorseSteps[i].first + files) * 16 + kHorseSteps[i].second + ranks;
      masks[Point::kIndexLimit + ix(offset)] |= static_cast<std::uint8_t>(1U << i);
    }
  }
  return masks;
}();

// A set of targets around a centre is one mask. It has a bit for each rank of the centre's file,
// then for each file of its rank, and then for each of the `kHorseSteps` from it.
constexpr unsigned kFirstFileBit = kRanks;
constexpr unsigned kFirstHorseBit = kRanks + kFiles;

/// How to get a target's index from the centre's: which of its bits to keep, and what to add.
struct TargetRecipe {
  int kept;
  int added;
};
constexpr auto kTargetRecipes = [] {
  std::array<TargetRecipe, kFirstHorseBit + kHorseSteps.size()> recipes{};
  std::size_t count = 0;
  for (int rank = 0; rank < kRanks; ++rank) recipes[count++] = {0xF0, rank};
  for (int file = 0; file < kFiles; ++file) recipes[count++] = {0x0F, file * 16};
  for (const auto& [files, ranks] : kHorseSteps) recipes[count++] = {0xFF, files * 16 + ranks};
  return recipes;
}();

constexpr Point point_with_index(int index) { return {index >> 4, index & 15}; }

/// Finds one side's pseudo-legal moves to points around a centre. It first notes each piece's
/// targets on an empty board, without a branch, and then tests all of them in one loop.
class MovesAroundPoint {
 public:
  MovesAroundPoint(const Board& board, Side side, Point centre)
      : board_(board), side_(side), centre_(centre) {}

  /// Notes the piece's moves to the cross, and to the ends of those `kHorseSteps` whose bit is set.
  XIANGQI_ALWAYS_INLINE void aim(Point from, Piece piece, Cross cross, unsigned horse_steps = 0) {
    const unsigned targets =
        (cross.ranks & targets_on_file(piece, from, centre_.file())) |
        (cross.files & by_rank_[piece.index()][from.index()][ix(centre_.rank())]) << kFirstFileBit |
        (horse_steps & kSharedHorseTargets[Point::kIndexLimit + from.index() - centre_.index()])
            << kFirstHorseBit;
    aims_[count_] = {static_cast<int>(from.index()), targets};
    count_ += targets != 0 ? 1 : 0;
  }

  /// Adds those of the noted moves that nothing blocks.
  XIANGQI_ALWAYS_INLINE void add_to(std::vector<Move>& moves) {
    for (std::size_t i = 0; i < count_;) {
      const auto [from, targets] = aims_[i];
      const TargetRecipe recipe = kTargetRecipes[ix(lowest_bit_index(targets))];
      const Move move{
          point_with_index(from),
          point_with_index((static_cast<int>(centre_.index()) & recipe.kept) + recipe.added)};
      if (can_reach(board_, move, piece_on(board_, move.from), side_)) moves.push_back(move);
      aims_[i].targets &= targets - 1;
      i += (targets & (targets - 1)) == 0 ? 1 : 0;
    }
  }

 private:
  /// The origin is an index and not a `Point`, so that `aims_` need not be zeroed.
  struct Aim {
    int from;
    unsigned targets;
  };

  const Board& board_;
  Side side_;
  Point centre_;
  const TargetsByRank& by_rank_ = targets_by_rank();
  std::array<Aim, kPoints.size()> aims_;
  std::size_t count_ = 0;
};

void add_moves_from(const Board& board, Side side, Point from, std::vector<Move>& moves) {
  PseudoLegalMoves(board, side).for_each_target(from, [&](Point to) {
    moves.push_back({from, to});
  });
}

/// Which of the `kHorseSteps` from the general end on a point from which a horse would check him.
unsigned open_horse_steps(const Board& board, Point general) {
  unsigned steps = 0;
  for (std::size_t i = 0; i < kHorseSteps.size(); ++i) {
    const auto [files, ranks] = kHorseSteps[i];
    const LineMask leg = ranks > 0 ? bit(general.rank()) << 1U : bit(general.rank()) >> 1U;
    const LineMask blocked = on_file(board, general.file() + (files > 0 ? 1 : -1)) & leg;
    const auto exists = static_cast<unsigned>(ix(general.rank() + ranks) < kRanks);
    steps |= (exists & static_cast<unsigned>(blocked == 0)) << i;
  }
  return steps;
}

/// The places on the general's file or rank that matter for a check along that line.
struct LineOfFire {
  /// Where a new piece would be the screen of a cannon that now faces the general.
  LineMask screens = 0;
  LineMask chariots = 0;  ///< Where a chariot would give check.
  LineMask cannons = 0;   ///< Where a cannon would give check.
  /// The pieces that uncover a check if they leave the line.
  LineMask uncovering = 0;
};

/// `attacker` is the masks of the checking side on the line, and `place` is the enemy general's.
XIANGQI_ALWAYS_INLINE inline LineOfFire line_of_fire(const LineBitboards& attacker,
                                                     LineMask occupied, int place, int length) {
  const LineMask cannons = attacker[ix(Kind::kCannon)];
  const LineMask chariots = attacker[ix(Kind::kChariot)];
  const LineMask seen = tables::kVisiblePieces[ix(place)][occupied];
  const LineMask first = seen & 0xFFFFU;
  const LineMask second = seen >> 16U;
  LineOfFire line;
  line.chariots = open_places(first, place, length) | first;
  line.cannons = (open_places(second, place, length) | second) & ~line.chariots;
  if ((cannons | chariots) == 0) return line;
  const LineMask third = tables::kVisiblePieces[ix(place)][occupied ^ first] >> 16U;
  for (const LineMask half : {bit(place) - 1, ~(bit(place) - 1)}) {
    if ((first & cannons & half) != 0) {
      line.screens |= (line.chariots ^ first) & half;
      // That cannon can also jump away from the general, and leave the second piece as its screen.
      line.cannons |= third & half;
    }
    if ((second & chariots & half) != 0) line.uncovering |= first & half;
    if ((third & cannons & half) != 0) line.uncovering |= (first | second) & half;
  }
  return line;
}

/// Calls `visit(point)` for each of the side's horses that is a horse's move from the target,
/// whether or not its leg is free. The target must be in a palace.
template <class Visit>
XIANGQI_ALWAYS_INLINE inline void for_each_horse_near(const Board& board, Side side, Point target,
                                                      Visit&& visit) {
  const Piece horse(side, Kind::kHorse);
  std::uint64_t found = 0;
  constexpr std::array kOffsets{-2, -1, 1, 2};
  for (std::size_t i = 0; i < kOffsets.size(); ++i) {
    const int file = target.file() + kOffsets[i];
    found |= std::uint64_t{on_file(board, horse, file) & targets_on_file(horse, target, file)}
             << (16 * i);
  }
  for (; found != 0; found &= found - 1) {
    const int index = std::countr_zero(found);
    visit(Point(target.file() + kOffsets[ix(index / 16)], index % 16));
  }
}

/// What an evasion other than a move of the general must do about one checking piece.
struct CheckToAnswer {
  Point centre;   ///< The centre of `targets`.
  Cross targets;  ///< The checking piece, and the points on which its check can be blocked.
  /// A checking cannon's screen, which may also move away. Otherwise this is the general.
  Point screen;
};

/// Finds a piece that checks the side's general. If there are two, an evasion must deal with both,
/// so either will do.
CheckToAnswer find_check(const Board& board, Side side) {
  const Side enemy = opponent(side);
  const Point general = general_of(board, side);
  // `soldiers` is a mask of `CheckMasks`.
  const auto checkers = [](const LineBitboards& line, LineMask occupied, int place,
                           std::uint64_t soldiers) {
    const LineMask seen = tables::kVisiblePieces[ix(place)][occupied];
    return (seen & (line[ix(Kind::kChariot)] | line[ix(Kind::kGeneral)])) |
           (seen >> 16U & line[ix(Kind::kCannon)]) |
           (static_cast<LineMask>(soldiers >> 48U) & line[ix(Kind::kSoldier)]);
  };
  const tables::CheckMasks& masks = tables::kCheckMasks[general.index()];
  const int file = general.file();
  const int rank = general.rank();
  if (const LineMask found =
          checkers(file_line(board, enemy, file), on_file(board, file), rank, masks.ahead)) {
    const LineMask gap = between(rank, lowest_bit_index(found));
    const LineMask screen = gap & on_file(board, file);
    return {general,
            {(gap ^ screen) | lowest_bit(found), 0},
            screen != 0 ? Point(file, lowest_bit_index(screen)) : general};
  }
  if (const LineMask found =
          checkers(rank_line(board, enemy, rank), on_rank(board, rank), file, masks.beside)) {
    const LineMask gap = between(file, lowest_bit_index(found));
    const LineMask screen = gap & on_rank(board, rank);
    return {general,
            {0, (gap ^ screen) | lowest_bit(found)},
            screen != 0 ? Point(lowest_bit_index(screen), rank) : general};
  }
  CheckToAnswer check{general, {}, general};
  for_each_horse_near(board, enemy, general, [&](Point horse) {
    const Point leg = leg_or_eye({horse, general});
    if (piece_on(board, leg)) return;
    check.centre = horse;
    check.targets = {bit(horse.rank()) | bit(leg.rank()), bit(leg.file()) & ~bit(horse.file())};
  });
  return check;
}

}  // namespace

void add_possible_checks(const Board& board, Side side, std::vector<Move>& moves) {
  const Point general = general_of(board, opponent(side));
  const int file = general.file();
  const int rank = general.rank();
  const LineOfFire along =
      line_of_fire(file_line(board, side, file), on_file(board, file), rank, kRanks);
  const LineOfFire across =
      line_of_fire(rank_line(board, side, rank), on_rank(board, rank), file, kFiles);
  const tables::CheckMasks& masks = tables::kCheckMasks[general.index()];

  const Cross screens{along.screens, across.screens};
  const auto screens_and = [&](LineMask ranks, LineMask files) {
    return Cross{screens.ranks | ranks, screens.files | files};
  };
  // The points on the general's lines at which each kind of piece gives check.
  const std::array targets{screens,
                           screens,
                           screens,
                           screens,
                           screens,
                           screens_and(along.chariots, across.chariots),
                           screens_and(along.cannons, across.cannons),
                           screens_and(static_cast<LineMask>(masks.ahead >> 48U),
                                       static_cast<LineMask>(masks.beside >> 48U))};
  // For each file, the ranks of the pieces that uncover a check by moving.
  std::array<LineMask, kFiles> uncovering{};
  uncovering[ix(file)] = along.uncovering;
  for (LineMask files = across.uncovering; files != 0; files &= files - 1)
    uncovering[ix(lowest_bit_index(files))] |= bit(rank);
  for_each_horse_near(board, side, general, [&](Point horse) {
    const Point leg = leg_or_eye({horse, general});
    uncovering[ix(leg.file())] |= bit(leg.rank());
  });

  const unsigned horse_steps = open_horse_steps(board, general);

  MovesAroundPoint around(board, side, general);
  for_each_piece(board, side, [&](Point from) XIANGQI_ALWAYS_INLINE_LAMBDA {
    if ((uncovering[ix(from.file())] & bit(from.rank())) != 0)
      return add_moves_from(board, side, from, moves);
    const Piece piece = piece_on(board, from);
    around.aim(from, piece, targets[ix(piece.kind())],
               piece.kind() == Kind::kHorse ? horse_steps : 0);
  });
  around.add_to(moves);
}

void add_possible_evasions(const Board& board, Side side, std::vector<Move>& moves) {
  const Point general = general_of(board, side);
  const CheckToAnswer check = find_check(board, side);
  const bool owns_screen = check.screen != general && piece_on(board, check.screen).side() == side;
  MovesAroundPoint around(board, side, check.centre);
  for_each_piece(board, side, [&](Point from) XIANGQI_ALWAYS_INLINE_LAMBDA {
    // No targets are kept for these two pieces, as all their moves are added below.
    const LineMask kept =
        (static_cast<LineMask>(from == general) | static_cast<LineMask>(from == check.screen)) - 1;
    around.aim(from, piece_on(board, from),
               {check.targets.ranks & kept, check.targets.files & kept});
  });
  around.add_to(moves);
  add_moves_from(board, side, general, moves);
  if (owns_screen) add_moves_from(board, side, check.screen, moves);
}

void add_possible_moves(const Board& board, Side side, std::vector<Move>& moves) {
  for_each_piece(board, side, [&](Point from) { add_moves_from(board, side, from, moves); });
}

}  // namespace xiangqi
