// Turning freely named values into tags. The name may be a label in a heading (红方: ...), the
// title of a table's column, or an XML element.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A name such as 红方 that stands for a tag.
struct FieldLabel {
  std::string_view text;
  std::string_view tag;
  /// Wins over another label for the same tag, as 红方姓名 does over 红方.
  bool preferred = false;
};
/// The `FieldLabel::tag` of a label that introduces a drawing of the start position. It is no real
/// tag.
inline constexpr std::string_view kDiagramLabel = "diagram";
/// The most bytes that a label can have, including spaces inside it.
inline constexpr std::size_t kLongestLabel = 48;

/// Looks up a label, ignoring spaces, case, and traditional or simplified script. Null if unknown.
[[nodiscard]] const FieldLabel* find_label(std::string_view text);

/// The PGN tag name for a column title, a label or a malformed tag's name. Empty if the name is
/// unknown and cannot be spelled as a tag name.
[[nodiscard]] std::string tag_name_for(std::string_view name);

/// Adds named values to a record as tags. If the name cannot be a tag name, or the record has that
/// tag already, the value becomes a line of the game's opening comment.
class NamedFields {
 public:
  explicit NamedFields(Record& record) : record_(record) {}
  void add(std::string_view name, std::string_view value, Span span);

 private:
  Record& record_;
};

}  // namespace xiangqi
