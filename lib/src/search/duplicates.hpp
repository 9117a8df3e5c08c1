// Recognising a game that has been seen before.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "text/hash.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/search.hpp"

namespace xiangqi {

/// With `match_mirror`, a game and its reflection have the same key.
[[nodiscard]] Hash game_key(const Game& game, Sameness sameness, bool match_mirror);
/// Whether it has a variation, a comment or a glyph.
[[nodiscard]] bool is_annotated(const Game& game);

/// Holds a key in 20 to 30 bytes. It grows a small part at a time, so that is also its peak.
class KeySet {
 public:
  /// False if the key was there already.
  bool insert(Hash key);
  [[nodiscard]] std::size_t bytes_used() const;

 private:
  struct Part {
    std::vector<Hash> slots;
    std::size_t size = 0;
  };
  std::array<Part, 64> parts_;
};

}  // namespace xiangqi
