// What sort and split share: the keys of --by, and encoded games that wait for the end of the
// input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/writing_command.hpp"

namespace xiangqi::cli {

/// The warning for a key that gave no value for any game.
[[nodiscard]] std::string unknown_key_warning(std::string_view key);

struct KeyedGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + key_bytes.capacity();
  }

  std::vector<bool> has_value;  ///< For each key.
  std::string key_bytes;        ///< What `append_key` has made of the keys' values.
};

class KeyedCommand : public CommandFor<KeyedGame, WritingCommand> {
 protected:
  void declare_keys(Options& options, std::string help);
  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

  /// Runs on any thread, for each key in turn. Returns false if the game has no value for the key.
  virtual bool append_key(std::string& bytes, const Game& game, std::string_view key) const = 0;
  /// Runs in the order of the input. `place` is for `Exporter::recall`.
  virtual void hold(const InputFile& file, const std::string& key_bytes, std::uint64_t place) = 0;
  /// Sends all the games that were held.
  virtual void send_all() = 0;
  void finish() override;

 private:
  void prepare_game(const JobInput& input, KeyedGame& game) const final;
  bool take_game(const InputFile& file, std::uint64_t number, KeyedGame& game) final;

  std::vector<std::string> keys_;
  std::vector<bool> some_game_has_value_;  // For each key; empty until a game is held.
};

}  // namespace xiangqi::cli
