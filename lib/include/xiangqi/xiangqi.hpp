// Reading, checking and writing whole games. This header includes all the others.
#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/drawing.hpp"
#include "xiangqi/editor.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/position.hpp"
#include "xiangqi/referee.hpp"
#include "xiangqi/search.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {

[[nodiscard]] std::string_view version();

/// Names are those of the command line. An unknown one throws `std::invalid_argument`.
struct ReadOptions {
  std::string format{};    ///< Empty to find it from the content.
  std::string encoding{};  ///< Likewise.
  std::optional<Notation> notation{};
  RefereeSettings referee{};
  bool allow_unreachable = false;
};

/// Gets each game in order. A fault of a whole file, such as "no-game", arrives as a game without
/// moves whose diagnostics say what is wrong.
using GameHandler = std::function<void(const Game& game)>;

/// Reads a file, a folder or an archive. Throws `std::runtime_error` if one cannot be read.
void read_path(const std::string& path, const GameHandler& handler,
               const ReadOptions& options = {});
void read_stream(std::istream& stream, const GameHandler& handler, const ReadOptions& options = {});
/// For bytes of any format and encoding.
[[nodiscard]] std::vector<Game> read_games(std::string_view bytes, const ReadOptions& options = {});

}  // namespace xiangqi
