// A game while it is being read. A reader fills in a `Record`, `Checker` resolves its moves, and
// `complete_game` makes its `Game` part stand alone. All later code takes that `Game` as it is.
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
inline constexpr std::size_t kMostGameBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kMostMoves = 2'000'000;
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

[[nodiscard]] constexpr std::size_t end_of(Span span) {
  return std::size_t{span.offset} + span.size;
}

/// A node as the reader found it.
struct Written {
  MovePattern pattern;
  Span span;
  NodeId parent = kRoot;
  NodeId last_reply = kRoot;
};

/// A diagnostic that has not yet been given its line and column, or its final severity.
struct Finding {
  Diagnostic diagnostic;
  Span span;
  bool is_never_error = false;  ///< It rests on a ruling that is not certain.
};

/// What a reader fills in and `Checker` completes. Its memory is reused from game to game.
struct Record : Game {
  std::string_view text;  ///< Decoded text that holds the game; empty for a binary format.
  Span span;              ///< The game's part of it.
  std::vector<Written> written = std::vector<Written>(1);  ///< By node.
  Traits traits = 0;
  bool has_variations = false;

  Span start_span;
  /// The start is a board alone, so other evidence may give the side to move.
  bool side_is_unstated = false;
  bool start_is_drawn = false;  ///< As a diagram in text.
  Span variant_span;            ///< A tag that may name another game than xiangqi.
  Span result_span;
  Result closing_result = Result::kUnknown;  ///< The one after the moves.

  std::vector<Finding> findings;
  /// Where the move numbers do not fit the moves. If a move is illegal, its error says more.
  std::vector<Finding> number_doubts;
  bool may_be_truncated = false;  ///< It has a Result tag, but no result after its moves.

  // These outlast games.
  MoveWords* words = nullptr;      ///< If set, a reader of text need scan no word twice.
  std::vector<Tag> recycled_tags;  ///< An earlier game's, whose strings a reader may write over.
};

[[nodiscard]] inline std::string_view text_of(const Record& record, Span span) {
  return record.text.substr(span.offset, span.size);
}

/// Makes the record a new, empty game.
void reset(Record& record);

/// Reports a fault. The reference lasts until the next.
Diagnostic& report(Record& record, Severity severity, Code code, Message message, Span span = {});
void doubt_numbers(Record& record, Message message, Span span);
/// Reports an error that leaves nothing to replay, unless there is one already.
void abandon(Record& record, Code code, Message message, Span span = {});
void abandon_as_too_deep(Record& record, Span span);
void abandon_for_too_many_moves(Record& record, Span span);

/// Adds a move after `parent`, as the last of the alternatives there. Past the limit it abandons
/// the record and returns the root.
NodeId add_move(Record& record, NodeId parent, const MovePattern& pattern, Span span = {});
NodeId add_move(Record& record, NodeId parent, Move move, Span span = {});

/// Sets the start position, or abandons the record.
void set_fen(Record& record, std::string_view fen, Span span = {});
/// Takes a record's word on who moves first, or warns if its position has said otherwise.
void state_side(Record& record, Side side, Span span, Message conflict);
/// For formats whose own word on the side to move is missing or unreliable.
void take_side_from_first_move(Record& record);

/// The patterns of a node and of the line that follows it.
[[nodiscard]] std::vector<MovePattern> line_patterns(const Record& record, NodeId first);

/// A node's move as its source has it, or as coordinates if the source has no move text.
[[nodiscard]] std::string written_text(const Record& record, NodeId node);
/// The pattern of a move's whole text; an unreadable pattern if the text is no move.
[[nodiscard]] MovePattern pattern_of_text(std::string_view text);
/// Whether a bad move comes from a format that stores two points, which `Node::move` then holds.
[[nodiscard]] bool is_stored_as_points(const Game& game, NodeId node);
/// After checking, copies into the `Game` what only the source held: the text of bad moves and a
/// second result. It also words the diagnostics and rulings.
void complete_game(Record& record, Language language);
/// Sets each `Diagnostic::message` and `Ruling::why` from the `Message` beside it.
void set_message_texts(Game& game, Language language);
/// Whether the game is an empty board without moves, which books use as a chapter's title.
[[nodiscard]] bool is_title_card(const Game& game);
/// Whether it starts with every piece on its first point, whichever side is to move.
[[nodiscard]] inline bool has_opening_pieces(const Game& game) {
  return game.start.pieces == Setup::opening().pieces;
}

}  // namespace xiangqi
