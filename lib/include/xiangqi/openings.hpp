// Naming a game's opening from its first moves, as `xiangqi classify` does.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// An opening of ECCO 2004, the classification published at xqbase.com.
struct Opening {
  std::string code;  ///< Such as "C62".
  std::string name;  ///< Such as "五七炮对屏风马进７卒"; empty if the table has no names.
  std::string variation;  ///< Such as "黑右直车"; empty for many codes.
  friend bool operator==(const Opening&, const Opening&) = default;
};

/// What becomes of the tags ECCO, Opening and Variation that a record has already.
enum class OwnTags : std::uint8_t {
  kKeep,     ///< Missing tags are added, unless the existing tags disagree with the moves.
  kReplace,  ///< The tags are replaced, as by `classify --replace`.
};

/// The opening that a game's moves make, and whether the game's own tags agree.
struct OpeningFinding {
  std::string_view code;  ///< Such as "C62"; empty if the game has no opening.
  /// The tags give another code, or a name that the table has only for other moves.
  bool tags_disagree = false;
};

/// Not part of the API: it may change in any release.
namespace detail {
struct OpeningTableParts;
}  // namespace detail

/// The definitions and names of openings. A table never changes, so copies are cheap and many
/// threads may use one table at once. Its functions throw `std::invalid_argument` for a malformed
/// game, and for an enum value that is no enumerator.
class OpeningTable {
 public:
  /// The built-in table.
  OpeningTable();
  /// Takes the bytes of a table in UTF-8, UTF-16, GBK or Big5. Throws `std::invalid_argument`,
  /// which names the line and the cause.
  explicit OpeningTable(std::string_view bytes);
  // A table is copied and never moved, because a move would leave an unusable table behind.
  OpeningTable(const OpeningTable&) = default;
  OpeningTable& operator=(const OpeningTable&) = default;
  ~OpeningTable() = default;

  /// The text of the built-in table, as a starting point for your own. Its first lines explain the
  /// syntax. The view never expires.
  [[nodiscard]] static std::string_view built_in_text();

  /// Finds the opening from the main line, whatever the tags say. A game and its reflection have
  /// the same opening. Returns nothing for a game without moves, from a set-up position or with
  /// Black to move first, or with a bad move so early that later moves might have changed the code.
  [[nodiscard]] std::optional<Opening> classify(const Game& game,
                                                Language language = Language::kChinese) const;
  /// Finds the opening of moves from the opening position. Throws `std::invalid_argument` if a move
  /// is illegal.
  [[nodiscard]] std::optional<Opening> classify(const std::vector<Move>& moves,
                                                Language language = Language::kChinese) const;

  /// A copy of the game with the tags of its opening. A game that has no opening is returned
  /// unchanged.
  [[nodiscard]] Game tagged(const Game& game, Language language = Language::kChinese,
                            OwnTags own = OwnTags::kKeep) const;

  // These two functions do the work of `tagged` in place. Call `judge` on a broken game before it
  // is cut at its bad move, because the cut hides that its line went on.
  [[nodiscard]] OpeningFinding judge(const Game& game) const;
  void set_tags(Game& game, OpeningFinding finding, Language language = Language::kChinese,
                OwnTags own = OwnTags::kKeep) const;
  /// The game's line of `classify --report`, which shows the game's own tags beside the opening
  /// that was found.
  [[nodiscard]] std::string finding_json(const Game& game, OpeningFinding finding,
                                         Language language = Language::kChinese) const;

 private:
  friend struct detail::OpeningTableParts;
  std::shared_ptr<const detail::OpeningTableParts> parts_;
};

}  // namespace xiangqi
