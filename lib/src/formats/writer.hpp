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

/// The options that a format's writer gets.
struct WriterSettings {
  std::optional<Notation> notation;
  Program program = Program::kAny;
  bool traditional_only = false;  ///< The output's encoding has no simplified characters.
  bool start_is_known = false;    ///< The user gave the start position, so it need not be repeated.
  /// Write the game so that it reads back with the same faults, as for `BrokenGame::kKeep`.
  bool keeps_faults = false;
  /// A format that normally writes only the main line must write the variations too, or report them
  /// as lost.
  bool variations = false;
  /// A format that holds only moves or a summary, such as "uci" or "csv", must report everything
  /// else as lost.
  bool all_losses = false;
};

/// Where a writer puts one game.
struct Output {
  NumberedText& body;
  /// What the format could not hold, such as "variations". Each loss is listed once.
  std::vector<Message>& lost;
};

/// Reports that the output lacks something, unless that loss is listed already.
void lose(Output& out, Message what);
/// Whether a tag says something that the game's start position and result do not.
[[nodiscard]] bool is_worth_keeping(const Tag& tag);
/// Reports the loss of each tag that has a real value and is not in `kept`.
void lose_other_tags(const Game& game, std::span<const std::string_view> kept, Output& out);
/// Reports the loss of the start position's move counters, unless they have their default values.
void lose_counters(const Game& game, Output& out);
/// Reports the loss of variations, if the game has any.
void lose_variations(const Game& game, Output& out);
/// Reports the loss of comments and of glyphs, if the game has any.
void lose_notes(const Game& game, Output& out);
/// The comment to write for a node, in a format that has one comment for each move and no glyphs.
/// It reports what is lost by that.
[[nodiscard]] std::string plain_comment(const Game& game, NodeId node, Output& out);

/// The notation that the user asked for, or else `fallback`.
[[nodiscard]] Notation notation_or(const WriterSettings& options, Notation fallback);
/// The notation that the user asked for, or else the game's own notation, or else Chinese.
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
