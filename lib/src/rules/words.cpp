#include "rules/words.hpp"

#include <array>

#include "rules/geometry.hpp"

namespace xiangqi {

std::string_view name(Side side) { return side == Side::kRed ? "Red" : "Black"; }

std::string_view name(Kind kind) {
  constexpr std::array<std::string_view, 8> kNames{"piece", "general", "advisor", "elephant",
                                                   "horse", "chariot", "cannon",  "soldier"};
  return kNames[ix(kind)];
}

std::string_view name(Rule rule) {
  constexpr std::array<std::string_view, 13> kNames{
      "game-over",    "no-such-piece",    "off-board",    "wrong-shape",  "palace",
      "river",        "own-piece",        "horse-leg",    "elephant-eye", "cannon-screen",
      "path-blocked", "general-in-check", "generals-face"};
  return kNames[ix(rule)];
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
  char previous = ' ';
  for (const char c : words) {
    // Only in the name of a point does a digit follow one of these letters.
    if (c >= '0' && c <= '9' && previous >= 'a' && previous < 'a' + kFiles) {
      renamed += std::to_string(c - '0' + 1);
    } else {
      renamed += c;
    }
    previous = c;
  }
  return renamed;
}

char fen_letter(Piece piece) { return std::string_view(".KABNRCP.kabnrcp")[piece.index()]; }

std::string list_of(const std::vector<std::string>& items, std::string_view last_word) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && i + 1 < items.size()) text += ", ";
    if (i > 0 && i + 1 == items.size()) text.append(" ").append(last_word).append(" ");
    text += items[i];
  }
  return text;
}

}  // namespace xiangqi
