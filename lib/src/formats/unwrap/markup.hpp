// Finding one's way in XML and HTML that may be cut short, or followed by anything.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xiangqi {

struct RootElement {
  std::string_view name;  ///< Empty if no element begins here.
  std::size_t begin = 0;
  bool has_prolog = false;
};
/// The element that begins here, after any declarations and comments.
[[nodiscard]] RootElement root_element(std::string_view text, std::size_t offset);

/// The end of the tag that begins here, or 0 if what begins here is no whole tag.
[[nodiscard]] std::size_t end_of_markup(std::string_view text, std::size_t offset);

/// entities.txt, which the build compiles in.
extern const std::string_view kEntityTable;

struct Entity {
  std::size_t size = 0;  ///< 0 if there is none.
  std::string text{};
};
/// The reference such as &lt; or &#36554; that begins here.
[[nodiscard]] Entity entity_at(std::string_view text, std::size_t offset);

/// The offset of ASCII text in any case, or npos.
[[nodiscard]] std::size_t find_in_any_case(std::string_view text, std::string_view wanted,
                                           std::size_t offset);

}  // namespace xiangqi
