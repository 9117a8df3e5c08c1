// Values under names that people chose: the labels of a heading, the columns of a table, the
// elements of XML.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A name such as 红方 that stands for a tag.
struct Label {
  std::string_view text;
  std::string_view tag;
  bool preferred = false;  ///< Over another label for the same tag.
};
/// In place of a tag, for the label above a drawing of the start position.
inline constexpr std::string_view kDiagram = "diagram";
/// Even a padded label fits in this many bytes.
inline constexpr std::size_t kLongestLabel = 48;

/// Padding, case and script make no difference. Null if it is not known.
[[nodiscard]] const Label* find_label(std::string_view text);

/// The tag for a column, a label or an odd tag's name; empty if no tag can have such a name.
[[nodiscard]] std::string tag_name_for(std::string_view name);

/// Adds values under names of any kind. One that cannot be a tag, or is one already, becomes a
/// line of the game's comment.
class NamedFields {
 public:
  explicit NamedFields(Record& record) : record_(record) {}
  void add(std::string_view name, std::string_view value, Span span);

 private:
  Record& record_;
};

}  // namespace xiangqi
