#include "openings/table.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "openings/table_text.hpp"
#include "rules/geometry.hpp"

namespace xiangqi {
namespace {

/// By side.
using BothSides = std::array<SideMoves, 2>;
using BothSketches = std::array<TokenSketch, 2>;

/// The line as it was played, and its mirror. A row fits a game if it fits either, which gives the
/// two the same code whatever the table says.
std::array<BothSides, 2> tokens_both_ways(std::span<const Move> moves) {
  std::array<BothSides, 2> ways{};
  Setup board = Setup::opening();
  const auto add = [](SideMoves& side, MoveToken token) {
    side.tokens[side.count++] = token;
    side.sketch |= sketch_of(token);
  };
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    const Move move = moves[ply];
    const Piece piece = std::exchange(board[move.from], Piece());
    board[move.to] = piece;
    add(ways[0][ply % 2], move_token(piece, move));
    add(ways[1][ply % 2], move_token(piece, mirrored(move)));
  }
  return ways;
}

bool may_fit(const BothSketches& row, const BothSides& line) {
  return ((row[0] & ~line[0].sketch) | (row[1] & ~line[1].sketch)) == 0;
}

/// Whether the row fits the line, or could if that went on to so many plies.
bool fits_by(std::size_t plies, const EccoRow& row, const BothSides& line) {
  const auto side_fits = [&](std::size_t side) {
    const std::optional<std::size_t> missing = row.sides[side].moves_missing(line[side]);
    return missing && line[side].count + *missing <= (plies + 1 - side) / 2;
  };
  return side_fits(0) && side_fits(1);
}

}  // namespace

bool starts_as_usual(const Game& game) {
  return game.start.side_to_move == Side::kRed && game.start.pieces == Setup::opening().pieces;
}

struct EccoTable::Parts : EccoContent {
  explicit Parts(std::string_view bytes) : EccoContent(read_ecco_text(bytes)) {
    for (const EccoRow& row : rows)
      sketches.push_back({row.sides[0].sketch(), row.sides[1].sketch()});
  }

  std::vector<BothSketches> sketches;  // By row, and side by side for a quick scan.
};

EccoTable::EccoTable(std::string_view bytes) : parts_(std::make_shared<const Parts>(bytes)) {}

const EccoTable& EccoTable::built_in() {
  static const EccoTable table(kEccoText);
  return table;
}

std::string_view EccoTable::built_in_text() { return kEccoText; }

std::optional<Ecco> EccoTable::classify(std::span<const Move> moves) const {
  return find(moves.first(std::min(moves.size(), parts_->plies)), false);
}

std::optional<Ecco> EccoTable::classify(const Game& game) const {
  if (!starts_as_usual(game)) return std::nullopt;
  std::array<Move, 2 * SideMoves::kMost> moves{};
  std::size_t count = 0;
  NodeId id = game.nodes[kRoot].next;
  for (; id != kRoot && game.nodes[id].legal && count < parts_->plies; id = game.nodes[id].next)
    moves[count++] = game.nodes[id].move;
  return find(std::span(moves).first(count), id != kRoot && count < parts_->plies);
}

std::optional<Ecco> EccoTable::find(std::span<const Move> moves, bool broken_off) const {
  if (moves.empty()) return std::nullopt;
  const std::array<BothSides, 2> ways = tokens_both_ways(moves);
  const std::vector<EccoRow>& rows = parts_->rows;
  const auto fits = [&](std::size_t plies, const EccoRow& row) {
    return fits_by(plies, row, ways[0]) || fits_by(plies, row, ways[1]);
  };
  // The last row that fits wins.
  std::size_t end = rows.size();
  for (; end > 0; --end) {
    const BothSketches& sketch = parts_->sketches[end - 1];
    if ((may_fit(sketch, ways[0]) || may_fit(sketch, ways[1])) && fits(moves.size(), rows[end - 1]))
      break;
  }
  if (end == 0) return std::nullopt;
  const Ecco code = rows[end - 1].code;
  for (std::size_t later = end; broken_off && later < rows.size(); ++later) {
    if (rows[later].code != code && fits(parts_->plies, rows[later])) return std::nullopt;
  }
  return code;
}

std::string_view EccoTable::opening_name(Ecco code, Language language) const {
  return parts_->names.at(code.index).at(ix(language)).opening;
}

std::string_view EccoTable::variation_name(Ecco code, Language language) const {
  return parts_->names.at(code.index).at(ix(language)).variation;
}

}  // namespace xiangqi
