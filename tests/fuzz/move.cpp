// The input is a FEN, a line break and a move. Whatever is accepted is legal, and survives writing
// and reading again in every notation.
#include "fuzz.hpp"
#include "notation/style.hpp"
#include "xiangqi/xiangqi.hpp"

using namespace xiangqi;
using namespace xiangqi::testing;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input = as_text(data, size);
  const auto parsed = parse_fen(input.substr(0, input.find('\n')));
  const auto checked =
      Position::from(parsed.index() == 0 ? std::get<Setup>(parsed) : Setup::opening(),
                     Position::Unreachable::kAllow);
  const Position position = checked.index() == 0 ? std::get<Position>(checked) : Position();
  for (const Notation notation : kNotations) {
    const auto read = parse_move(position, input.substr(input.find('\n') + 1), notation);
    const Move* const move = std::get_if<Move>(&read);
    if (move == nullptr) continue;
    require(position.is_legal(*move), "an accepted move is legal");
    for (const Notation other : kNotations) {
      const std::string text = format_move(position, *move, other);
      const auto again = parse_move(position, text, other);
      require(again.index() == 0 && std::get<Move>(again) == *move, text + " reads back");
    }
  }
  return 0;
}
