// The base of sort and split. It computes each game's keys for --by, and holds the encoded games
// back until the input has ended.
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

  std::vector<bool> has_value;  ///< For each key, whether this game has a value for it.
  std::string key_bytes;        ///< The keys' values, as `append_key` encoded them.
};

class KeyedCommand : public CommandFor<KeyedGame, WritingCommand> {
 protected:
  void declare_keys(Options& options, std::string help);
  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

  /// Appends the game's value for one key to `bytes`. Returns false if the game has no value for
  /// that key. It is called for each key in turn, on any thread.
  virtual bool append_key(std::string& bytes, const JobInput& input,
                          std::string_view key) const = 0;
  /// Called in input order for each game that has been stored. Pass `place` to `Exporter::recall`
  /// to get the game back.
  virtual void hold(const InputFile& file, const std::string& key_bytes, std::uint64_t place) = 0;
  /// Writes all the games that were held, once the input has ended.
  virtual void send_all() = 0;
  void finish() override;

 private:
  void prepare_game(const JobInput& input, KeyedGame& game) const final;
  bool take_game(const InputFile& file, std::uint64_t number, KeyedGame& game) final;

  std::vector<std::string> keys_;
  std::vector<bool> some_game_has_value_;  // For each key; empty until a game is held.
};

}  // namespace xiangqi::cli
