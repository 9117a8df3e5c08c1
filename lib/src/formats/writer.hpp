// What a format needs for writing. A writer gets only games in which every linked move is legal,
// unless its format `holds_bad_moves`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/program.hpp"
#include "notation/style.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

struct WriterSettings {
  std::optional<Notation> notation;
  Program program = Program::kAny;
  bool traditional_only = false;  ///< The output's encoding has no simplified characters.
  bool start_is_known = false;    ///< The user gave the start position, so it need not be repeated.
  /// The game is to read back with the faults that it has, as for `BrokenGame::kKeep`.
  bool keeps_faults = false;
  bool variations =
      false;  ///< A format of main lines is to cover the whole tree, or say it cannot.
  bool all_losses = false;  ///< A format of bare moves or facts is to report all the rest as lost.
};

struct Output {
  NumberedText& body;
  /// What the format could not hold, such as "variations"; each at most once.
  std::vector<Message>& lost;
};

void lose(Output& out, Message what);
/// Reports each tag with content that is not among those kept.
void lose_other_tags(const Game& game, std::span<const std::string_view> kept, Output& out);
void lose_counters(const Game& game, Output& out);
/// Reports them if there are any.
void lose_variations(const Game& game, Output& out);
/// Reports the comments and the glyphs that there are.
void lose_notes(const Game& game, Output& out);
/// For formats with one comment a move and no glyphs: the comment to write.
[[nodiscard]] std::string plain_comment(const Game& game, NodeId node, Output& out);

/// The notation that the user asked for, or else `fallback`.
[[nodiscard]] Notation notation_or(const WriterSettings& options, Notation fallback);
/// For records: the fallback is the game's own.
[[nodiscard]] Notation record_notation(const Game& game, const WriterSettings& options);

/// The name of the game's file, or "-" if it has none.
[[nodiscard]] inline std::string_view file_of(const Game& game) {
  return game.file.empty() ? std::string_view("-") : game.file;
}

/// Whether the pieces and the side to move are those of the opening position.
[[nodiscard]] bool starts_from_opening(const Game& game);

/// Thrown by a writer for a game that its format cannot hold at all.
struct Unwritable {
  Message reason;
};

}  // namespace xiangqi
