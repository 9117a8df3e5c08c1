#include "render/repairs.hpp"

#include <string>

#include "messages/catalogue/reports.hpp"
#include "render/own_words.hpp"
#include "text/display.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

void append_repairs(NumberedText& out, std::string_view file, const Game& game, Language language) {
  std::string& text = out.text();
  for (const AppliedRepair& repair : game.repairs) {
    text += printable(file);
    if (repair.line != 0)
      text += ':' + std::to_string(repair.line) + ':' + std::to_string(repair.column);
    text += repair.guessed ? ": guessed: " : ": repaired: ";
    append_numbered(out, msg::kPlaceOfFault({msg::kGameNumber(kGameNumber)}), language);
    text.append(printable(repair.data.text(language))).append(" [");
    text.append(name(repair.kind)).append("]\n");
  }
}

void append_repairs_json(NumberedText& out, std::string_view file, const Game& game,
                         Language language) {
  std::string& text = out.text();
  const auto add_raw = [&](std::string_view key, std::string_view value) {
    text.append(", \"").append(key).append("\": ").append(value);
  };
  const auto add_place = [&](std::string_view key, auto from_one) {
    add_raw(key, from_one == 0 ? "null" : std::to_string(from_one));
  };
  for (const AppliedRepair& repair : game.repairs) {
    text += R"({"file": )";
    append_json(text, file);
    text += R"(, "game": )";
    out.leave_gap(NumberedText::Number::kInFile);
    append_json_member(text, "repair", name(repair.kind));
    add_raw("guessed", repair.guessed ? "true" : "false");
    add_place("line", repair.line);
    add_place("column", repair.column);
    add_place("ply", repair.ply);
    add_raw("variation", repair.variation ? "true" : "false");
    append_json_member(text, "old", repair.old_text);
    append_json_member(text, "new", repair.new_text);
    append_json_member(text, "message", repair.data.text(language));
    append_json_member(text, "id", repair.data.id());
    add_raw("args", repair.data.arguments_json());
    text += "}\n";
  }
}

std::string repairs_json(const Game& game, Language language) {
  static_cast<void>(name(language));
  NumberedText out;
  append_repairs_json(out, game.file, game, language);
  return out.fill(game.number, 0);
}

}  // namespace xiangqi
