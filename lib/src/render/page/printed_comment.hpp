// How a book sets a comment: in which paragraphs, and whether with a diagram.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xiangqi {

struct PrintedComment {
  /// Each line that is not blank, trimmed. A line that was only wrapped is joined to the next.
  std::vector<std::string> paragraphs;
  bool joins_lines = false;
  /// True if the comment refers to a diagram, as 如图 and "see the diagram" do.
  bool asks_for_diagram = false;
  /// The author's own name for that diagram, such as 图一, if it has a number.
  std::string diagram_name;
};

[[nodiscard]] PrintedComment printed_comment(std::string_view comment);

}  // namespace xiangqi
