// Recognising a game that has been seen before.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Whether it has a variation, a comment or a glyph.
[[nodiscard]] bool is_annotated(const Game& game);

/// Enough of a game's two names to tell other players from other spellings.
class PlayerMarks {
 public:
  /// Both are missing.
  PlayerMarks() = default;
  /// Throws as `player_form` does.
  explicit PlayerMarks(const Game& game);
  /// A missing name conflicts with none. Nor do names that end alike, as a team may stand in front.
  [[nodiscard]] bool conflict_with(PlayerMarks other) const;

 private:
  /// Hashes of a name's last two and last three characters, or of a Latin name's last word and last
  /// two words; 0 for what it lacks.
  struct Endings {
    std::uint16_t shorter = 0;
    std::uint16_t longer = 0;
  };
  std::array<Endings, 2> sides_{};
};

/// Holds a key in 20 to 30 bytes, or 30 to 45 with players. It grows a small part at a time, so
/// that is also its peak.
class KeySet {
 public:
  /// False if the key was there already.
  bool insert(Hash key);
  /// For a set in which every key has players. If the key was there already, returns those that it
  /// first came with.
  std::optional<PlayerMarks> insert_with(Hash key, PlayerMarks players);
  [[nodiscard]] std::size_t bytes_used() const;

 private:
  struct Part {
    std::vector<Hash> slots;
    std::vector<PlayerMarks> players;  // By slot, or empty.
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
