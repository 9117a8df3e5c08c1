// The parts of reading PGN that are built for speed: a game's tags, and runs of plain moves. The
// reader of whole games is in assemble/, because PGN may be mixed with any other text. It calls
// these parts and handles whatever they leave. writer.hpp writes PGN, with xqwizard_text.hpp for
// the limits of one program.
#pragma once

#include <cstddef>

namespace xiangqi::pgn {

/// An offset in text, and the start of its line.
struct Place {
  std::size_t at = 0;
  std::size_t line = 0;  ///< The offset of the start of the line that `at` is in.
};

}  // namespace xiangqi::pgn
