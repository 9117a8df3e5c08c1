// Tag names, in their many spellings.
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

struct KnownTag {
  std::size_t index;  ///< Below 64.
  std::string_view name;
};
/// `==` for the sizes that known names have, without its call, which cost more than the rest.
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
/// The standard spelling of a name, whatever its case, or null.
[[nodiscard]] const KnownTag* known_tag(std::string_view name);
/// Whether a tag says only how the file was written, so that each writer makes its own.
[[nodiscard]] bool describes_file(const Tag& tag);
/// Whether a tag's value says nothing: "", "-" or "?".
[[nodiscard]] bool is_unknown(std::string_view value);

/// A merged game keeps a tag's further values as Title_2, Title_3 and so on. `number` is from 2.
[[nodiscard]] std::string rival_tag_name(std::string_view name, std::size_t number);
/// "Title" for "Title_2"; any other name stays.
[[nodiscard]] std::string_view without_rival_number(std::string_view name);

/// Appends an object of the tags, without those that describe the file.
void append_tags_json(std::string& out, const Game& game);

/// Adds a header field that has content.
void add_field(Game& game, std::string_view name, std::string_view value);
/// Adds a result that a format stores as a code, if it is known.
void add_result(Game& game, Result result);
/// Replaces or adds a tag.
void set_tag(Game& game, std::string_view name, std::string_view value);
/// Renames White to Red, and takes the result from the Result tag, or else from after the moves.
void settle_tags(Record& record);

}  // namespace xiangqi
