// Positions and single moves as text. All text is UTF-8.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "xiangqi/position.hpp"

namespace xiangqi {

/// "h2", with ranks 0-9. Throws `std::out_of_range` for a point off the board.
[[nodiscard]] std::string format_point(Point point);
/// Parses a point such as "h2". Returns nothing unless the text is a file a-i, in either case, and
/// a rank 0-9.
[[nodiscard]] std::optional<Point> parse_point(std::string_view text);

struct FenFault {
  std::string message;
};

/// Parses a FEN, with or without the side to move and the counters. It does not check that the
/// setup can be played from: `Position::from` does that.
[[nodiscard]] std::variant<Setup, FenFault> parse_fen(std::string_view text);
[[nodiscard]] std::string format_fen(const Setup& setup);
[[nodiscard]] std::string format_fen(const Position& position);

enum class Notation : std::uint8_t {
  kIccs,                ///< H2-E2
  kUci,                 ///< h2e2, with ranks 0-9
  kUci1,                ///< h3e3, with ranks 1-10
  kWxf,                 ///< C2=5
  kChinese,             ///< 炮二平五 马８进７
  kChineseTraditional,  ///< 炮二平五 馬８進７
  kVietnamese,          ///< P2-5
  kSan,                 ///< Che3
};

/// Every notation, in the order in which menus and the help list them.
inline constexpr std::array kNotations{Notation::kChinese, Notation::kChineseTraditional,
                                       Notation::kWxf,     Notation::kIccs,
                                       Notation::kUci,     Notation::kUci1,
                                       Notation::kSan,     Notation::kVietnamese};

/// The name that scripts see, such as "chinese-traditional".
[[nodiscard]] std::string_view name(Notation notation);
[[nodiscard]] std::optional<Notation> notation_named(std::string_view text);

struct MoveFault {
  enum class Cause : std::uint8_t { kUnreadable, kIllegal, kAmbiguous };
  Cause cause = Cause::kUnreadable;
  std::string message;
  std::optional<Refusal> refusal;  ///< For an illegal move, the rule that it breaks.
  std::vector<Move> candidates;    ///< For an ambiguous move, the moves that it could mean.
};

[[nodiscard]] std::variant<Move, MoveFault> parse_move(const Position& position,
                                                       std::string_view text, Notation notation);
/// Parses a move in whichever notation it is written. If the text could be two legal moves, WXF is
/// preferred to Vietnamese, and SAN with ranks from 1 to SAN with ranks from 0. Coordinates count
/// ranks from 0, unless one of the ranks is 10.
[[nodiscard]] std::variant<Move, MoveFault> parse_any_move(const Position& position,
                                                           std::string_view text);
/// Writes a move from this position. Throws `std::invalid_argument` unless the move is legal.
[[nodiscard]] std::string format_move(const Position& position, Move move, Notation notation);

}  // namespace xiangqi
