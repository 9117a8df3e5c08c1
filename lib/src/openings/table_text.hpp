// Reading a table of openings. The head of ecco.txt gives the syntax.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "openings/ecco.hpp"
#include "openings/side_pattern.hpp"
#include "xiangqi/message.hpp"

namespace xiangqi {

/// The bytes of ecco.txt.
extern const std::string_view kEccoText;

/// One definition of an opening: its code, and the pattern for each side's moves.
struct EccoRow {
  Ecco code;
  std::array<SidePattern, 2> sides;
};

/// The name of an ECCO code in one language: the opening, and its variation if there is one.
struct EccoName {
  std::string opening;
  std::string variation;
};
/// The names of one code, indexed by `Language`.
using EccoNames = std::array<EccoName, static_cast<std::size_t>(Language::kVietnamese) + 1>;

/// All that a table of openings holds.
struct EccoContent {
  std::size_t plies = 15;  ///< How many plies of a game are used to classify it.
  std::vector<EccoRow> rows;
  /// Indexed by `Ecco::index`. A code that has a name in any language has a name in every language.
  std::vector<EccoNames> names = std::vector<EccoNames>(Ecco::kCount);
};

/// Whether a file begins with the title of the built-in table. Without this test, the rows of such
/// a file could be mistaken for a table of games.
[[nodiscard]] bool is_ecco_text(std::string_view head);

/// Parses a table, after detecting its encoding. A faulty table throws `WrongArgument`, whose
/// message names the line.
[[nodiscard]] EccoContent read_ecco_text(std::string_view bytes);

}  // namespace xiangqi
