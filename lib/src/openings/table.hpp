// The folder openings/ names a game's opening by its ECCO code (ecco.hpp). The definitions are
// data: ecco.txt is the built-in table, and users may supply their own. table_text.hpp parses such
// a table into rows, each with a `SidePattern` for Red and one for Black. `EccoTable`, in this
// file, finds the last row that fits a game. tagging.hpp compares the result with the game's tags,
// and sets them.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "openings/ecco.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Whether a game begins from the standard opening position, with Red to move.
[[nodiscard]] bool starts_as_usual(const Game& game);

/// A table of openings. It is immutable, so copies share their data and any number of threads may
/// use it.
class EccoTable {
 public:
  /// Parses the bytes of a table's file, in any encoding. A faulty table throws `WrongArgument`,
  /// whose message names the line.
  explicit EccoTable(std::string_view bytes);
  /// The table in ecco.txt, which is parsed on first use.
  [[nodiscard]] static const EccoTable& built_in();
  /// The text of ecco.txt, the built-in table.
  [[nodiscard]] static std::string_view built_in_text();

  /// The code for a sequence of legal moves from the opening position. A line and its mirror image
  /// get the same code. Returns nothing if there are no moves, or if no row fits.
  [[nodiscard]] std::optional<Ecco> classify(std::span<const Move> moves) const;
  /// The code for the main line of a checked game. Returns nothing if the game does not start from
  /// the opening position, or if a bad move comes so early that later moves might have changed the
  /// code.
  [[nodiscard]] std::optional<Ecco> classify(const Game& game) const;

  /// How many plies of a game are used to classify it.
  [[nodiscard]] std::size_t plies() const;

  // The names of a code's opening and variation, or empty if the table has none. The views stay
  // valid as long as any copy of the table exists.
  [[nodiscard]] std::string_view opening_name(Ecco code, Language language) const;
  [[nodiscard]] std::string_view variation_name(Ecco code, Language language) const;
  /// A language in which the code's opening has this name.
  [[nodiscard]] std::optional<Language> language_of(Ecco code, std::string_view opening) const;

  /// Whether the table knows these names, in any language, but only for moves that are not the
  /// game's. The name of a more general opening that the game also fits is not wrong. The game must
  /// have a code.
  [[nodiscard]] bool is_misnamed(const Game& game, std::string_view opening,
                                 std::string_view variation) const;

 private:
  struct IndexedContent;
  /// The code of the last row that fits the moves. `broken_off` says that a bad move follows
  /// `moves`; there is then no code if further moves could have given another one.
  [[nodiscard]] std::optional<Ecco> find(std::span<const Move> moves, bool broken_off) const;

  std::shared_ptr<const IndexedContent> content_;
};

}  // namespace xiangqi
