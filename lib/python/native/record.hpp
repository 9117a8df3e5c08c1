// The compiled object inside a Python `Game`.
#pragma once

#include <memory>
#include <utility>

#include "values.hpp"

namespace xiangqi::python {

/// A game, with an editor that is made at the first change, since most games are only read.
class Record {
 public:
  Record(Game game, const RefereeSettings& settings)
      : game_(std::make_unique<Game>(std::move(game))), settings_(settings) {}

  /// The game as it stands. After an edit its verdict (diagnostics and rulings) may be out of date.
  [[nodiscard]] const Game& tree() const { return *game_; }
  /// The game with its verdict brought up to date.
  [[nodiscard]] const Game& checked();
  /// Returns the editor for one change, and marks the verdict as out of date.
  [[nodiscard]] GameEditor& edit();
  [[nodiscard]] const RefereeSettings& settings() const { return settings_; }

  /// Sets a tag, or without a value removes it. Only the tag Result bears on the verdict.
  void set_tag(std::string_view name, OptionalName value);

 private:
  GameEditor& editor();

  // The editor points at the game, so the game's address must not change when a `Record` moves.
  std::unique_ptr<Game> game_;
  RefereeSettings settings_;
  std::unique_ptr<GameEditor> editor_;
  bool stale_ = false;
};

}  // namespace xiangqi::python
