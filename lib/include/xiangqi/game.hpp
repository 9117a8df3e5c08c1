// `Game` is the one type for a game: readers make it, `GameEditor` changes it in place, and writers
// take it. It holds what the record says, even if that is wrong, and what checking it showed.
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

/// The kind of fault that a diagnostic reports.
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

inline constexpr std::size_t kCodeCount = static_cast<std::size_t>(Code::kIgnoredText) + 1;

/// The names that scripts see, such as "error" and "illegal-move".
[[nodiscard]] std::string_view name(Severity severity);
[[nodiscard]] std::string_view name(Code code);

/// A move that would make a line legal if it replaced the move written at that ply. A suggestion is
/// only shown, and never applied.
struct Suggestion {
  int ply = 0;
  std::string text;  ///< In the record's own notation.
  Move move;
  std::optional<Setup> position{};  ///< The position before the move.
};

/// One of the moves that would mend a line, for a person to choose among.
struct Candidate {
  /// The id to put in `ReadOptions::chosen` to apply this candidate. It identifies the line by its
  /// moves and its game's tags, and not by its file. Ids may change in any release.
  std::string id;
  Message data;  ///< Names the move and the turn at which it is played.
};

/// A source line, or a window of a long one, split around the faulty text.
struct Excerpt {
  std::string before;
  std::string fault;
  std::string after;
};

/// An error or a warning about a game, or about a whole file.
struct Diagnostic {
  Severity severity = Severity::kError;
  Code code = Code::kBadSyntax;
  /// `data` in words, for convenience. The library itself never reads this member.
  std::string message;
  std::optional<Rule> rule;  ///< For an illegal move, the rule that it breaks.

  std::uint64_t line = 0;    ///< From 1; 0 if the format has no lines.
  std::uint64_t column = 0;  ///< In characters, from 1.
  Excerpt excerpt;
  std::optional<std::uint64_t> offset;  ///< The byte at which a file is damaged.

  int ply = 0;  ///< From 1; 0 if the fault is not in a move.
  bool variation = false;
  std::string move;                     ///< The faulty move as it is written.
  std::optional<Setup> position;        ///< The position before the move.
  std::vector<Suggestion> suggestions;  ///< Likeliest first.

  Message data{};  ///< What is wrong. Every report takes its text from this member.
  /// The suggestions, or else the moves that may be missing.
  std::vector<Candidate> candidates{};
};

/// The kind of mistake in a record that a repair undid.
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
  /// The text as it was written. For a missing move it is empty, or question marks.
  std::string old_text;
  /// The replacement. It is empty if a move that was written twice was removed.
  std::string new_text;
  bool guessed = false;  ///< The repair is a guess, which only `RepairMode::kGuess` makes.
  Message data{};        ///< The description of the repair.
  /// The candidate's id, if the repair was asked for in `ReadOptions::chosen`.
  std::string chosen{};
  std::vector<Candidate> rivals{};  ///< For a guess: other moves that fit, the likeliest first.
};

struct Tag {
  std::string name;
  std::string value;
};

/// An index into `Game::nodes`.
using NodeId = std::uint32_t;
/// The node of the start position. No link can lead to it, so in `Node::next` and
/// `Node::alternative` this value means "none".
inline constexpr NodeId kRoot = 0;

/// One move of the tree.
struct Node {
  /// Valid only if the move is legal, or if its format stored it as two points.
  Move move;
  /// False for a bad move and for all that follows it.
  bool legal = false;
  /// The first reply to this move, which continues its line.
  NodeId next = kRoot;
  NodeId alternative = kRoot;  ///< The next variation: another move from the same position.
  std::uint32_t notes = 0;     ///< An index into `Game::notes`, whose first entry is empty.
};

struct Notes {
  std::string comment;
  std::string comment_before;  ///< A comment that stands before a variation's first move.
  std::vector<int> nags;       ///< PGN's glyph numbers: 1 is "!", 2 is "?".
};

/// Not part of the API: it may change in any release.
namespace detail {

/// Lets the library recognise a game whose moves it has already replayed, so that it replays only
/// a game that a caller has built or changed by hand. lib/src/game/replay_stamp.hpp explains how.
class ReplayStamp {
 public:
  /// The value for the game that `GameJob::prepare` gets. A copy of that game does not inherit it.
  static constexpr std::uint64_t kBorrowedByJob = 1;

  ReplayStamp() = default;
  ReplayStamp(const ReplayStamp& other) noexcept : value(other.value_for_copy()) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): losing the stamp only causes a replay.
  ReplayStamp& operator=(const ReplayStamp& other) noexcept {
    value = other.value_for_copy();
    return *this;
  }
  ~ReplayStamp() = default;

  std::uint64_t value = 0;

 private:
  [[nodiscard]] std::uint64_t value_for_copy() const { return value == kBorrowedByJob ? 0 : value; }
};

}  // namespace detail

/// One game: its tags, its start position, its tree of moves, and what checking it showed.
///
/// A function that takes a game throws `std::invalid_argument` if the game is malformed, which only
/// a change by hand can cause: its nodes are no tree, its text is not UTF-8, or an enum member
/// holds a value that is no enumerator.
struct Game {
  // What the record says.
  std::vector<Tag> tags;
  Setup start = Setup::opening();
  Result result = Result::kUnknown;
  /// The tree of moves. A node keeps its id through every edit, so the vector may also hold nodes
  /// that were removed, which no link leads to.
  std::vector<Node> nodes = std::vector<Node>(1);
  std::vector<Notes> notes = std::vector<Notes>(1);

  // How the record was written.
  std::string_view format;           ///< A name such as "pgn" or "xqf". The view never expires.
  std::string_view encoding;         ///< A name such as "gbk". The view never expires.
  std::optional<Notation> notation;  ///< Nothing if the format stores moves as two points.

  // What replaying the moves showed.
  int plies = 0;  ///< The length of the legal part of the main line.
  /// The position after the legal part of the main line; nothing if the game has no start position
  /// to play from.
  std::optional<Position> final_position;
  std::optional<Ruling> ending;  ///< The referee's ruling on the final position, if there is one.
  std::vector<Ruling> rulings;   ///< Each ruling on the main line, also where play went on.
  std::vector<Diagnostic> diagnostics;

  // What the record says although it cannot be right.
  std::map<NodeId, std::string> bad_moves{};  ///< The text of each move that is not `legal`.
  std::optional<Result> second_result{};  ///< A result after the moves that contradicts the tag.
  std::string bad_fen{};                  ///< The start position's FEN, if that cannot be read.

  // Where the game was read.
  /// The path as it was given or found, such as "games.zip/1990/a.pgn"; "-" if it has no name.
  std::string file{};
  /// The game's number in its file, from 1. A reader gives a fault of a whole file as a game whose
  /// number is 0.
  std::uint64_t number = 0;

  /// The slips that were mended. All other members describe the game as it is after these repairs.
  std::vector<AppliedRepair> repairs{};

  /// True if there is nothing to play: the start position was refused, the record is past a size
  /// limit, or this is a fault of a whole file.
  bool abandoned = false;
  /// True if the diagnostics name points with ranks 1-10, as the record's notation does.
  bool ranks_from_one = false;
  detail::ReplayStamp stamp{};
};

/// How much of a game its errors spoil. Each value is worse than the one before it.
enum class FaultScope : std::uint8_t {
  kNone,
  kVerdictOnly,  ///< The errors concern the result or a ruling, and every move is good.
  kVariations,   ///< A variation has an error, but the main line is whole.
  kMainLine,     ///< Only a first part of the main line can be trusted.
  kStart,        ///< There is nothing to play.
};
[[nodiscard]] FaultScope fault_scope(const Game& game);

/// Whether no diagnostic is an error.
[[nodiscard]] bool is_sound(const Game& game);
/// The value of the tag with this standard name; empty if the game has no such tag.
[[nodiscard]] std::string_view tag(const Game& game, std::string_view name);
/// "Red – Black" with the players' names, or else the tag Title or Event; empty if there is none.
[[nodiscard]] std::string title_of(const Game& game);

/// The whole game as compact bytes, with its node ids and diagnostics, to send to another process.
/// Only the same release can read the bytes, so to store a game, write it as PGN or JSON Lines.
[[nodiscard]] std::string serialize_game(const Game& game);
/// Throws `std::invalid_argument` for bytes that are damaged or come from another release. As with
/// Python's pickle, the bytes must come from a source that you trust.
[[nodiscard]] Game deserialize_game(std::string_view bytes);

// The functions below throw `std::out_of_range` for a node that does not exist. For a tree whose
// links were broken by hand, they throw either `std::out_of_range` or `std::invalid_argument`.

/// The legal part of the main line.
[[nodiscard]] std::vector<Move> main_line(const Game& game);
[[nodiscard]] inline const Notes& notes_of(const Game& game, NodeId node) {
  return game.notes.at(game.nodes.at(node).notes);
}
/// The moves that can follow a node: first the move that continues its line, then the alternatives
/// to that move.
[[nodiscard]] std::vector<NodeId> replies(const Game& game, NodeId node);
/// The nodes from the first move to `node`. Like `position_at`, this function goes through the
/// whole tree. To visit many nodes, walk the tree with `replies`, `Position::play` and
/// `Position::undo` instead.
[[nodiscard]] std::vector<NodeId> path_to(const Game& game, NodeId node);
/// The position after the node's move. Throws `std::invalid_argument` if that move, or the start
/// position, was refused.
[[nodiscard]] Position position_at(const Game& game, NodeId node);

}  // namespace xiangqi
