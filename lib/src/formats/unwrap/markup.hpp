// Scanning XML and HTML, and reducing a saved web page to the text that a browser would show. These
// functions need no whole document: the markup may be cut short, or followed by anything.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace xiangqi {

/// The first element of an XML or HTML document.
struct RootElement {
  std::string_view name;  ///< Empty if no element begins here.
  /// The offset of the element's <.
  std::size_t begin = 0;
  /// A declaration such as <?xml ...?> or <!DOCTYPE ...> comes first.
  bool has_prolog = false;
};
/// The element that begins here, after any declarations and comments.
[[nodiscard]] RootElement root_element(std::string_view text, std::size_t offset);

/// The offset after the tag, comment or CDATA section that begins here; 0 if there is none, or if
/// it is never closed.
[[nodiscard]] std::size_t end_of_markup(std::string_view text, std::size_t offset);

/// The names of HTML's entities and their code points. The build embeds it from entities.txt.
extern const std::string_view kEntityTable;

/// A character reference: its size in the source, and the text that it stands for.
struct Entity {
  std::size_t size = 0;  ///< 0 if no reference was found.
  std::string text{};
};
/// The reference such as &lt; or &#36554; that begins here.
[[nodiscard]] Entity entity_at(std::string_view text, std::size_t offset);

/// Finds ASCII text from the offset on, ignoring case. Returns `kNotFound` if it is not there.
[[nodiscard]] std::size_t find_in_any_case(std::string_view text, std::string_view wanted,
                                           std::size_t offset);

/// Whether an HTML page, or a fragment of one, begins at the offset.
[[nodiscard]] bool page_begins(std::string_view text, std::size_t offset);

/// A callback that gets the range of each tag, comment or script just before that is overwritten.
using MarkupVisitor = std::function<void(std::size_t begin, std::size_t end)>;
/// Overwrites the markup in a range of the text with white space, and decodes entities.
void unwrap_page(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit);

}  // namespace xiangqi
