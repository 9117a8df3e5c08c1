// Where the reading of PGN stands.
#pragma once

#include <cstddef>

namespace xiangqi::pgn {

struct Place {
  std::size_t at = 0;
  std::size_t line = 0;  ///< The start of the line that `at` is in.
};

}  // namespace xiangqi::pgn
