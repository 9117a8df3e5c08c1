// A library that reads, checks, converts and analyses records of xiangqi (Chinese chess) games.
// Start with reading.hpp, which gives each game as a `Game` (game.hpp), and writing.hpp. The rules
// are in position.hpp and referee.hpp, and the text of moves is in notation.hpp. pipeline.hpp runs
// your own work on many threads. Most other headers offer the work of one command of the program,
// as merging.hpp does for `xiangqi merge`.
//
// This header includes all the others, except the four that only a command-line front end needs:
// files.hpp, system.hpp, text.hpp and translation.hpp.
#pragma once

#include <string_view>

#include "xiangqi/analysis.hpp"
#include "xiangqi/comparing.hpp"
#include "xiangqi/drawing.hpp"
#include "xiangqi/edit_session.hpp"
#include "xiangqi/editor.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/merging.hpp"
#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/openings.hpp"
#include "xiangqi/page.hpp"
#include "xiangqi/pipeline.hpp"
#include "xiangqi/position.hpp"
#include "xiangqi/reading.hpp"
#include "xiangqi/referee.hpp"
#include "xiangqi/search.hpp"
#include "xiangqi/solving.hpp"
#include "xiangqi/sorting.hpp"
#include "xiangqi/statistics.hpp"
#include "xiangqi/tidying.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {

[[nodiscard]] std::string_view version();

}  // namespace xiangqi
