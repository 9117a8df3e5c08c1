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

inline constexpr int kMateCentipawns = 10000;

/// "uci" or "ucci".
[[nodiscard]] std::string greeting_of(EngineProtocol protocol);
[[nodiscard]] std::string setoption_command(EngineProtocol protocol, std::string_view name,
                                            std::string_view value);
/// `ranks` is `Notation::kUci` or `Notation::kUci1`. The moves must be legal.
[[nodiscard]] std::string position_command(EngineProtocol protocol, Notation ranks, Position start,
                                           std::span<const Move> moves);
[[nodiscard]] std::string go_command(EngineProtocol protocol, SearchLimit limit, int amount);

/// The name of the option that a line declares, if it does.
[[nodiscard]] std::optional<std::string> declared_option(std::string_view line);
/// The moves up to the first that is not legal.
[[nodiscard]] std::vector<Move> legal_line(Position position, std::span<const std::string> moves,
                                           Notation ranks);

/// What an engine has said in one search.
struct SearchReport {
  /// Takes its next line; true if that ends the search.
  bool take(std::string_view text);

  std::optional<Evaluation> score;  ///< For the side to move, and without a line.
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
