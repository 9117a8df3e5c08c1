#include "render/page/script_data.hpp"

#include <array>
#include <iterator>

#include <fmt/format.h>

#include "messages/translations.hpp"
#include "render/page/assets.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {

void append_json_script(std::string& html, std::string_view kind, std::string_view json) {
  fmt::format_to(std::back_inserter(html), "<script type=application/json class={}>{}</script>\n",
                 kind, replaced(json, "<", "\\u003c"));
}

void append_viewer_words(std::string& json, Language language) {
  const std::array<std::string_view, kLanguages.size()> files{"", kViewerPoZh, kViewerPoZhHant,
                                                              kViewerPoVi};
  json += '{';
  for (const Translation& entry : read_po(files.at(static_cast<std::size_t>(language)))) {
    append_json(json.append(json.back() == '{' ? "" : ","), entry.english);
    append_json(json.append(":"), entry.text);
  }
  json += '}';
}

std::string legal_moves_text(const Position& position) {
  const std::vector<Move> moves = position.legal_moves();
  std::string text;
  for (const Point from : position.pieces(position.side_to_move())) {
    text.append(text.empty() ? "" : " ").append(format_point(from));
    for (const Move move : moves) {
      if (move.from == from) text += format_point(move.to);
    }
  }
  return text;
}

}  // namespace xiangqi
