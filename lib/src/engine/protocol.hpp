// The lines of UCI and UCCI: what we say, and what an engine's answers mean.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// The limit of one search.
struct Effort {
  SearchLimit limit = SearchLimit::kDepth;
  std::int64_t amount = 1;
  std::int64_t most_milliseconds = 0;  ///< A second limit, unless it is 0.
};

/// What an engine says that a position is worth to the side to move.
struct Score {
  int points = 0;  ///< In its own units; only the sign counts if it is decisive.
  /// A mate, or a repetition that loses by the engine's rules. Some give both in the same form.
  bool is_decisive = false;
  int moves_to_mate = 0;             ///< If it says so.
  std::optional<double> expected{};  ///< From 0 to 1, by its figures for a win, a draw and a loss.
};

/// "uci" or "ucci".
[[nodiscard]] std::string greeting_of(EngineProtocol protocol);
[[nodiscard]] std::string setoption_command(EngineProtocol protocol, std::string_view name,
                                            std::string_view value);
[[nodiscard]] std::string position_command(const Position& position);
[[nodiscard]] std::string go_command(EngineProtocol protocol, const Effort& effort);

/// The name of the option that a line declares, if it does.
[[nodiscard]] std::optional<std::string> declared_option(std::string_view line);
/// The moves up to the first that is not legal.
[[nodiscard]] std::vector<Move> legal_line(Position position, std::span<const std::string> moves,
                                           Notation ranks);

/// What an engine has said in one search.
struct SearchReport {
  /// Takes its next line; true if that ends the search.
  bool take(std::string_view text);

  std::optional<Score> score;
  std::optional<Score> ordinary_score;  ///< The last that was not decisive.
  bool score_is_exact = false;
  std::vector<std::string> line;
  std::int64_t depth = 0;
  std::int64_t nodes = 0;
  std::string best;    ///< Empty if it says that it has no move.
  std::string answer;  ///< Its last line.

 private:
  void take_info(std::span<const std::string> words);
};

}  // namespace xiangqi
