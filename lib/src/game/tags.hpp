// A game's tags: recognising the standard names, and adding and changing tags.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "game/record.hpp"
#include "game/results.hpp"
#include "text/strings.hpp"

namespace xiangqi {

/// A tag name that the library knows, such as "Event", in its standard spelling.
struct KnownTag {
  std::size_t index;  ///< Unique and below 64, so that a set of known tags fits in a 64-bit mask.
  std::string_view name;
};
/// The same as `name == known.name`, but faster. Known names have 3 to 12 bytes, so three
/// overlapping 32-bit loads can replace a call of memcmp, which would cost more than the rest of
/// the look-up.
inline bool has_standard_spelling(std::string_view name, const KnownTag& known) {
  const char* const spelling = known.name.data();
  assert(known.name.size() >= 3 && known.name.size() <= 12);
  if (name.size() != known.name.size()) return false;
  if (name.size() == 3) return std::memcmp(name.data(), spelling, 3) == 0;
  const auto difference = [&](std::size_t at) {
    return load<std::uint32_t>(name.data() + at) ^ load<std::uint32_t>(spelling + at);
  };
  const std::size_t last = name.size() - 4;
  return (difference(0) | difference(last / 2) | difference(last)) == 0;
}
/// Looks up a tag name in any case. Returns null if the name is not known.
[[nodiscard]] const KnownTag* known_tag(std::string_view name);
/// Whether the text is a letter followed by ASCII letters, digits and "_".
[[nodiscard]] bool is_tag_name(std::string_view text);
/// Whether a tag only describes how the file was written, as FEN, Format and Notation do. A writer
/// does not copy such a tag, but makes its own.
[[nodiscard]] bool describes_file(const Tag& tag);
/// Whether a tag's value says nothing: "", "-" or "?".
[[nodiscard]] bool is_unknown(std::string_view value);

/// The name under which a merged game keeps a further value of a tag: Title_2, Title_3 and so on.
/// `number` starts at 2.
[[nodiscard]] std::string rival_tag_name(std::string_view name, std::size_t number);
/// Returns "Title" for "Title_2". A name without such a number is returned unchanged.
[[nodiscard]] std::string_view without_rival_number(std::string_view name);

/// Appends the tags as a JSON object, without the tags that describe the file.
void append_tags_json(std::string& out, const Game& game);

/// Appends a tag with its value trimmed and passed through `normalised_text`, unless the value is
/// blank. An existing tag of that name is kept too.
void add_field(Game& game, std::string_view name, std::string_view value);
/// Adds the Result tag unless the result is unknown. This is for formats that store the result as a
/// code.
void add_result(Game& game, Result result);
/// Replaces or adds a tag.
void set_tag(Game& game, std::string_view name, std::string_view value);
/// Renames the tags White and WhiteElo to Red and RedElo. Sets the game's result from the Result
/// tag, or else from the result after the moves.
void settle_tags(Record& record);

}  // namespace xiangqi
