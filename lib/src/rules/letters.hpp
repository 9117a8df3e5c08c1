// The Latin letters that stand for pieces in FEN, WXF and SAN.
#pragma once

#include <optional>
#include <string_view>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// The FEN letter: upper case for Red.
[[nodiscard]] constexpr char fen_letter(Piece piece) {
  return std::string_view(".KABNRCP.kabnrcp")[piece.index()];
}
/// The kind for a letter of FEN, WXF or san, in either case: H and N, E and B are the same.
[[nodiscard]] constexpr std::optional<Kind> kind_for_letter(char letter) {
  switch (letter | 0x20) {
    case 'k': return Kind::kGeneral;
    case 'a': return Kind::kAdvisor;
    case 'b':
    case 'e': return Kind::kElephant;
    case 'n':
    case 'h': return Kind::kHorse;
    case 'r': return Kind::kChariot;
    case 'c': return Kind::kCannon;
    case 'p': return Kind::kSoldier;
    default: return std::nullopt;
  }
}
/// The piece for a FEN letter, which is Red's if the letter is upper case. An unknown letter gives
/// the empty `Piece()`.
[[nodiscard]] constexpr Piece piece_for_letter(char letter) {
  const std::optional<Kind> kind = kind_for_letter(letter);
  return kind ? Piece(letter >= 'a' ? Side::kBlack : Side::kRed, *kind) : Piece();
}

}  // namespace xiangqi
