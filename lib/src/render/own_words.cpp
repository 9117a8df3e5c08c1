#include "render/own_words.hpp"

#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {

void append_numbered(NumberedText& out, const Message& message, Language language) {
  const std::string words = message.text(language);
  const std::size_t gap = words.find(kGameNumber);
  out.text() += printable(words.substr(0, gap));
  if (gap == kNotFound) return;
  out.leave_gap(NumberedText::Number::kInFile);
  out.text() += printable(words.substr(gap + kGameNumber.size()));
}

}  // namespace xiangqi
