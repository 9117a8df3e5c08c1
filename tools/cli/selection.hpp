// The options by which filter and stats select games, and the summary of the games left out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/game_command.hpp"

namespace xiangqi::cli {

class Selection {
 public:
  void declare(Options& options);
  /// Builds the selector from the options, and reads the file of --table. `variations` says whether
  /// --variations was given. Each command declares that option itself, as its meaning varies.
  void start(const JobOptions& job, PathRegister& paths, bool variations);

  // `test` and `selector` may be called only after `start`.
  /// Tests a game, on any thread. It also marks `game` if its faults are not to be counted or
  /// shown.
  [[nodiscard]] TestResult test(const JobInput& input, PreparedGame& game) const;
  [[nodiscard]] const GameSelector& selector() const { return *selector_; }
  [[nodiscard]] GameSelector& selector() { return *selector_; }

  [[nodiscard]] const GameFilter& filter() const { return filter_; }
  [[nodiscard]] bool is_inverted() const { return invert_; }
  /// The text of --player, if it was given once and every selected game is that player's.
  [[nodiscard]] std::optional<std::string> only_player() const;
  void summarise(std::vector<std::string>& counts, std::string& notes) const;

 private:
  void declare_tag_tests(Options& options);
  void declare_move_tests(Options& options);

  GameFilter filter_;
  std::optional<std::string> table_path_;
  std::vector<std::string> players_;  // The values of --player.
  std::optional<Sameness> sameness_;
  bool invert_ = false;
  std::optional<GameSelector> selector_;
};

}  // namespace xiangqi::cli
