// A game as it was read and checked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/position.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {

enum class Severity : std::uint8_t { kWarning, kError };

enum class Code : std::uint8_t {
  kIllegalMove,
  kAmbiguousMove,
  kBadSyntax,
  kBadEncoding,
  kBadFen,
  kDamagedFile,
  kNoGame,
  kLimitExceeded,
  kImpossiblePosition,
  kUnreachablePosition,
  kResultMismatch,
  kResultMissing,
  kRulingMismatch,
  kIgnoredMoves,
  kUncertainReading,
  kUnsupportedFormat,
  kPlayedOn,
  kIgnoredText,
};

/// The names that scripts see, such as "error" and "illegal-move".
[[nodiscard]] std::string_view name(Severity severity);
[[nodiscard]] std::string_view name(Code code);

/// A move that would mend a line if it replaced the one written at that ply. It is never applied.
struct Suggestion {
  int ply = 0;
  std::string text;  ///< In the record's own notation.
  Move move;
  std::optional<Setup> position{};  ///< Before the move.
};

/// One of the moves that would mend a line, for a person to choose among.
struct Candidate {
  /// For `ReadOptions::chosen`. It names the line by its moves and its game's tags, and not by its
  /// file. It may change in any release.
  std::string id;
  Message data;  ///< The turn and the move.
};

/// A source line, or a window of a long one, split around the faulty text.
struct Excerpt {
  std::string before;
  std::string fault;
  std::string after;
};

struct Diagnostic {
  Severity severity = Severity::kError;
  Code code = Code::kBadSyntax;
  std::string message;
  std::optional<Rule> rule;  ///< For an illegal move.

  std::uint64_t line = 0;    ///< From 1; 0 if the format has no lines.
  std::uint64_t column = 0;  ///< In characters, from 1.
  Excerpt excerpt;
  std::optional<std::uint64_t> offset;  ///< The byte at which a file is damaged.

  int ply = 0;  ///< From 1; 0 if the fault is not in a move.
  bool variation = false;
  std::string move;                     ///< As written.
  std::optional<Setup> position;        ///< Before the move.
  std::vector<Suggestion> suggestions;  ///< Likeliest first.

  Message data{};  ///< What `message` says.
  /// The suggestions, or else the moves that may be missing.
  std::vector<Candidate> candidates{};
};

/// The slip that a repair undid.
enum class RepairKind : std::uint8_t {
  kCharacter,
  kDoubledMove,
  kDoubledPair,
  kMissingMove,
  kExchangedMoves,
  kSideToMove,
  kMissingResult,
  kWrongResult,
};
/// The name that scripts see, such as "doubled-move".
[[nodiscard]] std::string_view name(RepairKind kind);

/// A change that `ReadOptions::repair` made to what was written.
struct AppliedRepair {
  RepairKind kind = RepairKind::kCharacter;
  int ply = 0;  ///< From 1, in the mended line; 0 if the slip was not in a move.
  bool variation = false;
  std::uint64_t line = 0;    ///< From 1; 0 if the format has no lines.
  std::uint64_t column = 0;  ///< In characters, from 1.
  std::string old_text;      ///< As written; for a missing move, empty or question marks.
  std::string new_text;      ///< Empty for what was written twice.
  bool guessed = false;      ///< Only `RepairMode::kGuess` makes it.
  Message data{};            ///< All this in words.
  std::string chosen{};      ///< The id of the candidate, if it was one of `ReadOptions::chosen`.
  std::vector<Candidate> rivals{};  ///< For a guess: other moves that fit, the likeliest first.
};

struct Tag {
  std::string name;
  std::string value;
};

/// An index into `Game::nodes`.
using NodeId = std::uint32_t;
/// The start position. It is nobody's successor, so in a link it means "none".
inline constexpr NodeId kRoot = 0;

/// One move of the tree.
struct Node {
  /// Meaningful if the move is legal, or was stored as two points.
  Move move;
  /// False for a bad move and for all that follows it.
  bool legal = false;
  NodeId next = kRoot;
  NodeId alternative = kRoot;  ///< Another move from the same position.
  std::uint32_t notes = 0;     ///< An index into `Game::notes`, whose first entry is empty.
};

struct Notes {
  std::string comment;
  std::string comment_before;  ///< Ahead of a variation's first move.
  std::vector<int> nags;       ///< PGN's glyph numbers: 1 is "!", 2 is "?".
};

struct Game {
  // What was written.
  std::vector<Tag> tags;
  Setup start = Setup::opening();
  Result result = Result::kUnknown;
  std::vector<Node> nodes = std::vector<Node>(1);
  std::vector<Notes> notes = std::vector<Notes>(1);

  // How it was written.
  std::string_view format;    ///< A name such as "pgn" or "xqf", valid for ever.
  std::string_view encoding;  ///< Likewise.
  std::optional<Notation> notation;

  // What replaying it showed.
  int plies = 0;                           ///< The legal part of the main line.
  std::optional<Position> final_position;  ///< After those; nothing if the start was refused.
  std::optional<Ruling> ending;
  std::vector<Ruling> rulings;
  std::vector<Diagnostic> diagnostics;

  // What was written, but cannot be right.
  std::map<NodeId, std::string> bad_moves{};  ///< The text of each node that is not legal.
  std::optional<Result> second_result{};      ///< One after the moves that contradicts the tag.

  // Where it was read.
  std::string
      file{};  ///< As given or walked, such as "games.zip/1990/a.pgn"; "-" if it has no name.
  std::uint64_t number = 0;  ///< In its file, from 1; 0 for a fault of the whole file.

  /// What was mended. All the other members describe the game as it is after these.
  std::vector<AppliedRepair> repairs{};
};

/// Whether no diagnostic is an error.
[[nodiscard]] bool is_sound(const Game& game);
/// A tag's value by its standard name, or nothing.
[[nodiscard]] std::string_view tag(const Game& game, std::string_view name);

// The functions below throw `std::out_of_range` for a node that does not exist, and that or
// `std::invalid_argument` for a tree whose links were broken by hand.

/// The legal part of the main line.
[[nodiscard]] std::vector<Move> main_line(const Game& game);
[[nodiscard]] inline const Notes& notes_of(const Game& game, NodeId node) {
  return game.notes.at(game.nodes.at(node).notes);
}
/// The moves that answer a node: the main one, then its alternatives.
[[nodiscard]] std::vector<NodeId> replies(const Game& game, NodeId node);
/// The nodes from the first move to this one. Like `position_at`, it goes through the whole tree;
/// to visit many nodes, walk it with `replies`, `Position::play` and `Position::undo`.
[[nodiscard]] std::vector<NodeId> path_to(const Game& game, NodeId node);
/// After the node's move. Throws `std::invalid_argument` if that move, or the start, was refused.
[[nodiscard]] Position position_at(const Game& game, NodeId node);

}  // namespace xiangqi
