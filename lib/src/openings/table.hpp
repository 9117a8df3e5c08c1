// Finding a game's opening from its first moves.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "openings/ecco.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Whether a game begins as openings do: from the usual position, with Red to move.
[[nodiscard]] bool starts_as_usual(const Game& game);

/// It never changes, so copies share it and any number of threads may use it.
class EccoTable {
 public:
  /// Takes a file's bytes, in any encoding. Throws `WrongArgument`, which names the line.
  explicit EccoTable(std::string_view bytes);
  /// Made on first use.
  [[nodiscard]] static const EccoTable& built_in();
  [[nodiscard]] static std::string_view built_in_text();

  /// For legal moves from the opening position. A line and its mirror get the same code. Nothing
  /// for no moves, or if no row fits.
  [[nodiscard]] std::optional<Ecco> classify(std::span<const Move> moves) const;
  /// By the main line of a checked game. Nothing unless it `starts_as_usual`, and nothing if a bad
  /// move comes so early that the moves from there on might have changed the code.
  [[nodiscard]] std::optional<Ecco> classify(const Game& game) const;

  /// How far a game is looked at.
  [[nodiscard]] std::size_t plies() const;

  // Empty if the table has none. They last as long as any copy of the table.
  [[nodiscard]] std::string_view opening_name(Ecco code, Language language) const;
  [[nodiscard]] std::string_view variation_name(Ecco code, Language language) const;
  /// A language in which the code's opening has this name.
  [[nodiscard]] std::optional<Language> language_of(Ecco code, std::string_view opening) const;

  /// For a game that has a code: whether the table knows these names, in any language, but only
  /// for moves that are not the game's. The name of a wider opening is not wrong.
  [[nodiscard]] bool is_misnamed(const Game& game, std::string_view opening,
                                 std::string_view variation) const;

 private:
  struct Parts;
  [[nodiscard]] std::optional<Ecco> find(std::span<const Move> moves, bool broken_off) const;

  std::shared_ptr<const Parts> parts_;
};

}  // namespace xiangqi
