// Whether one copy of a game says all that another does, though writing it may have changed it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A game without what depends on its notation, format or layout.
class GameContent {
 public:
  GameContent() = default;
  /// Every linked move must be legal. Without `details`, only the start and the main line count.
  GameContent(const Game& game, bool details);
  /// For a game that cannot be played, which is like only a copy of its bytes.
  explicit GameContent(std::string_view bytes);

  /// The same for games with the same start and main line.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  /// The `line` of a diagram of its last position.
  [[nodiscard]] std::uint64_t last_position() const { return last_position_; }
  /// The same for games that differ at most in the tag Source.
  [[nodiscard]] std::uint64_t key() const;
  /// Whether it has a tag or a comment.
  [[nodiscard]] bool has_text() const { return !tags_.empty() || !comments_.empty(); }
  [[nodiscard]] std::size_t bytes() const;

  /// Whether it has every tag, variation, comment and glyph of a game with its line, and its
  /// result. That copy may have "?" for characters, and lack the end of a tag that filled its
  /// field.
  [[nodiscard]] bool covers(const GameContent& copy) const;

 private:
  struct Field {
    std::string name;
    std::string words;
    bool may_be_cut = false;
  };
  [[nodiscard]] bool has_field(const Field& field) const;
  [[nodiscard]] bool has_comment(std::uint64_t path, std::string_view words) const;
  void add_tags(const Game& game);
  void add_tree(const Game& game, std::uint64_t start);

  std::uint64_t line_ = 0;
  std::uint64_t last_position_ = 0;
  Result result_ = Result::kUnknown;
  // All sorted. A path is a hash of the moves that lead to it.
  std::vector<Field> tags_;
  std::vector<std::uint64_t> marks_;  // The paths in variations, and the glyphs at any path.
  std::vector<std::pair<std::uint64_t, std::string>> comments_;
};

}  // namespace xiangqi
