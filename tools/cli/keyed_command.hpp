// What sort and split share: the keys of --by, and written games that wait for the end of the
// input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/writing_command.hpp"
#include "io/spool.hpp"

namespace xiangqi::cli {

/// The warning for a key that gave nothing for any game, as a line.
[[nodiscard]] std::string unknown_key_warning(std::string_view key);

struct KeyedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + rank.capacity();
  }

  std::vector<bool> has_key;
  std::string rank;  ///< What the command makes of the keys' values.
};

class KeyedCommand : public CommandFor<KeyedGame, WritingCommand> {
 protected:
  void declare_keys(Options& options, std::string help);
  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

  /// Runs on any thread, for each key in turn.
  virtual void add_to_rank(std::string& rank, std::string_view key,
                           std::string_view value) const = 0;
  /// Runs in input order. `place` is for `recall`.
  virtual void hold(const SourceFile& file, std::string& rank, std::uint64_t place) = 0;
  /// Sends all the games that were held.
  virtual void send_all() = 0;
  void finish() override;

  struct HeldGame {
    SourceFile file;
    std::uint64_t number = 0;
    ConvertedGame game;
  };
  /// The reference lasts until the next call.
  [[nodiscard]] HeldGame& recall(std::uint64_t place);

 private:
  void prepare_game(const CheckedRecord& checked, KeyedGame& game) const final;
  bool take_game(const SourceFile& file, std::uint64_t number, KeyedGame& game) final;

  std::vector<std::string> keys_;
  std::vector<bool> some_game_has_;  // By key; empty until a game is held.
  Spool spool_;
  std::string bytes_;
  HeldGame recalled_;
};

}  // namespace xiangqi::cli
