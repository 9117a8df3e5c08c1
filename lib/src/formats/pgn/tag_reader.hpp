// Putting the tags of one game into its record.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>

#include "formats/pgn/place.hpp"
#include "formats/tokens/tag_text.hpp"
#include "game/record.hpp"
#include "game/tags.hpp"

namespace xiangqi::pgn {

class TagReader {
 public:
  TagReader(Record& record, Place& cursor) : record_(record), cursor_(cursor) {}

  /// Takes the tag at the cursor, and goes on while each line begins with another, as nearly all
  /// do. False at one that the game has already, which begins the next game.
  bool read_tags(std::string_view text, TagText tag);
  /// Takes a tag that breaks the rules of PGN; false if none stands at the cursor.
  bool read_odd_tag(std::string_view text);
  [[nodiscard]] bool has_tags() const { return has_tags_; }

 private:
  // These return false if the game has that tag already.
  bool add_tag(const TagText& tag, std::string_view name);
  bool claim_known(const KnownTag& known);
  bool claim_other(std::string_view name, Span span);

  void demote(std::string_view name);
  /// False, with the cursor where it was, unless a bracket begins the very next line.
  bool go_to_next_tag_line(std::string_view text);

  Record& record_;
  Place& cursor_;

  bool has_tags_ = false;
  std::uint64_t known_tags_ = 0;  // Those that the game has, a bit for each `KnownTag::index`.
  std::uint64_t odd_tags_ = 0;    // Those of them that a proper tag may still replace.
  std::unordered_set<std::string> other_tags_;
  std::ptrdiff_t stale_ = 0;  // So many at the end of the record's tags are still the last game's.
};

}  // namespace xiangqi::pgn
