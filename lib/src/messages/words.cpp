#include "messages/words.hpp"

#include <array>

#include "xiangqi/referee.hpp"

namespace xiangqi {

std::string_view name(Side side) { return side == Side::kRed ? "Red" : "Black"; }

std::string_view name(Kind kind) {
  constexpr std::array<std::string_view, 8> kNames{"piece", "general", "advisor", "elephant",
                                                   "horse", "chariot", "cannon",  "soldier"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view name(Rule rule) {
  constexpr std::array<std::string_view, 13> kNames{
      "game-over",    "no-such-piece",    "off-board",    "wrong-shape",  "palace",
      "river",        "own-piece",        "horse-leg",    "elephant-eye", "cannon-screen",
      "path-blocked", "general-in-check", "generals-face"};
  return kNames[static_cast<std::size_t>(rule)];
}

std::string name(Point point) {
  return {static_cast<char>('a' + point.file()), static_cast<char>('0' + point.rank())};
}

std::string name(Move move) { return name(move.from) + name(move.to); }

std::string name(Piece piece) {
  return std::string(name(piece.side())).append("'s ").append(name(piece.kind()));
}

std::string name(Piece piece, Point point) { return name(piece) + " on " + name(point); }

std::string with_ranks_from_one(std::string_view words) {
  std::string renamed;
  // Clang 14 miscompiles a test of the two ranges under the sanitizers, so they are spelled out.
  constexpr std::string_view kLetters = "abcdefghi";
  constexpr std::string_view kDigits = "0123456789";
  for (std::size_t i = 0; i < words.size(); ++i) {
    // Only in the name of a point does a digit follow one of these letters.
    const bool after_file = i > 0 && kLetters.find(words[i - 1]) != std::string_view::npos;
    const std::size_t rank = kDigits.find(words[i]);
    if (after_file && rank != std::string_view::npos) {
      renamed += std::to_string(rank + 1);
    } else {
      renamed += words[i];
    }
  }
  return renamed;
}

std::string list_of(const std::vector<std::string>& items, std::string_view last_word) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && i + 1 < items.size()) text += ", ";
    if (i > 0 && i + 1 == items.size()) text.append(" ").append(last_word).append(" ");
    text += items[i];
  }
  return text;
}

std::string_view name(Result result) {
  constexpr std::array<std::string_view, 4> kNames{"*", "1-0", "0-1", "1/2-1/2"};
  return kNames[static_cast<std::size_t>(result)];
}

std::string_view name(Reason reason) {
  constexpr std::array<std::string_view, 7> kNames{
      "checkmate",       "stalemate",       "dead-position", "repetition",
      "perpetual-check", "perpetual-chase", "move-limit"};
  return kNames[static_cast<std::size_t>(reason)];
}

}  // namespace xiangqi
