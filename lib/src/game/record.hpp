// The game folder holds what the library does with a `Game` whatever its format: walking its tree
// (tree.hpp), changing it (edit.hpp), understanding its tags and its result (tags.hpp,
// results.hpp), writing its moves in diagnostics (speller.hpp), and verifying a game that a caller
// passes in (replay_stamp.hpp).
//
// This header defines `Record`, which is a game while it is being read. A reader fills in a
// `Record`, `Checker` resolves its moves, and `complete_game` makes its `Game` part independent of
// the source text. All later code uses only that `Game`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/edit.hpp"
#include "messages/sentence.hpp"
#include "notation/pattern.hpp"
#include "text/compiler.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

// Past these limits a game is refused, which bounds time and memory.
inline constexpr std::size_t kMaxGameBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kMaxMoves = 2'000'000;
inline constexpr std::size_t kDeepestVariation = 1'000;

class MoveWords;

/// A part of `Record::text`.
struct Span {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;

  static constexpr Span between(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end - begin)};
  }
};

/// The offset just past the span's last byte.
[[nodiscard]] constexpr std::size_t end_of(Span span) {
  return std::size_t{span.offset} + span.size;
}

/// A move as the reader found it, before the checker has resolved it on the board.
struct Written {
  /// What the move's text says, such as "cannon on file 2 sideways to file 5".
  MovePattern pattern;
  /// Where the move's text stands in `Record::text`.
  Span span;
  NodeId parent = kRoot;
  /// The reply to this move that was added last, so that `add_move` need not search for it.
  NodeId last_reply = kRoot;
};

/// A diagnostic that has not yet been given its line and column, or its final severity.
struct Finding {
  Diagnostic diagnostic;
  Span span;
  /// The diagnostic rests on an uncertain ruling, so it stays a warning even if the user denies its
  /// code.
  bool is_never_error = false;
};

/// A game together with its source text and what the reader noticed there. The memory of a record
/// is reused from game to game.
struct Record : Game {
  std::string_view text;  ///< Decoded text that holds the game; empty for a binary format.
  Span span;              ///< The part of `text` that this game takes up.
  std::vector<Written> written = std::vector<Written>(1);  ///< Indexed by `NodeId`, like `nodes`.
  /// The union of the traits of all the move patterns, from which the checker finds the notation.
  Traits traits = 0;
  bool has_variations = false;

  /// Where the start position is written in `text`, if it is.
  Span start_span;
  /// The start position does not say which side moves first, so other evidence may decide that.
  bool side_is_unstated = false;
  bool start_is_from_diagram = false;  ///< The start position was read from a text diagram.
  Span variant_span;  ///< Where a tag stands that may name a game other than xiangqi.
  /// Where the game's result is written in `text`, if it is.
  Span result_span;
  Result closing_result = Result::kUnknown;  ///< The result that is written after the moves.

  /// The errors and warnings so far. `Checker::publish_findings` turns them into `diagnostics`.
  std::vector<Finding> findings;
  /// Warnings that the move numbers do not fit the moves. They are held back until the moves are
  /// checked, because the error for an illegal move says more.
  std::vector<Finding> number_doubts;
  /// The game has a Result tag but no result after its moves, so its end may be missing.
  bool may_be_truncated = false;

  // `reset` does not clear the members below.
  /// If set, a cache that saves a reader of text from scanning the same word twice.
  MoveWords* words = nullptr;
  /// The tags of an earlier game. A reader may overwrite them, to reuse the memory of their
  /// strings.
  std::vector<Tag> recycled_tags;
};

[[nodiscard]] inline std::string_view text_of(const Record& record, Span span) {
  return record.text.substr(span.offset, span.size);
}

/// Makes the record a new, empty game.
void reset(Record& record);

/// Adds a finding, and returns its diagnostic. The reference is valid until the next finding is
/// added.
Diagnostic& report(Record& record, Severity severity, Code code, Message message, Span span = {});
/// Adds a warning to `Record::number_doubts`.
void doubt_numbers(Record& record, Message message, Span span);
/// Reports an error that leaves nothing to replay, and sets `abandoned`. It does nothing if the
/// record is abandoned already.
void abandon(Record& record, Code code, Message message, Span span = {});
/// Abandons the record because its variations are nested deeper than `kDeepestVariation`.
void abandon_as_too_deep(Record& record, Span span);
/// Abandons the record because it has more than `kMaxMoves` moves.
void abandon_for_too_many_moves(Record& record, Span span);

/// Adds a move as the last reply to `parent`, and returns its node. Past `kMaxMoves`, it abandons
/// the record and returns the root.
NodeId add_move(Record& record, NodeId parent, const MovePattern& pattern, Span span = {});
NodeId add_move(Record& record, NodeId parent, Move move, Span span = {});

/// Sets the start position from a FEN. If the FEN cannot be read, it abandons the record.
void set_fen(Record& record, std::string_view fen, Span span = {});
/// Applies a statement such as "Black to move". If the side to move is already known and differs,
/// it warns with the message `conflict` instead.
void state_side(Record& record, Side side, Span span, Message conflict);
/// Sets the side to move to the owner of the piece that moves first. This is for formats that do
/// not store the side to move reliably.
void take_side_from_first_move(Record& record);

/// The patterns of a node and of the line that follows it.
[[nodiscard]] std::vector<MovePattern> line_patterns(const Record& record, NodeId first);

/// A node's move as its source has it, or as coordinates if the source has no move text.
[[nodiscard]] std::string written_text(const Record& record, NodeId node);
/// The pattern of a move's whole text; an unreadable pattern if the text is no move.
[[nodiscard]] MovePattern pattern_of_text(std::string_view text);
/// Whether a bad move comes from a format that stores two points, which `Node::move` then holds.
[[nodiscard]] bool is_stored_as_points(const Game& game, NodeId node);
/// Call this after checking. It copies into the `Game` what only the source held: the text of bad
/// moves, and a second result. It also calls `set_message_texts`.
void complete_game(Record& record, Language language);
/// Sets each `Diagnostic::message` and `Ruling::why` from the `Message` beside it.
void set_message_texts(Game& game, Language language);
/// Whether the game is an empty board without moves, which books use as a chapter's title.
[[nodiscard]] bool is_title_card(const Game& game);
/// Whether the game starts with the pieces as in the opening position, whichever side is to move.
[[nodiscard]] inline bool has_opening_pieces(const Game& game) {
  return game.start.pieces == Setup::opening().pieces;
}

}  // namespace xiangqi
