#include "reports.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "xiangqi/xiangqi.hpp"

namespace xiangqi::wasm {
namespace {

using Report = nlohmann::json;

std::string text_of(const Report& report) {
  return report.dump(-1, ' ', false, Report::error_handler_t::replace);
}

/// Appends `"key":"value",`. To build a `Report` of each game would take as long as to check it.
void append_text(std::string& json, std::string_view key, std::string_view value) {
  json.append("\"").append(key).append("\":");
  const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::any_of(value.begin(), value.end(), needs_escape)) {
    json.append(text_of(value)).append(",");
  } else {
    json.append("\"").append(value).append("\",");
  }
}

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::kError; }

}  // namespace

std::string about_json() {
  Report writable = Report::array();
  for (const WritableFormat& format : writable_formats()) {
    writable.push_back({{"name", format.name},
                        {"extension", format.extension},
                        {"oneGame", format.one_game},
                        {"anyEncoding", format.any_encoding}});
  }
  return text_of({{"version", version()},
                  {"readableFormats", readable_formats()},
                  {"readableEncodings", readable_encodings()},
                  {"writableFormats", writable}});
}

std::string row_json(const Game& game) {
  constexpr std::array<std::string_view, 9> kTags{"Red",  "Black", "Event",   "Date", "Title",
                                                  "Site", "Round", "Opening", "ECCO"};
  const std::vector<Diagnostic>& all = game.diagnostics;
  const auto errors = static_cast<std::size_t>(std::count_if(all.begin(), all.end(), is_error));
  const auto first = errors > 0 ? std::find_if(all.begin(), all.end(), is_error) : all.begin();

  std::string json = "{";
  json.reserve(512);
  append_text(json, "file", game.file);
  append_text(json, "result", name(game.result));
  append_text(json, "format", game.format);
  append_text(json, "encoding", game.number != 0 ? game.encoding : "");
  append_text(json, "message", first != all.end() ? first->message : "");
  json.append(R"("game":)").append(std::to_string(game.number));
  json.append(R"(,"ok":)").append(errors == 0 ? "true" : "false");
  json.append(R"(,"errors":)").append(std::to_string(errors));
  json.append(R"(,"warnings":)").append(std::to_string(all.size() - errors));
  json.append(R"(,"repairs":)").append(std::to_string(game.repairs.size()));
  json.append(R"(,"playable":)").append(game.final_position ? "true" : "false");
  json.append(R"(,"plies":)").append(std::to_string(game.plies));
  json += R"(,"tags":{)";
  for (const std::string_view key : kTags) {
    if (const std::string_view value = tag(game, key); !value.empty())
      append_text(json, key, value);
  }
  if (json.back() == ',') json.pop_back();
  return json += "}}";
}

std::string repairs_list_json(const Game& game, Language language) {
  std::string lines = repairs_json(game, language);
  if (!lines.empty()) lines.pop_back();
  std::replace(lines.begin(), lines.end(), '\n', ',');
  return '[' + lines + ']';
}

std::string written_json(const WrittenPart& part, Language language) {
  Report lost = Report::array();
  for (const Message& loss : part.lost) lost.push_back(loss.text(language));
  return text_of({{"cut", part.cut}, {"lost", lost}});
}

std::string left_out_json(const Game& game, const Message& reason, Language language) {
  // Unless it is the format that cannot hold the game, the fault says more than that there is one.
  const auto fault =
      std::find_if(game.diagnostics.begin(), game.diagnostics.end(),
                   [](const Diagnostic& each) { return is_error(each) && !each.variation; });
  const bool broken = reason.id() != "unwritable" && fault != game.diagnostics.end();
  return text_of({{"why", (broken ? fault->data : reason).text(language)}});
}

}  // namespace xiangqi::wasm
