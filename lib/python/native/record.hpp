// What a `Game` is made of.
#pragma once

#include <memory>
#include <utility>

#include "values.hpp"

namespace xiangqi::python {

/// A game that gets an editor only when it is first changed, since most are only read.
class Record {
 public:
  Record(Game game, const RefereeSettings& settings)
      : game_(std::move(game)), settings_(settings) {}

  /// The tags, moves and notes, under node ids that last.
  [[nodiscard]] const Game& tree() const { return editor_ ? editor_->draft() : game_; }
  /// With its verdict brought up to date.
  [[nodiscard]] const Game& checked();
  /// For one change, after which the verdict is stale.
  [[nodiscard]] GameEditor& edit();
  [[nodiscard]] bool was_edited() const { return editor_ != nullptr; }
  [[nodiscard]] const RefereeSettings& settings() const { return settings_; }

  /// Nothing removes it. Only the result bears on the verdict.
  void set_tag(std::string_view name, OptionalName value);

 private:
  Game game_;
  RefereeSettings settings_;
  std::unique_ptr<GameEditor> editor_;
  bool stale_ = false;
};

// For pickling. Diagnostics lose their `data`, which Python keeps for them.
[[nodiscard]] nb::object stored_values(Record& record);
[[nodiscard]] Record restored(nb::handle values, const RefereeValues& referee);

}  // namespace xiangqi::python
