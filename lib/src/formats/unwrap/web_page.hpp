// The text that a browser would show of a saved web page.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace xiangqi {

/// Whether an HTML page, or a fragment of one, begins at the offset.
[[nodiscard]] bool page_begins(std::string_view text, std::size_t offset);

/// Called with the range of each tag, comment or script just before it is overwritten.
using MarkupVisitor = std::function<void(std::size_t begin, std::size_t end)>;
/// Overwrites the markup in a range of the text with white space, and decodes entities.
void unwrap_page(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit);

}  // namespace xiangqi
