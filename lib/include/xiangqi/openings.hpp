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
  kKeep,     ///< Missing ones are added, unless those there disagree with the moves.
  kReplace,  ///< As `classify --replace`.
};

/// What a game's moves say of its opening, and of its own tags.
struct OpeningFinding {
  std::string_view code;  ///< Such as "C62"; empty if the game has no opening.
  /// The tags give another code, or a name that the table has only for other moves.
  bool tags_disagree = false;
};

/// Not part of the API: it may change in any release.
namespace detail {
struct OpeningTableParts;
}  // namespace detail

/// The definitions and names of openings. It never changes: copies are cheap, and many threads may
/// use one at once. Its functions throw `std::invalid_argument` for a malformed game, and for a
/// value that is none of its enumerators.
class OpeningTable {
 public:
  /// The built-in table.
  OpeningTable();
  /// Takes the bytes of a table in UTF-8, UTF-16, GBK or Big5. Throws `std::invalid_argument`,
  /// which names the line and the cause.
  explicit OpeningTable(std::string_view bytes);
  // There is no moving, which would leave one empty.
  OpeningTable(const OpeningTable&) = default;
  OpeningTable& operator=(const OpeningTable&) = default;
  ~OpeningTable() = default;

  /// The built-in table as text to edit, whose head explains the syntax. It is valid for ever.
  [[nodiscard]] static std::string_view built_in_text();

  /// By the main line, whatever the tags say. A game and its mirror have the same opening. Nothing
  /// for a game without moves, from a set-up position or with Black to move first, or with a bad
  /// move so early that the code might yet have changed.
  [[nodiscard]] std::optional<Opening> classify(const Game& game,
                                                Language language = Language::kChinese) const;
  /// For moves from the opening position. Throws `std::invalid_argument` if one is illegal.
  [[nodiscard]] std::optional<Opening> classify(const std::vector<Move>& moves,
                                                Language language = Language::kChinese) const;

  /// The game with the tags of its opening. One that has no opening stays as it is.
  [[nodiscard]] Game tagged(const Game& game, Language language = Language::kChinese,
                            OwnTags own = OwnTags::kKeep) const;

  // `tagged` in two steps, in place. Judge a broken game before it is cut at its bad move, because
  // the cut hides that its line goes on.
  [[nodiscard]] OpeningFinding judge(const Game& game) const;
  void set_tags(Game& game, OpeningFinding finding, Language language = Language::kChinese,
                OwnTags own = OwnTags::kKeep) const;
  /// The game's line of `classify --report`, which has its own tags beside those of the finding.
  [[nodiscard]] std::string finding_json(const Game& game, OpeningFinding finding,
                                         Language language = Language::kChinese) const;

 private:
  friend struct detail::OpeningTableParts;
  std::shared_ptr<const detail::OpeningTableParts> parts_;
};

}  // namespace xiangqi
