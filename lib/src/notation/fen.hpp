// Reading and writing FEN: the functions that the library needs beyond xiangqi/notation.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/position.hpp"

namespace xiangqi {

inline constexpr std::string_view kOpeningFen =
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// Like the public `parse_fen`, but a fault is returned as a `Message`.
[[nodiscard]] std::variant<Setup, Message> read_fen(std::string_view text);
void append_fen(std::string& out, const Setup& setup);
/// Writes a FEN with H for the horse and E for the elephant, which XBoard and XieXie need.
[[nodiscard]] std::string format_fen_with_h_and_e(const Setup& setup);

/// The side that a FEN's side-to-move field names: "w", "r" or 红方 for Red, and "b" or 黑方 for
/// Black.
[[nodiscard]] std::optional<Side> side_for(std::string_view word);
/// Whether it can be told which side a Chinese piece character belongs to. `board` has all the
/// characters of the diagram. Some diagrams write 车, 马 and 炮 for both sides and rely on colour,
/// which plain text loses.
[[nodiscard]] bool shows_colour(char32_t code, std::u32string_view board);
/// The piece for a Chinese character; none for any other. `board` has the characters of all the
/// pieces, which show how its writer tells the two sides' chariots and horses apart.
[[nodiscard]] Piece piece_for_character(char32_t code, std::u32string_view board);

/// Whether a FEN has a side-to-move field after its board. The FEN must be one that `parse_fen`
/// accepts.
[[nodiscard]] bool states_side(std::string_view fen);

/// Writes the FEN of each position of a game in turn. A move changes at most two ranks, so only the
/// text of those ranks is made again.
class RunningFen {
 public:
  /// The number of bytes that `put` may write.
  static constexpr std::size_t kMaxFenBytes = 160;

  /// Sets the position from which the game starts, and forgets any earlier game.
  void start(const Setup& setup);
  /// Advances to the position after the move, which must be legal.
  void play(Move move);
  /// Writes the current FEN to `out`, and returns the end of the text.
  char* put(char* out) const;

 private:
  /// Rebuilds the cached text of one rank from the current position.
  void update_rank_text(int rank);

  /// One rank's text, including the slash or space after it. `put` copies all sixteen bytes of the
  /// struct, which is quicker than copying `size` bytes.
  struct RankText {
    std::array<char, 15> letters{};
    unsigned char size = 0;
  };
  std::array<RankText, kRanks> ranks_{};
  // For each rank, the mask of the files that hold a piece.
  std::array<unsigned, kRanks> occupied_{};
  Setup setup_;
};

}  // namespace xiangqi
