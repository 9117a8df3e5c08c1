// Where the reading of a game's moves stands. `MovetextReader` shares it with the helpers that it
// calls for tags, and for text that is not PGN.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/assemble/numbering.hpp"
#include "formats/pgn/place.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/tag_text.hpp"
#include "game/record.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {

enum class Bounds : std::uint8_t {
  kOpen,     ///< The game ends at its result, or where another begins.
  kClosed,   ///< The text holds nothing but this game's moves.
  kWxfFile,  ///< The moves end at }END.
};

/// What reading a game showed, besides the record.
struct MovetextSummary {
  std::size_t end = 0;
  bool finished = false;  ///< It ended with a result or }END, so a footer may follow.
  bool has_tags = false;
  bool opens_with_ellipsis = false;
  bool comment_left_open = false;  ///< More text could still close it.
};

class Cursor : public Place {
 public:
  struct Variation {
    NodeId resume;     ///< The move that it replaces.
    std::size_t open;  ///< Its parenthesis.
  };

  Cursor(const TextScan& whole, Record& record, std::size_t offset, Bounds limits)
      : Place{offset, offset}, scan(whole), bounds(limits), record_(record) {}

  /// Whether no move stands earlier on the present line.
  [[nodiscard]] bool is_first_on_line() const {
    return record_.written.back().span.offset < line || record_.nodes.size() == 1;
  }
  /// Unreadable ones do not count.
  [[nodiscard]] bool has_moves() const { return (record_.traits & trait::kAnySpelling) != 0; }

  /// Gives the text to the last move, or to the first of a variation that has none yet.
  void keep_comment(std::string_view text) {
    if (!awaiting_first_move) {
      add_comment(record_, last, unescape_comment(text));
    } else if (!trim_ascii(text).empty()) {
      comment_before.append(comment_before.empty() ? "" : "\n").append(unescape_comment(text));
    }
  }

  void warn_of_moves(Span span, Message message) {
    constexpr std::size_t kMostWarnings = 100;
    if (++warnings_ <= kMostWarnings)
      report(record_, Severity::kWarning, Code::kIgnoredMoves, std::move(message), span);
  }

  /// That of the main line, which must be the present one.
  [[nodiscard]] loose_text::Numbering numbering() {
    assert(variations.empty());
    // Counted only when asked, from where it was last asked.
    for (NodeId id = record_.nodes[counted_].next; counted_ != last && id != kRoot;
         id = record_.nodes[id].next) {
      counted_ = id;
      ++plies_counted_;
    }
    const bool black_first =
        record_.start.side_to_move == Side::kBlack || summary.opens_with_ellipsis;
    return {record_, counted_, plies_counted_, black_first};
  }

  const TextScan& scan;
  Bounds bounds;
  bool after_blank_line = false;
  MovetextSummary summary;

  NodeId last = kRoot;                ///< The move that the next one follows.
  std::vector<Variation> variations;  ///< Those that are open, the innermost last.
  bool awaiting_first_move = false;   ///< Of a variation.
  std::string comment_before;         ///< For that move.

 private:
  Record& record_;
  std::size_t warnings_ = 0;
  NodeId counted_ = kRoot;
  int plies_counted_ = 0;
};

}  // namespace xiangqi::pgn
