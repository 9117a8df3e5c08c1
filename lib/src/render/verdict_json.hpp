// What checking a game showed, for scripts.
#pragma once

#include <string>

#include "xiangqi/drawing.hpp"

namespace xiangqi {

/// Appends a message as the JSON members "id" and "args", each after a comma.
void append_data(std::string& text, const Message& data);
void append_ruling_json(std::string& text, const Ruling& ruling, Language language);

}  // namespace xiangqi
