// Whatever is accepted as a FEN survives writing and reading again, and can be played from.
#include "fuzz.hpp"
#include "xiangqi/xiangqi.hpp"

using namespace xiangqi;
using namespace xiangqi::testing;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto parsed = parse_fen(as_text(data, size));
  const Setup* const setup = std::get_if<Setup>(&parsed);
  if (setup == nullptr) return 0;
  require(std::get<Setup>(parse_fen(format_fen(*setup))) == *setup, "the FEN reads back");
  const auto checked = Position::from(*setup, Position::Unreachable::kAllow);
  const Position* const position = std::get_if<Position>(&checked);
  if (position == nullptr) return 0;
  const std::vector<Move> moves = position->legal_moves();
  require(perft(*position, 1) == moves.size() && position->has_legal_move() != moves.empty(),
          "the moves are counted alike");
  for (const Move move : moves) require(position->is_legal(move), "a listed move is legal");
  return 0;
}
