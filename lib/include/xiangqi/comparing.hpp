// Finding what one collection has and another lacks, as `xiangqi diff` does.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

enum class MissingKind : std::uint8_t { kGame, kLine, kComment, kGlyph, kTag };
/// The name that scripts see, such as "line".
[[nodiscard]] std::string_view name(MissingKind kind);

/// One thing that a game has and the other collection lacks.
struct Missing {
  MissingKind kind = MissingKind::kGame;
  /// The ply of a line's first move, or of the move with the comment or glyph; otherwise 0.
  int ply = 0;
  bool variation = false;  ///< That move is not in the main line.
  std::string tag{};       ///< For a tag, its name. The game's result counts as the tag Result.
  std::string text{};      ///< The line's first moves, the comment, the glyph or the tag's value.
  Message data{};          ///< All of this in words.
};

/// What the other collection lacks of one game.
struct Difference {
  std::vector<Missing> missing;  ///< Empty if it lacks nothing.
  /// The file and the number of the closest copy; empty and 0 if the whole game is missing.
  std::string copy_file;
  std::uint64_t copy_number = 0;
};

/// A game in the form in which `GameIndex` stores it. `prepare` makes it on any thread.
struct IndexedGame {
  std::string bytes;
  std::array<std::uint64_t, 2> content_hash{};
  std::array<std::uint64_t, 4> keys{};
};

/// A collection in which the games of another are looked up. Each game needs about 100 bytes of
/// memory, beside what the store takes.
///
/// A copy of a game has its start position and its main line, or the start of that line. Formats
/// and the order of games make no difference, and neither does what `GameMerger` does to notes and
/// tags. Two records whose players are both different are not copies.
class GameIndex {
 public:
  /// With `match_mirror`, a left-right reflection is a copy too.
  explicit GameIndex(bool match_mirror = false, StoreMaker make_store = memory_store);
  GameIndex(const GameIndex&) = delete;
  GameIndex& operator=(const GameIndex&) = delete;
  ~GameIndex();

  /// Adds a game, which may be broken.
  void add(const Game& game);
  // The same in two steps, for a `GameJob`. Many threads may call `prepare` at once.
  static void prepare(const Game& game, IndexedGame& indexed);
  void add_prepared(std::string_view file, std::uint64_t number, const IndexedGame& indexed);
  /// Call this after the last game has been added. Until then `compare` throws `std::logic_error`.
  void finish_adding();

  /// What the added games lack of this game. Moves are shown in `notation`, or else in the game's
  /// own. Many threads may call this at once.
  [[nodiscard]] Difference compare(const Game& game, std::optional<Notation> notation = {}) const;

 private:
  struct Games;
  std::unique_ptr<Games> games_;
};

/// The lines of `diff --json` for a game, of which only the file, the number and the tags are used.
[[nodiscard]] std::string difference_json(const Game& game, const Difference& difference);

}  // namespace xiangqi
