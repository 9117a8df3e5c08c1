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

struct EccoRow {
  Ecco code;
  std::array<SidePattern, 2> sides;
};

struct EccoName {
  std::string opening;
  std::string variation;
};
/// By language.
using EccoNames = std::array<EccoName, static_cast<std::size_t>(Language::kVietnamese) + 1>;

struct EccoContent {
  std::size_t plies = 15;  ///< How far a game is looked at.
  std::vector<EccoRow> rows;
  /// By code. One that has a name in any language has one in each.
  std::vector<EccoNames> names = std::vector<EccoNames>(Ecco::kCount);
};

/// Whether a file begins as the built-in table does. Its rows would pass for a table of games.
[[nodiscard]] bool is_ecco_text(std::string_view head);

/// Finds the encoding. Throws `WrongArgument`, which names the line.
[[nodiscard]] EccoContent read_ecco_text(std::string_view bytes);

}  // namespace xiangqi
