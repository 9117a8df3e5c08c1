// Gathering the fields of one DhtmlXQ board, from its block and from the page's scripts.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/text_scan.hpp"

namespace xiangqi::dhtmlxq {

struct Field {
  std::string name;  ///< In lower case.
  std::string_view value;
  Span span;  ///< Of the value, or of the script's expression that it was joined from.
};

struct Board {
  std::deque<Field> fields;  ///< In the file's order.
  std::unordered_map<std::string_view, Field*> by_name;
  std::vector<const Field*> repeats;  ///< Later fields of the same name with other values.
  std::deque<std::string> joined;     ///< The values that are not in the text as they are.

  std::vector<Span> inside;  ///< Text between its fields.
  std::vector<Span> around;  ///< The page or post before and after it.
  bool in_page = false;
  bool opened = false;
  bool closed = false;
  std::size_t end = 0;  ///< Of the block, or of as much as there is of it.
};

/// Whether [DhtmlXQ] or one of its fields opens here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether a script gives a field here.
[[nodiscard]] bool script_begins(std::string_view text, std::size_t offset);

/// Goes from the scan's place to where the next game may begin. Fields that are not closed are
/// reported in the record.
[[nodiscard]] Board gather_board(TextScan& scan, Record& record);

}  // namespace xiangqi::dhtmlxq
