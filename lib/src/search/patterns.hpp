// Tests of a board that leave part of it open: pieces in areas, and amounts of material.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/board.hpp"

namespace xiangqi {

/// Pieces that must stand in given areas, and areas that must be empty, as in "Ce4 ke9 _e5-8".
class PiecePattern {
 public:
  /// Throws `WrongArgument`, which names the first term that is wrong.
  explicit PiecePattern(std::string_view text);

  [[nodiscard]] bool matches(const Board& board) const {
    for (const Term& term : terms_) {
      LineMask found = 0;
      for (int file = term.first_file; file <= term.last_file; ++file)
        found |= term.piece ? on_file(board, term.piece, file) : on_file(board, file);
      if (((found & term.ranks) != 0) != static_cast<bool>(term.piece)) return false;
    }
    return true;
  }

  friend PiecePattern mirrored(PiecePattern pattern);
  friend PiecePattern with_colours_swapped(PiecePattern pattern);

 private:
  struct Term {
    Piece piece;  ///< Nothing if the area must be empty.
    int first_file = 0;
    int last_file = kFiles - 1;
    LineMask ranks = 0;
  };
  [[nodiscard]] static std::optional<Term> parse_term(std::string_view word);

  std::vector<Term> terms_;
};

/// How many pieces of each kind the two sides have, as in "KRPA*B*vKAABB". Red's come first, and a
/// letter with a star stands for any number.
class MaterialPattern {
 public:
  [[nodiscard]] static std::optional<MaterialPattern> parse(std::string_view text);
  [[nodiscard]] bool matches(const Position& position) const;

  friend MaterialPattern with_colours_swapped(MaterialPattern pattern);

 private:
  struct Amount {
    int least = 0;
    bool may_be_more = false;
  };
  std::array<Amount, Piece::kIndexLimit> amounts_{};
};

}  // namespace xiangqi
