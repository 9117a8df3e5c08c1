// The text that a browser would show of a saved web page.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace xiangqi {

[[nodiscard]] bool page_begins(std::string_view text, std::size_t offset);

/// Is told of each tag, comment or script just before it is blanked.
using MarkupVisitor = std::function<void(std::size_t begin, std::size_t end)>;
/// Overwrites the markup in a part of the text with white space.
void unwrap_page(char* text, std::size_t begin, std::size_t end, const MarkupVisitor& visit);

}  // namespace xiangqi
