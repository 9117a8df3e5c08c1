// Recognising duplicate games. `filter --unique`, `merge` and the check before a file is replaced
// all use the encoding of moves that is defined here to tell whether two records are the same game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

/// The size of the start position in `main_line_bytes`: a byte for each point, and one for the side
/// to move.
inline constexpr std::size_t kStartBytes = std::size_t{kFiles} * kRanks + 1;

/// Encodes the start position, and then each legal move of the main line as two bytes. `reflect`
/// encodes the game's mirror image. Callers represent a game by the smaller of the two encodings.
/// The first asymmetry decides which is smaller, so a truncated copy gets the same orientation as
/// the whole game.
[[nodiscard]] std::string main_line_bytes(const Game& game, bool reflect);

/// Gives the form of a move's comments that is used when games are compared.
using CommentForm = std::function<std::string(const Notes& notes)>;
/// Appends an encoding of the whole tree: its shape, its moves, the text of its bad moves, and its
/// glyphs and comments.
void append_tree_bytes(std::string& bytes, const Game& game, bool reflect,
                       const CommentForm& comment_form);

/// A hash that is equal for duplicate games. With `match_mirror`, a game and its mirror image have
/// the same hash.
[[nodiscard]] Hash game_key(const Game& game, Sameness sameness, bool match_mirror);

/// Whether the game has a variation, a comment or a glyph.
[[nodiscard]] bool is_annotated(const Game& game);

/// A short hash of a game's two players, which tells different players from different spellings of
/// the same players.
class PlayerFingerprint {
 public:
  /// The fingerprint of a game that names neither player.
  PlayerFingerprint() = default;
  /// Throws whatever `player_form` throws.
  explicit PlayerFingerprint(const Game& game);
  /// Whether the two games have different players. A missing name conflicts with no name. Only the
  /// ends of names are compared, because a team may stand in front.
  [[nodiscard]] bool conflict_with(PlayerFingerprint other) const;

 private:
  /// Hashes of a Chinese name's last two and last three characters, or of a Latin name's last word
  /// and last two words. A hash is 0 if the name is missing or too short for it.
  struct SuffixHashes {
    std::uint16_t shorter = 0;
    std::uint16_t longer = 0;
  };
  std::array<SuffixHashes, 2> sides_{};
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
  std::optional<PlayerFingerprint> insert_with(Hash key, PlayerFingerprint players);
  [[nodiscard]] std::size_t bytes_used() const;

 private:
  /// One of the 64 hash tables, with open addressing. A slot that holds the zero hash is free.
  struct Shard {
    std::vector<Hash> slots;
    // One entry for each slot, or empty in a set without players.
    std::vector<PlayerFingerprint> players;
    std::size_t size = 0;
  };
  struct Slot {
    Shard& shard;
    std::size_t index;
    bool is_new;
  };
  /// Finds the key's slot, and stores the key there if it is new. The shard grows first if it is
  /// too full.
  Slot claim_slot(Hash key, bool with_players);

  std::array<Shard, 64> shards_;
};

}  // namespace xiangqi
