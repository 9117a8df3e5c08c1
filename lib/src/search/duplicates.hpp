// Recognising duplicate games. `filter --unique`, `merge` and the check before a file is replaced
// all use the encoding of moves that is defined here to tell whether two records are the same game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Whether the game has a variation, a comment or a glyph.
[[nodiscard]] bool is_annotated(const Game& game);

/// A short hash of a game's two players, which tells different players from different spellings of
/// the same players.
class PlayerMarks {
 public:
  /// The fingerprint of a game that names neither player.
  PlayerMarks() = default;
  /// Throws whatever `player_form` throws.
  explicit PlayerMarks(const Game& game);
  /// Whether the two games have different players. A missing name conflicts with no name. Only the
  /// ends of names are compared, because a team may stand in front.
  [[nodiscard]] bool conflict_with(PlayerMarks other) const;

 private:
  /// Hashes of a Chinese name's last two and last three characters, or of a Latin name's last word
  /// and last two words. A hash is 0 if the name is missing or too short for it.
  struct Endings {
    std::uint16_t shorter = 0;
    std::uint16_t longer = 0;
  };
  std::array<Endings, 2> sides_{};
};

/// A compact hash set of game keys, which takes 20 to 30 bytes for each key, or 30 to 45 with
/// players. The set is split into 64 shards that grow separately, so growing needs little extra
/// memory.
class KeySet {
 public:
  /// Adds the key. Returns false if the key was already present.
  bool insert(Hash key);
  /// Adds the key with its players. If the key was already present, returns the players that it was
  /// first added with. A set must use either `insert` or `insert_with`, and never both.
  std::optional<PlayerMarks> insert_with(Hash key, PlayerMarks players);
  [[nodiscard]] std::size_t bytes_used() const;

 private:
  struct Part {
    std::vector<Hash> slots;
    // One entry for each slot, or empty in a set without players.
    std::vector<PlayerMarks> players;
    std::size_t size = 0;
  };
  struct Slot {
    Part& part;
    std::size_t index;
    bool is_new;
  };
  Slot claim_slot(Hash key, bool with_players);

  std::array<Part, 64> parts_;
};

}  // namespace xiangqi
