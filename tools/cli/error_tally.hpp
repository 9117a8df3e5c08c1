// Each player's errors over a run of `analyse`, for people and for scripts.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xiangqi/analysis.hpp"

namespace xiangqi::cli {

class ErrorTally {
 public:
  /// Counts a game's moves, and returns a line of JSON for each error.
  [[nodiscard]] std::string add(std::string_view file, std::uint64_t number, const Game& game,
                                std::span<const JudgedMove> moves, Notation notation);
  /// A line of JSON for each player.
  [[nodiscard]] std::string players_json() const;
  /// The players with the most moves, and the worst errors.
  [[nodiscard]] std::string summary() const;

 private:
  struct Player {
    std::uint64_t moves = 0;
    std::array<std::uint64_t, 4> judged{};  // By `Judgement`.
    double loss = 0;
  };
  struct Worst {
    double loss;
    std::string line;
  };
  void rank(Worst error);

  // Players without a name are told apart by their side; for the others that is Red.
  std::map<std::pair<std::string, Side>, Player> players_;
  std::vector<Worst> worst_;
};

}  // namespace xiangqi::cli
