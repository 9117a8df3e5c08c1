#include "render/verdict_json.hpp"

#include <array>
#include <iterator>

#include <fmt/format.h>

#include "game/record.hpp"
#include "messages/names.hpp"
#include "rules/setup.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

/// Appends a JSON member for a number that counts from 1, with null in place of 0.
void append_number_member(std::string& text, std::string_view key, std::uint64_t value) {
  text.append(", \"").append(key).append("\": ").append(value == 0 ? "null"
                                                                   : std::to_string(value));
}

template <class Item, class Append>
void list(std::string& text, std::string_view key, const std::vector<Item>& items, Append append) {
  text.append(", \"").append(key).append("\": [");
  for (const Item& item : items) {
    if (&item != items.data()) text += ", ";
    append(text, item);
  }
  text += ']';
}

void append_suggestion(std::string& text, const Suggestion& suggestion) {
  text.append(R"({"ply": )").append(std::to_string(suggestion.ply));
  append_json_member(text, "move", suggestion.text);
  append_json_member(text, "uci", name(suggestion.move));
  text += '}';
}

void append_diagnostic_json(std::string& text, const Diagnostic& diagnostic, Language language) {
  fmt::format_to(std::back_inserter(text), R"({{"severity": "{}")", name(diagnostic.severity));
  append_json_member(text, "code", name(diagnostic.code));
  append_json_member(text, "rule", diagnostic.rule ? name(*diagnostic.rule) : "");
  append_json_member(text, "message", diagnostic.data.text(language));
  append_number_member(text, "line", diagnostic.line);
  append_number_member(text, "column", diagnostic.column);
  if (diagnostic.offset) text.append(R"(, "offset": )").append(std::to_string(*diagnostic.offset));
  append_number_member(text, "ply", static_cast<std::uint64_t>(diagnostic.ply));
  text += diagnostic.variation ? R"(, "variation": true)" : R"(, "variation": false)";
  append_json_member(text, "move", diagnostic.move);
  append_json_member(text, "fen", diagnostic.position ? format_fen(*diagnostic.position) : "");
  list(text, "suggestions", diagnostic.suggestions, append_suggestion);
  append_data(text, diagnostic.data);
  text += '}';
}

}  // namespace

void append_data(std::string& text, const Message& data) {
  append_json_member(text, "id", data.id());
  text.append(R"(, "args": )").append(data.arguments_json());
}

void append_ruling_json(std::string& text, const Ruling& ruling, Language language) {
  text.append(R"({"ply": )").append(std::to_string(ruling.ply));
  append_json_member(text, "reason", name(ruling.reason));
  append_json_member(text, "result", name(ruling.result));
  append_json_member(text, "why", ruling.data.text(language));
  append_data(text, ruling.data);
  append_json_member(text, "rules", name(ruling.rules));
  constexpr std::array<std::string_view, 4> kEditions{"2018", "", "2011", "2020"};
  append_json_member(text, "edition", kEditions.at(static_cast<std::size_t>(ruling.rules)));
  text += ruling.certain ? R"(, "certain": true)" : R"(, "certain": false)";
  append_json_member(text, "doubt", ruling.doubt.text(language));
  text += '}';
}

void append_verdict_json(NumberedText& out, const Game& game, Language language) {
  const bool is_game = game.number != 0;
  std::string& text = out.text();
  text += R"({"file": )";
  append_json(text, game.file);
  text += R"(, "game": )";
  out.leave_gap(NumberedText::Number::kInFile);
  text += is_sound(game) ? R"(, "ok": true)" : R"(, "ok": false)";
  append_json_member(text, "format", game.format);
  append_json_member(text, "encoding", is_game ? game.encoding : "");
  append_json_member(text, "notation", game.notation ? name(*game.notation) : "");
  text.append(R"(, "plies": )").append(std::to_string(game.plies));
  const bool title_card = is_game && is_title_card(game) && is_sound(game);
  append_json_member(
      text, "fen",
      game.final_position || title_card
          ? format_fen(game.final_position ? game.final_position->setup() : game.start)
          : "");
  append_json_member(text, "result", name(game.result));
  text += R"(, "ending": )";
  if (game.ending) {
    append_ruling_json(text, *game.ending, language);
  } else {
    text += "null";
  }
  list(text, "rulings", game.rulings, [&](std::string& json, const Ruling& ruling) {
    append_ruling_json(json, ruling, language);
  });
  list(text, "diagnostics", game.diagnostics, [&](std::string& json, const Diagnostic& diagnostic) {
    append_diagnostic_json(json, diagnostic, language);
  });
  text += '}';
}

std::string format_verdict_json(const Game& game, Language language) {
  check_enumerators(game.start);
  NumberedText text;
  append_verdict_json(text, game, language);
  return text.fill(game.number);
}

}  // namespace xiangqi
