// The parts of reading PGN that are built for speed: a game's tags, and runs of plain moves. The
// reader of whole games is in assemble/, because PGN may be mixed with any other text. It calls
// these parts and handles whatever they leave. writer.hpp writes PGN, with xqwizard_text.hpp for
// the limits of one program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>

#include "formats/tokens/tag_text.hpp"
#include "game/record.hpp"
#include "game/tags.hpp"

namespace xiangqi::pgn {

/// An offset in text, and the start of its line.
struct TextCursor {
  std::size_t at = 0;
  std::size_t line = 0;  ///< The offset of the start of the line that `at` is in.
};

/// Reads the tags of one game into its record.
class TagReader {
 public:
  TagReader(Record& record, TextCursor& cursor) : record_(record), cursor_(cursor) {}

  /// Adds `tag`, which was scanned at the cursor, and then the plain tags on the lines directly
  /// below. Returns false at a tag that the game has already, because that tag begins the next
  /// game.
  bool read_tags(std::string_view text, TagText tag);
  /// Reads a tag that breaks the rules of PGN. Returns false if none stands at the cursor.
  bool read_malformed_tag(std::string_view text);
  [[nodiscard]] bool has_tags() const { return has_tags_; }

 private:
  // These three functions return false if the game already has a tag of that name.
  bool add_tag(const TagText& tag, std::string_view name);
  bool register_known_tag(const KnownTag& known);
  bool register_other_tag(std::string_view name, Span span);

  void move_tag_to_comment(std::string_view name);
  /// Moves the cursor to the next line if that begins with a bracket. Otherwise returns false.
  bool go_to_next_tag_line(std::string_view text);

  Record& record_;
  TextCursor& cursor_;

  bool has_tags_ = false;
  // The known tags that the game has, a bit for each `KnownTag::index`.
  std::uint64_t known_tags_ = 0;
  // The known tags that were read from malformed tags, which a well-formed tag may still replace.
  std::uint64_t malformed_tags_ = 0;
  // The names of the game's other tags, in lower case.
  std::unordered_set<std::string> other_tags_;
  // How many entries at the end of the record's tags are left from the previous game, to be
  // overwritten.
  std::ptrdiff_t reusable_tags_ = 0;
};

/// What `read_plain_moves` has read: how many moves, and the last move number among them.
struct PlainMoves {
  int plies = 0;
  std::optional<int> last_number;
};

/// The fast path that reads nearly all moves. It adds moves to the record for as long as only a
/// space, a line break or the expected move number stands between them, and advances `place`.
///
/// `place` must be right after the record's last move, or at the line break before its first.
/// `count` is twice the current move number, plus one if Black moves next. With a `count` of 0,
/// reading stops at any number.
PlainMoves read_plain_moves(Record& record, std::string_view text, TextCursor& place, int count);

/// The result if exactly "1-0", "0-1" or "1/2-1/2" stands at the offset, or else
/// `Result::kUnknown`.
[[nodiscard]] Result plain_score_at(std::string_view text, std::size_t offset);

}  // namespace xiangqi::pgn
