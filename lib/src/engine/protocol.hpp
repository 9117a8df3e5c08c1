// The text of the UCI and UCCI protocols: formatting commands, and parsing an engine's answers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/analysis.hpp"

namespace xiangqi {

/// The limits of one search.
struct SearchEffort {
  SearchLimit limit = SearchLimit::kDepth;
  std::int64_t amount = 1;
  std::int64_t most_milliseconds = 0;  ///< An additional limit on time, or 0 for none.
};

/// An engine's score for a position, from the view of the side to move.
struct Score {
  int points = 0;  ///< In the engine's own units. For a decisive score, only the sign matters.
  /// True for a mate, or for a repetition that loses by the engine's rules. Some engines report
  /// both in the same way.
  bool is_decisive = false;
  int moves_to_mate = 0;  ///< The distance to mate if the engine gives one, or else 0.
  /// The expected score from 0 to 1, if the engine gives its chances of a win, a draw and a loss.
  std::optional<double> expected{};
};

/// The first command that is sent to an engine: "uci" or "ucci".
[[nodiscard]] std::string handshake_command(EngineProtocol protocol);
[[nodiscard]] std::string setoption_command(EngineProtocol protocol, std::string_view name,
                                            std::string_view value);
[[nodiscard]] std::string position_command(const Position& position);
[[nodiscard]] std::string go_command(EngineProtocol protocol, const SearchEffort& effort);

/// The name of the option that an "option" line declares, or nothing for any other line.
[[nodiscard]] std::optional<std::string> declared_option(std::string_view line);
/// Parses an engine's moves, stopping before the first illegal move. `ranks` is `kUci` or `kUci1`,
/// depending on whether the engine counts ranks from 0 or from 1.
[[nodiscard]] std::vector<Move> legal_line(Position position, std::span<const std::string> moves,
                                           Notation ranks);

/// Accumulates what an engine reports during one search.
struct SearchReport {
  /// Parses the engine's next line. Returns true if that line ends the search.
  bool take(std::string_view text);

  std::optional<Score> score;
  std::optional<Score> ordinary_score;  ///< The last score that was not decisive.
  /// True if `score` was not marked as a "lowerbound" or an "upperbound".
  bool score_is_exact = false;
  /// The moves of the engine's latest best line ("pv"), as the engine wrote them.
  std::vector<std::string> line;
  std::int64_t depth = 0;
  std::int64_t nodes = 0;
  std::string best;    ///< The best move, or empty if the engine says that it has no move.
  std::string answer;  ///< The whole "bestmove" or "nobestmove" line.

 private:
  void take_info(std::span<const std::string> words);
};

}  // namespace xiangqi
